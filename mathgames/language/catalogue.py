"""Phrases, which know no language until they are said."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any, Protocol, TypeAlias

from mathgames.language.numbers import spell_number


class Sayable(Protocol):
    """A value that is written differently in each language."""

    def say(self, lang: str) -> str: ...


Text: TypeAlias = str | int | Fraction | Sayable


@dataclass(frozen=True, init=False)
class Phrase:
    """An entry of the catalogues and its values; one named `count` picks singular or plural."""

    key: str
    values: tuple[tuple[str, Text], ...]

    def __init__(self, key: str, /, **values: Text) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", tuple(values.items()))

    def say(self, lang: str) -> str:
        return self.template(lang).format_map({name: say(one, lang) for name, one in self.values})

    def template(self, lang: str) -> str:
        entries = _table_of(self.key, lang)
        if self.key in entries:
            return entries[self.key]
        return entries[f"{self.key}.{_plural(dict(self.values)['count'], lang)}"]


@dataclass(frozen=True)
class Joined:
    """Several texts said one after the other."""

    parts: tuple[Text, ...]
    separator: str = " "

    def say(self, lang: str) -> str:
        return self.separator.join(say(part, lang) for part in self.parts)


@dataclass(frozen=True)
class Moment:
    """A date and a time, as this machine's clock would show them."""

    time: datetime

    def say(self, lang: str) -> str:
        is_recent = 1971 < self.time.year < 3000  # Windows knows the zone of no other
        local = self.time.astimezone() if is_recent else self.time
        return local.strftime(Phrase("book.time").template(lang))


def say(text: Text, lang: str) -> str:
    """Write any text in one language; a plain string stays as it is."""
    if isinstance(text, str):
        return text
    if isinstance(text, Phrase):  # the commonest, and telling it from a Fraction is slow
        return text.say(lang)
    if isinstance(text, int | Fraction):
        return spell_number(text, lang)
    return text.say(lang)


def has_entry(key: str) -> bool:
    return key in _table_of(key, "en")


def entries_under(start: str, lang: str) -> dict[str, str]:
    """Those whose key has this start, such as "french.", by the rest of their key."""
    entries = _table_of(start, lang).items()
    return {key.removeprefix(start): text for key, text in entries if key.startswith(start)}


@cache
def catalogue(lang: str) -> Mapping[str, str]:
    """Every entry of a language, by dotted key."""
    return {key: text for topic in topics(lang) for key, text in entries_of(topic, lang).items()}


def _table_of(key: str, lang: str) -> Mapping[str, str]:
    return _table(key.partition(".")[0], lang)


@cache
def _table(name: str, lang: str) -> Mapping[str, str]:
    """At least this table's entries. Parsing every topic would hold up each start."""
    if ready := _ready(lang):
        return ready
    found = [topic for topic in topics(lang) if f"\n[{name}" in topic]
    return {key: text for topic in found for key, text in entries_of(topic, lang).items()}


@cache
def _ready(lang: str) -> Mapping[str, str]:
    """The whole catalogue on a site, whose build has parsed it."""
    file = files("mathgames.language") / f"{lang}.json"
    return dict(json.loads(file.read_bytes())) if file.is_file() else {}


@cache
def topics(lang: str) -> list[str]:
    """A catalogue is a folder, with a TOML file for each topic."""
    folder = files("mathgames.language").joinpath(lang).iterdir()
    return [f"\n{file.read_text('utf-8')}" for file in folder if file.name.endswith(".toml")]


@cache
def entries_of(topic: str, lang: str) -> Mapping[str, str]:
    entries = _flatten(tomllib.loads(topic))
    return {key: french_spaces(text) if lang == "fr" else text for key, text in entries}


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry


def french_spaces(text: str) -> str:
    """Make the spaces of punctuation and of (2 ; 3) unbreakable, so French can be typed plainly."""
    pairs_whole = re.sub(r"(\([^();\n]{1,12} ;) (?=[^();\n]{1,12}\))", "\\1\u00a0", text)
    return re.sub(r" (?=[!?:;»])|(?<=«) ", "\u00a0", pairs_whole)


def _plural(count: Text, lang: str) -> str:
    is_under_two = isinstance(count, int | Fraction) and 0 <= count < 2
    return "one" if count == 1 or (is_under_two and lang == "fr") else "other"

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
        entries, values = catalogue(lang), dict(self.values)
        key = self.key if self.key in entries else f"{self.key}.{_plural(values['count'], lang)}"
        return entries[key]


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
        return (self.time.astimezone() if is_recent else self.time).strftime(
            catalogue(lang)["book.time"]
        )


def say(text: Text, lang: str) -> str:
    """Write any text in one language; a plain string stays as it is."""
    if isinstance(text, str):
        return text
    if isinstance(text, int | Fraction):
        return spell_number(Fraction(text), lang)
    return text.say(lang)


@cache
def catalogue(lang: str) -> Mapping[str, str]:
    """Every entry of a language, by dotted key."""
    ready = files("mathgames.language") / f"{lang}.json"
    if ready.is_file():  # on a site, whose build has done the rest
        return dict(json.loads(ready.read_bytes()))
    return {key: french_spaces(text) if lang == "fr" else text for key, text in entries_of(lang)}


def entries_of(lang: str) -> Iterator[tuple[str, str]]:
    """A catalogue is a folder, with a file for each topic."""
    for topic in files("mathgames.language").joinpath(lang).iterdir():
        if topic.name.endswith(".toml"):
            yield from _flatten(tomllib.loads(topic.read_text(encoding="utf-8")))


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

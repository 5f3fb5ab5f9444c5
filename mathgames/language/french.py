"""The French names of keys and words, which the French catalogue has under french.WORD."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from mathgames.language.catalogue import entries_under

T = TypeVar("T")

_LONGEST = 40


@cache
def glossary() -> Mapping[str, tuple[str, ...]]:
    """The names of each English word, the usual one first."""
    entries = entries_under("french.", "fr").items()
    return {word: tuple(names.split(", ")) for word, names in entries}


def french(word: str) -> str:
    return glossary().get(word, (word,))[0]


def english(word: T, known: Collection[str]) -> T | str:
    """The first of the known words that it names in French; or else itself, whatever it is."""
    if not isinstance(word, str) or word in known or not (meant := meanings(word)):
        return word
    return next((one for one in known if one in meant), word)


def meanings(name: str) -> Collection[str]:
    """Capitals name points: DE is a segment, and no die."""
    return () if len(name) > _LONGEST or name.isupper() else _meanings().get(loosely(name), ())


def loosely(name: str) -> str:
    """Without its accents and capitals, and with one way of joining words."""
    return re.sub(r"[\s_'’-]+", "-", unaccented(name.strip().lower()))


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).replace("œ", "oe")


@cache
def _meanings() -> Mapping[str, Collection[str]]:
    found: dict[str, list[str]] = {}
    for word, names in glossary().items():
        for name in names:
            found.setdefault(loosely(name), []).append(word)
    return found


@dataclass(frozen=True)
class Words:
    """Words that may be written in either language, listed in the reader's."""

    words: tuple[str, ...]

    def say(self, lang: str) -> str:
        return ", ".join(map(french, self.words) if lang == "fr" else self.words)

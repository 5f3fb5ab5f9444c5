"""Whom the kit speaks to: a language and a school level."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TypeVar, cast

from mathgames.language.catalogue import Joined, Phrase, Text, entries_under
from mathgames.language.errors import one_of, speaking
from mathgames.language.french import english
from mathgames.language.locale import (
    LANGUAGES,
    default_language,
    is_configured,
    set_default_language,
)

LEVELS = ("6e", "5e", "4e", "3e", "lycee")
#: The first level that is taught each notion.
TAUGHT_FROM = {
    "axis": "6e",
    "slanted": "5e",
    "centre": "5e",
    "coordinates": "5e",
    "vector": "4e",
    "rotation": "3e",
    "homothety": "3e",
    "glide": "lycee",
    "composition": "lycee",
    "matrix": "lycee",
}

TextT = TypeVar("TextT", bound=Text)

_default_level: str | None = None


@dataclass(frozen=True)
class Voice:
    lang: str
    level: str
    #: Those of "lang" and "level" that nobody asked for, and that a page's browser may decide.
    unasked: frozenset[str] = field(default=frozenset(), compare=False, repr=False)

    @classmethod
    def choose(cls, lang: str | None = None, level: str | None = None) -> "Voice":
        """The voice asked for, with the defaults for what is left out."""
        level = _default_level if level is None else level
        is_asked = {"lang": lang is not None or is_configured(), "level": level is not None}
        unasked = frozenset(part for part in is_asked if not is_asked[part])
        lang = default_language() if lang is None else _read_language(lang)
        with speaking(lang):
            return cls(lang, "lycee" if level is None else read_level(level), unasked)

    def asking(self, part: str, value: str) -> "Voice":
        """With the "lang" or the "level" that a program gives, whatever a browser would like."""
        voice = Voice.choose(**{"lang": self.lang, "level": self.level, part: value})
        return replace(voice, unasked=self.unasked - {part})

    def in_language_of(self, other: "Voice") -> "Voice":
        unasked = (self.unasked - {"lang"}) | (other.unasked - {"level"})
        return Voice(other.lang, self.level, unasked)

    def has_reached(self, level: str) -> bool:
        return LEVELS.index(self.level) >= LEVELS.index(level)

    def knows(self, notion: str) -> bool:
        return self.has_reached(TAUGHT_FROM[notion])

    def worded(self, text: TextT) -> TextT:
        """Until a notion is taught, the entry before.NOTION.KEY stands in for the entry KEY."""
        plainer = _plainer_keys(self)
        return cast(TextT, _with_keys(text, plainer)) if plainer and _cites(text, plainer) else text


@cache
def _plainer_keys(voice: Voice) -> dict[str, str]:
    """Where two notions reword an entry, the one that is taught first decides."""
    starts = [f"before.{one}." for one in reversed(TAUGHT_FROM) if not voice.knows(one)]
    return {key: start + key for start in starts for key in entries_under(start, voice.lang)}


def _cites(text: Text, keys: dict[str, str]) -> bool:
    """Most texts cite none, and need not be made again."""
    if isinstance(text, Phrase):
        return text.key in keys or any(_cites(one, keys) for _, one in text.values)
    return isinstance(text, Joined) and any(_cites(part, keys) for part in text.parts)


def _with_keys(text: Text, keys: dict[str, str]) -> Text:
    if isinstance(text, Joined):
        return replace(text, parts=tuple(_with_keys(part, keys) for part in text.parts))
    if not isinstance(text, Phrase):
        return text
    values = {name: _with_keys(one, keys) for name, one in text.values}
    return Phrase(keys.get(text.key, text.key), **values)


def configure(*, lang: str | None = None, level: str | None = None) -> None:
    """Set the language ("fr", "en") and level ("6e" to "3e", or "lycee") of what is made next."""
    global _default_level
    voice = Voice.choose(lang, level)
    if level is not None:
        _default_level = voice.level
    if lang is not None:
        set_default_language(voice.lang)


def _read_language(lang: object) -> str:
    return one_of("lang", re.split("[-_]", str(lang).lower())[0], LANGUAGES)


def read_level(level: object) -> str:
    return one_of("level", english(str(level).lower(), LEVELS), LEVELS)

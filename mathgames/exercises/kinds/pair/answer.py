"""The text of an answer about two carps: "neither", "axial x = 0" or "central (0; -1)"."""

from itertools import takewhile
from typing import NamedTuple

from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.geometry import Isometry, Line, Point, reflection, rotation
from mathgames.koi.pair import AXIAL, CENTRAL, NEITHER, SYMMETRIES
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.notation import read_line, read_point, write_line, write_point
from mathgames.notation.text import NotUnderstoodError, complaining, plain
from mathgames.notation.vocabulary import (
    LINK,
    NUMBER,
    SIGN,
    Vocabulary,
    Word,
    brief,
    refuse_spoilers,
)

_VOCABULARY = Vocabulary("pair.typed.{meaning}")
_PLACING = (NUMBER, "named-axis", "origin")
_BY_ELEMENT = {"axis": AXIAL, "centre": CENTRAL}


class Claim(NamedTuple):
    symmetry: str
    place: Line | Point | None = None

    @classmethod
    def read(cls, answer: object, lang: str | None, *, with_place: bool) -> "Claim":
        symmetry, rest = split(answer)
        if not rest:
            return cls(symmetry)
        if symmetry == NEITHER or not with_place:
            raise UnreadableError(Phrase("pair.unreadable", value=quote(answer)))
        return cls(symmetry, (read_line if symmetry == AXIAL else read_point)(rest, lang))

    @property
    def move(self) -> Isometry | None:
        if isinstance(self.place, Line):
            return reflection(self.place)
        return None if self.place is None else rotation(self.place, 180)

    def say(self, lang: str) -> str:
        name = Phrase(f"button.{self.symmetry}")
        return (name if self.place is None else Joined((name, self.place), ", ")).say(lang)

    def __str__(self) -> str:
        if isinstance(self.place, Line):
            return f"{self.symmetry} {write_line(self.place)}"
        return self.symmetry if self.place is None else f"{self.symmetry} {write_point(self.place)}"


def split(answer: object) -> tuple[str, str]:
    """The symmetry that an answer names first, and what is left from where its place starts."""
    text = plain(short_text("answer", answer, LONGEST_ANSWER))
    words = _VOCABULARY.scan(brief(text))
    naming = list(takewhile(_is_naming, words))
    rest = words[len(naming) :]
    said = {word.meaning for word in naming}
    if "symmetry" in said and rest:
        said |= {"axis"} if "=" in text or rest[0].meaning == "named-axis" else set()
        said |= {"centre"} if rest[0].meaning == "origin" else set()
    elements = {_BY_ELEMENT[word] for word in said & _BY_ELEMENT.keys()}
    named = said & set(SYMMETRIES) | elements
    with complaining(Phrase("pair.unreadable", value=quote(answer))):
        refuse_spoilers(words)
        if rest and not (named and any(word.meaning in _PLACING for word in rest)):
            raise NotUnderstoodError(rest[0].fault)
        if len(named) != 1:
            raise NotUnderstoodError
    return named.pop(), text[rest[0].start :] if rest else ""


def _is_naming(word: Word) -> bool:
    is_punctuation = word.meaning == SIGN and word.key in ",;:.!"
    return is_punctuation or word.meaning in (LINK, "symmetry", *SYMMETRIES, *_BY_ELEMENT)

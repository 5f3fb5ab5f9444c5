"""The text of an answer about two carps: "neither", "axial x = 0" or "central (0; -1)"."""

import re
from functools import cache
from typing import NamedTuple

from mathgames.exercises.likeness import bare
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.geometry import Isometry, Line, Point, reflection, rotation
from mathgames.koi.pair import AXIAL, NEITHER, SYMMETRIES
from mathgames.language.catalogue import Joined, Phrase, catalogue
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.locale import LANGUAGES
from mathgames.notation import read_line, read_point, write_line, write_point

_MOST_WORDS = 7  # in the name of a symmetry
_LINK = re.compile(r"(?i)(?:[\s,;:.!]|d['’]|(?:in|about|with|at|de|autour|cent(?:re|er))\b)*")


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
    """The symmetry that an answer names first, and the words that are left."""
    text = short_text("answer", answer, LONGEST_ANSWER)
    ends = [word.end() for word in re.finditer(r"[^\W\d]+", text)][:_MOST_WORDS]
    for end in (len(text), *reversed(ends)):
        if symmetry := _names().get(bare(text[:end])):
            return symmetry, _LINK.sub("", text[end:], count=1)
    raise UnreadableError(Phrase("pair.unreadable", value=quote(answer)))


@cache
def _names() -> dict[str, str]:
    return {
        bare(form): symmetry
        for lang in LANGUAGES
        for symmetry in SYMMETRIES
        for form in catalogue(lang)[f"pair.typed.{symmetry}"].split(",")
    }

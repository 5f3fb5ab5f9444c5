"""The text of a list of symmetries: "vertical, rising, slope 1/2, centre, order 2", or "none"."""

from fractions import Fraction
from typing import NamedTuple

from mathgames.exercises.kinds.symmetries.figure import Direction, Pattern
from mathgames.exercises.kinds.symmetries.listing import Listing
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.geometry.folds import DIRECTIONS
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import quote, short_text
from mathgames.notation.text import complaining

PARTS = ("axes", "centre", "order")
ORDERS = (1, 2, 3, 4)

_NAMES = {step: name for name, step in DIRECTIONS.items()}


class Claim(NamedTuple):
    lines: frozenset[Direction] = frozenset()
    centre: bool = False
    order: int = 0  # 0 until one is given
    is_none: bool = False  # says in so many words that there is no axis and no centre

    @classmethod
    def read(cls, answer: object, subject: Pattern, parts: tuple[str, ...]) -> "Claim":
        """`parts` is what is asked, which gives "none" and "yes" their meaning."""
        text = str(answer) if type(answer) is int and answer in ORDERS else answer
        if isinstance(answer, list | tuple | set) and len(answer) < LONGEST_ANSWER:
            text = ", ".join(map(str, answer)) or "none"
        text = short_text("answer", text, LONGEST_ANSWER)
        with complaining(Phrase("symmetries.unreadable", value=quote(answer))):
            return cls(*Listing(text, subject, parts).read())

    def shown(self, subject: Pattern) -> Text:
        numbers = {line: number for number, line in enumerate(subject.lines, 1)}
        parts: list[Text] = [
            line_name(line, numbers[line]) for line in numbers if line in self.lines
        ]
        parts += map(_written, sorted(self.lines - numbers.keys()))
        parts += [Phrase("symmetries.said.centre")] * self.centre
        parts += [Phrase("symmetries.said.none")] * self.is_none
        parts += [Phrase("symmetries.said.order", order=self.order)] * bool(self.order)
        return Joined(tuple(parts), ", ")

    def __str__(self) -> str:
        parts = [*map(_written, sorted(self.lines)), *["centre"] * self.centre]
        parts += ["none"] * self.is_none + [f"order {self.order}"] * bool(self.order)
        return ", ".join(parts)


def line_name(line: Direction, number: int) -> Text:
    way = _NAMES.get(line)
    return Phrase(f"symmetries.said.{way}", line=f"d{number}") if way else f"d{number}"


def _written(line: Direction) -> str:
    return _NAMES.get(line) or f"slope {Fraction(line[1], line[0])}"

"""The text of a list of symmetries: "vertical, rising, slope 1/2, centre, order 2", or "none"."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from mathgames.exercises.kinds._folds import AXES, DIRECTIONS
from mathgames.exercises.kinds.symmetries.figure import MOST_LINES, Direction, Subject, direction
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.language.catalogue import Joined, Phrase, Text, catalogue
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.locale import LANGUAGES
from mathgames.notation.text import folded

PARTS = ("axes", "centre", "order")
ORDERS = (1, 2, 3, 4)

_NAMES = {step: name for name, step in DIRECTIONS.items()}
_MEANINGS = (*AXES, "diagonals", "centre", "none", "no-axis", "no-centre", "slope", "order", "link")
_WORD = re.compile(r"d?-?[0-9]+(?:/0*[1-9][0-9]*)?|[^\W\d]+|[^\s,;:=.()'’\"-]")


class Claim(NamedTuple):
    lines: frozenset[Direction] = frozenset()
    centre: bool = False
    order: int = 0  # 0 until one is given
    is_none: bool = False  # says in so many words that there is no axis and no centre

    @classmethod
    def read(cls, answer: object, subject: Subject) -> "Claim":
        text = str(answer) if type(answer) is int and answer in ORDERS else answer
        if isinstance(answer, list | tuple | set) and len(answer) < LONGEST_ANSWER:
            text = ", ".join(map(str, answer)) or "none"
        try:
            said = list(_meanings(short_text("answer", text, LONGEST_ANSWER), subject))
        except KeyError:
            said = []
        lines = frozenset(one for one in said if isinstance(one, tuple))
        orders, centre = {one for one in said if isinstance(one, int)}, "centre" in said
        denied = {"none": lines or centre, "no-axis": lines, "no-centre": centre}
        is_torn = len(orders) > 1 or any(denied[word] for word in denied if word in said)
        if not said or is_torn or len(lines) > MOST_LINES:
            raise UnreadableError(Phrase("symmetries.unreadable", value=quote(answer)))
        is_none = not (lines or centre) and any(word in said for word in denied)
        return cls(lines, centre, min(orders, default=0), is_none)

    def shown(self, subject: Subject) -> Text:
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


def _meanings(text: str, subject: Subject) -> Iterator[Direction | int | str]:
    """Each line, order and other word that is said; a KeyError for one that means nothing."""
    words, before = _WORD.findall(folded(text).replace("−", "-")), ""
    if len(words) == 1:
        before = "order"  # a number alone can be nothing else
    while words:
        length = next((n for n in (3, 2) if " ".join(words[:n]) in _vocabulary()), 1)
        word, words = " ".join(words[:length]), words[length:]
        meaning = _vocabulary().get(word)
        if meaning is None:
            yield _numbered(word, before, subject)
        elif meaning in (*AXES, "diagonals"):
            yield from (DIRECTIONS[way] for way in ([meaning] if meaning in AXES else AXES[2:]))
        elif meaning not in ("link", "slope", "order"):
            yield meaning
        before = before if meaning == "link" else meaning or ""


def _numbered(word: str, before: str, subject: Subject) -> Direction | int:
    if before == "slope" and re.fullmatch("[-0-9/]*[0-9]", word):
        return direction(Fraction(word).denominator, Fraction(word).numerator)
    if word.startswith("d"):
        return {f"d{number}": line for number, line in enumerate(subject.lines, 1)}[word]
    return {str(order): order for order in range(1, 13) if before == "order"}[word]


@cache
def _vocabulary() -> dict[str, str]:
    return {
        " ".join(_WORD.findall(folded(form))): meaning
        for lang in LANGUAGES
        for meaning in _MEANINGS
        for form in catalogue(lang)[f"symmetries.typed.{meaning}"].split(",")
    }

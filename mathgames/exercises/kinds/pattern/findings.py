"""The moves of a frieze or a rosette as text: "translation 2, vertical" or "order 5, no axis"."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction

from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.geometry.numbers import rational
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import quote, short_text
from mathgames.notation import read_number
from mathgames.notation.text import NotUnderstoodError, complaining, plain
from mathgames.notation.vocabulary import LINK, Vocabulary, in_digits

NONE = "none"

_VOCABULARY = Vocabulary("pattern.typed.{meaning}")
_BETWEEN = re.compile(r"[;\n]|,(?![0-9])|(?<![0-9]),|\b(?:and|et|but|mais)\b|(?=\b(?:nor|ni)\b)")
_NUMBER = re.compile(r"[0-9]{1,6}(?:[.,][0-9]{1,6})?(?:/[0-9]{1,6})?")


@dataclass(frozen=True)
class Findings:
    numbers: Mapping[str, Fraction]
    #: The sorts of symmetry that are said to be there; None until that is answered.
    sorts: frozenset[str] | None = None

    @classmethod
    def read(
        cls, answer: object, lang: str, numbers: Collection[str], sorts: Collection[str]
    ) -> "Findings":
        """Each clause speaks of one thing that is asked."""
        is_number = isinstance(answer, int | float | Fraction) and -(10**6) < answer < 10**6
        text = short_text("answer", str(answer) if is_number else answer, LONGEST_ANSWER)
        said = dict[str, Fraction]()
        with complaining(Phrase("pattern.moves.unreadable", value=quote(answer))):
            for clause in filter(str.strip, _BETWEEN.split(in_digits(plain(text)))):
                part, value = _clause(clause, lang, numbers, sorts)
                if said.setdefault(part, value) != value:
                    raise NotUnderstoodError
            found = frozenset(sort for sort in sorts if said.get(sort))
            if not said or (found and NONE in said):
                raise NotUnderstoodError
        is_answered = any(part not in numbers for part in said)
        return cls({x: said[x] for x in numbers if x in said}, found if is_answered else None)

    def __str__(self) -> str:
        return ", ".join((*(f"{part} {one}" for part, one in self.numbers.items()), *self.words))

    @property
    def words(self) -> list[str]:
        return [] if self.sorts is None else sorted(self.sorts, reverse=True) or [NONE]

    @property
    def shown(self) -> Text:
        numbers = (Phrase(f"pattern.said.{part}", count=one) for part, one in self.numbers.items())
        return Joined((*numbers, *(Phrase(f"pattern.said.{word}") for word in self.words)), ", ")


def _clause(
    clause: str, lang: str, numbers: Collection[str], sorts: Collection[str]
) -> tuple[str, Fraction]:
    """What it speaks of, and its number; for a sort of symmetry, 1 or 0."""
    figures = [rational(read_number(one, lang)) for one in _NUMBER.findall(clause)]
    meanings = _meanings(_NUMBER.sub(" ", clause))
    is_denied, named = "no" in meanings, meanings - {"no"}
    if named & {"vertical", "horizontal", "glide"}:
        named -= {"axes"}
    if not named and len(numbers) == 1 and (figures or not sorts):
        named = set(numbers)
    if not named and is_denied and sorts and not figures:
        return NONE, Fraction(0)
    part = named.pop() if len(named) == 1 else ""
    if part in sorts and not figures:
        return part, Fraction(not is_denied)
    if part in numbers and len(figures) + (is_denied and part == "axes") == 1:
        if is_denied and figures:
            raise NotUnderstoodError
        return part, min(figures, default=Fraction(0))
    raise NotUnderstoodError


def _meanings(text: str) -> set[str]:
    known = ("translation", "order", "angle", "axes", "vertical", "horizontal", "centre", "glide")
    words = [word for word in _VOCABULARY.scan(text) if word.meaning != LINK]
    for word in words:
        if word.meaning not in (*known, "no") and word.key not in (":", "="):
            raise NotUnderstoodError(word.fault)
    return {word.meaning for word in words} & {*known, "no"}

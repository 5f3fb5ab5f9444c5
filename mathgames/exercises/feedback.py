"""What marking gives back, and how it chooses among the wrong rules that fit an answer."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from itertools import groupby
from typing import NamedTuple

from mathgames.geometry import Affine
from mathgames.language.catalogue import Phrase, Text, say


@dataclass(frozen=True)
class Feedback:
    """An answer that is not `readable` is not wrong: it counts as no attempt."""

    readable: bool
    correct: bool | None  # None in a test, which does not tell, or until the teacher marks it
    message: str
    mistake: str | None = None

    def __bool__(self) -> bool:
        """True only for an answer that is known to be right."""
        return self.correct is True

    def __str__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        sign = {True: "✓", False: "✗", None: "✎"}[self.correct] if self.readable else "?"
        return f"<p><b>{sign}</b> {escape(self.message)}</p>"


@dataclass(frozen=True)
class Mark:
    """The verdict on a readable answer, in no language yet."""

    credit: Fraction  # the share of the points, from 0 to 1
    reason: Text
    mistake: str | None = None
    fault: Text | None = None  # why there is no verdict yet; the credit is then unknown

    @classmethod
    def right(cls, reason: Text) -> "Mark":
        return cls(Fraction(1), reason)

    @classmethod
    def wrong(cls, reason: Text, mistake: str | None = None) -> "Mark":
        return cls(Fraction(0), reason, mistake)

    @classmethod
    def pending(cls, fault: Text) -> "Mark":
        return cls(Fraction(0), Phrase("own.kept"), fault=fault)

    @property
    def correct(self) -> bool:
        return self.credit == 1

    def feedback(self, lang: str) -> Feedback:
        correct = None if self.fault else self.correct
        return Feedback(True, correct, say(self.reason, lang), self.mistake)


class Slip(NamedTuple):
    code: str
    rank: int  # the lower, the more specific
    move: Affine | None = None  # what the pupil did, where that is worth drawing


def likeliest(slips: Iterable[Slip]) -> Slip | None:
    """Of slips in order of rank, the first; but none if another rule fits just as well."""
    for _, rivals in groupby(slips, key=lambda slip: slip.rank):
        first, *others = rivals
        return first if all(other.code == first.code for other in others) else None
    return None


def net_credit(picked: Set[object], right: Set[object]) -> Fraction:
    """A wrong pick cancels a right one. Where none is right, to pick none earns all."""
    if not right:
        return Fraction(not picked)
    return Fraction(max(0, len(picked & right) - len(picked - right)), len(right))

"""What marking gives: a row for each pupil, and one for each file that could not be read."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import Literal

from mathgames.classroom.lists.pupil import Pupil
from mathgames.classroom.marking.arrival import Refused
from mathgames.classroom.marking.copies import Copy
from mathgames.classroom.marking.corrections import Choice, Override
from mathgames.classroom.marking.replay import Outcome
from mathgames.classroom.marking.seating import Doubt
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.voice import Voice


@dataclass(frozen=True, slots=True)
class Cell:
    step: Step
    outcome: Outcome
    override: Fraction | None = None
    comment: str = ""

    @property
    def points(self) -> Fraction | None:
        """None for a question that is flagged, until the teacher marks it."""
        if self.override is not None or self.outcome.is_flagged:
            return self.override
        return self.step.points * self.outcome.credit

    @property
    def credit(self) -> Fraction:
        if self.override is None or not self.step.points:
            return self.outcome.credit
        return min(self.override / self.step.points, Fraction(1))


@dataclass(frozen=True, repr=False)
class Row:
    name: str
    status: Literal["marked", "absent", "unreadable"]
    label: str = ""  # the name, told apart from any namesake's
    pupil: Pupil | None = None  # on the class list
    copy: Copy | None = None
    cells: tuple[Cell, ...] = ()
    refused: Refused | None = None
    doubt: Doubt | None = None  # about whose copy this is
    is_awaited: bool = False  # a copy that is in doubt may be this pupil's
    override: Fraction | None = None
    comment: str = ""

    @property
    def score(self) -> float | None:
        """The points earned, challenges apart; None unless the row is marked."""
        return float(self.points) if self.status == "marked" else None

    @property
    def cause(self) -> str:
        """Why the row is unreadable."""
        return str(self.refused.cause.say(Voice.choose().lang)) if self.refused else ""

    @cached_property
    def points(self) -> Fraction:
        if self.override is not None:
            return self.override
        return sum(filter(None, (cell.points for cell in self._counted)), Fraction(0))

    @cached_property
    def total(self) -> Fraction:
        """A flagged question is left out, and so is not marked wrong."""
        is_whole = self.override is not None
        cells = (cell for cell in self._counted if is_whole or cell.points is not None)
        return sum((cell.step.points for cell in cells), Fraction(0))

    @cached_property
    def share(self) -> Fraction | None:
        return self.points / self.total if self.status == "marked" and self.total else None

    @property
    def is_file(self) -> bool:
        """Whether it stands for a file, and for no pupil."""
        return self.status == "unreadable" and not self.pupil

    @property
    def standing(self) -> str:
        """The status, but that nobody is called absent while their copy may be there."""
        return "awaited" if self.is_awaited and self.status != "marked" else self.status

    def out_of(self, scale: Fraction) -> Fraction | None:
        return None if self.share is None else to_hundredths(self.share * scale)

    @property
    def _counted(self) -> list[Cell]:
        return [cell for cell in self.cells if not cell.step.challenge]

    def __repr__(self) -> str:
        return f"Row(name={self.name!r}, score={self.score}, status={self.status!r})"


@dataclass(frozen=True, repr=False)
class Results:
    lesson: Lesson
    voice: Voice
    rows: list[Row]
    settled: list[tuple[Copy, Choice]] = field(default_factory=list)
    unused: list[Choice | Override] = field(default_factory=list)  # corrections that fit nobody

    @cached_property
    def marked(self) -> list[Row]:
        return [row for row in self.rows if row.status == "marked"]

    @cached_property
    def pupils(self) -> list[Row]:
        return [row for row in self.rows if not row.is_file]

    @cached_property
    def listed(self) -> list[Row]:
        return [row for row in self.rows if row.pupil]

    @cached_property
    def doubts(self) -> list[Doubt]:
        return [row.doubt for row in self.rows if row.doubt]

    @cached_property
    def tally(self) -> Text:
        count = [row.standing for row in self.rows].count
        return Phrase(
            "grade.tally",
            marked=Phrase("grade.count.marked", count=count("marked")),
            absent=Phrase("grade.count.absent", count=count("absent")),
            unreadable=Phrase(
                "grade.count.unreadable", count=sum(bool(r.refused) for r in self.rows)
            ),
        )


def to_hundredths(number: Fraction) -> Fraction:
    """A half goes up, as a pupil expects."""
    return Fraction(floor(number * 100 + Fraction(1, 2)), 100)

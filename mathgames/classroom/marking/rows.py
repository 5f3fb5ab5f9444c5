"""What marking gives: a row for each pupil, and one for each file that could not be read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from mathgames.classroom.lists.table import Pupil
from mathgames.classroom.marking.copies import Copy
from mathgames.classroom.marking.corrections import Choice, Decision, Override
from mathgames.classroom.marking.matching import Doubt, Register
from mathgames.classroom.marking.replay import Conflict, Outcome
from mathgames.classroom.marking.sources import Received, Refused
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import rounded
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice
from mathgames.workbook.step_work import WorkFinder


@dataclass(frozen=True, slots=True)
class Cell:
    step: Step
    outcome: Outcome
    override: Fraction | None = None
    comment: str = ""
    former: Override | None = None  # given for a written answer that has changed since

    @property
    def written(self) -> str:
        return self.outcome.written

    @property
    def is_to_read(self) -> bool:
        return self.flag == "waiting" and bool(self.written or self.former)

    @property
    def flag(self) -> str:
        """The teacher's own mark lifts it."""
        return self.outcome.flag if self.override is None else ""

    @property
    def points(self) -> Fraction | None:
        return self._worth(self.outcome.credit)

    @property
    def first_points(self) -> Fraction | None:
        return self._worth(self.outcome.first_credit)

    @property
    def credit(self) -> Fraction:
        if self.override is None or not self.step.points:
            return self.outcome.credit
        return min(self.override / self.step.points, Fraction(1))

    def _worth(self, credit: Fraction) -> Fraction | None:
        if self.override is not None or self.outcome.flag:
            return self.override
        return self.step.points * credit


@dataclass(frozen=True, repr=False)
class Row:
    name: str
    label: str = ""  # the name, told apart from any namesake's
    pupil: Pupil | None = None  # on the class list
    copy: Copy | None = None
    cells: tuple[Cell, ...] = ()
    refused: Refused | None = None
    doubt: Doubt | None = None  # about whose copy this is
    conflict: Conflict | None = None
    is_awaited: bool = False  # a copy that has no pupil yet may be this one's
    override: Fraction | None = None
    comment: str = ""
    outdated: tuple[Override, ...] = ()  # made for other points, or perhaps for other work

    @cached_property
    def status(self) -> Literal["marked", "pending", "absent", "unreadable"]:
        """No mark is given, and nobody is called absent, while the teacher has yet to decide."""
        is_open = self.is_awaited or any(cell.flag == "waiting" for cell in self.counted)
        if self.outdated or (is_open and self.override is None):
            return "pending"
        return "marked" if self.cells else "unreadable" if self.refused else "absent"

    @property
    def standing(self) -> Phrase:
        """Its status in words."""
        waiting = [cell.is_to_read for cell in self.counted if cell.flag == "waiting"]
        is_to_read = self.status == "pending" and waiting and all(waiting)
        status = "to_read" if is_to_read else self.status
        return Phrase(f"grade.status.{status}")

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
        return sum(filter(None, (cell.points for cell in self.counted)), Fraction(0))

    @cached_property
    def total(self) -> Fraction:
        is_whole = self.override is not None
        cells = (cell for cell in self.counted if is_whole or cell.flag != "omitted")
        return sum((cell.step.points for cell in cells), Fraction(0))

    @cached_property
    def share(self) -> Fraction | None:
        return self.points / self.total if self.status == "marked" and self.total else None

    @cached_property
    def first_share(self) -> Fraction | None:
        """What the first attempts alone would have earned."""
        if self.share is None or self.override is not None or not self.copy:
            return None
        return sum(filter(None, (cell.first_points for cell in self.counted))) / self.total

    @property
    def is_file(self) -> bool:
        """Whether it stands for a file, and for no pupil."""
        return bool(self.refused and not self.pupil)

    @property
    def is_aside(self) -> bool:
        """Whether it stands for a file that cannot be a hand-in of this lesson."""
        return bool(self.is_file and self.refused and not self.refused.is_damaged)

    @cached_property
    def counted(self) -> list[Cell]:
        return [cell for cell in self.cells if not cell.step.challenge]

    def out_of(self, scale: Fraction) -> Fraction | None:
        return None if self.share is None else rounded(self.share * scale)

    def first_out_of(self, scale: Fraction) -> Fraction | None:
        return None if self.first_share is None else rounded(self.first_share * scale)

    def __repr__(self) -> str:
        return f"Row(name={self.name!r}, score={self.score}, status={self.status!r})"


@dataclass(frozen=True, repr=False)
class Results:
    finder: WorkFinder
    voice: Voice
    register: Register
    rows: list[Row]
    other_versions: Mapping[str, Sequence[Received]]  # by query: perhaps another day's work
    unclaimed: Sequence[Refused]  # damaged hand-ins that may be those of the absent
    # What became of the teacher's corrections.
    settled: Sequence[tuple[Copy, Choice]]
    decided: Mapping[str, Decision]  # by query
    by_name: Sequence[Override]  # applied on the strength of a name alone
    unused: Sequence[Choice | Override]

    @property
    def lesson(self) -> Lesson:
        return self.finder.lesson

    @property
    def has_first_tries(self) -> bool:
        """Whether free retries make the first attempts worth a mark of their own."""
        return self.lesson.counts == "last"

    @cached_property
    def worked(self) -> list[Row]:
        """Those who have work to show, whether or not their mark is final."""
        return [row for row in self.rows if row.cells]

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
        count = [str(row.status) for row in self.rows if not row.is_aside].count
        shown = ("marked", *(["pending"] if count("pending") else []), "absent", "unreadable")
        counts = (Phrase(f"grade.count.{status}", count=count(status)) for status in shown)
        return Phrase("grade.tally", counts=Joined(tuple(counts), ", "))

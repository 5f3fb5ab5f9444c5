"""The answers that the teacher marks by hand, a question at a time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from mathgames.classroom.marking.likeness import alike
from mathgames.classroom.marking.queries import as_posed
from mathgames.classroom.marking.rows import Cell, Results, Row
from mathgames.exercises.step import Step
from mathgames.language.voice import Voice
from mathgames.workbook.edition import fingerprint

MOST_REUSED = 6


class Given(NamedTuple):
    points: Fraction
    comment: str


@dataclass(frozen=True)
class WrittenAnswer:
    """One text, and all who wrote it to the same wording and stand alike."""

    id: str
    cell: Cell  # that of any of them
    rows: Sequence[Row]

    @property
    def text(self) -> str:
        """Empty if it was marked, and then rubbed out."""
        return self.cell.written

    @property
    def given(self) -> Given | None:
        return None if self.cell.override is None else Given(self.cell.override, self.cell.comment)

    def earlier_wording(self, voice: Voice) -> str:
        """What these pupils were asked, if the question has changed since."""
        change = self.cell.outcome.change
        return as_posed(change.earlier, voice).text if change else ""


@dataclass(frozen=True)
class Pile:
    """All the answers to one question."""

    step: Step
    answers: Sequence[WrittenAnswer]

    @cached_property
    def waiting(self) -> list[WrittenAnswer]:
        return [one for one in self.answers if not one.given]

    @cached_property
    def marked(self) -> list[WrittenAnswer]:
        """The best first."""
        marked = (one for one in self.answers if one.given)
        return sorted(marked, key=lambda one: one.given or (), reverse=True)

    @cached_property
    def groups(self) -> list[list[WrittenAnswer]]:
        """Those that wait, the like ones together."""
        by_text = defaultdict(list)
        for one in self.waiting:
            by_text[one.text].append(one)
        groups = alike(one.text for one in self.waiting for _ in one.rows)
        return [[one for text in group for one in by_text[text]] for group in groups]

    @cached_property
    def used(self) -> list[Given]:
        """The commonest first."""
        counts = Counter(one.given for one in self.marked for _ in one.rows if one.given)
        return [given for given, _ in counts.most_common()]

    @property
    def comments(self) -> list[str]:
        return list(dict.fromkeys(given.comment for given in self.used if given.comment))

    @cached_property
    def offered(self) -> list[Given]:
        """What one press gives: all, nothing, or what other answers got."""
        plain = [Given(self.step.points, ""), Given(Fraction(0), "")]
        again = [one for one in self.used if one not in plain][:MOST_REUSED]
        return list(dict.fromkeys([*plain, *sorted(again, reverse=True)]))


def piles(results: Results) -> list[Pile]:
    steps = enumerate(results.lesson.graded)
    found = (_pile(results, at, step) for at, step in steps if step.question.IS_WRITTEN)
    return [pile for pile in found if pile.answers]


def pupils_of(answers: Sequence[WrittenAnswer]) -> list[str]:
    return [row.label for one in answers for row in one.rows]


def _pile(results: Results, place: int, step: Step) -> Pile:
    """Where a pupil's files disagree, the teacher first says which one counts."""
    decided, by_id = {one.query for one in results.decided}, defaultdict(list)
    for row in (row for row in results.worked if row.override is None):
        cell, conflict = row.cells[place], row.conflict
        is_disputed = conflict and place in conflict.places and conflict.id not in decided
        if (cell.written or cell.former) and cell.flag != "omitted" and not is_disputed:
            by_id[_id(cell)].append(row)
    answers = [WrittenAnswer(name, rows[0].cells[place], rows) for name, rows in by_id.items()]
    return Pile(step, answers)


def _id(cell: Cell) -> str:
    change, former = cell.outcome.change, cell.former
    marks = (cell.override, cell.comment, former and (former.points, former.comment))
    return fingerprint(
        cell.step.id, str(cell.step.points), change and change.id, cell.written, repr(marks)
    )

"""Who needs help, and with what."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from statistics import mean, median
from typing import NamedTuple

from mathgames.classroom.marking.rows import Cell, Results, Row
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Joined, Phrase, Text

HALF = Fraction(1, 2)
#: With free retries anybody ends on the right answer, so this many show trouble too.
MANY_TRIES = 3
#: And this many, on any one question.
TRIES_TO_WORRY = 5
LOWEST_SHOWN = 3
LONGEST_TOPIC = 90


class Column(NamedTuple):
    """How the class did on one question, among those for whom it is not left out."""

    pupils: int
    first: int  # right at the first attempt
    last: int  # right in the end
    blank: int
    waiting: int


@dataclass(frozen=True)
class Needs:
    results: Results

    @cached_property
    def shares(self) -> list[Fraction]:
        return [row.share for row in self.results.worked if row.share is not None]

    @property
    def mean(self) -> Fraction:
        return mean(self.shares)

    @property
    def median(self) -> Fraction:
        return median(self.shares)

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        rows = [row for row in self.results.worked if row.copy]
        places = range(len(self.results.lesson.graded))
        return tuple(_column([row.cells[place] for row in rows]) for place in places)

    @cached_property
    def struggling(self) -> list[Row]:
        return [row for row in self._weakest_first if self.worries(row)]

    @cached_property
    def lowest(self) -> list[Row]:
        """For when nobody is struggling."""
        return [row for row in self._weakest_first if not _is_faultless(row)][:LOWEST_SHOWN]

    def worries(self, row: Row) -> list[Text]:
        """Why a pupil should be seen first."""
        lesson, cells = self.results.lesson, _marked_cells(row)
        blank = sum(cell.outcome.state == "blank" and cell.override is None for cell in cells)
        hard = [lesson.number_of(one.step) for one in cells if one.outcome.tries >= TRIES_TO_WORRY]
        found: list[Text] = []
        if _share(row) < HALF:
            found.append(Phrase("report.under_half"))
        elif _share(row, first=True) < HALF:
            found.append(Phrase("report.under_half_first"))
        if row.copy and blank and 2 * blank >= len(cells):
            found.append(Phrase("report.unanswered", count=blank, total=len(cells)))
        if hard and not lesson.is_test:
            numbers = Joined(tuple(hard), ", ")
            found.append(
                Phrase("report.many_tries", count=len(hard), tries=TRIES_TO_WORRY, numbers=numbers)
            )
        return found

    def troubles(self, row: Row) -> list[Text]:
        """The topics on which half or more of the questions that the pupil tried went badly."""
        lesson, went_badly = self.results.lesson, defaultdict(list)
        for cell in (cell for cell in _marked_cells(row) if cell.outcome.is_tried):
            is_slow = cell.outcome.tries >= MANY_TRIES and not lesson.is_test
            went_badly[_topic(cell, lesson)].append(cell.credit <= HALF or is_slow)
        found = (topic for topic, bad in went_badly.items() if 2 * sum(bad) >= len(bad))
        return sorted(found, key=lambda topic: -sum(went_badly[topic]))

    @cached_property
    def groups(self) -> list[tuple[Text, list[str]]]:
        """Each topic, with those who had trouble with it; the largest group first."""
        found = defaultdict(list)
        for row in self.results.worked:
            for topic in self.troubles(row):
                found[topic].append(row.label)
        return sorted(found.items(), key=lambda group: -len(group[1]))

    @cached_property
    def ready(self) -> list[str]:
        """Those who had everything right at the first attempt."""
        return [row.label for row in self.results.worked if _is_faultless(row)]

    @cached_property
    def _weakest_first(self) -> list[Row]:
        return sorted(self.results.worked, key=lambda row: (_share(row), _share(row, first=True)))


def _marked_cells(row: Row) -> list[Cell]:
    return [cell for cell in row.counted if not cell.flag]


def _share(row: Row, first: bool = False) -> Fraction:
    """Of what has been marked so far."""
    if row.override is not None:
        return row.points / row.total if row.total else Fraction(1)
    cells = _marked_cells(row)
    total = sum(cell.step.points for cell in cells)
    earned = sum((cell.first_points if first else cell.points) or 0 for cell in cells)
    return Fraction(earned, total) if total else Fraction(1)


def _topic(cell: Cell, lesson: Lesson) -> Text:
    question = cell.outcome.question or cell.step.question
    if question.theme in question.THEMES:
        return Phrase(question.KIND + ".theme." + question.theme)
    text = cell.step.text
    is_short = text and all(len(one) <= LONGEST_TOPIC for one in text.stored.values())
    return cell.step.title or (
        text if text and is_short else Phrase("report.question", number=lesson.number_of(cell.step))
    )


def _column(cells: list[Cell]) -> Column:
    states = [str(cell.outcome.state) for cell in cells if cell.outcome.flag != "omitted"]
    right, mended, blank, waiting = map(states.count, ("right", "mended", "blank", "waiting"))
    return Column(len(states), right, right + mended, blank, waiting)


def _is_faultless(row: Row) -> bool:
    return all(cell.outcome.state == "right" for cell in row.counted)

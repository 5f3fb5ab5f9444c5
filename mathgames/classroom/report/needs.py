"""Who needs help, and with what."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from statistics import mean, median
from typing import NamedTuple

from mathgames.classroom.marking.rows import Cell, Results, Row
from mathgames.language.catalogue import Phrase, Text

HALF = Fraction(1, 2)
#: With free retries anybody ends on the right answer, so this many show trouble too.
MANY_TRIES = 3
LONGEST_TOPIC = 90


class Column(NamedTuple):
    """How the class did on one question, among those for whom it is not flagged."""

    pupils: int
    first: int  # right at the first attempt
    last: int  # right in the end
    blank: int


@dataclass(frozen=True)
class Needs:
    results: Results

    @cached_property
    def shares(self) -> list[Fraction]:
        return [row.share for row in self.results.marked if row.share is not None]

    @property
    def mean(self) -> Fraction:
        return mean(self.shares)

    @property
    def median(self) -> Fraction:
        return median(self.shares)

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        rows = [row for row in self.results.marked if row.copy]
        places = range(len(self.results.lesson.graded))
        return tuple(_column([row.cells[place] for row in rows]) for place in places)

    @cached_property
    def hardest(self) -> list[tuple[int, Column]]:
        """By number, the questions that fewer than half got right at once; challenges apart."""
        steps = self.results.lesson.graded
        numbered = ((n, one) for n, one in enumerate(self.columns, 1) if not steps[n - 1].challenge)
        hard = (pair for pair in numbered if 2 * pair[1].first < pair[1].pupils)
        return sorted(hard, key=lambda pair: pair[1].first / pair[1].pupils)

    @cached_property
    def struggling(self) -> list[Row]:
        below = (row for row in self.results.marked if row.share is not None and row.share < HALF)
        return sorted(below, key=lambda row: row.share or 0)

    @cached_property
    def groups(self) -> list[tuple[Text, list[str]]]:
        """Each topic, with those who had trouble with it; the largest group first."""
        found = defaultdict(list)
        for row in self.results.marked:
            for topic in troubles(row):
                found[topic].append(row.label)
        return sorted(found.items(), key=lambda group: -len(group[1]))

    @cached_property
    def ready(self) -> list[str]:
        """Those who had everything right at the first attempt."""
        return [row.label for row in self.results.marked if _is_faultless(row)]


def troubles(row: Row) -> list[Text]:
    """The topics on which half or more of the questions that the pupil tried went badly."""
    went_badly = defaultdict(list)
    for number, cell in enumerate(row.cells, 1):
        if (cell.outcome.last or cell.outcome.saw_solution) and not cell.step.challenge:
            is_bad = cell.credit <= HALF or cell.outcome.tries >= MANY_TRIES
            went_badly[topic_of(cell, number)].append(is_bad)
    found = (topic for topic, bad in went_badly.items() if 2 * sum(bad) >= len(bad))
    return sorted(found, key=lambda topic: -sum(went_badly[topic]))


def unanswered(row: Row) -> int:
    cells = (cell for cell in row.cells if not cell.step.challenge and cell.override is None)
    return sum(cell.outcome.state == "blank" for cell in cells) if row.copy else 0


def topic_of(cell: Cell, number: int) -> Text:
    question = cell.outcome.question or cell.step.question
    if question.theme in question.THEMES:
        return Phrase(question.KIND + ".theme." + question.theme)
    text = cell.step.text
    is_short = text and all(len(one) <= LONGEST_TOPIC for one in text.stored.values())
    return cell.step.title or (
        text if text and is_short else Phrase("report.question", number=number)
    )


def _column(cells: list[Cell]) -> Column:
    cells = [cell for cell in cells if not cell.outcome.is_flagged]
    states = [cell.outcome.state for cell in cells]
    right = states.count("right")
    return Column(len(cells), right, right + states.count("mended"), states.count("blank"))


def _is_faultless(row: Row) -> bool:
    return all(cell.outcome.state == "right" for cell in row.cells if not cell.step.challenge)

"""What the report concludes: which questions to go over, and who needs help with what."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from statistics import mean, median
from typing import NamedTuple

from mathgames.classroom.marking.replay import Outcome
from mathgames.classroom.marking.rows import Cell, Results, Row
from mathgames.exercises.attempts import Answer
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import Question
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Joined, Phrase, Text

# The questions that pupils failed, and how. First attempts count: they show what was believed.


class Instance(NamedTuple):
    question: Question
    answer: Answer


@dataclass
class Mistake:
    instances: list[Instance] = field(default_factory=list)
    #: By label, whether it is still in the pupil's last answer.
    pupils: dict[str, bool] = field(default_factory=dict)

    @property
    def example(self) -> Instance:
        """The answer that was given most often."""
        counts = Counter(one.answer.text for one in self.instances)
        return max(self.instances, key=lambda one: counts[one.answer.text])

    @property
    def name(self) -> Text:
        question, answer = self.example
        code = answer.mark.mistake
        return question.mistake_name(code) if code else Phrase("report.same_answer")

    @property
    def stands_out(self) -> bool:
        return len(self.pupils) > 1 or bool(self.example.answer.mark.mistake)


@dataclass
class Failures:
    """On one question, among the pupils who had it as it now is."""

    step: Step
    pupils: int = 0
    wrong: list[str] = field(default_factory=list)
    blank: list[str] = field(default_factory=list)
    mended: list[str] = field(default_factory=list)  # wrong at first, and right in the end
    by_sameness: dict[Hashable, Mistake] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return len(self.wrong) + len(self.blank) + len(self.mended)

    @property
    def mistakes(self) -> list[Mistake]:
        """Those that have a name or are shared, the commonest first."""
        return [mistake for mistake in self._ranked if mistake.stands_out]

    @property
    def example(self) -> Instance | None:
        return self._ranked[0].example if self.by_sameness else None

    @property
    def others(self) -> list[str]:
        """Those whose last answer is wrong in a way of their own."""
        named = {label for one in self.mistakes for label, stands in one.pupils.items() if stands}
        return [label for label in self.wrong if label not in named]

    @property
    def _ranked(self) -> list[Mistake]:
        mistakes = self.by_sameness.values()
        return sorted(mistakes, key=lambda one: (-len(one.pupils), not one.stands_out))

    def add(self, label: str, cell: Cell) -> None:
        outcome = cell.outcome
        if outcome.flag or (self.step.challenge and not outcome.is_tried):
            return
        self.pupils += 1
        if outcome.state == "mended":
            self.mended.append(label)
        elif outcome.state != "right" and cell.credit < 1:
            (self.wrong if outcome.last else self.blank).append(label)
        else:
            return
        for instance, stands in _wrong_answers(outcome):
            mistake = self.by_sameness.setdefault(self._sameness(instance, label), Mistake())
            mistake.instances.append(instance)
            mistake.pupils[label] = stands

    def _sameness(self, instance: Instance, label: str) -> Hashable:
        """A wrong rule is the same in any variant; a wrong answer only in its own."""
        is_own = self.step.varies and not self.step.is_worded
        result = instance.question.without_working(instance.answer.text)
        return instance.answer.mark.mistake or (result, is_own and label)


def most_failed(results: Results) -> list[Failures]:
    """By how many pupils were not right at once; then by how many ended wrong."""
    found = [Failures(step) for step in results.lesson.graded]
    for row in (row for row in results.worked if row.copy):
        for failures, cell in zip(found, row.cells, strict=True):
            failures.add(row.label, cell)
    failed = (failures for failures in found if failures.count)
    return sorted(failed, key=lambda one: (-one.count, -len(one.wrong), -len(one.blank)))


def _wrong_answers(outcome: Outcome) -> Iterator[tuple[Instance, bool]]:
    question, first, last = outcome.question, outcome.first, outcome.last
    if question and first and first != last and not first.mark.correct:
        yield Instance(question, first), False
    if question and last and not last.mark.correct:
        yield Instance(question, last), True


# Who needs help.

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

"""The questions that pupils failed, and how. First attempts count: they show what was believed."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mathgames.classroom.marking.replay import Outcome
from mathgames.classroom.marking.rows import Cell, Results
from mathgames.exercises.attempts import Answer
from mathgames.exercises.question import Question
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, Text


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
        is_own = (self.step.vary or self.step.draw) and not self.step.is_worded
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

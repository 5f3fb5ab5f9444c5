"""The mistakes that several pupils share. First attempts count: they show what a pupil believed."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mathgames.classroom.marking.replay import Answer, Outcome
from mathgames.classroom.marking.rows import Results
from mathgames.exercises.question import Question
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, Text


class Instance(NamedTuple):
    number: int  # of the question
    step: Step
    question: Question
    answer: Answer


@dataclass
class Mistake:
    instances: list[Instance] = field(default_factory=list)
    #: By label, whether it is still in an answer that counts.
    pupils: dict[str, bool] = field(default_factory=dict)

    @property
    def example(self) -> Instance:
        """The answer that was given most often."""
        counts = Counter((one.number, one.answer.text) for one in self.instances)
        return max(self.instances, key=lambda one: counts[one.number, one.answer.text])

    @property
    def name(self) -> Text:
        _, _, question, answer = self.example
        code = answer.mark.mistake
        return question.mistake_name(code) if code else Phrase("report.same_answer")

    @property
    def numbers(self) -> list[int]:
        return sorted({one.number for one in self.instances})

    @property
    def still(self) -> list[str]:
        return [label for label, stands in self.pupils.items() if stands]

    @property
    def mended(self) -> list[str]:
        return [label for label, stands in self.pupils.items() if not stands]


def commonest(results: Results) -> list[Mistake]:
    found: dict[Hashable, Mistake] = {}
    for row in results.marked:
        for number, cell in enumerate(row.cells, 1):
            if not (question := cell.outcome.question):
                continue
            for answer, counts in _wrong_answers(cell.outcome):
                instance = Instance(number, cell.step, question, answer)
                mistake = found.setdefault(_sameness(instance, row.label), Mistake())
                mistake.instances.append(instance)
                stands = counts and cell.credit < 1
                mistake.pupils[row.label] = mistake.pupils.get(row.label) or stands
    worth = (x for x in found.values() if len(x.pupils) > 1 or x.example.answer.mark.mistake)
    return sorted(worth, key=lambda one: (-len(one.pupils), -len(one.still)))


def _wrong_answers(outcome: Outcome) -> Iterator[tuple[Answer, bool]]:
    first, last = outcome.first, outcome.last
    if first and first != last and not first.mark.correct:
        yield first, False
    if last and not last.mark.correct:
        yield last, True


def _sameness(instance: Instance, pupil: str) -> Hashable:
    """A wrong rule is the same in any question of its kind; a wrong choice only in its own."""
    number, step, question, answer = instance
    is_teachers = "text" in question.READERS
    if answer.mark.mistake:
        return number if is_teachers else step.kind, answer.mark.mistake
    is_own_question = (step.vary or step.draw) and not is_teachers
    return number, answer.text, pupil if is_own_question else None

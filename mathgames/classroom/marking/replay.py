"""One step of one copy, marked by replaying its attempts against the teacher's lesson."""

import logging
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from mathgames.exercises.attempts import Attempts, Events
from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import Question
from mathgames.exercises.step import Step
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.workbook.handin import HandIn, Record, Work

#: "mended" is right, but not at the first attempt. The last two earn nothing and cost nothing.
State: TypeAlias = Literal["right", "mended", "partly", "wrong", "blank", "changed", "failed"]

_MOST_REMEMBERED = 50_000
_log = logging.getLogger(__name__)


class Answer(NamedTuple):
    text: str
    mark: Mark


@dataclass(frozen=True, slots=True)
class Outcome:
    state: State
    question: Question | None = None
    first: Answer | None = None
    last: Answer | None = None
    tries: int = 0
    hints: int = 0
    saw_solution: bool = False
    draft: Answer | None = None  # left on the screen, and never given as an answer

    @property
    def credit(self) -> Fraction:
        return self.last.mark.credit if self.last else Fraction(0)

    @property
    def is_flagged(self) -> bool:
        return self.state in ("changed", "failed")


BLANK = Outcome("blank")


class Replayer:
    """Pupils get the same few questions and give the same few answers, so each is read once."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._questions: dict[tuple[str, str], Question | None] = {}
        self._answer = lru_cache(_MOST_REMEMBERED)(self._marked)

    def outcome(self, step: Step, handin: HandIn) -> Outcome:
        if not handin.records_of(step):
            return BLANK
        try:
            work = self._work(step, handin)
            return self._replayed(work) if work else Outcome("changed")
        except Exception:  # noqa: BLE001 - whatever one file holds, the others are marked
            _log.debug("Step %r of %r cannot be marked", step.id, handin.pupil, exc_info=True)
            return Outcome("failed")

    def _work(self, step: Step, handin: HandIn) -> Work | None:
        """None if the question has changed, unless the pupil has since answered the new one."""
        record, *others = records = handin.records_of(step)
        if others:
            work = handin.work_on(step)
            is_lost = work and not _has_answer(work.record) and any(map(_has_answer, records))
            return None if is_lost else work
        if record.subject not in self._questions:
            self._questions[record.subject] = step.recall(record.question)
        question = self._questions[record.subject]
        return Work(question, record) if question else None

    def _replayed(self, work: Work) -> Outcome:
        question, draft = work.question, work.record.draft
        attempts = Attempts(question, work.record.events, self._voice)
        counted = attempts.counted
        first, last = self._readable(question, counted), self._readable(question, counted[::-1])
        is_pending = draft and not last and not attempts.saw_solution
        return Outcome(
            _state(first, last),
            question,
            first,
            last,
            len(counted),
            attempts.hints,
            attempts.saw_solution,
            self._answer(question, draft.text, self._voice.lang) if draft and is_pending else None,
        )

    def _readable(self, question: Question, events: Events) -> Answer | None:
        answers = (self._answer(question, event.answer, event.lang) for event in events)
        return next(filter(None, answers), None)

    def _marked(self, question: Question, given: str, lang: str) -> Answer | None:
        try:
            text = question.read(given, lang)
        except InputError:
            return None
        return Answer(text, question.mark(text, self._voice))


def _has_answer(record: Record) -> bool:
    return any(event.type == "answer" for event in record.events)


def _state(first: Answer | None, last: Answer | None) -> State:
    if not first or not last:
        return "blank"
    if last.mark.correct:
        return "right" if first.mark.correct else "mended"
    return "partly" if last.mark.credit else "wrong"

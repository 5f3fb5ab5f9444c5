"""One step of one copy, marked by replaying its attempts against the teacher's lesson."""

import logging
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from mathgames.exercises.attempts import Attempts
from mathgames.exercises.feedback import Mark
from mathgames.exercises.handin import HandIn, Record, Work
from mathgames.exercises.question import Question
from mathgames.exercises.step import Step
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice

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
    """Pupils give the same few answers, so each course of events is marked once."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._known: dict[Hashable, Outcome] = {}

    def outcome(self, step: Step, handin: HandIn) -> Outcome:
        records = handin.records_of(step)
        if len(records) != 1:
            return self._guarded(step, handin) if records else BLANK
        course = _course(records[0])
        if course not in self._known:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            self._known[course] = self._guarded(step, handin)
        return self._known[course]

    def _guarded(self, step: Step, handin: HandIn) -> Outcome:
        try:
            return self._replayed(step, handin)
        except Exception:  # noqa: BLE001 - whatever one file holds, the others are marked
            _log.debug("Step %r of %r cannot be marked", step.id, handin.pupil, exc_info=True)
            return Outcome("failed")

    def _replayed(self, step: Step, handin: HandIn) -> Outcome:
        work = handin.work_on(step)
        was_answered = any(map(_has_answer, handin.records_of(step)))
        if work is None or (was_answered and not _has_answer(work.record)):
            return Outcome("changed")
        attempts = Attempts(work.question, work.record.events, self._voice)
        first, last = (one and Answer(*one) for one in (attempts.first, attempts.last))
        return Outcome(
            _state(first, last),
            work.question,
            first,
            last,
            len(attempts.counted),
            attempts.hints,
            attempts.saw_solution,
            None if last or attempts.saw_solution else self._draft(work),
        )

    def _draft(self, work: Work) -> Answer | None:
        if not work.record.draft:
            return None
        try:
            text = work.question.read(work.record.draft.text, self._voice.lang)
        except InputError:
            return None
        return Answer(text, work.question.mark(text, self._voice))


def _course(record: Record) -> Hashable:
    events = tuple((event.type, event.lang, event.answer) for event in record.events)
    return record.subject, events, record.draft and record.draft.text


def _has_answer(record: Record) -> bool:
    return any(event.type == "answer" for event in record.events)


def _state(first: Answer | None, last: Answer | None) -> State:
    if not first or not last:
        return "blank"
    if last.mark.correct:
        return "right" if first.mark.correct else "mended"
    return "partly" if last.mark.credit else "wrong"

"""A hand-in: each question as it was posed, and all that the pupil did on it. It holds no mark."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

from mathgames.exercises.attempts import Events
from mathgames.exercises.question import Keys, Question
from mathgames.exercises.step import Step

_LONG_AGO = datetime(1, 1, 1, tzinfo=UTC)


class Draft(NamedTuple):
    """What was on the screen and not yet given as an answer."""

    time: datetime
    text: str


@dataclass(frozen=True)
class Record:
    step: str
    question: Keys
    events: Events = ()
    draft: Draft | None = None

    @cached_property
    def subject(self) -> tuple[str, str]:
        return self.step, json.dumps(self.question, sort_keys=True)

    @property
    def touched(self) -> datetime:
        times = (one.time for one in (*self.events[-1:], self.draft) if one)
        return max(times, default=_LONG_AGO)

    def merged(self, other: "Record") -> "Record":
        """Every event of both, once, and the later draft unless an answer came after it."""
        events = tuple(sorted({one.id: one for one in sorted(other.events + self.events)}.values()))
        draft = max(filter(None, (self.draft, other.draft)), default=None)
        answers = (event.time for event in events if event.type == "answer")
        is_current = draft and draft.time > max(answers, default=_LONG_AGO)
        return replace(self, events=events, draft=draft if is_current else None)


class Work(NamedTuple):
    """What a pupil did on a step, and on which question."""

    question: Question
    record: Record


@dataclass(frozen=True)
class HandIn:
    lesson: str
    pupil: str
    owner: str | None = None  # tells namesakes apart
    records: tuple[Record, ...] = ()  # several for one step, if its question has changed

    def merged(self, records: Iterable[Record]) -> "HandIn":
        by_subject = {record.subject: record for record in self.records}
        for record in records:
            known = by_subject.get(record.subject)
            by_subject[record.subject] = known.merged(record) if known else record
        return replace(self, records=tuple(by_subject.values()))

    def records_of(self, step: Step) -> list[Record]:
        return self._by_step.get(step.id, [])

    def work_on(self, step: Step) -> Work | None:
        """On the question last answered, among those that the step would still pose."""
        recalled = ((step.recall(record.question), record) for record in self.records_of(step))
        works = [Work(question, record) for question, record in recalled if question]
        if len(works) < 2:
            return works[0] if works else None
        question, record = max(works, key=_precedence)
        # A mended typo leaves two records of what is one question.
        for other in works:
            if other.question.posed == question.posed:
                record = record.merged(other.record)
        return Work(question, record)

    @cached_property
    def _by_step(self) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = {}
        for record in self.records:
            found.setdefault(record.step, []).append(record)
        return found


def _precedence(work: Work) -> tuple[bool, datetime]:
    return any(event.type == "answer" for event in work.record.events), work.record.touched

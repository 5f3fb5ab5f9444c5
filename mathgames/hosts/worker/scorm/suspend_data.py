"""A hand-in, made short enough for the one text that a platform keeps and gives back.

It leaves out the lesson and its questions, which the package can pose again, and names each by a
fingerprint. The work on one that the teacher has since changed is kept, and counts for nothing.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import takewhile
from typing import Any

from mathgames.exercises.attempts import Draft, Event
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import Keys
from mathgames.exercises.step import posed
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError
from mathgames.workbook import handin_format
from mathgames.workbook.edition import Edition, fingerprint, statement
from mathgames.workbook.handin import HandIn, Record

FORMAT = 1
#: The characters that SCORM 1.2 promises, less the one that platform.js may add.
ROOM = 4096 - 1
_MOST_HINTS = 5
_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
#: The only key of a question that the lesson no longer poses.
_GONE = "fingerprint"


class SuspendData:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._edition = lesson, Edition.of(lesson)
        self._subject = fingerprint(FORMAT, lesson.id, lesson.mode)[:8]
        self._steps = {step.id: step for step in lesson.graded}
        self._asked = cache(self._question_of)  # drawing one may take a while

    def write(self, handin: HandIn) -> str:
        """Short of room, it gives up the attempts that no mark hangs on. It may still not fit."""
        whole = self._text(handin)
        if len(whole) <= ROOM:
            return whole
        return self._text(replace(handin, records=tuple(map(_essentials, handin.records))))

    def read(self, text: str) -> HandIn:
        """Or an InputError, for what is damaged, or is of another lesson, mode or format."""
        try:
            inflater = zlib.decompressobj()
            content = inflater.decompress(urlsafe_b64decode(text), handin_format.MOST_BYTES)
            subject, *fields = json.loads(content)
            if inflater.eof and subject == self._subject:
                # That reader checks every field.
                return handin_format.read(handin_format.write(self._handin(*fields)).encode())
        except (zlib.error, ValueError, TypeError, LookupError, OverflowError, RecursionError):
            pass
        raise UnreadableError(Phrase("scorm.trouble.unreadable"))

    def _text(self, handin: HandIn) -> str:
        def since(time: datetime) -> int:
            return (time - handin.started) // _TICK

        records = [
            [
                record.step,
                self._reference(record, handin.pupil),
                [[since(one.time), *one[1:]] for one in record.events],
                record.draft and [since(record.drafted), *record.draft],
            ]
            for record in handin.records
        ]
        started, closed = (handin.started - _EPOCH) // _TICK, handin.closed and since(handin.closed)
        fields = [self._subject, handin.pupil, handin.copy, started, closed, records]
        content = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
        return urlsafe_b64encode(zlib.compress(content, 9)).decode()

    def _handin(
        self, pupil: str, copy: str, start: int, end: int | None, entries: list[Any]
    ) -> HandIn:
        started, records = _EPOCH + start * _TICK, []
        for step, reference, events, draft in entries:
            record = replace(
                self._blank_record(step, reference, pupil),
                events=tuple(Event(started + time * _TICK, *rest) for time, *rest in events),
            )
            if draft:
                record = replace(
                    record, draft=Draft(*draft[1:]), drafted=started + draft[0] * _TICK
                )
            records.append(record)
        closed = None if end is None else started + end * _TICK
        editions = (self._edition,)
        return HandIn(self._lesson.id, pupil, copy, None, editions, tuple(records), started, closed)

    def _reference(self, record: Record, pupil: str) -> str | Keys:
        """A question is spelt out only if it came in a file, and is not this pupil's own."""
        if is_gone(record):
            return str(record.question[_GONE])
        had = record.edition.questions.get(record.step) if record.edition else None
        if had and record.step in self._steps:
            reference = _fingerprint(had, record.question)
            if reference == self._asked(record.step, pupil)[0]:
                return reference
        return record.question

    def _blank_record(self, step: str, reference: str | Keys, pupil: str) -> Record:
        if not isinstance(reference, str):
            return Record(None, step, reference)
        for name in sorted(self._steps, key=lambda name: name != step):  # it may have moved
            own, question = self._asked(name, pupil)
            if own == reference:
                return Record(self._edition, name, question)
        return Record(None, step, {_GONE: reference})

    def _question_of(self, step: str, pupil: str) -> tuple[str, Keys]:
        question = posed(self._steps[step].question_for(self._lesson.id, pupil))
        return _fingerprint(self._edition.questions[step], question), question


def is_gone(record: Record) -> bool:
    return _GONE in record.question


def _fingerprint(step: Keys, question: Keys) -> str:
    return fingerprint(statement(step), question)[:8]


def _essentials(record: Record) -> Record:
    """The first and last answers that can count, the one on show, the solution and some hints."""
    events = record.events
    counting = tuple(takewhile(lambda event: event.type != "solution", events))
    answers = [event for event in events if event.type == "answer"]
    in_time = [event for event in counting if event.type == "answer"]
    hints = [event for event in events if event.type == "hint"]
    solution = events[len(counting) : len(counting) + 1]
    kept = {*in_time[:1], *in_time[-1:], *answers[-1:], *hints[:_MOST_HINTS], *solution}
    return replace(record, events=tuple(sorted(kept)))

"""A hand-in: the lesson as it was posed, and all that one pupil did on it. It holds no mark."""

import json
import secrets
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property

from mathgames.exercises.attempts import Draft, Events
from mathgames.exercises.question import Keys
from mathgames.workbook.edition import Edition, fingerprint

LONG_AGO = datetime(1, 1, 1, tzinfo=UTC)
CODE_DIGITS = 4


@dataclass(frozen=True)
class Record:
    """The work on one question."""

    edition: Edition | None  # format 1 kept none
    step: str  # its id in that edition
    question: Keys
    events: Events = ()
    draft: Draft | None = None
    drafted: datetime = LONG_AGO

    @cached_property
    def subject(self) -> tuple[Edition | None, str, str]:
        return self.edition, self.step, json.dumps(self.question, sort_keys=True)

    @property
    def touched(self) -> datetime:
        return max(self.events[-1].time, self.drafted) if self.events else self.drafted

    def has(self, type_: str) -> bool:
        return any(event.type == type_ for event in self.events)

    def merged(self, other: "Record") -> "Record":
        """Every event of both, once, and the later draft unless an answer came after it."""
        events = tuple(sorted({one.id: one for one in sorted(other.events + self.events)}.values()))
        later = max(self, other, key=lambda one: one.drafted)
        answered = max((one.time for one in events if one.type == "answer"), default=LONG_AGO)
        if later.drafted > answered:
            return replace(self, events=events, draft=later.draft, drafted=later.drafted)
        return replace(self, events=events, draft=None, drafted=LONG_AGO)


@dataclass(frozen=True)
class HandIn:
    lesson: str
    pupil: str  # only a label: namesakes have different copies
    copy: str = field(default_factory=lambda: secrets.token_hex(8))
    owner: str | None = None  # who alone may open it, where many share a folder
    editions: tuple[Edition, ...] = ()  # the first that was opened, and any later worked on
    records: tuple[Record, ...] = ()
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    closed: datetime | None = None  # when a test was handed in

    @property
    def code(self) -> str:
        """What its pupil types to open a test again."""
        return str(int(fingerprint(self.copy), 16))[-CODE_DIGITS:]

    @cached_property
    def mode(self) -> str | None:
        """Format 1 did not say, but a test has never had hints or solutions."""
        is_helped = any(one.has("hint") or one.has("solution") for one in self.records)
        modes = {edition.mode for edition in self.editions} | ({"practice"} if is_helped else set())
        return "practice" if "practice" in modes else "test" if modes else None

    @cached_property
    def touched(self) -> datetime:
        return max([self.closed or self.started, *(record.touched for record in self.records)])

    @cached_property
    def event_ids(self) -> frozenset[str]:
        return frozenset(event.id for record in self.records for event in record.events)

    def adding(self, *records: Record) -> "HandIn":
        by_subject = {record.subject: record for record in self.records}
        for record in records:
            known = by_subject.get(record.subject)
            by_subject[record.subject] = known.merged(record) if known else record
        editions = dict.fromkeys((*self.editions, *(one.edition for one in records if one.edition)))
        return replace(self, editions=tuple(editions), records=tuple(by_subject.values()))

    def merged(self, other: "HandIn") -> "HandIn":
        """With the work of another, unless this one has been handed in."""
        if self.closed:
            return self
        whole = replace(self, editions=self.editions or other.editions[:1], closed=other.closed)
        return whole.adding(*other.records)

"""What a pupil did on one question, and what that earns."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import Question
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice

EventType: TypeAlias = Literal["answer", "hint", "solution"]


class Event(NamedTuple):
    """Events sort by time."""

    time: datetime
    id: str
    lang: str
    type: EventType
    answer: str = ""


Events: TypeAlias = tuple[Event, ...]


def after(times: Iterable[datetime]) -> datetime:
    """Now, but later than these even on a machine whose clock is behind."""
    return max([datetime.now(UTC), *(time + timedelta(microseconds=1) for time in times)])


def then(events: Events, type_: EventType, lang: str, answer: str = "") -> Events:
    time = after(last.time for last in events[-1:])
    return (*events, Event(time, secrets.token_hex(6), lang, type_, answer))


@dataclass(frozen=True)
class Attempts:
    """Replays events against a question; nothing in them is trusted."""

    question: Question
    events: Events
    voice: Voice

    @cached_property
    def counted(self) -> Events:
        """The answers that were given before the solution was asked for."""
        before = takewhile(lambda event: event.type != "solution", self.events)
        return tuple(event for event in before if event.type == "answer")

    @cached_property
    def first(self) -> tuple[str, Mark] | None:
        return self._marked(self.counted) if len(self.counted) > 1 else self.last

    @cached_property
    def last(self) -> tuple[str, Mark] | None:
        """The last readable answer, which is the one that counts, and its mark."""
        return self._marked(self.counted[::-1])

    @property
    def credit(self) -> Fraction:
        return self.last[1].credit if self.last else Fraction(0)

    @property
    def hints(self) -> int:
        return sum(event.type == "hint" for event in self.events)

    @property
    def saw_solution(self) -> bool:
        return any(event.type == "solution" for event in self.events)

    def _marked(self, events: Events) -> tuple[str, Mark] | None:
        for event in events:
            try:
                answer = self.question.read(event.answer, event.lang)
            except InputError:
                continue
            return answer, self.question.mark(answer, self.voice)
        return None

"""What a pupil did on one question, and which of it counts."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import Question
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError
from mathgames.language.voice import Voice

EventType: TypeAlias = Literal["answer", "hint", "solution"]
#: The answer that counts. In a test it is the one "shown" on the screen, checked or not.
Counts: TypeAlias = Literal["last", "first", "shown"]

#: The kit stores only what it could read, so no more than this is waded through, in characters.
MOST_UNREAD = 16_000
_LEAST_UNREAD = 20  # what even a short text costs


class Event(NamedTuple):
    """Events sort by time."""

    time: datetime
    id: str
    lang: str
    type: EventType
    answer: str = ""


Events: TypeAlias = tuple[Event, ...]


class Draft(NamedTuple):
    """What is on the screen, and has not been checked."""

    text: str
    lang: str


class Answer(NamedTuple):
    text: str
    mark: Mark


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
    counts: Counts = "last"
    draft: Draft | None = None

    @property
    def counts_draft(self) -> bool:
        """Whether the answer is what is on the screen, checked or not."""
        return self.counts == "shown" or self.question.IS_WRITTEN

    @cached_property
    def answers(self) -> Events:
        """Those that were given before the solution was asked for."""
        before = takewhile(lambda event: event.type != "solution", self.events)
        return tuple(event for event in before if event.type == "answer")

    @cached_property
    def first(self) -> Answer | None:
        """A test tells nothing, so to change one's mind there is no second try."""
        is_last = self.counts_draft or len(self.answers) < 2 or not self.last
        return self.last if is_last else self._readable(self.answers)

    @cached_property
    def last(self) -> Answer | None:
        if self.counts_draft and self.draft:
            return self.drafted
        return self._readable(self.answers[::-1])

    @property
    def drafted(self) -> Answer | None:
        """What Check would make of the draft."""
        if not (self.draft and self.draft.text):
            return None
        return _marked(self.question, self.draft.text, self.draft.lang, self.voice)

    @property
    def counted(self) -> Answer | None:
        return self.first if self.counts == "first" else self.last

    @property
    def credit(self) -> Fraction:
        return self.counted.mark.credit if self.counted else Fraction(0)

    @property
    def is_pending(self) -> bool:
        """Whether the answer waits for the teacher: it is written, or a check failed."""
        return bool(self.counted and self.counted.mark.fault)

    def sure_credit(self) -> Fraction:
        """For a program that takes it as a mark: an InputError rather than a false zero."""
        if self.counted and (fault := self.counted.mark.fault):
            if self.question.IS_WRITTEN:
                raise IllegalError(Phrase("written.unmarked"))
            answer = self.question.shown(self.counted.text)
            raise IllegalError(Phrase("own.no_mark", answer=answer, fault=fault))
        return self.credit

    @property
    def is_over(self) -> bool:
        """Whether there is nothing more to find."""
        return self.saw_solution or bool(self.last and self.last.mark.correct)

    @property
    def hints(self) -> int:
        return sum(event.type == "hint" for event in self.events)

    @property
    def saw_solution(self) -> bool:
        return any(event.type == "solution" for event in self.events)

    def _readable(self, events: Events) -> Answer | None:
        unread = 0
        for text, lang in dict.fromkeys((event.answer, event.lang) for event in events):
            if answer := _marked(self.question, text, lang, self.voice):
                return answer
            if (unread := unread + max(len(text), _LEAST_UNREAD)) > MOST_UNREAD:
                raise IllegalError(Phrase("handin.unread"))
        return None


@lru_cache(maxsize=2**13)
def _marked(question: Question, given: str, lang: str, voice: Voice) -> Answer | None:
    """A class gives the same few answers to the same few questions, so each is read once."""
    try:
        text = question.read(given, lang)
    except InputError:
        return None
    return Answer(text, question.mark(text, voice))

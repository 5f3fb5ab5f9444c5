"""The pace that the teacher sets, and where each pupil stands."""

import math
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mathgames.exercises.attempts import Answer
from mathgames.exercises.question import Question
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase
from mathgames.play.session import Session
from mathgames.workbook.copy_screen import CopyScreen
from mathgames.workbook.lesson_screen import LessonScreen, lesson_screen
from mathgames.workbook.work import LessonWork

#: A page sends what was being typed when it hears of a change. This is how long it has.
SECONDS_TO_FINISH = 5


class Pace:
    """What the teacher has told the whole class: to pause, or to keep to some steps."""

    def __init__(self) -> None:
        self.is_paused = False
        self.held: frozenset[int] = frozenset()  # places in the lesson; with none, all are open
        self.watchers: set[Callable[[], None]] = set()
        self._changed = -math.inf
        self._seconds_run, self._started = 0.0, time.monotonic()

    @property
    def seconds(self) -> float:
        """A clock that stands still in a pause."""
        return self._seconds_run + (0 if self.is_paused else time.monotonic() - self._started)

    @property
    def has_just_changed(self) -> bool:
        return time.monotonic() - self._changed < SECONDS_TO_FINISH

    def pause(self, is_paused: bool) -> None:
        if is_paused != self.is_paused:
            self._seconds_run, self._started = self.seconds, time.monotonic()
            self.is_paused = is_paused
            self._announce()

    def hold(self, places: Iterable[int]) -> None:
        self.held = frozenset(places)
        self._announce()

    def _announce(self) -> None:
        self._changed = time.monotonic()
        for watcher in tuple(self.watchers):
            watcher()


#: A pupil is stuck after either, on a question that is not done.
STUCK_TRIES, STUCK_MINUTES = 3, 5


class Answered(NamedTuple):
    question: Question
    first: Answer
    last: Answer


@dataclass(frozen=True)
class Standing:
    """A value, so that the teacher's pages wait for no pupil's lock."""

    name: str
    place: int
    since: float  # by the clock of the pace
    tries: int | None  # None unless there is a question to finish
    answers: Mapping[str, Answered]  # by the id of their step

    def stuck(self, now: float) -> Phrase | None:
        """Why, if they are."""
        minutes = int(now - self.since) // 60
        if self.tries is None:
            return None
        if self.tries >= STUCK_TRIES:
            return Phrase("serve.page.tries", count=self.tries)
        return Phrase("serve.page.minutes", count=minutes) if minutes >= STUCK_MINUTES else None


class FollowedSession(Session[CopyScreen]):
    """It keeps to the teacher's steps, and puts its pupil's standing where that outlives a seat."""

    def __init__(self, work: LessonWork, pace: Pace, standings: dict[str, Standing]) -> None:
        super().__init__(lesson_screen(work), work.voice)
        self._pace, self._standings = pace, standings
        self._held: frozenset[int] = frozenset()
        self.copy = ""  # that is open

    @property
    def must_move(self) -> bool:
        standing, held = self._standings.get(self.copy), self._pace.held
        return bool(held and standing and standing.place not in held)

    def keep_pace(self) -> None:
        """A gesture that is on its way stays good, unless its step has been closed."""
        if self._held == (held := self._pace.held):
            return
        self._held = held
        if self.must_move:
            self.show(self.screen.refreshed())
        else:
            self.screen = self._within_hold(self.screen)
            self.view = self._view_of(self.screen)

    def show(self, screen: CopyScreen) -> None:
        screen = self._within_hold(screen)
        lesson, handin = _lesson_in(screen), screen.work.handin
        self.copy = handin.copy if lesson and handin else ""
        if lesson:
            self._standings[self.copy] = self._standing(lesson)
        super().show(screen)

    def _within_hold(self, screen: CopyScreen) -> CopyScreen:
        lesson = _lesson_in(screen)
        if lesson and lesson.held != self._held:
            return screen.showing(lesson.held_to(self._held))
        return screen

    def _standing(self, screen: LessonScreen) -> Standing:
        work, step, before = screen.work, screen.step, self._standings.get(self.copy)
        place = len(work.lesson.steps) if work.is_closed else screen.place
        since = before.since if before and before.place == place else self._pace.seconds
        tries = None
        if isinstance(step, Step) and not (work.is_closed or work.is_done(step)):
            tries = len(work.exercise(step).attempts.answers)
        touched = filter(work.is_touched, work.lesson.graded)
        answers = {
            one.id: Answered(attempts.question, attempts.first, attempts.last)
            for one in touched
            if (attempts := work.exercise(one).attempts).first and attempts.last
        }
        return Standing(work.pupil, place, since, tries, answers)


def _lesson_in(screen: CopyScreen) -> LessonScreen | None:
    inner = screen.inner if screen.sign_in.is_done else None
    return inner if isinstance(inner, LessonScreen) else None

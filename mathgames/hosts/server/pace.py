"""What the teacher has told the whole class: to pause, or to keep to some steps."""

import math
import time
from collections.abc import Callable, Iterable

#: A page sends what was being typed when it hears of a change. This is how long it has.
SECONDS_TO_FINISH = 5


class Pace:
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

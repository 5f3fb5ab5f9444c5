"""How long the solver may work, and what it says when it stops."""

from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real
from time import monotonic

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import GaveUpError, IllegalError, quote

SECONDS = 60


class Deadline:
    def __init__(self, seconds: float) -> None:
        if isinstance(seconds, bool) or not isinstance(seconds, Real) or not seconds > 0:
            raise IllegalError(Phrase("solver.seconds", value=quote(seconds)))
        self._seconds = seconds
        self._start = monotonic()

    @property
    def elapsed(self) -> float:
        return monotonic() - self._start

    def check(self) -> None:
        if self.elapsed > self._seconds:
            raise GaveUpError(Phrase("solver.too_slow", seconds=self._seconds))

    @contextmanager
    def paused(self) -> Iterator[None]:
        since = monotonic()
        yield
        self._start += monotonic() - since

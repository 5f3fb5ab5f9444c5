"""How far the solver may go, and what it says when it stops."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from numbers import Real
from time import monotonic

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import GaveUpError, IllegalError, quote

SECONDS = 60
MOST_MEGABYTES = 1000
MOST_SQUARES = 900


def read_seconds(seconds: float) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not seconds > 0:
        raise IllegalError(Phrase("solver.seconds", value=quote(seconds)))
    return seconds


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._start = monotonic()

    @property
    def elapsed(self) -> float:
        return monotonic() - self._start

    def check(self) -> None:
        if monotonic() - self._start > self._seconds:
            raise GaveUpError(Phrase("solver.too_slow", seconds=Fraction(str(self._seconds))))

    @contextmanager
    def paused(self) -> Iterator[None]:
        since = monotonic()
        yield
        self._start += monotonic() - since


def require_memory(size: int) -> None:
    """Give up rather than hold so many bytes."""
    if size > MOST_MEGABYTES * 10**6:
        raise GaveUpError(Phrase("solver.too_big", megabytes=MOST_MEGABYTES))


def require_countable(squares: int) -> None:
    if squares > MOST_SQUARES:
        raise GaveUpError(Phrase("solver.too_many_squares", most=MOST_SQUARES, squares=squares))

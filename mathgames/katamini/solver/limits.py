"""How far the solver may go, and what it says when it stops."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from numbers import Real
from threading import Event
from time import monotonic
from typing import TYPE_CHECKING

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import GaveUpError, IllegalError, quote
from mathgames.language.locale import default_language

if TYPE_CHECKING:
    from rich.progress import Progress

SECONDS = 60
MOST_MEGABYTES = 1000
MOST_SQUARES = 900
SECONDS_TO_GIVE_WAY = 0.03

#: A server clears it while it answers another pupil, for whom a long search then waits.
unhurried = Event()
unhurried.set()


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
        if not unhurried.is_set() and self.elapsed > SECONDS_TO_GIVE_WAY:
            with self.paused():
                unhurried.wait(SECONDS_TO_GIVE_WAY)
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


# A progress bar that shows only when a count turns out to be long.

QUIET_SECONDS = 1.0
SECONDS_PER_FRAME = 0.2


class ProgressBar(ExitStack):
    """Drawn by the caller's own thread, and wiped when its `with` block ends."""

    def __init__(self, total: int, deadline: Deadline) -> None:
        super().__init__()
        self._total = total
        self._done = 0
        self._deadline = deadline
        self._next_frame = QUIET_SECONDS
        self._bar: Progress | None = None

    def advance(self) -> None:
        self._done += 1
        if self._deadline.elapsed >= self._next_frame:
            self._next_frame = self._deadline.elapsed + SECONDS_PER_FRAME
            self._bar = self._bar or self._open()
            self._bar.update(self._bar.task_ids[0], completed=self._done, refresh=True)

    def _open(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn

        console = Console()
        bar = Progress(
            Phrase("solver.counting").say(default_language()),
            BarColumn(),
            TaskProgressColumn(),
            console=console,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        bar.add_task("", total=self._total)
        watched = console.is_terminal or console.is_jupyter
        return self.enter_context(bar) if watched else bar

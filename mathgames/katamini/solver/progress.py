"""A progress bar that shows only when a count turns out to be long."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from mathgames.katamini.solver.limits import Deadline
from mathgames.language.catalogue import Phrase
from mathgames.language.locale import default_language

if TYPE_CHECKING:
    from rich.progress import Progress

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

"""How nbval runs the notebooks.

They keep their games in their own folder, so each gets a copy of it. They take turns in one kernel,
which is emptied between them: starting it and importing took longer than their cells.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nbval.kernel
import nbval.plugin
from nbval.kernel import RunningKernel

from tests.support.kernel import resetting

ROOT = Path(__file__).parent.parent


class SharedKernel(RunningKernel):
    running, _copy = None, None

    @classmethod
    def for_notebook(cls, kernel_name, cwd, **options):
        if not (cls.running and cls.running.is_alive()):
            cls.running = cls(kernel_name, **options)
        cls.running.move_to_copy_of(Path(cwd))
        return cls.running

    def move_to_copy_of(self, folder):
        copy = TemporaryDirectory()
        for name in ("notebooks", "lessons"):
            played = shutil.ignore_patterns("saves", "hand-ins")
            shutil.copytree(ROOT / name, Path(copy.name, name), ignore=played)
        code = resetting(Path(copy.name, folder.relative_to(ROOT)))
        reply = self.kc.execute(code, silent=True, reply=True)["content"]
        assert reply["status"] == "ok", reply
        self._keep(copy)

    def stop(self):
        """It is kept for the next notebook."""

    def close(self):
        super().stop()
        self._keep(None)

    def _keep(self, copy):
        if self._copy:
            self._copy.cleanup()
        self._copy = copy


def pytest_unconfigure():
    if SharedKernel.running:
        SharedKernel.running.close()


nbval.kernel.pformat = lambda message: message  # or each is laid out for a log that is off
nbval.plugin.RunningKernel = SharedKernel.for_notebook

"""nbval runs a notebook in its own folder. These keep their games there, so they get a copy."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nbval.plugin
from nbval.kernel import RunningKernel

ROOT = Path(__file__).parent.parent


class KernelInACopy(RunningKernel):
    def __init__(self, kernel_name, cwd, **options):
        self._copy = TemporaryDirectory()
        for name in ("notebooks", "lessons"):
            played = shutil.ignore_patterns("saves", "hand-ins")
            shutil.copytree(ROOT / name, Path(self._copy.name, name), ignore=played)
        inside = Path(self._copy.name, Path(cwd).relative_to(ROOT))
        super().__init__(kernel_name, cwd=str(inside), **options)

    def stop(self):
        super().stop()
        self._copy.cleanup()


nbval.plugin.RunningKernel = KernelInACopy

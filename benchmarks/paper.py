"""Printing the shipped test for a class, beside the first release: python -m benchmarks.paper

Each figure is that of a fresh process, from its start to its end, and the median of 3 rounds,
or of as many as are given. Linux only.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pypdf import PdfReader

from benchmarks.grading import COMMAND, children_cpu

RELEASE, LESSON, PUPILS = "7ead7ef", "09-test", 30
CHECKOUT = Path(__file__).parents[1]


class Cost(NamedTuple):
    seconds: float
    cpu: float
    pages: int
    megabytes: float


def released(folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=CHECKOUT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / RELEASE, filter="data")
    return folder / RELEASE


def printing(kit: Path, folder: Path, pupils: int) -> Cost:
    """Both find their modules compiled, as they do once installed."""
    here, names = Path(tempfile.mkdtemp(dir=folder)), [f"Pupil {n:02}" for n in range(pupils)]
    (here / "class.csv").write_text("\n".join(["Name", *names]))
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "compiled")}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": str(kit)}
    command = [sys.executable, "-c", COMMAND, "print", LESSON, "--roster", "class.csv"]
    start, spent = time.perf_counter(), children_cpu()
    done = subprocess.run(
        [*command, "--lang", "fr"], cwd=here, env=environment, capture_output=True, text=True
    )
    seconds, cpu = time.perf_counter() - start, children_cpu() - spent
    assert done.returncode == 0, done.stderr
    sheets_and_key = list(here.glob("*.pdf"))
    assert len(sheets_and_key) == 2
    pages = sum(len(PdfReader(file).pages) for file in sheets_and_key)
    size = sum(file.stat().st_size for file in sheets_and_key) / 1e6
    return Cost(seconds, cpu, pages, size)


def main(folder: Path, count: int) -> None:
    kits = {RELEASE: released(folder), "now": CHECKOUT}
    for kit in kits.values():
        printing(kit, folder, 1)  # compiles
    rounds = [[printing(kit, folder, PUPILS) for kit in kits.values()] for _ in range(count)]
    old, new = (Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True))
    print("| | clock | CPU | pages | files |\n" + "| --- " * 5 + "|")
    for name, cost in zip(kits, (old, new), strict=True):
        print(
            f"| {name} | {cost.seconds:.1f} s | {cost.cpu:.1f} s | {cost.pages} "
            f"| {cost.megabytes:.1f} MB |"
        )
    print(f"| faster | {old.seconds / new.seconds:.1f}× | {old.cpu / new.cpu:.1f}× | | |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 3)

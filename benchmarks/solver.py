"""The Katamini solver beside miniexact and xcover: python -m benchmarks.solver

Each figure is the median of at least 3 rounds (one for Penta 12). The peers make no use of
symmetry, and xcover is compiled beforehand.
"""

import json
import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import miniexact
import xcover

from mathgames.katamini.pieces import area
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.solver import count, solve

DATA = Path(__file__).parent.parent / "tests" / "data"
ROUNDS = 3
# Run in a process of its own. Linux's VmHWM, unlike getrusage, leaves out the parent's memory.
PENTA_12 = r"""
import re, time
from mathgames.katamini import Puzzle, solver
start = time.process_time()
assert solver.count(Puzzle.penta(12)) == 2_134_695_701_192
peak = int(re.search(r"VmHWM:\s*(\d+)", open("/proc/self/status").read())[1]) * 1024 / 1e6
print(f"\nPenta 12 with the box: {time.process_time() - start:.1f} s, {peak:.0f} MB at most")
"""


class Problem(NamedTuple):
    """An exact cover. Items are numbered from 1: the squares, then the pieces."""

    options: list[list[int]]
    primary: range
    secondary: range

    def is_plainly_impossible(self) -> bool:
        """Whether an item has no option: the peers are spared such a problem."""
        return not set().union(*self.options).issuperset(self.primary)


def encode(puzzle: Puzzle) -> Problem:
    """One option for each placement that fits. Pieces are primary if all must be laid."""
    items = {cell: number for number, cell in enumerate(sorted(puzzle.region), 1)}
    options = []
    for number, piece in enumerate(puzzle.pieces, len(items) + 1):
        for shape in piece.shapes:
            first_x, first_y = min(shape)
            offsets = [(x - first_x, y - first_y) for x, y in shape]
            for x, y in items:
                option = [items.get((x + dx, y + dy), 0) for dx, dy in offsets]
                if all(option):
                    options.append([*option, number])
    last = len(items) + len(puzzle.pieces)
    primaries = len(items) if area(puzzle.pieces) > len(items) else last
    return Problem(options, range(1, primaries + 1), range(primaries + 1, last + 1))


def by_miniexact(puzzle: Puzzle) -> Iterator[object]:
    options, primary, secondary = problem = encode(puzzle)
    if problem.is_plainly_impossible():
        return
    solver = miniexact.miniexacts_x()
    for item in primary:
        solver.primary(str(item))
    for item in secondary:
        solver.secondary(str(item))
    for option in options:
        solver.add(option)
    while solver.solve() == 10:  # its code for a solution
        yield None


def by_xcover(puzzle: Puzzle) -> Iterator[object]:
    options, primary, secondary = problem = encode(puzzle)
    if not problem.is_plainly_impossible():
        yield from xcover.covers(options, primary=list(primary), secondary=list(secondary))


COUNTERS: dict[str, Callable[[Puzzle], int]] = {
    "mathgames": count,
    "miniexact": lambda puzzle: sum(1 for _ in by_miniexact(puzzle)),
    "xcover": lambda puzzle: sum(1 for _ in by_xcover(puzzle)),
}
SOLVERS: dict[str, Callable[[Puzzle], bool]] = {
    "mathgames": lambda puzzle: solve(puzzle) is not None,
    "miniexact": lambda puzzle: bool(list(islice(by_miniexact(puzzle), 1))),
    "xcover": lambda puzzle: bool(list(islice(by_xcover(puzzle), 1))),
}


def read_cases(name: str) -> list[tuple[Puzzle, int]]:
    cases = map(json.loads, (DATA / name).read_text(encoding="utf-8").splitlines())
    return [(Puzzle.parse(case["board"], case["pieces"]), case["count"]) for case in cases]


def seconds(
    work: Callable[[Puzzle], Any], puzzle: Puzzle, expected: object, least: float = 0
) -> float:
    """The median processor time of some rounds, each checked, that last `least` in all."""
    times = []
    while len(times) < ROUNDS or sum(times) < least:
        start = time.process_time()
        answer = work(puzzle)
        times.append(time.process_time() - start)
        assert answer == expected, (puzzle, answer)
    return median(times)


def report(work: str, times: list[float]) -> None:
    ours, *peers = times
    cells = [f"{ours:.3f} s", *(f"{peer:.3f} s ({peer / ours:.1f}×)" for peer in peers)]
    print("|", " | ".join([work, *cells]), "|", flush=True)


def main() -> None:
    warnings.simplefilter("ignore")
    for warm_up in (*COUNTERS.values(), *SOLVERS.values()):
        warm_up(Puzzle.penta(3, "L5 P5 U5 V5"))
    print("| work |", " | ".join(COUNTERS), "|\n| --- | --- | --- | --- |")
    counts = read_cases("counts.jsonl")
    for work, case in {"count 12×5": counts[2], "count Scott's board": counts[4]}.items():
        report(work, [seconds(counter, *case, least=3) for counter in COUNTERS.values()])
    positions = read_cases("positions.jsonl")
    # Position by position, so that a change in the machine's speed falls on all three alike.
    rows = [[seconds(one, puzzle, n > 0) for one in SOLVERS.values()] for puzzle, n in positions]
    times = list(zip(*rows, strict=True))
    report(f"solve or refute {len(positions)} positions", list(map(sum, times)))
    report("the worst of these", list(map(max, times)))
    subprocess.run([sys.executable, "-c", PENTA_12], check=True)


if __name__ == "__main__":
    main()

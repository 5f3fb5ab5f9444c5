"""Turns a puzzle into sweeps, and uses the board's symmetries to shorten them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_

from mathgames.geometry.cells import Cells
from mathgames.katamini.pieces import Piece
from mathgames.katamini.solver.bitboard import Bitboard, Placements, Symmetry, symmetries
from mathgames.katamini.solver.limits import Deadline, ProgressBar, require_countable
from mathgames.katamini.solver.sweep import PackedStock, Patch, Sweep, SweepEditor


def count_covers(
    region: Cells,
    shapes: Mapping[Piece, Sequence[Cells]],
    stock: Mapping[Piece, int],
    seconds: float,
    *,
    up_to_symmetry: bool,
) -> int:
    """The number of tilings, or the number of their orbits by Burnside's lemma.

    The lemma: there are as many orbits as a symmetry leaves tilings unchanged, on average.
    """
    deadline = Deadline(seconds)
    require_countable(len(region))
    spare = sum(piece.area * copies for piece, copies in stock.items()) - len(region)
    if not region or spare < 0:
        return int(not region)
    planner = _Planner(region, shapes, stock, deadline)
    tasks = [planner.all_tilings(spare)]
    if up_to_symmetry:
        tasks += map(planner.tilings_kept_by, planner.group[1:])
    with ProgressBar(sum(task.region.bit_count() for task in tasks), deadline) as bar:
        return sum(Sweep(task, deadline).count(bar) for task in tasks) // len(tasks)


class _Planner:
    def __init__(
        self,
        region: Cells,
        shapes: Mapping[Piece, Sequence[Cells]],
        stock: Mapping[Piece, int],
        deadline: Deadline,
    ) -> None:
        looks = [shapes[piece] for piece in stock]
        self._deadline = deadline
        self._board = board = Bitboard(region)
        self._packed = PackedStock(
            [piece.area for piece in stock], list(stock.values()), len(region)
        )
        self._placements: list[list[int]] = [[] for _ in stock]
        for kind, cells in Placements(board, looks):
            self._placements[kind].append(cells)
        self.group = symmetries(board, looks)
        row = max(board.steps) - 1
        self._mirror = next((way for way in self.group if 0 < way.longest_jump < row), None)

    def all_tilings(self, spare: int) -> SweepEditor:
        pivot, units = self._pivot(spare), self._packed.units
        patches = [
            Patch(cells, units[kind])
            for kind, placements in enumerate(self._placements)
            if kind != pivot
            for cells in placements
        ]
        if pivot is not None:
            patches += self._representatives(pivot)
        required = 0 if pivot is None else units[pivot]
        board = self._board
        return SweepEditor(board.region, patches, self._packed, board.steps, self._mirror, required)

    def _pivot(self, spare: int) -> int | None:
        """Of the pieces that every tiling has exactly once, the one with fewest placements."""
        areas, copies = self._packed.areas, self._packed.copies
        # Not the piece of one square, which the sweep also lays by itself.
        kinds = [k for k, area in enumerate(areas) if copies[k] == 1 and area > max(spare, 1)]
        return min(kinds, key=lambda kind: len(self._placements[kind]), default=None)

    def _representatives(self, kind: int) -> Iterator[Patch]:
        """Symmetric placements are in as many tilings, so the earliest counts for them all."""
        seen: set[int] = set()
        for cells in self._placements[kind]:
            if cells not in seen:
                orbit = {way(cells) for way in self.group}
                seen |= orbit
                kept = self._mirror.orbit(cells) if self._mirror else [cells]
                for image in kept:
                    yield Patch(image, self._packed.units[kind], len(orbit) // len(kept))

    def tilings_kept_by(self, symmetry: Symmetry) -> SweepEditor:
        """These are made of whole orbits of placements, so one cell of each orbit is enough."""
        firsts, patches = symmetry.firsts(), []
        for kind, placements in enumerate(self._placements):
            self._deadline.check()
            for cells in placements:
                orbit = symmetry.orbit(cells)
                union = reduce(or_, orbit)
                disjoint = union == sum(orbit)
                if cells == min(orbit) and disjoint and len(orbit) <= self._packed.copies[kind]:
                    patches.append(Patch(union & firsts, len(orbit) * self._packed.units[kind]))
        return SweepEditor(firsts, patches, self._packed)

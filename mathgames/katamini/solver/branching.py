"""Which choice the search makes next, and in what order it tries the moves."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import TypeAlias

from mathgames.katamini.solver.bitboard import Bitboard, Shape, bits
from mathgames.katamini.solver.placements import Placements
from mathgames.katamini.solver.supply import Stock

Move: TypeAlias = tuple[int, int]  # a kind of piece, and the cells that it covers

TRUST = 30  # dead ends at a cell before they weigh as much as its number of options
# What a move is worth, against one point lost for each side that it leaves open.
POINTS_PER_SQUARE = 10
POINTS_FOR_STIFFNESS = 4
POINTS_BY_LOT = 2


class Branching:
    def __init__(
        self, board: Bitboard, placements: Placements, shapes: Sequence[Sequence[Shape]]
    ) -> None:
        self._board = board
        self._placements = placements
        self._areas = [len(looks[0]) for looks in shapes]
        most_looks = max(map(len, shapes))
        self._urgency = [
            POINTS_PER_SQUARE * area + POINTS_FOR_STIFFNESS * (1 - len(looks) / most_looks)
            for area, looks in zip(self._areas, shapes, strict=True)
        ]
        self._trouble = [TRUST] * board.size
        self._lots = Random(0)

    def blame(self, place: int) -> None:
        """A cell that keeps failing comes sooner, so a far pocket is not met last each time."""
        self._trouble[place] += 1

    def tightest_corner(self, free: int, possible: int) -> tuple[int, int]:
        """The corner with few options and much trouble, and the placements that cover it."""
        best, least = (0, 0), inf
        for place in bits(self._board.corners(free)):
            options = possible & self._placements.covering(place)
            if not options:
                return place, 0
            if (ease := options.bit_count() ** 2 / self._trouble[place]) < least:
                best, least = (place, options), ease
        return best

    def narrowed(self, options: int, possible: int, stock: Stock, spare: int) -> int:
        """The options, or else the placements of a piece that must be laid, if they are fewer."""
        fewest = options.bit_count()
        for copies, area, of_kind in zip(stock, self._areas, self._placements.of_kind, strict=True):
            if not copies:
                continue
            if not (placements := possible & of_kind):
                spare -= copies * area
            elif copies == 1 and area > spare and placements.bit_count() < fewest:
                options, fewest = placements, placements.bit_count()
        return options if spare >= 0 else 0

    def worst_first(self, options: int, free: int, stock: Stock) -> list[Move]:
        """The best moves fit snugly, and leave small, supple and varied pieces for the end."""

        def worth(move: Move) -> float:
            kind, cells = move
            luck = POINTS_BY_LOT * self._lots.random()
            open_sides = self._board.contact(cells, free ^ cells)
            return self._urgency[kind] + stock[kind] - open_sides + luck

        moves = list(self._placements.unpack(options))
        return sorted(moves, key=worth) if len(moves) > 1 else moves

"""The careful way to branch: on the corner or the piece with fewest options, snug moves first."""

from collections.abc import Iterator
from math import inf
from random import Random

from mathgames.katamini.solver.bitboard import bits
from mathgames.katamini.solver.limits import Deadline
from mathgames.katamini.solver.placements import Placements
from mathgames.katamini.solver.states import Move, State, States
from mathgames.katamini.solver.supply import Stock

TRUST = 30  # dead ends at a cell before they weigh as much as its number of options
# What a move is worth, against one point lost for each side that it leaves open.
POINTS_PER_SQUARE = 10
POINTS_FOR_STIFFNESS = 4
POINTS_BY_LOT = 2


class Branching:
    def __init__(self, states: States, deadline: Deadline) -> None:
        board, shapes = states.board, states.shapes
        self._states, self._deadline = states, deadline
        self._board, self._areas = board, states.areas
        self._placements = Placements(board, shapes)
        self._still_fitting: dict[State, int] = {}  # handed from a state to its child
        most_looks = max(map(len, shapes))
        self._urgency = [
            POINTS_PER_SQUARE * area + POINTS_FOR_STIFFNESS * (1 - len(looks) / most_looks)
            for area, looks in zip(self._areas, shapes, strict=True)
        ]
        self._trouble = [TRUST] * board.size
        self._lots = Random(0)

    def children(self, state: State) -> Iterator[State]:
        self._deadline.check()
        states, placements = self._states, self._placements
        free, supply = state & self._board.region, states.supply(state)
        possible = self._still_fitting.pop(state, placements.fitting)
        place, options = self._tightest_corner(free, possible)
        if options:
            options = self._narrowed(
                options, possible, supply.stock, supply.area - free.bit_count()
            )
        for kind, cells in self._best_first(options, free, supply.stock):
            child = state - states.units[kind] - cells
            if states.may_fill(child):
                fitting = placements.avoiding(possible, cells)
                spent = fitting & placements.of_kind[kind] if supply.stock[kind] == 1 else 0
                self._still_fitting = {child: fitting ^ spent}
                yield child
        # A cell that keeps failing comes sooner, so a far pocket is not met last each time.
        self._trouble[place] += 1

    def _tightest_corner(self, free: int, possible: int) -> tuple[int, int]:
        """The corner with few options and much trouble, and the placements that cover it."""
        best, least = (0, 0), inf
        for place in bits(self._board.corners(free)):
            options = possible & self._placements.covering(place)
            if not options:
                return place, 0
            if (ease := options.bit_count() ** 2 / self._trouble[place]) < least:
                best, least = (place, options), ease
        return best

    def _narrowed(self, options: int, possible: int, stock: Stock, spare: int) -> int:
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

    def _best_first(self, options: int, free: int, stock: Stock) -> list[Move]:
        """The best moves fit snugly, and leave small, supple and varied pieces for the end."""

        def worth(move: Move) -> float:
            kind, cells = move
            luck = POINTS_BY_LOT * self._lots.random()
            open_sides = self._board.contact(cells, free ^ cells)
            return self._urgency[kind] + stock[kind] - open_sides + luck

        moves = list(self._placements.unpack(options))
        return sorted(moves, key=worth, reverse=True) if len(moves) > 1 else moves

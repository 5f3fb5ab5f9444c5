"""A position of the search as one integer: the free cells, and above them the pieces left."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from mathgames.katamini.solver.bitboard import Bitboard, Shape
from mathgames.katamini.solver.supply import Stock, Supply, imbalance

State: TypeAlias = int
Move: TypeAlias = tuple[int, int]  # a kind of piece, and the cells that it covers

MOST_SUPPLIES = 50_000


class States:
    """Laying a piece subtracts its cells, and the unit of its kind's field."""

    def __init__(self, board: Bitboard, shapes: Sequence[Sequence[Shape]], stock: Stock) -> None:
        self.board, self.shapes = board, shapes
        self.areas = [len(looks[0]) for looks in shapes]
        self._imbalances = [imbalance(looks[0]) for looks in shapes]
        width = max(stock).bit_length()
        self.units = [1 << board.size + kind * width for kind in range(len(stock))]
        self.fields = [(unit << width) - unit for unit in self.units]
        self.start = board.region + sum(map(int.__mul__, stock, self.units))
        self._supply = lru_cache(MOST_SUPPLIES)(self._new_supply)

    def supply(self, state: State) -> Supply:
        return self._supply(state & ~self.board.region)

    def _new_supply(self, pieces: int) -> Supply:
        fields = zip(self.fields, self.units, strict=True)
        stock = tuple((pieces & field) // unit for field, unit in fields)
        return Supply(self.areas, self._imbalances, stock)

    def may_fill(self, state: State) -> bool:
        free = state & self.board.region
        return not free or self.supply(state).may_fill(free, self.board)

    def move(self, before: State, after: State) -> Move:
        cells = (before - after) & self.board.region
        return self.units.index(before - after - cells), cells

"""What arithmetic alone says about filling some cells from a stock."""

from collections.abc import Sequence
from math import gcd
from typing import TypeAlias

from mathgames.katamini.solver.bitboard import Bitboard, Shape

Stock: TypeAlias = tuple[int, ...]  # the copies left of each kind of piece


def imbalance(shape: Shape) -> int:
    """By how much one colour outnumbers the other, wherever the shape lies on a chessboard."""
    return abs(sum(1 if sum(spot) % 2 else -1 for spot in shape))


class Supply:
    def __init__(self, areas: Sequence[int], imbalances: Sequence[int], stock: Stock) -> None:
        self.stock = stock
        self.area = self._imbalance = self._imbalance_step = 0
        self._sums = 1  # bit n is set if some of the pieces have n squares in all
        for area, tilt, copies in zip(areas, imbalances, stock, strict=True):
            if copies:
                self.area += copies * area
                self._imbalance += copies * tilt
                self._imbalance_step = gcd(self._imbalance_step, 2 * tilt)
                for _ in range(copies):
                    self._sums |= self._sums << area

    def may_fill(self, free: int, board: Bitboard) -> bool:
        """False if the areas or the chessboard's colours rule it out, for the whole or a part."""
        squares, leeway = free.bit_count(), self._imbalance
        if not self._sums >> squares & 1:
            return False
        for part in board.parts(free):
            leeway -= board.imbalance(part)
            if leeway < 0 or not self._sums >> part.bit_count() & 1:
                return False
        # With every piece laid, moving one to the other colour changes the balance by a step.
        return squares < self.area or not leeway or leeway % self._imbalance_step == 0

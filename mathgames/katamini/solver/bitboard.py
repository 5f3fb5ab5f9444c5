"""Sets of cells as the bits of an integer, in any dimension."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import mul
from typing import TypeAlias

Spot: TypeAlias = tuple[int, ...]
Shape: TypeAlias = frozenset[Spot]


def bits(number: int) -> Iterator[int]:
    """The places of the ones, lowest first."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


@lru_cache(maxsize=8192)
def _offsets(shape: Shape, steps: tuple[int, ...]) -> tuple[int, ...]:
    """How far each cell of a shape comes after its first."""
    numbers = sorted(sum(map(mul, spot, steps)) for spot in shape)
    return tuple(number - numbers[0] for number in numbers)


class Bitboard:
    """Numbers the cells of a region along its shortest side first.

    Each row ends with a gap, so that a step along an axis is a shift that never wraps round.
    """

    def __init__(self, region: Shape) -> None:
        extents = [max(axis) - min(axis) + 2 for axis in zip(*region, strict=True)]
        self.steps = [0] * len(extents)
        self.size = 1
        for axis in sorted(range(len(extents)), key=extents.__getitem__):
            self.steps[axis] = self.size
            self.size *= extents[axis]
        numbered = sorted((sum(map(mul, spot, self.steps)), spot) for spot in region)
        self.spots = {number - numbered[0][0]: spot for number, spot in numbered}
        self.region = sum(1 << place for place in self.spots)
        self._black = sum(1 << place for place, spot in self.spots.items() if sum(spot) % 2)

    def looks(self, shapes: Iterable[Shape]) -> list[tuple[int, ...]]:
        """The offsets of each different shape."""
        steps = tuple(self.steps)
        return list(dict.fromkeys(_offsets(shape, steps) for shape in shapes))

    def shape(self, cells: int) -> Shape:
        return frozenset(self.spots[place] for place in bits(cells))

    def imbalance(self, cells: int) -> int:
        """By how much one colour of the chessboard outnumbers the other."""
        return abs(2 * (cells & self._black).bit_count() - cells.bit_count())

    def parts(self, cells: int) -> Iterator[int]:
        """The groups of cells that hold together by their sides."""
        while cells:
            part, grown = 0, cells & -cells
            while grown != part:
                part = grown
                for step in self.steps:
                    grown = (grown | grown << step | grown >> step) & cells
            yield part
            cells ^= part

    def corners(self, cells: int) -> int:
        """The cells that have a wall on one side at least, along every axis."""
        corners = cells
        for step in self.steps:
            corners &= ~(cells << step & cells >> step)
        return corners

    def contact(self, cells: int, free: int) -> int:
        """How many sides of the cells touch a free cell."""
        sides = 0
        for step in self.steps:
            sides += (cells << step & free).bit_count() + (cells >> step & free).bit_count()
        return sides

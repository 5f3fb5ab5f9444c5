"""A solid seen from above, one layer beside the other."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Mark, Picture, Shape, placed
from mathgames.drawing.path import Spot
from mathgames.drawing.scene import Extent
from mathgames.geometry.cells import Cells, rectangle
from mathgames.geometry.space import Cube, Cubes, size
from mathgames.katamini import art
from mathgames.language.catalogue import Phrase

ROOM = Extent(0, 2.9, 13.4, 14.5)
MARGIN = complex(0.8, 1.4)
LARGEST_SQUARE = 1.9


@dataclass(frozen=True)
class Layers:
    cubes: Cubes

    @cached_property
    def _grid(self) -> tuple[float, int]:
        """The side of a square, and the layers to a row that make it largest."""
        width, depth, height = size(self.cubes)
        return max(
            (
                min(
                    LARGEST_SQUARE,
                    (ROOM.width / columns - MARGIN.real) / width,
                    (ROOM.height / math.ceil(height / columns) - MARGIN.imag) / depth,
                ),
                columns,
            )
            for columns in range(1, height + 1)
        )

    @property
    def side(self) -> float:
        return self._grid[0]

    def origin(self, z: int) -> Spot:
        """The bottom left corner of a layer; the layers go in reading order."""
        (width, depth, height), (side, columns) = size(self.cubes), self._grid
        row, column = divmod(z, columns)
        x = (column - columns / 2) * (width * side + MARGIN.real) + MARGIN.real / 2
        y = (math.ceil(height / columns) / 2 - row - 1) * (depth * side + MARGIN.imag) + 0.35
        return ROOM.middle + complex(x, y)

    def middle(self, cube: Cube) -> Spot:
        return self.origin(cube[2]) + art.middle(cube[:2]) * self.side

    def cube_at(self, at: Spot) -> Cube | None:
        steps = ((cube, (at - self.middle(cube)) / self.side) for cube in self.cubes)
        return next(
            (cube for cube, step in steps if max(abs(step.real), abs(step.imag)) <= 0.5), None
        )

    def draw(self, cubes: Cubes, paint: Callable[[Cells], Picture]) -> Picture:
        """Paint the slice that each layer has of some cubes."""
        slices = {
            z: frozenset((x, y) for x, y, w in cubes if w == z) for z in range(size(self.cubes)[2])
        }
        return tuple(
            mark
            for z, cells in slices.items()
            if cells
            for mark in placed(paint(cells), self.origin(z), self.side)
        )

    def ground(self) -> Iterator[Mark]:
        width, depth, height = size(self.cubes)
        whole = rectangle(width, depth)
        yield from self.draw(self.cubes, lambda cells: _floor(whole, cells))
        for z in range(height):
            above = self.origin(z) + complex(width * self.side / 2, depth * self.side + 0.55)
            yield Label(Phrase("volume.layer", number=z + 1), above, 0.5, bold=True)


def _floor(whole: Cells, cells: Cells) -> Picture:
    return (
        Shape(art.squares(whole, 1.14), art.WOOD),
        Shape(art.squares(cells, 1.01), palette.HOLLOW),
        Shape(art.squares(cells), palette.WHITE),
    )

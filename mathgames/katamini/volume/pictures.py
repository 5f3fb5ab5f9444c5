"""The pictures of a solid. From above, it is one layer beside the other."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Mark, Picture, Shape, placed
from mathgames.drawing.orbit import Orbit, Vector, skin
from mathgames.drawing.path import Spot
from mathgames.drawing.scene import Extent, Scene
from mathgames.geometry.cells import Cells, rectangle
from mathgames.geometry.cubes import Cube, Cubes, Turn, size
from mathgames.katamini import art
from mathgames.katamini.volume.build import Block, Build
from mathgames.katamini.volume.solids import Solid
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


# The views in three dimensions: the solid as it grows, and the piece in hand.

SOLID_AT, SOLID_RADIUS = 18.2 + 11.05j, 3.4
HAND_AT, HAND_RADIUS = 18.2 + 5.3j, 2.25


def _frame(solid: Solid) -> tuple[Vector, float]:
    """The middle of a solid, and how far it reaches from there."""
    x, y, z = size(solid.cubes)
    return ((x - 1) / 2, (y - 1) / 2, (z - 1) / 2), math.hypot(x, y, z) / 2


def thumbnail(solid: Solid) -> Scene:
    faces = tuple(skin(dict.fromkeys(solid.cubes, art.WOOD)))
    return Scene(
        solid.name, Extent(-1, -0.9, 1, 0.9), Orbit("", "", 0, 1, *_frame(solid), faces).still()
    )


def of_solid(build: Build) -> Orbit:
    colours = {cube: block.piece.colour for cube, block in build.covering.items()}
    to_fill = skin(dict.fromkeys(build.solid.cubes, palette.WHITE), opacity=0.25)
    hollow = (face for face in to_fill if _behind(face.middle, face.normal) in build.empty)
    (centre, reach), (x, y, z) = _frame(build.solid), size(build.solid.cubes)
    corner = (-0.5, -0.5, -0.5)
    axes = ((corner, (x, -0.5, -0.5)), (corner, (-0.5, y, -0.5)), (corner, (-0.5, -0.5, z)))
    name = Phrase("volume.view", name=build.solid.name)
    return Orbit(
        "solid view",
        name,
        SOLID_AT,
        SOLID_RADIUS,
        centre,
        reach + 0.55,
        (*skin(colours), *hollow),
        axes,
    )


def _behind(middle: Vector, normal: Vector) -> tuple[float, ...]:
    return tuple(part - outward / 2 for part, outward in zip(middle, normal, strict=True))


def of_block(block: Block, spin: Turn | None) -> Orbit:
    """The marked cube is white, and the axes go through it."""
    colours = dict.fromkeys(block.shape, block.piece.colour) | {(0, 0, 0): palette.WHITE}
    axes = (((-2.3, 0, 0), (2.3, 0, 0)), ((0, -2.3, 0), (0, 2.3, 0)), ((0, 0, -2.3), (0, 0, 2.3)))
    name = Phrase("volume.view", name=block.piece.code)
    return Orbit(
        "piece view", name, HAND_AT, HAND_RADIUS, (0, 0, 0), 2.75, tuple(skin(colours)), axes, spin
    )

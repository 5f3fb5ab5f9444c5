"""Sets of squares on the grid; the cell (x, y) has its bottom left corner at that point."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar, cast

from mathgames.geometry.affine import Affine
from mathgames.geometry.line import Line
from mathgames.geometry.moves import reflection, rotation
from mathgames.geometry.point import ORIGIN, Point

Cell: TypeAlias = tuple[int, int]
Cells: TypeAlias = frozenset[Cell]
AnyCell = TypeVar("AnyCell", bound=tuple[int, ...])

_TURNS = tuple(rotation(ORIGIN, 90 * quarters) for quarters in range(4))
#: The four turns, then each of them after a left-right flip.
SQUARE_SYMMETRIES = (*_TURNS, *(turn @ reflection(Line.vertical(0)) for turn in _TURNS))


class Bounds(NamedTuple):
    """The grid lines that enclose some cells."""

    left: int
    bottom: int
    right: int
    top: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.top - self.bottom

    @property
    def middle(self) -> Point:
        return Point(self.left + self.right, self.bottom + self.top) / 2


def bounds(cells: Iterable[Cell]) -> Bounds:
    xs, ys = zip(*cells, strict=True)
    return Bounds(min(xs), min(ys), max(xs) + 1, max(ys) + 1)


def rectangle(width: int, height: int) -> Cells:
    return frozenset((x, y) for x in range(width) for y in range(height))


def middle(cell: Cell) -> Point:
    return Point(Fraction(2 * cell[0] + 1, 2), Fraction(2 * cell[1] + 1, 2))


def shifted(cells: Cells, dx: int, dy: int) -> Cells:
    return frozenset((x + dx, y + dy) for x, y in cells)


def cornered(cells: Cells) -> Cells:
    """The same shape, pushed against both axes."""
    box = bounds(cells)
    return shifted(cells, -box.left, -box.bottom)


@lru_cache(maxsize=4096)
def moved(cells: Cells, move: Affine) -> Cells:
    """Where the cells go under a move that keeps the grid."""
    images = (move(middle(cell)) for cell in cells)
    return frozenset((math.floor(image.x), math.floor(image.y)) for image in images)


def neighbours(cell: AnyCell) -> list[AnyCell]:
    """The squares that share a side with a square, or the cubes that share a face with a cube."""
    return [
        cast(AnyCell, (*cell[:axis], cell[axis] + step, *cell[axis + 1 :]))
        for step in (1, -1)
        for axis in range(len(cell))
    ]


def parts(cells: frozenset[AnyCell]) -> Iterator[frozenset[AnyCell]]:
    """The groups of cells that hold together by their sides."""
    left = set(cells)
    while left:
        part = [min(left)]
        left.remove(part[0])
        for cell in part:
            reached = left.intersection(neighbours(cell))
            left -= reached
            part.extend(reached)
        yield frozenset(part)


def outlines(cells: Cells) -> Iterator[list[Cell]]:
    """The corners of each loop around the cells, which lie on its left."""
    edges = {edge for cell in cells for edge in _edges(cell)}
    edges -= {(end, start) for start, end in edges}
    while edges:
        yield _take_loop(edges)


def _edges(cell: Cell) -> Iterator[tuple[Cell, Cell]]:
    x, y = cell
    corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
    return zip(corners, corners[1:] + corners[:1], strict=True)


def _take_loop(edges: set[tuple[Cell, Cell]]) -> list[Cell]:
    corners: list[Cell] = []
    edge = first = min(edges)
    while not corners or edge != first:
        (from_x, from_y), (x, y) = edge
        dx, dy = x - from_x, y - from_y
        left, ahead, right = (x - dy, y + dx), (x + dx, y + dy), (x + dy, y - dx)
        edge = next(((x, y), end) for end in (left, ahead, right) if ((x, y), end) in edges)
        edges.remove(edge)
        if edge[1] != ahead:
            corners.append((x, y))
    return corners

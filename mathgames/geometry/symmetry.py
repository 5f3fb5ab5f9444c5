"""The isometries that take a figure to itself: a polygon, or some squares."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from mathgames.geometry.affine import Isometry
from mathgames.geometry.cells import SQUARE_SYMMETRIES, Cell, Cells, bounds
from mathgames.geometry.figure import Figure, bends
from mathgames.geometry.moves import about, laying
from mathgames.geometry.point import Point

#: In whole numbers, since hundreds of figures may be tried to generate one question.
_COLUMNS = [(move, tuple(map(int, (*move.east, *move.north)))) for move in SQUARE_SYMMETRIES]


@lru_cache(maxsize=64)
def own_symmetries(figure: Figure) -> frozenset[Isometry]:
    """Each of them takes the outline to itself, read from some corner and in some direction."""
    corners, found = bends(figure.corners), set()
    for flips, loop in ((False, corners), (True, corners[::-1])):
        for start in range(len(loop)):
            images = loop[start:] + loop[:start]
            move = _laying(corners, images, flips=flips)
            if move and all(move(one) == image for one, image in zip(corners, images, strict=True)):
                found.add(move)
    return frozenset(found)


@lru_cache(maxsize=64)
def symmetries(cells: Cells) -> tuple[Isometry, ...]:
    """The moves that take the cells to themselves, the identity first."""
    centre = bounds(cells).middle
    return tuple(about(centre, way) for way in linear_symmetries(dict.fromkeys(cells, "")))


def linear_symmetries(signs: Mapping[Cell, str]) -> Iterator[Isometry]:
    """The turns and flips that, about their middle, take marked squares to like ones."""
    centred = from_middle(signs)
    for move, (a, c, b, d) in _COLUMNS:
        if all(centred.get((a * x + b * y, c * x + d * y)) == s for (x, y), s in centred.items()):
            yield move


def from_middle(signs: Mapping[Cell, str]) -> dict[tuple[int, int], str]:
    """Each sign by the vector, in half squares, from the middle of them all to its own."""
    left, bottom, right, top = bounds(signs)
    return {(2 * x + 1 - left - right, 2 * y + 1 - bottom - top): s for (x, y), s in signs.items()}


def _laying(
    corners: tuple[Point, ...], images: tuple[Point, ...], *, flips: bool
) -> Isometry | None:
    """The move that lays the first side of one outline on that of another, if they are as long."""
    side, image = corners[1] - corners[0], images[1] - images[0]
    if side.dot(side) != image.dot(image):
        return None
    linear = laying(side, image, flips=flips)
    return Isometry(linear.east, linear.north, images[0] - linear(corners[0]))

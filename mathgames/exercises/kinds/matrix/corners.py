"""A move that is given by a figure and its image."""

from itertools import combinations
from typing import Any

from mathgames.geometry import Affine, Point
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.subject import MOST_POINTS, Subject, named_points

UNIT_SQUARE = Subject((ORIGIN, EAST, EAST + NORTH, NORTH), tuple("OIKJ"))


def read_images(value: Any) -> tuple[Point, ...]:
    """In order. A projection may bring two together, so they need make no polygon."""
    named = named_points(value, None)
    if len(named) > MOST_POINTS:
        raise IllegalError(Phrase("plane.too_many_points", most=MOST_POINTS))
    return tuple(point for _, point in named)


def move_taking(starts: tuple[Point, ...], ends: tuple[Point, ...], size: int | None) -> Affine:
    """The only one that has a matrix of that size, or by default of the least size."""
    if len(starts) != len(ends):
        raise IllegalError(Phrase("matrix.no_such"))
    pairs = list(zip(starts, ends, strict=True))
    pivots = [(ORIGIN, ORIGIN)] * (size != 3) + pairs[:1] * (size != 2)
    moves = list(filter(None, (_about(*pivot, pairs) for pivot in pivots)))
    for move in moves:
        if tuple(map(move, starts)) == ends:
            return move
    raise IllegalError(Phrase("matrix.no_such" if moves else "matrix.too_few"))


def _about(start: Point, end: Point, pairs: list[tuple[Point, Point]]) -> Affine | None:
    for (one, its), (other, others) in combinations(pairs, 2):
        frame = Affine(one - start, other - start, start)
        if frame.determinant:
            return Affine(its - end, others - end, end) @ frame.inverse()
    return None

"""The symmetries of any parts of a figure."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from mathgames.drawing.path import image_spot, spot
from mathgames.geometry import Affine, Isometry, Point
from mathgames.geometry.moves import IDENTITY, about
from mathgames.geometry.point import centroid
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.diagram import Part


def anchors(parts: Iterable[Part]) -> tuple[Point, ...]:
    """The points that a symmetry must take to one another."""
    points = (at for part in parts for rank, at in enumerate(part.points) if rank not in part.free)
    return tuple(dict.fromkeys(points))


def takes(move: Affine, point: Point, image: Point) -> bool:
    """Floats rule out most points, at a small part of what surds would cost."""
    return abs(image_spot(move, spot(point)) - spot(image)) < 1e-6 and move(point) == image


def keeps(move: Affine, parts: Sequence[Part]) -> bool:
    points = anchors(parts)
    if not all(any(takes(move, one, other) for other in points) for one in points):
        return False
    return {move(part).shape for part in parts} == {part.shape for part in parts}


def powers(symmetry: Isometry) -> list[Isometry]:
    """It, and what it makes when done again, up to the identity."""
    found = [symmetry]
    while found[-1] != IDENTITY:
        found.append(symmetry @ found[-1])
    return found


@lru_cache(maxsize=16)
def symmetries(parts: tuple[Part, ...]) -> frozenset[Isometry]:
    """The least turn and any one reflection make them all."""
    points = anchors(parts)
    if len(points) < 2:
        raise IllegalError(Phrase("lab.error.no_search"))
    centre = centroid(points)
    first, *arms = (point - centre for point in points if point != centre)
    size = first.dot(first)
    arms = [arm for arm in arms if arm.dot(arm) == size]
    arms.sort(key=lambda arm: cmath.phase(spot(arm) / spot(first)) % math.tau)

    def onto(arm: Point, sense: int) -> Isometry:
        east = (arm * first.x - arm.turned() * (sense * first.y)) / size
        return about(centre, Isometry(east, east.turned() * sense))

    is_symmetry = partial(keeps, parts=parts)
    turns = powers(next(filter(is_symmetry, (onto(arm, 1) for arm in arms)), IDENTITY))
    flip = next(filter(is_symmetry, (onto(arm, -1) for arm in (first, *arms))), IDENTITY)
    return frozenset((*turns, *(turn @ flip for turn in turns)))


def in_order(moves: Iterable[Isometry]) -> list[Isometry]:
    """The identity, the turns from the least to the greatest, and the reflections."""
    return sorted(moves, key=lambda move: (move.flips, cmath.phase(spot(move.east)) % math.tau))

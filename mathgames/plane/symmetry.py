"""The symmetries of any parts of a figure."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from mathgames.drawing.path import image_spot, spot
from mathgames.geometry import Affine, Isometry, Point
from mathgames.geometry.moves import IDENTITY, about, laying
from mathgames.geometry.point import centroid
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
def symmetries_of_parts(parts: tuple[Part, ...]) -> frozenset[Isometry]:
    """The least turn and any one reflection make them all. None, if they are endless."""
    points = anchors(parts)
    if len(points) < 2:
        return frozenset()
    centre = centroid(points)
    first, *arms = (point - centre for point in points if point != centre)
    size = first.dot(first)
    arms = [arm for arm in arms if arm.dot(arm) == size]
    arms.sort(key=lambda arm: cmath.phase(spot(arm) / spot(first)) % math.tau)

    def least(ends: Iterable[Point], *, flips: bool) -> Isometry:
        moves = (about(centre, Isometry(*laying(first, end, flips=flips).columns)) for end in ends)
        return next((move for move in moves if keeps(move, parts)), IDENTITY)

    turns, flip = powers(least(arms, flips=False)), least((first, *arms), flips=True)
    return frozenset((*turns, *(turn @ flip for turn in turns)))


def in_order(moves: Iterable[Isometry]) -> list[Isometry]:
    """The identity, the turns from the least to the greatest, and the reflections."""
    return sorted(moves, key=lambda move: (move.flips, cmath.phase(spot(move.east)) % math.tau))

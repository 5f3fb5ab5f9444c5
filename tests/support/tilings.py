"""A tiling as a pupil sees it, read from its scene in a geometry that is not the kit's."""

from functools import cache
from itertools import pairwise

from mathgames.drawing import palette
from mathgames.drawing.marks import Label
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.kinds.tiling.drawing import TilingDrawing
from mathgames.plane.diagram import NO_DIAGRAM
from tests.support.claims import Move, cross, drawn_in, spots_of

TILING = kind_named("tiling")
#: A tiling of squares, 7 by 5. (AB) is upright, (AD) slanted, and C is the middle of tile 19.
SQUARES = "A = 3 4 10 11, B = 24 25 31 32, C = 19, D = 11 12 18 19"


def tiling(**keys):
    return TILING.from_keys(keys)


def is_zero(number):
    return abs(number) < 1e-4


def are_same(points, others):
    return all(any(is_zero(point - other) for other in others) for point in points)


def mean(points):
    return sum(points) / len(points)


def holds(corners, z):
    """By the sides that a ray to the right crosses."""
    sides = pairwise([*corners, corners[0]])
    level = ((a, b) for a, b in sides if (a.imag > z.imag) != (b.imag > z.imag))
    return sum((cross(b - a, z - a) > 0) == (b.imag > a.imag) for a, b in level) % 2 == 1


class Seen:
    """The corners of each tile, by the number that is written in it, and its flag if it has one."""

    def __init__(self, patch):
        scene = TilingDrawing(patch, NO_DIAGRAM).scene()
        outlines = [loop for shape in drawn_in(palette.SOFT_INK, scene) for loop in _loops(shape)]
        flags = [loop for shape in drawn_in(palette.BROWN, scene) for loop in _loops(shape)]
        labels = (mark for mark in scene.at_rest() if isinstance(mark, Label))
        self.tiles, self.flags = {}, {}
        for label in labels:
            (corners,) = (loop for loop in outlines if holds(loop, label.at))
            self.tiles[label.text] = corners
            inside = (flag for flag in flags if holds(corners, flag[0]))
            self.flags[label.text] = next(inside, [])

    def covered(self, move, start):
        images = list(map(move, self.tiles[start]))
        return next((end for end, tile in self.tiles.items() if are_same(images, tile)), None)

    def fitting(self, start, end):
        """By trying the first side of one tile on every side of the other, both ways round."""
        (a, b, *_), other = self.tiles[start], self.tiles[end]
        sides = list(pairwise([*other, other[0]]))
        for c, d in (*sides, *(side[::-1] for side in sides)):
            for flips in (False, True):
                factor = (d - c) / Move(1, 0, flips)(b - a)
                move = Move(factor, c - Move(factor, 0, flips)(a), flips)
                if is_zero(abs(factor) - 1) and self.fits(move, start, end):
                    yield move

    def fits(self, move, start, end):
        parts = (self.tiles, self.flags)
        return all(are_same(map(move, part[start]), part[end]) for part in parts)


seen = cache(Seen)


def in_floats(move):
    origin, east = (complex(float(at.x), float(at.y)) for at in (move.origin, move.east))
    return Move(east, origin, move.flips)


def kind_of(move):
    """As `Move.kind`, which rounds too finely for surds."""
    if move.flips:
        return "axis" if is_zero(move(move.b)) else "glide"
    return "vector" if is_zero(move.a - 1) else "centre" if is_zero(move.a + 1) else "rotation"


def _loops(shape):
    spots, starts = spots_of(shape), [verb == "M" for verb, at in shape.path.steps if at]
    cuts = [*(rank for rank, is_start in enumerate(starts) if is_start), len(spots)]
    return [spots[start:end] for start, end in pairwise(cuts)]

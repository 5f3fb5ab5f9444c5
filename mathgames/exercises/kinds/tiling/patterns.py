"""How each shape tiles the plane: a few tiles, repeated along two vectors."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import product

from mathgames.drawing.guides import multiples
from mathgames.drawing.path import Spot, spot
from mathgames.geometry import Figure, Isometry, Line, Point, reflection, rotation, sqrt
from mathgames.geometry.cells import Cells, middle, outlines
from mathgames.geometry.figure import sides_of
from mathgames.geometry.moves import IDENTITY
from mathgames.geometry.point import EAST, ORIGIN, centroid
from mathgames.geometry.symmetry import own_symmetries
from mathgames.katamini.pieces import PIECES, Piece
from mathgames.plane.moves import linear_part
from mathgames.plane.paper import SQUARED, TRIANGULAR

SHAPES = ("square", "triangle", "rhombus", "hexagon")
#: How a motif passes from a tile to the next. Only squares and triangles can have it flipped.
MOTIFS = FLIPPED, TURNED = "flipped", "turned"
#: In columns and rows. Past these, a tile is too small for a finger.
LARGEST, LARGEST_OF_PIECES = (12, 6), (8, 5)

_SLACK = 0.25  # so that no tile's middle is on the edge of what is shown


@dataclass(frozen=True)
class Tile:
    pose: Isometry  # how its motif is turned or flipped
    corners: tuple[Point, ...]
    rim: tuple[Point, ...]  # its corners, and the points of its sides that can be named
    middle: Point  # where its number stands
    marker: Point  # clear of the number: the point that a construction follows

    @cached_property
    def centre(self) -> Point:
        """A move that takes it onto a tile takes this to that tile's, which `middle` may not do."""
        return centroid(self.corners)

    def moved_by(self, move: Isometry) -> "Tile":
        corners, rim = tuple(map(move, self.corners)), tuple(map(move, self.rim))
        return Tile(move @ self.pose, corners, rim, move(self.middle), move(self.marker))

    def shifted(self, vector: Point) -> "Tile":
        """As a translation would, at a fraction of its cost in surds."""
        pose = Isometry(self.pose.east, self.pose.north, self.pose.origin + vector)
        corners, rim = (tuple(at + vector for at in all_) for all_ in (self.corners, self.rim))
        return Tile(pose, corners, rim, self.middle + vector, self.marker + vector)


@dataclass(frozen=True, eq=False)
class Pattern:
    """Hand-ins cite tiles by their numbers, so none of these may change."""

    unit: tuple[Tile, ...]  # the first is not moved
    across: int  # the unit repeats so far to the right,
    up: Point  # and by this vector
    start: Spot  # the middle of the first column, and the bottom of the lowest row
    pitch: Spot  # the width of a column, and the height of a row
    usual: tuple[int, int]
    ruling: str = SQUARED  # the paper on which its points have no surd
    is_of_pieces: bool = False

    @property
    def largest(self) -> tuple[int, int]:
        return LARGEST_OF_PIECES if self.is_of_pieces else LARGEST

    @property
    def angles(self) -> tuple[int, ...]:
        """Those by which a tile may turn onto another, short of a half-turn."""
        return (-120, -60, 60, 120) if self.ruling == TRIANGULAR else (-90, 90)

    @cached_property
    def symmetries(self) -> tuple[Isometry, ...]:
        """The turns and flips that leave the first tile looking the same."""
        return tuple(map(linear_part, own_symmetries(Figure(*self.unit[0].corners))))

    def laid(self, columns: int, rows: int) -> tuple[Tile, ...]:
        """The tiles whose middles are in so many columns and rows, in reading order."""
        left, bottom, up = self.start.real - _SLACK, self.start.imag, spot(self.up)
        right = self.start.real + (columns - 1) * self.pitch.real + _SLACK
        top, found = bottom + rows * self.pitch.imag, {}
        for tile in self.unit:
            first = spot(tile.middle)
            for ups in multiples((bottom - first.imag) / up.imag, (top - first.imag) / up.imag):
                at = first + up * ups
                row = at.imag if self.is_of_pieces else (at.imag - bottom) // self.pitch.imag
                for steps in multiples(left - at.real, right - at.real, self.across):
                    order = -row, round(at.real + steps, 3)
                    found[order] = tile.shifted(self.up * ups + EAST * steps)
        return tuple(found[order] for order in sorted(found))


@cache
def pattern_of(shape: str, is_flipped: bool = False) -> Pattern:
    """Of one of SHAPES or a piece's code. A flipped motif changes the poses, never the cuts."""
    if shape == "square":
        return _squares(is_flipped)
    if shape == "triangle":
        return _triangles(is_flipped)
    if shape == "rhombus":
        return _rhombuses()
    return _hexagons() if shape == "hexagon" else _pieces(PIECES[shape])


# A shape is of such a size that the circle inside it has a radius of about 1.


def _squares(is_flipped: bool) -> Pattern:
    corners = Point(0, 0), Point(2, 0), Point(2, 2), Point(0, 2)
    if is_flipped:
        poses = _and_flipped(_turns(corners[2], 2), Line.vertical(2))
    else:
        poses = _turns(corners[2], 4)
    return Pattern(_unit(corners, poses), 4, Point(0, 4), 1, 2 + 2j, (7, 5))


def _triangles(is_flipped: bool) -> Pattern:
    corners = ORIGIN, Point(3, 0), Point.towards(60) * 3
    poses = _and_flipped(_turns(ORIGIN, 3), Line.horizontal(0)) if is_flipped else _turns(ORIGIN, 6)
    up, pitch = corners[1] + corners[2], spot(corners[2])
    return Pattern(_unit(corners, poses), 9, up, 1.5, pitch, (9, 4), TRIANGULAR)


def _rhombuses() -> Pattern:
    rise = sqrt(3) * Fraction(2, 3)
    corners = ORIGIN, Point(2, rise), Point(0, rise * 2), Point(-2, rise)
    unit, row = _unit(corners, _turns(ORIGIN, 3)), math.sqrt(3)
    return Pattern(unit, 4, Point(2, rise * 3), -1 - row * 1j, 2 + row * 1j, (8, 6), TRIANGULAR)


def _hexagons() -> Pattern:
    corners = tuple(turn(Point(1, sqrt(3) / 3)) for turn in _turns(ORIGIN, 6))
    unit, row = _unit(corners, _turns(corners[0], 3)), math.sqrt(3)
    return Pattern(unit, 6, Point(3, sqrt(3)), -row / 2 * 1j, 2 + row * 1j, (7, 5), TRIANGULAR)


def _turns(centre: Point, count: int) -> list[Isometry]:
    return [rotation(centre, degrees) for degrees in range(0, 360, 360 // count)]


def _and_flipped(poses: Sequence[Isometry], axis: Line) -> list[Isometry]:
    return [*poses, *(pose @ reflection(axis) for pose in poses)]


def _unit(corners: tuple[Point, ...], poses: Sequence[Isometry]) -> tuple[Tile, ...]:
    rim, centre = (*corners, *map(centroid, sides_of(corners))), centroid(corners)
    first = Tile(IDENTITY, corners, rim, centre, centroid((centre, corners[0])))
    return tuple(map(first.moved_by, poses))


def _pieces(piece: Piece) -> Pattern:
    """The piece and a half-turned copy, which is how every one of them can tile the plane."""
    across, up, centre = next(_pairings(piece.cells))
    (loop,) = outlines(piece.cells)
    corners = tuple(Point(*corner) for corner in loop)
    rim = tuple(
        start + (end - start) * Fraction(step, halves)
        for start, end in sides_of(corners)
        for halves in [round(2 * math.dist(start, end))]
        for step in range(halves)
    )
    anchor = middle(piece.anchor)
    others = (middle(cell) for cell in piece.cells - {piece.anchor})
    first = Tile(IDENTITY, corners, rim, anchor, max(others, default=anchor / 2))
    unit, pitch = (first, first.moved_by(rotation(centre, 180))), math.sqrt(piece.area) * (1 + 1j)
    return Pattern(unit, across, up, 0.5, pitch, (6, 4), is_of_pieces=True)


def _pairings(cells: Cells) -> Iterator[tuple[int, Point, Point]]:
    """Two periods and a centre, such that no period joins two squares of a piece and its copy.

    The periods leave as many different squares as the pair has, so it covers each of them once.
    """
    area = 2 * len(cells)
    widths = (width for width in range(1, area + 1) if not area % width)
    for across in sorted(widths, key=lambda width: abs(width - area // width)):
        rise = area // across
        for shift, dx, dy in product(range(across), range(across), range(rise)):
            pair = (*cells, *((dx - 1 - x, dy - 1 - y) for x, y in cells))
            if len({((x - y // rise * shift) % across, y % rise) for x, y in pair}) == area:
                yield across, Point(shift, rise), Point(dx, dy) / 2

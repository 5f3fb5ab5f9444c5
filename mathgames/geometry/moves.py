"""The moves that have a name, made from their centre, angle, ratio, axis or vector."""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from typing import TYPE_CHECKING, TypeVar, overload

from mathgames.geometry.affine import Affine, Isometry, LongSpiral, LongTurn, Similarity
from mathgames.geometry.line import Line
from mathgames.geometry.numbers import Exact, Number, exact
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point, PointLike
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

if TYPE_CHECKING:
    import sympy

Move = TypeVar("Move", bound=Affine)

IDENTITY = Isometry()


def translation(vector: PointLike) -> Isometry:
    """The slide by a vector, which is a pair or a point.

    >>> translation((2, -1))((0, 0))
    Point(2, -1)
    """
    return Isometry(origin=Point.of(vector))


def rotation(centre: PointLike, degrees: "Number | sympy.Expr") -> Isometry:
    """The turn about a centre, anticlockwise, by whole degrees or by a share such as 360 / 7.

    An angle written with sympy's pi, such as `sympy.pi / 2`, is in radians.

    >>> rotation((1, 1), 90)((3, 1)), rotation((0, 0), 150)((2, 0))
    (Point(1, 3), Point(-√3, 1))
    """
    east = Point.towards(degrees)
    return about(Point.of(centre), Isometry(east, east.turned()))


def told_rotation(centre: Point, degrees: Fraction) -> Isometry:
    """One that keeps the way round that its angle goes. 270° is told as a quarter turn."""
    turn = rotation(centre, degrees)
    return LongTurn(*turn.columns) if _is_long(degrees) else turn


def told_similarity(centre: Point, ratio: Exact, degrees: Fraction) -> Similarity:
    """Likewise, unless a negative ratio adds a half-turn to its angle."""
    move = similarity(centre, ratio, degrees)
    if not _is_long(degrees) or ratio < 0:
        return move
    return LongTurn(*move.columns) if ratio == 1 else LongSpiral(*move.columns)


def _is_long(degrees: Fraction) -> bool:
    return 180 < abs(degrees) < 360 and bool(degrees % 90)


def carried(move: Affine, by: Isometry) -> Affine:
    """The move that does to a figure's image what this one does to the figure."""
    return type(move)(*(by @ move @ by.inverse()).columns)


def reflection(axis: "Line | sympy.Line") -> Isometry:
    """The mirror image in an axis, which is a Line of the kit's or of sympy's.

    >>> reflection(Line.vertical(2))((3, 1))
    Point(1, 1)
    """
    axis = _line(axis)
    parallel = Line(ORIGIN, axis.direction)
    east, north = (parallel.foot(unit) * 2 - unit for unit in (EAST, NORTH))
    return about(axis.point, Isometry(east, north))


def glide_reflection(axis: "Line | sympy.Line", vector: PointLike) -> Isometry:
    """The mirror image in an axis, with a slide by a vector along that axis.

    >>> glide_reflection(Line.horizontal(0), (2, 0))((0, 1))
    Point(2, -1)
    """
    axis, slide = _line(axis), Point.of(vector)
    if axis.direction.cross(slide):
        raise IllegalError(Phrase("error.glide", vector=slide, axis=axis))
    return translation(slide) @ reflection(axis)


def homothety(centre: PointLike, ratio: Number) -> Similarity:
    """The enlargement or reduction from a centre; a negative ratio goes through to its far side.

    >>> homothety((1, 1), -2)((3, 2))
    Point(-3, -1)
    """
    return similarity(centre, ratio, 0)


def similarity(centre: PointLike, ratio: Number, degrees: "Number | sympy.Expr") -> Similarity:
    """A homothety and a rotation that have the same centre.

    >>> similarity((0, 0), 2, 90)((1, 0))
    Point(0, 2)
    """
    east = Point.towards(degrees) * nonzero_ratio(ratio)
    return about(Point.of(centre), Similarity(east, east.turned()))


def affinity(axis: Line, start: Point, end: Point) -> Affine:
    """The stretch, shear or projection that keeps each point of an axis, and moves one other."""
    if not (height := axis.side(start)):
        raise IllegalError(Phrase("error.along_axis", axis=axis))
    origin, east, north = (
        point + (end - start) * (axis.side(point) / height) for point in (ORIGIN, EAST, NORTH)
    )
    return Affine(east - origin, north - origin, origin)


def stretch(axis: Line, ratio: Exact, direction: Point | None = None) -> Affine:
    """Away from an axis, by default at right angles. With a ratio of 0 it is a projection."""
    way = direction or axis.direction.turned()
    return affinity(axis, axis.point + way, axis.point + way * ratio)


def laying(side: Point, way: Point, *, flips: bool = False) -> Affine:
    """The similarity about the origin that makes one vector another, with a flip or without."""
    sense = -1 if flips else 1
    east = (way * side.x - way.turned() * (sense * side.y)) / side.dot(side)
    return Affine(east, east.turned() * sense)


def layings(side: Point, way: Point) -> tuple[Affine, Affine]:
    return laying(side, way), laying(side, way, flips=True)


def nonzero_ratio(ratio: Number) -> Exact:
    if not (number := exact(ratio)):
        raise IllegalError(Phrase("error.ratio"))
    return number


def _line(axis: "Line | sympy.Line") -> Line:
    return axis if isinstance(axis, Line) else Line.from_sympy(axis)


def about(point: Point, linear: Move) -> Move:
    """A move about the origin, made about another point."""
    return type(linear)(linear.east, linear.north, point - linear(point))


@overload
def composed(moves: Iterable[Isometry]) -> Isometry: ...
@overload
def composed(moves: Iterable[Similarity]) -> Similarity: ...
@overload
def composed(moves: Iterable[Affine]) -> Affine: ...
def composed(moves: Iterable[Affine]) -> Affine:
    """The single move that several make, one after the other."""
    start: Affine = IDENTITY
    return reduce(lambda done, step: step @ done, moves, start)

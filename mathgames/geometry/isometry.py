"""The moves of the plane that keep lengths."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from html import escape
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal, Protocol, Self, TypeAlias, TypeVar, overload

from mathgames.geometry import matrices, symbolic
from mathgames.geometry.figure import Figure
from mathgames.geometry.formula import LinearExpression
from mathgames.geometry.line import Line
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Number, Point, PointLike, exact
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    import sympy

Kind: TypeAlias = Literal["identity", "translation", "rotation", "reflection", "glide reflection"]


class Movable(Protocol):
    """What knows its own image, such as a tiling."""

    def moved_by(self, move: "Isometry") -> Self: ...


M = TypeVar("M", bound=Movable)


@dataclass(frozen=True, repr=False)
class Isometry:
    """A move that keeps lengths: call it to apply it, compose with `@`, repeat with `**`.

    Make one with `translation`, `rotation`, `reflection`, `glide_reflection` or `from_matrix`.

    >>> turn = rotation((0, 0), 90)
    >>> turn((3, 1)), (turn**-1)((3, 1))
    (Point(-1, 3), Point(1, -3))
    >>> (translation((2, 0)) @ turn).centre  # the turn comes first
    Point(1, 1)
    """

    east: Point = EAST  # what the vector (1, 0) becomes
    north: Point = NORTH  # what the vector (0, 1) becomes
    origin: Point = ORIGIN  # where (0, 0) goes

    @classmethod
    def from_matrix(cls, matrix: "sympy.Matrix | Iterable[Iterable[Number]]") -> "Isometry":
        """The move of a 2×2 or 3×3 matrix, given by sympy or row by row.

        >>> Isometry.from_matrix([[0, 1], [1, 0]]).kind
        'reflection'
        """
        east, north, origin = matrices.read_columns(matrix)
        if east.dot(east) != 1 or north not in (east.turned(), -east.turned()):
            raise IllegalError(Phrase("error.not_isometry"))
        return cls(east, north, origin)

    @overload
    def __call__(self, shape: Line) -> Line: ...
    @overload
    def __call__(self, shape: Figure) -> Figure: ...
    @overload
    def __call__(self, shape: PointLike) -> Point: ...
    @overload
    def __call__(self, shape: M) -> M: ...
    def __call__(self, shape: Any) -> Any:
        """The image of a point, a line, a figure or a tiling.

        A pair of sympy expressions, or a shape of sympy.geometry, has its image in sympy.
        """
        if isinstance(shape, Point):
            return self._turn(shape) + self.origin
        if isinstance(shape, Line):
            return Line(self(shape.point), self(shape.point + shape.direction))
        if isinstance(shape, Figure):
            return Figure(*(self(corner) for corner in shape.corners))
        if hasattr(shape, "moved_by"):
            return shape.moved_by(self)
        if symbolic.is_shape(shape):
            return symbolic.shape_image(self.matrix, shape)
        return self._pair_image(shape)

    def _pair_image(self, pair: Any) -> "Point | sympy.Tuple":
        try:
            x, y = pair
        except (TypeError, ValueError):
            raise UnreadableError(Phrase("error.movable", value=quote(pair))) from None
        if symbolic.is_symbolic(x) or symbolic.is_symbolic(y):
            parts = (part if symbolic.is_symbolic(part) else exact(part) for part in (x, y))
            return symbolic.pair_image(self.matrix, parts)
        return self(Point(x, y))

    def __matmul__(self, first: "Isometry") -> "Isometry":
        """The move that does `first` and then this one, as with matrices."""
        if not isinstance(first, Isometry):
            return NotImplemented
        return Isometry(self._turn(first.east), self._turn(first.north), self(first.origin))

    def __pow__(self, times: int) -> "Isometry":
        """The move done so many times; a negative power undoes it."""
        if not isinstance(times, Integral):
            raise UnreadableError(Phrase("error.power", value=quote(times)))
        step, power = self.inverse() if times < 0 else self, IDENTITY
        for bit in f"{abs(int(times)):b}":
            power = power @ power @ step if bit == "1" else power @ power
        return power

    def inverse(self) -> "Isometry":
        """The move that undoes this one."""
        back = Isometry(Point(self.east.x, self.north.x), Point(self.east.y, self.north.y))
        return back @ translation(-self.origin)

    def _turn(self, vector: Point) -> Point:
        return self.east * vector.x + self.north * vector.y

    @property
    def flips(self) -> bool:
        """Whether it turns a figure over, as a mirror does."""
        return self.east.cross(self.north) < 0

    @property
    def is_half_turn(self) -> bool:
        return self.east == -EAST and self.north == -NORTH

    @property
    def keeps_grid(self) -> bool:
        """Whether it takes each square of the grid to another."""
        return all(part.denominator == 1 for part in (*self.east, *self.origin))

    @cached_property
    def kind(self) -> Kind:
        """One of "identity", "translation", "rotation", "reflection" and "glide reflection"."""
        if self.flips:
            return "reflection" if self(self.origin) == ORIGIN else "glide reflection"
        if self.east != EAST:
            return "rotation"
        return "identity" if self.origin == ORIGIN else "translation"

    @cached_property
    def axis(self) -> Line | None:
        """The axis of a reflection or a glide reflection."""
        if not self.flips:
            return None
        # The axis holds the midpoint of any point and its image.
        middle = self.origin / 2
        return Line(middle, middle + (NORTH if self.east == -EAST else self.east + EAST))

    @property
    def centre(self) -> Point | None:
        """The centre of a rotation."""
        if self.kind != "rotation":
            return None
        cosine, sine = self.east
        return (self.origin + self.origin.turned() * (sine / (1 - cosine))) / 2

    @property
    def vector(self) -> Point | None:
        """The vector of a translation, or the slide of a glide reflection."""
        if self.kind not in ("translation", "glide reflection"):
            return None
        return self(self.origin) / 2  # done twice, either move is its slide done twice

    @property
    def angle(self) -> "sympy.Expr | None":
        """The exact angle of a rotation, in degrees, above −180 and up to 180."""
        return matrices.degrees(self.east) if self.kind == "rotation" else None

    @property
    def rows(self) -> matrices.Rows:
        return matrices.rows(self.east, self.north, self.origin)

    @property
    def matrix(self) -> "sympy.Matrix":
        """The 3×3 matrix that takes the column (x, y, 1) to its image."""
        return matrices.to_sympy(self.rows)

    @property
    def linear(self) -> "sympy.Matrix":
        """The 2×2 matrix in `linear * (x, y) + shift`."""
        return self.matrix[:2, :2]

    @property
    def shift(self) -> "sympy.Matrix":
        """The column in `linear * (x, y) + shift`."""
        return self.matrix[:2, 2]

    def words(self, lang: str | None = None, level: str | None = None) -> str:
        """The move in a sentence, with only the notions that the level knows."""
        voice = Voice.choose(lang, level)
        return describe(self, voice).say(voice.lang)

    def rule(self, lang: str | None = None) -> str:
        """The move as a rule, such as (x, y) ↦ (4 − x, y)."""
        return rule_of(self).say(Voice.choose(lang).lang)

    def __repr__(self) -> str:
        return f"<Isometry {self.rule('en')}>"

    def _repr_latex_(self) -> str:
        return f"${matrices.latex(self.matrix)}$"

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.words())}<br>{escape(self.rule())}</p><p>{self._repr_latex_()}</p>"


IDENTITY = Isometry()


def translation(vector: PointLike) -> Isometry:
    """The slide by a vector, which is a pair or a point.

    >>> translation((2, -1))((0, 0))
    Point(2, -1)
    """
    return Isometry(origin=Point.of(vector))


def rotation(centre: PointLike, degrees: "Number | sympy.Expr") -> Isometry:
    """The turn about a centre, anticlockwise, by a multiple of 90 degrees.

    An angle written with sympy's pi, such as `sympy.pi / 2`, is in radians.

    >>> rotation((1, 1), 90)((3, 1))
    Point(1, 3)
    """
    east = (EAST, NORTH, -EAST, -NORTH)[_quarter_turns(degrees) % 4]
    return about(Point.of(centre), Isometry(east, east.turned()))


def _quarter_turns(angle: Any) -> int:
    if symbolic.is_symbolic(angle):
        import sympy

        turns = sympy.simplify(2 * angle / sympy.pi if angle.has(sympy.pi) else angle / 90)
        if turns.is_Number and turns.is_finite and (turns % 1).is_zero:
            return int(turns)
        raise IllegalError(Phrase("error.radians", value=quote(angle)))
    quarters, rest = divmod(exact(angle), 90)
    if rest:
        may_be_radians = isinstance(angle, float) and abs(angle) <= math.tau
        key = "error.radians" if may_be_radians else "error.angle"
        raise IllegalError(Phrase(key, value=quote(angle)))
    return quarters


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


def _line(axis: "Line | sympy.Line") -> Line:
    return axis if isinstance(axis, Line) else Line.from_sympy(axis)


def about(point: Point, linear: Isometry) -> Isometry:
    """A turn or a flip about the origin, made about another point."""
    return Isometry(linear.east, linear.north, point - linear(point))


def composed(moves: Iterable[Isometry]) -> Isometry:
    """The single move that several make, one after the other."""
    return reduce(lambda done, step: step @ done, moves, IDENTITY)


# In words


def rule_of(move: Isometry) -> Phrase:
    x, y = (LinearExpression(*map(Fraction, row)) for row in move.rows[:2])
    return Phrase("geometry.rule", x=x, y=y)


def is_taught(move: Isometry, voice: Voice) -> bool:
    """Whether pupils of this level have a name for the move."""
    if move.kind == "reflection" or move.is_half_turn:
        return True
    return voice.knows(
        {"translation": "vector", "glide reflection": "glide"}.get(move.kind, "rotation")
    )


def describe(move: Isometry, voice: Voice) -> Phrase:
    """The move by its name if the level knows it, else in everyday words."""
    axis, centre, vector = move.axis, move.centre, move.vector
    named = is_taught(move, voice)
    if axis and vector:
        glide = Phrase("geometry.glide", axis=axis, vector=vector)
        return glide if named else voice.worded(Phrase("geometry.flip_and_slide"))
    if axis:
        return Phrase("geometry.reflection", axis=_axis(axis, voice))
    if centre:
        return _rotation(move, centre, voice)
    if vector:
        slide = Phrase("geometry.slide", steps=steps_of(vector))
        return Phrase("geometry.translation", vector=vector) if named else slide
    return Phrase("geometry.identity")


def _axis(axis: Line, voice: Voice) -> Text:
    if voice.knows("coordinates"):
        return Phrase("geometry.axis.equation", line=axis)
    slant = {EAST: "horizontal", NORTH: "vertical"}.get(axis.direction, "slanted")
    return Phrase(f"geometry.axis.{slant}")


def _rotation(move: Isometry, centre: Point, voice: Voice) -> Phrase:
    key = "geometry.the_point" if voice.knows("coordinates") else "geometry.a_point"
    about = Phrase(key, point=centre)
    if move.is_half_turn:
        return Phrase("geometry.half_turn", centre=about)
    cosine, way = move.east.x, way_of(move)
    if cosine == 0:
        return Phrase("geometry.quarter_turn", centre=about, way=way)
    # No other rational rotation has a whole number of degrees, so the sentence says "about".
    degrees = Fraction(round(math.degrees(math.acos(cosine)) * 10), 10)
    return Phrase("geometry.rotation", centre=about, way=way, degrees=degrees)


def way_of(turn: Isometry) -> Phrase:
    return Phrase("geometry.anticlockwise" if turn.east.y > 0 else "geometry.clockwise")


def steps_of(vector: Point) -> Text:
    """Such as "2 to the right, 1 up"."""
    legs = tuple(Phrase(f"geometry.step.{way}", length=length) for way, length in legs_of(vector))
    return Joined(legs, ", ") if legs else Phrase("geometry.no_step")


def legs_of(vector: Point) -> list[tuple[str, Fraction]]:
    legs = ((vector.x, "right", "left"), (vector.y, "up", "down"))
    return [(ahead if length > 0 else back, abs(length)) for length, ahead, back in legs if length]

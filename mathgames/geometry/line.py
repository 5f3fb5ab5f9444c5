"""Straight lines."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from mathgames.geometry.numbers import Exact, Number
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point, PointLike
from mathgames.geometry.symbolic import is_straight
from mathgames.geometry.wording import LinearExpression
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    import sympy


@dataclass(frozen=True, init=False, repr=False)
class Line:
    """The line through two points; the same line is equal however it was given.

    >>> (3, 3) in Line((0, 0), (1, 1))
    True
    >>> Line((2, 5), (2, 7)) == Line.vertical(2)
    True
    """

    point: Point  # where it crosses the y-axis, or the x-axis if it is vertical
    direction: Point  # (1, slope), or (0, 1)

    def __init__(self, first: PointLike, second: PointLike) -> None:
        start = Point.of(first)
        step = Point.of(second) - start
        if step == ORIGIN:
            raise IllegalError(Phrase("error.line", point=start))
        direction = step / step.x if step.x else NORTH
        object.__setattr__(self, "direction", direction)
        object.__setattr__(self, "point", start - direction * (start.x if step.x else start.y))

    @classmethod
    def vertical(cls, x: Number) -> "Line":
        """The upright line of the points that have this x."""
        return cls((x, 0), (x, 1))

    @classmethod
    def horizontal(cls, y: Number) -> "Line":
        """The level line of the points that have this y."""
        return cls((0, y), (1, y))

    @classmethod
    def at_angle(cls, point: PointLike, degrees: "Number | sympy.Expr") -> "Line":
        """The line through a point, at an angle anticlockwise from the x-axis."""
        return cls(start := Point.of(point), start + Point.towards(degrees))

    @classmethod
    def from_sympy(cls, line: "sympy.Line") -> "Line":
        """The line of a sympy Line, Ray or Segment."""
        if not is_straight(line):
            raise UnreadableError(Phrase("error.axis", value=quote(line)))
        if line.ambient_dimension != 2:
            return cls(*line.points)  # which says what a point is
        # Not by its two points: (0, 0) and (π, π) give an exact line too.
        (x, y), slope = line.p1, line.slope
        if slope.is_infinite:
            return cls.vertical(x)
        return cls(*((at, (y + slope * (at - x)).simplify()) for at in (0, 1)))

    def to_sympy(self) -> "sympy.Line":
        """The same line in sympy.geometry."""
        import sympy

        return sympy.Line(self.point.to_sympy(), (self.point + self.direction).to_sympy())

    _sympy_ = to_sympy  # for sympify

    @classmethod
    def bisector(cls, first: Point, second: Point) -> "Line":
        """The mirror that takes one point to the other."""
        middle = (first + second) / 2
        return cls(middle, middle + (second - first).turned())

    def foot(self, point: Point) -> Point:
        """The point of the line that is nearest to another."""
        along = (point - self.point).dot(self.direction) / self.direction.dot(self.direction)
        return self.point + self.direction * along

    def side(self, point: Point) -> Exact:
        """Positive on one side of the line, negative on the other, zero on it."""
        return self.direction.cross(point - self.point)

    def __contains__(self, point: PointLike) -> bool:
        return self.side(Point.of(point)) == 0

    def say(self, lang: str) -> str:
        if self.direction == NORTH:
            equation = f"x = {say(self.point.x, lang)}"
        else:
            equation = (
                f"y = {LinearExpression(self.direction.y, Fraction(0), self.point.y).say(lang)}"
            )
        return equation.replace(" ", "\u00a0")

    def described(self, voice: Voice) -> Phrase:
        """By its equation, or by its slant at a level that has no coordinates."""
        if voice.knows("coordinates"):
            return Phrase("geometry.axis.equation", line=self)
        slant = {EAST: "horizontal", NORTH: "vertical"}.get(self.direction, "slanted")
        return Phrase(f"geometry.axis.{slant}")

    def __repr__(self) -> str:
        return f"Line({self.point!r}, {self.point + self.direction!r})"

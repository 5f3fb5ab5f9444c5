"""Straight lines through rational points."""

from dataclasses import dataclass
from fractions import Fraction

from mathgames.geometry.formula import LinearExpression
from mathgames.geometry.point import NORTH, ORIGIN, Number, Point, PointLike
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError


@dataclass(frozen=True, init=False, repr=False)
class Line:
    """The line through two points; the same line is equal however it was given."""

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
        return cls((x, 0), (x, 1))

    @classmethod
    def horizontal(cls, y: Number) -> "Line":
        return cls((0, y), (1, y))

    @classmethod
    def bisector(cls, first: Point, second: Point) -> "Line":
        """The mirror that takes one point to the other."""
        middle = (first + second) / 2
        return cls(middle, middle + (second - first).turned())

    def foot(self, point: Point) -> Point:
        """The point of the line that is nearest to another."""
        along = (point - self.point).dot(self.direction) / self.direction.dot(self.direction)
        return self.point + self.direction * along

    def side(self, point: Point) -> Fraction:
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

    def __repr__(self) -> str:
        return f"Line({self.point!r}, {self.point + self.direction!r})"

"""Points with rational coordinates, which also serve as vectors."""

import math
import numbers
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote

Number: TypeAlias = int | float | Fraction
PointLike: TypeAlias = Iterable[Number]


def exact(number: object) -> Fraction:
    """The fraction that a number stands for; 0.1 is a tenth, as it was typed."""
    if type(number) is Fraction:
        return number
    if isinstance(number, numbers.Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if isinstance(number, float) and math.isfinite(number):
        return Fraction(str(number))
    raise UnreadableError(Phrase("error.number", value=quote(number)))


@dataclass(frozen=True, init=False, order=True, repr=False)
class Point:
    """The point (x, y), from integers, fractions, decimals or sympy rationals."""

    x: Fraction
    y: Fraction

    def __init__(self, x: Number, y: Number) -> None:
        object.__setattr__(self, "x", exact(x))
        object.__setattr__(self, "y", exact(y))

    @classmethod
    def of(cls, pair: PointLike) -> "Point":
        if isinstance(pair, Point):
            return pair
        try:
            x, y = pair
        except (TypeError, ValueError):
            raise UnreadableError(Phrase("error.point", value=quote(pair))) from None
        return cls(x, y)

    def __iter__(self) -> Iterator[Fraction]:
        return iter((self.x, self.y))

    def __add__(self, other: "Point") -> "Point":
        return Point(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)

    def __neg__(self) -> "Point":
        return Point(-self.x, -self.y)

    def __mul__(self, factor: int | Fraction) -> "Point":
        return Point(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: int | Fraction) -> "Point":
        return Point(self.x / divisor, self.y / divisor)

    def dot(self, other: "Point") -> Fraction:
        return self.x * other.x + self.y * other.y

    def cross(self, other: "Point") -> Fraction:
        """Positive when `other` points to the left of this vector, zero when they are parallel."""
        return self.x * other.y - self.y * other.x

    def turned(self) -> "Point":
        """This vector after a quarter turn anticlockwise."""
        return Point(-self.y, self.x)

    def say(self, lang: str) -> str:
        return Phrase("geometry.pair", x=self.x, y=self.y).say(lang)

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"


ORIGIN = Point(0, 0)
EAST = Point(1, 0)
NORTH = Point(0, 1)


def centroid(points: Sequence[Point]) -> Point:
    return sum(points, ORIGIN) / len(points)

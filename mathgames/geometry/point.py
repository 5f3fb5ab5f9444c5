"""Points with exact coordinates, which also serve as vectors."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from mathgames.geometry.numbers import (
    Exact,
    Number,
    added,
    arccos,
    combined,
    cos,
    exact,
    sin,
    to_sympy,
    turning_angle,
)
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote

if TYPE_CHECKING:
    import sympy

PointLike: TypeAlias = Iterable[Number]


def _are_equal(one: Exact, other: Exact) -> bool:
    """A fraction's own test is slow, and marking compares many points."""
    if type(one) is Fraction and type(other) is Fraction:
        return one.as_integer_ratio() == other.as_integer_ratio()
    return one == other


@dataclass(frozen=True, init=False, order=True, repr=False)
class Point:
    """The point or vector (x, y), from integers, fractions, decimals, surds or sympy's numbers.

    It unpacks, indexes, adds and compares like the pair of its exact coordinates.

    >>> Point(1, 2) + (3, 0.5)
    Point(4, 5/2)
    >>> 2 * Point(1, 2) == (2, 4)
    True
    """

    x: Exact
    y: Exact

    def __init__(self, x: Number, y: Number) -> None:
        object.__setattr__(self, "x", exact(x))
        object.__setattr__(self, "y", exact(y))

    @classmethod
    def of(cls, pair: PointLike) -> "Point":
        """The point that any pair of numbers stands for."""
        if isinstance(pair, Point):
            return pair
        try:
            x, y = pair
        except (TypeError, ValueError):
            raise UnreadableError(Phrase("error.point", value=quote(pair))) from None
        return cls(x, y)

    @classmethod
    def towards(cls, degrees: "Number | sympy.Expr") -> "Point":
        """The unit vector at an angle from the x-axis."""
        angle = turning_angle(degrees)
        return cls(cos(angle), sin(angle))

    @classmethod
    def from_sympy(cls, point: "sympy.Point") -> "Point":
        """The same point as a sympy one."""
        return cls.of(point)

    def to_sympy(self) -> "sympy.Point":
        """The same point in sympy.geometry."""
        import sympy

        return sympy.Point(to_sympy(self.x), to_sympy(self.y), evaluate=False)

    _sympy_ = to_sympy  # for sympify

    def __eq__(self, other: Any) -> bool:
        if isinstance(other, Point):
            return _are_equal(self.x, other.x) and _are_equal(self.y, other.y)
        if isinstance(other, tuple | list) or getattr(other, "is_Point", False):  # sympy's
            return (self.x, self.y) == tuple(other)
        return NotImplemented

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.x, self.y))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: int) -> Exact:
        return (self.x, self.y)[index]

    def __iter__(self) -> Iterator[Exact]:
        return iter((self.x, self.y))

    def __add__(self, pair: PointLike) -> "Point":
        other = pair if isinstance(pair, Point) else Point.of(pair)
        return Point(added(self.x, other.x), added(self.y, other.y))

    __radd__ = __add__

    def __sub__(self, pair: PointLike) -> "Point":
        other = pair if isinstance(pair, Point) else Point.of(pair)
        return Point(added(self.x, other.x, -1), added(self.y, other.y, -1))

    def __rsub__(self, pair: PointLike) -> "Point":
        return Point.of(pair) - self

    def __neg__(self) -> "Point":
        return Point(-self.x, -self.y)

    def __mul__(self, factor: Number) -> "Point":
        factor = factor if type(factor) is int else exact(factor)
        return Point(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: Number) -> "Point":
        divisor = divisor if type(divisor) is int else exact(divisor)
        return Point(self.x / divisor, self.y / divisor)

    def dot(self, other: "Point") -> Exact:
        """The dot product of two vectors: zero when they are perpendicular."""
        return combined(self.x, other.x, self.y, other.y)

    def cross(self, other: "Point") -> Exact:
        """Positive when `other` points to the left of this vector, zero when they are parallel."""
        return combined(self.x, other.y, self.y, other.x, -1)

    def turned(self) -> "Point":
        """This vector after a quarter turn anticlockwise."""
        return Point(-self.y, self.x)

    @property
    def is_rational(self) -> bool:
        return type(self.x) is type(self.y) is Fraction

    @property
    def is_whole(self) -> bool:
        return all(type(part) is Fraction and part.denominator == 1 for part in self)

    @property
    def degrees(self) -> Fraction | None:
        """This vector's angle from the x-axis, above −180 and up to 180, if a fraction is that."""
        x, y = self
        # The cosine of twice the angle needs no square root.
        double = arccos(combined(x, x, y, y, -1) / self.dot(self)) if x or y else None
        if double is None:
            return None
        size = 180 - double / 2 if x < 0 else double / 2
        return -size if y < 0 else size

    @property
    def rough_degrees(self) -> float:
        longest = max(map(abs, self)) or 1  # so that no float overflows
        return math.degrees(math.atan2(self.y / longest, self.x / longest))

    def say(self, lang: str) -> str:
        return Phrase("geometry.pair", x=self.x, y=self.y).say(lang)

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"


ORIGIN = Point(0, 0)
EAST = Point(1, 0)
NORTH = Point(0, 1)


def centroid(points: Sequence[Point]) -> Point:
    return sum(points, ORIGIN) / len(points)

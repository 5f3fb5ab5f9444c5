"""Polygons with rational corners."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import TypeAlias

from mathgames.geometry.point import Point, PointLike
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

Side: TypeAlias = tuple[Point, Point]

MOST_CORNERS = 100


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Figure:
    """A polygon that does not cross itself; equal figures cover the same points."""

    corners: tuple[Point, ...]

    def __init__(self, *corners: PointLike) -> None:
        if not 3 <= len(corners) <= MOST_CORNERS:
            raise IllegalError(Phrase("error.corners", found=len(corners), most=MOST_CORNERS))
        object.__setattr__(self, "corners", tuple(map(Point.of, corners)))
        if not self.area or _crosses_itself(_sides(self.corners)):
            raise IllegalError(Phrase("error.crossing"))

    @property
    def area(self) -> Fraction:
        return abs(sum((start.cross(end) for start, end in _sides(self.corners)), Fraction())) / 2

    @cached_property
    def _outline(self) -> frozenset[frozenset[Point]]:
        """The sides, in no order, once corners in the middle of a straight run are dropped."""
        sides = _sides(self.corners)
        bends = [
            corner
            for (before, corner), (_, after) in zip(sides, sides[1:] + sides[:1], strict=True)
            if (corner - before).cross(after - corner)
        ]
        return frozenset(map(frozenset, _sides(bends)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Figure) and self._outline == other._outline

    def __hash__(self) -> int:
        return hash(self._outline)

    def __repr__(self) -> str:
        return f"Figure{self.corners!r}"


def _sides(corners: Sequence[Point]) -> list[Side]:
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def _crosses_itself(sides: Sequence[Side]) -> bool:
    """Whether two sides meet although they do not follow one another."""
    return any(
        _meet(sides[first], sides[second])
        for first, second in combinations(range(len(sides)), 2)
        if 1 < second - first < len(sides) - 1
    )


def _meet(one: Side, other: Side) -> bool:
    overlap = max(min(one), min(other)) <= min(max(one), max(other))
    return overlap and _straddles(one, other) and _straddles(other, one)


def _straddles(side: Side, line: Side) -> bool:
    start, end = line
    first, second = ((end - start).cross(point - start) for point in side)
    return first * second <= 0

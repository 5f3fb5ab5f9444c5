"""A figure whose symmetries are sought. All of them keep its pivot, so an axis is a direction."""

import cmath
import math
from collections.abc import Collection, Iterable
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from mathgames.drawing.path import Spot, unit_vector
from mathgames.geometry import Affine, Line, Point
from mathgames.geometry.folds import DIRECTIONS
from mathgames.geometry.numbers import Exact, Irrational
from mathgames.geometry.point import ORIGIN
from mathgames.language.catalogue import Text

Vector: TypeAlias = tuple[int, int]
#: To the right or else straight up: in its lowest terms, or as 1 and a slope that is irrational.
Direction: TypeAlias = tuple[int, int | Irrational]

MOST_LINES = 8  # to choose from, unless the figure has more axes

_NAMES: dict[Direction, str] = {step: name for name, step in DIRECTIONS.items()}


def direction(x: int, y: int) -> Direction:
    common = math.gcd(x, y) * (1 if (x, y) > (0, 0) else -1)
    return x // common, y // common


def direction_of(vector: Point) -> Direction:
    x, y = Line(ORIGIN, vector).direction
    return (1, y) if isinstance(y, Irrational) else (int(x * y.denominator), y.numerator)


def name_of(line: Direction) -> str | None:
    """Such as "vertical", for the four that have one."""
    return _NAMES.get(line)


def heading(line: Direction) -> Spot:
    """Its unit vector, though its whole numbers be too large for floats."""
    longest = max(abs(line[0]), abs(line[1]))
    return unit_vector(complex(line[0] / longest, line[1] / longest))


class Pattern:
    family: str
    pivot: Point
    middle: Point  # the pivot, in the coordinates that the figure was given in
    text: str
    side: int  # of the least square that holds it, rounded up
    vectors: list[Vector]  # from the pivot to its squares or its corners, in some unit
    symmetries: Collection[Affine]

    @property
    def suspects(self) -> Iterable[Direction]:
        """Lines that one might take for axes, and all that are."""
        return list(DIRECTIONS.values())

    @property
    def outline(self) -> "Pattern":
        """The same without its markings."""
        return self

    @property
    def orders(self) -> range:
        """Those to choose from."""
        return range(1, 5)

    @property
    def description(self) -> Text:
        return self.text.replace("\n", " / ")

    @cached_property
    def axes(self) -> frozenset[Direction]:
        axes = (move.axis for move in self.symmetries)
        return frozenset(direction_of(axis.direction) for axis in axes if axis)

    @cached_property
    def order(self) -> int:
        return sum(not move.flips for move in self.symmetries)

    @property
    def has_centre(self) -> bool:
        return self.order % 2 == 0

    @cached_property
    def lines(self) -> list[Direction]:
        """Those to choose from, clockwise from the vertical, and far enough apart to tap."""
        kept = sorted(self.axes)
        for line in self.suspects:
            if len(kept) < MOST_LINES and all(_are_apart(line, other) for other in kept):
                kept.append(line)
        return sorted(kept, key=lambda line: -cmath.phase(heading(line)))

    def written(self, line: Direction) -> str:
        """One whose slope is irrational must be among those to choose from."""
        x, y = line
        if isinstance(y, Irrational):
            return f"d{self.lines.index(line) + 1}"
        return name_of(line) or f"slope {Fraction(y, x)}"

    def is_lengthwise(self, axis: Direction) -> bool:
        a, b = axis
        along = spread(a * x + b * y for x, y in self.vectors)
        return along > spread(a * y - b * x for x, y in self.vectors)


def spread(numbers: Iterable[Exact | int]) -> Exact | int:
    listed = list(numbers)
    return max(listed) - min(listed)


def _are_apart(one: Direction, other: Direction) -> bool:
    """By more than the angle whose sine is a quarter: about 14°."""
    (a, b), (c, d) = one, other
    return 16 * (a * d - b * c) ** 2 > (a * a + b * b) * (c * c + d * d)

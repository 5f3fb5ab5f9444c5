"""A figure whose symmetries are sought. All of them keep its pivot, so an axis is a direction."""

import cmath
import math
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any, TypeAlias

from mathgames.drawing.path import Spot, unit_vector
from mathgames.exercises.squares import PLAIN, named_squares, read_signs
from mathgames.geometry import Figure, Isometry, Point
from mathgames.geometry.cells import Cell, bounds
from mathgames.geometry.figure import bends, sides_of
from mathgames.geometry.folds import DIRECTIONS
from mathgames.geometry.numbers import rational
from mathgames.geometry.symmetry import from_middle, linear_symmetries, own_symmetries
from mathgames.katamini.grid import write_grid
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.notation import read_points, write_points
from mathgames.notation.computed import is_sympy
from mathgames.notation.objects import (
    is_array,
    items_of,
    point_of,
    points_in,
)
from mathgames.plane.shapes import QUESTION_SHAPES, regular_shape

Vector: TypeAlias = tuple[int, int]
Direction: TypeAlias = Vector  # in its lowest terms, and to the right or else straight up

LONGEST_SIDE = 16
MOST_CORNERS = 24
MOST_MARKINGS = 4
MOST_LINES = 8


def direction(x: int, y: int) -> Direction:
    common = math.gcd(x, y) * (1 if (x, y) > (0, 0) else -1)
    return x // common, y // common


def heading(line: Direction) -> Spot:
    """Its unit vector, though its whole numbers be too large for floats."""
    longest = max(map(abs, line))
    return unit_vector(complex(line[0] / longest, line[1] / longest))


class Pattern:
    family: str
    pivot: Point
    middle: Point  # the pivot, in the coordinates that the figure was given in
    text: str
    side: int  # of the least square that holds it, rounded up
    vectors: list[Vector]  # from the pivot to its squares or its corners, in some unit
    symmetries: Collection[Isometry]

    @property
    def suspects(self) -> list[Direction]:
        """Lines that one might take for axes, and all that are."""
        return list(DIRECTIONS.values())

    @property
    def outline(self) -> "Pattern":
        """The same without its markings."""
        return self

    @cached_property
    def axes(self) -> frozenset[Direction]:
        ways = (axis.direction for move in self.symmetries if (axis := move.axis))
        return frozenset((int(x * rational(y).denominator), rational(y).numerator) for x, y in ways)

    @cached_property
    def order(self) -> int:
        return sum(not move.flips for move in self.symmetries)

    @cached_property
    def lines(self) -> list[Direction]:
        """Those to choose from, clockwise from the vertical, and far enough apart to tap."""
        kept = sorted(self.axes)
        for line in self.suspects:
            if len(kept) < MOST_LINES and all(_are_apart(line, other) for other in kept):
                kept.append(line)
        return sorted(kept, key=lambda line: -cmath.phase(heading(line)))

    def is_lengthwise(self, axis: Direction) -> bool:
        a, b = axis
        along = _spread(a * x + b * y for x, y in self.vectors)
        return along > _spread(a * y - b * x for x, y in self.vectors)


class Mosaic(Pattern):
    def __init__(self, signs: dict[Cell, str]) -> None:
        box = bounds(signs)
        self.signs = {(x - box.left, y - box.bottom): sign for (x, y), sign in signs.items()}
        self.family = "markings" if len(set(signs.values())) > 1 else "squares"
        self.side = max(box.width, box.height)
        self.vectors, self.symmetries = list(from_middle(signs)), list(linear_symmetries(signs))
        self.pivot, self.text = Point(box.width / 2, box.height / 2), write_grid(self.signs)
        self.middle = self.pivot

    @cached_property
    def outline(self) -> Pattern:
        return Mosaic(dict.fromkeys(self.signs, PLAIN)) if self.family == "markings" else self


class Polygon(Pattern):
    family = "polygon"

    def __init__(self, corners: Iterable[Point]) -> None:
        figure = Figure(*corners)
        kept, self.symmetries = bends(figure.corners), own_symmetries(figure)
        parts = (rational(part) for corner in figure.corners for part in corner)
        unit = math.lcm(*(part.denominator for part in parts))
        count, xs, ys = (
            len(kept),
            [int(x * unit) for x, _ in kept],
            [int(y * unit) for _, y in kept],
        )
        # Its place is never shown, and far from the origin floats could not draw it.
        start = Point(min(xs) // unit, min(ys) // unit)
        self.corners, self.text = [one - start for one in kept], write_points(figure.corners)
        self.middle = Point(sum(xs), sum(ys)) / (count * unit)
        self.pivot = self.middle - start
        self.side = -(-max(_spread(xs), _spread(ys)) // unit)
        self.vectors = [
            (count * x - sum(xs), count * y - sum(ys)) for x, y in zip(xs, ys, strict=True)
        ]

    @property
    def suspects(self) -> list[Direction]:
        """An axis leaves a polygon by a corner, or by the middle of a side."""
        middles = [(x + u, y + v) for (x, y), (u, v) in sides_of(self.vectors)]
        through = (direction(*vector) for vector in self.vectors + middles if any(vector))
        return list(dict.fromkeys((*through, *DIRECTIONS.values())))


def read_pattern(figure: Any) -> Pattern:
    if isinstance(figure, str):
        figure = regular_shape(figure) or QUESTION_SHAPES.get(figure.strip().lower(), figure)
    if is_array(figure) or isinstance(figure, Figure) or is_sympy(figure, "Polygon"):
        figure = points_in(figure) if is_array(figure) else items_of(figure)
    is_listed = isinstance(figure, list | tuple)
    subject = _polygon(figure) if is_listed or "(" in str(figure)[:20] else _mosaic(figure)
    if subject.side > LONGEST_SIDE:
        raise IllegalError(Phrase("symmetries.too_big", most=LONGEST_SIDE))
    return subject


def _polygon(given: Any) -> Polygon:
    corners = given if isinstance(given, list | tuple) else read_points(given)
    if not 3 <= len(corners) <= MOST_CORNERS:
        raise IllegalError(Phrase("error.corners", found=len(corners), most=MOST_CORNERS))
    if given is corners:  # so that it has the limits of the text that it is kept as
        return _polygon(write_points(map(point_of, corners)))
    if len(set(corners)) < len(corners):
        raise IllegalError(Phrase("error.crossing"))
    return Polygon(corners)


def _mosaic(figure: object) -> Mosaic:
    cells = named_squares(figure, QUESTION_SHAPES)
    signs = dict.fromkeys(cells, PLAIN) if cells else read_signs("figure", figure)
    markings = set(signs.values()) - {PLAIN}
    is_sound = all(sign.isalnum() or sign in "+*" for sign in markings)
    if not signs or not is_sound or len(markings) > MOST_MARKINGS:
        raise UnreadableError(Phrase("symmetries.figure", value=quote(figure), most=MOST_MARKINGS))
    return Mosaic(signs if len(set(signs.values())) > 1 else dict.fromkeys(signs, PLAIN))


def _spread(numbers: Iterable[int]) -> int:
    listed = list(numbers)
    return max(listed) - min(listed)


def _are_apart(one: Direction, other: Direction) -> bool:
    """By more than the angle whose sine is a quarter: about 14°."""
    (a, b), (c, d) = one, other
    return 16 * (a * d - b * c) ** 2 > (a * a + b * b) * (c * c + d * d)

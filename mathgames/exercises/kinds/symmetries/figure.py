"""A figure whose symmetries are sought. All of them keep its pivot, so an axis is a direction."""

import cmath
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeAlias

from mathgames.drawing.path import Spot, unit_vector
from mathgames.exercises.kinds._folds import DIRECTIONS, ROTATIONS, Turn, turned
from mathgames.exercises.kinds._squares import PLAIN, named_squares, read_signs
from mathgames.geometry import Figure, Point
from mathgames.geometry.cells import Cell, bounds
from mathgames.katamini.grid import write_grid
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.notation import read_points, write_points

Vector: TypeAlias = tuple[int, int]
Direction: TypeAlias = Vector  # in its lowest terms, and to the right or else straight up

LONGEST_SIDE = 16
MOST_CORNERS = 24
MOST_MARKINGS = 4
MOST_LINES = 8
POLYGONS = {
    "square": "(0; 0) (4; 0) (4; 4) (0; 4)",
    "rectangle": "(0; 0) (6; 0) (6; 4) (0; 4)",
    "rhombus": "(0; 2) (3; 0) (6; 2) (3; 4)",
    "parallelogram": "(0; 0) (5; 0) (7; 3) (2; 3)",
    "kite": "(2; 0) (4; 4) (2; 6) (0; 4)",
    "isosceles-trapezium": "(0; 0) (6; 0) (4; 3) (2; 3)",
    "isosceles-triangle": "(0; 0) (4; 0) (2; 5)",
    "right-triangle": "(0; 0) (6; 0) (0; 4)",
}


def direction(x: int, y: int) -> Direction:
    common = math.gcd(x, y) * (1 if (x, y) > (0, 0) else -1)
    return x // common, y // common


def heading(line: Direction) -> Spot:
    """Its unit vector, though its whole numbers be too large for floats."""
    longest = max(map(abs, line))
    return unit_vector(complex(line[0] / longest, line[1] / longest))


class Subject(ABC):
    family: str
    pivot: Point
    text: str
    side: int  # of the least square that holds it, rounded up
    vectors: list[Vector]  # from the pivot to its squares or its corners, in some unit

    @abstractmethod
    def is_kept_by(self, turn: Turn, scale: int = 1) -> bool:
        """Whether a matrix, divided by the scale, takes it onto itself."""

    @property
    def suspects(self) -> list[Direction]:
        """Lines that one might take for axes, and all that are."""
        return list(DIRECTIONS.values())

    @property
    def outline(self) -> "Subject":
        """The same without its markings."""
        return self

    @cached_property
    def axes(self) -> frozenset[Direction]:
        mirrors = {(a, b): (a * a - b * b, 2 * a * b) for a, b in self.suspects}
        return frozenset(
            (a, b)
            for (a, b), (c, s) in mirrors.items()
            if self.is_kept_by((c, s, s, -c), a * a + b * b)
        )

    @cached_property
    def order(self) -> int:
        """No turn but by right angles can keep a figure whose corners are rational."""
        return 1 + sum(map(self.is_kept_by, ROTATIONS[1:]))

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


class Mosaic(Subject):
    def __init__(self, signs: dict[Cell, str]) -> None:
        box = bounds(signs)
        self.signs = {(x - box.left, y - box.bottom): sign for (x, y), sign in signs.items()}
        self.family = "markings" if len(set(signs.values())) > 1 else "squares"
        self.side = max(box.width, box.height)
        self._by_vector = {
            (2 * x + 1 - box.width, 2 * y + 1 - box.height): sign
            for (x, y), sign in self.signs.items()
        }
        self.vectors = list(self._by_vector)
        self.pivot, self.text = Point(box.width / 2, box.height / 2), write_grid(self.signs)

    def is_kept_by(self, turn: Turn, scale: int = 1) -> bool:
        images = ((turned(vector, turn), sign) for vector, sign in self._by_vector.items())
        return all(self._by_vector.get((x // scale, y // scale)) == s for (x, y), s in images)

    @cached_property
    def outline(self) -> Subject:
        return Mosaic(dict.fromkeys(self.signs, PLAIN)) if self.family == "markings" else self


class Polygon(Subject):
    family = "polygon"

    def __init__(self, corners: Iterable[Point]) -> None:
        given = Figure(*corners).corners
        unit = math.lcm(*(part.denominator for corner in given for part in corner))
        whole = [(int(x * unit), int(y * unit)) for x, y in given]
        bends = [at for at in range(len(whole)) if _bends(whole, at)]
        count, (xs, ys) = len(bends), zip(*(whole[at] for at in bends), strict=True)
        # Its place is never shown, and far from the origin floats could not draw it.
        start = Point(min(xs) // unit, min(ys) // unit)
        self.corners, self.text = [given[at] - start for at in bends], write_points(given)
        self.pivot = Point(sum(xs), sum(ys)) / (count * unit) - start
        self.side = -(-max(_spread(xs), _spread(ys)) // unit)
        self.vectors = [
            (count * x - sum(xs), count * y - sum(ys)) for x, y in zip(xs, ys, strict=True)
        ]
        self._sides = list(zip(self.vectors, self.vectors[1:] + self.vectors[:1], strict=True))

    def is_kept_by(self, turn: Turn, scale: int = 1) -> bool:
        sides = {frozenset((x * scale, y * scale) for x, y in side) for side in self._sides}
        return all(frozenset(turned(end, turn) for end in side) in sides for side in self._sides)

    @property
    def suspects(self) -> list[Direction]:
        """An axis leaves a polygon by a corner, or by the middle of a side."""
        middles = [(x + u, y + v) for (x, y), (u, v) in self._sides]
        through = (direction(*vector) for vector in self.vectors + middles if any(vector))
        return list(dict.fromkeys((*through, *DIRECTIONS.values())))


def read_subject(figure: Any) -> Subject:
    if isinstance(figure, str):
        figure = POLYGONS.get(figure.strip().lower(), figure)
    is_listed = isinstance(figure, list | tuple | Figure)
    subject = _polygon(figure) if is_listed or "(" in str(figure)[:20] else _mosaic(figure)
    if subject.side > LONGEST_SIDE:
        raise IllegalError(Phrase("symmetries.too_big", most=LONGEST_SIDE))
    return subject


def _polygon(figure: Any) -> Polygon:
    given = figure.corners if isinstance(figure, Figure) else figure
    corners = given if isinstance(given, list | tuple) else read_points(given)
    if not 3 <= len(corners) <= MOST_CORNERS:
        raise IllegalError(Phrase("error.corners", found=len(corners), most=MOST_CORNERS))
    if given is corners:  # so that it has the limits of the text that it is kept as
        return _polygon(write_points(map(Point.of, corners)))
    if len(set(corners)) < len(corners):
        raise IllegalError(Phrase("error.crossing"))
    return Polygon(corners)


def _mosaic(figure: object) -> Mosaic:
    cells = named_squares(figure, POLYGONS)
    signs = dict.fromkeys(cells, PLAIN) if cells else read_signs("figure", figure)
    markings = set(signs.values()) - {PLAIN}
    is_sound = all(sign.isalnum() or sign in "+*" for sign in markings)
    if not signs or not is_sound or len(markings) > MOST_MARKINGS:
        raise UnreadableError(Phrase("symmetries.figure", value=quote(figure), most=MOST_MARKINGS))
    return Mosaic(signs if len(set(signs.values())) > 1 else dict.fromkeys(signs, PLAIN))


def _bends(corners: list[Vector], at: int) -> bool:
    (a, b), (x, y), (c, d) = corners[at - 1], corners[at], corners[(at + 1) % len(corners)]
    return (x - a) * (d - y) != (y - b) * (c - x)


def _spread(numbers: Iterable[int]) -> int:
    listed = list(numbers)
    return max(listed) - min(listed)


def _are_apart(one: Direction, other: Direction) -> bool:
    """By more than the angle whose sine is a quarter: about 14°."""
    (a, b), (c, d) = one, other
    return 16 * (a * d - b * c) ** 2 > (a * a + b * b) * (c * c + d * d)

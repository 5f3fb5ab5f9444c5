"""A figure whose symmetries are sought. All of them keep its pivot, so an axis is a direction."""

import cmath
import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from mathgames.drawing.path import Spot, unit_vector
from mathgames.exercises.squares import PLAIN, named_squares, read_signs
from mathgames.geometry import Affine, Figure, Line, Point, translation
from mathgames.geometry.cells import Cell, bounds
from mathgames.geometry.figure import bends, sides_of
from mathgames.geometry.folds import DIRECTIONS
from mathgames.geometry.numbers import Exact, Irrational, height
from mathgames.geometry.point import ORIGIN, centroid
from mathgames.geometry.symbolic import is_sympy
from mathgames.geometry.symmetry import from_middle, linear_symmetries, own_symmetries
from mathgames.katamini.grid import write_grid
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote
from mathgames.notation import read_points, write_points
from mathgames.notation.objects import is_array, items_of, point_of, points_in
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.diagram_text import LONGEST, read_diagram, write_diagram
from mathgames.plane.shapes import QUESTION_SHAPES, regular_shape
from mathgames.plane.symmetry import anchors, symmetries_of_parts

Vector: TypeAlias = tuple[int, int]
#: To the right or else straight up: in its lowest terms, or as 1 and a slope that is irrational.
Direction: TypeAlias = tuple[int, int | Irrational]

MOST_LINES = 8  # to choose from, unless the figure has more axes

_NAMES: dict[Direction, str] = {step: name for name, step in DIRECTIONS.items()}
MOST_TURNS = 12  # with more axes, their knobs would overlap
LONGEST_SIDE = 16
MOST_CORNERS = 24
MOST_MARKINGS = 4

#: What tells that a text is more than a list of corners.
_HAS_PARTS = re.compile(r"[A-Z][0-9']{0,3}[A-Z]|\b(?:circle|cercle|polygone?|segment)\b|\[\(")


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


class StudiedFigure:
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
    def outline(self) -> "StudiedFigure":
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


class LineDrawing(StudiedFigure):
    """A figure of one's own, or a regular polygon: strokes that may be at any angle.

    What counts is what is seen: strokes, filled polygons, and points that stand alone.
    """

    def __init__(self, diagram: Diagram, name: str = "") -> None:
        if any(part.sort in ("line", "ray", "angle") for part in diagram.parts):
            raise IllegalError(Phrase("symmetries.endless"))
        self.diagram, self.text = diagram, name or write_diagram(diagram)
        seen = tuple(_seen(diagram))
        corners = anchors(seen)
        self.middle, self.pivot = centroid(corners), ORIGIN
        self.parts = tuple(part.moved_by(translation(-self.middle)) for part in seen)
        self._arms = sorted({point - self.middle for point in corners} - {ORIGIN}, key=_roughly)
        xs, ys = zip(*(point for part in seen for point in part.landmarks), strict=True)
        self.side = math.ceil(max(max(xs) - min(xs), max(ys) - min(ys)))
        self.symmetries = symmetries_of_parts(self.parts)
        if not 0 < self.order <= MOST_TURNS:
            raise IllegalError(Phrase("symmetries.too_round", most=MOST_TURNS))
        self.family = "regular" if name else "rosette" if self.order > 2 else ""

    @property
    def suspects(self) -> Iterator[Direction]:
        yield from super().suspects
        yield from map(direction_of, self._arms[::-1])

    @property
    def orders(self) -> range:
        return range(1, 9 if self.order <= 8 else MOST_TURNS + 1)

    @property
    def description(self) -> Text:
        return Joined(tuple(map(self.diagram.told, self.diagram.whole)), "; ")

    def is_lengthwise(self, axis: Direction) -> bool:
        return False


def _seen(diagram: Diagram) -> Iterator[Part]:
    """A side that is drawn in two pieces, or twice, is one stroke."""
    used = {point for part in diagram.parts if part.sort != "point" for point in part.points}
    yield from (x for x in diagram.whole if x.sort == "point" and x.points[0] not in used)
    yield from (part for part in diagram.parts if part.sort == "circle")
    segments = [part.points for part in diagram.parts if part.sort == "segment"]
    for part in (part for part in diagram.parts if part.sort == "polygon"):
        yield Part("polygon", bends(part.points))
        segments += (side.points for side in part.sides)
    yield from map(Part.through, _merged(segments))


def _merged(segments: Iterable[tuple[Point, ...]]) -> Iterator[tuple[Point, ...]]:
    by_line = defaultdict(list)
    for ends in segments:
        by_line[Line(*ends)].append(sorted(ends))
    for along in by_line.values():
        (start, end), *others = sorted(along)
        for first, last in others:
            if end < first:
                yield start, end
                start = first
            end = max(end, last)
        yield start, end


def _roughly(arm: Point) -> tuple[float, ...]:
    x, y = map(float, arm)
    return round(x * x + y * y, 9), round(x, 9), round(y, 9)


class Mosaic(StudiedFigure):
    """Squares of the grid, which may have markings."""

    def __init__(self, signs: dict[Cell, str]) -> None:
        box = bounds(signs)
        self.signs = {(x - box.left, y - box.bottom): sign for (x, y), sign in signs.items()}
        self.family = "markings" if len(set(signs.values())) > 1 else "squares"
        self.side = max(box.width, box.height)
        self.vectors, self.symmetries = list(from_middle(signs)), list(linear_symmetries(signs))
        self.pivot, self.text = Point(box.width / 2, box.height / 2), write_grid(self.signs)
        self.middle = self.pivot

    @cached_property
    def outline(self) -> StudiedFigure:
        return Mosaic(dict.fromkeys(self.signs, PLAIN)) if self.family == "markings" else self


class Polygon(StudiedFigure):
    family = "polygon"

    def __init__(self, corners: Iterable[Point]) -> None:
        figure = Figure(*corners)
        kept, self.symmetries = bends(figure.corners), own_symmetries(figure)
        unit = math.lcm(*(height(part % 1) for corner in figure.corners for part in corner))
        xs, ys = [int(x * unit) for x, _ in kept], [int(y * unit) for _, y in kept]
        count = len(kept)
        # Its place is never shown, and far from the origin floats could not draw it.
        start = Point(min(xs) // unit, min(ys) // unit)
        self.corners, self.text = [one - start for one in kept], write_points(figure.corners)
        self.middle = Point(sum(xs), sum(ys)) / (count * unit)
        self.pivot = self.middle - start
        self.side = -(-int(max(spread(xs), spread(ys))) // unit)
        self.vectors = [
            (count * x - sum(xs), count * y - sum(ys)) for x, y in zip(xs, ys, strict=True)
        ]

    @property
    def suspects(self) -> list[Direction]:
        """An axis leaves a polygon by a corner, or by the middle of a side."""
        middles = [(x + u, y + v) for (x, y), (u, v) in sides_of(self.vectors)]
        through = (direction(*vector) for vector in self.vectors + middles if any(vector))
        return list(dict.fromkeys((*through, *DIRECTIONS.values())))


def read_figure(figure: Any) -> StudiedFigure:
    subject = _in_text(figure) if isinstance(figure, str) else _figure(figure)
    if subject.side > LONGEST_SIDE:
        raise IllegalError(Phrase("symmetries.too_big", most=LONGEST_SIDE))
    return subject


@lru_cache(maxsize=64)  # a class shares few figures, and those with surds are slow to read
def _in_text(text: str) -> StudiedFigure:
    if shape := regular_shape(text):
        if (sides := len(shape.corners)) > MOST_TURNS:
            raise IllegalError(Phrase("symmetries.too_round", most=MOST_TURNS))
        return LineDrawing(Diagram(parts=(Part.through(shape.corners),)), f"regular-{sides}")
    try:
        return _figure(QUESTION_SHAPES.get(text.strip().lower(), text))
    except InputError:
        if "(" not in text or not _HAS_PARTS.search(text[:LONGEST]):
            raise
    return LineDrawing(read_diagram(text))


def _figure(figure: Any) -> StudiedFigure:
    if is_array(figure) or isinstance(figure, Figure) or is_sympy(figure, "Polygon"):
        figure = points_in(figure) if is_array(figure) else items_of(figure)
    is_listed = isinstance(figure, list | tuple)
    return _polygon(figure) if is_listed or "(" in str(figure)[:20] else _mosaic(figure)


def _polygon(given: Any) -> StudiedFigure:
    corners = given if isinstance(given, list | tuple) else read_points(given)
    if not 3 <= len(corners) <= MOST_CORNERS:
        raise IllegalError(Phrase("error.corners", found=len(corners), most=MOST_CORNERS))
    if given is corners:  # so that it has the limits of the text that it is kept as
        return _polygon(write_points(map(point_of, corners)))
    if len(set(corners)) < len(corners):
        raise IllegalError(Phrase("error.crossing"))
    if all(corner.is_rational for corner in corners):
        return Polygon(corners)
    return LineDrawing(Diagram(parts=(Part.through(tuple(corners)).checked(),)))


def _mosaic(figure: object) -> Mosaic:
    cells = named_squares(figure, QUESTION_SHAPES)
    signs = dict.fromkeys(cells, PLAIN) if cells else read_signs("figure", figure)
    markings = set(signs.values()) - {PLAIN}
    is_sound = all(sign.isalnum() or sign in "+*" for sign in markings)
    if not signs or not is_sound or len(markings) > MOST_MARKINGS:
        raise UnreadableError(Phrase("symmetries.figure", value=quote(figure), most=MOST_MARKINGS))
    return Mosaic(signs if len(set(signs.values())) > 1 else dict.fromkeys(signs, PLAIN))

"""A sheet of paper that fits a question: squared, triangular or plain, numbered or not."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Path, Spot, box, polar, polygon, polyline, spot
from mathgames.drawing.scene import Extent
from mathgames.geometry import Affine, Isometry, Line, Point, rotation
from mathgames.geometry.cells import SQUARE_SYMMETRIES, Bounds
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError

USUAL = (14, 10)  # in squares, which a finger can then tell apart on a tablet
LARGEST = (40, 30)
PRINTABLE = (18, 20)  # in cm, on a page at true scale
MOST_NODES = 1300
WHOLE, HALF = Fraction(1), Fraction(1, 2)
#: With NO_PAPER nothing is drawn, so a figure may be of any size.
RULINGS = SQUARED, TRIANGULAR, PLAIN, NO_PAPER = "squared", "triangular", "plain", "none"

_LEAST_TO_LOOK_AT = (8, 6)
_ROW = math.sqrt(3) / 2  # the height of a triangle
_RULING, _BARE_RULING = "#cfdcea", "#d5cdb9"


@dataclass(frozen=True)
class Paper:
    bounds: Bounds
    numbered: bool = False
    step: Fraction = WHOLE  # between the nodes, which are the places that can be picked
    ruling: str = SQUARED
    is_measured: bool = False  # with instruments, so that a point must be fine

    @classmethod
    def around(cls, points: Iterable[Point], least: tuple[int, int] = USUAL) -> "Paper":
        """Paper with the origin and these points, and a square to spare; or an IllegalError."""
        return cls(_bounds((ORIGIN, *points), least, lambda _middle: 0)).checked()

    @classmethod
    def fitting(cls, points: Iterable[Point], ruling: str) -> "Paper":
        """For a figure that is only looked at, which it holds in its middle."""
        return cls(_bounds(points, _LEAST_TO_LOOK_AT, round), ruling=ruling).checked()

    @classmethod
    def unnumbered(cls, points: Iterable[Point], step: Fraction, ruling: str = SQUARED) -> "Paper":
        """Paper that need not hold the origin. It is only roughly centred, to give nothing away."""
        bounds = _bounds(points, USUAL, lambda middle: 3 * round(middle / 3))
        return cls(bounds, step=step, ruling=ruling)

    def checked(self) -> "Paper":
        if not self.is_within(LARGEST):
            raise IllegalError(Phrase("plane.off_grid", width=LARGEST[0], height=LARGEST[1]))
        return self

    def is_within(self, size: tuple[int, int]) -> bool:
        return self.bounds.width <= size[0] and self.bounds.height <= size[1]

    @property
    def is_usual(self) -> bool:
        """Whether it is of the usual size, with the origin near its middle."""
        return self.is_within(USUAL) and max(map(abs, self.bounds.middle)) <= 1

    def holds(self, point: Point) -> bool:
        left, bottom, right, top = self.bounds
        return left <= point.x <= right and bottom <= point.y <= top and self.ruling != NO_PAPER

    def shows(self, move: Affine) -> bool:
        """Whether the centre or the axis of a move can be seen on it."""
        if move.centre:
            return self.holds(move.centre)
        return move.axis is not None and bool(self.ends_of(move.axis))

    def inwards(self, point: Point, offset: Spot) -> Spot:
        """An offset from a point, turned back where it would leave the paper by an edge."""
        left, bottom, right, top = self.bounds
        is_out_across = point.x == (right if offset.real > 0 else left)
        is_out_along = point.y == (top if offset.imag > 0 else bottom)
        return complex(
            -offset.real if is_out_across else offset.real,
            -offset.imag if is_out_along else offset.imag,
        )

    def has_node(self, point: Point) -> bool:
        """Whether a point can be picked; none can where the nodes would be too fine to tap."""
        is_coarse = self.bounds.width * self.bounds.height <= MOST_NODES * self.step**2
        if not (is_coarse and self.ruling != PLAIN and self.holds(point)):
            return False
        counts = to_steps(point, self.ruling)
        return all(isinstance(count, Fraction) and not count % self.step for count in counts)

    def node_near(self, at: Spot) -> Point | None:
        if self.ruling == TRIANGULAR:
            row = round(at.imag / _ROW)
            node = from_steps(Point(round(at.real - row / 2), row), TRIANGULAR)
        else:
            node = Point(round(at.real / self.step), round(at.imag / self.step)) * self.step
        return node if self.holds(node) else None

    @property
    def nodes(self) -> tuple[Point, ...]:
        if self.ruling == TRIANGULAR:
            return _triangular_nodes(self.bounds)
        return _nodes(self.bounds, self.step) if self.ruling == SQUARED else ()

    def area_of(self, node: Point) -> Path:
        """The spots that are nearer to a node than to any other."""
        if self.ruling == TRIANGULAR:
            return polygon(*(spot(node) + polar(_ROW / 1.5, turn) for turn in range(30, 360, 60)))
        return box(spot(node), float(self.step), float(self.step))

    def nodes_on(self, line: Line) -> list[Point]:
        left, bottom, right, top = self.bounds
        low, high = (left, right) if line.direction.x else (bottom, top)
        walks = range(int(low / self.step), int(high / self.step) + 1)
        points = (line.point + line.direction * (walk * self.step) for walk in walks)
        return list(filter(self.has_node, points))

    def name_of(self, point: Point) -> Text:
        """For a screen reader."""
        if self.numbered:
            return point
        right, up = point - Point(self.bounds.left, self.bounds.bottom)
        if self.ruling == TRIANGULAR:
            up = to_steps(point, TRIANGULAR).y - math.ceil(self.bounds.bottom / _ROW)
        return Phrase("plane.place", right=round(right, 2), up=round(up, 2))

    @property
    def unit(self) -> float:
        """The length that looks the same on paper of any size: a square, on the usual one."""
        return max(self.bounds.width / 15, self.bounds.height / 10)

    @property
    def extent(self) -> Extent:
        left, bottom, right, top = self.bounds
        edge, numbers = self.unit / 2, self.unit * 0.25 * self.numbered
        return Extent(left - edge - numbers, bottom - edge - numbers, right + edge, top + edge)

    @cached_property
    def ground(self) -> Picture:
        left, bottom, right, top = self.bounds
        sheet, unit = box(spot(self.bounds.middle), right - left, top - bottom), self.unit
        ruled = (Shape(sheet, fill=palette.WHITE), *self._lines())
        if not self.numbered:
            return ruled
        every = math.ceil(unit / 1.6)
        xs, ys = guides.multiples(left, right, every), guides.multiples(bottom, top, every)
        corner = complex(left, bottom) - unit * (0.42 + 0.4j)
        return (
            *ruled,
            *guides.axes(Extent(left, bottom, right, top), 0.36 * unit),
            *guides.graduations(xs, ys, corner, 0.34 * unit),
        )

    def _lines(self) -> Picture:
        if self.ruling != TRIANGULAR:
            grid = guides.grid(self.bounds, _RULING, 0.03 * self.unit)
            return (grid,) if self.ruling == SQUARED else ()
        return (guides.triangles(Extent(*self.bounds), _RULING, 0.03 * self.unit),)

    def chord(self, through: Spot, heading: Spot, *, is_ray: bool = False) -> tuple[Spot, ...]:
        """As `ends_of`, for the eye, and for a ray too."""
        ends = Extent(*self.bounds).chord(through, heading) if heading else ()
        if not (ends and is_ray) or ((ends[0] - through) / heading).real > 0:
            return ends
        return (through, ends[1]) if ((ends[1] - through) / heading).real > 0 else ()

    def ends_of(self, line: Line) -> tuple[Point, ...]:
        """Where a line enters and leaves the paper; nowhere if it misses it."""
        left, bottom, right, top = self.bounds
        start, way = line.point, line.direction
        walks = [(x - start.x) / way.x for x in (left, right) if way.x]
        walks += [(y - start.y) / way.y for y in (bottom, top) if way.y]
        ends = sorted(filter(self.holds, {start + way * walk for walk in walks}))
        return (ends[0], ends[-1]) if len(ends) > 1 else ()


def from_steps(steps: Point, ruling: str) -> Point:
    """Where so many steps lead: to the right, and then up the other ruled lines."""
    return EAST * steps.x + _slant() * steps.y if ruling == TRIANGULAR else steps


def to_steps(point: Point, ruling: str) -> Point:
    if ruling != TRIANGULAR:
        return point
    rows = point.y * _slant().y * Fraction(4, 3)
    return Point(point.x - rows / 2, rows)


def symmetries_of(ruling: str) -> tuple[Isometry, ...]:
    """The turns and flips about the origin that take the ruled lines to ruled lines."""
    if ruling != TRIANGULAR:
        return SQUARE_SYMMETRIES
    turns = [rotation(ORIGIN, degrees) for degrees in range(0, 360, 60)]
    return (*turns, *(turn @ Isometry(-EAST, NORTH) for turn in turns))


@cache
def _slant() -> Point:
    return rotation(ORIGIN, 60)(EAST)


def bare_paper(bounds: Bounds) -> Picture:
    """For a figure whose place does not matter: no axes, and no points to pick."""
    left, bottom, right, top = bounds
    corners = ((left, bottom), (right, bottom), (right, top), (left, top))
    sheet = Shape(polyline(*(complex(*one) for one in corners)), palette.WHITE)
    return sheet, guides.grid(bounds, _BARE_RULING, 0.03)


@lru_cache(maxsize=32)
def _nodes(bounds: Bounds, step: Fraction) -> tuple[Point, ...]:
    left, bottom, right, top = (int(edge / step) for edge in bounds)
    xs = [x * step for x in range(left, right + 1)]
    return tuple(Point(x, y * step) for y in range(bottom, top + 1) for x in xs)


@lru_cache(maxsize=32)
def _triangular_nodes(bounds: Bounds) -> tuple[Point, ...]:
    left, bottom, right, top = bounds
    return tuple(
        start + EAST * x
        for row in guides.multiples(bottom / _ROW, top / _ROW)
        for start in [from_steps(Point(0, row), TRIANGULAR)]
        for x in guides.multiples(left - row / 2, right - row / 2)
    )


def _bounds(
    points: Iterable[Point], least: tuple[int, int], centre: Callable[[Exact], int]
) -> Bounds:
    """With a square to spare; centred where `centre` puts the points' middle, if that will do."""
    spans = []
    for values, shortest in zip(zip(*points, strict=True), least, strict=True):
        low, high = math.floor(min(values)) - 1, math.ceil(max(values)) + 1
        length, middle = max(shortest, high - low), centre((min(values) + max(values)) / 2)
        start = min(low, max(middle - length // 2, high - length))
        spans.append((start, start + length))
    (left, right), (bottom, top) = spans
    return Bounds(left, bottom, right, top)

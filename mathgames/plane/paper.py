"""A sheet of squared paper that fits a question, with or without coordinates."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Spot, box, polyline, spot
from mathgames.drawing.scene import Extent
from mathgames.geometry import Isometry, Line, Point
from mathgames.geometry.cells import Bounds
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError

USUAL = (14, 10)  # in squares, which a finger can then tell apart on a tablet
LARGEST = (40, 30)
MOST_NODES = 1300
WHOLE, HALF = Fraction(1), Fraction(1, 2)

_RULING, _BARE_RULING = "#cfdcea", "#d5cdb9"


@dataclass(frozen=True)
class Paper:
    bounds: Bounds
    numbered: bool = False
    step: Fraction = WHOLE  # between the nodes, which are the places that can be picked

    @classmethod
    def around(cls, points: Iterable[Point], least: tuple[int, int] = USUAL) -> "Paper":
        """Paper with the origin and these points, and a square to spare; or an IllegalError."""
        xs, ys = zip((0, 0), *points, strict=True)
        (left, right), (bottom, top) = _span(xs, least[0]), _span(ys, least[1])
        if right - left > LARGEST[0] or top - bottom > LARGEST[1]:
            raise IllegalError(Phrase("plane.off_grid", width=LARGEST[0], height=LARGEST[1]))
        return cls(Bounds(left, bottom, right, top))

    @classmethod
    def plain(cls, points: Iterable[Point], step: Fraction) -> "Paper":
        """Paper that need not hold the origin. It is only roughly centred, to give nothing away."""
        spans = (
            _span(values, least, 3 * round((min(values) + max(values)) / 6))
            for values, least in zip(zip(*points, strict=True), USUAL, strict=True)
        )
        (left, right), (bottom, top) = spans
        return cls(Bounds(left, bottom, right, top), step=step)

    def is_within(self, size: tuple[int, int]) -> bool:
        return self.bounds.width <= size[0] and self.bounds.height <= size[1]

    @property
    def is_usual(self) -> bool:
        """Whether it is of the usual size, with the origin near its middle."""
        return self.is_within(USUAL) and max(map(abs, self.bounds.middle)) <= 1

    def holds(self, point: Point) -> bool:
        left, bottom, right, top = self.bounds
        return left <= point.x <= right and bottom <= point.y <= top

    def shows(self, move: Isometry) -> bool:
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
        return is_coarse and self.holds(point) and not (point.x % self.step or point.y % self.step)

    def node_near(self, at: Spot) -> Point | None:
        node = Point(round(at.real / self.step), round(at.imag / self.step)) * self.step
        return node if self.holds(node) else None

    @property
    def nodes(self) -> tuple[Point, ...]:
        return _nodes(self.bounds, self.step)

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
        return Phrase("plane.place", right=right, up=up)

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
        ruled = (Shape(sheet, fill=palette.WHITE), guides.grid(self.bounds, _RULING, 0.03 * unit))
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

    def ends_of(self, line: Line) -> tuple[Point, ...]:
        """Where a line enters and leaves the paper; nowhere if it misses it."""
        left, bottom, right, top = self.bounds
        start, way = line.point, line.direction
        walks = [(x - start.x) / way.x for x in (left, right) if way.x]
        walks += [(y - start.y) / way.y for y in (bottom, top) if way.y]
        ends = sorted(filter(self.holds, {start + way * walk for walk in walks}))
        return (ends[0], ends[-1]) if len(ends) > 1 else ()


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


def _span(values: tuple[Fraction | int, ...], least: int, middle: int = 0) -> tuple[int, int]:
    """Centred on `middle` if that will do, so that the paper tells little of the answer."""
    low, high = min(map(math.floor, values)) - 1, max(map(math.ceil, values)) + 1
    length = max(least, high - low)
    start = min(low, max(middle - length // 2, high - length))
    return start, start + length

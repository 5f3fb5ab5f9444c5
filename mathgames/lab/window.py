"""The part of an endless paper that is on show: its shape is fixed, and it zooms out."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from mathgames.drawing import guides, menu, palette
from mathgames.drawing.followers import TINY
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Spot, box, spot
from mathgames.drawing.scene import Extent, Lattice
from mathgames.geometry.point import NORTH, ORIGIN, Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.paper import SQUARED, TRIANGULAR, WHOLE, from_steps

FARTHEST = 50
USUAL_SIZE = 6
SIZES = (3, 4, 5, USUAL_SIZE, 8, 10, 12, 15, 20, 30, 40, FARTHEST + 2, 100, 200)
_ASPECT = menu.EXTENT.width / menu.EXTENT.height  # so that the gallery shifts nothing
_LINES = "#dde3ea"


def check_near(points: Iterable[Point]) -> None:
    if any(abs(part) > FARTHEST for point in points for part in point):
        raise IllegalError(Phrase("plane.far", most=FARTHEST))


@dataclass(frozen=True)
class Window:
    size: int = USUAL_SIZE  # squares from the middle to the top
    middle: Spot = 0
    ruling: str = SQUARED

    @classmethod
    def around(
        cls, spots: Iterable[Spot], middle: Point = ORIGIN, least: int = 0, ruling: str = SQUARED
    ) -> "Window":
        """The smallest window that holds some spots, or else the largest."""
        spots = list(spots)
        windows = [cls(size, spot(middle), ruling) for size in SIZES if size >= least]
        return next((one for one in windows if one.holds(spots)), windows[-1])

    @property
    def unit(self) -> float:
        """The length that looks like one square of the usual window."""
        return self.size / USUAL_SIZE

    @cached_property
    def inner(self) -> Extent:
        """Where handles may go."""
        return self._extent(self.size * 10 / USUAL_SIZE, self.size)

    @cached_property
    def extent(self) -> Extent:
        up = self.size + 0.65 * self.unit
        return self._extent(up * _ASPECT, up)

    def _extent(self, across: float, up: float) -> Extent:
        x, y = self.middle.real, self.middle.imag
        return Extent(x - across, y - up, x + across, y + up)

    def holds(self, spots: Iterable[Spot]) -> bool:
        offsets, across = (at - self.middle for at in spots), self.inner.width / 2
        return all(max(abs(one.real) - across, abs(one.imag) - self.size) < TINY for one in offsets)

    def lattice(self, through: Point = ORIGIN, step: Fraction = WHOLE, *kept: Spot) -> Lattice:
        """Along its ruled lines, for a handle that keeps in sight the spots at these offsets."""
        return Lattice(self.inner.keeping(0, *kept), through, step, from_steps(NORTH, self.ruling))

    def chord(self, through: Spot, heading: Spot) -> tuple[Spot, ...]:
        """Where the line through a spot comes into the window, and where it leaves."""
        return self.extent.chord(through, heading) or (through, through)

    def paper(self, *, graduated: bool) -> Picture:
        extent, unit = self.extent, self.unit
        step = 1 if self.size <= 20 else 5 if self.size <= 60 else 25
        sheet = Shape(box(extent.middle, extent.width, extent.height, 0.3 * unit), palette.WHITE)
        if self.ruling == TRIANGULAR:
            return sheet, guides.triangles(extent, _LINES, 0.035 * unit, step)
        if self.ruling != SQUARED:
            return (sheet,)
        grid = guides.grid(extent, _LINES, 0.035 * unit, step)
        return sheet, grid, *(self._axes() if graduated else ())

    def _axes(self) -> Picture:
        every = next(step for step in (1, 2, 5, 10, 25, 50) if self.size <= USUAL_SIZE * step)
        left, bottom, right, top = self.inner
        # The numbers keep to the edge when their axis is out of sight.
        corner = complex(min(max(0, left), right), min(max(0, bottom), top))
        numbers = guides.graduations(
            filter(None, guides.multiples(left, right, every)),
            filter(None, guides.multiples(bottom, top, every)),
            corner - (0.36 + 0.36j) * self.unit,
            0.36 * self.unit,
        )
        inside = self.extent.keeping(-(0.2 + 0.2j) * self.unit, (0.2 + 0.2j) * self.unit)
        return *guides.axes(inside, 0.38 * self.unit), *numbers

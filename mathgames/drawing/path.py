"""Outlines made of lines and curves. They are for the eye, so floats will do."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import TypeAlias

from mathgames.geometry import Affine, Point
from mathgames.geometry.cells import Cells, outlines

#: A place in the plane as x + iy, which makes adding, scaling and turning one operator each.
Spot: TypeAlias = complex
#: "M" (move), "L" (line), "C" (cubic curve) or "Z" (close), as in SVG, and its spots.
Step: TypeAlias = tuple[str, tuple[Spot, ...]]

_ROUNDNESS = 0.5523  # the handle length that makes a cubic curve a quarter circle


def spot(point: Point) -> Spot:
    return complex(float(point.x), float(point.y))


def image_spot(move: Affine, at: Spot) -> Spot:
    return spot(move.east) * at.real + spot(move.north) * at.imag + spot(move.origin)


def polar(radius: float, degrees: float) -> Spot:
    return radius * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def unit_vector(vector: Spot) -> Spot:
    """Zero for zero, since two points that differ exactly may still be the same float."""
    return vector / abs(vector) if vector else 0j


def coordinates(spots: Iterable[Spot]) -> list[float]:
    return [round(part, 3) + 0.0 for place in spots for part in (place.real, place.imag)]


@dataclass(frozen=True)
class Path:
    steps: tuple[Step, ...] = ()

    def __add__(self, other: "Path") -> "Path":
        return Path(self.steps + other.steps)

    def mapped(self, east: Spot, north: Spot, origin: Spot) -> "Path":
        """The path under the affine map with these three columns."""
        return _mapped(self.steps, east, north, origin)

    def moved(self, move: Affine) -> "Path":
        return self.mapped(spot(move.east), spot(move.north), spot(move.origin))

    @cached_property
    def svg(self) -> str:
        return _svg(self.steps)


# Most of a view is the same as the one before it.


@lru_cache(maxsize=2048)
def _mapped(steps: tuple[Step, ...], east: Spot, north: Spot, origin: Spot) -> Path:
    images = [
        (verb, tuple([east * place.real + north * place.imag + origin for place in spots]))
        for verb, spots in steps
    ]
    return Path(tuple(images))


@lru_cache(maxsize=1024)
def _svg(steps: tuple[Step, ...]) -> str:
    return "".join([verb + " ".join(map(_written, spots)) for verb, spots in steps])


@lru_cache(maxsize=8192)  # figures share most of their corners
def _written(place: Spot) -> str:
    return f"{round(place.real, 3) + 0.0:g} {round(place.imag, 3) + 0.0:g}"


_CLOSE = Path((("Z", ()),))


def joined(paths: Iterable[Path]) -> Path:
    return Path(tuple(chain.from_iterable(path.steps for path in paths)))


def polyline(*spots: Spot) -> Path:
    return Path(tuple(("L" if index else "M", (place,)) for index, place in enumerate(spots)))


def polygon(*spots: Spot) -> Path:
    return polyline(*spots) + _CLOSE


def rounded(corners: Sequence[Spot], radius: float, inset: float = 0) -> Path:
    """A loop with right angles only, its corners rounded and its sides moved to their left."""
    steps: list[Step] = []
    for before, corner, after in _triples(corners):
        incoming, outgoing = unit_vector(corner - before), unit_vector(after - corner)
        tip = corner + (incoming + outgoing) * 1j * inset
        handle = radius * (1 - _ROUNDNESS)
        curve = (tip - incoming * handle, tip + outgoing * handle, tip + outgoing * radius)
        steps += [("L" if steps else "M", (tip - incoming * radius,)), ("C", curve)]
    return Path(tuple(steps)) + _CLOSE


@lru_cache(maxsize=2048)
def box(centre: Spot, width: float, height: float, radius: float = 0) -> Path:
    half = complex(width, height) / 2
    corners = (-half, half.conjugate(), half, -half.conjugate())
    spots = [centre + corner for corner in corners]
    return rounded(spots, radius) if radius else polygon(*spots)


def circle(centre: Spot, radius: float) -> Path:
    return box(centre, 2 * radius, 2 * radius, radius)


def arc(centre: Spot, radius: float, start: float, end: float) -> Path:
    """Part of a circle, between two angles in degrees."""
    return polyline(*(centre + polar(radius, start + (end - start) * i / 20) for i in range(21)))


def blob(*spots: Spot) -> Path:
    """A smooth loop through the spots; a spot given twice makes a sharp tip."""
    slopes = [(after - before) / 6 for before, _, after in _triples(spots)]
    curves = (
        ("C", (spots[i - 1] + slopes[i - 1], spots[i] - slopes[i], spots[i]))
        for i in range(len(spots))
    )
    return Path((("M", (spots[-1],)), *curves)) + _CLOSE


@lru_cache(maxsize=1024)
def around(cells: Cells, radius: float, inset: float) -> Path:
    """The rounded outline of some squares, holes included."""
    loops = ([complex(*corner) for corner in loop] for loop in outlines(cells))
    return joined(rounded(loop, radius, inset) for loop in loops)


def arrowhead(tip: Spot, heading: Spot, size: float) -> Path:
    back = unit_vector(heading) * size
    return polyline(tip + back * polar(1, 148), tip, tip + back * polar(1, -148))


def arrow(start: Spot, tip: Spot, size: float) -> Path:
    return polyline(start, tip) + arrowhead(tip, tip - start, size)


def turning_arrow(centre: Spot, radius: Spot, degrees: float, size: float) -> Path:
    """Along the arc that the end of a radius makes as it turns."""
    start, end = math.degrees(cmath.phase(radius)), radius * polar(1, degrees)
    head = arrowhead(centre + end, end * 1j * degrees, size)
    return arc(centre, abs(radius), start, start + degrees) + head


def degrees_between(start: Spot, end: Spot) -> float:
    """From one vector to another, anticlockwise, from −180 to 180."""
    return math.degrees(cmath.phase(end * start.conjugate()))


def _triples(loop: Sequence[Spot]) -> Iterator[tuple[Spot, Spot, Spot]]:
    return ((loop[i - 1], loop[i], loop[(i + 1) % len(loop)]) for i in range(len(loop)))

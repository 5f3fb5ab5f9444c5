"""A view in three dimensions. The page lets it be turned; here it is painted from one place."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Spot, polar, polygon
from mathgames.geometry.cells import neighbours
from mathgames.geometry.cubes import Cube, Turn
from mathgames.language.catalogue import Text

Vector: TypeAlias = tuple[float, float, float]

YAW, PITCH = -25, 30  # where the camera of widgets/page/orbits.js starts


class Facet(NamedTuple):
    """A unit square."""

    middle: Vector
    normal: Cube
    colour: str
    opacity: float


def skin(colours: Mapping[Cube, str], opacity: float = 1) -> Iterator[Facet]:
    """The outer faces of some cubes, each cube centred on its coordinates."""
    for (x, y, z), colour in sorted(colours.items()):
        for u, v, w in neighbours((x, y, z)):
            if (u, v, w) not in colours:
                middle = (x + u) / 2, (y + v) / 2, (z + w) / 2
                yield Facet(middle, (u - x, v - y, w - z), colour, opacity)


@dataclass(frozen=True)
class Orbit:
    id: str
    name: Text
    at: Spot
    radius: float  # of its disc in the scene
    centre: Vector  # what it turns about
    reach: float  # how far from that centre the disc must show
    faces: tuple[Facet, ...]
    axes: tuple[tuple[Vector, Vector], ...] = ()
    arrives_by: Turn | None = None

    @property
    def zoom(self) -> float:
        return self.radius / self.reach

    def still(self) -> Picture:
        in_sight = (face for face in self.faces if _seen(face.normal)[1] > 0)
        return tuple(map(self._square, sorted(in_sight, key=lambda face: _seen(face.middle)[1])))

    def _square(self, face: Facet) -> Shape:
        x, y, z = face.normal
        middle = self.at + (_seen(face.middle)[0] - _seen(self.centre)[0]) * self.zoom
        across, up = (_seen(side)[0] * self.zoom / 2 for side in ((z, x, y), (y, z, x)))
        corners = (middle + a * across + b * up for a, b in ((1, 1), (-1, 1), (-1, -1), (1, -1)))
        light = _seen(face.normal)[0]
        colour = palette.darker(face.colour, min(1, 0.86 - 0.13 * light.real + 0.17 * light.imag))
        return Shape(polygon(*corners), colour, palette.INK, 0.025, opacity=face.opacity)


def _seen(vector: Vector) -> tuple[Spot, float]:
    """Where a vector points on the screen, and how far towards the eye."""
    x, y, z = vector
    ground = complex(x, y) * polar(1, YAW)
    sine, cosine = math.sin(math.radians(PITCH)), math.cos(math.radians(PITCH))
    return complex(ground.real, ground.imag * sine + z * cosine), z * sine - ground.imag * cosine

"""Marks that follow handles.

A `Live` spot remembers the sums that made it from the handles' spots. The page does those sums
again as a finger moves, so a picture follows with no word to the kernel, and is written only once.
"""

import cmath
import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from mathgames.drawing.marks import Label, Mark, Picture, Shape
from mathgames.drawing.path import Path, Spot

NOWHERE = complex("nan")
TINY = 1e-9

#: web/followers.js has the same verbs.
_VERBS: dict[str, Callable[..., Spot]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "conjugate": lambda spot: spot.conjugate(),
    "unit": lambda spot: spot / abs(spot) if abs(spot) > TINY else NOWHERE,
    "length": lambda spot: round(abs(spot), 1),
    "degrees": lambda spot: round(abs(math.degrees(cmath.phase(spot))), 0),
}


@dataclass(frozen=True, eq=False)
class Live:
    """A spot that is fixed, or that of a handle, or worked out from other live spots."""

    spot: Spot
    handle: str | None = None  # the id of a target
    verb: str | None = None
    inputs: tuple["Live", ...] = ()

    @property
    def is_fixed(self) -> bool:
        return not (self.handle or self.verb)

    def __add__(self, other: "Live | Spot") -> "Live":
        return _worked_out("add", self, other)

    def __sub__(self, other: "Live | Spot") -> "Live":
        return _worked_out("subtract", self, other)

    def __mul__(self, other: "Live | Spot") -> "Live":
        return _worked_out("multiply", self, other)

    def conjugate(self) -> "Live":
        return _worked_out("conjugate", self)

    def unit(self) -> "Live":
        """Its direction. A zero vector has none, and what depends on that is not drawn."""
        return _worked_out("unit", self)

    def length(self) -> "Live":
        """To a tenth."""
        return _worked_out("length", self)

    def degrees(self) -> "Live":
        """The size of its angle with the x-axis, to a degree."""
        return _worked_out("degrees", self)


def _worked_out(verb: str, *given: Live | Spot) -> Live:
    inputs = tuple(one if isinstance(one, Live) else Live(complex(one)) for one in given)
    spot = _VERBS[verb](*(one.spot for one in inputs))
    is_fixed = all(one.is_fixed for one in inputs) and not cmath.isnan(spot)  # JSON has no NaN
    return Live(spot) if is_fixed else Live(spot, None, verb, inputs)


class Frame(NamedTuple):
    """An affine map whose three columns are live."""

    east: Live
    north: Live
    origin: Live

    @classmethod
    def at(cls, origin: Live, heading: Live | Spot = 1) -> "Frame":
        """The map that scales and turns by `heading`, and then goes to `origin`."""
        east = heading if isinstance(heading, Live) else Live(complex(heading))
        return cls(east, east * 1j, origin)

    def __call__(self, place: Live) -> Live:
        return self._on_vector(place) + self.origin

    def after(self, first: "Frame") -> "Frame":
        return Frame(self._on_vector(first.east), self._on_vector(first.north), self(first.origin))

    def _on_vector(self, vector: Live) -> Live:
        x = (vector + vector.conjugate()) * 0.5
        return self.east * x + self.north * ((vector - x) * -1j)


@dataclass(frozen=True)
class Follower:
    """A mark whose spots move while its stroke and its letters keep their size."""

    mark: Mark
    frame: Frame | None = None  # that maps each spot of the mark,
    through: tuple[Live, ...] = ()  # or else the spots of its path, one by one
    reads: str | None = None  # the handle on a track whose reading this label gives as it is held
    measure: Live | None = None  # or the number that it starts with

    def still(self) -> Picture:
        """The mark where it is while no handle is held."""
        spots = [one.spot for one in self.frame or self.through]
        if any(map(cmath.isnan, spots)):
            return ()
        if not self.frame:
            return (self.mark,)
        east, north, origin = spots
        if isinstance(self.mark, Shape):
            return (replace(self.mark, path=self.mark.path.mapped(east, north, origin)),)
        return (replace(self.mark, at=self.mark.at + origin),)


def carried(picture: Iterable[Mark], frame: Frame) -> list[Follower]:
    """A picture drawn around the origin of a frame; its labels stay upright."""
    return [Follower(mark, frame) for mark in picture]


def strung(style: Shape, trace: Callable[..., Path], *spots: Live) -> Follower:
    """The `polyline` or `polygon` through some live spots, in the style of a shape."""
    return Follower(replace(style, path=trace(*(one.spot for one in spots))), through=spots)


def pinned(label: Label, at: Live) -> Follower:
    return Follower(label, Frame.at(at))


def gauge(label: Callable[[Fraction], Label], value: Live, at: Live) -> Follower:
    """A label that starts with a live length or angle."""
    return Follower(label(Fraction(round(value.spot.real * 10), 10)), Frame.at(at), measure=value)

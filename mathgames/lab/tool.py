"""A move as the hand holds it: a mirror through two points, a centre, or an arrow."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from mathgames.drawing.path import spot
from mathgames.geometry import Isometry, Line, Point
from mathgames.geometry.isometry import about
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.tools import move_between
from mathgames.plane.window import check_near

#: What the buttons offer, and the family of moves that each makes.
KINDS = {
    "mirror": "axis",
    "half": "centre",
    "slide": "vector",
    "turn": "rotation",
    "glide": "glide",
}

_ARM = 4  # how far from its middle a mirror has its handles, when it can choose


@dataclass(frozen=True)
class Tool:
    family: Literal["mirror", "glide", "slide", "turn"]
    start: Point  # a turn's centre
    end: Point
    east: Point = EAST  # what a turn makes of the vector (1, 0)

    def __post_init__(self) -> None:
        check_near((self.start, self.end))
        if self.has_axis and self.start == self.end:
            raise IllegalError(Phrase("lab.error.line"))

    @classmethod
    def turn(cls, centre: Point, east: Point) -> "Tool":
        return cls("turn", centre, centre, east)

    @classmethod
    def new(cls, kind: str, at: Point = ORIGIN, arm: Point = NORTH * _ARM) -> "Tool":
        """A tool of one of the `KINDS`, around a point."""
        return {
            "mirror": cls("mirror", at - arm, at + arm),
            "half": cls.turn(at, -EAST),
            "slide": cls("slide", at + Point(-6, -2), at + Point(1, -4)),
            "turn": cls.turn(at, NORTH),
            "glide": cls("glide", at + Point(0, 2), at + Point(0, -3)),
        }[kind]

    @classmethod
    def of(cls, move: Isometry) -> "Tool":
        """The tool that makes a move, with its handles on the grid if they can be."""
        axis, centre, vector = move.axis, move.centre, move.vector or ORIGIN
        if centre:
            return cls.turn(centre, move.east)
        if not axis:
            start = Point(*map(math.floor, -vector / 2 - NORTH))
            return cls("slide", start, start + vector)
        if move.vector:
            start = _on_grid(axis, -spot(vector) / 2)
            return cls("glide", start, start + vector)
        arm = spot(axis.direction) / abs(spot(axis.direction)) * _ARM
        return cls("mirror", _on_grid(axis, -arm), _on_grid(axis, arm))

    @property
    def has_axis(self) -> bool:
        return self.family in ("mirror", "glide")

    @property
    def kind(self) -> str:
        return "half" if self.east == -EAST else self.family

    @cached_property
    def move(self) -> Isometry:
        if self.family == "turn":
            return about(self.start, Isometry(self.east, self.east.turned()))
        return move_between(KINDS[self.family], self.start, self.end)

    @property
    def handles(self) -> dict[str, Point]:
        """The first moves the whole tool."""
        if self.has_axis:
            return {"whole": (self.start + self.end) / 2, "start": self.start, "end": self.end}
        return {"whole": self.start} | ({"end": self.end} if self.family == "slide" else {})

    def dragged(self, handle: str, to: Point) -> "Tool":
        if handle == "whole":
            shift = to - self.handles[handle]
            return replace(self, start=self.start + shift, end=self.end + shift)
        return replace(self, start=to) if handle == "start" else replace(self, end=to)

    def reversed(self) -> "Tool":
        """A turn the other way round."""
        return replace(self, east=Point(self.east.x, -self.east.y))


def _on_grid(axis: Line, offset: complex) -> Point:
    """A point of a line, about so far along it from where it is nearest to the origin."""
    foot = axis.foot(ORIGIN)
    check_near([foot])
    wanted, way = spot(foot) + offset, axis.direction
    unit, aim = (NORTH, wanted.imag) if abs(way.y) > abs(way.x) else (EAST, wanted.real)
    crossings = (
        foot + way * ((round(aim) + step - foot.dot(unit)) / way.dot(unit)) for step in range(-2, 3)
    )
    return min(
        crossings,
        key=lambda one: abs(spot(one) - wanted) + 2 * (one.x.denominator * one.y.denominator > 1),
    )

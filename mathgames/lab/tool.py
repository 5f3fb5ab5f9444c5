"""A move as the hand holds it: a mirror, a centre or an arrow, with its handles."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mathgames.drawing.path import spot
from mathgames.geometry import Affine, Isometry, Line, Point, Similarity, homothety
from mathgames.geometry.moves import about, nonzero_ratio
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.lab.window import check_near
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.tools import move_between

#: What the buttons offer, and the family of moves that each makes.
KINDS = {
    "mirror": "axis",
    "half": "centre",
    "slide": "vector",
    "turn": "rotation",
    "homothety": "homothety",
    "glide": "glide",
}
MOST_RATIO = 100

_ARM = 4  # how far from its middle a mirror has its handles, when it can choose


@dataclass(frozen=True)
class Tool:
    kind: str  # one of KINDS
    start: Point  # its centre, if it has one
    end: Point
    east: Point = EAST  # what a tool with a centre makes of the vector (1, 0)

    def __post_init__(self) -> None:
        check_near((self.start, self.end))
        if self.has_axis and self.start == self.end:
            raise IllegalError(Phrase("lab.error.line"))
        size = abs(self.east.x) if self.kind == "homothety" else 1
        if not Fraction(1, MOST_RATIO) <= size <= MOST_RATIO:
            raise IllegalError(Phrase("lab.error.ratio", most=MOST_RATIO))

    @classmethod
    def new(cls, kind: str, at: Point = ORIGIN, arm: Point = NORTH * _ARM) -> "Tool":
        """A tool of one of the `KINDS`, around a point."""
        return {
            "mirror": cls("mirror", at - arm, at + arm),
            "half": cls("half", at, at, -EAST),
            "slide": cls("slide", at + Point(-6, -2), at + Point(1, -4)),
            "turn": cls("turn", at, at, NORTH),
            "homothety": cls("homothety", at, at, EAST / 2),
            "glide": cls("glide", at + Point(0, 2), at + Point(0, -3)),
        }[kind]

    @classmethod
    def of(cls, move: Similarity, named: Collection[Point] = ()) -> "Tool":
        """For an isometry or a homothety, with its handles on named points or else on the grid."""
        axis, centre, vector = move.axis, move.centre, move.vector or ORIGIN
        if centre:
            kind = "half" if move.is_half_turn else "turn" if move.east.y else "homothety"
            return cls(kind, centre, centre, move.east)
        held = sorted(point for point in named if not axis or point in axis)
        if axis and not move.vector:
            arm = spot(axis.direction) / abs(spot(axis.direction)) * _ARM
            ends = held if held[1:] else [_on_grid(axis, -arm), _on_grid(axis, arm)]
            return cls("mirror", ends[0], ends[-1])
        start = next((point for point in held if point + vector in held), None)
        if axis:
            start = start or _on_grid(axis, -spot(vector) / 2)
        start = start or Point(*map(math.floor, -vector / 2 - NORTH))
        return cls("glide" if axis else "slide", start, start + vector)

    @property
    def has_axis(self) -> bool:
        return self.kind in ("mirror", "glide")

    @property
    def has_centre(self) -> bool:
        return self.kind in ("half", "turn", "homothety")

    @cached_property
    def move(self) -> Similarity:
        if self.has_centre:
            return about(self.start, Similarity(self.east, self.east.turned()))
        return move_between(KINDS[self.kind], self.start, self.end)

    @cached_property
    def amount(self) -> Exact | None:
        """A homothety's ratio, or a turn's degrees: to a tenth, if no fraction is that angle."""
        if self.kind != "turn":
            return self.east.x if self.kind == "homothety" else None
        degrees = self.east.degrees
        return Fraction(round(self.east.rough_degrees * 10), 10) if degrees is None else degrees

    def set_to(self, amount: Exact) -> "Tool":
        east = Point.towards(amount) if self.kind == "turn" else EAST * nonzero_ratio(amount)
        return replace(self, east=east)

    @property
    def handles(self) -> dict[str, Point]:
        """The first moves the whole tool."""
        if self.has_axis:
            return {"whole": (self.start + self.end) / 2, "start": self.start, "end": self.end}
        return {"whole": self.start} | ({"end": self.end} if self.kind == "slide" else {})

    def dragged(self, handle: str, to: Point) -> "Tool":
        if handle == "whole":
            shift = to - self.handles[handle]
            return replace(self, start=self.start + shift, end=self.end + shift)
        return replace(self, start=to) if handle == "start" else replace(self, end=to)

    def reversed(self) -> "Tool":
        """A turn the other way round."""
        return replace(self, east=Point(self.east.x, -self.east.y))


def tools_for(move: Affine, named: Collection[Point]) -> tuple[Tool, ...]:
    """One, or two for a similarity that also turns or flips."""
    if isinstance(move, Similarity) and (isinstance(move, Isometry) or move.kind == "homothety"):
        return (Tool.of(move, named),)
    if not (isinstance(move, Similarity) and move.centre and move.ratio):
        raise IllegalError(Phrase("lab.error.no_tool"))
    resizing = homothety(move.centre, move.ratio)
    return Tool.of(resizing), Tool.of(move @ resizing.inverse(), named)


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
        key=lambda one: abs(spot(one) - wanted) + 2 * (not one.is_whole),
    )

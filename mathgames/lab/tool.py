"""A move as the hand holds it: a mirror, a centre or an arrow, with its handles."""

import cmath
import math
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from mathgames.drawing import followers, palette
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Label, Shape
from mathgames.drawing.path import Path, arc, arrowhead, box, circle, polar, polygon, polyline, spot
from mathgames.drawing.scene import Lattice, Target
from mathgames.geometry import Isometry, Line, Point
from mathgames.geometry.moves import about
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.lab.figure import handle
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.paper import HALF
from mathgames.plane.tools import move_between
from mathgames.plane.window import Window, check_near

#: What the buttons offer, and the family of moves that each makes.
KINDS = {
    "mirror": "axis",
    "half": "centre",
    "slide": "vector",
    "turn": "rotation",
    "glide": "glide",
}

_ARM = 4  # how far from its middle a mirror has its handles, when it can choose


class Colours(NamedTuple):
    ink: str  # of a tool
    tint: str  # of the image that it makes


COLOURS = (
    Colours(palette.GUIDE, palette.VIOLET),
    Colours("#0a6aa8", palette.LIGHT_BLUE),
    Colours("#a3327f", palette.PINK),
)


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
        key=lambda one: abs(spot(one) - wanted) + 2 * (not one.is_whole),
    )


@dataclass(frozen=True)
class DrawnTool:
    """A tool on the stage."""

    tool: Tool
    window: Window
    rank: int = 0
    numbered: bool = False

    @property
    def colours(self) -> Colours:
        return COLOURS[self.rank]

    def _id(self, part: str) -> str:
        return f"tool.{self.rank}.{part}"

    @cached_property
    def ends(self) -> tuple[Live, Live]:
        tool, handles = self.tool, self.tool.handles
        shift = Live(spot(handles["whole"]), self._id("whole")) - spot(handles["whole"])
        start, end = (
            shift + Live(spot(at), self._id(part) if part in handles else None)
            for part, at in (("start", tool.start), ("end", tool.end))
        )
        return start, end

    @cached_property
    def heading(self) -> Live:
        return (self.ends[1] - self.ends[0]).unit()

    @cached_property
    def fold(self) -> Frame:
        """The reflection in its axis."""
        start, east = self.ends[0], self.heading * self.heading
        return Frame(east, east * -1j, start - east * start.conjugate())

    @cached_property
    def frame(self) -> Frame:
        """The move that it makes."""
        (start, end), east = self.ends, spot(self.tool.east)
        if self.tool.family == "turn":
            return Frame.at(start * (1 - east), east)
        if self.tool.family == "mirror":
            return self.fold
        slide = Frame.at(end - start)
        return slide.after(self.fold) if self.tool.has_axis else slide

    def lines(self) -> list[Follower]:
        unit, (start, end), family = self.window.unit, self.ends, self.tool.family
        marks = []
        if self.tool.has_axis:
            far = 4 * self.window.size
            axis = self._stroke(polyline(-far, far), 0.1 if family == "mirror" else 0.05)
            marks += followers.carried([axis], Frame.at(start, self.heading))
        if family in ("slide", "glide"):
            head = self._stroke(arrowhead(-0.3 * unit, 1, 0.55 * unit), 0.12)
            marks.append(followers.strung(self._stroke(Path(), 0.12), polyline, start, end))
            marks += followers.carried([head], Frame.at(end, self.heading))
        if family == "turn":
            marks += followers.carried([self._stroke(self._sweep(), 0.07)], Frame.at(start))
        return marks

    def _sweep(self) -> Path:
        degrees, unit = math.degrees(cmath.phase(spot(self.tool.east))), self.window.unit
        radius, sense = 0.8 * unit, math.copysign(1, degrees)
        head = arrowhead(polar(radius, degrees), polar(sense, degrees + 90 - 12 * sense), unit / 3)
        return arc(0, radius, 0, degrees) + head

    def _stroke(self, path: Path, width: float) -> Shape:
        return Shape(path, stroke=self.colours.ink, width=width * self.window.unit)

    def grips(self) -> list[Follower]:
        """A solid handle moves the whole tool, and a hollow one a single end."""
        unit, ink, (start, end) = self.window.unit, self.colours.ink, self.ends
        hollow = [Shape(circle(0, 0.26 * unit), palette.WHITE, ink, 0.11 * unit)]
        size, corner = 0.68 * unit, (0.14 if self.tool.has_axis else 0.34) * unit
        solid = [
            Shape(box(0, size, size, corner), ink, palette.WHITE, 0.06 * unit),
            Label(self.rank + 1, 0, 0.48 * unit, palette.WHITE, bold=True)
            if self.numbered
            else Shape(circle(0, 0.08 * unit), palette.WHITE),
        ]
        places = {"whole": (start + end) * 0.5 if self.tool.has_axis else start}
        places |= {"start": start, "end": end}
        return [
            mark
            for part in reversed(self.tool.handles)
            for mark in followers.carried(
                solid if part == "whole" else hollow, Frame.at(places[part])
            )
        ]

    def targets(self, *, fine: bool = False) -> list[Target]:
        """With `fine`, the ends of a mirror stop half-way between crossings too."""
        targets = []
        for part, at in self.tool.handles.items():
            name = Phrase(f"lab.handle.{self.tool.family}.{'whole' if part == 'whole' else 'end'}")
            if self.numbered:
                name = Phrase("lab.handle.numbered", rank=self.rank + 1, name=name)
            targets.append(handle(self._id(part), name, at, self.window, self._lattice(part, fine)))
        if self.tool.has_axis:
            targets[0] = replace(targets[0], outline=self._strip())
        return targets

    def _lattice(self, part: str, fine: bool) -> Lattice:
        tool, room = self.tool, self.window.inner
        if part != "whole" and not fine:
            return Lattice.within(room, tool.start if part == "end" else tool.end, Fraction(1))
        if part != "whole" or tool.family == "turn":
            return Lattice.within(room, ORIGIN, HALF)
        whole = tool.handles[part]
        room = room.keeping(spot(tool.start - whole), spot(tool.end - whole))
        return Lattice.within(room, whole, HALF if tool.has_axis else Fraction(1))

    def _strip(self) -> Path:
        """The whole axis can be grabbed."""
        first, last = self.window.chord(self.ends[0].spot, self.heading.spot)
        side = self.heading.spot * 0.38j * self.window.unit
        return polygon(first - side, last - side, last + side, first + side)

"""Mirrors, centres and arrows, with their handles."""

import cmath
import math
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from mathgames.drawing import followers, palette
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Label, Shape
from mathgames.drawing.path import Path, arc, arrowhead, box, circle, polar, polygon, polyline, spot
from mathgames.drawing.scene import Lattice, Target
from mathgames.geometry.point import ORIGIN
from mathgames.lab.figure_art import handle
from mathgames.lab.tool import Tool
from mathgames.language.catalogue import Phrase
from mathgames.plane.window import Window

HALF = Fraction(1, 2)


class Colours(NamedTuple):
    ink: str  # of a tool
    tint: str  # of the image that it makes


COLOURS = (
    Colours(palette.GUIDE, palette.VIOLET),
    Colours("#0a6aa8", palette.LIGHT_BLUE),
    Colours("#a3327f", palette.PINK),
)


@dataclass(frozen=True)
class Rigged:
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

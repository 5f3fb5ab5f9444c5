"""A tool on the stage: its lines, its handles, and the move that they make as they are dragged."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from mathgames.drawing import followers, palette
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import (
    Path,
    Spot,
    arrowhead,
    box,
    circle,
    joined,
    polar,
    polygon,
    polyline,
    spot,
)
from mathgames.drawing.scene import Drag, Lattice, Stop, Target, Track
from mathgames.geometry import Point
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import ORIGIN
from mathgames.lab.figure_art import handle
from mathgames.lab.tool import Tool
from mathgames.lab.window import Window
from mathgames.language.catalogue import Phrase
from mathgames.plane.paper import HALF, TRIANGULAR, WHOLE

_DEGREES = range(-179, 181)
_MOST = 3  # on a slider; a greater ratio is typed
_RATIOS = [Fraction(tenths, 10) for tenths in range(-10 * _MOST, 10 * _MOST + 1) if tenths]


def sweep(centre: Live, radius: Live, turn: Live) -> list[Live]:
    """Spots along the arc that a turn makes of a radius, found by halving its angle."""
    # The nudge has a half-turn go anticlockwise.
    ways = [Live(1), (turn + (1 + 1e-7j)).unit(), turn]
    for _ in range(3):
        ways[1:] = [way for one, other in pairwise(ways) for way in ((one + other).unit(), other)]
    return [centre + radius * way for way in ways]


@dataclass(frozen=True)
class Gauge(ABC):
    tool: Tool
    id: str
    window: Window
    ink: str
    rank: int

    @property
    @abstractmethod
    def rest(self) -> Spot:
        """Where its handle is until it is held."""

    @property
    @abstractmethod
    def east(self) -> Live:
        """What the tool makes of the vector (1, 0)."""

    @abstractmethod
    def track(self) -> Track: ...

    @abstractmethod
    def marks(self) -> list[Follower]: ...

    def target(self) -> Target:
        unit, kind = self.window.unit, self.tool.kind
        name = Phrase(f"lab.handle.{kind}.amount", reading=self._reading(self.tool.amount or 0))
        outline, drag = circle(self.rest, 0.42 * unit), Drag(self.rest, (), self.track())
        return Target(self.id, name, outline, self.id, reach=0.34 * unit, drag=drag)

    def _reading(self, amount: Exact | int) -> Phrase:
        return Phrase(f"lab.reading.{self.tool.kind}", value=amount)

    def _knob(self, at: Live, reading_at: Live, room: float) -> list[Follower]:
        unit, text = self.window.unit, self._reading(self.tool.amount or 0)
        knob = Shape(circle(0, 0.3 * unit), palette.GOLD, self.ink, 0.1 * unit)
        reading = Label(text, 0, 0.55 * unit, self.ink, bold=True, room=room * unit)
        return [
            Follower(knob, Frame.at(at)),
            Follower(reading, Frame.at(reading_at), reads=self.id),
        ]


@dataclass(frozen=True)
class Dial(Gauge):
    centre: Live
    angles: tuple[Fraction, ...]  # each takes the place of the whole degrees beside it

    @property
    def _radius(self) -> float:
        return (2.4 + 0.7 * self.rank) * self.window.unit

    @property
    def rest(self) -> Spot:
        return self.centre.spot + spot(self.tool.east) * self._radius

    @cached_property
    def east(self) -> Live:
        return (Live(self.rest, self.id) - self.centre.spot).unit()

    def track(self) -> Track:
        odd = [angle for angle in self.angles if angle.denominator > 1]
        whole = (Fraction(one) for one in _DEGREES if all(abs(one - angle) > 1 for angle in odd))
        stops = (
            Stop(
                self.centre.spot + polar(self._radius, float(one)),
                one,
                self._reading(one),
                not one % 15,
            )
            for one in sorted((*whole, *odd))
        )
        return Track(tuple(stops), is_loop=True)

    def marks(self) -> list[Follower]:
        unit, radius, centre = self.window.unit, self._radius, self.centre
        ticks = (
            polyline(polar(radius, one), polar(radius * 0.92, one)) for one in range(0, 360, 15)
        )
        face = Shape(circle(0, radius) + joined(ticks), None, self.ink, 0.035 * unit, opacity=0.4)
        arms, knob = Shape(Path(), stroke=self.ink, width=0.05 * unit), centre + self.east * radius
        # Dials that share a centre have their readings at different places along the arc.
        inside = sweep(centre, Live(radius - 0.85 * unit), self.east)[(8, 12, 4)[self.rank]]
        return [
            Follower(face, Frame.at(centre)),
            followers.strung(arms, polyline, centre + radius, centre, knob),
            *self._knob(knob, inside, 2.4),
        ]


@dataclass(frozen=True)
class Slider(Gauge):
    """A number line along the foot of the paper."""

    def _place(self, ratio: float) -> Spot:
        window = self.window
        zero = complex(window.middle.real, window.inner.bottom)
        return zero + complex(1.6 + 2 * ratio, 0.3 + 1.3 * self.rank) * window.unit

    @property
    def rest(self) -> Spot:
        return self._place(min(max(float(self.tool.east.x), -_MOST), _MOST))

    @cached_property
    def east(self) -> Live:
        knob = Live(self._place(float(self.tool.east.x)), self.id)
        return (knob - self._place(0)) * (0.5 / self.window.unit)

    def track(self) -> Track:
        places = ((self._place(float(one)), one) for one in _RATIOS)
        return Track(
            tuple(Stop(at, one, self._reading(one), one.denominator < 3) for at, one in places)
        )

    def marks(self) -> list[Follower]:
        unit, zero = self.window.unit, self._place(0)
        wholes = {one: self._place(one) - zero for one in range(-_MOST, _MOST + 1)}
        ticks = joined(polyline(at - 0.14j * unit, at + 0.14j * unit) for at in wholes.values())
        plate = box((-1.6 - 0.2j) * unit, 16.4 * unit, 1.25 * unit, 0.3 * unit)
        ruler: Picture = (
            Shape(plate, palette.PAPER, self.ink, 0.03 * unit, opacity=0.9),
            Shape(polyline(wholes[-_MOST], wholes[_MOST]) + ticks, None, self.ink, 0.07 * unit),
            *(Label(one, at - 0.55j * unit, 0.38 * unit, self.ink) for one, at in wholes.items()),
        )
        reading_at = Live(zero - (8.1 + 0.2j) * unit)
        return [
            *followers.carried(ruler, Frame.at(Live(zero))),
            *self._knob(Live(self.rest, self.id), reading_at, 3.2),
        ]


class Colours(NamedTuple):
    ink: str  # of a tool
    tint: str  # of the image that it makes


COLOURS = (
    Colours(palette.GUIDE, palette.VIOLET),
    Colours("#0a6aa8", palette.LIGHT_BLUE),
    Colours("#a3327f", palette.PINK),
)


@dataclass(frozen=True)
class DrawnTool:
    tool: Tool
    window: Window
    rank: int = 0
    numbered: bool = False
    magnets: tuple[Point, ...] = ()  # where a handle can stop, off the grid too
    angles: tuple[Fraction, ...] = ()  # where a dial can, besides whole degrees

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
    def gauge(self) -> Gauge | None:
        """What sets its angle or its ratio."""
        parts = self.tool, self._id("amount"), self.window, self.colours.ink, self.rank
        if self.tool.kind == "turn":
            return Dial(*parts, self.ends[0], self.angles)
        return Slider(*parts) if self.tool.kind == "homothety" else None

    @cached_property
    def frame(self) -> Frame:
        """The move that it makes."""
        start, end = self.ends
        if self.tool.has_centre:
            east = self.gauge.east if self.gauge else Live(-1)
            return Frame.at(start - start * east, east)
        if self.tool.kind == "mirror":
            return self.fold
        slide = Frame.at(end - start)
        return slide.after(self.fold) if self.tool.has_axis else slide

    def lines(self) -> list[Follower]:
        unit, (start, end), kind = self.window.unit, self.ends, self.tool.kind
        marks = []
        if self.tool.has_axis:
            far = 4 * self.window.size
            axis = self.stroke(polyline(-far, far), 0.1 if kind == "mirror" else 0.05)
            marks += followers.carried([axis], Frame.at(start, self.heading))
        if kind in ("slide", "glide"):
            head = self.stroke(arrowhead(-0.3 * unit, 1, 0.55 * unit), 0.12)
            marks.append(followers.strung(self.stroke(Path(), 0.12), polyline, start, end))
            marks += followers.carried([head], Frame.at(end, self.heading))
        if kind in ("half", "turn"):
            bow = sweep(start, Live(0.8 * unit), self.frame.east)
            head = self.stroke(arrowhead(0, 1, unit / 3), 0.07)
            marks.append(followers.strung(self.stroke(Path(), 0.07), polyline, *bow))
            marks.append(Follower(head, Frame.at(bow[-1], (bow[-1] - bow[-3]).unit())))
        return marks + (self.gauge.marks() if self.gauge else [])

    def stroke(self, path: Path, width: float, dash: float = 0) -> Shape:
        unit = self.window.unit
        return Shape(path, stroke=self.colours.ink, width=width * unit, dash=dash * unit)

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
        targets, kind = [], "turn" if self.tool.has_centre else self.tool.kind
        for part, at in self.tool.handles.items():
            name = Phrase(f"lab.handle.{kind}.{'whole' if part == 'whole' else 'end'}")
            targets.append(handle(self._id(part), name, at, self.window, self._lattice(part, fine)))
        if self.tool.has_axis:
            targets[0] = replace(targets[0], outline=self._strip())
        targets += [self.gauge.target()] if self.gauge else []
        return list(map(self._with_number, targets)) if self.numbered else targets

    def _with_number(self, target: Target) -> Target:
        name = Phrase("lab.handle.numbered", rank=self.rank + 1, name=target.name)
        return replace(target, name=name)

    def _lattice(self, part: str, fine: bool) -> Lattice:
        tool, window = self.tool, self.window
        if part == "whole" and not tool.has_centre:
            whole, step = tool.handles[part], HALF if tool.has_axis else WHOLE
            return window.lattice(whole, step, spot(tool.start - whole), spot(tool.end - whole))
        if part == "whole" or fine:
            return window.lattice(ORIGIN, HALF).drawn_to(self.magnets)
        other = tool.start if part == "end" else tool.end
        is_ruled = other.is_rational and window.ruling != TRIANGULAR
        through = other if is_ruled or tool.kind == "slide" else ORIGIN
        return window.lattice(through).drawn_to(self.magnets)

    def _strip(self) -> Path:
        """The whole axis can be grabbed."""
        first, last = self.window.chord(self.ends[0].spot, self.heading.spot)
        side = self.heading.spot * 0.38j * self.window.unit
        return polygon(first - side, last - side, last + side, first + side)

"""The handles that set a number: the dial of a turn, and the slider of a homothety."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from mathgames.drawing import followers, palette
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Path, Spot, box, circle, joined, polar, polyline, spot
from mathgames.drawing.scene import Drag, Stop, Target, Track
from mathgames.geometry.numbers import Exact
from mathgames.lab.tool import Tool
from mathgames.language.catalogue import Phrase
from mathgames.plane.window import Window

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

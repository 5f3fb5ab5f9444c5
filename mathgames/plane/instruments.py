"""The ruler, the set square, the compass and the protractor: how each lies, looks and draws.

They measure in centimetres, whatever the paper's size.
"""

import cmath
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import ClassVar, Self

from mathgames.drawing import palette
from mathgames.drawing.followers import Follower, Frame, Live, carried, gauge, pinned, strung
from mathgames.drawing.icons import stroked
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.path import (
    Path,
    Spot,
    arc,
    box,
    circle,
    joined,
    polar,
    polygon,
    polyline,
    unit_vector,
)
from mathgames.drawing.scene import Extent
from mathgames.language.catalogue import Joined, Text
from mathgames.plane.pencil import DRAWN
from mathgames.plane.strokes import SAME, Stroke

#: What an instrument is held by. Each is the name of its field, and the id of its target.
ORIGIN, AIM, PENCIL = "origin", "aim", "pencil"
LONGEST = 50  # in cm
PROTRACTOR_RADIUS = 3.2
_RULER_LENGTH, _RULER_WIDTH = 15, 1.25
_FAR = 60  # past the edge of any paper
_EDGE, _METAL = "#44566a", "#7d8b99"


def _icon(path: Path) -> Picture:
    return (stroked(path, 0.14),)


_NOTCHES = joined(polyline(x + 0.33j, x) for x in (-0.6, -0.2, 0.2, 0.6))
_RULER_ICON = placed(_icon(box(0, 2, 0.66) + _NOTCHES), 0, polar(1, 35))
_SQUARE_ICON = _icon(
    polygon(-0.7 - 0.9j, 0.8 - 0.9j, -0.7 + 0.95j) + polyline(-0.7 - 0.4j, -0.2 - 0.4j, -0.2 - 0.9j)
)
_PARALLEL_ICON = _icon(polyline(-0.9 - 0.2j, 0.6 + 0.85j) + polyline(-0.6 - 0.85j, 0.9 + 0.2j))
_COMPASS_ICON = _icon(polyline(-0.65 - 0.95j, 0.45j, 0.65 - 0.95j) + circle(0.7j, 0.24))
_PROTRACTOR_ICON = _icon(arc(-0.5j, 1, 0, 180) + polyline(-1 - 0.5j, 1 - 0.5j, -0.5j, 0.45 + 0.1j))
DRAW_ICON = placed(
    _icon(polygon(-1, -0.5 + 0.27j, 1 + 0.27j, 1 - 0.27j, -0.5 - 0.27j)), 0, 0.7 + 0.7j
)


@dataclass(frozen=True)
class Instrument(ABC):
    """Until it is told to draw, it only lies on the paper, where it may measure."""

    NAME: ClassVar[str]
    ICON: ClassVar[Picture]
    #: In the order that they are put down.
    HANDLES: ClassVar[tuple[str, ...]] = (ORIGIN, PENCIL)
    #: What it measures, if anything, and the most that it can.
    MEASURES: ClassVar[tuple[str, int] | None] = ("length", LONGEST)
    HAS_SIDES: ClassVar[bool] = False  # whether it matters which way it measures

    origin: Spot
    pencil: Spot

    @property
    @abstractmethod
    def strokes(self) -> tuple[Stroke, ...]:
        """What it would draw as it lies."""

    @abstractmethod
    def followers(self, unit: float) -> list[Follower]:
        """Its picture and that of its stroke, which follow its handles."""

    @property
    def arm(self) -> Spot:
        return self.pencil - self.origin

    @property
    def measure(self) -> Fraction:
        """As it is read: to a millimetre, or to a degree."""
        return Fraction(round(abs(self.arm) * 10), 10)

    def set_to(self, measure: float, room: Extent) -> Self:
        return replace(self, pencil=self.origin + unit_vector(self.arm) * max(measure, 0.1))

    def turned_over(self, room: Extent) -> Self:
        """With the same measure, on the other side."""
        return replace(self, pencil=self.origin - self.arm)

    def put(self, handle: str, at: Spot, room: Extent) -> Self:
        """The origin carries the pencil, which turns back where it would be out of reach."""
        if handle == PENCIL:
            return replace(self, pencil=at) if abs(at - self.origin) > SAME else self
        is_out = _within(room, at, self.arm) != at + self.arm
        arm = (unit_vector(room.middle - at) or 1) * abs(self.arm) if is_out else self.arm
        return replace(self, origin=at, pencil=at + arm)

    def lives(self) -> dict[str, Live]:
        """Each handle, while it or the origin is dragged."""
        held = {name: Live(complex(getattr(self, name)), name) for name in self.HANDLES}
        carried = held[ORIGIN] - self.origin if ORIGIN in held else 0
        return {name: one if name == ORIGIN else one + carried for name, one in held.items()}


class Ruler(Instrument):
    NAME, ICON, HAS_SIDES = "ruler", _RULER_ICON, True

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        ends = (Stroke("point", at) for at in (self.origin, self.pencil))
        return (Stroke("line", self.origin, self.arm), *ends)

    def followers(self, unit: float) -> list[Follower]:
        zero, pencil = self.lives().values()
        frame = Frame.at(zero, (pencil - zero).unit())
        numbers = ((cm, cm - 0.72j) for cm in range(_RULER_LENGTH + 1))
        return [
            *carried((*_ruler(), _next_stroke(polyline(-_FAR, _FAR), unit)), frame),
            *_numbers(numbers, frame),
            *_reading((pencil - zero).length(), " cm", pencil + frame.north * 0.85 * unit, unit),
        ]


class Compass(Instrument):
    NAME, ICON = "compass", _COMPASS_ICON

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return Stroke("circle", self.origin, self.arm), Stroke("point", self.origin)

    def followers(self, unit: float) -> list[Follower]:
        needle, pencil = self.lives().values()
        arm = pencil - needle
        up = arm.unit() * _side(arm * 1j)
        hinge = needle + arm * 0.5 + up * 2.6
        shank = needle + (hinge - needle).unit() * 0.6
        collar = pencil + (hinge - pencil).unit()
        return [
            *carried((_next_stroke(circle(0, 1), unit),), Frame.at(needle, arm)),
            strung(Shape(Path(), stroke=_EDGE, width=0.05), polyline, needle, hinge, pencil),
            strung(Shape(Path(), stroke=_METAL, width=0.2), polyline, shank, hinge, collar),
            *carried(_LEAD, Frame.at(pencil, collar - pencil)),
            *carried(_HINGE, Frame.at(hinge, up)),
            *_reading(arm.length(), " cm", needle + arm * 0.5 - up * 0.65 * unit, unit),
        ]


@dataclass(frozen=True)
class SetSquare(Instrument):
    """It slides along a line, which goes through its origin."""

    NAME, ICON = "square", _SQUARE_ICON
    HANDLES, MEASURES = (PENCIL,), None

    along: Spot = 0  # the way that line goes; none until one is picked

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return (Stroke("line", self.pencil, self.along * 1j),) if self.along else ()

    def against(self, line: Stroke) -> Self:
        return replace(self, origin=line.start, along=unit_vector(line.arm))

    def put(self, handle: str, at: Spot, room: Extent) -> Self:
        return replace(self, pencil=at)

    def followers(self, unit: float) -> list[Follower]:
        """Its right angle is on a line, and its long side goes through the pencil."""
        start, along, pencil = self.origin, self.along or 1, self.lives()[PENCIL]
        place = (pencil - start) * along.conjugate()
        corner = (place + place.conjugate()) * (along / 2) + start
        frame = Frame(Live(complex(along)), _side(place) * along, corner)
        return carried((*_SET_SQUARE, _next_stroke(polyline(-_FAR * 1j, _FAR * 1j), unit)), frame)


class Parallel(SetSquare):
    """The set square, sliding away from that line along the ruler."""

    NAME, ICON = "parallel", _PARALLEL_ICON

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return (Stroke("line", self.pencil, self.along),) if self.along else ()

    def followers(self, unit: float) -> list[Follower]:
        """Its long side goes through the pencil, and its short one has slid up the ruler."""
        start, along, pencil = self.origin, self.along or 1, self.lives()[PENCIL]
        away, corner = _side((pencil - start) * along.conjugate()) * along, pencil - along * 1.8
        stroke = _next_stroke(polyline(-_FAR * 1j, _FAR * 1j), unit)
        return [
            *carried(_ruler(), Frame(away, Live(complex(along)), corner - away * 10)),
            *carried((*_SET_SQUARE, stroke), Frame(away, Live(complex(along)), corner)),
        ]


@dataclass(frozen=True)
class Protractor(Instrument):
    NAME, ICON, HAS_SIDES = "protractor", _PROTRACTOR_ICON, True
    HANDLES, MEASURES = (ORIGIN, AIM, PENCIL), ("angle", 180)

    aim: Spot = 1  # a spot towards which its zero lies

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return Stroke("ray", self.origin, self.arm), Stroke("point", self.origin)

    @property
    def degrees(self) -> float:
        """Anticlockwise from its zero."""
        return math.degrees(cmath.phase(self.arm / (self.aim - self.origin)))

    @property
    def measure(self) -> Fraction:
        return Fraction(round(abs(self.degrees)))

    def set_to(self, measure: float, room: Extent) -> Self:
        return self._opened(math.copysign(measure, self.degrees), room)

    def turned_over(self, room: Extent) -> Self:
        return self._opened(-self.degrees, room)

    def _opened(self, degrees: float, room: Extent) -> Self:
        arm = unit_vector(self.aim - self.origin) * polar(PROTRACTOR_RADIUS + 0.5, degrees)
        return replace(self, pencil=_within(room, self.origin, arm))

    def put(self, handle: str, at: Spot, room: Extent) -> Self:
        """The origin and the zero carry the angle with them."""
        if handle == ORIGIN:
            moved = replace(self, origin=at, aim=_within(room, at, self.aim - self.origin))
        elif handle == AIM and abs(at - self.origin) > SAME:
            moved = replace(self, aim=at)
        else:
            return super().put(PENCIL, at, room)
        return moved._opened(self.degrees, room)

    def lives(self) -> dict[str, Live]:
        lives = super().lives()
        origin, rest = lives[ORIGIN], unit_vector(self.aim - self.origin)
        turn = (lives[AIM] - origin).unit() * rest.conjugate()
        return lives | {PENCIL: origin + (lives[PENCIL] - origin) * turn}

    def followers(self, unit: float) -> list[Follower]:
        """It turns over, so as to lie on the side of the pencil."""
        centre, aim, pencil = self.lives().values()
        zero, way = (aim - centre).unit(), (pencil - centre).unit()
        turn = way * zero.conjugate()
        frame = Frame(zero, zero * _side(turn), centre)
        numbers = (
            (degrees, polar(PROTRACTOR_RADIUS - 0.75, degrees)) for degrees in range(0, 181, 30)
        )
        return [
            *carried(_protractor(), frame),
            *_numbers(numbers, frame),
            *carried((_next_stroke(polyline(0, _FAR), unit),), Frame.at(centre, way)),
            *_reading(turn.degrees(), "°", centre + frame.north * 1.2, unit),
        ]


def laid_out(room: Extent) -> tuple[Instrument, ...]:
    """Each instrument, as it lies when it is first taken."""
    corner = complex(room.left + 1.2, room.bottom + 1.8)
    middle = corner + PROTRACTOR_RADIUS
    return (
        Ruler(corner, corner + 4),
        SetSquare(corner - 1j, corner + 2j),
        Parallel(corner - 1j, corner + 2 + 0.5j),
        Compass(corner, corner + 2),
        Protractor(middle, middle + polar(PROTRACTOR_RADIUS + 0.5, 25), middle + 2),
    )


def _within(room: Extent, start: Spot, arm: Spot) -> Spot:
    """The end of an arm, or else where it leaves the room."""
    ends = room.chord(start, arm)
    return ends[1] if ends and 0 < ((ends[1] - start) / arm).real < 1 else start + arm


def grip(at: Live, unit: float, *, is_next: bool) -> list[Follower]:
    """What a handle is held by. It is hollow, so that the point under it shows."""
    ring = circle(0, 0.3 * unit)
    halo = Shape(circle(0, 0.46 * unit), fill=palette.GOLD, opacity=0.55)
    rim = (
        Shape(ring, stroke=palette.WHITE, width=0.15 * unit),
        Shape(ring, None, DRAWN, 0.08 * unit),
    )
    return carried((halo, *rim) if is_next else rim, Frame.at(at))


def _side(way: Live) -> Live:
    """Straight up for a way that rises or is level, and else straight down."""
    return (way - way.conjugate() + 1e-6j).unit()


def _next_stroke(path: Path, unit: float) -> Shape:
    return Shape(path, stroke=DRAWN, width=0.045 * unit, dash=0.14 * unit)


def _numbers(numbers: Iterable[tuple[int, Spot]], frame: Frame) -> list[Follower]:
    return [
        pinned(
            Label(text, 0, 0.34, _EDGE), frame.origin + frame.east * z.real + frame.north * z.imag
        )
        for text, z in numbers
    ]


def _reading(value: Live, suffix: str, at: Live, unit: float) -> list[Follower]:
    def label(number: Text) -> Label:
        return Label(Joined((number, suffix), ""), 0, 0.44 * unit, palette.WHITE, bold=True)

    tag = Shape(box(0, (1.1 + 0.25 * len(suffix)) * unit, 0.66 * unit, 0.2 * unit), palette.INK)
    return [*carried((tag,), Frame.at(at)), gauge(label, value, at)]


def _plastic(outline: Path, colour: str, marks: Path) -> Picture:
    return Shape(outline, colour, opacity=0.3), Shape(outline + marks, stroke=_EDGE, width=0.022)


def _notch(rank: int) -> float:
    """The length of a graduation: every fifth is longer, and every tenth longest."""
    return 0.18 + 0.12 * (not rank % 5) + 0.14 * (not rank % 10)


@cache
def _ruler() -> Picture:
    body = box(complex(_RULER_LENGTH, -_RULER_WIDTH) / 2, _RULER_LENGTH + 1, _RULER_WIDTH, 0.12)
    marks = (polyline(mm / 10, mm / 10 - _notch(mm) * 1j) for mm in range(_RULER_LENGTH * 10 + 1))
    return _plastic(body, palette.YELLOW, joined(marks))


@cache
def _protractor() -> Picture:
    radius = PROTRACTOR_RADIUS
    rim = (polar(radius, degrees) for degrees in range(0, 181, 3))
    marks = (polyline(polar(radius, x), polar(radius - _notch(x), x)) for x in range(0, 181, 5))
    lines = polyline(-radius, radius) + arc(0, radius - 1.25, 0, 180)
    body = polygon(*rim, -radius - 0.4j, radius - 0.4j)
    return _plastic(body, palette.GREEN, joined(marks) + lines)


_SET_SQUARE = _plastic(
    polygon(0, 3.5, 6j) + polygon(0.75 + 0.75j, 0.75 + 3.2j, 2.18 + 0.75j),
    palette.LIGHT_BLUE,
    polyline(0.4, 0.4 + 0.4j, 0.4j),
)
_LEAD = (
    Shape(polygon(0, 0.45 + 0.14j, 0.45 - 0.14j), palette.TAN, _EDGE, 0.025),
    Shape(box(0.95, 1, 0.28), palette.ORANGE, _EDGE, 0.025),
)
_HINGE = (
    Shape(polyline(0, 0.65), stroke=_EDGE, width=0.17),
    Shape(circle(0, 0.26), palette.GREY, _EDGE, 0.05),
)

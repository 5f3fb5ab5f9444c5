"""The ruler, the set square, the compass and the protractor: how each lies, and what it draws."""

import cmath
import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar, Self

from mathgames.drawing.followers import Follower, Live
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import Spot, polar, unit_vector
from mathgames.drawing.scene import Extent
from mathgames.plane import instrument_art as art
from mathgames.plane.strokes import SAME, Stroke

#: What an instrument is held by. Each is the name of its field, and the id of its target.
ORIGIN, AIM, PENCIL = "origin", "aim", "pencil"
LONGEST = 50  # in cm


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
    NAME, ICON, HAS_SIDES = "ruler", art.RULER_ICON, True

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        ends = (Stroke("point", at) for at in (self.origin, self.pencil))
        return (Stroke("line", self.origin, self.arm), *ends)

    def followers(self, unit: float) -> list[Follower]:
        lives = self.lives()
        return art.ruler(lives[ORIGIN], lives[PENCIL], unit)


class Compass(Instrument):
    NAME, ICON = "compass", art.COMPASS_ICON

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return Stroke("circle", self.origin, self.arm), Stroke("point", self.origin)

    def followers(self, unit: float) -> list[Follower]:
        lives = self.lives()
        return art.compass(lives[ORIGIN], lives[PENCIL], unit)


@dataclass(frozen=True)
class SetSquare(Instrument):
    """It slides along a line, which goes through its origin."""

    NAME, ICON = "square", art.SQUARE_ICON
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
        return art.set_square(self.origin, self.along or 1, self.lives()[PENCIL], unit)


class Parallel(SetSquare):
    """The set square, sliding away from that line along the ruler."""

    NAME, ICON = "parallel", art.PARALLEL_ICON

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return (Stroke("line", self.pencil, self.along),) if self.along else ()

    def followers(self, unit: float) -> list[Follower]:
        return art.parallel(self.origin, self.along or 1, self.lives()[PENCIL], unit)


@dataclass(frozen=True)
class Protractor(Instrument):
    NAME, ICON, HAS_SIDES = "protractor", art.PROTRACTOR_ICON, True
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
        arm = unit_vector(self.aim - self.origin) * polar(art.PROTRACTOR_RADIUS + 0.5, degrees)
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
        lives = self.lives()
        return art.protractor(lives[ORIGIN], lives[AIM], lives[PENCIL], unit)


def laid_out(room: Extent) -> tuple[Instrument, ...]:
    """Each instrument, as it lies when it is first taken."""
    corner = complex(room.left + 1.2, room.bottom + 1.8)
    middle = corner + art.PROTRACTOR_RADIUS
    return (
        Ruler(corner, corner + 4),
        SetSquare(corner - 1j, corner + 2j),
        Parallel(corner - 1j, corner + 2 + 0.5j),
        Compass(corner, corner + 2),
        Protractor(middle, middle + polar(art.PROTRACTOR_RADIUS + 0.5, 25), middle + 2),
    )


def _within(room: Extent, start: Spot, arm: Spot) -> Spot:
    """The end of an arm, or else where it leaves the room."""
    ends = room.chord(start, arm)
    return ends[1] if ends and 0 < ((ends[1] - start) / arm).real < 1 else start + arm

"""A scene: what to paint, what can be picked, and what moves."""

import math
from collections.abc import Collection, Iterable
from contextvars import ContextVar
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.followers import TINY, Follower
from mathgames.drawing.marks import Picture, Shape, placed
from mathgames.drawing.orbit import Orbit
from mathgames.drawing.path import Path, Spot, box, spot
from mathgames.geometry import Point, Similarity
from mathgames.geometry.point import EAST, NORTH
from mathgames.language.catalogue import Text

PULL = 0.35  # how near a magnet draws a handle
#: Whether the page is as narrow as a phone. A session sets it around `view` and `react`, for the
#: few scenes that are then laid out otherwise. No state depends on it.
IS_NARROW = ContextVar("is_narrow", default=False)


class Extent(NamedTuple):
    """The part of the plane that a scene shows, y upwards."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def middle(self) -> Spot:
        return complex(self.left + self.right, self.bottom + self.top) / 2

    def chord(self, through: Spot, heading: Spot) -> tuple[Spot, ...]:
        """Where the line through a spot comes in and where it leaves; nowhere if it misses."""
        enters, leaves = -math.inf, math.inf
        for low, high, start, step in (
            (self.left, self.right, through.real, heading.real),
            (self.bottom, self.top, through.imag, heading.imag),
        ):
            if step:
                first, last = sorted(((low - start) / step, (high - start) / step))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low <= start <= high:
                return ()
        return (through + heading * enters, through + heading * leaves) if enters < leaves else ()

    def keeping(self, *offsets: Spot) -> "Extent":
        """Where a spot can go, with others at these offsets from it staying inside."""
        xs, ys = [one.real for one in offsets], [one.imag for one in offsets]
        return Extent(
            self.left - min(xs), self.bottom - min(ys), self.right - max(xs), self.top - max(ys)
        )


@dataclass(frozen=True)
class Lattice:
    """Where a handle can stop in some room: on rows of evenly spaced points, or on a magnet."""

    room: Extent
    through: Point
    step: Fraction
    rise: Point = NORTH  # from one row to the next, in steps
    magnets: tuple[Point, ...] = ()

    def nearest(self, at: Spot) -> Point:
        """web/followers.js does the same."""
        magnet = min(self.magnets, key=lambda one: abs(spot(one) - at), default=None)
        if magnet and abs(spot(magnet) - at) < PULL:
            return magnet
        row, column = self._counts(at)
        return self.through + (self.rise * row + EAST * column) * self.step

    def drawn_to(self, points: Iterable[Point]) -> "Lattice":
        """With a magnet on each of these that it lacks."""
        return replace(self, magnets=tuple(one for one in points if not self._has(spot(one))))

    def _has(self, at: Spot) -> bool:
        row, column = self._counts(at)
        return abs(spot(self.through) + (spot(self.rise) * row + column) * self.step - at) < TINY

    def _counts(self, at: Spot) -> tuple[int, int]:
        start, rise, room = spot(self.through), spot(self.rise) * self.step, self.room
        row = _steps(start.imag, rise.imag, at.imag, room.bottom, room.top)
        return row, _steps((start + rise * row).real, self.step, at.real, room.left, room.right)


def _steps(start: float, step: float | Fraction, aim: float, low: float, high: float) -> int:
    """How many lead nearest to an aim, and stay between two bounds."""
    least, most = math.ceil((low - start) / step - TINY), math.floor((high - start) / step + TINY)
    return min(max(round((aim - start) / step), least), most)


class Stop(NamedTuple):
    at: Spot
    value: Fraction
    reading: Text
    is_round: bool  # the arrows up and down go from one such to the next


@dataclass(frozen=True)
class Track:
    """Where a handle that sets a number can stop: along a slider, or round a dial."""

    stops: tuple[Stop, ...]
    is_loop: bool = False

    def nearest(self, at: Spot) -> Stop:
        return min(self.stops, key=lambda stop: abs(stop.at - at))


@dataclass(frozen=True)
class Drag:
    """How a target is dragged: the spot it is held by, and the places that attract that spot."""

    handle: Spot
    snaps: tuple[Spot, ...]
    #: With one, the scene's followers show the drag, and the arrow keys drag too.
    lattice: Lattice | Track | None = None


@dataclass(frozen=True)
class Aim:
    """A preview: where tapping here would send the handle of another target."""

    target: str
    to: Spot
    fits: bool


class Shrunk(NamedTuple):
    """Takes a picture to its miniature: scaled about the origin, which then goes to a spot."""

    at: Spot
    scale: float


@dataclass(frozen=True)
class Target:
    """Something to tap or drag. Tab goes from group to group, and arrows move within one."""

    id: str
    name: Text
    outline: Path
    group: str
    picture: Picture = ()
    reach: float = 0  # how far outside its outline a finger still hits it
    chosen: bool = False
    sheer: bool = False  # a tap goes through it, to what cannot be dragged beneath
    drag: Drag | None = None
    aim: Aim | None = None
    preview: Picture = ()  # shown while it is pointed at, where an aim cannot say what a tap does
    shrunk: Shrunk | None = None  # it lies as a miniature, and is full size once it is held

    @property
    def lying(self) -> Picture:
        return placed(self.picture, *self.shrunk) if self.shrunk else self.picture


@dataclass(frozen=True)
class Sprite:
    """A picture above the rest, given where it ends; the page plays the move that brings it."""

    picture: Picture
    arrives_by: Similarity | None = None
    delay: float = 0  # in seconds
    duration: float = 0.35
    waits_unseen: bool = False  # until its delay is over
    fades_after: float | None = None  # this long after it arrives; it stays if None
    target: str | None = None  # the target whose picture this stands in for


@dataclass(frozen=True)
class Scene:
    name: Text
    extent: Extent
    ground: Picture
    targets: tuple[Target, ...] = ()
    sprites: tuple[Sprite, ...] = ()
    orbits: tuple[Orbit, ...] = ()
    followers: tuple[Follower, ...] = ()  # between the ground and the sprites

    @property
    def passing(self) -> tuple[Sprite, ...]:
        """The sprites that fade, such as a celebration, which another scene can take over."""
        return tuple(sprite for sprite in self.sprites if sprite.fades_after is not None)

    def fitted(self, at: Spot, width: float, height: float) -> Picture:
        """The ground as a miniature, as large as fits a box around a spot."""
        scale = min(width / self.extent.width, height / self.extent.height)
        return placed(self.ground, at - self.extent.middle * scale, scale)

    def backdrop(self, lifted: Collection[str] = ()) -> Picture:
        """All that lies still, on opaque paper: the ground, and the targets not lifted off it."""
        above = {*lifted, *(sprite.target for sprite in self.sprites)}
        paper = box(self.extent.middle, self.extent.width + 1, self.extent.height + 1)
        lying = (mark for one in self.targets if one.id not in above for mark in one.lying)
        return (Shape(paper, fill=palette.PAPER), *self.ground, *lying)

    def at_rest(self) -> Picture:
        """The whole picture once every motion is over."""
        staying = (sprite for sprite in self.sprites if sprite.fades_after is None)
        above = (
            *(one.still() for one in self.followers),
            *(sprite.picture for sprite in staying),
            *(one.still() for one in self.orbits),
        )
        return (*self.backdrop(), *(mark for picture in above for mark in picture))


#: Stands where there is nothing to draw, and takes no room.
NO_SCENE = Scene("", Extent(0, 0, 1, 1), ())

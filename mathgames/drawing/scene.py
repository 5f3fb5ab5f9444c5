"""A scene: what to paint, what can be picked, and what moves."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.followers import Follower
from mathgames.drawing.marks import Picture, Shape, placed
from mathgames.drawing.orbit import Orbit
from mathgames.drawing.path import Path, Spot, box
from mathgames.geometry import Isometry, Point
from mathgames.language.catalogue import Text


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
    """Evenly spaced points, from a bottom left one to a top right one."""

    low: Point
    high: Point
    step: Fraction

    @classmethod
    def within(cls, room: Extent, through: Point, step: Fraction) -> "Lattice":
        low = (Point(room.left, room.bottom) - through) / step
        high = (Point(room.right, room.top) - through) / step
        first, last = Point(*map(math.ceil, low)), Point(*map(math.floor, high))
        return cls(through + first * step, through + last * step, step)

    def nearest(self, at: Spot) -> Point:
        x, y = (
            low + round((min(max(Fraction(part), low), high) - low) / self.step) * self.step
            for part, low, high in zip((at.real, at.imag), self.low, self.high, strict=True)
        )
        return Point(x, y)


@dataclass(frozen=True)
class Drag:
    """How a target is dragged: the spot it is held by, and the places that attract that spot."""

    handle: Spot
    snaps: tuple[Spot, ...]
    #: With one, the scene's followers show the drag, and the arrow keys drag too.
    lattice: Lattice | None = None
    pull: float = 0  # how far the snaps attract a handle that has a lattice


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
    arrives_by: Isometry | None = None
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

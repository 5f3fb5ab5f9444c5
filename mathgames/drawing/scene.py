"""A scene: what to paint, what can be picked, and what moves."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture, Shape, placed
from mathgames.drawing.orbit import Orbit
from mathgames.drawing.path import Path, Spot, box
from mathgames.geometry import Isometry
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


@dataclass(frozen=True)
class Drag:
    """How a target is dragged: the spot it is held by, and the places that attract that spot."""

    handle: Spot
    snaps: tuple[Spot, ...]


@dataclass(frozen=True)
class Aim:
    """A preview: where tapping here would send the handle of another target."""

    target: str
    to: Spot
    fits: bool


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
        lying = (mark for one in self.targets if one.id not in above for mark in one.picture)
        return (Shape(paper, fill=palette.PAPER), *self.ground, *lying)

    def at_rest(self) -> Picture:
        """The whole picture once every motion is over."""
        staying = (sprite for sprite in self.sprites if sprite.fades_after is None)
        above = (*(sprite.picture for sprite in staying), *(one.still() for one in self.orbits))
        return (*self.backdrop(), *(mark for picture in above for mark in picture))


#: Stands where there is nothing to draw, and takes no room.
NO_SCENE = Scene("", Extent(0, 0, 1, 1), ())

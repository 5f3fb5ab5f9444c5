"""Drawing a frieze along a stream, and a rosette round a pond."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import (
    Path,
    Spot,
    arc,
    arrow,
    arrowhead,
    box,
    circle,
    joined,
    polar,
    polyline,
)
from mathgames.drawing.scene import Extent, Scene, Sprite, Target
from mathgames.exercises.kinds.pattern.ornament import BandMove, Ornament, Place, Pose
from mathgames.geometry import Isometry, Point
from mathgames.geometry.point import EAST, NORTH
from mathgames.koi.art import DEEP_WATER, WATER
from mathgames.language.catalogue import Phrase, Text
from mathgames.plane.moves import SIDEWAYS

RIPPLE = "#e4f6f7"


def rough_turn(degrees: float | Fraction) -> Isometry:
    """For the eye only. It is rational, which spares a page the arithmetic of surds."""
    half = polar(1000, float(degrees) / 2)
    x, y = round(half.real), round(half.imag)
    east = Point(x * x - y * y, 2 * x * y) / (x * x + y * y)
    return Isometry(east, east.turned())


def pond(radius: float) -> Picture:
    """It has every symmetry, and so hides none."""
    ripples = joined(circle(0, radius * share) for share in (0.12, 0.26, 0.42))
    return Shape(circle(0, radius), WATER, DEEP_WATER, radius / 70), Shape(ripples, None, RIPPLE)


def stream(left: float, right: float, half: float) -> Picture:
    banks = (polyline(complex(left, y), complex(right, y)) for y in (-half, half))
    water = box((left + right) / 2, right - left, 2 * half)
    return Shape(water, WATER), Shape(joined(banks), stroke=DEEP_WATER, width=0.08)


@dataclass(frozen=True)
class OrnamentLayout:
    """A place is 2 wide. A frieze starts at x = 0, and a rosette is about the origin."""

    ornament: Ornament

    @cached_property
    def radius(self) -> float:
        """Of the circle on which a rosette's copies lie."""
        return max(1.4, 1 / math.sin(math.pi / self.ornament.columns))

    @cached_property
    def extent(self) -> Extent:
        if self.ornament.repeats:
            reach = self.radius * 1.1 + 1.6
            return Extent(-reach, -reach, reach, reach)
        return Extent(-1, -3.2, 2 * self.ornament.columns + 1, 3.2)

    @cached_property
    def water(self) -> Picture:
        if self.ornament.repeats:
            return *pond(self.radius + 1.15), Shape(circle(0, self._pen * 1.5), DEEP_WATER)
        right, half = self.extent.right, len(self.ornament.block)
        ends = (end + dot for end in (-0.5, right - 0.5) for dot in (-0.26, 0, 0.26))
        return (
            *stream(-1, right, half + 0.06),
            Shape(joined(map(self.outline, self.ornament.places)), stroke=RIPPLE),
            Shape(joined(circle(end, 0.06) for end in ends), DEEP_WATER),
        )

    def scene(
        self, ground: Picture, targets: Iterable[Target] = (), sprites: Iterable[Sprite] = ()
    ) -> Scene:
        name = Phrase(f"pattern.name.{self.ornament.sort}")
        return Scene(name, self.extent, (*self.water, *ground), tuple(targets), tuple(sprites))

    # Places and copies

    def middle(self, place: Place) -> Spot:
        if self.ornament.repeats:
            return polar(self.radius, self._bearing(place.column))
        return complex(2 * place.column + 1, len(self.ornament.block) - 1 - 2 * place.row)

    def outline(self, place: Place, inset: float = 0) -> Path:
        side = 2 - 2 * inset
        return box(self.middle(place), side, side, side / 2 if self.ornament.repeats else 2 * inset)

    def number(self, place: Place) -> int:
        return self.ornament.places.index(place) + 1

    def numbers(self, places: Iterable[Place]) -> Picture:
        size = 5 * self._pen
        return tuple(Label(self.number(x), self._beside(x), size, palette.SOFT_INK) for x in places)

    def drawn(self, copies: Mapping[Place, Pose], ghost: str = "") -> tuple[Shape, ...]:
        """As ghosts of some colour, or else as they are."""
        motif = self.ornament.motif
        frames = [(*self._columns(pose), self.middle(place)) for place, pose in copies.items()]
        return tuple(
            replace(shape, path=joined(shape.path.mapped(*frame) for frame in frames))
            for shape in (motif.ghost(ghost) if ghost else motif.picture)
            if frames
        )

    def target(self, place: Place, pose: Pose | None, *, chosen: bool = False) -> Target:
        state: Text = Phrase("pattern.place.empty")
        if pose:
            key = "pattern.place.flipped" if pose.flipped else "pattern.place.turned"
            state = Phrase(key, angle=round(360 * pose.turn))
        name = Phrase("pattern.place.name", number=self.number(place), state=state)
        outline = self.outline(place)
        return Target(f"place:{self.number(place)}", name, outline, "places", chosen=chosen)

    def place_of(self, target: str) -> Place:
        return self.ornament.places[int(target.removeprefix("place:")) - 1]

    # Moves

    def isometry(self, move: BandMove) -> Isometry:
        if not self.ornament.repeats:
            east, north = -EAST if move.sideways else EAST, -NORTH if move.upside_down else NORTH
            return Isometry(east, north, EAST * 2 * (move.shift + move.sideways))
        if not move.sideways:
            return rough_turn(-360 * move.shift * self.ornament.step)
        return rough_turn(-360 * (move.shift + 1) * self.ornament.step) @ SIDEWAYS

    def trial(self, move: Isometry, *, fades: bool = False) -> Sprite:
        """The ghost of the whole makes a move, and lands or misses."""
        ghosts = self.drawn(self.ornament.copies, palette.GUIDE)
        moved = tuple(replace(shape, path=shape.path.moved(move)) for shape in ghosts)
        return Sprite(moved, move, 0.3, 1.4, fades_after=0.8 if fades else None)

    @property
    def least_move(self) -> Isometry:
        """The shortest translation, or the smallest rotation."""
        return self.isometry(BandMove(self.ornament.period))

    def guides(self, moves: Iterable[BandMove], colour: str) -> Picture:
        """The axis or the centre of each."""
        marks = Picture()
        for move in moves:
            if move.sideways and move.upside_down:
                marks += self.dot(move.shift + 1, colour)
            else:
                is_glide = move.upside_down and move.shift
                marks += guides.haloed(self._axis(move), colour, self._pen, 0.3 if is_glide else 0)
        return marks

    def dot(self, at: Spot, colour: str) -> Picture:
        return (Shape(circle(at, 2 * self._pen), colour, palette.WHITE, self._pen * 0.7),)

    def span(self, length: float | Fraction, colour: str, level: int = 0) -> Picture:
        """An arrow of so many columns from the first: above a frieze, or inside a rosette."""
        if not self.ornament.repeats:
            start = complex(1, (len(self.ornament.block) + 0.6) * (-1 if level else 1))
            return guides.haloed(arrow(start, start + 2 * float(length), 0.35), colour, self._pen)
        first, last, radius = self._bearing(0), self._bearing(length), self.radius * 0.5
        arms = polyline(polar(self.radius, first), 0, polar(self.radius, last))
        bend = arc(0, radius, first, last)
        bend += arrowhead(polar(radius, last), polar(1, last - 85), 3 * self._pen)
        return *guides.haloed(arms, colour, self._pen / 2), *guides.haloed(bend, colour, self._pen)

    def link(self, start: Place, end: Place, colour: str) -> Picture:
        return guides.haloed(arrow(self.middle(start), self.middle(end), 0.35), colour, self._pen)

    def rings(self, places: Iterable[Place], colour: str) -> Picture:
        return (Shape(joined(self.outline(x, 0.06) for x in places), None, colour, self._pen),)

    @property
    def _pen(self) -> float:
        """The width of a stroke, which is about the same on any screen."""
        return self.extent.width / (130 if self.ornament.repeats else 210)

    def _bearing(self, column: float | Fraction) -> float:
        """Half a step off the top, so that a rosette with mirrors has an upright one."""
        return 90 - 360 * float((column + 0.5) * self.ornament.step)

    def _beside(self, place: Place) -> Spot:
        if self.ornament.repeats:
            return polar(self.radius * 1.04 + 1.35, self._bearing(place.column))
        return self.middle(place) + (1.45j if place.row < len(self.ornament.block) - 1 else -1.45j)

    def _columns(self, pose: Pose) -> tuple[Spot, Spot]:
        tilt = self._bearing(0) - 90 if self.ornament.repeats else 0
        east = polar(1, tilt - 360 * float(pose.turn))
        return -east if pose.flipped else east, east * 1j

    def _axis(self, move: BandMove) -> Path:
        if self.ornament.repeats:
            end = polar(self.radius + 1.4, self._bearing(move.shift / 2))
            return polyline(-end, end)
        if move.sideways:
            half = (len(self.ornament.block) + 0.35) * 1j
            return polyline(move.shift + 1 - half, move.shift + 1 + half)
        return polyline(0, self.extent.right - 1)

"""The figure and its images, drawn so that they follow the handles."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from mathgames.drawing import followers, palette
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Path, circle, joined, polygon, spot
from mathgames.drawing.scene import Drag, Lattice, Sprite, Target
from mathgames.geometry import Isometry, Point
from mathgames.koi import art as koi_art
from mathgames.lab.subject import CARP, Subject
from mathgames.language.catalogue import Phrase
from mathgames.plane.window import Window

FIGURE = "figure"
TRAVEL = 1.0  # seconds for the tracing paper to make one move
_PRIMES = ("", "\N{PRIME}", "\N{DOUBLE PRIME}", "\N{TRIPLE PRIME}")

#: Takes the nose, a fin and the tail of Koi's carp to those of the subject, whose nose is at 0.
_TO_GRID = (2.1, -0.186 + 2.778j, 0.569 - 2.222j)


@cache
def _carp(colour: str | None) -> tuple[Shape, ...]:
    paints = {koi_art.SCALES: colour, koi_art.FINS: colour} if colour else {}
    return tuple(
        replace(
            shape,
            path=shape.path.mapped(*_TO_GRID),
            fill=paints.get(shape.fill or "", shape.fill),
            stroke=shape.stroke and (palette.darker(colour, 0.5) if colour else shape.stroke),
            width=shape.width * 2,
        )
        for shape in koi_art.CARP
    )


@dataclass(frozen=True)
class Drawn:
    """The subject, or one of its images."""

    subject: Subject
    corners: tuple[Live, ...]
    frame: Frame  # whose origin is the first corner
    primes: int = 0

    @classmethod
    def fixed(cls, subject: Subject) -> "Drawn":
        corners = tuple(Live(spot(corner)) for corner in subject.corners)
        return cls(subject, corners, Frame.at(corners[0]))

    @classmethod
    def held(cls, subject: Subject) -> "Drawn":
        """The subject under the handles that `figure_targets` gives it."""
        shift = Live(spot(subject.middle), FIGURE) - spot(subject.middle)
        corners = tuple(
            shift + Live(spot(corner), f"corner.{index}" if subject.is_loose else None)
            for index, corner in enumerate(subject.corners)
        )
        return cls(subject, corners, Frame.at(corners[0]))

    def moved(self, by: Frame) -> "Drawn":
        corners = tuple(by(corner) for corner in self.corners)
        return Drawn(self.subject, corners, by.after(self.frame), self.primes + 1)

    @property
    def points(self) -> list[Live]:
        return [self.corners[index] for index in self.subject.lettered]

    def body(self, unit: float, colour: str | None = None, opacity: float = 1) -> list[Follower]:
        """In its own colours, unless it is given one."""
        if self.subject.name == CARP:
            shapes = (replace(shape, opacity=opacity) for shape in _carp(colour))
            return followers.carried(shapes, self.frame)
        fill = colour or self.subject.colour
        inside = Shape(Path(), fill, opacity=0.72 * opacity)
        edge = Shape(Path(), stroke=palette.darker(fill, 0.5), width=0.07 * unit, opacity=opacity)
        return [followers.strung(style, polygon, *self.corners) for style in (inside, edge)]

    def letters(
        self, unit: float, ink: str = palette.INK, most: int | None = None
    ) -> list[Follower]:
        points = self.points
        middle = sum(points[1:], points[0]) * (1 / len(points))
        marks, taken = [], list(map(spot, self.subject.points.values()))
        for letter, point in list(zip(self.subject.points, points, strict=True))[:most]:
            name = Label(letter + _PRIMES[self.primes], 0, 0.5 * unit, ink, bold=True)
            marks += followers.carried([Shape(circle(0, 0.09 * unit), ink)], Frame.at(point))
            # An image that lands on a letter of the figure stands its own further out.
            is_taken = self.primes and any(abs(point.spot - at) < unit / 4 for at in taken)
            away = (point - middle).unit() * ((1.15 if is_taken else 0.55) * unit)
            marks.append(followers.pinned(name, point + away))
        return marks

    def grips(self, unit: float) -> list[Follower]:
        ring = [Shape(circle(0, 0.17 * unit), palette.WHITE, palette.INK, 0.05 * unit)]
        loose = self.corners if self.subject.is_loose else ()
        return [mark for corner in loose for mark in followers.carried(ring, Frame.at(corner))]


def still(subject: Subject, unit: float) -> Picture:
    return tuple(mark for one in Drawn.fixed(subject).body(unit) for mark in one.still())


def outline(subject: Subject) -> Path:
    if subject.name == CARP:
        strokes = joined(shape.path for shape in _carp(None) if shape.stroke)
        return strokes.mapped(1, 1j, spot(subject.corners[0]))
    return polygon(*map(spot, subject.corners))


def tracings(subject: Subject, moves: list[Isometry], unit: float) -> tuple[Sprite, ...]:
    """A tracing of the figure makes each move in turn, and fades."""
    sprites, path = [], outline(subject)
    for rank, move in enumerate(moves):
        path = path.moved(move)
        picture = (
            Shape(path, palette.GOLD, opacity=0.55),
            Shape(path, stroke=palette.INK, width=0.06 * unit),
        )
        delay = 0.15 + rank * (TRAVEL + 0.25)
        sprites.append(Sprite(picture, move, delay, TRAVEL, waits_unseen=True, fades_after=0))
    return tuple(sprites)


def figure_targets(subject: Subject, window: Window) -> list[Target]:
    half = spot(subject.box[1] - subject.middle)
    room = window.inner.keeping(-half, half)
    whole = Target(
        FIGURE,
        Phrase("lab.handle.at", name=subject.title, point=subject.corners[0]),
        outline(subject),
        FIGURE,
        reach=0.3 * window.unit,
        drag=Drag(spot(subject.middle), (), Lattice.within(room, subject.middle, Fraction(1))),
    )
    corners = enumerate(subject.corners if subject.is_loose else ())
    name = Phrase("lab.handle.corner")
    return [whole, *(handle(f"corner.{rank}", name, at, window) for rank, at in corners)]


def handle(
    target: str, name: Phrase, at: Point, window: Window, lattice: Lattice | None = None
) -> Target:
    """A point to drag, from one crossing of the grid to another unless a lattice is given."""
    lattice = lattice or Lattice.within(window.inner, Point(0, 0), Fraction(1))
    return Target(
        target,
        Phrase("lab.handle.at", name=name, point=at),
        circle(spot(at), 0.42 * window.unit),
        target,
        reach=0.34 * window.unit,
        drag=Drag(spot(at), (), lattice),
    )

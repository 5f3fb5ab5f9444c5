"""The figure that is moved (a carp, a piece or a polygon), drawn so that it follows its handles."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations

from mathgames.drawing import followers, palette
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Path, circle, joined, polygon, spot
from mathgames.drawing.scene import Drag, Lattice, Sprite, Target
from mathgames.geometry import Figure, Isometry, Point, translation
from mathgames.geometry.cells import outlines
from mathgames.geometry.symmetry import own_symmetries
from mathgames.katamini.pieces import PIECES
from mathgames.koi import art as koi_art
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.shapes import SHAPES
from mathgames.plane.window import Window, check_near

CARP = "carp"
OWN = "own"
MOST_LETTERS = 6
MOST_LOOSE_CORNERS = 12

_HOME = Point(-4, 3)
# A carp is known by its nose, a fin and its tail: like it, they have no symmetry.
_SHAPES = {CARP: ((0, 0), (-1, -2), (2, -4)), **SHAPES}
NAMES = (*_SHAPES, *PIECES)
#: A triangle or a trapezium with a longer name would only repeat one that is there.
GALLERY = tuple(name for name in NAMES if "-" not in name)

FIGURE = "figure"
TRAVEL = 1.0  # seconds for the tracing paper to make one move
_PRIMES = ("", "\N{PRIME}", "\N{DOUBLE PRIME}", "\N{TRIPLE PRIME}")

#: Takes the nose, a fin and the tail of Koi's carp to those of the subject, whose nose is at 0.
_TO_GRID = (2.1, -0.186 + 2.778j, 0.569 - 2.222j)


@dataclass(frozen=True)
class LabFigure:
    name: str
    corners: tuple[Point, ...]

    @staticmethod
    @cache
    def named(name: str) -> "LabFigure":
        corners = _SHAPES.get(name) or next(outlines(PIECES[name].cells))
        subject = LabFigure(name, tuple(Point(*corner) for corner in corners))
        return subject.shifted(Point(*map(math.floor, _HOME - subject.middle)))

    @classmethod
    def own(cls, figure: Figure) -> "LabFigure":
        check_near(figure.corners)
        return cls(OWN, figure.corners)

    @cached_property
    def figure(self) -> Figure:
        return Figure(*self.corners)

    @property
    def title(self) -> Phrase:
        if self.name in PIECES:
            return Phrase("lab.piece", code=self.name)
        return Phrase(f"lab.figure.{self.name}")

    @property
    def colour(self) -> str:
        return PIECES[self.name].colour if self.name in PIECES else palette.ORANGE

    @cached_property
    def box(self) -> tuple[Point, Point]:
        """The bottom left and the top right of the smallest upright rectangle around it."""
        xs, ys = zip(*self.corners, strict=True)
        return Point(min(xs), min(ys)), Point(max(xs), max(ys))

    @property
    def middle(self) -> Point:
        return (self.box[0] + self.box[1]) / 2

    @property
    def is_loose(self) -> bool:
        """Whether its corners can be dragged one by one."""
        return self.name not in (CARP, *PIECES) and len(self.corners) <= MOST_LOOSE_CORNERS

    @cached_property
    def lettered(self) -> tuple[int, ...]:
        """The corners that are called A, B, C…: all of a few, or three far apart among many."""
        count = len(self.corners)
        if count <= MOST_LETTERS and self.name not in PIECES:
            return tuple(range(count))
        sample = range(0, count, math.ceil(count / MOST_LOOSE_CORNERS))
        return max(combinations(sample, 3), key=self._spread)

    def _spread(self, indices: tuple[int, ...]) -> float:
        first, second, third = (self.corners[index] for index in indices)
        return float(abs((second - first).cross(third - first)))

    @property
    def points(self) -> dict[str, Point]:
        return {chr(ord("A") + rank): self.corners[at] for rank, at in enumerate(self.lettered)}

    @property
    def symmetries(self) -> frozenset[Isometry]:
        return own_symmetries(self.figure)

    def shifted(self, vector: Point) -> "LabFigure":
        corners = tuple(map(translation(vector), self.corners))
        check_near(corners)
        return replace(self, corners=corners)

    def with_corner(self, index: int, at: Point) -> "LabFigure":
        corners = (*self.corners[:index], at, *self.corners[index + 1 :])
        if len(set(corners)) < len(corners):
            raise IllegalError(Phrase("lab.error.same_corner"))
        return self if corners == self.corners else LabFigure.own(polygon_of(corners))


def polygon_of(corners: tuple[Point, ...]) -> Figure:
    """The polygon that a pupil makes by hand, refused in words that speak of hands."""
    try:
        return Figure(*corners)
    except IllegalError:
        raise IllegalError(Phrase("lab.error.crossing")) from None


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
class DrawnFigure:
    """The subject, or one of its images."""

    subject: LabFigure
    corners: tuple[Live, ...]
    frame: Frame  # whose origin is the first corner
    primes: int = 0

    @classmethod
    def fixed(cls, subject: LabFigure) -> "DrawnFigure":
        corners = tuple(Live(spot(corner)) for corner in subject.corners)
        return cls(subject, corners, Frame.at(corners[0]))

    @classmethod
    def held(cls, subject: LabFigure) -> "DrawnFigure":
        """The subject under the handles that `figure_targets` gives it."""
        shift = Live(spot(subject.middle), FIGURE) - spot(subject.middle)
        corners = tuple(
            shift + Live(spot(corner), f"corner.{index}" if subject.is_loose else None)
            for index, corner in enumerate(subject.corners)
        )
        return cls(subject, corners, Frame.at(corners[0]))

    def moved(self, by: Frame) -> "DrawnFigure":
        corners = tuple(by(corner) for corner in self.corners)
        return DrawnFigure(self.subject, corners, by.after(self.frame), self.primes + 1)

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


def still(subject: LabFigure, unit: float) -> Picture:
    return tuple(mark for one in DrawnFigure.fixed(subject).body(unit) for mark in one.still())


def outline(subject: LabFigure) -> Path:
    if subject.name == CARP:
        strokes = joined(shape.path for shape in _carp(None) if shape.stroke)
        return strokes.mapped(1, 1j, spot(subject.corners[0]))
    return polygon(*map(spot, subject.corners))


def tracings(subject: LabFigure, moves: list[Isometry], unit: float) -> tuple[Sprite, ...]:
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


def figure_targets(subject: LabFigure, window: Window) -> list[Target]:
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

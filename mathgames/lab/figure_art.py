"""The figure and its images, drawn so that they follow the handles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from mathgames.drawing import followers, palette
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Path, circle, joined, polygon, polyline, spot
from mathgames.drawing.scene import Drag, Lattice, Sprite, Target
from mathgames.geometry import Point, Similarity
from mathgames.koi import art as koi_art
from mathgames.lab.figure import CARP, LabFigure
from mathgames.lab.window import FARTHEST, Window
from mathgames.language.catalogue import Phrase
from mathgames.plane.diagram import Part
from mathgames.plane.paper import WHOLE

FIGURE = "figure"
TRAVEL = 1.0  # seconds for the tracing paper to make one move
_PRIMES = ("", "\N{PRIME}", "\N{DOUBLE PRIME}", "\N{TRIPLE PRIME}")
_ENDLESS = 8 * FARTHEST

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

    @cached_property
    def _places(self) -> dict[Point, Live]:
        return dict(zip(self.subject.corners, self.corners, strict=True))

    @property
    def points(self) -> list[Live]:
        """Those that are lettered, or else one."""
        return [self._places[at] for at in self.subject.points.values()] or [self.corners[0]]

    def scenery(self, unit: float) -> list[Follower]:
        """What gets no image, and goes with the figure when that is dragged."""
        if not (rest := self.subject.scenery):
            return []
        shift = self.corners[0] - spot(self.subject.corners[0])
        drawn = replace(DrawnFigure.fixed(rest).moved(Frame.at(shift)), primes=0)
        return [*drawn.body(unit, palette.GREY, 0.7), *drawn.letters(unit)]

    def body(self, unit: float, colour: str | None = None, opacity: float = 1) -> list[Follower]:
        """In its own colours, unless it is given one."""
        subject = self.subject
        if subject.name == CARP:
            shapes = (replace(shape, opacity=opacity) for shape in _carp(colour))
            return followers.carried(shapes, self.frame)
        fill = colour or subject.colour
        inside = Shape(Path(), fill, opacity=0.72 * opacity)
        edge = Shape(Path(), stroke=palette.darker(fill, 0.5), width=0.07 * unit, opacity=opacity)
        parts = subject.parts if subject.diagram else [Part("polygon", subject.corners)]
        return [mark for part in parts for mark in self._part(part, inside, edge)]

    def _part(self, part: Part, inside: Shape, edge: Shape) -> list[Follower]:
        places = [self._places[point] for point in part.points]
        if part.sort == "polygon":
            return [followers.strung(style, polygon, *places) for style in (inside, edge)]
        if part.sort == "point":
            return [Follower(replace(edge, path=circle(0, edge.width)), Frame.at(places[0]))]
        if part.sort == "circle":
            rim = circle(0, abs(spot(part.points[1] - part.points[0])))
            return [Follower(replace(edge, path=rim), self.frame._replace(origin=places[0]))]
        if part.sort in ("ray", "line"):
            far = (places[1] - places[0]).unit() * _ENDLESS
            places = [places[0] - far if part.sort == "line" else places[0], places[0] + far]
        return [followers.strung(edge, polyline, *places)]

    def letters(
        self, unit: float, ink: str = palette.INK, most: int | None = None
    ) -> list[Follower]:
        points, primes = self.points, _PRIMES[self.primes]
        # A little off the middle, so that a point which is there has a side too.
        middle = sum(points[1:], points[0]) * (1 / len(points)) + (0.001 + 0.001j)
        marks, taken = [], list(map(spot, self.subject.terms.names))
        for letter, point in list(zip(self.subject.points, points, strict=False))[:most]:
            name = Label(letter + primes, 0, 0.5 * unit, ink, bold=True)
            marks += followers.carried([Shape(circle(0, 0.09 * unit), ink)], Frame.at(point))
            # An image that lands on a letter of the figure stands its own further out.
            is_taken = self.primes and any(abs(point.spot - at) < unit / 4 for at in taken)
            away = (point - middle).unit() * ((1.15 if is_taken else 0.55) * unit)
            marks.append(followers.pinned(name, point + away))
        return [*marks, *self._part_names(unit, ink, primes)]

    def _part_names(self, unit: float, ink: str, primes: str) -> Iterator[Follower]:
        for part in (part for part in self.subject.parts if part.name):
            start, end = (self._places[point] for point in part.points[:2])
            at = end + (end - start).unit() * ((3 - 0.6j if part.sort != "circle" else 0.6) * unit)
            yield followers.pinned(Label(f"{part.name[:-1]}{primes})", 0, 0.45 * unit, ink), at)

    def grips(self, unit: float) -> list[Follower]:
        ring = [Shape(circle(0, 0.17 * unit), palette.WHITE, palette.INK, 0.05 * unit)]
        loose = self.corners if self.subject.is_loose else ()
        return [mark for corner in loose for mark in followers.carried(ring, Frame.at(corner))]


def still(subject: LabFigure, unit: float) -> Picture:
    return tuple(mark for one in DrawnFigure.fixed(subject).body(unit) for mark in one.still())


def outline(subject: LabFigure, unit: float) -> Path:
    if subject.name == CARP:
        strokes = joined(shape.path for shape in _carp(None) if shape.stroke)
        return strokes.mapped(1, 1j, spot(subject.corners[0]))
    return joined(one.path for one in still(subject, unit) if isinstance(one, Shape) and one.stroke)


def tracings(subject: LabFigure, moves: Iterable[Similarity], unit: float) -> tuple[Sprite, ...]:
    """A tracing of the figure makes each move in turn, and fades."""
    sprites, path = [], outline(subject, unit)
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
    whole = Target(
        FIGURE,
        Phrase("lab.handle.at", name=subject.title, point=subject.corners[0]),
        outline(subject, window.unit),
        FIGURE,
        reach=0.3 * window.unit,
        drag=Drag(spot(subject.middle), (), window.lattice(subject.middle, WHOLE, -half, half)),
    )
    corners = enumerate(subject.corners if subject.is_loose else ())
    name = Phrase("lab.handle.corner")
    return [whole, *(handle(f"corner.{rank}", name, at, window) for rank, at in corners)]


def handle(
    target: str, name: Phrase, at: Point, window: Window, lattice: Lattice | None = None
) -> Target:
    """A point to drag, from one crossing of the grid to another unless a lattice is given."""
    return Target(
        target,
        Phrase("lab.handle.at", name=name, point=at),
        circle(spot(at), 0.42 * window.unit),
        target,
        reach=0.34 * window.unit,
        drag=Drag(spot(at), (), lattice or window.lattice()),
    )

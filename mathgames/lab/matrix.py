"""A matrix to edit, by its entries or by its columns, and what it does to the plane."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar

from mathgames.drawing import followers, palette
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.icons import stroked
from mathgames.drawing.marks import Label, Shape
from mathgames.drawing.path import Path, arrowhead, box, circle, joined, polygon, polyline, spot
from mathgames.drawing.scene import Scene, Target
from mathgames.geometry import Isometry
from mathgames.geometry.affine import Affine
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point
from mathgames.lab import controls
from mathgames.lab.activity import Context, points_in
from mathgames.lab.figure import LabFigure
from mathgames.lab.figure_art import DrawnFigure, figure_targets, handle
from mathgames.lab.tool import Tool
from mathgames.lab.tool_art import COLOURS
from mathgames.lab.window import Window, check_near
from mathgames.language.catalogue import Phrase, Text
from mathgames.plane.paper import HALF, SQUARED
from mathgames.play.screen import Button, Entry, Note, View

_COSINE, _SINE = Fraction(-3, 5), Fraction(-4, 5)
EXAMPLES = {
    "mirror": Affine(-EAST, NORTH, ORIGIN),
    "rotation": Affine(Point(_COSINE, _SINE), Point(-_SINE, _COSINE), ORIGIN),
    "shrink": Affine(EAST / 2, NORTH / 2, Point(4, -4)),
    "stretch": Affine(EAST * 2, NORTH, Point(12, -6)),
    "shear": Affine(EAST, EAST + NORTH, Point(4, 0)),
    "flatten": Affine(EAST, ORIGIN, Point(0, -2)),
}
#: lab.css gives the fields of each column the same colour.
_INKS = {"east": "#b3401a", "north": COLOURS[1].ink, "origin": palette.GUIDE}
_RULINGS = range(-12, 13)
_GRID = joined(
    polyline(way * (step - 12j), way * (step + 12j)) for way in (1, 1j) for step in _RULINGS
)

#: A matrix that keeps these three lengths keeps them all.
_WITNESSES = (EAST, NORTH, EAST + NORTH)


@dataclass(frozen=True)
class MatrixMove:
    move: Affine = EXAMPLES["mirror"]
    tools: ClassVar[tuple[Tool, ...]] = ()

    def __post_init__(self) -> None:
        check_near(self.handles.values())

    @property
    def handles(self) -> dict[str, Point]:
        return {"origin": self.move.origin, "east": self.move(EAST), "north": self.move(NORTH)}

    @property
    def steps(self) -> tuple[Isometry, ...]:
        return (self.move,) if isinstance(self.move, Isometry) else ()

    def play(self, words: Sequence[str], subject: LabFigure) -> "MatrixMove":
        verb, name, *place = words
        if verb == "example":
            return MatrixMove(EXAMPLES[name])
        (at,), move = points_in(place), self.move
        columns = {"east": move.east, "north": move.north, "origin": move.origin}
        column = name.removeprefix("column.")
        return MatrixMove(
            Affine(**columns | {column: at if column == "origin" else at - move.origin})
        )

    def view(self, context: Context) -> View:
        images = context.subject.image_spots(self.move)
        window = replace(context, ruling=SQUARED).window(self.handles.values(), images)
        overflows = not window.holds(images)
        examples = (
            Button(f"lab.example.{name}", Phrase(f"lab.example.{name}"), _icon(example))
            for name, example in EXAMPLES.items()
        )
        return View(
            self._scene(context, window),
            Note(Phrase("lab.note.overflow")) if overflows else self._note(context),
            (
                *examples,
                controls.zoom(context, overflows=overflows),
                controls.aside("gallery", "f"),
            ),
            "",
            (Entry(Phrase("lab.entry.matrix"), self.move, remarks=tuple(remarks(self.move))),),
        )

    def _note(self, context: Context) -> Note:
        if not context.last:
            return Note(Phrase("lab.matrix.start"))
        if isinstance(self.move, Isometry):
            return Note(Phrase("lab.matrix.isometry"), "good")
        if not self.move.determinant:
            return Note(Phrase("affine.singular"))
        lost = "areas" if self.move.keeps_angles else "angles" if self.move.keeps_areas else "both"
        return Note(Phrase(f"affine.loses.{lost}"))

    def _scene(self, context: Context, window: Window) -> Scene:
        unit, frame = window.unit, self._frame()
        drawn = DrawnFigure.held(context.subject)
        image = drawn.moved(frame)
        moving = (
            Follower(Shape(_GRID, stroke=palette.VIOLET, width=0.03 * unit, opacity=0.5), frame),
            Follower(Shape(polygon(0, 1, 1 + 1j, 1j), palette.GOLD, opacity=0.55), frame),
            *drawn.body(unit),
            *image.body(unit, COLOURS[0].tint, 0.9),
            *drawn.scenery(unit),
            *drawn.letters(unit),
            *image.letters(unit, COLOURS[0].ink),
            *drawn.grips(unit),
            *_columns(frame, unit),
        )
        return Scene(
            Phrase("lab.scene", figure=context.subject.title),
            window.extent,
            window.paper(graduated=True),
            (*figure_targets(context.subject, window), *self._targets(window)),
            followers=moving,
        )

    def _frame(self) -> Frame:
        origin, east, north = (
            Live(spot(at), f"column.{name}") for name, at in self.handles.items()
        )
        return Frame(east - origin.spot, north - origin.spot, origin)

    def _targets(self, window: Window) -> Iterator[Target]:
        move = self.move
        starts = window.lattice(ORIGIN, HALF, spot(move.east), spot(move.north))
        for name, at in self.handles.items():
            lattice = starts if name == "origin" else window.lattice(move.origin, HALF)
            yield handle(f"column.{name}", Phrase(f"lab.handle.column.{name}"), at, window, lattice)


def _columns(frame: Frame, unit: float) -> list[Follower]:
    """The first two columns as arrows, from the point that the third one gives."""
    marks = []
    for rank, (name, column) in enumerate((("east", frame.east), ("north", frame.north)), start=1):
        ink, tip, heading = _INKS[name], frame.origin + column, column.unit()
        stroke = Shape(Path(), stroke=ink, width=0.1 * unit)
        head = Shape(arrowhead(-0.2 * unit, 1, 0.33 * unit), stroke=ink, width=0.1 * unit)
        ring = Shape(circle(0, 0.2 * unit), palette.WHITE, ink, 0.09 * unit)
        marks += [
            followers.strung(stroke, polyline, frame.origin, tip),
            Follower(head, Frame.at(tip, heading)),
            Follower(ring, Frame.at(tip)),
            followers.pinned(
                Label(rank, 0, 0.45 * unit, ink, bold=True), tip + heading * (0.55 * unit)
            ),
        ]
    knob = Shape(box(0, 0.45 * unit, 0.45 * unit, 0.1 * unit), _INKS["origin"])
    return [*marks, Follower(knob, Frame.at(frame.origin))]


def _icon(move: Affine) -> tuple[Shape, ...]:
    """What the example does to a letter F."""
    letter = polyline(-0.35 - 0.6j, -0.35 + 0.6j, 0.4 + 0.6j) + polyline(-0.35, 0.2)
    return (stroked(letter.mapped(spot(move.east), spot(move.north), 0)),)


def remarks(move: Affine) -> Iterator[Text]:
    """What a matrix keeps and what it does not, with a witness for each loss."""
    if not move.determinant:
        yield Phrase("lab.remark.flattened")
        return
    if isinstance(move, Isometry):
        yield Phrase("lab.remark.rigid")
    else:
        yield _lengths(move)
        yield Phrase("lab.keeps.angles") if move.keeps_angles else _angles(move)
        factor = abs(move.determinant)
        yield Phrase("lab.keeps.areas") if factor == 1 else Phrase("lab.loses.areas", factor=factor)
        yield Phrase("lab.keeps.lines")
    way = "flipped" if move.determinant < 0 else "unflipped"
    yield Phrase("lab.remark.determinant", value=move.determinant, way=Phrase(f"lab.remark.{way}"))


def _lengths(move: Affine) -> Phrase:
    pairs = ((vector, move.on_vector(vector)) for vector in _WITNESSES)
    vector, image = next(pair for pair in pairs if pair[0].dot(pair[0]) != pair[1].dot(pair[1]))
    return Phrase("lab.loses.lengths", vector=vector, before=_length(vector), after=_length(image))


def _length(vector: Point) -> Text:
    square = vector.dot(vector)
    if not isinstance(square, Fraction):
        return Phrase("lab.root_of", square=square)
    root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
    if root**2 == square:
        return root
    return Phrase("lab.root" if square.denominator == 1 else "lab.root_of", square=square)


def _angles(move: Affine) -> Phrase:
    """A matrix that keeps the right angle of the axes and that of the diagonals keeps all."""
    first = EAST if move.east.dot(move.north) else EAST + NORTH
    one, other = move.on_vector(first), move.on_vector(first.turned())
    sine, cosine = abs(one.cross(other)), one.dot(other)
    degrees = Fraction(round(math.degrees(math.atan2(sine, cosine)) * 10), 10)
    angle = Phrase(
        "lab.degrees" if Point(cosine, sine).degrees == degrees else "lab.about_degrees",
        degrees=degrees,
    )
    return Phrase("lab.loses.angles", first=first, second=first.turned(), angle=angle)

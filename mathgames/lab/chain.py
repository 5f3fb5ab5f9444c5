"""Two or three moves one after the other, and the single move that they make."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from mathgames.drawing import guides, palette
from mathgames.drawing.followers import TINY
from mathgames.drawing.marks import Label, Mark, Shape
from mathgames.drawing.path import arrow, circle, image_spot, polyline, spot, turning_arrow
from mathgames.drawing.scene import Sprite
from mathgames.geometry import Point, Similarity
from mathgames.geometry.moves import composed
from mathgames.lab import controls
from mathgames.lab.activity import Context, entry, in_terms, sizes
from mathgames.lab.figure import LabFigure
from mathgames.lab.figure_art import outline
from mathgames.lab.images import Images, adjusted
from mathgames.lab.tool import Tool
from mathgames.lab.window import Window
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError
from mathgames.play.screen import Entry, Note, View

MOST_MOVES = 3

#: Where a new tool goes, and which way it lies: the first place that is free.
_PLACES = ((Point(-2, 0), Point(0, 4)), (Point(2, 2), Point(3, 3)), (Point(4, -2), Point(3, 0)))


def entries(steps: tuple[Similarity, ...], context: Context) -> tuple[Entry, ...]:
    """For the panel: the single move, with the product of the matrices, and then each step."""
    each = tuple(
        entry(Phrase("lab.entry.step", rank=rank), step, context)
        for rank, step in enumerate(steps, 1)
    )
    if len(steps) < 2:
        return each
    remarks = () if all(step.keeps_areas for step in steps) else (sizes(steps),)
    single = entry(Phrase("lab.entry.single"), composed(steps), context, *remarks)
    return replace(single, factors=steps[::-1]), *each


@dataclass(frozen=True)
class SeveralMoves:
    tools: tuple[Tool, ...] = tuple(Tool.new("mirror", *place) for place in _PLACES[:2])

    def __post_init__(self) -> None:
        if len(self.tools) > MOST_MOVES:
            raise IllegalError(Phrase("lab.error.many_moves", most=MOST_MOVES))

    @property
    def move(self) -> Similarity:
        return composed(self.steps)

    @property
    def swapped(self) -> "SeveralMoves":
        return SeveralMoves(self.tools[::-1])

    @property
    def steps(self) -> tuple[Similarity, ...]:
        return tuple(tool.move for tool in self.tools)

    def play(self, words: Sequence[str], subject: LabFigure) -> "SeveralMoves":
        match words:
            case ["add", kind]:
                taken = {tool.handles["whole"] for tool in self.tools}
                fresh = (Tool.new(kind, *place) for place in _PLACES)
                return SeveralMoves(
                    (*self.tools, min(fresh, key=lambda one: one.handles["whole"] in taken))
                )
            case ["remove"]:
                return SeveralMoves(self.tools[:-1])
            case ["swap"]:
                return self.swapped
        return SeveralMoves(adjusted(self.tools, words))

    def view(self, context: Context) -> View:
        images, count = Images(self.tools, context), len(self.tools)
        return View(
            images.scene(Sprite(tuple(self._findings(images)))),
            self._note(images),
            (
                *controls.additions(context.voice, enabled=count < MOST_MOVES),
                controls.action("watch", "w", enabled=count > 0),
                controls.action("remove", "Delete", enabled=count > 0),
                controls.action("swap", "s", enabled=count > 1),
                controls.aside("construction", "c", context.construction),
                controls.zoom(context, overflows=images.overflows),
                controls.aside("gallery", "f"),
            ),
            Phrase("lab.chain.help"),
            entries(self.steps, context),
        )

    def _findings(self, images: Images) -> Iterator[Mark]:
        subject, other = images.context.subject, self.swapped.move
        if len(self.tools) > 1:
            yield from _single_move(self.move, subject, images.window)
        if images.context.last == "swap" and other != self.move:
            yield from _other_order(other, subject, images.window)

    def _note(self, images: Images) -> Note:
        context = images.context
        if len(self.tools) < 2:
            return Note(Phrase("lab.chain.second" if self.tools else "lab.chain.first"))
        if context.last == "swap":
            commutes = self.move == self.swapped.move
            return Note(Phrase("lab.chain.commutes" if commutes else "lab.chain.differs"))
        if images.overflows:
            return Note(Phrase("lab.note.overflow"))
        if not context.last:
            return Note(Phrase("lab.chain.start"))
        single = in_terms(self.move, context) or self.move.described(context.voice)
        return Note(self._law() or Phrase("lab.chain.single", move=single))

    def _law(self) -> Text | None:
        """What holds of any two tools like these."""
        kinds, move = [tool.kind for tool in self.tools], self.move
        if move.kind == "identity":
            return Phrase("lab.chain.cancels")
        if kinds == ["half", "half"]:
            return Phrase("lab.chain.half_turns")
        if kinds == ["turn", "turn"] and move.centre:
            return Phrase("lab.chain.turns")
        if kinds == ["homothety", "homothety"]:
            first, second = (tool.east.x for tool in self.tools)
            key = "lab.chain.homotheties" if move.centre else "lab.chain.inverse_ratios"
            return Phrase(key, first=first, second=second, ratio=first * second)
        if kinds != ["mirror", "mirror"]:
            return None
        if move.vector:
            return Phrase("lab.chain.parallel")
        half = Fraction(round(math.degrees(math.acos(move.east.x)) * 5), 10)
        is_exact = abs(move.degrees or 0) == 2 * half
        key = "lab.chain.crossing" if is_exact else "lab.chain.crossing_about"
        return Phrase(key, angle=half, twice=2 * half)


def _single_move(move: Similarity, subject: LabFigure, window: Window) -> Iterator[Mark]:
    """In green: what it is made about, and the way that it takes the first point."""
    unit, start = window.unit, spot(subject.example[1])
    end = image_spot(move, start)
    if move.axis:
        ends = window.chord(spot(move.axis.point), spot(move.axis.direction))
        yield from guides.haloed(polyline(*ends), palette.GOOD, 0.08 * unit, 0.3 * unit)
    if move.centre:
        yield Shape(circle(spot(move.centre), 0.45 * unit), stroke=palette.GOOD, width=0.1 * unit)
    if abs(start - end) > TINY:
        way = arrow(start, end, unit / 2)
        if move.centre and move.kind == "rotation":
            centre = spot(move.centre)
            way = turning_arrow(centre, start - centre, move.east.rough_degrees, unit / 2)
        yield Shape(way, stroke=palette.GOOD, width=0.08 * unit)


def _other_order(move: Similarity, subject: LabFigure, window: Window) -> Iterator[Mark]:
    unit, path = window.unit, outline(subject, window.unit).moved(move)
    yield Shape(path, stroke=palette.SOFT_INK, width=0.06 * unit, dash=0.16 * unit)
    top = max(at.imag for at in subject.image_spots(move)) + 0.9 * unit
    at = complex(image_spot(move, spot(subject.middle)).real, top)
    yield Label(Phrase("lab.chain.before"), at, 0.42 * unit, palette.SOFT_INK, bold=True)

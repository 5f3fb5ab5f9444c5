"""Looking for a figure's own axes and centre: where does it cover its image?"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from mathgames.drawing import palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Mark, Shape
from mathgames.drawing.path import circle, polar, polygon, polyline, spot
from mathgames.drawing.scene import Scene
from mathgames.geometry import Isometry, Point
from mathgames.lab import controls
from mathgames.lab.activity import Context, WithOneTool, entry
from mathgames.lab.figure import LabFigure
from mathgames.lab.figure_art import DrawnFigure, still, tracings
from mathgames.lab.images import adjusted
from mathgames.lab.one_move import covering
from mathgames.lab.tool import KINDS, Tool
from mathgames.lab.tool_art import DrawnTool
from mathgames.lab.window import FARTHEST, Window
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.paper import HALF
from mathgames.plane.symmetry import in_order, powers
from mathgames.play.screen import Note, View

SOUGHT = ("mirror", "half", "turn")


def kind_of(move: Isometry) -> str:
    return "mirror" if move.flips else "half" if move.is_half_turn else "turn"


@dataclass(frozen=True)
class AxisSearch(WithOneTool):
    found: frozenset[Isometry] = frozenset()

    @classmethod
    def of(cls, subject: LabFigure, kind: str = "mirror") -> "AxisSearch":
        """The tool starts at the figure's side, where it is no answer."""
        (left, bottom), (right, top) = subject.box
        arm = math.ceil(max(right - left, top - bottom) / 2) or 1
        low, high = (
            min(max(round(subject.middle.y) + y, -FARTHEST), FARTHEST) for y in (-arm, arm)
        )
        at = Point(math.ceil(right), HALF * (low + high))
        return cls(Tool.new(kind, at, Point(0, HALF * (high - low))))

    def play(self, words: Sequence[str], subject: LabFigure) -> "AxisSearch":
        match words:
            case ["pick", kind] if kind in SOUGHT:
                same = kind == self.tool.kind
                return self if same else replace(self, tool=AxisSearch.of(subject, kind).tool)
            case ["reveal"]:
                return replace(self, found=frozenset(_proper(subject)))
        (tool,) = adjusted(self.tools, words)
        # A turn brings with it those that it makes when done again.
        brought = (powers(move)[:-1] for move in subject.symmetries if move == tool.move)
        return AxisSearch(tool, self.found.union(*brought))

    def view(self, context: Context) -> View:
        kinds = [
            kind for kind in SOUGHT if context.voice.knows(KINDS[kind]) or kind == self.tool.kind
        ]
        sought = [move for move in _proper(context.subject) if kind_of(move) in kinds]
        found = [move for move in sought if move in self.found]
        missing = [kind_of(move) for move in sought if move not in self.found]
        others = (move for move in found if move != self.move)
        entries = (entry(Phrase("lab.entry.found"), move, context) for move in others)
        title = Phrase("lab.entry.found" if self.move in found else "lab.entry.trial")
        is_done = context.last == "check" and not missing
        return View(
            _scene(self.tool, context, found, celebrates=is_done),
            self._note(context, _tally(found, kinds), missing),
            (
                *controls.picks(context.voice, self.tool.kind, SOUGHT),
                controls.action("watch", "w"),
                controls.action("check", "o"),
                controls.action("reveal"),
                controls.aside("next", "n"),
                controls.aside("gallery", "f"),
            ),
            "",
            (entry(title, self.move, context), *entries),
        )

    def _note(self, context: Context, tally: Text, missing: list[str]) -> Note:
        kind = self.tool.kind
        if context.last == "check" and missing:
            return Note(Phrase(f"lab.hunt.missing.{min(missing, key=SOUGHT.index)}"), "bad")
        if context.last == "check":
            return Note(Phrase("lab.hunt.complete", tally=tally), "good")
        if context.last == "reveal":
            return Note(Phrase("lab.hunt.revealed", tally=tally))
        if self.move.kind == "identity":
            return Note(Phrase("lab.note.still"))
        if self.move in context.subject.symmetries:
            return Note(Joined((covering(kind), Phrase("lab.hunt.more"))), "good")
        if context.last == "drag" and _halves(self.tool, context.subject):
            return Note(Phrase("lab.hunt.halves"))
        return Note(Phrase(f"lab.hunt.start.{kind}"))


def _proper(subject: LabFigure) -> list[Isometry]:
    return in_order(subject.symmetries)[1:]


def _halves(tool: Tool, subject: LabFigure) -> bool:
    """Whether a mirror cuts the figure into two equal halves, as any line through its centre."""
    centres = (move.centre for move in subject.symmetries if move.is_half_turn)
    return tool.has_axis and any(centre and tool.move(centre) == centre for centre in centres)


def _tally(found: list[Isometry], sought: list[str]) -> Text:
    kinds = list(map(kind_of, found))
    count = kinds.count("mirror")
    axes = Phrase("lab.hunt.axes", count=count) if count else Phrase("lab.hunt.no_axis")
    if "half" not in sought:
        return axes
    tally = Phrase("lab.hunt.centre" if "half" in kinds else "lab.hunt.no_centre", axes=axes)
    if "turn" not in kinds:
        return tally
    order = len(kinds) - count + 1
    return Phrase("lab.hunt.order", tally=tally, order=order, degrees=Fraction(360, order))


def _scene(tool: Tool, context: Context, found: Iterable[Isometry], *, celebrates: bool) -> Scene:
    subject, margin = context.subject, Point(1, 1)
    shown = (subject.box[0] - margin, subject.box[1] + margin, tool.start, tool.end)
    window = Window.around(map(spot, shown), subject.middle, ruling=context.ruling)
    angles = tuple(filter(None, (move.degrees for move in subject.symmetries)))
    unit, drawn = window.unit, DrawnTool(tool, window, magnets=subject.pivots, angles=angles)
    figure = DrawnFigure.fixed(subject)
    scenery, letters = figure.scenery(unit), figure.letters(unit) if subject.diagram else []
    image = figure.moved(drawn.frame).body(unit, drawn.colours.tint, 0.55)
    traced = [tool.move] if context.last in ("pick", "watch") else []
    stars = confetti(window.middle, window.size) if celebrates else ()
    marks = (Follower(mark, Frame.at(Live(0))) for mark in _found(found, window))
    return Scene(
        Phrase("lab.scene", figure=subject.title),
        window.extent,
        (*context.paper(window), *still(subject, unit)),
        tuple(drawn.targets(fine=True)),
        (*tracings(subject, traced, unit), *stars),
        followers=(*image, *marks, *scenery, *letters, *drawn.lines(), *drawn.grips()),
    )


def _found(moves: Iterable[Isometry], window: Window) -> Iterator[Mark]:
    """Wider than the tool, so that each shows as soon as it is found."""
    unit = window.unit
    for move in moves:
        if move.axis:
            ends = window.chord(spot(move.axis.point), spot(move.axis.direction))
            yield Shape(polyline(*ends), stroke=palette.GREEN, width=0.3 * unit, opacity=0.55)
            yield Shape(polyline(*ends), stroke=palette.GOOD, width=0.07 * unit, dash=0.25 * unit)
        elif move.centre and move.is_half_turn:
            yield Shape(
                circle(spot(move.centre), 0.5 * unit), palette.GREEN, palette.GOOD, unit / 14
            )
            yield Shape(circle(spot(move.centre), 0.1 * unit), palette.INK)
        elif move.centre and move.degrees and move.degrees > 0 and not 360 % move.degrees:
            ways = (90 + float(move.degrees) * rank for rank in range(360 // move.degrees))
            badge = polygon(*(spot(move.centre) + polar(0.85 * unit, way) for way in ways))
            yield Shape(badge, stroke=palette.GOOD, width=0.08 * unit)

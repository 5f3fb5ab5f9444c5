"""A figure seen from close by, under its image, with the symmetries that have been found."""

from collections.abc import Iterable, Iterator

from mathgames.drawing import palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Mark, Shape
from mathgames.drawing.path import box, circle, polyline, spot
from mathgames.drawing.scene import Scene
from mathgames.geometry import Isometry, Point
from mathgames.lab import figure_art
from mathgames.lab.figure_art import Drawn
from mathgames.lab.setting import Setting
from mathgames.lab.tool import Tool
from mathgames.lab.tool_art import Rigged
from mathgames.language.catalogue import Phrase
from mathgames.plane.window import Window


def scene(tool: Tool, setting: Setting, found: Iterable[Isometry], *, celebrates: bool) -> Scene:
    subject, margin = setting.subject, Point(1, 1)
    shown = (subject.box[0] - margin, subject.box[1] + margin, tool.start, tool.end)
    window = Window.around(shown, subject.middle)
    unit, rigged = window.unit, Rigged(tool, window)
    image = Drawn.fixed(subject).moved(rigged.frame).body(unit, rigged.colours.tint, 0.55)
    traced = [tool.move] if setting.last in ("pick", "watch") else []
    stars = confetti(window.middle, window.size) if celebrates else ()
    marks = (Follower(mark, Frame.at(Live(0))) for mark in _found(found, window))
    return Scene(
        Phrase("lab.scene", figure=subject.title),
        window.extent,
        (*setting.paper(window), *figure_art.still(subject, unit)),
        tuple(rigged.targets(fine=True)),
        (*figure_art.tracings(subject, traced, unit), *stars),
        followers=(*image, *marks, *rigged.lines(), *rigged.grips()),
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
        elif move.centre:
            square = box(spot(move.centre), 1.2 * unit, 1.2 * unit)
            yield Shape(square, stroke=palette.GOOD, width=0.08 * unit)

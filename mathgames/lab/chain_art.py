"""What the lab draws of a chain as a whole: its single move, and the other order."""

import cmath
import math
from collections.abc import Iterator

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Mark, Shape
from mathgames.drawing.path import Path, Spot, arc, arrow, arrowhead, circle, polar, polyline, spot
from mathgames.geometry import Isometry
from mathgames.lab import figure_art
from mathgames.lab.subject import Subject
from mathgames.language.catalogue import Phrase
from mathgames.plane.window import Window


def single_move(move: Isometry, subject: Subject, window: Window) -> Iterator[Mark]:
    """In green: what it is made about, and the way that it takes the point A."""
    unit, point = window.unit, subject.points["A"]
    start, end = spot(point), spot(move(point))
    if move.axis:
        ends = window.chord(spot(move.axis.point), spot(move.axis.direction))
        yield from guides.haloed(polyline(*ends), palette.GOOD, 0.08 * unit, 0.3 * unit)
    if move.centre:
        yield Shape(circle(spot(move.centre), 0.45 * unit), stroke=palette.GOOD, width=0.1 * unit)
    if start != end:
        way = _turning(move, start, end, unit / 2) if move.centre else arrow(start, end, unit / 2)
        yield Shape(way, stroke=palette.GOOD, width=0.08 * unit)


def _turning(move: Isometry, start: Spot, end: Spot, size: float) -> Path:
    east = spot(move.east)
    radius, degrees = (end - start) / (east - 1), math.degrees(cmath.phase(east))
    sweep = arc(0, 1, 0, degrees).mapped(radius, radius * 1j, start - radius)
    return sweep + arrowhead(end, radius * east * polar(1, math.copysign(90, degrees)), size)


def other_order(move: Isometry, subject: Subject, window: Window) -> Iterator[Mark]:
    unit, path = window.unit, figure_art.outline(subject).moved(move)
    yield Shape(path, stroke=palette.SOFT_INK, width=0.06 * unit, dash=0.16 * unit)
    top = max(move(corner).y for corner in subject.corners) + 0.9 * unit
    at = complex(move(subject.middle).x, top)
    yield Label(Phrase("lab.chain.before"), at, 0.42 * unit, palette.SOFT_INK, bold=True)

"""How several corners get to their images."""

from collections.abc import Sequence

from mathgames.drawing.marks import Label, Picture
from mathgames.drawing.path import polyline, spot
from mathgames.geometry import Affine, Point
from mathgames.plane.pencil import Pencil


def journeys(pencil: Pencil, move: Affine, corners: Sequence[Point]) -> Picture:
    """Only one gets its angle, its ratio or its ticks: the same tick on two says they are equal."""
    has_ticks = move.is_half_turn or move.kind == "reflection"
    others = [one for one in corners if move(one) != one][1:]
    marks = [mark for one in corners if one not in others for mark in pencil.journey(move, one)]
    for one in others:
        if has_ticks:
            marks += pencil.stroke(polyline(spot(one), spot(move(one))), 0.05, 0.14)
        else:
            marks += (mark for mark in pencil.journey(move, one) if not isinstance(mark, Label))
    return tuple(marks)

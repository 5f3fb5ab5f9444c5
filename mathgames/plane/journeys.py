"""How several corners get to their images."""

from collections.abc import Sequence

from mathgames.drawing.marks import Picture
from mathgames.drawing.path import polyline, spot
from mathgames.geometry import Affine, Point
from mathgames.plane.pencil import Pencil


def journeys(pencil: Pencil, move: Affine, corners: Sequence[Point]) -> Picture:
    """Only one segment gets ticks: the same tick on two would say that they are equal."""
    has_ticks = move.is_half_turn or move.kind == "reflection"
    plain = [one for one in corners if move(one) != one][1:] if has_ticks else []
    marked = (pencil.journey(move, one) for one in corners if one not in plain)
    dotted = (pencil.stroke(polyline(spot(one), spot(move(one))), 0.05, 0.14) for one in plain)
    return tuple(mark for picture in (*marked, *dotted) for mark in picture)

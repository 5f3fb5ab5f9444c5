"""Angles about a centre: a graduated circle to read one on, and the arc of a turn of any size."""

import cmath
import math

from mathgames.drawing.marks import Label, Picture
from mathgames.drawing.path import Spot, arc, arrowhead, joined, polar, polyline, spot
from mathgames.geometry import Point
from mathgames.language.catalogue import Joined
from mathgames.plane.pencil import Pencil


def graduated(pencil: Pencil, centre: Point, zero: Point) -> Picture:
    """The circle through a point, with degrees from it either way, as far as the paper goes."""
    at, arm, unit = spot(centre), spot(zero - centre), pencil.paper.unit
    left, bottom, right, top = pencil.paper.bounds

    def place(degrees: int, beyond: float) -> Spot:
        return at + arm * polar(1 + beyond * unit / abs(arm), degrees)

    def is_shown(degrees: int, beyond: float = 0.3) -> bool:
        end = place(degrees, beyond)
        return left <= end.real <= right and bottom <= end.imag <= top

    angles = list(filter(is_shown, range(-170, 181, 10))) if arm else []
    ticks = joined(polyline(place(x, 0), place(x, 0.18 if x % 30 else 0.34)) for x in angles)
    numbers = (
        Label(Joined((one, "°"), ""), place(one, 0.75), 0.32 * unit, pencil.colour)
        for one in angles
        if one and not one % 30 and is_shown(one, 0.9)
    )
    line = pencil.stroke(polyline(at, at + arm), 0.04, 0.14)
    return (*line, *pencil.stroke(ticks, 0.04), *numbers)


def swept(pencil: Pencil, centre: Point, start: Point, degrees: float) -> Picture:
    """The arms of a turn, and an arrow near its centre that goes the whole way round."""
    at, first, unit = spot(centre), spot(start - centre), pencil.paper.unit
    begin, radius = math.degrees(cmath.phase(first)), min(abs(first), 1.3 * unit)
    tip = polar(radius, begin + degrees)
    head = arrowhead(at + tip, tip * 1j * degrees, 0.36 * unit)
    arms = polyline(at + first, at, at + first * polar(1, degrees))
    bow = arc(at, radius, begin, begin + degrees) + head
    return (*pencil.stroke(arms, 0.05, 0.14), *pencil.stroke(bow, 0.07))

"""Points, figures, axes, angles and constructions, drawn to the scale of their paper."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import (
    Path,
    Spot,
    arrow,
    box,
    circle,
    degrees_between,
    joined,
    polar,
    polygon,
    polyline,
    spot,
    turning_arrow,
    unit_vector,
)
from mathgames.geometry import Affine, Isometry, Line, Point
from mathgames.language.catalogue import Joined, Text
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves, has_plain_centre
from mathgames.plane.paper import Paper

GIVEN, DRAWN = "#1d5fbf", "#b85400"  # what the question gives, and what the pupil puts down
GOAL = "#a3327f"  # a second figure that is given

_FILLS = {
    GIVEN: palette.BLUE,
    DRAWN: palette.ORANGE,
    GOAL: palette.PINK,
    palette.GOOD: palette.GREEN,
    palette.INK: palette.GREY,
}


@dataclass(frozen=True)
class Pencil:
    paper: Paper
    colour: str

    def stroke(self, path: Path, width: float = 0.06, dash: float = 0) -> Picture:
        unit = self.paper.unit
        shape = Shape(path, stroke=self.colour, width=width * unit, dash=dash * unit)
        return (shape,) if path.steps else ()

    def trail(self, start: Point, end: Point) -> Picture:
        """A wide, pale stroke, through which a construction on the same line still shows."""
        line = polyline(spot(start), self._towards(start, end))
        return (Shape(line, stroke=self.colour, width=0.26 * self.paper.unit, opacity=0.25),)

    def journeys(self, moves: Iterable[Affine], start: Point) -> Picture:
        """The way of a point through some moves, with a dot at each stop."""
        marks = Picture()
        for move in moves:
            marks += (*self.journey(move, start), *self.dot(move(start)))
            start = move(start)
        return marks

    def label(self, text: Text, at: Spot) -> Picture:
        return (Label(text, at, 0.46 * self.paper.unit, self.colour, bold=True),) if text else ()

    def dot(self, point: Point, name: Text = "", side: Spot = 1 + 1j) -> Picture:
        """A point, with its name on one side."""
        if not self.paper.holds(point):
            return ()
        at, unit, side = spot(point), self.paper.unit, self.paper.inwards(point, side)
        if self.paper.is_measured:
            arms = (way * 0.13 * unit for way in (1 + 1j, 1 - 1j))
            mark = self.stroke(joined(polyline(at - arm, at + arm) for arm in arms), 0.045)
        else:
            mark = (Shape(circle(at, 0.14 * unit), self.colour, palette.WHITE, 0.04 * unit),)
        return (*mark, *self.label(name, at + unit_vector(side) * 0.5 * unit))

    def dots(self, points: Sequence[Point], names: Iterable[Text]) -> Picture:
        named = zip(points, names, strict=False)
        return tuple(
            mark for one, name in named for mark in self.dot(one, name, outwards(one, points))
        )

    def figure(self, corners: Sequence[Point], dash: float = 0) -> Picture:
        """A segment or a polygon."""
        if len(corners) < 2:
            return ()
        outline = polygon(*map(spot, corners)) if corners[2:] else polyline(*map(spot, corners))
        return self._filled(outline, 0.15 if dash else 0.35, dash)

    def squares(self, middles: Iterable[Point], dash: float = 0) -> Picture:
        outline = joined(box(spot(middle), 1, 1) for middle in middles)
        return self._filled(outline, 0.15 if dash else 0.6, dash)

    def line(self, line: Line, name: Text = "", dash: float = 0) -> Picture:
        stroke = self.stroke(polyline(*self._ends(line)), 0.05 if dash else 0.08, dash)
        return (*stroke, *self.line_label(line, name))

    def line_label(self, line: Line, name: Text) -> Picture:
        if not (ends := self._ends(line)):
            return ()
        way = unit_vector(ends[1] - ends[0]) * self.paper.unit
        return self.label(name, ends[1] - way * (0.9 + 0.48j))

    def arrow(self, start: Point, end: Point, width: float = 0.08, name: Text = "") -> Picture:
        if start == end:
            return ()
        tail, tip, unit = spot(start), self._towards(start, end), self.paper.unit
        label = self.label(name, (tail + tip) / 2 + unit_vector(tip - tail) * 0.45j * unit)
        return (*self.stroke(arrow(tail, tip, 0.42 * unit), width), *label)

    def ring(self, point: Point) -> Picture:
        return self.stroke(circle(spot(point), 0.28 * self.paper.unit), 0.04)

    def element(self, move: Affine, name: Text = "", dash: float = 0) -> Picture:
        """The axis or the centre of a move, if it has one."""
        if not (isinstance(move, Isometry) or has_plain_centre(move)):
            return ()
        if move.centre:
            return self.dot(move.centre, name, -1 - 1j)
        return self.line(move.axis, name, dash) if move.axis else ()

    def elements(self, steps: Moves, names: Sequence[Names] = ()) -> Picture:
        """Those of moves in a row, each with its name, or else its rank if there are several."""
        marks = Picture()
        for at, step in enumerate(steps):
            given = names[at].axis or names[at].centre if names else ""
            marks += self.element(step, given or (at + 1 if steps[1:] else ""))
        return marks

    def journey(self, move: Affine, start: Point) -> Picture:
        """How a point gets to its image, with the marks of equal lengths and right angles."""
        end, axis, centre = move(start), move.axis, move.centre
        if start == end:
            return self.stroke(circle(spot(start), 0.32 * self.paper.unit))
        if centre and move.kind == "homothety":
            return self._stretch(centre, start, end, move.east.x)
        if not isinstance(move, Isometry):
            return self.arrow(start, end, 0.05)
        if axis:
            across = axis.foot(start) * 2 - start
            square = self.right_angle(axis.foot(start), axis.direction, start)
            return (*self.halves(start, across), *square, *self.arrow(across, end, 0.05))
        if centre and not move.is_half_turn:
            return self._swing(centre, start, end, move.degrees)
        return self.halves(start, end) if centre else self.arrow(start, end, 0.05)

    def halves(self, start: Point, end: Point) -> Picture:
        """A segment, with a tick on each of its halves."""
        if start == end:
            return ()
        first, way = spot(start), spot(end - start)
        slash = unit_vector(way) * (0.05 + 0.17j) * self.paper.unit
        places = (first + way * share for share in (0.25, 0.75))
        ticks = joined(polyline(at - slash, at + slash) for at in places)
        return (*self.stroke(polyline(first, first + way), 0.05, 0.14), *self.stroke(ticks))

    def right_angle(self, corner: Point, along: Point, towards: Point) -> Picture:
        if corner == towards:
            return ()
        at, arms = spot(corner), (spot(along), spot(towards - corner))
        one, other = (unit_vector(arm) * 0.3 * self.paper.unit for arm in arms)
        return self.stroke(polyline(at + one, at + one + other, at + other), 0.05)

    def verdict(self, point: Point, is_right: bool, offset: Spot = 0) -> Picture:
        sign = guides.tick if is_right else guides.cross
        unit, offset = self.paper.unit, self.paper.inwards(point, offset)
        return sign(spot(point) + offset * unit, 0.15 * unit) if self.paper.holds(point) else ()

    def _ends(self, line: Line) -> list[Spot]:
        """The lower first."""
        return [spot(end) for end in sorted(self.paper.ends_of(line), key=lambda at: (at.y, at.x))]

    def _towards(self, start: Point, end: Point) -> Spot:
        """Where a stroke stops: at its end, or well off the paper if that is further still."""
        way, reach = spot(end - start), 2 * (self.paper.bounds.width + self.paper.bounds.height)
        return spot(end) if abs(way) <= reach else spot(start) + unit_vector(way) * reach

    def _filled(self, outline: Path, opacity: float, dash: float) -> Picture:
        fill = Shape(outline, fill=_FILLS.get(self.colour, self.colour), opacity=opacity)
        return (fill, *self.stroke(outline, dash=dash)) if outline.steps else ()

    def _stretch(self, centre: Point, start: Point, end: Point, ratio: Text) -> Picture:
        arm = polyline(spot(centre), self._towards(centre, start))
        share = 0.75 if start * 2 == centre + end else 0.5  # clear of the point's own name
        at, way = spot(centre), self._towards(centre, end) - spot(centre)
        beside = at + share * way + unit_vector(way) * 0.55j * self.paper.unit
        label = self.label(Joined(("×", ratio)), beside)
        return (*self.stroke(arm, 0.05, 0.14), *self.arrow(centre, end, 0.05), *label)

    def _swing(self, centre: Point, start: Point, end: Point, degrees: Fraction | None) -> Picture:
        at, first, last = spot(centre), spot(start - centre), spot(end - centre)
        angle = degrees_between(first, last)
        arms = self.stroke(polyline(at + first, at, at + last), 0.05, 0.14)
        bow = self.stroke(turning_arrow(at, first, angle, 0.42 * self.paper.unit), 0.05)
        if not (start - centre).dot(end - centre):
            return *arms, *bow, *self.right_angle(centre, start - centre, end)
        inside = at + first * polar(0.6, math.copysign(min(abs(angle) / 2, 30), angle))
        return *arms, *bow, *self.label(Joined((abs(degrees), "°"), "") if degrees else "", inside)


def stray(paper: Paper, start: Point, end: Point) -> Picture:
    """Where a pupil's function takes a point, if that point is on the paper."""
    if not paper.holds(start):
        return ()
    red = Pencil(paper, palette.BAD)
    return (*red.arrow(start, end, 0.05), *Pencil(paper, GIVEN).dot(start), *red.dot(end))


def outwards(corner: Point, corners: Sequence[Point]) -> Spot:
    """The side of a corner that is away from its figure, and off the ruled lines."""
    away = spot(corner) - sum(map(spot, corners)) / len(corners)
    return complex(1 if away.real >= 0 else -1, 1 if away.imag >= 0 else -1) + unit_vector(away)


def journeys(pencil: Pencil, move: Affine, corners: Sequence[Point]) -> Picture:
    """How several corners get to their images.

    Only one gets its angle, its ratio or its ticks: the same tick on two says they are equal.
    """
    has_ticks = move.is_half_turn or move.kind == "reflection"
    others = [one for one in corners if move(one) != one][1:]
    marks = [mark for one in corners if one not in others for mark in pencil.journey(move, one)]
    for one in others:
        if has_ticks:
            marks += pencil.stroke(polyline(spot(one), spot(move(one))), 0.05, 0.14)
        else:
            marks += (mark for mark in pencil.journey(move, one) if not isinstance(mark, Label))
    return tuple(marks)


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
    arms = polyline(at + first, at, at + first * polar(1, degrees))
    bow = turning_arrow(at, unit_vector(first) * min(abs(first), 1.3 * unit), degrees, 0.36 * unit)
    return (*pencil.stroke(arms, 0.05, 0.14), *pencil.stroke(bow, 0.07))

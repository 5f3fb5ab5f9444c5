"""The sketch of a measure question: a part, its image, and what a wrong number would look like."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Spot, joined, polygon, polyline, spot, unit_vector
from mathgames.drawing.scene import Scene
from mathgames.exercises.kinds.measure.problem import POWERS, PRE_IMAGE, RATIO, Measurement
from mathgames.exercises.question import Reveal
from mathgames.geometry import Affine, homothety, translation
from mathgames.geometry.cells import Bounds
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import ORIGIN, Point, centroid
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.diagram import Part
from mathgames.plane.paper import PLAIN, Paper
from mathgames.plane.pencil import GIVEN, GOAL, Pencil
from mathgames.plane.sketch import Sketch, stroked

PAPER = Paper(Bounds(-7, -4, 7, 4), ruling=PLAIN)

_TRIANGLE = (Point(2, 0.6), Point(6.4, 0.3), Point(4.5, 3.5))  # at its largest
_MOST_SHRUNK = 4
_ROOM = (12, 6)
_MOST_COPIES = 5  # along one side of a triangle that is cut into copies of the smaller
_FURTHEST = 20  # times too large, past which a wrong number is not drawn


@dataclass(frozen=True)
class MeasureScene:
    problem: Measurement

    def scene(self, given: Exact | None, reveal: Reveal) -> Scene:
        problem, is_told = self.problem, reveal.is_told
        is_right = given is not None and problem.accepts(given)
        first, second = problem.labels(is_solved=is_told and is_right)
        marks = (
            *PAPER.ground,
            *self._guides(),
            *self._sketch.picture,
            *(self._copies() if is_told or reveal.hints > 1 else ()),
            *(self._wrong(given) if is_told and given and not is_right else ()),
            *self._measured(problem.part, problem.holder, GIVEN, first),
            *self._measured(problem.image, problem.holder.moved_by(problem.move), GOAL, second),
        )
        return Scene(self._sketch.description, PAPER.extent, marks)

    @cached_property
    def _zoom(self) -> Affine:
        """The figure has no scale, so it is made to fill the paper."""
        problem = self.problem
        points = (*problem.whole.landmarks, *map(problem.move, problem.holder.points))
        xs, ys = zip(*points, strict=True)
        spread = max((max(xs) - min(xs)) / _ROOM[0], (max(ys) - min(ys)) / _ROOM[1])
        middle = Point(max(xs) + min(xs), max(ys) + min(ys)) / 2
        return homothety(ORIGIN, 1 / Fraction(f"{float(spread):.2e}")) @ translation(-middle)

    @cached_property
    def _sketch(self) -> Sketch:
        problem, zoom = self.problem, self._zoom
        first = problem.holder.moved_by(zoom)
        second = problem.holder.moved_by(zoom @ problem.move)
        return Sketch(zoom(problem.whole), PAPER, {second: GOAL, first: GIVEN})

    def _spots(self, part: Part) -> list[Spot]:
        return [spot(self._zoom(point)) for point in part.points]

    def _guides(self) -> Picture:
        """The lines through the centre of a homothety or a half-turn."""
        move = self.problem.move
        if not (move.centre and (move.kind == "homothety" or move.is_half_turn)):
            return ()
        rows = (sorted((move.centre, one, move(one))) for one in self.problem.holder.points)
        lines = joined(polyline(*(spot(self._zoom(one)) for one in row)) for row in rows)
        return Pencil(PAPER, palette.SOFT_INK).stroke(lines, 0.025, 0.14)

    def _measured(self, part: Part, holder: Part, colour: str, text: Text) -> Picture:
        pencil, spots = Pencil(PAPER, colour), self._spots(part)
        at, strokes = sum(spots) / len(spots), Picture()
        if part.sort == "angle":
            inwards = sum(unit_vector(end - spots[1]) for end in spots[::2])
            at = spots[1] + unit_vector(inwards) * 1.35
            strokes = stroked(pencil, part.moved_by(self._zoom))
        elif part.sort == "segment":
            side = unit_vector(spots[1] - spots[0]) * 1j
            is_inwards = ((spot(self._zoom(centroid(holder.points))) - at) / side).real > 1e-9
            at += (-side if is_inwards else side) * (0.45 + 0.45 * abs(side.real))
            strokes = pencil.stroke(polyline(*spots), 0.12)
        elif max(abs(one - at) for one in spots) < 2.2:  # too small to write in
            at = complex(at.real, min(one.imag for one in spots) - 0.85)
        return (*strokes, *pencil.label(text, at))

    def _copies(self) -> Picture:
        """The larger triangle, cut into copies of the smaller."""
        problem = self.problem
        count = max(problem.size, 1 / problem.size)
        if problem.measure != "area" or problem.part.points[3:] or count % 1:
            return ()
        a, b, c = self._spots(problem.image if problem.size > 1 else problem.part)
        shares = [step / int(count) for step in range(1, int(count))] * (count <= _MOST_COPIES)
        cuts = (
            polyline(top + (left - top) * share, top + (right - top) * share)
            for top, left, right in ((a, b, c), (b, c, a), (c, a, b))
            for share in shares
        )
        return Pencil(PAPER, palette.WHITE).stroke(joined(cuts), 0.04)

    def _wrong(self, given: Exact) -> Picture:
        """The part that would have the pupil's measure; or the image under the pupil's ratio."""
        problem, share = self.problem, float(given) / float(self.problem.right)
        spots = self._spots(problem.part if problem.find == PRE_IMAGE else problem.image)
        if abs(share) > _FURTHEST or (share < 0 and problem.find != RATIO):
            return ()
        if problem.find == RATIO:
            centre = spot(self._zoom(problem.move.centre or ORIGIN))
            spots = [centre + (one - centre) * share for one in spots]
        elif problem.measure == "angle":
            one, corner, other = spots
            turn = cmath.phase((other - corner) / (one - corner)) * share
            spots = [corner, corner + (one - corner) * cmath.rect(1, turn)]
        else:
            size = math.pow(share, 1 / POWERS[problem.measure])
            spots = [spots[0] + (one - spots[0]) * size for one in spots]
        red = Pencil(PAPER, palette.BAD)
        return red.stroke(polygon(*spots), 0.09, 0.2) if spots[2:] else _band(spots)


def _band(ends: list[Spot]) -> Picture:
    """Wide and pale, so that a segment on the same line still shows."""
    return (Shape(polyline(*ends), stroke=palette.BAD, width=0.34, opacity=0.45),)


def ratios_scene(ratios: Sequence[Exact], tried: Exact | None) -> Scene:
    """A triangle, and its image by a ratio that is tried."""
    shrunk = max(1, min(_MOST_SHRUNK, max(map(abs, ratios))))
    corners = [corner / shrunk for corner in _TRIANGLE]
    marks = (*PAPER.ground, *Pencil(PAPER, GIVEN).figure(corners))
    if tried:
        pink, shown = Pencil(PAPER, GOAL), max(-_FURTHEST, min(tried, _FURTHEST))
        marks += pink.figure([corner * shown for corner in corners])
        marks += pink.label(Joined(("×", tried)), -5.5 + 3.2j)
    marks += Pencil(PAPER, palette.INK).dot(ORIGIN, "O", -1 + 1j)
    return Scene(Phrase("measure.sort.scene"), PAPER.extent, marks)

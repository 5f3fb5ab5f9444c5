"""The picture of a construction: the pupil's strokes and points, and the strokes that it needs."""

import cmath
import math
from dataclasses import dataclass

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import Path, arc, joined, polyline
from mathgames.exercises.kinds.image.plain.method import method_for
from mathgames.exercises.kinds.image.scene import ImageScene
from mathgames.geometry import Point
from mathgames.plane.instruments import Compass, Instrument, Protractor
from mathgames.plane.pencil import DRAWN
from mathgames.plane.toolbox import Toolbox

_ARC = 0.9  # in cm, on each side of the point that it marks


@dataclass(frozen=True)
class PlainScene(ImageScene):
    toolbox: Toolbox

    def _ground(self) -> Picture:
        board = self.toolbox.board
        dots = board.dots if board.drawn and not self.reveal.marked else ()
        return (*self.paper.ground, *board.picture, *dots)

    def _drawn(self) -> Picture:
        pencil = self._pencil(palette.GOOD if self._is_solved else DRAWN)
        named = zip(self.places, self.construction.ends, strict=True)
        dots = (pencil.dot(at, name, self.side_of(at)) for at, name in named if at)
        return (*super()._drawn(), *(mark for dot in dots for mark in dot))

    def _explained(self) -> Picture:
        points = self.construction.subject.points
        if self._is_solved and self.reveal.solution:
            shown = points if len(points) <= 3 else (points[self.construction.example],)
            return tuple(mark for point in shown for mark in self._traced(point))
        return () if self._is_solved and self.construction.known else super()._explained()

    def _right_way(self, start: Point) -> Picture:
        if self._is_solved:
            return super()._right_way(start)
        end = self._pencil(palette.GOOD).dot(self.construction.move(start))
        return (*self._traced(start), *end)

    def _hinted(self) -> Picture:
        """The instrument that the hint names lies in place, until the pupil takes one."""
        start = self.construction.subject.points[self.construction.example]
        laid = method_for(self.construction, start)[: max(self.reveal.hints - 1, 0)]
        if not laid:
            return ()
        is_shown = not (self.toolbox.in_hand or self.toolbox.board.drawn)
        art = laid[-1].followers(self.paper.unit) if is_shown else ()
        strokes = joined(one.strokes[0].path(self.paper) for one in laid[: len(laid) - is_shown])
        dashed = self._pencil(palette.GOOD).stroke(strokes, 0.04, 0.14)
        return (*dashed, *(mark for one in art for mark in one.still()))

    def _traced(self, start: Point) -> Picture:
        laid = method_for(self.construction, start)
        return self._pencil(palette.GOOD).stroke(joined(map(self._trace_of, laid)), 0.055)

    def _trace_of(self, laid: Instrument) -> Path:
        """As a careful hand would leave it, with a short arc for a circle."""
        if not isinstance(laid, Compass):
            zero = polyline(laid.origin, laid.aim) if isinstance(laid, Protractor) else Path()
            return laid.strokes[0].path(self.paper) + zero
        radius, middle = abs(laid.arm), math.degrees(cmath.phase(laid.arm))
        spread = math.degrees(_ARC / max(radius, _ARC))
        return arc(laid.origin, radius, middle - spread, middle + spread)

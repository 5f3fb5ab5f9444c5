"""The picture of a construction: the pupil's strokes and points, and the strokes that it needs."""

import cmath
import math
from dataclasses import dataclass

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Picture
from mathgames.drawing.path import Path, arc, joined, polyline
from mathgames.exercises.kinds.image.plain.method import method_for
from mathgames.exercises.kinds.image.scene import ImageScene
from mathgames.geometry import Point
from mathgames.plane.instruments import Compass, Instrument
from mathgames.plane.pencil import DRAWN
from mathgames.plane.toolbox import Toolbox

_ARC = 0.9  # in cm, on each side of the point that it marks


@dataclass(frozen=True)
class PlainScene(ImageScene):
    toolbox: Toolbox

    def _ground(self) -> Picture:
        return (*self.paper.ground, *self._scale(), *self.toolbox.board.picture)

    def _scale(self) -> Picture:
        """A centimetre, by which a printed copy is checked."""
        unit, bounds = self.paper.unit, self.paper.bounds
        start, notch = complex(bounds.right - 1, bounds.bottom - 0.3 * unit), 0.12j * unit
        bar = polyline(start + notch, start, start + 1, start + 1 + notch)
        label = Label("1 cm", start - 0.55 * unit + notch / 2, 0.32 * unit, palette.SOFT_INK)
        return (*self._pencil(palette.SOFT_INK).stroke(bar, 0.03), label)

    def _drawn(self) -> Picture:
        pencil = self._pencil(palette.GOOD if self._is_solved else DRAWN)
        named = zip(self.places, self.construction.ends, strict=True)
        dots = (pencil.dot(at, name, self.side_of(at)) for at, name in named if at)
        return (*super()._drawn(), *(mark for dot in dots for mark in dot))

    def _explained(self) -> Picture:
        construction = self.construction
        if not (self._is_solved and (self.reveal.solution or construction.known)):
            return super()._explained()
        points = construction.subject.points
        shown = points if len(points) <= 3 else (points[construction.example],)
        ways = map(self._traced, shown if self.reveal.solution else ())
        return tuple(mark for way in ways for mark in way)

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
        return self._pencil(palette.GOOD).stroke(joined(map(self._trace_of, laid)), 0.035)

    def _trace_of(self, laid: Instrument) -> Path:
        """As a careful hand would leave it, with a short arc for a circle."""
        if not isinstance(laid, Compass):
            return laid.strokes[0].path(self.paper)
        radius, middle = abs(laid.arm), math.degrees(cmath.phase(laid.arm))
        spread = math.degrees(_ARC / max(radius, _ARC))
        return arc(laid.origin, radius, middle - spread, middle + spread)

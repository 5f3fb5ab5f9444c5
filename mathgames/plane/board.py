"""Plain paper with a figure and a pupil's strokes on it: the points and lines that they offer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Path, Spot, circle, joined, polar, polygon, polyline
from mathgames.drawing.scene import Target
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, Pencil
from mathgames.plane.strokes import SAME, Stroke, crossings, point_at

MOST_POINTS = 300
_MOST_PAIRS = 6000  # of strokes, whose crossings are looked for
#: In the paper's units: how far a point or a stroke attracts a handle, and is hit by a tap.
_PULL, _REACH = 0.22, 0.55


class Named(NamedTuple):
    name: Text  # for a screen reader
    stroke: Stroke


def point_id(at: Spot) -> str:
    return f"at:{round(at.real * 100)};{round(at.imag * 100)}"


def strokes_in(figure: Diagram) -> tuple[Named, ...]:
    """With a point for each corner and each centre, named or not."""
    corners = (
        Part("point", (point,))
        for part in figure.parts
        for rank, point in enumerate(part.points)
        if rank not in part.free
    )
    parts = (one for part in (*figure.whole, *corners) for one in part.sides or (part,))
    return tuple(Named(figure.told(part), *Stroke.all_of(part)) for part in dict.fromkeys(parts))


@dataclass(frozen=True)
class Board:
    paper: Paper
    given: tuple[Named, ...]
    drawn: tuple[Stroke, ...] = ()

    def with_strokes(self, *strokes: Stroke) -> "Board":
        """Less those that are there already, and points that are off the paper."""
        board = self
        for stroke in map(Stroke.stored, strokes):
            if stroke.sort == "point":
                is_new = all(abs(stroke.start - at) > SAME for at, _ in board.points.values())
                is_new &= self._holds(stroke.start)
            else:
                is_new = not any(one.covers(stroke) for _, one in board._strokes)
            board = replace(board, drawn=(*board.drawn, stroke)) if is_new else board
        return board

    @property
    def picture(self) -> Picture:
        """What the pupil has drawn."""
        path = joined(stroke.path(self.paper) for stroke in self.drawn)
        return Pencil(self.paper, palette.SOFT_INK).stroke(path, 0.035)

    @property
    def dots(self) -> Picture:
        """One on each point that can be tapped."""
        discs = joined(circle(at, 0.075 * self.paper.unit) for at, _ in self.points.values())
        return (Shape(discs, fill=palette.SOFT_INK),)

    # What attracts a handle

    @property
    def pull(self) -> float:
        return _PULL * self.paper.unit

    def point_near(self, at: Spot) -> Spot | None:
        near = (point for point, _ in self.points.values() if abs(point - at) <= self.pull)
        return min(near, key=lambda point: abs(point - at), default=None)

    def onto_stroke(self, at: Spot) -> Spot:
        near = (stroke.nearest(at) for _, stroke in self._strokes if stroke.gap(at) <= self.pull)
        return min(near, key=lambda point: abs(point - at), default=at)

    def into_line(self, origin: Spot, at: Spot) -> Spot:
        """A spot turned about another, onto a line through that if one is near."""
        through = (one for _, one in self.lines.values() if one.gap(origin) < SAME)
        ways = (one.arm / abs(one.arm) * sense for one in through for sense in (1, -1))
        turned = (origin + way * abs(at - origin) for way in ways)
        near = (point for point in turned if abs(point - at) <= self.pull)
        return min(near, key=lambda point: abs(point - at), default=at)

    # What can be tapped, by the id of its target

    @cached_property
    def lines(self) -> dict[str, Named]:
        straight = (one for one in self._strokes if one.stroke.is_straight)
        seen = (one for one in straight if one.stroke.ends(self.paper))
        return {f"line:{rank}": one for rank, one in enumerate(seen)}

    @cached_property
    def points(self) -> dict[str, tuple[Spot, Text]]:
        found: dict[str, tuple[Spot, Text]] = {}
        for at, name in self._candidates():
            if self._holds(at) and all(abs(at - other) > SAME for other, _ in found.values()):
                found[point_id(at)] = at, name
            if len(found) == MOST_POINTS:
                break
        return found

    @cached_property
    def line_targets(self) -> tuple[Target, ...]:
        return tuple(
            Target(
                key,
                name,
                polyline(*stroke.ends(self.paper)),
                group="lines",
                reach=_REACH * self.paper.unit * 0.7,
                preview=Pencil(self.paper, DRAWN).stroke(stroke.path(self.paper), 0.16),
            )
            for key, (name, stroke) in self.lines.items()
        )

    @cached_property
    def point_targets(self) -> tuple[Target, ...]:
        return tuple(
            Target(
                key,
                Joined((name, self.paper.name_of(point_at(at))), ", "),
                self._area_of(at),
                group="nodes",
                preview=(Shape(circle(at, 0.2 * self.paper.unit), fill=DRAWN),),
            )
            for key, (at, name) in self.points.items()
        )

    @cached_property
    def _strokes(self) -> tuple[Named, ...]:
        drawn = (
            Named(Phrase(f"diagram.sort.{stroke.sort}", name=rank), stroke)
            for rank, stroke in enumerate(self.drawn, 1)
        )
        return (*self.given, *drawn)

    def _candidates(self) -> Iterator[tuple[Spot, Text]]:
        """Crossings come last, the newest first."""
        yield from ((one.start, name) for name, one in self._strokes if one.sort == "point")
        latest = [one for one in self._strokes[::-1] if one.stroke.sort != "point"]
        pairs = ((one, other) for rank, one in enumerate(latest, 1) for other in latest[rank:])
        for one, other in islice(pairs, _MOST_PAIRS):
            for at in crossings(one.stroke, other.stroke):
                yield at, Phrase("instruments.crossing", first=other.name, second=one.name)

    def _holds(self, at: Spot) -> bool:
        left, bottom, right, top = self.paper.bounds
        return left <= at.real <= right and bottom <= at.imag <= top

    def _area_of(self, at: Spot) -> Path:
        """The spots within reach of a point that are nearer to it than to any other."""
        reach = _REACH * self.paper.unit
        corners = [polar(reach, turn) for turn in range(0, 360, 30)]
        for other, _ in self.points.values():
            if 0 < abs(other - at) < 2 * reach:
                corners = _cut(corners, (other - at) / 2)
        return polygon(*(at + corner for corner in corners))


def _cut(corners: list[Spot], limit: Spot) -> list[Spot]:
    """A convex polygon around the origin, less all that lies beyond a spot."""
    kept = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        before, after = (start / limit).real - 1, (end / limit).real - 1
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            kept.append(start + (end - start) * before / (before - after))
    return kept

"""A figure of one's own, or a regular polygon: strokes that may be at any angle."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from mathgames.exercises.kinds.symmetries.pattern import Direction, Pattern, direction_of
from mathgames.geometry import Affine, Line, Point, translation
from mathgames.geometry.figure import bends, outline
from mathgames.geometry.moves import layings
from mathgames.geometry.point import ORIGIN, centroid
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.diagram_text import write_diagram

MOST_TURNS = 12  # with more axes, their knobs would overlap


class Drawing(Pattern):
    """What counts is what is seen: strokes, filled polygons, and points that stand alone."""

    def __init__(self, diagram: Diagram, name: str = "") -> None:
        if any(part.sort in ("line", "ray", "angle") for part in diagram.parts):
            raise IllegalError(Phrase("symmetries.endless"))
        self.diagram, self.text = diagram, name or write_diagram(diagram)
        seen = tuple(_seen(diagram))
        corners = {point for part in seen for point in _corners(part)}
        self.middle, self.pivot = centroid(list(corners)), ORIGIN
        self.parts = tuple(part.moved_by(translation(-self.middle)) for part in seen)
        self._arms = sorted({point - self.middle for point in corners} - {ORIGIN}, key=_roughly)
        xs, ys = zip(*(point for part in seen for point in part.landmarks), strict=True)
        self.side = math.ceil(max(max(xs) - min(xs), max(ys) - min(ys)))
        self.symmetries = list(self._symmetries())
        if not 0 < self.order <= MOST_TURNS:
            raise IllegalError(Phrase("symmetries.too_round", most=MOST_TURNS))
        self.family = "regular" if name else "rosette" if self.order > 2 else ""

    @property
    def suspects(self) -> Iterator[Direction]:
        yield from super().suspects
        yield from map(direction_of, self._arms[::-1])

    @property
    def orders(self) -> range:
        return range(1, 9 if self.order <= 8 else MOST_TURNS + 1)

    @property
    def description(self) -> Text:
        return Joined(tuple(map(self.diagram.told, self.diagram.whole)), "; ")

    def is_lengthwise(self, axis: Direction) -> bool:
        return False

    def _symmetries(self) -> Iterator[Affine]:
        """Each takes one corner to another that is as far from the middle."""
        shapes, arms = set(map(_shape, self.parts)), self._arms
        for first in arms[-1:]:
            alike = (arm for arm in arms if arm.dot(arm) == first.dot(first))
            for move in (move for arm in alike for move in layings(first, arm)):
                images = {point: move(point) for point in (ORIGIN, *arms)}
                if all(_shape(part, images) in shapes for part in self.parts):
                    yield move


def _seen(diagram: Diagram) -> Iterator[Part]:
    """A side that is drawn in two pieces, or twice, is one stroke."""
    used = {point for part in diagram.parts if part.sort != "point" for point in part.points}
    yield from (x for x in diagram.whole if x.sort == "point" and x.points[0] not in used)
    yield from (part for part in diagram.parts if part.sort == "circle")
    segments = [part.points for part in diagram.parts if part.sort == "segment"]
    for part in (part for part in diagram.parts if part.sort == "polygon"):
        yield Part("polygon", bends(part.points))
        segments += (side.points for side in part.sides)
    yield from map(Part.through, _merged(segments))


def _merged(segments: Iterable[tuple[Point, ...]]) -> Iterator[tuple[Point, ...]]:
    by_line = defaultdict(list)
    for ends in segments:
        by_line[Line(*ends)].append(sorted(ends))
    for along in by_line.values():
        (start, end), *others = sorted(along)
        for first, last in others:
            if end < first:
                yield start, end
                start = first
            end = max(end, last)
        yield start, end


def _corners(part: Part) -> tuple[Point, ...]:
    return part.points[:1] if part.sort == "circle" else part.points


def _shape(part: Part, images: dict[Point, Point] | None = None) -> Hashable:
    """That of a part, or of its image; a circle keeps its radius."""
    corners = [images[point] if images else point for point in _corners(part)]
    radius = part.points[-1] - part.points[0] if part.sort == "circle" else ORIGIN
    return part.sort, outline(corners), radius.dot(radius)


def _roughly(arm: Point) -> tuple[float, ...]:
    x, y = map(float, arm)
    return round(x * x + y * y, 9), round(x, 9), round(y, 9)

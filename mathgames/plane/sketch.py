"""Drawing a figure of one's own on any paper, with its names clear of its strokes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle, pairwise

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import (
    Path,
    Spot,
    arc,
    circle,
    degrees_between,
    polar,
    polygon,
    polyline,
    spot,
    unit_vector,
)
from mathgames.drawing.scene import Scene
from mathgames.geometry import Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, GIVEN, GOAL, Pencil

#: Where a name may stand from its point. The first are off the ruled lines of squared paper.
_SIDES = tuple(polar(1, 45 + 90 * quarter + by) for by in (0, 25, -25, 45) for quarter in range(4))
#: In the paper's units: from a point to its name, and the room that a name needs at most.
_OFFSET, _ROOM = 0.5, 0.42
_ANGLE_RADIUS = 0.7


def outline_of(part: Part, paper: Paper) -> Path:
    """Its strokes, as far as the paper shows those that have no end."""
    spots = list(map(spot, part.points))
    if part.sort == "circle":
        return circle(spots[0], abs(spots[1] - spots[0]))
    if part.sort in ("line", "ray"):
        return polyline(*paper.chord(spots[0], spots[1] - spots[0], is_ray=part.sort == "ray"))
    return polygon(*spots) if part.sort == "polygon" else polyline(*spots)


def traced(part: Part, paper: Paper) -> list[Spot]:
    """Its outline as spots to join by straight strokes."""
    spots = list(map(spot, part.points))
    if part.sort == "circle":
        return [spots[0] + polar(abs(spots[1] - spots[0]), turn) for turn in range(0, 361, 15)]
    if part.sort in ("point", "polygon"):
        return [*spots, spots[0]]
    return [ends[-1] for _, ends in outline_of(part, paper).steps]


def stroked(pencil: Pencil, part: Part, dash: float = 0) -> Picture:
    """A part, with no dot and no name."""
    if part.sort == "point" or len(set(part.points)) < 2:
        return ()
    if part.sort == "polygon":
        return pencil.figure(part.points, dash)
    width = 0.05 if pencil.colour == palette.INK else 0.08
    strokes = pencil.stroke(outline_of(part, pencil.paper), width, dash)
    if part.sort != "angle":
        return strokes
    one, corner, other = map(spot, part.points)
    start, turn = degrees_between(1, one - corner), degrees_between(one - corner, other - corner)
    bow = arc(corner, _ANGLE_RADIUS * pencil.paper.unit, start, start + turn)
    return (*strokes, *pencil.stroke(bow, width))


@dataclass(frozen=True)
class Sketch:
    diagram: Diagram
    paper: Paper
    #: For parts and named points that are not in ink. These are drawn last, in the figure or not.
    colours: Mapping[Part, str] = field(default_factory=dict)

    @cached_property
    def picture(self) -> Picture:
        return (*self.strokes, *self.names)

    @cached_property
    def strokes(self) -> Picture:
        return tuple(mark for part in self._parts for mark in stroked(self._pencil(part), part))

    @cached_property
    def names(self) -> Picture:
        """With the dots."""
        marks = Picture()
        for part in (part for part in self._parts if part.sort == "point"):
            marks += self._pencil(part).dot(part.points[0])
        for part, (name, at) in self._labels.items():
            marks += self._pencil(part).label(name, at)
        return marks

    @property
    def description(self) -> Text:
        """For a screen reader."""
        diagram = self.diagram
        points = (Joined((name, self.paper.name_of(point))) for name, point in diagram.points)
        drawn = (diagram.told(part) for part in self._parts if part.sort != "point")
        return Phrase("diagram.scene", parts=Joined((*points, *drawn), "; "))

    def side_of(self, point: Point) -> Spot:
        """Where the name of one more point can stand."""
        taken = [at for _, at in self._labels.values()]
        return self._clearest(self._around(spot(point)), "A′", taken) - spot(point)

    def _pencil(self, part: Part) -> Pencil:
        return Pencil(self.paper, self.colours.get(part, palette.INK))

    @cached_property
    def _parts(self) -> tuple[Part, ...]:
        inked = (part for part in self.diagram.whole if part not in self.colours)
        return (*inked, *self.colours)

    @cached_property
    def _labels(self) -> dict[Part, tuple[str, Spot]]:
        """Points come first, since their names have less choice of place."""
        labels: dict[Part, tuple[str, Spot]] = {}
        for part in sorted(self._parts, key=lambda part: part.sort != "point"):
            name = self.diagram.letters_of(part) if part.sort == "point" else part.name
            if name and (places := self._places_for(part)):
                taken = [at for _, at in labels.values()]
                labels[part] = name, self._clearest(places, name, taken)
        return labels

    def _places_for(self, part: Part) -> list[Spot]:
        """The best first."""
        if part.sort == "point":
            return self._around(spot(part.points[0])) if self.paper.holds(part.points[0]) else []
        unit, legs = self.paper.unit, list(pairwise(traced(part, self.paper)))
        if part.sort == "circle":
            centre, rim = map(spot, part.points)
            return [centre + side * (abs(rim - centre) + 0.6 * unit) for side in _SIDES]
        return [
            start + (end - start) * share + unit_vector(end - start) * side * 0.55 * unit
            for start, end in legs
            for share in (0.92, 0.08, 0.82, 0.18, 0.7, 0.3, 0.5)
            for side in (-1j, 1j)
        ]

    def _around(self, at: Spot) -> list[Spot]:
        """Away from the middle of the figure first, and further off last."""
        away = unit_vector(at - self._middle)
        sides = sorted(_SIDES, key=lambda side: (side not in _SIDES[:4]) / 2 + abs(side - away))
        return [at + side * _OFFSET * self.paper.unit * far for far in (1, 1.3) for side in sides]

    def _clearest(self, places: Sequence[Spot], name: str, taken: Iterable[Spot]) -> Spot:
        """The first place with room enough, or else the one with most."""
        unit, inside = self.paper.unit, self.paper.extent
        spread, others = 0.1 * unit * (len(name) - 1), list(taken)

        def room(at: Spot) -> float:
            ends = {at - spread, at + spread}
            gaps = [_distance(end, *leg) for leg in self._legs for end in ends]
            gaps += [abs(end - other) - 0.25 * unit for other in others for end in ends]
            across = min(at.real - inside.left, inside.right - at.real) - spread
            return min(*gaps, across, at.imag - inside.bottom, inside.top - at.imag, _ROOM * unit)

        roomy = (at for at in places if room(at) == _ROOM * unit)
        return next(roomy, None) or max(places, key=room)

    @cached_property
    def _middle(self) -> Spot:
        spots = [spot(point) for part in self._parts for point in part.points]
        return sum(spots) / max(1, len(spots))

    @cached_property
    def _legs(self) -> list[tuple[Spot, Spot]]:
        """Every stroke and dot as short straight ones, and the axes."""
        legs = [leg for part in self._parts for leg in pairwise(traced(part, self.paper))]
        axes = (self.paper.chord(0, way) for way in (1, 1j) if self.paper.numbered)
        return [*legs, *(leg for ends in axes for leg in pairwise(ends))]


def scene_of(diagram: Diagram, paper: Paper) -> Scene:
    """A figure to look at, whose polygons have different colours."""
    polygons = (part for part in diagram.parts if part.sort == "polygon")
    sketch = Sketch(diagram, paper, dict(zip(polygons, cycle((GIVEN, GOAL, DRAWN, palette.GOOD)))))
    return Scene(sketch.description, paper.extent, (*paper.ground, *sketch.picture))


def _distance(at: Spot, start: Spot, end: Spot) -> float:
    """From a spot to a segment."""
    share = ((at - start) / (end - start)).real if start != end else 0
    return abs(at - start - (end - start) * min(1, max(0, share)))

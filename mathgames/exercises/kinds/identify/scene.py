"""The picture of an identify question: two figures, the pupil's move and where it leads."""

from dataclasses import dataclass, replace

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import polyline, spot, unit_vector
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds._journeys import journeys
from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.exercises.kinds.identify.rules import nearest_right
from mathgames.exercises.question import Reveal
from mathgames.geometry import Isometry, Point
from mathgames.geometry.point import centroid
from mathgames.language.catalogue import Joined, Phrase
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, GIVEN, GOAL, PRIME, Pencil, outwards
from mathgames.plane.subject import Subject


@dataclass(frozen=True)
class IdentifyScene:
    pairing: Pairing
    paper: Paper
    move: Isometry | None  # the pupil's
    pins: tuple[Point, ...]
    reveal: Reveal

    def scene(self, targets: tuple[Target, ...]) -> Scene:
        source, target = self.pairing.source, self.pairing.target
        ground = (
            *self.paper.ground,
            *self._figure(source, GIVEN, "", "1"),
            *self._figure(replace(source, points=target), GOAL, PRIME, "2"),
            *self._explained(),
            *self._picked(),
        )
        first, second = (
            Joined(tuple(map(self.paper.name_of, corners)), "; ")
            for corners in (source.points, target)
        )
        name = Phrase("identify.scene", first=first, second=second)
        return Scene(name, self.paper.extent, ground, targets, self._sprites())

    @property
    def tried(self) -> Isometry | None:
        """The pupil's move, once it may be shown whether it works."""
        return self.move if self.reveal.marked or self.reveal.solution else None

    def _figure(self, figure: Subject, colour: str, mark: str, number: str) -> Picture:
        """Its number stands far from the other figure, where no construction passes."""
        pencil = Pencil(self.paper, colour)
        between = centroid((*self.pairing.source.points, *self.pairing.target))
        corner = max(figure.points, key=lambda at: abs(spot(at - between)))
        side = outwards(corner, figure.points)
        at = spot(corner) + unit_vector(side) * 0.45 * self.paper.unit
        return (*figure.drawn(pencil, mark), *pencil.label("" if figure.names else number, at))

    def _picked(self) -> Picture:
        pencil, move = Pencil(self.paper, DRAWN), self.move
        if move is None:
            return ()
        start = self.pins[0] if self.pins else self.pairing.source.points[0]
        start = move.axis.foot(start) if move.axis else start
        slide = pencil.arrow(start, start + move.vector, 0.1) if move.vector else ()
        return (*pencil.element(move), *slide)

    def _explained(self) -> Picture:
        pairing, green = self.pairing, Pencil(self.paper, palette.GOOD)
        if self.tried and pairing.accepts(self.tried):
            return journeys(green, self.tried, pairing.corners_moved_by(self.tried))
        if self.tried:
            return self._mistake(self.tried)
        return self._hinted() if self.reveal.hints > 1 else ()

    def _mistake(self, move: Isometry) -> Picture:
        """Where the pupil's move takes one corner, and the way that it should go."""
        right, paper = nearest_right(self.pairing, move), self.paper

        def clarity(corner: Point) -> tuple[bool, ...]:
            end = move(corner)
            is_astray = end not in self.pairing.target
            return end != right(corner), is_astray, right(corner) != corner, paper.holds(end)

        corner = max(self.pairing.source.points, key=clarity)
        trail = Pencil(paper, palette.BAD).trail(corner, move(corner))
        green = Pencil(paper, palette.GOOD)
        way = green.journeys((right,), corner)
        return (*(() if move(corner) == right(corner) else trail), *way)

    def _hinted(self) -> Picture:
        pencil, key, marks = Pencil(self.paper, palette.SOFT_INK), self.pairing.key, Picture()
        for corner in self.pairing.corners_moved_by(key):
            marks += pencil.stroke(polyline(spot(corner), spot(key(corner))), 0.05, 0.14)
            marks += pencil.dot((corner + key(corner)) / 2) if self.reveal.hints > 2 else ()
        return marks

    def _sprites(self) -> tuple[Sprite, ...]:
        if not self.tried:
            return ()
        image = self.pairing.source.unnamed().moved(self.tried)
        if self.pairing.fits(self.tried):
            ghost = image.drawn(Pencil(self.paper, GIVEN))
            return (Sprite(ghost, self.tried, duration=1, fades_after=0.3),)
        ghost = image.drawn(Pencil(self.paper, palette.BAD), dash=0.16)
        is_near = any(map(self.paper.holds, image.points))
        return (Sprite(ghost, self.tried, duration=1),) if is_near else ()

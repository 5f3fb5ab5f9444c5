"""The picture of an identify question: two figures, a move, and why it works or not."""

from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import polyline, spot, unit_vector
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds.identify import words
from mathgames.exercises.kinds.identify.answer import nearest_right
from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.exercises.question import Reveal
from mathgames.geometry import Affine, Isometry, Line, Point, rotation
from mathgames.geometry.moves import composed
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import centroid
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice
from mathgames.notation.functions import Trial
from mathgames.notation.sentences import AFFINITIES
from mathgames.plane.diagram import PRIME
from mathgames.plane.moves import Moves
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import (
    DRAWN,
    GIVEN,
    GOAL,
    Pencil,
    graduated,
    journeys,
    outwards,
    stray,
    swept,
)
from mathgames.plane.sketch import Sketch
from mathgames.plane.subject import Subject
from mathgames.plane.tools import SIZES, Pick

_FAR = 200  # from the origin: a figure beyond it is not drawn


@dataclass(frozen=True)
class IdentifyScene:
    pairing: Pairing
    paper: Paper
    steps: Moves  # the pupil's
    pick: Pick
    reveal: Reveal
    trial: Trial | None = None

    def scene(self, targets: tuple[Target, ...] = ()) -> Scene:
        ground = (*self.paper.ground, *self._figures(), *self._explained(), *self._picked())
        return Scene(self._name, self.paper.extent, ground, targets, self._sprites())

    @property
    def _has_second(self) -> bool:
        """The image under a matrix is the pupil's to find."""
        return not self.pairing.matrix or bool(self.tried) or self.reveal.hints > 1

    @property
    def _name(self) -> Text:
        pairing = self.pairing
        if pairing.figure:
            return Sketch(pairing.figure, self.paper).description
        first, second = (
            Joined(tuple(map(self.paper.name_of, corners)), "; ")
            for corners in (pairing.source.points, pairing.target)
        )
        if not self._has_second:
            return Phrase("diagram.scene", parts=first)
        return Phrase("identify.scene", first=first, second=second)

    def _figures(self) -> Picture:
        pairing, sketch = self.pairing, Sketch(self.pairing.figure, self.paper)
        first, second = words.letters(pairing)
        image = replace(pairing.source, points=pairing.target)
        blue = self._figure(pairing.source, GIVEN, "", "" if first else "1")
        pink = self._figure(image, GOAL, PRIME, "" if second else "2") if self._has_second else ()
        return (*sketch.strokes, *sketch.names, *blue, *pink)

    @cached_property
    def tried(self) -> Affine | None:
        """The pupil's move, once it may be shown whether it works."""
        is_told = self.reveal.is_told
        return composed(self.steps) if self.steps and is_told else None

    def _figure(self, figure: Subject, colour: str, mark: str, number: str) -> Picture:
        """Its number stands far from the other figure, where no construction passes."""
        pencil = Pencil(self.paper, colour)
        between = centroid((*self.pairing.source.points, *self.pairing.target))
        corner = max(figure.points, key=lambda at: abs(spot(at - between)))
        side = outwards(corner, figure.points)
        at = spot(corner) + unit_vector(side) * 0.45 * self.paper.unit
        return (*figure.drawn(pencil, mark), *pencil.label(number, at))

    def _picked(self) -> Picture:
        pins, soft = self.pick.points, Pencil(self.paper, palette.SOFT_INK)
        if self.pick.tool in AFFINITIES:
            pencil, is_line = Pencil(self.paper, DRAWN), len(set(pins[:2])) == 2
            axis = pencil.line(Line(*pins[:2])) if is_line else ()
            return (*axis, *pencil.arrow(pins[2], pins[3])) if pins[3:] else axis
        marks = tuple(mark for at in range(len(self.steps)) for mark in self._step(at))
        is_read = "angle" in SIZES.get(self.pick.tool, ()) and not self.pairing.figure
        if pins and is_read and not self.tried:  # in a figure, an angle is worked out
            return (*marks, *graduated(soft, pins[0], _furthest(self.pairing, pins[0])))
        return marks

    def _step(self, at: int) -> Picture:
        """Its axis, centre or arrow; and once it is tried, the figure from which it starts."""
        pencil, move, source = Pencil(self.paper, DRAWN), self.steps[at], self.pairing.source
        source = source.moved(composed(self.steps[:at])) if at and self.tried else source
        is_picked = self.pick.is_finished and at == len(self.steps) - 1
        start = self.pick.points[0] if is_picked else source.points[0]
        start = move.axis.foot(start) if move.axis else start
        slide = pencil.arrow(start, start + move.vector, 0.1) if move.vector else ()
        is_seen = source != self.pairing.source and all(map(self.paper.holds, source.points))
        stop = source.unnamed().drawn(pencil, dash=0.16) if is_seen else ()
        return (*stop, *pencil.element(move), *slide)

    def _explained(self) -> Picture:
        pairing, green = self.pairing, Pencil(self.paper, palette.GOOD)
        if self.tried and pairing.accepts(self.tried) and self.steps[1:]:
            return green.journeys(self.steps, pairing.corners_moved_by(self.tried)[0])
        if self.tried and pairing.accepts(self.tried):
            return journeys(green, self.tried, pairing.corners_moved_by(self.tried))
        if self.tried:
            return self._mistake(self.tried)
        if self.trial and self.reveal.marked:
            return self._distortion(self.trial)
        return self._hinted() if self.reveal.hints > 1 else ()

    def _mistake(self, move: Affine) -> Picture:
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

    def _distortion(self, trial: Trial) -> Picture:
        """What a function makes of the figure, and of two points whose distance it changes."""
        paper, corners = self.paper, self.pairing.source.points
        image = [to for corner in corners if (to := trial.images.get(corner)) is not None]
        is_whole = len(image) == len(corners) and all(abs(spot(at)) < _FAR for at in image)
        ghost = Pencil(paper, palette.BAD).figure(image, dash=0.16) if is_whole else ()
        wrong = [(at, to) for at, to in trial.samples[:2] if self.pairing.key(at) != to]
        strays = (mark for sample in wrong for mark in stray(paper, *sample))
        start = next((at for at, _ in wrong if paper.holds(at)), corners[0])
        way = Pencil(paper, palette.GOOD).journeys((self.pairing.key,), start)
        return (*ghost, *strays, *way)

    def _hinted(self) -> Picture:
        pencil, key, marks = Pencil(self.paper, palette.SOFT_INK), self.pairing.key, Picture()
        is_last = self.reveal.hints > 2
        for corner in self.pairing.corners_moved_by(key):
            stops = [corner, key(corner)]
            stops += [key.centre] if is_last and key.centre and key.kind == "homothety" else []
            marks += pencil.stroke(polyline(spot(min(stops)), spot(max(stops))), 0.05, 0.14)
            if is_last and self.pairing.keeps_lengths:
                marks += pencil.dot((corner + key(corner)) / 2)
        return marks

    def _sprites(self) -> tuple[Sprite, ...]:
        if not self.tried:
            return ()
        image = self.pairing.source.unnamed().moved(self.tried)
        motion = self.tried if isinstance(self.tried, Isometry) else None
        if self.pairing.fits(self.tried):
            ghost = image.drawn(Pencil(self.paper, GIVEN))
            return (Sprite(ghost, motion, duration=1, fades_after=0.3),) if motion else ()
        ghost = image.drawn(Pencil(self.paper, palette.BAD), dash=0.16)
        is_near = any(map(self.paper.holds, image.points))
        is_small = all(abs(spot(at)) < _FAR for at in image.points)
        return (Sprite(ghost, motion, duration=1),) if is_near and is_small else ()


def turns_scene(
    pairing: Pairing, voice: Voice, centre: tuple[str, Point], tried: Exact | None
) -> Scene:
    """With a named centre, and the turn about it that is `tried`: green if it fits."""
    paper, (name, at) = pairing.paper(voice), centre
    scene = IdentifyScene(pairing, paper, (), Pick("", ()), Reveal()).scene()
    corner = _furthest(pairing, at)
    marks = graduated(Pencil(paper, palette.SOFT_INK), at, corner)
    if tried is not None:
        turn = rotation(at, tried)
        pencil = Pencil(paper, palette.GOOD if pairing.fits(turn) else palette.BAD)
        marks += pairing.source.unnamed().moved(turn).drawn(pencil, dash=0.16)
        marks += swept(pencil, at, corner, float(tried))
    marks += Pencil(paper, palette.INK).dot(at, "" if at in pairing.names else name, -1 - 1j)
    return replace(scene, ground=(*scene.ground, *marks))


def _furthest(pairing: Pairing, centre: Point) -> Point:
    """The corner on which an angle is best read."""
    return max(pairing.source.points, key=lambda corner: abs(spot(corner - centre)))

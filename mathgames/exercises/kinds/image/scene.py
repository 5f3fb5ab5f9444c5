"""The picture of an image question: what is given, hints, and a mistake beside the right way."""

from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import spot, unit_vector
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds._journeys import journeys
from mathgames.exercises.kinds.image import words
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.rules import Miss, miss_in, slip_in
from mathgames.exercises.question import Reveal
from mathgames.geometry import Isometry, Line, Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice
from mathgames.plane.controls import entries
from mathgames.plane.moves import family
from mathgames.plane.naming import named_moves
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, GIVEN, Pencil, outwards
from mathgames.plane.slips import Slip
from mathgames.play.screen import Entry


@dataclass(frozen=True)
class ImageScene:
    task: Construction
    paper: Paper
    places: Places
    reveal: Reveal

    def scene(self, targets: tuple[Target, ...]) -> Scene:
        ground = (*self.paper.ground, *self._drawn(), *self._given(), *self._explained())
        return Scene(self._name(), self.paper.extent, ground, targets, self._sprites())

    def panel(self, voice: Voice) -> tuple[Entry, ...]:
        if self._is_solved:
            return entries(self.paper, voice, right=self.task.move)
        return entries(self.paper, voice, yours=self._slip.move if self._slip else None)

    @cached_property
    def _is_solved(self) -> bool:
        is_told = self.reveal.marked or self.reveal.solution
        return is_told and self.task.is_same(self.places, self.task.image)

    @cached_property
    def _slip(self) -> Slip | None:
        is_wrong = self.reveal.marked and not self._is_solved
        return slip_in(self.task, self.places) if is_wrong else None

    def _pencil(self, colour: str) -> Pencil:
        return Pencil(self.paper, colour)

    def _name(self) -> Text:
        subject = self.task.subject
        named = zip(self.task.letters or [""] * len(subject.points), subject.points, strict=True)
        places = tuple(Joined((name, self.paper.name_of(point))) for name, point in named)
        move = (named_moves(self.task.steps, self.task.names),) if self.paper.numbered else ()
        return Phrase("image.scene", places=Joined((*places, *move), "; "))

    def _given(self) -> Picture:
        task, pencil = self.task, self._pencil(palette.GUIDE)
        names = words.names_on(task, self.paper.numbered)
        if len(task.steps) > 1:
            guide = pencil.elements(task.steps, task.names)
        elif task.family == "vector":
            guide = self._free_arrow(task.move.origin, names.vector)
        else:
            guide = pencil.element(task.move, names.axis if task.move.flips else names.centre)
        return (*guide, *replace(task.subject, names=task.letters).drawn(self._pencil(GIVEN)))

    def _free_arrow(self, vector: Point, name: str) -> Picture:
        """A vector, drawn in the corner of the paper that is furthest from the figure."""
        left, bottom, right, top = self.paper.bounds
        across, up = map(round, vector)
        xs = (left + 1 + max(0, -across), right - 1 - max(0, across))
        ys = (bottom + 1 + max(0, -up), top - 1 - max(0, up))
        busy = [spot(point - vector / 2) for point in (*self.task.subject.points, *self.task.image)]
        start = max(
            (Point(x, y) for x in xs for y in ys),
            key=lambda corner: min(abs(spot(corner) - place) for place in busy),
        )
        return self._pencil(palette.GUIDE).arrow(start, start + vector, name=name)

    def _drawn(self) -> Picture:
        down = [place for place in self.places if place]
        pencil = self._pencil(palette.GOOD if self._is_solved else DRAWN)
        if self.task.subject.is_piece:
            return pencil.squares(down)
        is_whole = len(down) == len(self.places) and all(map(self.paper.holds, down))
        return pencil.figure(down) if is_whole else ()

    def _explained(self) -> Picture:
        task = self.task
        if self._is_solved:
            starts = task.subject.points
            few = starts if len(starts) <= 4 and task.subject.names else [starts[task.example]]
            if len(task.steps) == 1 and few[1:]:
                return journeys(self._pencil(palette.GOOD), task.move, few)
            return tuple(mark for start in few for mark in self._right_way(start))
        miss = miss_in(task, self.places, self._slip) if self.reveal.marked else None
        return self._mistake(miss) if miss else self._hinted()

    def _right_way(self, start: Point) -> Picture:
        return self._pencil(palette.GOOD).journeys(self.task.steps, start)

    def _mistake(self, miss: Miss) -> Picture:
        """The pupil's way and the right one. A glide's axis is left out: it is no mirror."""
        red, start = self._pencil(palette.BAD), self.task.subject.points[miss.at]
        move = self._slip.move if self._slip else None
        element = red.element(move, dash=0.2) if move and not move.vector else ()
        trail = red.trail(start, miss.given) if miss.given else ()
        if move and family(move) == "rotation" and self.paper.holds(move(start)):
            trail = red.journey(move, start)
        square = self._pencil(palette.GOOD).squares([self.task.image[miss.at]], dash=0.14)
        return (
            *element,
            *trail,
            *(square if self.task.subject.is_piece else ()),
            *self._right_way(start),
        )

    def _hinted(self) -> Picture:
        if self.reveal.hints < 2:
            return ()
        start, pencil = self.task.subject.points[self.task.example], self._pencil(palette.SOFT_INK)
        return (*pencil.ring(start), *self._hint_lines(self.task.steps[0], start, pencil))

    def _hint_lines(self, move: Isometry, start: Point, pencil: Pencil) -> Picture:
        end = move(start)
        pivot = move.centre or (move.axis.foot(start) if move.axis else end)
        if pivot == start:
            return ()
        guide = pencil.line(Line(start, pivot), dash=0.14)
        square = pencil.right_angle(pivot, move.axis.direction, start) if move.axis else ()
        ends = (pivot, start) if family(move) == "rotation" else (start, pivot)
        leg = self._pencil(palette.GOOD).arrow(*ends) if self.reveal.hints > 2 else ()
        return (*guide, *square, *leg)

    def _sprites(self) -> tuple[Sprite, ...]:
        if self._is_solved:
            ghost = self.task.subject.moved(self.task.move).unnamed().drawn(self._pencil(GIVEN))
            return (Sprite(ghost, self.task.move, duration=1, fades_after=0.3),)
        return (Sprite(self._verdicts()),) if self.reveal.marked else ()

    def _verdicts(self) -> Picture:
        pencil, image = self._pencil(palette.INK), self.task.image
        down = [place for place in self.places if place]
        if self.task.subject.is_piece:
            signs = [pencil.verdict(place, place in image) for place in down]
        else:
            pairs = ((at, end) for at, end in zip(self.places, image, strict=True) if at)
            signs = [pencil.verdict(at, at == end, _aside(at, down)) for at, end in pairs]
        return tuple(mark for sign in signs for mark in sign)


def _aside(place: Point, places: list[Point]) -> complex:
    """Beside a point's name, which stands on its outer side."""
    away = outwards(place, places)
    return unit_vector(away) * 0.5 + (0.52 if away.real > 0 else -0.52)

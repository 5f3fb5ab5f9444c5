"""The picture of an image question: what is given, the answer, and the way to the right one."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import Spot, unit_vector
from mathgames.drawing.scene import NO_SCENE, Scene, Sprite, Target
from mathgames.exercises.feedback import Slip
from mathgames.exercises.kinds.image import words
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.mistakes import Miss, miss_in, slip_in
from mathgames.exercises.kinds.image.names import right_part, slip_in_name
from mathgames.exercises.question import Reveal
from mathgames.geometry import Affine, Isometry, Line, Point, Similarity
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice
from mathgames.plane.controls import entries
from mathgames.plane.diagram import Part
from mathgames.plane.diagram_text import read_parts
from mathgames.plane.given_names import Names
from mathgames.plane.moves import family
from mathgames.plane.naming import named_moves
from mathgames.plane.paper import NO_PAPER, Paper
from mathgames.plane.pencil import DRAWN, GIVEN, GOAL, Pencil, journeys, outwards
from mathgames.plane.sketch import Sketch, stroked
from mathgames.play.screen import Entry


@lru_cache(maxsize=64)
def _sketch(construction: Construction, paper: Paper) -> Sketch:
    """The figure, with what is asked about in blue, and its axes and centres in violet."""
    figure, names = construction.seen, () if construction.known else construction.names
    axes = (read_parts(one.axis, figure).parts[0] for one in names if one.axis)
    points = (Part("point", (at,)) for at in construction.subject.points if at in figure.names)
    centres = (Part("point", (figure.point(one.centre),)) for one in names if one.centre)
    colours = dict.fromkeys((replace(axis, sort="line") for axis in axes), palette.GUIDE)
    colours |= dict.fromkeys((*construction.asked, *points), GIVEN)
    for start, end in construction.known_images.items():
        colours |= {Part("point", (start,)): GIVEN, Part("point", (end,)): GOAL}
    colours |= dict.fromkeys(construction.known_parts, GOAL)
    return Sketch(figure, paper, colours | dict.fromkeys(centres, palette.GUIDE))


@dataclass(frozen=True)
class ImageScene:
    """With the points that are put down, or the squares that are coloured."""

    construction: Construction
    paper: Paper
    places: Places
    reveal: Reveal

    def scene(self, targets: tuple[Target, ...]) -> Scene:
        if self.paper.ruling == NO_PAPER:
            return NO_SCENE
        if self.construction.figure:
            sketch = _sketch(self.construction, self.paper)
            marks = (*sketch.strokes, *self._arrows(), *self._drawn(), *sketch.names)
            name = sketch.description
        else:
            name, marks = self._name(), (*self._drawn(), *self._given())
        ground = (*self._ground(), *marks, *self._explained())
        return Scene(name, self.paper.extent, ground, targets, self._sprites())

    def panel(self, voice: Voice) -> tuple[Entry, ...]:
        construction = self.construction
        if construction.is_backwards or construction.is_naming or construction.ruling == NO_PAPER:
            return ()
        if self._is_solved:
            return entries(self.paper, voice, right=self.construction.move)
        return entries(self.paper, voice, yours=self._slip.move if self._slip else None)

    def side_of(self, place: Point) -> Spot:
        """Where the name of one of the pupil's points stands."""
        if self.construction.figure:
            return _sketch(self.construction, self.paper).side_of(place)
        return outwards(place, [place for place in self.places if place])

    @cached_property
    def _is_right(self) -> bool:
        return self.construction.is_same(self.places, self.construction.image)

    @property
    def _is_solved(self) -> bool:
        return self.reveal.is_told and self._is_right

    @cached_property
    def _slip(self) -> Slip | None:
        is_wrong = self.reveal.marked and not self._is_solved
        return slip_in(self.construction, self.places) if is_wrong else None

    def _miss(self) -> Miss | None:
        return miss_in(self.construction, self.places, self._slip)

    def _pencil(self, colour: str) -> Pencil:
        return Pencil(self.paper, colour)

    def _ground(self) -> Picture:
        return self.paper.ground

    def _name(self) -> Text:
        construction, points = self.construction, self.construction.subject.points
        named = zip(construction.letters or [""] * len(points), points, strict=True)
        places = tuple(Joined((name, self.paper.name_of(point))) for name, point in named)
        move = (named_moves(construction.steps, construction.names),) if self.paper.numbered else ()
        return Phrase("image.scene", places=Joined((*places, *move), "; "))

    def _given(self) -> Picture:
        construction, pencil = self.construction, self._pencil(palette.GUIDE)
        names = words.names_on(construction, self.paper.numbered)
        if len(construction.steps) > 1:
            guide = pencil.elements(construction.steps, construction.names)
        elif construction.family == "vector":
            guide = self._arrows()
        else:
            name = names.axis if construction.move.flips else names.centre
            guide = pencil.element(construction.move, name)
        subject = replace(construction.subject, names=construction.letters)
        return (*guide, *subject.drawn(self._pencil(GIVEN)))

    def _arrows(self) -> Picture:
        construction, pencil = self.construction, self._pencil(palette.GUIDE)
        given = construction.names[0] if construction.names else Names()
        name = "" if construction.figure and given.takes else given.vector
        arrows = filter(None, construction.arrows(self.paper))
        return tuple(mark for start, end in arrows for mark in pencil.arrow(start, end, name=name))

    def _drawn(self) -> Picture:
        down = [place for place in self.places if place]
        pencil = self._pencil(palette.GOOD if self._is_solved else DRAWN)
        if self.construction.subject.is_piece:
            return pencil.squares(down)
        seen = tuple(place if place and self.paper.holds(place) else None for place in self.places)
        parts = self.construction.parts_at(seen).values()
        if not self.construction.figure:
            return pencil.figure(down) if parts else ()
        return tuple(mark for part in parts for mark in stroked(pencil, part))

    def _explained(self) -> Picture:
        construction = self.construction
        if self._is_solved:
            starts = construction.subject.points
            is_few = len(starts) <= 4 and construction.subject.names and not construction.free
            few = starts if is_few else [starts[construction.example]]
            if len(construction.steps) == 1 and few[1:]:
                return journeys(self._pencil(palette.GOOD), construction.move, few)
            return tuple(mark for start in few for mark in self._right_way(start))
        miss = self._miss() if self.reveal.marked else None
        return self._mistake(miss) if miss else self._hinted()

    def _right_way(self, start: Point) -> Picture:
        return self._pencil(palette.GOOD).journeys(self.construction.route, start)

    def _mistake(self, miss: Miss) -> Picture:
        """The pupil's way and the right one. A glide's axis is left out: it is no mirror."""
        red, start = self._pencil(palette.BAD), self.construction.subject.points[miss.at]
        move = self._slip.move if self._slip else None
        is_own = move and move.kind == "homothety" and move.centre == self.construction.centre
        element = red.element(move, dash=0.2) if move and not (move.vector or is_own) else ()
        trail = red.trail(start, miss.given) if miss.given else ()
        if move and family(move) == "rotation" and self.paper.holds(move(start)):
            trail = red.journey(move, start)
        square = self._pencil(palette.GOOD).squares([self.construction.image[miss.at]], dash=0.14)
        return (
            *element,
            *trail,
            *(square if self.construction.subject.is_piece else ()),
            *self._right_way(start),
        )

    def _hinted(self) -> Picture:
        if self.reveal.hints < 2:
            return ()
        start = self.construction.subject.points[self.construction.example]
        pencil = self._pencil(palette.SOFT_INK)
        return (*pencil.ring(start), *self._hint_lines(self.construction.route[0], start, pencil))

    def _hint_lines(self, move: Affine, start: Point, pencil: Pencil) -> Picture:
        if not (isinstance(move, Isometry) or move.kind == "homothety"):
            return ()
        pivot = move.centre or (move.axis.foot(start) if move.axis else move(start))
        if pivot == start:
            return ()
        guide = pencil.line(Line(start, pivot), dash=0.14)
        square = pencil.right_angle(pivot, move.axis.direction, start) if move.axis else ()
        ends = (pivot, start) if family(move) in ("rotation", "homothety") else (start, pivot)
        leg = self._pencil(palette.GOOD).arrow(*ends) if self.reveal.hints > 2 else ()
        return (*guide, *square, *leg)

    def _sprites(self) -> tuple[Sprite, ...]:
        construction, pencil = self.construction, self._pencil(GIVEN)
        if not self._is_solved:
            return (Sprite(self._verdicts()),) if self.reveal.marked else ()
        if not isinstance(move := construction.move, Similarity):
            return ()
        if construction.figure:
            parts = construction.parts_at(construction.image).values()
            ghost = tuple(mark for part in parts for mark in stroked(pencil, part))
        else:
            ghost = construction.subject.moved(move).unnamed().drawn(pencil)
        return (Sprite(ghost, move, duration=1, fades_after=0.3),)

    def _verdicts(self) -> Picture:
        pencil, image = self._pencil(palette.INK), self.construction.image
        if self.construction.subject.is_piece:
            signs = [pencil.verdict(place, place in image) for place in self.places if place]
        else:
            pairs = zip(self.places, self.construction.matches(self.places, image), strict=True)
            seen = ((at, is_right) for at, is_right in pairs if at and self.paper.holds(at))
            signs = [
                pencil.verdict(at, is_right, _aside(self.side_of(at))) for at, is_right in seen
            ]
        return tuple(mark for sign in signs for mark in sign)


@dataclass(frozen=True)
class NameScene(ImageScene):
    """Its places are the points that are named so far."""

    part: Part | None  # that they make

    @cached_property
    def _is_right(self) -> bool:
        return bool(self.part and self.part.shape == right_part(self.construction).shape)

    @cached_property
    def _slip(self) -> Slip | None:
        is_wrong = self.reveal.marked and not self._is_right
        return slip_in_name(self.construction, self.part) if self.part and is_wrong else None

    def _miss(self) -> Miss | None:
        """A point whose image the pupil has not named, and that has furthest to go."""
        image, lengths = self.construction.image, self.construction.lengths
        at = max(range(len(image)), key=lambda at: (image[at] not in self.places, lengths[at]))
        return Miss(at, None)

    def _drawn(self) -> Picture:
        pencil = self._pencil(palette.GOOD if self._is_solved else DRAWN)
        named = (place for place in self.places if place in self.construction.figure.names)
        rings = tuple(mark for place in named if place for mark in pencil.ring(place))
        return (*stroked(pencil, self.part), *rings) if self.part else rings

    def _verdicts(self) -> Picture:
        return ()


def _aside(side: Spot) -> Spot:
    """Beside a point's name."""
    return unit_vector(side) * 0.5 + (0.52 if side.real > 0 else -0.52)

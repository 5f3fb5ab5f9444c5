"""The screens of an image question, with points to place or squares to colour, and its picture."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import box, spot, unit_vector
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds.image import words
from mathgames.exercises.kinds.image.construction import MOST_COLOURED, Construction, Places
from mathgames.exercises.kinds.image.mistakes import Miss, miss_in, slip_in
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Isometry, Line, Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation import read_point
from mathgames.plane.controls import entries, erase_button
from mathgames.plane.drafts import read_fields, write_fields
from mathgames.plane.journeys import journeys
from mathgames.plane.moves import family
from mathgames.plane.naming import named_moves
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, GIVEN, Pencil, outwards
from mathgames.plane.diagram import PRIME
from mathgames.plane.pins import Pins, node_id
from mathgames.plane.slips import Slip
from mathgames.plane.subject import TO_MIDDLE
from mathgames.play.screen import Entry, Field, Form, Gesture, Note, Press, Tap, Type, View

_FIELD = "field:"


@dataclass(frozen=True)
class CornersEditor:
    """The texts are the answer; a pin stands wherever one can be read."""

    construction: Construction
    voice: Voice
    texts: tuple[str, ...]
    pins: Pins
    submits = False

    @classmethod
    def holding(cls, construction: Construction, voice: Voice, draft: str) -> "CornersEditor":
        texts = (
            read_fields(draft, len(construction.image)) if draft else [""] * len(construction.image)
        )
        if texts is None:
            texts = [_text_of(place, voice) for place in construction.places(draft, voice.lang)]
        return cls(
            construction, voice, tuple(texts), Pins(tuple(_place_of(one, voice) for one in texts))
        )

    @property
    def draft(self) -> str:
        return write_fields(self.texts)

    @cached_property
    def paper(self) -> Paper:
        return self.construction.paper(self.voice)

    def react(self, gesture: Gesture) -> "CornersEditor":
        if isinstance(gesture, Press):
            return self.holding(self.construction, self.voice, "")
        if isinstance(gesture, Type):
            index, text = int(gesture.target.removeprefix(_FIELD)), gesture.text
            return self._with(self.pins.put(index, _place_of(text, self.voice)), index, text)
        pins = self.pins.react(gesture, self.paper)
        if pins.picked is None or pins.places == self.pins.places:
            return replace(self, pins=pins)
        return self._with(pins, pins.picked, _text_of(pins.places[pins.picked], self.voice))

    def view(self, reveal: Reveal) -> View:
        construction, paper, pins = self.construction, self.paper, self.pins
        names = [name + PRIME for name in construction.letters]
        picture = ImageScene(construction, paper, pins.places, reveal)
        fields = (
            Field(f"{_FIELD}{index}", name, text, Phrase("image.example"))
            for index, (name, text) in enumerate(zip(names, self.texts, strict=True))
        )
        is_finished = pins.are_all_down and not pins.is_lifted
        return View(
            picture.scene(pins.targets(paper, names, construction.subject.points[0])),
            Note(self._next_step(names[pins.current])),
            (check_button(any(self.texts)), erase_button(any(self.texts))),
            Phrase("image.help.numbered" if paper.numbered else "image.help.plain"),
            picture.panel(self.voice),
            focus=CHECK if is_finished else pins.focus,
            forms=tuple(Form(one.name, ((one,),), CHECK) for one in fields if paper.numbered),
        )

    def _with(self, pins: Pins, index: int, text: str) -> "CornersEditor":
        return replace(self, pins=pins, texts=(*self.texts[:index], text, *self.texts[index + 1 :]))

    def _next_step(self, name: str) -> Phrase:
        if not self.construction.is_drawable:
            return Phrase("image.next.type")
        if self.pins.are_all_down and not self.pins.is_lifted:
            return Phrase("image.next.check")
        key = "image.next.tap_or_type" if self.paper.numbered else "image.next.tap"
        return Phrase(key, name=name)


@dataclass(frozen=True)
class SquaresEditor:
    construction: Construction
    voice: Voice
    coloured: frozenset[Point]  # their middles
    submits = False

    @classmethod
    def holding(cls, construction: Construction, voice: Voice, draft: str) -> "SquaresEditor":
        places = construction.places(draft, voice.lang) if draft else ()
        return cls(construction, voice, frozenset(place for place in places if place))

    @property
    def draft(self) -> str:
        return self.construction.written(self._places)

    def react(self, gesture: Gesture) -> "SquaresEditor":
        if not isinstance(gesture, Tap):
            return replace(self, coloured=frozenset())
        coloured = self.coloured ^ {read_point(gesture.target) + TO_MIDDLE}
        return replace(self, coloured=coloured) if len(coloured) <= MOST_COLOURED else self

    def view(self, reveal: Reveal) -> View:
        paper, count = self.construction.paper(self.voice), len(self.construction.image)
        picture = ImageScene(self.construction, paper, self._places, reveal)
        middles = filter(paper.holds, (node + TO_MIDDLE for node in paper.nodes))
        first = self.construction.subject.points[0]
        targets = (self._square(paper, one) for one in sorted(middles, key=first.__ne__))
        is_full = len(self.coloured) >= count
        return View(
            picture.scene(tuple(targets)),
            Note(Phrase("image.next.coloured" if is_full else "image.next.colour")),
            (check_button(bool(self.coloured)), erase_button(bool(self.coloured))),
            Phrase("image.help.squares"),
            picture.panel(self.voice),
        )

    @property
    def _places(self) -> Places:
        return tuple(sorted(self.coloured))

    def _square(self, paper: Paper, middle: Point) -> Target:
        corner = middle - TO_MIDDLE
        return Target(
            node_id(corner),
            Phrase("image.square", place=paper.name_of(corner)),
            box(spot(middle), 1, 1),
            group="squares",
            chosen=middle in self.coloured,
            preview=Pencil(paper, DRAWN).squares([middle])[:1],
        )


def _place_of(text: str, voice: Voice) -> Point | None:
    with suppress(InputError):
        return read_point(text, voice.lang)
    return None


def _text_of(place: Point | None, voice: Voice) -> str:
    return place.say(voice.lang) if place else ""


@dataclass(frozen=True)
class ImageScene:
    construction: Construction
    paper: Paper
    places: Places
    reveal: Reveal

    def scene(self, targets: tuple[Target, ...]) -> Scene:
        ground = (*self.paper.ground, *self._drawn(), *self._given(), *self._explained())
        return Scene(self._name(), self.paper.extent, ground, targets, self._sprites())

    def panel(self, voice: Voice) -> tuple[Entry, ...]:
        if self._is_solved:
            return entries(self.paper, voice, right=self.construction.move)
        return entries(self.paper, voice, yours=self._slip.move if self._slip else None)

    @cached_property
    def _is_solved(self) -> bool:
        is_told = self.reveal.marked or self.reveal.solution
        return is_told and self.construction.is_same(self.places, self.construction.image)

    @cached_property
    def _slip(self) -> Slip | None:
        is_wrong = self.reveal.marked and not self._is_solved
        return slip_in(self.construction, self.places) if is_wrong else None

    def _pencil(self, colour: str) -> Pencil:
        return Pencil(self.paper, colour)

    def _name(self) -> Text:
        subject = self.construction.subject
        named = zip(
            self.construction.letters or [""] * len(subject.points), subject.points, strict=True
        )
        places = tuple(Joined((name, self.paper.name_of(point))) for name, point in named)
        move = (
            (named_moves(self.construction.steps, self.construction.names),)
            if self.paper.numbered
            else ()
        )
        return Phrase("image.scene", places=Joined((*places, *move), "; "))

    def _given(self) -> Picture:
        construction, pencil = self.construction, self._pencil(palette.GUIDE)
        names = words.names_on(construction, self.paper.numbered)
        if len(construction.steps) > 1:
            guide = pencil.elements(construction.steps, construction.names)
        elif construction.family == "vector":
            guide = self._free_arrow(construction.move.origin, names.vector)
        else:
            guide = pencil.element(
                construction.move, names.axis if construction.move.flips else names.centre
            )
        return (
            *guide,
            *replace(construction.subject, names=construction.letters).drawn(self._pencil(GIVEN)),
        )

    def _free_arrow(self, vector: Point, name: str) -> Picture:
        """A vector, drawn in the corner of the paper that is furthest from the figure."""
        left, bottom, right, top = self.paper.bounds
        across, up = map(round, vector)
        xs = (left + 1 + max(0, -across), right - 1 - max(0, across))
        ys = (bottom + 1 + max(0, -up), top - 1 - max(0, up))
        busy = [
            spot(point - vector / 2)
            for point in (*self.construction.subject.points, *self.construction.image)
        ]
        start = max(
            (Point(x, y) for x in xs for y in ys),
            key=lambda corner: min(abs(spot(corner) - place) for place in busy),
        )
        return self._pencil(palette.GUIDE).arrow(start, start + vector, name=name)

    def _drawn(self) -> Picture:
        down = [place for place in self.places if place]
        pencil = self._pencil(palette.GOOD if self._is_solved else DRAWN)
        if self.construction.subject.is_piece:
            return pencil.squares(down)
        is_whole = len(down) == len(self.places) and all(map(self.paper.holds, down))
        return pencil.figure(down) if is_whole else ()

    def _explained(self) -> Picture:
        construction = self.construction
        if self._is_solved:
            starts = construction.subject.points
            few = (
                starts
                if len(starts) <= 4 and construction.subject.names
                else [starts[construction.example]]
            )
            if len(construction.steps) == 1 and few[1:]:
                return journeys(self._pencil(palette.GOOD), construction.move, few)
            return tuple(mark for start in few for mark in self._right_way(start))
        miss = miss_in(construction, self.places, self._slip) if self.reveal.marked else None
        return self._mistake(miss) if miss else self._hinted()

    def _right_way(self, start: Point) -> Picture:
        return self._pencil(palette.GOOD).journeys(self.construction.steps, start)

    def _mistake(self, miss: Miss) -> Picture:
        """The pupil's way and the right one. A glide's axis is left out: it is no mirror."""
        red, start = self._pencil(palette.BAD), self.construction.subject.points[miss.at]
        move = self._slip.move if self._slip else None
        element = red.element(move, dash=0.2) if move and not move.vector else ()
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
        start, pencil = (
            self.construction.subject.points[self.construction.example],
            self._pencil(palette.SOFT_INK),
        )
        return (*pencil.ring(start), *self._hint_lines(self.construction.steps[0], start, pencil))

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
            ghost = (
                self.construction.subject.moved(self.construction.move)
                .unnamed()
                .drawn(self._pencil(GIVEN))
            )
            return (Sprite(ghost, self.construction.move, duration=1, fades_after=0.3),)
        return (Sprite(self._verdicts()),) if self.reveal.marked else ()

    def _verdicts(self) -> Picture:
        pencil, image = self._pencil(palette.INK), self.construction.image
        down = [place for place in self.places if place]
        if self.construction.subject.is_piece:
            signs = [pencil.verdict(place, place in image) for place in down]
        else:
            pairs = ((at, end) for at, end in zip(self.places, image, strict=True) if at)
            signs = [pencil.verdict(at, at == end, _aside(at, down)) for at, end in pairs]
        return tuple(mark for sign in signs for mark in sign)


def _aside(place: Point, places: list[Point]) -> complex:
    """Beside a point's name, which stands on its outer side."""
    away = outwards(place, places)
    return unit_vector(away) * 0.5 + (0.52 if away.real > 0 else -0.52)

"""The screens of an image question: points to place or type, or squares to colour."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing.path import box, spot
from mathgames.drawing.scene import Target
from mathgames.exercises.kinds.image.construction import MOST_COLOURED, Construction, Places
from mathgames.exercises.kinds.image.scene import ImageScene
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation import read_point
from mathgames.plane.controls import erase_button
from mathgames.plane.drafts import read_fields, write_fields
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, PRIME, Pencil
from mathgames.plane.pins import Pins, node_id
from mathgames.plane.subject import TO_MIDDLE
from mathgames.play.screen import Field, Form, Gesture, Note, Press, Tap, Type, View

_FIELD = "field:"


@dataclass(frozen=True)
class CornersTask:
    """The texts are the answer; a pin stands wherever one can be read."""

    task: Construction
    voice: Voice
    texts: tuple[str, ...]
    pins: Pins
    submits = False

    @classmethod
    def holding(cls, task: Construction, voice: Voice, draft: str) -> "CornersTask":
        texts = read_fields(draft, len(task.image)) if draft else [""] * len(task.image)
        if texts is None:
            texts = [_text_of(place, voice) for place in task.places(draft, voice.lang)]
        return cls(task, voice, tuple(texts), Pins(tuple(_place_of(one, voice) for one in texts)))

    @property
    def draft(self) -> str:
        return write_fields(self.texts)

    @cached_property
    def paper(self) -> Paper:
        return self.task.paper(self.voice)

    def react(self, gesture: Gesture) -> "CornersTask":
        if isinstance(gesture, Press):
            return self.holding(self.task, self.voice, "")
        if isinstance(gesture, Type):
            index, text = int(gesture.target.removeprefix(_FIELD)), gesture.text
            return self._with(self.pins.put(index, _place_of(text, self.voice)), index, text)
        pins = self.pins.react(gesture, self.paper)
        if pins.picked is None or pins.places == self.pins.places:
            return replace(self, pins=pins)
        return self._with(pins, pins.picked, _text_of(pins.places[pins.picked], self.voice))

    def view(self, reveal: Reveal) -> View:
        task, paper, pins = self.task, self.paper, self.pins
        names = [name + PRIME for name in task.letters]
        picture = ImageScene(task, paper, pins.places, reveal)
        fields = (
            Field(f"{_FIELD}{index}", name, text, Phrase("image.example"))
            for index, (name, text) in enumerate(zip(names, self.texts, strict=True))
        )
        is_finished = pins.are_all_down and not pins.is_lifted
        return View(
            picture.scene(pins.targets(paper, names, task.subject.points[0])),
            Note(self._next_step(names[pins.current])),
            (check_button(any(self.texts)), erase_button(any(self.texts))),
            Phrase("image.help.numbered" if paper.numbered else "image.help.plain"),
            picture.panel(self.voice),
            focus=CHECK if is_finished else pins.focus,
            forms=tuple(Form(one.name, ((one,),), CHECK) for one in fields if paper.numbered),
        )

    def _with(self, pins: Pins, index: int, text: str) -> "CornersTask":
        return replace(self, pins=pins, texts=(*self.texts[:index], text, *self.texts[index + 1 :]))

    def _next_step(self, name: str) -> Phrase:
        if not self.task.is_drawable:
            return Phrase("image.next.type")
        if self.pins.are_all_down and not self.pins.is_lifted:
            return Phrase("image.next.check")
        key = "image.next.tap_or_type" if self.paper.numbered else "image.next.tap"
        return Phrase(key, name=name)


@dataclass(frozen=True)
class SquaresTask:
    task: Construction
    voice: Voice
    coloured: frozenset[Point]  # their middles
    submits = False

    @classmethod
    def holding(cls, task: Construction, voice: Voice, draft: str) -> "SquaresTask":
        places = task.places(draft, voice.lang) if draft else ()
        return cls(task, voice, frozenset(place for place in places if place))

    @property
    def draft(self) -> str:
        return self.task.written(self._places)

    def react(self, gesture: Gesture) -> "SquaresTask":
        if not isinstance(gesture, Tap):
            return replace(self, coloured=frozenset())
        coloured = self.coloured ^ {read_point(gesture.target) + TO_MIDDLE}
        return replace(self, coloured=coloured) if len(coloured) <= MOST_COLOURED else self

    def view(self, reveal: Reveal) -> View:
        paper, count = self.task.paper(self.voice), len(self.task.image)
        picture = ImageScene(self.task, paper, self._places, reveal)
        middles = filter(paper.holds, (node + TO_MIDDLE for node in paper.nodes))
        first = self.task.subject.points[0]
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

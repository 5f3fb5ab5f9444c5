"""The screens of an image question, with points to place or squares to colour."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from mathgames.drawing.path import box, spot
from mathgames.drawing.scene import Target
from mathgames.exercises.kinds.image import words
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.places import MOST_COLOURED, read_places, write_places
from mathgames.exercises.kinds.image.scene import ImageScene
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation import read_point, write_point
from mathgames.plane.controls import erase_button, read_fields, with_text, write_fields
from mathgames.plane.paper import NO_PAPER, Paper
from mathgames.plane.pencil import DRAWN, Pencil
from mathgames.plane.pins import Pins, node_id
from mathgames.plane.subject import TO_MIDDLE
from mathgames.play.screen import Field, Form, Gesture, Note, Press, Tap, Type, View

_FIELD = "field:"


@dataclass(frozen=True)
class CornersEditor:
    """The texts are the answer; a pin stands wherever one can be read."""

    construction: Construction
    voice: Voice
    texts: tuple[str, ...]
    pins: Pins

    @classmethod
    def holding(cls, construction: Construction, voice: Voice, draft: str) -> "CornersEditor":
        count = len(construction.image)
        texts = read_fields(draft, count) if draft else [""] * count
        if texts is None:
            texts = [_text_of(at, voice) for at in read_places(construction, draft, voice.lang)]
        pins = Pins(tuple(_place_of(one, voice) for one in texts))
        return cls(construction, voice, tuple(texts), pins)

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
        names, start = construction.ends, construction.subject.points[0]
        picture = ImageScene(construction, paper, pins.places, reveal)
        fields = (
            Field(f"{_FIELD}{at}", words.name_of(construction, at), text, Phrase("image.example"))
            for at, text in enumerate(self.texts)
        )
        is_finished = pins.are_all_down and not pins.is_lifted
        return View(
            picture.scene(pins.targets(paper, names, start, picture.side_of)),
            Note(self._next_step()),
            (check_button(any(self.texts)), erase_button(any(self.texts))),
            self._help(),
            picture.panel(self.voice),
            focus=CHECK if is_finished else pins.focus,
            forms=tuple(Form(one.name, ((one,),), CHECK) for one in fields if paper.numbered),
        )

    def _with(self, pins: Pins, index: int, text: str) -> "CornersEditor":
        return replace(self, pins=pins, texts=with_text(self.texts, index, text))

    def _next_step(self) -> Phrase:
        construction, at = self.construction, self.pins.current
        if not construction.is_drawable:
            if construction.decimals is not None:
                return Phrase("image.next.type_rounded")
            is_plain = all(point.is_rational for point in construction.key)
            return Phrase("image.next.type" if is_plain else "image.next.type_exact")
        if self.pins.are_all_down and not self.pins.is_lifted:
            return Phrase("image.next.check")
        key = "image.next.tap_or_type" if self.paper.numbered else "image.next.tap"
        return words.free_step(construction, at) or Phrase(key, name=construction.ends[at])

    def _help(self) -> Text:
        construction = self.construction
        if construction.ruling == NO_PAPER:
            return ""
        what = "back" if construction.is_backwards else "free" if construction.free else "prime"
        how = "numbered" if self.paper.numbered else "tapped"
        ways = (what, how if construction.is_drawable else "typed")
        return Joined(tuple(Phrase(f"image.help.{way}") for way in ways), "\n")


@dataclass(frozen=True)
class SquaresEditor:
    construction: Construction
    voice: Voice
    coloured: frozenset[Point]  # their middles

    @classmethod
    def holding(cls, construction: Construction, voice: Voice, draft: str) -> "SquaresEditor":
        places = read_places(construction, draft, voice.lang) if draft else ()
        return cls(construction, voice, frozenset(place for place in places if place))

    @property
    def draft(self) -> str:
        return write_places(self.construction, self._places)

    def react(self, gesture: Gesture) -> "SquaresEditor":
        if not isinstance(gesture, Tap):
            return replace(self, coloured=frozenset())
        coloured = self.coloured ^ {read_point(gesture.target) + TO_MIDDLE}
        return replace(self, coloured=coloured) if len(coloured) <= MOST_COLOURED else self

    def view(self, reveal: Reveal) -> View:
        paper, count = self.construction.paper(self.voice), len(self.construction.image)
        picture = ImageScene(self.construction, paper, self._places, reveal)
        squares, first = _squares(paper), self.construction.subject.points[0]
        targets = (
            replace(squares[middle], chosen=True) if middle in self.coloured else squares[middle]
            for middle in sorted(squares, key=first.__ne__)
        )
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


@lru_cache(maxsize=16)
def _squares(paper: Paper) -> dict[Point, Target]:
    """By their middles."""
    return {
        middle: Target(
            node_id(corner),
            Phrase("image.square", place=paper.name_of(corner)),
            box(spot(middle), 1, 1),
            group="squares",
            preview=Pencil(paper, DRAWN).squares([middle])[:1],
        )
        for corner in paper.nodes
        if paper.holds(middle := corner + TO_MIDDLE)
    }


def _place_of(text: str, voice: Voice) -> Point | None:
    with suppress(InputError):
        return read_point(text, voice.lang)
    return None


def _text_of(place: Point | None, voice: Voice) -> str:
    """A point is said with a rounded number, where the exact one is long."""
    said = place.say(voice.lang) if place else ""
    return write_point(place) if place and "≈" in said else said

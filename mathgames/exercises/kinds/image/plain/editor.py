"""The screen on which an image is constructed, and its points marked where strokes cross."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from mathgames.drawing import icons, palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import Path, arc, joined, polyline
from mathgames.exercises.kinds.image import words
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.places import drafted_places
from mathgames.exercises.kinds.image.plain.method import method_for
from mathgames.exercises.kinds.image.scene import ImageScene
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Point
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.voice import Voice
from mathgames.notation import write_point
from mathgames.plane.controls import ERASE, erase_button, write_fields
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.instruments import Compass, Instrument, Protractor
from mathgames.plane.pencil import DRAWN
from mathgames.plane.pins import Pins
from mathgames.plane.strokes import Stroke, point_at, with_strokes, without_strokes
from mathgames.plane.toolbox import PlainPaper, Toolbox, strokes_in
from mathgames.play.screen import Button, Gesture, Note, Press, Tap, View

_UNDO, _MARK = "undo", "mark:"
_ARC = 0.9  # in cm, on each side of the point that it marks


class _Work(NamedTuple):
    strokes: tuple[Stroke, ...]
    places: Places


@lru_cache(maxsize=64)
def _blank_board(construction: Construction) -> PlainPaper:
    seen = construction.seen
    arrows = (Part("segment", ends) for ends in construction.arrows(construction.sheet) if ends)
    parts = (*seen.parts, *construction.asked, *construction.known_parts, *arrows)
    return PlainPaper(construction.sheet, strokes_in(Diagram(seen.points, parts)))


@dataclass(frozen=True)
class PlainEditor:
    """A tap on a point lays the instrument in hand, or else marks the point that is asked for."""

    construction: Construction
    toolbox: Toolbox
    pins: Pins
    past: tuple[_Work, ...]

    @classmethod
    def holding(cls, construction: Construction, voice: Voice, draft: str) -> "PlainEditor":
        """A draft has no history, so Undo takes back its points and then its strokes."""
        text, strokes = without_strokes(draft)
        blank: Places = (None,) * len(construction.image)
        places = drafted_places(construction, text, voice.lang) if text else blank
        past = (
            *(_Work(strokes[:count], blank) for count in range(len(strokes))),
            *(_Work(strokes, places[:at] + blank[at:]) for at, one in enumerate(places) if one),
        )
        board = replace(_blank_board(construction), drawn=strokes)
        return cls(construction, Toolbox.beside(board, voice.lang), Pins(places), past)

    @property
    def draft(self) -> str:
        texts = [write_point(place) if place else "" for place in self.pins.places]
        return with_strokes(write_fields(texts), self.toolbox.board.drawn)

    def react(self, gesture: Gesture) -> "PlainEditor":
        toolbox, pins = self.toolbox, self.pins
        match gesture:
            case Press(button=button) if button == _UNDO:
                return replace(self._showing(self.past[-1]), past=self.past[:-1])
            case Press(button=button) if button == ERASE:
                editor = self._showing(_Work((), (None,) * len(pins.places)))
            case Press(button=button) if button.startswith(_MARK):
                lifted = Pins(pins.places, int(button.removeprefix(_MARK)), is_lifted=True)
                editor = replace(self, toolbox=toolbox.taking(""), pins=lifted)
            case Tap(target=target) if not toolbox.in_hand:
                place = point_at(toolbox.board.points[target][0])
                editor = replace(self, pins=pins.put(pins.current, place))
            case _:
                editor = replace(self, toolbox=toolbox.react(gesture))
        is_changed = editor._work != self._work
        return replace(editor, past=(*self.past, self._work)) if is_changed else editor

    def view(self, reveal: Reveal) -> View:
        construction, toolbox, pins = self.construction, self.toolbox, self.pins
        picture = PlainScene(construction, construction.sheet, pins.places, reveal, toolbox)
        undo = Button(
            _UNDO, Phrase("button.undo"), icons.UNDO, "Control+z", bool(self.past), group="history"
        )
        targets = toolbox.targets if toolbox.in_hand or self._is_marking else ()
        return View(
            replace(picture.scene(targets), followers=toolbox.followers),
            Note(toolbox.note or self._next_step()),
            (
                *toolbox.buttons,
                *map(self._mark_button, range(len(pins.places))),
                check_button(bool(pins.down)),
                replace(undo, repeats=True),
                erase_button(bool(self.draft)),
            ),
            Phrase("instruments.help"),
            focus=CHECK if self._is_finished else toolbox.focus,
            forms=toolbox.forms,
        )

    @property
    def _work(self) -> _Work:
        return _Work(self.toolbox.board.drawn, self.pins.places)

    @property
    def _is_finished(self) -> bool:
        return self.pins.are_all_down and not (self.pins.is_lifted or self.toolbox.in_hand)

    def _showing(self, work: _Work) -> "PlainEditor":
        toolbox = self.toolbox.taking(self.toolbox.taken)
        board = replace(toolbox.board, drawn=work.strokes)
        return replace(self, toolbox=replace(toolbox, board=board), pins=Pins(work.places))

    def _mark_button(self, rank: int) -> Button:
        label = Phrase("instruments.mark", name=words.name_of(self.construction, rank))
        is_next = rank == self.pins.current and self._is_marking
        return Button(f"{_MARK}{rank}", label, pressed=is_next, group="choice")

    @property
    def _is_marking(self) -> bool:
        return not (self.toolbox.in_hand or self._is_idle or self._is_finished)

    @property
    def _is_idle(self) -> bool:
        """Whether nothing is drawn yet, and no point asked for."""
        return not (self.toolbox.board.drawn or self.pins.down or self.pins.is_lifted)

    def _next_step(self) -> Text:
        construction, rank = self.construction, self.pins.current
        if self._is_idle:
            return Phrase("instruments.next.begin")
        if self._is_finished:
            return Phrase("instruments.next.check")
        usual = Phrase("instruments.next.mark", name=construction.ends[rank])
        return words.free_step(construction, rank) or usual


@dataclass(frozen=True)
class PlainScene(ImageScene):
    toolbox: Toolbox

    def _ground(self) -> Picture:
        board = self.toolbox.board
        dots = board.dots if board.drawn and not self.reveal.marked else ()
        return (*self.paper.ground, *board.picture, *dots)

    def _drawn(self) -> Picture:
        pencil = self._pencil(palette.GOOD if self._is_solved else DRAWN)
        named = zip(self.places, self.construction.ends, strict=True)
        dots = (pencil.dot(at, name, self.side_of(at)) for at, name in named if at)
        return (*super()._drawn(), *(mark for dot in dots for mark in dot))

    def _explained(self) -> Picture:
        points = self.construction.subject.points
        if self._is_solved and self.reveal.solution:
            shown = points if len(points) <= 3 else (points[self.construction.example],)
            return tuple(mark for point in shown for mark in self._traced(point))
        return () if self._is_solved and self.construction.known else super()._explained()

    def _right_way(self, start: Point) -> Picture:
        if self._is_solved:
            return super()._right_way(start)
        end = self._pencil(palette.GOOD).dot(self.construction.move(start))
        return (*self._traced(start), *end)

    def _hinted(self) -> Picture:
        """The instrument that the hint names lies in place, until the pupil takes one."""
        start = self.construction.subject.points[self.construction.example]
        laid = method_for(self.construction, start)[: max(self.reveal.hints - 1, 0)]
        if not laid:
            return ()
        is_shown = not (self.toolbox.in_hand or self.toolbox.board.drawn)
        art = laid[-1].followers(self.paper.unit) if is_shown else ()
        strokes = joined(one.strokes[0].path(self.paper) for one in laid[: len(laid) - is_shown])
        dashed = self._pencil(palette.GOOD).stroke(strokes, 0.04, 0.14)
        return (*dashed, *(mark for one in art for mark in one.still()))

    def _traced(self, start: Point) -> Picture:
        laid = method_for(self.construction, start)
        return self._pencil(palette.GOOD).stroke(joined(map(self._trace_of, laid)), 0.055)

    def _trace_of(self, laid: Instrument) -> Path:
        """As a careful hand would leave it, with a short arc for a circle."""
        if not isinstance(laid, Compass):
            zero = polyline(laid.origin, laid.aim) if isinstance(laid, Protractor) else Path()
            return laid.strokes[0].path(self.paper) + zero
        radius, middle = abs(laid.arm), math.degrees(cmath.phase(laid.arm))
        spread = math.degrees(_ARC / max(radius, _ARC))
        return arc(laid.origin, radius, middle - spread, middle + spread)

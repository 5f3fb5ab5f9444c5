"""The screen of an identify question, where a move is placed or typed, and its picture."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import polyline, spot, unit_vector
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds.identify.answer import nearest_right, typed_move
from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Isometry, Point
from mathgames.geometry.point import centroid
from mathgames.language.catalogue import Joined, Phrase, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation import read_move, read_points, write_points
from mathgames.notation.functions import Trial
from mathgames.plane.controls import ERASE, entries, erase_button
from mathgames.plane.journeys import journeys
from mathgames.plane.moves import rational_isometry
from mathgames.plane.naming import shown_move
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import DRAWN, GIVEN, GOAL, PRIME, Pencil, outwards, stray
from mathgames.plane.pins import Pins
from mathgames.plane.subject import Subject
from mathgames.plane.tools import TOOLS, Pick, pins_for, tool_button
from mathgames.play.screen import Button, Field, Form, Gesture, Note, Press, Type, View

_DRAFT = re.compile(rf"({'|'.join(TOOLS)}|)\n((?:\([-0-9/; ]+\) ?){{0,2}})\n(.*)")
_FAR = 200  # from the origin: a figure beyond it is not drawn


def parts_of(draft: object) -> tuple[Pick, str] | None:
    """What is picked and what is typed, if this is a draft: tool, pins and text, a line each."""
    found = _DRAFT.fullmatch(draft) if isinstance(draft, str) else None
    if not found:
        return None
    points = read_points(found[2]) if found[2] else ()
    return Pick(found[1], points[: pins_for(found[1])]), found[3]


@dataclass(frozen=True)
class IdentifyEditor:
    pairing: Pairing
    voice: Voice
    tool: str
    pins: Pins
    typed: str  # empty while the pins give the answer
    trial: Trial | None = None  # of a function that is no isometry, until the next gesture
    submits = False

    @classmethod
    def holding(cls, pairing: Pairing, voice: Voice, draft: str) -> "IdentifyEditor":
        tools = _tools(pairing, voice)
        if trial := Trial.read(draft):
            return replace(cls.holding(pairing, voice, ""), trial=trial)
        if not draft:
            pick, typed = Pick(tools[0] if len(tools) == 1 else "", ()), ""
        elif parts := parts_of(draft):
            pick, typed = parts
        else:
            move = rational_isometry(read_move(draft, voice.lang))
            shown = Pick.of(move, pairing.paper(voice), pairing.source.points)
            pick = shown if shown and shown.tool in tools else Pick("", ())
            typed = "" if pick.tool else say(shown_move(move), voice.lang)
        places = (*pick.points, None, None)[: pins_for(pick.tool)]
        return cls(pairing, voice, pick.tool, Pins(places), typed)

    @property
    def draft(self) -> str:
        if self.trial:
            return str(self.trial)
        return f"{self.tool}\n{write_points(self.pins.down)}\n{self.typed}"

    @cached_property
    def paper(self) -> Paper:
        return self.pairing.paper(self.voice)

    @cached_property
    def move(self) -> Isometry | None:
        if not self.typed:
            return Pick(self.tool, self.pins.down).move
        with suppress(InputError):
            return typed_move(self.typed, self.voice.lang, self.pairing)
        return None

    def react(self, gesture: Gesture) -> "IdentifyEditor":
        if self.trial:
            return replace(self, trial=None).react(gesture)
        match gesture:
            case Type(text=text):
                return replace(self._using(self.tool), typed=text.replace("\n", " "))
            case Press(button=button):
                return self._using(self.tool if button == ERASE else button)
        return replace(self, pins=self.pins.react(gesture, self.paper), typed="")

    def view(self, reveal: Reveal) -> View:
        paper, pins, move = self.paper, self.pins, self.move
        start = self.pairing.source.points[0]
        picture = IdentifyScene(self.pairing, paper, move, pins.down, reveal, self.trial)
        is_begun = bool(self.typed or pins.down)
        return View(
            picture.scene(pins.targets(paper, ("", ""), start) if self.tool else ()),
            Note(self._next_step()),
            (*self._tool_buttons(), check_button(bool(self.typed or move)), erase_button(is_begun)),
            Phrase("identify.help"),
            entries(paper, self.voice, yours=move),
            focus=CHECK if move and not pins.is_lifted else pins.focus,
            forms=(self._form(),) if paper.numbered else (),
        )

    def _using(self, tool: str) -> "IdentifyEditor":
        return replace(self, tool=tool, pins=Pins((None,) * pins_for(tool)), typed="")

    def _tool_buttons(self) -> tuple[Button, ...]:
        tools = _tools(self.pairing, self.voice)
        return tuple(
            tool_button(tool, is_chosen=tool == self.tool)
            for tool in tools
            if tools != [self.tool] and self.pairing.is_drawable
        )

    def _form(self) -> Form:
        label = Phrase("identify.field")
        return Form(
            label, ((Field("move", label, self.typed, Phrase("identify.example")),),), CHECK
        )

    def _next_step(self) -> Phrase:
        if not self.pairing.is_drawable:
            return Phrase("identify.next.type")
        if self.typed or (self.move and not self.pins.is_lifted):
            return Phrase("identify.next.check")
        if not self.tool:
            return Phrase("identify.next.choose")
        if pins_for(self.tool) == 1:
            return Phrase("identify.next.centre")
        return Phrase(f"identify.next.{self.tool}.{('first', 'second')[self.pins.current]}")


def _tools(pairing: Pairing, voice: Voice) -> list[str]:
    kinds = pairing.kinds(voice)
    return [tool for tool, (kind, _) in TOOLS.items() if kind in kinds]


@dataclass(frozen=True)
class IdentifyScene:
    pairing: Pairing
    paper: Paper
    move: Isometry | None  # the pupil's
    pins: tuple[Point, ...]
    reveal: Reveal
    trial: Trial | None = None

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
        if self.trial and self.reveal.marked:
            return self._distortion(self.trial)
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

"""The screen of an identify question: choose a kind of move and place it, or type it."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.exercises.kinds.identify.answer import typed_move
from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.exercises.kinds.identify.scene import IdentifyScene
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Isometry
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation import read_move, read_points, write_points
from mathgames.plane.controls import ERASE, entries, erase_button
from mathgames.plane.naming import shown_move
from mathgames.plane.paper import Paper
from mathgames.plane.pins import Pins
from mathgames.plane.tools import TOOLS, Pick, pins_for, tool_button
from mathgames.play.screen import Button, Field, Form, Gesture, Note, Press, Type, View

_DRAFT = re.compile(rf"({'|'.join(TOOLS)}|)\n((?:\([-0-9/; ]+\) ?){{0,2}})\n(.*)")


def parts_of(draft: object) -> tuple[Pick, str] | None:
    """What is picked and what is typed, if this is a draft: tool, pins and text, a line each."""
    found = _DRAFT.fullmatch(draft) if isinstance(draft, str) else None
    if not found:
        return None
    points = read_points(found[2]) if found[2] else ()
    return Pick(found[1], points[: pins_for(found[1])]), found[3]


@dataclass(frozen=True)
class IdentifyTask:
    pairing: Pairing
    voice: Voice
    tool: str
    pins: Pins
    typed: str  # empty while the pins give the answer
    submits = False

    @classmethod
    def holding(cls, pairing: Pairing, voice: Voice, draft: str) -> "IdentifyTask":
        tools = _tools(pairing, voice)
        if not draft:
            pick, typed = Pick(tools[0] if len(tools) == 1 else "", ()), ""
        elif parts := parts_of(draft):
            pick, typed = parts
        else:
            move = read_move(draft, voice.lang)
            shown = Pick.of(move, pairing.paper(voice), pairing.source.points)
            pick = shown if shown and shown.tool in tools else Pick("", ())
            typed = "" if pick.tool else say(shown_move(move), voice.lang)
        places = (*pick.points, None, None)[: pins_for(pick.tool)]
        return cls(pairing, voice, pick.tool, Pins(places), typed)

    @property
    def draft(self) -> str:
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

    def react(self, gesture: Gesture) -> "IdentifyTask":
        match gesture:
            case Type(text=text):
                return replace(self._using(self.tool), typed=text.replace("\n", " "))
            case Press(button=button):
                return self._using(self.tool if button == ERASE else button)
        return replace(self, pins=self.pins.react(gesture, self.paper), typed="")

    def view(self, reveal: Reveal) -> View:
        paper, pins, move = self.paper, self.pins, self.move
        start = self.pairing.source.points[0]
        picture = IdentifyScene(self.pairing, paper, move, pins.down, reveal)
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

    def _using(self, tool: str) -> "IdentifyTask":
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

"""The screen of an identify question, where a move is placed or typed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.exercises.kinds.identify import words
from mathgames.exercises.kinds.identify.answer import typed_move
from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.exercises.kinds.identify.scene import IdentifyScene
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Affine
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation import read_move, read_points, write_points
from mathgames.notation.functions import Trial
from mathgames.plane.controls import ERASE, entries, erase_button
from mathgames.plane.paper import Paper
from mathgames.plane.pins import Pins, point_targets
from mathgames.plane.tools import SIZES, TOOLS, Pick, pins_for, tool_button
from mathgames.play.screen import Button, Field, Form, Gesture, Note, Press, Type, View

_DRAFT = re.compile(rf"({'|'.join(TOOLS)}|)\n((?:\(.*;.*\) ?)?)\n(.*)((?:\n.*){{0,2}})")
_SIZE = "size:"


def parts_of(draft: object) -> tuple[Pick, str] | None:
    """What is picked and typed, if this is a draft: tool, pins, text and sizes, a line each."""
    found = _DRAFT.fullmatch(draft) if isinstance(draft, str) else None
    if not found or len(sizes := tuple(found[4].split("\n")[1:])) != len(_no_sizes(found[1])):
        return None
    points = read_points(found[2]) if found[2] else ()
    return Pick(found[1], points[: pins_for(found[1])], sizes), found[3]


@dataclass(frozen=True)
class IdentifyEditor:
    pairing: Pairing
    voice: Voice
    tool: str
    pins: Pins
    typed: str  # empty while the pins give the answer
    sizes: tuple[str, ...] = ()
    trial: Trial | None = None  # of a function that is no isometry, until the next gesture
    submits = False

    @classmethod
    def holding(cls, pairing: Pairing, voice: Voice, draft: str) -> "IdentifyEditor":
        tools = _tools(pairing, voice)
        if trial := Trial.read(draft):
            return replace(cls.holding(pairing, voice, ""), trial=trial)
        if not draft:
            tool = tools[0] if len(tools) == 1 else ""
            pick, typed = Pick(tool, (), _no_sizes(tool)), ""
        elif parts := parts_of(draft):
            pick, typed = parts
        else:
            move = read_move(draft, voice.lang)
            shown = pairing.pick_of(move, pairing.paper(voice))
            if shown and move.centre and (shown.sizes or shown.tool not in tools):
                shown = Pick.with_sizes(move, move.centre, voice.lang)
            pick = shown if shown and shown.tool in tools else Pick("", ())
            typed = "" if pick.tool else say(words.shown(pairing, move), voice.lang)
        places = (*pick.points, None, None)[: pins_for(pick.tool)]
        return cls(pairing, voice, pick.tool, Pins(places), typed, pick.sizes)

    @property
    def draft(self) -> str:
        if self.trial:
            return str(self.trial)
        return "\n".join((self.tool, write_points(self.pins.down), self.typed, *self.sizes))

    @property
    def pick(self) -> Pick:
        return Pick(self.tool, self.pins.down, self.sizes)

    @cached_property
    def paper(self) -> Paper:
        return self.pairing.paper(self.voice)

    @cached_property
    def move(self) -> Affine | None:
        with suppress(InputError):
            if self.typed:
                return typed_move(self.typed, self.voice.lang, self.pairing)
            if self.pick.is_finished:
                return self.pick.move(self.voice.lang)
        return None

    def react(self, gesture: Gesture) -> "IdentifyEditor":
        if self.trial:
            return replace(self, trial=None).react(gesture)
        match gesture:
            case Type(target=target, text=text) if target.startswith(_SIZE):
                at = SIZES[self.tool].index(target.removeprefix(_SIZE))
                sizes = (*self.sizes[:at], text.replace("\n", " "), *self.sizes[at + 1 :])
                return replace(self, sizes=sizes, typed="")
            case Type(text=text):
                return replace(self._using(self.tool), typed=text.replace("\n", " "))
            case Press(button=button):
                return self._using(self.tool if button == ERASE else button)
        return replace(self, pins=self.pins.react(gesture, self.paper), typed="")

    def view(self, reveal: Reveal) -> View:
        paper, pins, move = self.paper, self.pins, self.move
        start = self.pairing.source.points[0]
        picture = IdentifyScene(self.pairing, paper, move, self.pick, reveal, self.trial)
        is_begun = bool(self.typed or pins.down or any(self.sizes))
        is_finished = bool(self.typed or self.pick.is_finished or (self.sizes and pins.down))
        named = point_targets(paper, self.pairing.figure.points)
        targets = pins.targets(paper, ("", ""), start, named=named) if self.tool else ()
        return View(
            picture.scene(targets),
            Note(self._next_step()),
            (*self._tool_buttons(), check_button(is_finished), erase_button(is_begun)),
            Phrase("identify.matrix.help" if self.pairing.matrix else "identify.help"),
            entries(paper, self.voice, yours=move) if self._may_show_move(reveal) else (),
            focus=CHECK if move and not (pins.is_lifted or self.sizes) else pins.focus,
            forms=tuple(self._forms()),
        )

    def _using(self, tool: str) -> "IdentifyEditor":
        pins = Pins((None,) * pins_for(tool))
        return replace(self, tool=tool, pins=pins, typed="", sizes=_no_sizes(tool))

    def _may_show_move(self, reveal: Reveal) -> bool:
        """The panel gives its matrix, which would tell whether it is the one asked about."""
        return not self.pairing.matrix or reveal.marked or reveal.solution

    def _tool_buttons(self) -> tuple[Button, ...]:
        tools = _tools(self.pairing, self.voice)
        return tuple(
            tool_button(tool, is_chosen=tool == self.tool)
            for tool in tools
            if tools != [self.tool] and (self.pairing.is_drawable or self.pairing.matrix)
        )

    def _forms(self) -> Iterator[Form]:
        for size, text in zip(SIZES.get(self.tool, ()), self.sizes, strict=True):
            label = Phrase(f"identify.size.{size}")
            yield Form(label, ((Field(_SIZE + size, label, text),),), CHECK)
        if self.paper.numbered or self.pairing.figure:
            label, example = Phrase("identify.field"), Phrase("identify.example")
            yield Form(label, ((Field("move", label, self.typed, example),),), CHECK)

    def _next_step(self) -> Phrase:
        if self.pairing.matrix and not (self.tool or self.typed):
            return Phrase("identify.matrix.next")
        if not (self.pairing.is_drawable or self.pairing.matrix):
            return Phrase("identify.next.type")
        if self.typed or (self.move and not self.pins.is_lifted):
            return Phrase("identify.next.check")
        if not self.tool:
            return Phrase("identify.next.choose")
        if self.sizes and self.pins.down and not self.pins.is_lifted:
            return Phrase(f"identify.next.size.{self.tool}")
        if pins_for(self.tool) == 1:
            return Phrase("identify.next.centre")
        return Phrase(f"identify.next.{self.tool}.{('first', 'second')[self.pins.current]}")


def _tools(pairing: Pairing, voice: Voice) -> list[str]:
    kinds = pairing.kinds(voice)
    unused = ("left", "right") if pairing.has_any_angle else ("turn",)
    return [tool for tool, (kind, _) in TOOLS.items() if kind in kinds and tool not in unused]


def _no_sizes(tool: str) -> tuple[str, ...]:
    return ("",) * len(SIZES.get(tool, ()))

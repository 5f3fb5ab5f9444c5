"""The screen of an identify question, where each move is placed or typed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing import icons
from mathgames.drawing.scene import Target
from mathgames.exercises.kinds.identify import words
from mathgames.exercises.kinds.identify.answer import drafted_moves, typed_moves
from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.exercises.kinds.identify.scene import IdentifyScene
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Point
from mathgames.geometry.moves import composed
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation import read_points, write_points
from mathgames.notation.functions import Trial
from mathgames.notation.moves import MOST_MOVES, read_moves
from mathgames.notation.sentences import AFFINITIES
from mathgames.plane.controls import ERASE, entries, erase_button
from mathgames.plane.moves import Moves
from mathgames.plane.paper import Paper
from mathgames.plane.pins import Pins, point_targets
from mathgames.plane.tools import SIZES, TOOLS, Pick, pins_for, tool_button
from mathgames.play.screen import Button, Entry, Field, Form, Gesture, Note, Press, Type, View

_DRAFT = re.compile(rf"({'|'.join(TOOLS)}|)\n((?:\(.*;.*\) ?)?)\n(.*)((?:\n.*){{0,2}})")
_SIZE, _THEN = "size:", "then"
_ORDINALS = ("first", "second", "third", "fourth")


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
    typed: str  # empty while the pins give a move; but in a sequence, the moves before that one
    sizes: tuple[str, ...] = ()
    trial: Trial | None = None  # of a function that is no isometry, until the next gesture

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
            *before, move = read_moves(draft, voice.lang)
            shown = pairing.pick_of(move, pairing.paper(voice))
            if shown and move.centre and (shown.sizes or shown.tool not in tools):
                shown = Pick.with_sizes(move, move.centre, voice.lang)
            pick = shown if shown and shown.tool in tools else Pick("", ())
            typed = words.typed(pairing, (*before, *[move] * (not pick.tool)), voice)
        return cls(pairing, voice, pick.tool, _pins(pick.tool, pick.points), typed, pick.sizes)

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
    def steps(self) -> Moves:
        """All of the answer, once it can be read."""
        with suppress(InputError):
            steps = drafted_moves(self.pick, self.typed, self.voice.lang, self.pairing)
            composed(steps)  # which refuses a mix of roots that cannot be worked with
            return steps
        return ()

    def react(self, gesture: Gesture) -> "IdentifyEditor":
        if self.trial:
            return replace(self, trial=None).react(gesture)
        match gesture:
            case Type(target=target, text=text) if target.startswith(_SIZE):
                at = SIZES[self.tool].index(target.removeprefix(_SIZE))
                sizes = (*self.sizes[:at], text.replace("\n", " "), *self.sizes[at + 1 :])
                return replace(self, sizes=sizes, typed=self._kept)
            case Type(text=text):
                return replace(self._using(self.tool), typed=text.replace("\n", " "))
            case Press(button=button) if button == _THEN:
                return self._after(self.steps)
            case Press(button=button) if button == ERASE and self._kept and not self.pins.down:
                return self._after(self._before[:-1])
            case Press(button=button):
                return self._using(self.tool if button == ERASE else button)
        return replace(self, pins=self.pins.react(gesture, self.paper), typed=self._kept)

    def view(self, reveal: Reveal) -> View:
        pairing, paper, pins, steps = self.pairing, self.paper, self.pins, self.steps
        shown = steps or self._before
        picture = IdentifyScene(pairing, paper, shown, self.pick, reveal, self.trial)
        is_begun = bool(self.typed or pins.down or any(self.sizes))
        is_finished = bool(self.typed or self.pick.is_finished or (self.sizes and pins.down))
        is_placed = steps and pins.down and not (pins.is_lifted or self.sizes)
        return View(
            picture.scene(self._targets() if self.tool else ()),
            Note(self._next_step()),
            (*self._tool_buttons(), check_button(is_finished), erase_button(is_begun)),
            Phrase("identify.matrix.help" if pairing.matrix else f"identify.{self._about}.help"),
            tuple(self._panel(shown)) if self._may_show_move(reveal) else (),
            focus=(_THEN if pairing.sequence else CHECK) if is_placed else pins.focus,
            forms=tuple(self._forms()),
        )

    @property
    def _about(self) -> str:
        return "sequence" if self.pairing.sequence else "single"

    @property
    def _kept(self) -> str:
        """What stays in the field while a tool is used."""
        return self.typed if self.pairing.sequence else ""

    @cached_property
    def _before(self) -> Moves:
        with suppress(InputError):
            return typed_moves(self._kept, self.voice.lang, self.pairing) if self._kept else ()
        return ()

    def _using(self, tool: str) -> "IdentifyEditor":
        return replace(self, tool=tool, pins=_pins(tool), typed=self._kept, sizes=_no_sizes(tool))

    def _after(self, steps: Moves) -> "IdentifyEditor":
        return replace(self._using(""), typed=words.typed(self.pairing, steps, self.voice))

    def _targets(self) -> tuple[Target, ...]:
        pins, start = self.pins, self.pairing.source.points[0]
        named = point_targets(self.paper, self.pairing.figure.points)
        ends_on_axis = self.tool == "projection" and pins.current == 3
        return pins.targets(self.paper, [""] * 4, start, named=named, may_meet=ends_on_axis)

    def _panel(self, steps: Moves) -> Iterator[Entry]:
        for rank, step in enumerate(steps, 1):
            for entry in entries(self.paper, self.voice, yours=step):
                title = Phrase("identify.sequence.step", rank=rank)
                yield replace(entry, title=title) if self.pairing.sequence else entry

    def _may_show_move(self, reveal: Reveal) -> bool:
        """The panel gives its matrix, which would tell whether it is the one asked about."""
        return not self.pairing.matrix or reveal.is_told

    @property
    def _has_tools(self) -> bool:
        return bool(self.pairing.is_drawable or self.pairing.matrix or self.pairing.sequence)

    def _tool_buttons(self) -> Iterator[Button]:
        tools = _tools(self.pairing, self.voice)
        for tool in tools if self._has_tools and tools != [self.tool] else ():
            button = tool_button(tool, is_chosen=tool == self.tool)
            yield replace(button, label=self.voice.worded(button.label))
        if self.pairing.sequence:
            has_room = self.pick.is_finished and 0 < len(self.steps) < MOST_MOVES
            yield Button(_THEN, Phrase("identify.sequence.then"), icons.NEW, enabled=has_room)

    def _forms(self) -> Iterator[Form]:
        for size, text in zip(SIZES.get(self.tool, ()), self.sizes, strict=True):
            label = Phrase(f"identify.size.{size}")
            yield Form(label, ((Field(_SIZE + size, label, text),),), CHECK)
        if self.paper.numbered or self.pairing.figure:
            label, example = (
                Phrase(f"identify.{self._about}.field"),
                Phrase(f"identify.{self._about}.example"),
            )
            yield Form(label, ((Field("move", label, self.typed, example),),), CHECK)

    def _next_step(self) -> Phrase:
        if self.pairing.matrix and not (self.tool or self.typed):
            return Phrase("identify.matrix.next")
        if not self._has_tools:
            return Phrase("identify.next.type")
        if self._kept and not self.tool:
            return Phrase("identify.sequence.more")
        if self.steps and self.pins.down and not self.pins.is_lifted:
            return Phrase(f"identify.{self._about}.check")
        if self.typed and not self._kept:
            return Phrase("identify.single.check")
        if not self.tool:
            return Phrase(f"identify.{self._about}.choose")
        if self.sizes and self.pins.down and not self.pins.is_lifted:
            return Phrase(f"identify.next.size.{self.tool}")
        if pins_for(self.tool) == 1:
            return Phrase("identify.next.centre")
        tool = "affinity" if self.tool in AFFINITIES else self.tool
        return Phrase(f"identify.next.{tool}.{_ORDINALS[self.pins.current]}")


def _tools(pairing: Pairing, voice: Voice) -> list[str]:
    kinds = pairing.kinds(voice)
    unused = ("left", "right") if pairing.has_any_angle else ("turn",)
    return [tool for tool, (kind, _) in TOOLS.items() if kind in kinds and tool not in unused]


def _pins(tool: str, down: tuple[Point, ...] = ()) -> Pins:
    return Pins(down + (None,) * (pins_for(tool) - len(down)))


def _no_sizes(tool: str) -> tuple[str, ...]:
    return ("",) * len(SIZES.get(tool, ()))

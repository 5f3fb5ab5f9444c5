"""A tiling on which a teacher taps two tiles, and chooses among the moves from one to the other."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import cast

from mathgames.builder.form import word_label
from mathgames.drawing import palette
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.faults import Faults
from mathgames.exercises.keys import read_keys
from mathgames.exercises.kinds.identify.pairing import kind_of
from mathgames.exercises.kinds.tiling import generate, letters
from mathgames.exercises.kinds.tiling.drawing import TilingDrawing
from mathgames.exercises.kinds.tiling.editors import turn_button
from mathgames.exercises.kinds.tiling.keys import KEYS, keys_of
from mathgames.exercises.kinds.tiling.patch import PATCH_KEYS, Patch, patch_in
from mathgames.exercises.kinds.tiling.problem import (
    FINDS,
    IMAGE,
    MOVE,
    PRE_IMAGE,
    Chain,
    Problem,
    moves_asked,
)
from mathgames.exercises.kinds.tiling.question import TilingQuestion
from mathgames.exercises.kinds.tiling.reading import NamedMove
from mathgames.exercises.question import Keys
from mathgames.geometry import Isometry
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError
from mathgames.plane.diagram import NO_DIAGRAM, Diagram
from mathgames.plane.pencil import GIVEN
from mathgames.plane.tools import tool_button
from mathgames.play.screen import Button, Gesture, Note, Press, Tap, View

_TILE = "tile:"
#: The keys that say what is asked, once the tiling is chosen.
STATING = tuple(key.name for key in KEYS if key.name not in ("tiles", "size", "motif"))


@dataclass(frozen=True)
class TilingBoard:
    """`commit` is as in board.py. The kit names the points, so each question written is sound."""

    commit: Callable[[Keys], Keys] = field(compare=False)
    values: Keys = field(default_factory=dict)
    begun: int = 0  # the first of two tiles
    is_refused: bool = False  # whether no move leads from it to the second
    focus: str | None = None

    key_names = STATING
    is_needed = True
    cited = ()

    def holding(self, keys: Keys) -> "TilingBoard":
        values = {key.name: keys[key.name] for key in KEYS if key.name in keys}
        return self if values == self.values else TilingBoard(self.commit, values, focus=self.focus)

    def react(self, gesture: Gesture) -> "TilingBoard":
        match gesture:
            case Tap(target=target) if target != self.focus:  # which is a double tap
                return replace(self, focus=target)._tapped(int(target.removeprefix(_TILE)))
            case Press(button=button) if self._ends:
                board = replace(self, focus=None)
                if button in FINDS:
                    return board._asking(*self._ends, self._tool, button)
                return board._asking(*self._ends, button, self._find)
        return self

    def view(self) -> View:
        how = "tile-none" if self.is_refused else "tile-end" if self.begun else "tile"
        note, buttons = Note(Phrase(f"builder.how.{how}")), tuple(self._buttons())
        return View(self._scene(), note, buttons, "", focus=self.focus, settings=())

    # What the keys state

    @cached_property
    def _patch(self) -> Patch | None:
        with suppress(InputError):
            return patch_in(read_keys(PATCH_KEYS, self.values, Faults()))
        return None

    @cached_property
    def _problem(self) -> Problem | None:
        with suppress(InputError):
            return TilingQuestion.from_keys(self.values).problem
        return None

    @property
    def _find(self) -> str:
        return self._problem.find if self._problem else IMAGE

    @property
    def _ends(self) -> tuple[int, int] | None:
        """A tile and its image, if one move is all that there is."""
        if not self._problem or self._problem.stops[2:]:
            return None
        given, found = self._problem.stops
        return (found, given) if self._find == PRE_IMAGE else (given, found)

    @property
    def _tool(self) -> str:
        return _tool_for(self._problem.steps[0].move) if self._problem else ""

    # Writing

    def _tapped(self, number: int) -> "TilingBoard":
        if self.begun in (0, number):
            return replace(self, begun=number, is_refused=False)
        return self._asking(self.begun, number, self._tool, self._find)

    def _moves(self, start: int, end: int) -> Mapping[str, Isometry]:
        """By their tools, the first taught first."""
        patch, moves = cast(Patch, self._patch), dict[str, Isometry]()
        for move in moves_asked(patch, start, end, ()) if start != end else ():
            if letters.can_be_named(patch, move, start):
                moves.setdefault(_tool_for(move), move)
        return moves

    def _asking(self, start: int, end: int, tool: str, find: str) -> "TilingBoard":
        """By that tool, or else by the first that will do."""
        if not (moves := self._moves(start, end)):
            return replace(self, begun=start, is_refused=True)
        patch, move = cast(Patch, self._patch), moves.get(tool) or next(iter(moves.values()))
        keys: Keys = {"of": start, "to": [end], "by": [kind_of(move)]}
        if find != MOVE:
            figure, step = _named(patch, move, start, end)
            given = end if find == PRE_IMAGE else start
            keys = keys_of(Chain(patch, figure, given, (step,), find == PRE_IMAGE))
        board = replace(self, begun=0, is_refused=False)
        return board.holding(self.commit({name: keys.get(name) for name in STATING}))

    # Showing

    def _buttons(self) -> Iterator[Button]:
        for tool, move in self._moves(*self._ends).items() if self._ends else ():
            yield _button(tool, move, is_chosen=tool == self._tool)
        for find in FINDS:
            label, is_chosen = word_label("tiling", "find", find), find == self._find
            yield Button(find, label, enabled=bool(self._ends), pressed=is_chosen, group="choice")

    def _scene(self) -> Scene:
        if not self._patch:
            return NO_SCENE
        problem = None if self.begun else self._problem
        drawing = TilingDrawing(self._patch, problem.figure if problem else NO_DIAGRAM)
        first, *others = problem.stops if problem else (self.begun,)
        colours = [(first, GIVEN)] * bool(first) + [(one, palette.GOOD) for one in others]
        strokes = [drawing.element(x, palette.GUIDE) for x in problem.steps] if problem else []
        targets = (
            drawing.tile_target(f"{_TILE}{number}", number, chosen=number == self.begun)
            for number in self._patch.tiles
        )
        return drawing.scene(colours, strokes, tuple(targets))


def _named(patch: Patch, move: Isometry, start: int, end: int) -> tuple[Diagram, NamedMove]:
    """An arrow that left the tile itself would point at the answer."""
    arrows = generate.by_tiles(patch, Random(start), move, (start, end))
    if move.vector and (step := next(arrows, None)):
        return NO_DIAGRAM, step
    figure = letters.lettered(letters.points_for(patch, [(move, start)]))
    return figure, NamedMove.of(move, figure)


def _tool_for(move: Isometry) -> str:
    kind = kind_of(move)
    return f"{kind}:{move.degrees}" if kind == "rotation" else kind


def _button(tool: str, move: Isometry, *, is_chosen: bool) -> Button:
    if kind_of(move) == "rotation":
        return turn_button(tool, int(move.degrees or 0), is_chosen=is_chosen)
    return tool_button(tool, is_chosen=is_chosen)

"""The screens of a tiling question, with a field for each leg from a tile to the next."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from mathgames.drawing import icons, palette
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import polyline, spot
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.exercises.kinds.identify.pairing import kind_of
from mathgames.exercises.kinds.tiling import mistakes
from mathgames.exercises.kinds.tiling.drawing import TilingDrawing
from mathgames.exercises.kinds.tiling.problem import KINDS, Chain, Route
from mathgames.exercises.kinds.tiling.reading import NamedMove, read_answer, read_number
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.geometry import Point, rotation
from mathgames.geometry.wording import way_of
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.plane.controls import ERASE, erase_button, with_text, write_fields
from mathgames.plane.given_names import Names
from mathgames.plane.pencil import DRAWN, GIVEN, GOAL
from mathgames.plane.tools import move_between, tool_button
from mathgames.play.screen import Button, Field, Form, Gesture, Note, Press, Tap, Type, View

_FIELD, _TILE, _POINT, _LEG, _TURN = "field:", "tile:", "point:", "leg:", "turn:"


@dataclass(frozen=True)
class _Fields:
    """The fields are the answer."""

    texts: tuple[str, ...]

    @property
    def draft(self) -> str:
        return write_fields(self.texts)

    @property
    def _current(self) -> int:
        """The first empty one, or else the last."""
        return self.texts.index("") if "" in self.texts else len(self.texts) - 1

    @property
    def _without_last(self) -> tuple[str, ...]:
        filled = (rank for rank, text in enumerate(self.texts) if text)
        return with_text(self.texts, max(filled, default=0), "")

    def _forms(self, labels: Sequence[Text], example: Text = "") -> tuple[Form, ...]:
        """Enter goes on to the next, and checks from the last."""
        ids = [*(f"{_FIELD}{rank}" for rank in range(len(labels))), CHECK]
        return tuple(
            Form(label, ((Field(ids[rank], label, text, example),),), ids[rank + 1])
            for rank, (label, text) in enumerate(zip(labels, self.texts, strict=True))
        )


@dataclass(frozen=True)
class ChainEditor(_Fields):
    """Moves are followed: each tile that is reached is tapped, or its number typed."""

    chain: Chain
    tapped: str | None = None

    def react(self, gesture: Gesture) -> "ChainEditor":
        match gesture:
            case Type(target=field, text=text):
                return replace(self, texts=with_text(self.texts, field, text), tapped=None)
            case Tap(target=self.tapped):  # a tile is wide enough for a double tap to stray
                return self
            case Tap(target=target):
                texts = with_text(self.texts, self._current, target.removeprefix(_TILE))
                return replace(self, texts=texts, tapped=target)
        return replace(self, texts=self._without_last, tapped=None)

    def view(self, reveal: Reveal) -> View:
        is_done, count = all(self.texts), len(self.texts)
        labels: Sequence[Text] = [Phrase("tiling.field.tile")]
        if count > 1:
            labels = [Phrase("tiling.field.step", rank=rank + 1) for rank in range(count)]
        return View(
            self._scene(reveal),
            Note(self._next_step()),
            (check_button(is_done), erase_button(any(self.texts))),
            "",
            focus=CHECK if is_done and self.tapped else self.tapped,
            forms=self._forms(labels),
        )

    @cached_property
    def _picked(self) -> list[int]:
        """0 for a field that names no tile."""
        numbers = [0] * len(self.texts)
        for rank, text in enumerate(self.texts):
            with suppress(InputError):
                numbers[rank] = self.chain.patch.checked(read_number(text))
        return numbers

    def _next_step(self) -> Text:
        if all(self.texts):
            return Phrase("tiling.next.check")
        if not self.texts[1:]:
            return Phrase("tiling.next.tile")
        move = self.chain.steps[self._current].said
        return Phrase("tiling.next.step", rank=self._current + 1, move=move)

    def _scene(self, reveal: Reveal) -> Scene:
        chain, drawing = self.chain, TilingDrawing(self.chain.patch, self.chain.figure)
        # Once a leg is wrong, the rest is left for the pupil to find again.
        shown = len(self.texts) if reveal.solution else self._legs_tried if reveal.marked else 0
        legs = list(zip(chain.moves, chain.stops, strict=False))[:shown]
        strokes = [drawing.element(step, palette.GUIDE) for step in chain.steps]
        strokes += self._mistake(drawing) if reveal.marked else ()
        strokes += (drawing.way(*leg, palette.GOOD) for leg in legs)
        if reveal.hints > 1 and not shown:
            strokes.append(drawing.first_half(chain.moves[0], chain.start))
        targets = (
            drawing.tile_target(f"{_TILE}{number}", number, chosen=number in self._picked)
            for number in sorted(chain.patch.tiles, key=lambda number: number != chain.start)
        )
        ghosts = (drawing.ghost(*leg, GIVEN, rank) for rank, leg in enumerate(legs))
        return drawing.scene(self._colours(shown), strokes, tuple(targets), ghosts)

    @property
    def _rights(self) -> list[bool]:
        return [one == other for one, other in zip(self._picked, self.chain.stops[1:], strict=True)]

    @property
    def _legs_tried(self) -> int:
        """Up to the first wrong one."""
        return len(self.texts) if all(self._rights) else self._rights.index(False) + 1

    def _colours(self, shown: int) -> Iterator[tuple[int, str]]:
        yield self.chain.start, GIVEN
        for leg, (number, is_right) in enumerate(zip(self._picked, self._rights, strict=True)):
            if number:
                yield number, DRAWN if leg >= shown else palette.GOOD if is_right else palette.BAD

    def _mistake(self, drawing: TilingDrawing) -> list[Picture]:
        leg, tiles = self._legs_tried - 1, self.chain.patch.tiles
        if self._rights[leg] or not self._picked[leg]:
            return []
        start, end = tiles[self.chain.stops[leg]], tiles[self._picked[leg]]
        return [drawing.pencil(palette.BAD).trail(start.middle, end.middle)]


def turn_button(tool: str, angle: int, *, is_chosen: bool) -> Button:
    name = Phrase("tiling.turn", degrees=abs(angle), way=way_of(Point(0, angle)))
    icon = icons.TURN_LEFT if angle > 0 else icons.TURN_RIGHT
    return Button(tool, f"{abs(angle)}°", icon, pressed=is_chosen, name=name)


@dataclass(frozen=True)
class RouteEditor(_Fields):
    """Moves are found: each is typed, or a tool writes it once it has its lettered points."""

    route: Route
    voice: Voice
    tool: str = ""
    begun: str = ""  # the first of two points
    reopened: int | None = None  # the leg whose last tile was tapped, to do it again
    is_made: bool = False  # whether the last gesture made a move

    def react(self, gesture: Gesture) -> "RouteEditor":
        editor = replace(self, begun="", is_made=False)
        match gesture:
            case Type(target=field, text=text):
                return replace(editor, texts=with_text(self.texts, field, text), reopened=None)
            case Tap(target=target) if target.startswith(_LEG):
                return replace(editor, reopened=int(target.removeprefix(_LEG)))
            case Tap(target=target):
                return self._with_point(target.removeprefix(_POINT))
            case Press(button=button) if button != ERASE:
                texts = with_text(self.texts, self._current, "")
                return replace(editor, texts=texts, tool=button)
        return replace(editor, texts=self.texts if self.begun else self._without_last)

    def view(self, reveal: Reveal) -> View:
        is_done, legs = all(self.texts), pairwise(self.route.stops)
        labels = [Phrase("tiling.field.leg", start=start, end=end) for start, end in legs]
        buttons = check_button(is_done), erase_button(bool(self.begun or any(self.texts)))
        held = _POINT + self.begun if self.begun else None
        kind = self.route.only_kind or "any"
        return View(
            self._scene(reveal),
            Note(self._next_step()),
            (*map(self._button, self._tools if self._tools[1:] else ()), *buttons),
            "",
            focus=CHECK if is_done and self.is_made else held,
            forms=self._forms(labels, Phrase(f"tiling.example.{kind}")),
        )

    # Tools

    @cached_property
    def _tools(self) -> list[str]:
        """Those of the level and of the key. A rotation has one for each angle."""
        needed = {*KINDS[:2], *map(kind_of, self.route.moves), *filter(self.voice.knows, KINDS)}
        kinds = {*(self.route.kinds or needed)}
        turns = [f"{_TURN}{angle}" for angle in self.route.patch.pattern.angles[::-1]]
        if "rotation" in kinds:
            return [*(kind for kind in KINDS[:3] if kind in (*kinds, "centre")), *turns]
        return [kind for kind in KINDS if kind in kinds]

    @property
    def _in_hand(self) -> str:
        return self.tool if self._tools[1:] else self._tools[0]

    def _button(self, tool: str) -> Button:
        if not tool.startswith(_TURN):
            button = tool_button(tool, is_chosen=tool == self.tool)
            return replace(button, label="180°") if self.route.only_kind else button
        return turn_button(tool, int(tool.removeprefix(_TURN)), is_chosen=tool == self.tool)

    @property
    def _current(self) -> int:
        return super()._current if self.reopened is None else self.reopened

    def _with_point(self, name: str) -> "RouteEditor":
        tool, point = self._in_hand, self.route.figure.point
        if tool not in ("axis", "vector"):
            angle = int(tool.removeprefix(_TURN)) if tool.startswith(_TURN) else 180
            made = NamedMove(rotation(point(name), angle), Names(centre=name))
        elif self.begun in ("", name):  # the field is kept, so a double tap loses nothing
            return replace(self, begun=name, is_made=False)
        else:
            pair = self.begun, name
            names = Names(axis="({}{})".format(*pair)) if tool == "axis" else Names(takes=pair)
            made = NamedMove(move_between(tool, *map(point, pair)), names)
        texts = with_text(self.texts, self._current, say(made.said, self.voice.lang))
        return RouteEditor(texts, self.route, self.voice, tool * all(texts), is_made=True)

    def _next_step(self) -> Text:
        if all(self.texts) and self.reopened is None and not self.begun:
            return Phrase("tiling.next.redo" if self.texts[1:] else "tiling.next.check")
        choice = "angle" if self.route.only_kind else "choose"
        tool = "centre" if self._in_hand.startswith(_TURN) else self._in_hand or choice
        order = Phrase(f"tiling.next.{tool}_again" if self.begun else f"tiling.next.{tool}")
        start, end = self.route.stops[self._current : self._current + 2]
        leg = Phrase("tiling.field.leg", start=start, end=end)
        return Joined((Phrase("tiling.next.leg", leg=leg), order)) if self.texts[1:] else order

    # The scene

    @cached_property
    def _made(self) -> dict[int, NamedMove]:
        """By leg, those that can be read."""
        made = {}
        for leg, text in enumerate(self.texts):
            with suppress(InputError):
                made[leg] = read_answer(text, self.route.figure, self.route.only_kind)
        return made

    @cached_property
    def _drawing(self) -> TilingDrawing:
        return TilingDrawing(self.route.patch, self.route.figure)

    def _scene(self, reveal: Reveal) -> Scene:
        route, drawing = self.route, self._drawing
        colours = [(route.stops[0], GIVEN), *((stop, GOAL) for stop in route.stops[1:])]
        strokes = [drawing.element(made, DRAWN) for made in self._made.values()]
        if self.begun:
            strokes.append(drawing.pencil(DRAWN).ring(route.figure.point(self.begun)))
        if not reveal.is_told:
            strokes += self._joins() if reveal.hints > 1 else ()
            return drawing.scene(colours, strokes, self._targets())
        ghosts = list[Sprite]()
        for leg, (move, _) in self._made.items():
            start, is_right = route.stops[leg], route.accepts(leg, move)
            ghosts.append(drawing.ghost(move, start, GIVEN if is_right else palette.BAD, leg))
            strokes.append(drawing.way(move, start, palette.GOOD if is_right else palette.BAD))
            if not is_right:
                _, right = mistakes.in_move(route, leg, move)
                strokes.append(drawing.way(right, start, palette.GOOD))
                break
        return drawing.scene(colours, strokes, self._targets(), ghosts)

    def _joins(self) -> Iterator[Picture]:
        """From three corners of the tile to their images."""
        move, pencil = self.route.moves[self._current], self._drawing.pencil(palette.INK)
        for corner in self.route.patch.tiles[self.route.stops[self._current]].corners[:3]:
            yield pencil.stroke(polyline(spot(corner), spot(move(corner))), 0.06, 0.14)

    def _targets(self) -> tuple[Target, ...]:
        """Points come last, so that they are hit before the tiles beneath them."""
        drawing, ends = self._drawing, self.route.stops[1:] if self.texts[1:] else ()
        tiles = (
            drawing.tile_target(f"{_LEG}{leg}", end, chosen=leg == self.reopened)
            for leg, end in enumerate(ends)
            if all(self.texts)
        )
        points = (
            drawing.point_target(_POINT + name, name, chosen=name == self.begun)
            for name, _ in self.route.figure.points
            if self._in_hand
        )
        return (*tiles, *points)

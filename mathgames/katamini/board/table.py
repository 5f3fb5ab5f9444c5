"""One player at the board: what each gesture does, and what is shown."""

import math
from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, Self, TypeVar

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Spot, polyline, spot
from mathgames.drawing.scene import IS_NARROW, Scene, Sprite, Target
from mathgames.geometry import Isometry, translation
from mathgames.geometry.cells import Cell, Cells, bounds, rectangle, shifted
from mathgames.katamini import art, scene
from mathgames.katamini.advice import NO_HINT, HintSteps, hint_button
from mathgames.katamini.board import hints, targets
from mathgames.katamini.board.position import Position
from mathgames.katamini.landing import slide_onto
from mathgames.katamini.pieces import ROWS
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tray import TWISTS, Tile
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import IllegalError
from mathgames.play.controls import HISTORY_BUTTONS, ONWARDS, history_buttons, travel, with_way_on
from mathgames.play.history import RESTART, History, State
from mathgames.play.screen import (
    Button,
    Drop,
    Entry,
    Gesture,
    Grab,
    Note,
    Press,
    Tap,
    View,
    cached_view,
)


@dataclass(frozen=True)
class Refusal:
    """A move that was not played."""

    reason: Phrase
    tried: Cells = frozenset()
    wrong: Cells = frozenset()


class OnBoard(State, Protocol):
    """A game that is played on a board, and takes the board's moves among its own."""

    @property
    def position(self) -> Position: ...


B = TypeVar("B", bound=OnBoard)


@dataclass(frozen=True)
class Table(Generic[B]):
    history: History[B]
    slider_moves: bool = False
    gives_hints: bool = True
    chosen: str | None = None  # a piece's name, or the slider
    motion: Isometry | None = None  # what has just brought the chosen piece where it is
    refusal: Refusal | None = None
    just_solved: bool = False
    hint: HintSteps = NO_HINT
    flips: bool = True  # whether pieces may be turned over

    @staticmethod
    def set(puzzle: Puzzle, *, slider_moves: bool = False, hints: bool = True) -> "Table[Position]":
        puzzle.require_playable()
        position = Position.start(puzzle)
        has_choice = bool(puzzle.columns) and len(position.notches) > 1
        return Table(History.start(position), slider_moves and has_choice, hints)

    def resumed(self, history: History[B]) -> Self:
        """The same table at another moment, with nothing in hand but a piece that hovers."""
        loose = history.state.position.loose
        return type(self)(history, self.slider_moves, self.gives_hints, loose, flips=self.flips)

    @property
    def position(self) -> Position:
        """As it is shown."""
        position = self.history.state.position
        return position.narrowed if IS_NARROW.get() else position

    @property
    def tile(self) -> Tile | None:
        return self.position.named.get(self.chosen or "")

    @property
    def next_penta(self) -> int | None:
        columns = (self.position.puzzle.columns or 0) + 1
        return columns if self.slider_moves and columns in self.position.notches else None

    @cached_view
    def view(self) -> View:
        # A question, or a game that is built on the board, has an ending of its own.
        if self.position.solved and self.gives_hints and isinstance(self.history.state, Position):
            n = self.next_penta
            label = Phrase("button.next_penta", n=n) if n else Phrase("button.play_again")
            return with_way_on(_view(self), label)
        return _view(self)

    def react(self, gesture: Gesture) -> Self:
        return self._followed_by(replace(self, motion=None, refusal=None)._react(gesture))

    def played(self, move: str) -> Self:
        table = replace(self, refusal=None)._play(move)
        last = table.position.last if table.position != self.position else None
        chosen, motion = (last.tile, last.move) if last else (None, None)
        return self._followed_by(replace(table, chosen=chosen, motion=motion))

    def _followed_by(self, table: Self) -> Self:
        before, after = self.position, table.position
        is_same = (after.puzzle, after.laid) == (before.puzzle, before.laid)
        hint = table.hint if is_same else table.hint.silenced()
        return replace(table, hint=hint, just_solved=after.solved and not before.solved)

    def _react(self, gesture: Gesture) -> Self:
        match gesture:
            case Press(button) if button in HISTORY_BUTTONS:
                return self._travel(button)
            case Press(button) if button == ONWARDS:
                n = self.next_penta
                return self._move_slider(n) if n else self._travel(RESTART)
            case Press("hint"):
                return self._hint()
            case Press("remove") if self.tile and self.tile.is_home:
                return replace(self, chosen=None)
            case Press(verb):
                return self._play(f"{verb} {self.chosen}")
            case Drop(targets.SLIDER, at):
                nearest = min(self.position.notches, key=lambda notch: abs(notch - at.real))
                return self._choose(targets.SLIDER)._move_slider(nearest)
            case Drop(name, at):
                return self._choose(name)._drop(self.position.named[name], at)
            case Tap(name) | Grab(name) if name == targets.SLIDER or name in self.position.named:
                return self._choose(name)
            case _:
                return self._tap_board(gesture.target)

    def _choose(self, name: str) -> Self:
        loose = self.position.loose
        table = self._play(f"remove {loose}") if loose and loose != name else self
        return replace(table, chosen=name, motion=None)

    def _hint(self) -> Self:
        hint = self.hint.asked(hints.situation(self.position))
        table, tile = replace(self, hint=hint), hints.subject(hint, self.position)
        return table._choose(tile.name) if tile else table

    def _play(self, move: str) -> Self:
        table = replace(self, history=self.history.play(move))
        last = table.position.last
        return replace(table, motion=last.move if last else None)

    def _travel(self, button: str) -> Self:
        table = replace(self, history=travel(self.history, button))
        position = table.position
        step = self.position.last if button == "undo" else position.last
        if not step or position.loose not in (None, step.tile):
            return replace(table, chosen=position.loose)
        motion = step.move.inverse() if button == "undo" else step.move
        return replace(table, chosen=step.tile, motion=motion)

    def _tap_board(self, target: str) -> Self:
        if self.chosen == targets.SLIDER:
            return self._move_slider(targets.read_notch(target))
        if not self.tile:
            return self
        tile, square = self.tile, targets.read_square(target)
        return self._slide(
            tile, slide_onto(tile.cells, tile.anchor, square, self.position.room_for(tile))
        )

    def _drop(self, tile: Tile, at: Spot) -> Self:
        slide = math.floor(at.real) - tile.anchor[0], math.floor(at.imag) - tile.anchor[1]
        if shifted(tile.cells, *slide) & self.position.board:
            table = self._slide(tile, slide)
        else:
            table = self._play(f"remove {tile.name}") if tile in self.position.laid else self
        if table.position.named[tile.name].anchor == (math.floor(at.real), math.floor(at.imag)):
            return replace(table, motion=None)  # the pupil's hand has made the move already
        home = art.middle(table.position.named[tile.name].anchor)
        return replace(table, motion=_flight(at, home))

    def _slide(self, tile: Tile, slide: Cell) -> Self:
        cells = shifted(tile.cells, *slide)
        if misfit := self.position.misfit(tile, cells):
            return replace(self, refusal=Refusal(misfit.reason, cells, misfit.cells))
        box = bounds(cells)
        return self._play(f"put {tile.name} {box.left} {box.bottom}") if any(slide) else self

    def _move_slider(self, columns: int) -> Self:
        table = replace(self, chosen=None)
        try:
            stays = columns == self.position.puzzle.columns
            return table if stays else table._play(f"slider {columns}")
        except IllegalError as error:
            return replace(table, refusal=Refusal(error.phrase))


# What one player at the board is shown.

_TWIST_ICONS = (
    icons.TURN_LEFT,
    icons.TURN_RIGHT,
    icons.HALF_TURN,
    icons.FLIP_SIDEWAYS,
    icons.FLIP_UPSIDE_DOWN,
)


def _view(table: Table[Any]) -> View:
    hint = (hint_button(enabled=not table.position.solved),) if table.gives_hints else ()
    view = View(
        _scene(table),
        _note(table),
        (*hint, *_piece_buttons(table), *history_buttons(table.history)),
        Phrase("penta.help"),
        _panel(table.position),
        _focus(table),
    )
    return view if table.refusal else hints.shown(view, table.hint, table.position)


def _scene(table: Table[Any]) -> Scene:
    position = table.position
    columns = position.puzzle.columns
    bare = scene.bare(position.puzzle.region, columns, position.tray, position.tiles)
    ground = bare.ground
    picks = [*targets.pieces(position, table.chosen), *_board_targets(table)]
    if table.chosen == targets.SLIDER:
        # The rest of the plank shows, over the tray, only while the slider is held.
        plank = art.board(rectangle(position.notches[-1], ROWS), position.puzzle.region)
        ground = (scene.graph_paper(bare.extent), *plank, *scene.axes(bare.extent))
        picks = [one for one in picks if not one.shrunk]
    if columns and table.slider_moves:
        picks.append(targets.slider(position, columns, chosen=table.chosen == targets.SLIDER))
    elif columns:
        ground += art.slider(columns, columns)
    return replace(bare, ground=ground, targets=tuple(picks), sprites=_sprites(table))


def _board_targets(table: Table[Any]) -> list[Target]:
    if table.chosen == targets.SLIDER:
        return list(targets.notches(table.position))
    return list(targets.squares(table.position, table.tile))


def _sprites(table: Table[Any]) -> tuple[Sprite, ...]:
    position, tile = table.position, table.tile
    if tile and table.just_solved:
        box = bounds(position.puzzle.region)
        last_piece = Sprite(scene.picture(tile), table.motion, target=tile.name)
        return last_piece, *confetti(spot(box.middle), max(box.width, box.height) / 2 + 2)
    return _chosen_piece(position, tile, table.motion, table.refusal) if tile else ()


def _note(table: Table[Any]) -> Note:
    position, tile, columns = table.position, table.tile, table.position.puzzle.columns
    if table.refusal:
        return Note(table.refusal.reason, "bad")
    if table.chosen == targets.SLIDER:
        return Note(Phrase("penta.slide_slider"))
    if position.solved:
        won = Phrase("penta.solved", n=columns) if columns else Phrase("penta.filled")
        can_grow = table.slider_moves and columns != position.notches[-1]
        return Note(Joined((won, Phrase("penta.go_on"))) if can_grow else won, "good")
    if tile and tile not in position.laid:
        chosen = "penta.chosen" if table.flips else "penta.chosen_no_flips"
        key = "penta.hovers" if position.hovers(tile) else chosen
        return Note(Phrase(key, piece=tile.piece.code))
    if position.laid:
        return Note(Phrase("penta.left", count=len(position.empty)))
    return Note(Phrase("penta.start", n=columns) if columns else Phrase("penta.start_region"))


def _piece_buttons(table: Table[Any]) -> tuple[Button, ...]:
    tile = table.tile
    twists = (
        Button(name, Phrase(f"button.{name}"), icon, key, tile is not None, repeats=True)
        for name, icon, key in zip(TWISTS, _TWIST_ICONS, "rthfg", strict=True)
        if table.flips or not name.startswith("flip")
    )
    return *twists, Button("remove", Phrase("button.remove"), icons.PUT_AWAY, "Delete", bool(tile))


def _panel(position: Position) -> tuple[Entry, ...]:
    if not position.last:
        return ()
    tile = position.named[position.last.tile]
    return (
        Entry(Phrase("penta.last_move", piece=tile.piece.code), position.last.move),
        Entry(Phrase("penta.all_moves"), tile.pose),
    )


def _focus(table: Table[Any]) -> str | None:
    """From a piece the keyboard goes to the board, and from the board to the next piece."""
    position, tile = table.position, table.tile
    if table.refusal:
        return None
    if table.chosen == targets.SLIDER:
        return targets.notch_id(position.puzzle.columns or 0)
    if tile and not table.motion:
        return targets.square_id(min(position.room_for(tile), default=tile.anchor))
    return next((waiting.name for waiting in position.tiles if waiting.is_home), None)


# What is drawn over a position to show the last gesture.


def _flight(start: Spot, end: Spot) -> Isometry:
    return translation((round((end - start).real, 2), round((end - start).imag, 2)))


def _chosen_piece(
    position: Position, tile: Tile, motion: Isometry | None, refusal: Refusal | None
) -> tuple[Sprite, ...]:
    """The piece in hand as it arrives, between the trace and the guide of its last move."""
    under, over = _last_move(position, tile)
    hovering = tile.name == position.loose
    picture = art.in_hand(tile.piece, tile.cells, tile.anchor, hovering=hovering)
    # A refused piece stays a moment where it was dropped, under its crosses.
    piece = Sprite(picture, motion, 0.45 if refusal else 0, duration=0.4, target=tile.name)
    if refusal:
        tried = (art.trace(refusal.tried, palette.BAD),) if refusal.tried else ()
        return piece, Sprite((*tried, *art.crosses(refusal.wrong)))
    misfit = position.misfit(tile, tile.cells) if position.hovers(tile) else None
    crosses = Sprite(
        art.crosses(misfit.cells if misfit else frozenset()), delay=0.4, waits_unseen=True
    )
    return Sprite(under), piece, crosses, Sprite(over)


def _last_move(position: Position, tile: Tile) -> tuple[Picture, Picture]:
    if not position.last or position.last.tile != tile.name:
        return (), ()
    before, move, box = position.last.before, position.last.move, bounds(tile.cells)
    trace = art.trace(before.cells, palette.GUIDE)
    if move.kind == "translation":
        path = polyline(art.middle(before.anchor), art.middle(tile.anchor))
        return (trace, Shape(path, stroke=palette.GUIDE, opacity=0.55, dash=0.16)), ()
    return (trace,), guides.guide(move, box.middle, max(box.width, box.height) + 1.6, 0.15)

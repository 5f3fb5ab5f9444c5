"""One player at the board: what each gesture does."""

import math
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

from mathgames.drawing.path import Spot
from mathgames.geometry import Isometry
from mathgames.geometry.cells import Cell, bounds, shifted
from mathgames.katamini import art
from mathgames.katamini.board import hints, targets
from mathgames.katamini.board.effects import Refusal, flight
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table_view import table_view
from mathgames.katamini.board.tile import Tile
from mathgames.katamini.coach import NO_HINT, Coach
from mathgames.katamini.landing import slide_onto
from mathgames.katamini.puzzle import Puzzle
from mathgames.language.errors import IllegalError
from mathgames.play.controls import HISTORY_BUTTONS, travel
from mathgames.play.history import History, State
from mathgames.play.screen import Drop, Gesture, Grab, Press, Tap, View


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
    coach: Coach = NO_HINT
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
        return self.history.state.position

    @property
    def tile(self) -> Tile | None:
        return self.position.named.get(self.chosen or "")

    def view(self) -> View:
        return table_view(self)

    def react(self, gesture: Gesture) -> Self:
        table = replace(self, motion=None, refusal=None)._react(gesture)
        before, after = self.position, table.position
        is_same = (after.puzzle, after.laid) == (before.puzzle, before.laid)
        coach = table.coach if is_same else table.coach.silenced()
        return replace(table, coach=coach, just_solved=after.solved and not before.solved)

    def _react(self, gesture: Gesture) -> Self:
        match gesture:
            case Press(button) if button in HISTORY_BUTTONS:
                return self._travel(button)
            case Press("hint"):
                return self._hint()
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
        coach = self.coach.asked(hints.situation(self.position))
        table, tile = replace(self, coach=coach), hints.subject(coach, self.position)
        return table._choose(tile.name) if tile else table

    def _play(self, move: str) -> Self:
        history = self.history.play(move)
        last = history.state.position.last
        return replace(self, history=history, motion=last.move if last else None)

    def _travel(self, button: str) -> Self:
        history = travel(self.history, button)
        position = history.state.position
        step = self.position.last if button == "undo" else position.last
        if not step or position.loose not in (None, step.tile):
            return replace(self, history=history, chosen=position.loose)
        motion = step.move.inverse() if button == "undo" else step.move
        return replace(self, history=history, chosen=step.tile, motion=motion)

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
        return replace(table, motion=flight(at, home))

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

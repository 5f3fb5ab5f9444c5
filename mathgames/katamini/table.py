"""One player at the board: what each gesture does."""

import math
from dataclasses import dataclass, replace

from mathgames.drawing.path import Spot
from mathgames.geometry import Isometry
from mathgames.geometry.cells import Cell, bounds, shifted
from mathgames.katamini import art, targets
from mathgames.katamini.effects import Refusal, flight
from mathgames.katamini.position import Position
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.table_view import table_view
from mathgames.katamini.tile import Tile
from mathgames.language.errors import IllegalError
from mathgames.play.controls import HISTORY_BUTTONS, travel
from mathgames.play.history import History
from mathgames.play.screen import Drop, Gesture, Grab, Press, Tap, View


@dataclass(frozen=True)
class Table:
    history: History[Position]
    slider_moves: bool = False
    chosen: str | None = None  # a piece's name, or the slider
    motion: Isometry | None = None  # what has just brought the chosen piece where it is
    refusal: Refusal | None = None
    just_solved: bool = False

    @classmethod
    def set(cls, puzzle: Puzzle, *, slider_moves: bool = False) -> "Table":
        puzzle.require_playable()
        position = Position.start(puzzle)
        has_choice = bool(puzzle.columns) and len(position.notches) > 1
        return cls(History.start(position), slider_moves and has_choice)

    @property
    def position(self) -> Position:
        return self.history.state

    @property
    def tile(self) -> Tile | None:
        return self.position.named.get(self.chosen or "")

    def view(self) -> View:
        return table_view(self)

    def react(self, gesture: Gesture) -> "Table":
        table = Table(self.history, self.slider_moves, self.chosen)._react(gesture)
        return replace(table, just_solved=table.position.solved and not self.position.solved)

    def _react(self, gesture: Gesture) -> "Table":
        match gesture:
            case Press(button) if button in HISTORY_BUTTONS:
                return self._travel(button)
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

    def _choose(self, name: str) -> "Table":
        loose = self.position.loose
        table = self._play(f"remove {loose}") if loose and loose != name else self
        return replace(table, chosen=name, motion=None)

    def _play(self, move: str) -> "Table":
        history = self.history.play(move)
        last = history.state.last
        return replace(self, history=history, motion=last.move if last else None)

    def _travel(self, button: str) -> "Table":
        history = travel(self.history, button)
        step = self.position.last if button == "undo" else history.state.last
        if not step or history.state.loose not in (None, step.tile):
            return replace(self, history=history, chosen=history.state.loose)
        motion = step.move.inverse() if button == "undo" else step.move
        return replace(self, history=history, chosen=step.tile, motion=motion)

    def _tap_board(self, target: str) -> "Table":
        if self.chosen == targets.SLIDER:
            return self._move_slider(targets.read_notch(target))
        if not self.tile:
            return self
        square = targets.read_square(target)
        return self._slide(self.tile, targets.landings(self.position, self.tile)[square])

    def _drop(self, tile: Tile, at: Spot) -> "Table":
        slide = math.floor(at.real) - tile.anchor[0], math.floor(at.imag) - tile.anchor[1]
        if shifted(tile.cells, *slide) & self.position.board:
            table = self._slide(tile, slide)
        else:
            table = self._play(f"remove {tile.name}") if tile in self.position.laid else self
        if table.position.named[tile.name].anchor == (math.floor(at.real), math.floor(at.imag)):
            return replace(table, motion=None)  # the pupil's hand has made the move already
        home = art.middle(table.position.named[tile.name].anchor)
        return replace(table, motion=flight(at, home))

    def _slide(self, tile: Tile, slide: Cell) -> "Table":
        cells = shifted(tile.cells, *slide)
        if misfit := self.position.misfit(tile, cells):
            return replace(self, refusal=Refusal(misfit.reason, cells, misfit.cells))
        box = bounds(cells)
        return self._play(f"put {tile.name} {box.left} {box.bottom}") if any(slide) else self

    def _move_slider(self, columns: int) -> "Table":
        table = replace(self, chosen=None)
        try:
            stays = columns == self.position.puzzle.columns
            return table if stays else table._play(f"slider {columns}")
        except IllegalError as error:
            return replace(table, refusal=Refusal(error.phrase))

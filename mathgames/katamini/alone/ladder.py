"""Alone with a card: build its Penta, take a pentomino, and go on until none is left.

Besides the board's moves:

card 4 1    start with the card numbered 4, as twin 1 or 2
take L5     once a Penta is built
"""

from dataclasses import dataclass, replace

from mathgames.drawing.marks import Picture
from mathgames.drawing.menu import MenuItem, menu
from mathgames.drawing.scene import IS_NARROW, Scene
from mathgames.geometry.cells import bounds
from mathgames.katamini import layout, scene
from mathgames.katamini.board import targets
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.card_art import card
from mathgames.katamini.cards import LEVELS, Face, twins
from mathgames.katamini.pieces import BOX_PENTOMINOES, PIECES, ROWS, Hand, area
from mathgames.katamini.puzzle import Puzzle
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, one_of
from mathgames.play.controls import BACK, menu_buttons, with_way_on
from mathgames.play.history import History, is_whole
from mathgames.play.screen import Button, Gesture, Note, Press, Tap, View


@dataclass(frozen=True)
class Ladder:
    face: Face
    position: Position

    @classmethod
    def start(cls, face: Face) -> "Ladder":
        return cls(face, _rung(face.pieces))

    @property
    def on_table(self) -> Hand:
        return tuple(piece for piece in BOX_PENTOMINOES if piece not in self.position.puzzle.pieces)

    @property
    def is_climbed(self) -> bool:
        return self.position.solved and not self.on_table

    def play(self, move: str) -> "Ladder":
        match move.split():
            case ["card", number, "1" | "2" as twin] if is_whole(number):
                return Ladder.start(twins(int(number))[int(twin) - 1])
            case ["take", code] if self.position.solved:
                piece = PIECES[one_of("piece", code, list(map(str, self.on_table)))]
                return Ladder(self.face, _rung((*self.position.puzzle.pieces, piece)))
            case ["take" | "slider", *_]:
                raise IllegalError(Phrase("error.not_now"))
        return replace(self, position=self.position.play(move))

    def restarted(self) -> "Ladder":
        return replace(self, position=self.position.restarted())


def _rung(hand: Hand) -> Position:
    return Position.start(Puzzle.penta(area(hand) // ROWS, hand))


def _move_to(face: Face) -> str:
    return f"card {face.number} {face.side + 1}"


# Choosing a card, and climbing its ladder.


@dataclass(frozen=True)
class LadderScreen:
    table: Table[Ladder]
    browsing: str | None  # the level whose cards are spread out
    opens_on_menu: bool = False

    @property
    def history(self) -> History[Ladder]:
        return self.table.history

    def resumed(self, history: History[Ladder]) -> "LadderScreen":
        return self._at(self.table.resumed(history))

    def _at(self, table: Table[Ladder]) -> "LadderScreen":
        screen = replace(self, table=table, browsing=None)
        return screen if screen._has_game else replace(screen, browsing=self._level)

    @property
    def _has_game(self) -> bool:
        return self.history.can_undo or not self.opens_on_menu

    @property
    def _level(self) -> str:
        return self.history.state.face.level

    def _is_in_progress(self, move: str) -> bool:
        ladder = self.history.state
        return self._has_game and move == _move_to(ladder.face) and not ladder.is_climbed

    def played(self, move: str) -> "LadderScreen":
        if move.startswith(("card", "take")):
            return self.resumed(self.history.play(move))
        return self._at(self.table.played(move))

    @property
    def _is_choosing(self) -> bool:
        return self.table.position.solved and bool(self.history.state.on_table)

    def react(self, gesture: Gesture) -> "LadderScreen":
        match gesture:
            case Press("cards" | "onwards"):
                return replace(self, browsing=self._level)
            case Press("undo") if self.history.last.startswith("card"):
                before = self.resumed(self.history.undo())
                return replace(before, browsing=before.browsing or before._level)
            case Press(level) if level in LEVELS:
                return replace(self, browsing=level)
            case Press("back"):
                return self.resumed(self.history)
            case Tap(move) if self.browsing:
                goes_on = self._is_in_progress(move)
                return self.resumed(self.history if goes_on else self.history.choose(move))
            case Tap(code) if self._is_choosing:
                return self.resumed(self.history.play(f"take {code}"))
        return self._at(self.table.react(gesture))

    def view(self) -> View:
        if self.browsing:
            return self._spread(self.browsing)
        view, columns = self.table.view(), self.table.position.puzzle.columns or 0
        buttons = (*view.buttons, Button("cards", Phrase("button.cards"), group="mode"))
        view = replace(view, buttons=buttons)
        if self._is_choosing:
            kept = tuple(button for button in buttons if button.group != "move")
            note = Note(Phrase("ladder.choose", n=columns, next=columns + 1), "good")
            return replace(
                view,
                scene=self._offer(view.scene),
                note=note,
                buttons=kept,
                focus=self.history.state.on_table[0].code,
            )
        if self.table.position.solved:
            view = replace(view, note=Note(Phrase("ladder.top", n=columns), "good"))
            view = with_way_on(view, Phrase("button.another_card"))
        return replace(view, scene=replace(view.scene, ground=(*view.scene.ground, *self._card())))

    def _card(self) -> Picture:
        """The card stands on the top edge of the board."""
        return card(self.history.state.face).fitted(1.3 + 5.65j, 1, 0.85)

    def _offer(self, solved: Scene) -> Scene:
        position, puzzle = self.table.position, self.table.position.puzzle
        lay_out = layout.narrow if IS_NARROW.get() else layout.beside
        tray = lay_out(BOX_PENTOMINOES, bounds(puzzle.region))
        built = scene.still(puzzle.region, puzzle.columns, tray, position.laid)
        offered = targets.offered(self.history.state.on_table, tray)
        ground = (*built.ground, *self._card())
        return replace(built, ground=ground, targets=offered, sprites=solved.passing)

    def _spread(self, level: str) -> View:
        faces = [twins(number)[twin] for twin in (0, 1) for number in LEVELS[level]]
        options = [
            MenuItem(
                _move_to(face),
                card(face).name,
                card(face),
                captioned=False,
                in_progress=self._is_in_progress(_move_to(face)),
            )
            for face in faces
        ]
        tabs = (
            Button(one, Phrase(f"button.{one}"), pressed=one == level, group="mode")
            for one in LEVELS
        )
        return View(
            menu(Phrase("button.cards"), options, 6),
            Note(Phrase("ladder.pick")),
            (*tabs, *menu_buttons(self.history, BACK if self._has_game else None)),
            Phrase("ladder.help"),
        )

"""Choosing a card, and climbing its ladder."""

from dataclasses import dataclass, replace

from mathgames.drawing import icons
from mathgames.drawing.marks import Picture
from mathgames.drawing.menu import Option, menu
from mathgames.drawing.scene import Scene
from mathgames.katamini import art
from mathgames.katamini.alone.ladder import Ladder
from mathgames.katamini.board import offer, scene
from mathgames.katamini.board.table import Table
from mathgames.katamini.card_art import card
from mathgames.katamini.cards import LEVELS, twins
from mathgames.language.catalogue import Phrase
from mathgames.play.history import History
from mathgames.play.screen import Button, Gesture, Note, Press, Tap, View


@dataclass(frozen=True)
class LadderScreen:
    table: Table[Ladder]
    browsing: str | None  # the level whose cards are spread out

    @property
    def history(self) -> History[Ladder]:
        return self.table.history

    def resumed(self, history: History[Ladder]) -> "LadderScreen":
        return LadderScreen(self.table.resumed(history), None if history.moves else self.browsing)

    @property
    def _is_choosing(self) -> bool:
        return self.table.position.solved and bool(self.history.state.on_table)

    def react(self, gesture: Gesture) -> "LadderScreen":
        match gesture:
            case Press("cards"):
                return replace(self, browsing=self.history.state.face.level)
            case Press(level) if level in LEVELS:
                return replace(self, browsing=level)
            case Press("back"):
                return self.resumed(self.history)
            case Tap(move) if self.browsing:
                return self.resumed(self.history.play(move))
            case Tap(code) if self._is_choosing:
                return self.resumed(self.history.play(f"take {code}"))
        return replace(self, table=self.table.react(gesture))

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
        return replace(view, scene=replace(view.scene, ground=(*view.scene.ground, *self._card())))

    def _card(self) -> Picture:
        """The card lies on the end of the board, which no ladder reaches."""
        return card(self.history.state.face).fitted(10.75 + 2.5j, 2.4, 4.6)

    def _offer(self, solved: Scene) -> Scene:
        position, pieces = self.table.position, self.history.state.on_table
        places, columns = frozenset(offer.places(pieces)), position.puzzle.columns or 0
        extent = scene.extent_of(position.board, places)
        ground = (
            *scene.table_top(extent, position.board, position.puzzle.region, places),
            *art.slider(columns, columns),
            *self._card(),
            *(mark for tile in position.laid for mark in scene.picture(tile)),
        )
        return Scene(solved.name, extent, ground, offer.targets(pieces), solved.passing)

    def _spread(self, level: str) -> View:
        faces = [twins(number)[twin] for twin in (0, 1) for number in LEVELS[level]]
        options = [
            Option(
                f"card {face.number} {face.side + 1}", card(face).name, card(face), captioned=False
            )
            for face in faces
        ]
        tabs = (
            Button(one, Phrase(f"button.{one}"), pressed=one == level, group="mode")
            for one in LEVELS
        )
        back = Button("back", Phrase("button.back"), icons.BACK, group="history")
        return View(
            menu(Phrase("button.cards"), options, 6),
            Note(Phrase("ladder.pick")),
            (*tabs, back) if self.history.moves else tuple(tabs),
            Phrase("ladder.help"),
        )

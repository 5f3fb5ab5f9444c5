"""Hints in three steps: how many pairs there are, one tile, the pair."""

from dataclasses import dataclass

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture
from mathgames.koi import art, scene
from mathgames.koi.game import Game
from mathgames.koi.pond import Pond, Square
from mathgames.koi.search import best_move
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Button, Note

COUNT, TILE = 1, 2


@dataclass(frozen=True)
class Hint:
    """What can be told, and how much of it has been."""

    sentences: tuple[Phrase, ...]
    squares: tuple[Square, ...] = ()
    step: int = COUNT

    @property
    def is_spent(self) -> bool:
        return self.step == len(self.sentences)

    def further(self) -> "Hint":
        return Hint(self.sentences, self.squares, self.step + 1)

    @property
    def shown(self) -> tuple[Square, ...]:
        return self.squares[: self.step - COUNT]

    @property
    def note(self) -> Note:
        return Note(self.sentences[self.step - 1])

    def marks(self, pond: Pond) -> Picture:
        return scene.rings(pond, self.shown, palette.GUIDE)


def hint_for(game: Game) -> Hint:
    """Leads to a best move, so that a hint never throws a win away."""
    move = best_move(game)
    if not move:
        return Hint((Phrase(f"koi.hint.none_{game.owed}"),))
    sentences = (
        Phrase(f"koi.hint.count_{game.owed or 'any'}", count=len(game.legal_moves())),
        Phrase("koi.hint.tile", first=move.first),
        Phrase(f"koi.hint.{move.token}", first=move.first, second=move.second),
    )
    return Hint(sentences, (move.first, move.second))


def hint_button(hint: Hint | None, *, enabled: bool) -> Button:
    can_ask = enabled and not (hint and hint.is_spent)
    return Button("hint", Phrase("button.hint"), art.BULB, "i", can_ask)

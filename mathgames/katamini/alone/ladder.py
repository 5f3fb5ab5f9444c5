"""Alone with a card: build its Penta, take a pentomino, and go on until none is left.

Besides the board's moves:

card 4 1    start with the card numbered 4, as twin 1 or 2
take L5     once a Penta is built
"""

from dataclasses import dataclass, replace

from mathgames.katamini.board.position import Position
from mathgames.katamini.cards import Face, twins
from mathgames.katamini.pieces import BOX_PENTOMINOES, PIECES, Hand, area
from mathgames.katamini.puzzle import ROWS, Puzzle
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, one_of
from mathgames.play.history import is_whole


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

"""Perfect play, by minimax that remembers every position."""

from typing import NamedTuple

from mathgames.koi.game import LILY, WALL, Game, Move, openings, owed_after
from mathgames.koi.pond import Pond


class Outcome(NamedTuple):
    """The end of perfect play, in which the winner hurries and the loser delays."""

    wins: bool
    length: int  # in moves, of both players together

    @property
    def merit(self) -> tuple[bool, int]:
        return self.wins, -self.length if self.wins else self.length


class Oracle:
    """Judges the moves of one pond. A position is the token owed and a bit for each taken spot."""

    def __init__(self, pond: Pond) -> None:
        moves = openings(pond)
        spots = list(dict.fromkeys(move.spot for move in moves))
        self._effects = {
            move: (1 << spots.index(move.spot), owed_after(pond, move)) for move in moves
        }
        self._options = {
            token: {self._effects[move] for move in moves if move.token == token}
            for token in (WALL, LILY)
        }
        self._known: dict[tuple[int, str], Outcome] = {}

    def outcomes(self, game: Game) -> dict[Move, Outcome]:
        """How each legal move ends for the one who plays it."""
        taken = sum(self._effects[move][0] for move in game.moves)
        effects = {move: self._effects[move] for move in game.legal_moves()}
        return {move: self._leaving(taken | bit, owed) for move, (bit, owed) in effects.items()}

    def _leaving(self, taken: int, owed: str) -> Outcome:
        """The outcome for the player whose move leaves this position."""
        if (taken, owed) not in self._known:
            replies = [
                self._leaving(taken | bit, then)
                for bit, then in self._options[owed]
                if not taken & bit
            ]
            reply = max(replies, key=lambda outcome: outcome.merit, default=Outcome(False, 0))
            self._known[taken, owed] = Outcome(not reply.wins, reply.length + 1)
        return self._known[taken, owed]


def best_move(game: Game) -> Move | None:
    """The quickest win, else the slowest defeat; None if there is no move."""
    outcomes = Oracle(game.pond).outcomes(game)
    return max(outcomes, key=lambda move: outcomes[move].merit, default=None)

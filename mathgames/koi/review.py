"""Looking back over a game, to find where it was lost."""

from typing import Literal, NamedTuple

from mathgames.koi.game import Game, Move
from mathgames.koi.search import best_move, winning_moves


class Judged(NamedTuple):
    move: Move
    #: The win was "kept", the win "slipped" away, or there was no win to be had.
    verdict: Literal["kept", "slipped", "hopeless"]
    better: Move | None = None


def review(game: Game) -> tuple[Judged, ...]:
    before = (Game(game.pond, game.moves[:count]) for count in range(len(game.moves)))
    return tuple(map(_judge, before, game.moves))


def _judge(game: Game, move: Move) -> Judged:
    winning = winning_moves(game)
    if winning and move not in winning:
        return Judged(move, "slipped", best_move(game))
    return Judged(move, "kept" if winning else "hopeless")


def turning_point(moves: tuple[Judged, ...], loser: int) -> int | None:
    """The number of the last move with which the loser, player 1 or 2, let a win go."""
    own = range(loser, len(moves) + 1, 2)
    return max((number for number in own if moves[number - 1].verdict == "slipped"), default=None)

"""The three opponents that the computer plays."""

from collections.abc import Callable
from random import Random

from mathgames.koi.game import Game, Move
from mathgames.koi.search import best_moves
from mathgames.language.errors import one_of
from mathgames.play.randomness import choose_seed, shuffled


def _a_move_ahead(game: Game) -> list[Move]:
    """Win at once if that can be done; else do not let the other do so."""
    after = {move: game.after(move) for move in game.legal_moves()}
    winning = [move for move in after if after[move].winner]
    return winning or [move for move in after if not _can_end(after[move])] or list(after)


def _can_end(game: Game) -> bool:
    return any(game.after(move).winner for move in game.legal_moves())


#: The moves among which each picks at random, from the weakest to the strongest.
RIVALS: dict[str, Callable[[Game], list[Move]]] = {
    "frog": Game.legal_moves,
    "heron": _a_move_ahead,
    "dragon": best_moves,
}


def rival_move(game: Game, rival: str, seed: int | None = None) -> Move | None:
    """What the "frog", the "heron" or the "dragon" plays; None if there is no move.

    The frog plays at random, the heron looks a move ahead, and the dragon is perfect.
    The same seed makes the same choice among moves that the rival finds as good.

    >>> game = Game("r0p m0p/r2w r0w")
    >>> rival_move(game, "heron", seed=1) in game.legal_moves()
    True
    """
    moves = RIVALS[one_of("rival", rival, RIVALS)](game)
    rng = Random(f"{choose_seed(seed)} {len(game.moves)}")
    return next(iter(shuffled(moves, rng)), None)

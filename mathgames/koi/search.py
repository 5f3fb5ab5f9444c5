"""Perfect play on any pond.

Where a spot lies does not matter: only the token that it takes, and the one that is owed next.
So a position is the token owed and five counts, most of which cancel out.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from mathgames.koi.game import LILY, WALL, Game, Move, Place, consequences
from mathgames.koi.pond import Pond

#: Each kind of spot: its token, and what may be owed next. Crossing lilies can give a choice.
KINDS = (
    (WALL, (WALL,)),
    (LILY, (LILY,)),
    (WALL, (LILY,)),
    (LILY, (WALL,)),
    (LILY, (LILY, WALL)),
)
REMEMBERED = 2**19  # more positions than any one pond has
MOST_SPOTS_TO_TIME = 33  # all those of a 4×4 pond

Stock: TypeAlias = tuple[int, ...]  # how many free spots there are of each kind


class Forecast(NamedTuple):
    """The end of perfect play, in which the winner hurries and the loser delays."""

    wins: bool
    length: int  # in moves, of both players together

    @property
    def merit(self) -> tuple[bool, int]:
        return self.wins, -self.length if self.wins else self.length


def best_move(game: Game) -> Move | None:
    """A winning move if there is one, else another; None if there is no move.

    With up to 33 free spots, it is the quickest win or the slowest defeat.

    >>> print(best_move(Game("r0p m0p/r0w r0w")))
    wall a2 b2
    """
    return next(iter(best_moves(game)), None)


def best_moves(game: Game) -> list[Move]:
    """The quickest wins, else the slowest defeats; in a crowded pond, any wins."""
    after = _positions_after(game)
    winning = [move for move in after if not _wins(*after[move])]
    if any(sum(stock) >= MOST_SPOTS_TO_TIME for stock, _ in after.values()):
        at_once = [move for move in winning if not any(_replies(*after[move]))]
        return at_once or winning or list(after)
    lengths = {move: _length(*after[move]) for move in winning or after}
    best = min(lengths.values()) if winning else max(lengths.values(), default=0)
    return [move for move in lengths if lengths[move] == best]


def winning_moves(game: Game) -> list[Move]:
    """The moves after which no reply can save the other player."""
    return [move for move, after in _positions_after(game).items() if not _wins(*after)]


def outcomes(game: Game) -> dict[Move, Forecast]:
    """How each legal move ends for the one who plays it; slow beyond a 4×4 pond."""
    positions = _positions_after(game).items()
    return {move: Forecast(not _wins(*after), 1 + _length(*after)) for move, after in positions}


def _positions_after(game: Game) -> dict[Move, tuple[Stock, str]]:
    effects, kinds = consequences(game.pond), _kinds(game.pond)
    taken = {move.spot for move in game.moves}
    free = Counter(kind for spot, kind in kinds.items() if spot not in taken)
    stock = tuple(free[kind] for kind in range(len(KINDS)))
    legal = ((move, effects[move]) for move in game.legal_moves())
    return {move: (_without(stock, kinds[spot]), owed) for move, (spot, owed) in legal}


@lru_cache(maxsize=64)
def _kinds(pond: Pond) -> dict[Place, int]:
    offers: dict[tuple[Place, str], set[str]] = {}
    for move, (spot, owed) in consequences(pond).items():
        offers.setdefault((spot, move.token), set()).add(owed)
    return {
        spot: KINDS.index((token, tuple(sorted(owed)))) for (spot, token), owed in offers.items()
    }


def _without(stock: Stock, kind: int) -> Stock:
    return (*stock[:kind], stock[kind] - 1, *stock[kind + 1 :])


def _replies(stock: Stock, owed: str) -> Iterator[tuple[Stock, str]]:
    for kind, (token, choices) in enumerate(KINDS):
        if token == owed and stock[kind]:
            rest = _without(stock, kind)
            for choice in choices:
                yield rest, choice


def _wins(stock: Stock, owed: str) -> bool:
    """Whether the player to move can force a win.

    Two spots that, played in a row, bring the same token back change nothing: whoever wins
    without them answers one with the other.
    """
    walls, lilies, to_lily, to_wall, either = stock
    trips = min(to_lily, to_wall)
    rest = (walls % 2, lilies % 2, to_lily - trips, to_wall - trips, either)
    return _wins_once_cancelled(rest, owed)


@lru_cache(maxsize=REMEMBERED)
def _wins_once_cancelled(stock: Stock, owed: str) -> bool:
    return not all(_wins(*reply) for reply in _replies(stock, owed))


@lru_cache(maxsize=REMEMBERED)
def _length(stock: Stock, owed: str) -> int:
    """How many moves are left, if the winner hurries and the loser delays."""
    replies = _replies(stock, owed)
    if _wins(stock, owed):
        return 1 + min(_length(*reply) for reply in replies if not _wins(*reply))
    return max((1 + _length(*reply) for reply in replies), default=0)

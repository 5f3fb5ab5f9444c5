"""Shuffling the tiles into a pond that is worth playing."""

from collections import Counter
from random import Random

from mathgames.koi.game import LILY, WALL, Game, openings
from mathgames.koi.pond import SIDE, TILES, Pond
from mathgames.koi.search import Oracle
from mathgames.play.lots import choose_seed, shuffled

FAIR_PAIRS = range(8, 14)
FEWEST_OF_A_TOKEN = 3
SHORTEST_GAME = 5


def deal(seed: int | None = None, *, fair: bool = True) -> Pond:
    """A shuffle of the 16 tiles; the same seed gives the same pond on every machine."""
    lots = Random(choose_seed(seed))
    while True:
        tiles = shuffled(TILES, lots)
        pond = Pond(tuple(tuple(tiles[row * SIDE : (row + 1) * SIDE]) for row in range(SIDE)))
        if not fair or is_fair(pond):
            return pond


def is_fair(pond: Pond) -> bool:
    """Whether both tokens matter, the game lasts, and few openings win."""
    tokens = Counter(move.token for move in openings(pond))
    if tokens.total() not in FAIR_PAIRS or min(tokens[WALL], tokens[LILY]) < FEWEST_OF_A_TOKEN:
        return False
    outcomes = Oracle(pond).outcomes(Game(pond)).values()
    best = max(outcomes, key=lambda outcome: outcome.merit)
    winning = sum(outcome.wins for outcome in outcomes)
    return best.length >= SHORTEST_GAME and 3 * winning <= len(outcomes)

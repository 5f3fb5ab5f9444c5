"""Ponds for tests, and a minimax that knows nothing but the rules."""

from functools import cache
from itertools import product
from random import Random

from mathgames import koi

MIRRORS = (("r0", "m0"), ("m2", "r2"))


def crowded(side, seed):
    """A pond in which every two neighbours take a token, with flowers by lot."""
    lots, places = Random(seed), product(range(side), repeat=2)
    return koi.Pond.parse(" ".join(MIRRORS[y % 2][x % 2] + lots.choice("pw") for y, x in places))


def ending(game):
    """Whether the player to move wins, and in how many moves."""
    return remembered_ending(koi.Game(game.pond, (*sorted(game.moves[:-1]), *game.moves[-1:])))


@cache
def remembered_ending(game):
    ends = [(not wins, n + 1) for wins, n in (ending(game.after(m)) for m in game.legal_moves())]
    return min((end for end in ends if end[0]), default=max(ends, default=(False, 0)))

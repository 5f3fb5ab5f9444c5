"""Shuffling the tiles into a pond that is worth playing."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product
from random import Random

from mathgames.koi.game import LILY, WALL, Game, openings
from mathgames.koi.pond import SIDE, SIDES, TILES, Pond, PondTile, read_tiles
from mathgames.koi.search import outcomes, winning_moves
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.play.options import whole
from mathgames.play.randomness import choose_seed, shuffled

FAIR_PAIRS = range(8, 14)
FEWEST_OF_A_TOKEN = 3
SHORTEST_GAME = 5
TRIES = 20  # for tiles that may have no fair deal at all


def deal(
    seed: int | None = None,
    *,
    fair: bool = True,
    size: int | None = None,
    tiles: str | Sequence[str] | None = None,
) -> Pond:
    """A shuffle of the 16 tiles, or of others; a seed gives the same pond on every machine.

    seed: a whole number, or None for a new pond each time.
    fair: whether to look for a pond where both tokens matter, the game lasts and few openings win.
    size: the side of the pond, from 2 to 6.
    tiles: those to deal from, such as "r0p r2w m1p m3w".

    A fair pond has 8 to 13 legal pairs, at least 3 for each token. It lasts at least 5 moves of
    perfect play, and at most a third of its openings win. Other sizes and tiles get the best of 20
    shuffles.

    >>> deal(1, size=3).side
    3
    """
    box, side = box_and_side(tiles, size)
    ponds = _shuffles(box, side, Random(choose_seed(seed)))
    if not fair:
        return next(ponds)
    if (box, side) == (TILES, SIDE):
        return next(filter(is_fair, ponds))
    best = max(islice(ponds, TRIES), key=_interest)
    return best if openings(best) else _with_a_move(best, box)


def box_and_side(tiles: object, size: object) -> tuple[tuple[PondTile, ...], int]:
    """The tiles to deal from, in their usual order, and the side of their pond."""
    box = TILES if tiles is None else tuple(sorted(read_tiles(tiles), key=TILES.index))
    if size is not None:
        return box, whole("size", size, SIDES)
    if len(box) not in (side * side for side in SIDES):
        raise IllegalError(Phrase("error.tile_count", found=len(box)))
    return box, math.isqrt(len(box))


def is_fair(pond: Pond) -> bool:
    """Whether both tokens matter, the game lasts, and few openings win."""
    if len(openings(pond)) not in FAIR_PAIRS or _scarcest(pond) < FEWEST_OF_A_TOKEN:
        return False
    ends = outcomes(Game(pond)).values()
    best = max(ends, key=lambda end: end.merit)
    return best.length >= SHORTEST_GAME and 3 * sum(end.wins for end in ends) <= len(ends)


def _scarcest(pond: Pond) -> int:
    tokens = Counter(move.token for move in openings(pond))
    return min(tokens[WALL], tokens[LILY])


def _shuffles(box: Sequence[PondTile], side: int, rng: Random) -> Iterator[Pond]:
    """A box that is too small is used again; of one that is too large, some tiles stay out."""
    copies, rest = divmod(side * side, len(box))
    while True:
        drawn = shuffled(box, rng)[:rest] if rest else []
        yield Pond.laid(shuffled([*box] * copies + drawn, rng))


def _interest(pond: Pond) -> tuple[int, ...]:
    """How near a pond comes to a fair one, most important first."""
    game = Game(pond)
    moves = game.legal_moves()
    lasts = not any(game.after(move).winner for move in moves)
    few_win = 3 * len(winning_moves(game)) <= len(moves)
    return bool(moves), lasts, min(_scarcest(pond), FEWEST_OF_A_TOKEN), few_win, len(moves)


def _with_a_move(pond: Pond, box: Sequence[PondTile]) -> Pond:
    """Bring two tiles together that luck has kept apart, if any two can take a token."""
    laid = [tile for row in pond.rows for tile in row]
    one_of_each_pose = {tile.pose: tile for tile in box}.values()
    for pair, place in product(permutations(one_of_each_pose, 2), (1, pond.side)):
        others = list(laid)
        for tile in pair:
            if tile in others:
                others.remove(tile)
        others.insert(0, pair[0])
        others.insert(place, pair[1])
        if openings(mended := Pond.laid(others[: len(laid)])):
            return mended
    return pond

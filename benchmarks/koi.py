"""Koi's replies and deals beside a plain minimax with no memory: python -m benchmarks.koi

Times are processor time, and a case is the least of 3 rounds. Larger ponds get 50 cases. In a
crowded one, every two neighbours take a token.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from random import Random
from statistics import median
from typing import Any

from mathgames import koi
from mathgames.koi import search
from mathgames.koi.game import Game, Move, consequences, openings
from mathgames.koi.pond import TILES, Pond
from mathgames.koi.rivals import RIVALS
from mathgames.play.randomness import shuffled

CASES = 1000
ROUNDS = 3
LONG = 0.02  # seconds, after which another round of a peer tells no more
WIN = 100


class Minimax:
    """On a bit for each spot. A score is WIN less the length of the game, negated for a loss."""

    def __init__(self, game: Game) -> None:
        effects = consequences(game.pond)
        bits = {spot: 1 << number for number, (spot, _) in enumerate(effects.values())}
        self.options: dict[str, list[tuple[int, str]]] = {"wall": [], "lily": []}
        for move, (spot, owed) in effects.items():
            self.options[move.token].append((bits[spot], owed))
        taken = sum(bits[move.spot] for move in game.moves)
        self.after = {one: (taken | bits[one.spot], effects[one][1]) for one in game.legal_moves()}

    def plain(self, taken: int, owed: str, depth: int = 1) -> int:
        free = ((taken | bit, then) for bit, then in self.options[owed] if not taken & bit)
        return max((-self.plain(*after, depth + 1) for after in free), default=depth - WIN)

    def pruned(self, taken: int, owed: str, low: int, high: int, depth: int = 1) -> int:
        """Alpha-beta, which also stops where no quicker win can be."""
        low, high = max(low, depth - WIN), min(high, WIN - depth - 1)
        for bit, then in self.options[owed]:
            if low >= high:
                break
            if not taken & bit:
                low = max(low, -self.pruned(taken | bit, then, -high, -low, depth + 1))
        return low


def plain_reply(game: Game) -> Move | None:
    peer = Minimax(game)
    return min(peer.after, key=lambda move: peer.plain(*peer.after[move]), default=None)


def pruned_reply(game: Game) -> Move | None:
    peer, best, high = Minimax(game), None, WIN
    for move, after in peer.after.items():
        if (score := peer.pruned(*after, -WIN, high)) < high:
            best, high = move, score
    return best


def pruned_deal(seed: int) -> Pond:
    """The same shuffles, the same cheap checks first, and only yes-or-no searches."""
    rng = Random(seed)
    while True:
        pond = Pond.laid(shuffled(TILES, rng))
        tokens = Counter(move.token for move in openings(pond))
        if 8 <= tokens.total() <= 13 and min(tokens["wall"], tokens["lily"]) >= 3:
            peer, quick = Minimax(Game(pond)), WIN - 5
            starts = peer.after.values()
            if (
                all(peer.pruned(*one, -quick - 1, -quick) >= -quick for one in starts)
                and any(peer.pruned(*one, quick, quick + 1) <= quick for one in starts)
                and 3 * sum(peer.pruned(*one, -1, 0) < 0 for one in starts) <= len(starts)
            ):
                return pond


PEERS = (plain_reply, pruned_reply, pruned_deal)


def timed(work: Callable[[Any], object], case: object) -> tuple[float, object]:
    """The least processor time of some rounds, each begun with no position remembered."""
    times = []
    while len(times) < ROUNDS and min(times, default=0) < (LONG if work in PEERS else 1):
        for memory in (search._kinds, search._length, search._wins_once_cancelled):
            memory.cache_clear()
        if not isinstance(case, Game):  # a game's pond has been read before a reply is asked for
            openings.cache_clear()
            consequences.cache_clear()
        start = time.process_time()
        answer = work(case)
        times.append(time.process_time() - start)
    return min(times), answer


def report(name: str, cases: Iterable[object], *workers: Callable[[Any], object]) -> None:
    """Case by case, so that a change in the machine's speed falls on all alike."""
    rows = []
    for case in cases:
        times, answers = zip(*(timed(work, case) for work in workers), strict=True)
        assert len(set(answers)) == 1, (case, answers)
        rows.append(times)
    columns = zip(*rows, strict=True)
    cells = [f"{1000 * median(times):.2f}, {1000 * max(times):.1f}" for times in columns]
    print("|", " | ".join([name, *cells, *[""] * (3 - len(cells))]), "|", flush=True)


def opened(seed: int) -> Game:
    game = Game(koi.deal(seed))
    return game.play(koi.rival_move(game, "frog", seed))


def crowded(side: int, seed: int) -> Game:
    """A pond in which every two neighbours take a token."""
    rng, poses = Random(seed), (("r0", "m0"), ("m2", "r2"))
    places = product(range(side), repeat=2)
    return Game(" ".join(poses[y % 2][x % 2] + shuffled("pw", rng)[0] for y, x in places))


def report_strength() -> None:
    for first, second in (("heron", "frog"), ("dragon", "heron"), ("dragon", "frog")):
        wins = 0
        for seed in range(CASES):
            game, order = Game(koi.deal(seed)), (first, second)[:: -1 if seed % 2 else 1]
            while move := koi.rival_move(game, order[game.player - 1], seed):
                game = game.play(move)
            wins += order[game.winner - 1] == first
        print(f"The {first} beats the {second} in {wins} games of {CASES}.")


def main() -> None:
    seeds, few = range(CASES), range(CASES // 20)
    print(
        "| median and worst, in ms | mathgames | with alpha-beta | plain |\n" + "| --- " * 4 + "|"
    )
    report("fair deal", seeds, koi.deal, pruned_deal)
    report("perfect reply", map(opened, seeds), koi.best_move, pruned_reply)
    first = map(opened, range(CASES // 10))  # with no pruning, all of them would take minutes
    report("the first 100 of these", first, koi.best_move, pruned_reply, plain_reply)
    report("6×6 deal", few, partial(koi.deal, size=6))
    report("perfect opening, 6×6", (Game(koi.deal(s, size=6)) for s in few), koi.best_move)
    report("perfect opening, crowded 4×4", (crowded(4, s) for s in few), koi.best_move)
    for rival in list(RIVALS)[1:]:
        opening = partial(koi.rival_move, rival=rival, seed=0)
        report(f"the {rival}'s opening, crowded 6×6", (crowded(6, s) for s in few), opening)
    report_strength()


if __name__ == "__main__":
    main()

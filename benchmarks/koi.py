"""Koi's replies and deals beside a plain minimax with no memory: python -m benchmarks.koi"""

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
from mathgames.play.lots import shuffled

CASES = 1000
ROUNDS = 3

Ending = tuple[bool, int]  # whether the mover wins, and in how many moves


def merit(ending: Ending) -> tuple[bool, int]:
    wins, length = ending
    return wins, -length if wins else length


def plain_endings(game: Game) -> dict[Move, Ending]:
    """Minimax on a bit for each spot, which follows every line to its end."""
    effects = consequences(game.pond)
    bits = {spot: 1 << number for number, (spot, _) in enumerate(effects.values())}
    options: dict[str, list[tuple[int, str]]] = {"wall": [], "lily": []}
    for move, (spot, owed) in effects.items():
        options[move.token].append((bits[spot], owed))

    def leaving(taken: int, owed: str) -> Ending:
        replies = [leaving(taken | bit, then) for bit, then in options[owed] if not taken & bit]
        wins, length = max(replies, key=merit, default=(False, 0))
        return not wins, length + 1

    taken = sum(bits[move.spot] for move in game.moves)
    return {move: leaving(taken | bits[move.spot], effects[move][1]) for move in game.legal_moves()}


def plain_best_move(game: Game) -> Move | None:
    endings = plain_endings(game)
    return max(endings, key=lambda move: merit(endings[move]), default=None)


def plain_deal(seed: int) -> Pond:
    """The same shuffles, with the same cheap checks first."""
    lots = Random(seed)
    while True:
        pond = Pond.laid(shuffled(TILES, lots))
        tokens = Counter(move.token for move in openings(pond))
        if 8 <= tokens.total() <= 13 and min(tokens["wall"], tokens["lily"]) >= 3:
            endings = plain_endings(Game(pond)).values()
            winning = sum(wins for wins, _ in endings)
            if max(endings, key=merit)[1] >= 5 and 3 * winning <= len(endings):
                return pond


def timed(work: Callable[[Any], object], case: object) -> tuple[float, object]:
    """The least processor time of some rounds, each begun with no position remembered."""
    times = []
    for _ in range(ROUNDS):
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
    cells = [f"{1000 * pick(times):.2f}" for times in columns for pick in (median, max)]
    print("|", " | ".join([name, *cells, *[""] * (4 - len(cells))]), "|", flush=True)


def opened(seed: int) -> Game:
    game = Game(koi.deal(seed))
    return game.play(koi.rival_move(game, "frog", seed))


def crowded(seed: int) -> Game:
    """A 6×6 pond in which all 110 pairs take a token."""
    lots, poses = Random(seed), (("r0", "m0"), ("m2", "r2"))
    places = product(range(6), repeat=2)
    return Game(" ".join(poses[y % 2][x % 2] + shuffled("pw", lots)[0] for y, x in places))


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
    seeds, few = range(CASES), range(CASES // 10)
    print("| in ms | median | worst | plain minimax, median | worst |\n" + "| --- " * 5 + "|")
    report("perfect reply", map(opened, seeds), koi.best_move, plain_best_move)
    report("perfect opening", (Game(koi.deal(s)) for s in seeds), koi.best_move, plain_best_move)
    report("fair deal", seeds, koi.deal, plain_deal)
    report("6×6 deal", few, partial(koi.deal, size=6))
    report("perfect opening, 6×6", (Game(koi.deal(s, size=6)) for s in few), koi.best_move)
    for rival in list(RIVALS)[1:]:
        opening = partial(koi.rival_move, rival=rival, seed=0)
        report(f"the {rival}'s opening, crowded 6×6", map(crowded, few), opening)
    report_strength()


if __name__ == "__main__":
    main()

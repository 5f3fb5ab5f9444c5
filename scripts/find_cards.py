"""Find the hands of the cards: python scripts/find_cards.py > mathgames/katamini/data/cards.toml

Twins share out the ten pentaminis, and medium and hard hands add one pentomino. Every hand has a
solution with any set of the box's pentominoes added. The twins' numbers of tilings differ by at
most EASY_GAP or OTHER_GAP, and every hard hand has fewer than every medium one.
"""

import sys
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import chain, combinations, permutations
from typing import TypeAlias

from mathgames.katamini.cards import LEVELS
from mathgames.katamini.pieces import BOX_PENTOMINOES, PENTAMINIS, ROWS, Hand, area
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.solver import count, solve

Pair: TypeAlias = tuple[Hand, Hand]

PAIRS_A_LEVEL = 6
EASY_GAP, OTHER_GAP = 3, Fraction(3, 2)
BACKGROUNDS = {
    "easy": ("green", "yellow", "pink", "blue", "teal", "violet"),
    "medium": ("red", "teal", "violet", "yellow", "green", "orange"),
    "hard": ("orange", "blue", "pink", "green", "yellow", "teal"),
}
HEADER = "# Written by scripts/find_cards.py. Each comment gives the tilings of the first Penta."


def penta(hand: Hand) -> Puzzle:
    return Puzzle.penta(area(hand) // ROWS, hand)


@cache
def tilings(hand: Hand) -> int:
    return count(penta(hand))


@cache
def is_solvable(pieces: Hand) -> bool:
    return solve(penta(pieces)) is not None


def cannot_be_blocked(hand: Hand) -> bool:
    """Whether it has a solution with any set of pentominoes added, the empty set too."""
    others = [piece for piece in BOX_PENTOMINOES if piece not in hand]
    gifts = chain.from_iterable(combinations(others, size) for size in range(len(others) + 1))
    return all(is_solvable(tuple(sorted(hand + gift))) for gift in gifts)


def shares() -> list[Pair]:
    """Each way to split the pentaminis into two hands of the same area."""
    pairs = set()
    for size in range(len(PENTAMINIS)):
        for hand in combinations(PENTAMINIS, size):
            if 2 * area(hand) == area(PENTAMINIS):
                rest = list(PENTAMINIS)
                for piece in hand:
                    rest.remove(piece)
                pairs.add((min(hand, tuple(rest)), max(hand, tuple(rest))))
    return sorted(pairs)


def with_a_pentomino_each(pairs: Iterable[Pair]) -> Iterator[Pair]:
    for first, second in pairs:
        for one, other in permutations(BOX_PENTOMINOES, 2):
            yield (*first, one), (*second, other)


def playable(pairs: Iterable[Pair], gap: int | Fraction) -> list[Pair]:
    """The pairs that cannot be blocked and are fair, those with most tilings first."""
    safe = [pair for pair in pairs if all(map(cannot_be_blocked, pair))]
    fair = [pair for pair in safe if max(map(tilings, pair)) <= gap * min(map(tilings, pair))]
    print(f"{len(safe)} pairs cannot be blocked; {len(fair)} of them are fair.", file=sys.stderr)
    return sorted(fair, key=lambda pair: -sum(map(tilings, pair)))


def first_distinct(pairs: Iterable[Pair]) -> list[Pair]:
    """A level's worth of pairs, with no hand twice."""
    chosen: list[Pair] = []
    for pair in pairs:
        if set(pair).isdisjoint(chain.from_iterable(chosen)):
            chosen.append(pair)
    return chosen[:PAIRS_A_LEVEL]


def deck() -> dict[str, list[Pair]]:
    easy = playable(shares(), EASY_GAP)
    others = playable(with_a_pentomino_each(shares()), OTHER_GAP)
    medium, hard = first_distinct(others), first_distinct(reversed(others))[::-1]
    assert max(map(tilings, chain(*hard))) < min(map(tilings, chain(*medium)))
    return {"easy": easy, "medium": medium, "hard": hard}


def entry(number: int, level: str, background: str, pair: Pair) -> str:
    hands = "".join(f'    "{" ".join(map(str, hand))}",  # {tilings(hand)}\n' for hand in pair)
    keys = f'number = {number}\nlevel = "{level}"\nbackground = "{background}"'
    return f"\n[[twins]]\n{keys}\nhands = [\n{hands}]"


def main() -> None:
    print(HEADER)
    for level, pairs in deck().items():
        for number, background, pair in zip(LEVELS[level], BACKGROUNDS[level], pairs, strict=True):
            print(entry(number, level, background, pair))


if __name__ == "__main__":
    main()

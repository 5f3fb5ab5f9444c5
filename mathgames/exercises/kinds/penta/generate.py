"""Tilings to ask for: those of a level, and others as hard as a given one."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations, islice
from random import Random

from mathgames.exercises.kinds.penta.rules import Rules
from mathgames.geometry.cells import Cells, cornered
from mathgames.geometry.folds import ROTATIONS, TURNS, all_turned, way_after
from mathgames.katamini import tilings, twins
from mathgames.katamini.alone.models import models
from mathgames.katamini.cards import LEVELS as CARDS
from mathgames.katamini.pieces import BOX, ROWS, Hand, area, read_hand
from mathgames.katamini.puzzle import Puzzle
from mathgames.play.randomness import any_of, shuffled

_CARDS_AT = {"6e": "easy", "5e": "medium", "4e": "medium", "3e": "medium", "lycee": "hard"}
_QUARTER_AT = {"6e": 0, "5e": 1, "4e": 2, "3e": 2, "lycee": 3}
_TO_DOUBLE = read_hand("I1 I2 I3 L3 L4 T4 S4 O4 L5 P5 U5 V5")
LARGEST_COUNTED = 30  # squares; a larger board keeps its hand
PLENTY = 300  # of tilings, past which no hand is easier than another
TRIES = 12


def card_hands(level: str) -> list[Hand]:
    faces = (face for number in CARDS[_CARDS_AT[level]] for face in twins(number))
    return [tuple(sorted(face.pieces)) for face in faces]


def model_names(level: str) -> list[str]:
    """The models go from easy to hard, and each level has a quarter of them."""
    names, rank = list(models()), _QUARTER_AT[level]
    return names[len(names) * rank // 4 : len(names) * (rank + 1) // 4]


@cache
def doubled_hands() -> list[Hand]:
    """Two of each of three pieces, with the area of Penta 4."""
    halves = (half for half in combinations(_TO_DOUBLE, 3) if area(half) == 2 * ROWS)
    return [tuple(sorted(half * 2)) for half in halves]


def symmetric(lots: Random, symmetry: str) -> Rules:
    hands = shuffled(doubled_hands(), lots)
    return next(filter(Rules.solve, (Rules(Puzzle.penta(4, one), True, symmetry) for one in hands)))


def profile(rules: Rules) -> Hashable:
    """The shape however it is turned, and the sizes of the pieces if one box has them all."""
    hand = rules.puzzle.pieces
    sizes = sorted(piece.area for piece in hand) if _may_change_hand(rules) else sorted(hand)
    return _least_look(rules.puzzle.region, rules.symmetry, rules.flips), rules.flips, tuple(sizes)


@lru_cache(maxsize=64)
def _least_look(region: Cells, symmetry: str, flips: bool) -> Hashable:
    return min(
        (tuple(sorted(cornered(all_turned(region, turn)))), way_after(symmetry, turn))
        for turn in (TURNS if flips else ROTATIONS)
    )


def variant(rules: Rules, lots: Random) -> Rules:
    """Another hand with half to twice as many tilings, and a drawn region turned another way."""
    if _may_change_hand(rules) and (ease := _ease(rules)):
        others = islice(_like_hands(rules, lots), TRIES)
        rules = next((one for one in others if ease <= 2 * _ease(one) <= 4 * ease), rules)
    if rules.puzzle.columns:
        return rules
    turn = any_of(TURNS if rules.flips else ROTATIONS, lots)
    region = cornered(all_turned(rules.puzzle.region, turn))
    return Rules(Puzzle(region, rules.puzzle.pieces), rules.flips, way_after(rules.symmetry, turn))


def _may_change_hand(rules: Rules) -> bool:
    hand = rules.puzzle.pieces
    is_small = area(hand) == len(rules.puzzle.region) <= LARGEST_COUNTED
    return is_small and not rules.symmetry and Counter(hand) <= Counter(BOX)


def _like_hands(rules: Rules, lots: Random) -> Iterator[Rules]:
    sizes = Counter(piece.area for piece in rules.puzzle.pieces)
    while True:
        box = shuffled(BOX, lots)
        picks = ([one for one in box if one.area == size][:count] for size, count in sizes.items())
        hand = tuple(sorted(piece for pick in picks for piece in pick))
        yield replace(rules, puzzle=Puzzle(rules.puzzle.region, hand))


@lru_cache(maxsize=256)
def _ease(rules: Rules) -> int:
    return sum(1 for _ in islice(tilings(rules.puzzle, flips=rules.flips), PLENTY))

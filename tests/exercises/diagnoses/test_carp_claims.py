"""The kinds that are played in a pond: pair and pond."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random

from mathgames import koi
from mathgames.drawing import palette
from mathgames.exercises.kinds.pair import PairQuestion
from mathgames.exercises.kinds.pond.question import PondQuestion
from mathgames.koi.pond import neighbours
from tests.support.claims import Claims, Marked, Move, any_point, drawn_in, sentences, typed

CARPS = Claims("pair.missed.", "pair.swapped.", "pair.wrong.", "pair.misplaced.", "pair.unplaced.")
KINDS = {"axial": "axis", "central": "centre", "wall": "axis", "lily": "centre"}


@cache
def relation(pond, first, second):
    start, end = (
        Move(complex(*carp.east), complex(*carp.origin), carp.flips)
        for carp in map(pond.carp, (first, second))
    )
    return start.back.then(end)


def is_diagonal(first, second):
    return first[0] != second[0] and first[1] != second[1]


def allows(pond, token, *squares):
    is_barred = token == "wall" and is_diagonal(*squares)
    return relation(pond, *squares).kind == KINDS[token] and not is_barred


def spot_of(first, second):
    return ord(first[0]) + ord(second[0]), int(first[1]) + int(second[1])


def owed(pond, played):
    if not played:
        return None
    return "wall" if len({pond[square].flower for square in played[-1][1:]}) == 1 else "lily"


def wins(pond, played, tokens):
    """Whether the last to have played wins, by trying every game."""
    taken = {spot_of(*move[1:]) for move in played}
    free = (
        one for one in tokens if one[0] == owed(pond, played) and spot_of(*one[1:]) not in taken
    )
    return not any(wins(pond, (*played, move), tokens) for move in free)


@dataclass
class Saying(Marked):
    question: object
    text: str
    placed: Move | None = None

    def __post_init__(self):
        self.pond = koi.Pond.of(self.question.posed["pond"])
        self.word, squares = self.text.split()[0], re.findall(r"[a-d][1-4]", self.text)
        self.pairs = set(zip(squares[::2], squares[1::2], strict=True))
        self.played = tuple(tuple(move.split()) for move in self.question.posed.get("moves", ()))

    @property
    def squares(self):
        """The two that are spoken of."""
        told = (dict(one.values) for one in sentences(self.mark.reason) if one.key == "pond.at")
        named = [(one["first"], one["second"]) for one in told]
        return (named or self.pairs or [self.question.posed["squares"].split()]).copy().pop()

    @property
    def move(self):
        return relation(self.pond, *self.squares)

    @property
    def tokens(self):
        pairs = neighbours(self.pond.side)
        return [
            (x, *pair) for x in ("wall", "lily") for pair in pairs if allows(self.pond, x, *pair)
        ]

    @property
    def right(self):
        return {tuple(pair) for token, *pair in self.tokens if token == self.word}


def sayings():
    lots = Random(0)
    for seed in range(12):
        pond = koi.deal(seed, fair=False)
        for squares in lots.sample(neighbours(4), 10):
            question = PairQuestion(pond=pond, squares=" ".join(squares), place=True)
            yield from (Saying(question, text) for text in ("axial", "central", "neither"))
            at = any_point(lots)
            yield Saying(question, f"central {typed(at)}", Move.about(at, -1))
            yield Saying(question, f"axial x = {at.real}", Move.fold(at, 1j))
        for find, token in (("walls", "wall"), ("lilies", "lily")):
            question = PondQuestion.drawn(lots, "4e", find)
            right = sorted(Saying(question, token).right)
            beside = [pair for pair in right if not is_diagonal(*pair)]
            guesses = ([*right[1:], *lots.sample(neighbours(4), size)] for size in (0, 1, 1, 2, 4))
            for pairs in (beside, *guesses):
                yield Saying(question, " ".join([token, *map(" ".join, pairs)]))
    for _ in range(3):
        question = PondQuestion.drawn(lots, "4e", "win")
        for pair in neighbours(4):
            yield from (Saying(question, " ".join([token, *pair])) for token in ("wall", "lily"))


#: What the sentence says was given, and the kinds of move that it says may join the carps.
_VERDICTS = {
    "missed.axial": (None, ["axis"]),
    "missed.central": (None, ["centre"]),
    "swapped.axial": ("axis", ["centre"]),
    "swapped.central": ("centre", ["axis"]),
    "wrong.also-slides": ("axis", ["glide"]),
    "wrong.quarter-turn": ("centre", ["rotation"]),
    "wrong.axial": ("axis", ["rotation", "vector", "centre", "glide"]),
    "wrong.central": ("centre", ["rotation", "vector", "axis", "glide"]),
    "unplaced.axial": ("axis", ["axis"]),
    "unplaced.central": ("centre", ["centre"]),
}
for _key, (_given, _true) in _VERDICTS.items():

    @CARPS.of(f"pair.{_key}")
    def _(case, given=_given, true=_true):
        return KINDS.get(case.word) == given and case.move.kind in true


@CARPS.of("pair.wrong.same-pose")
def _(case):
    return case.move.kind == "vector"


@CARPS.of("pair.misplaced.axial", "pair.misplaced.central")
def _(case):
    is_shown = drawn_in(palette.GOOD, case.scene)
    return case.placed.kind == case.move.kind and case.placed != case.move and is_shown


@CARPS.of("pond.at")
def _(case, first, second, cause):
    return (first, second) in case.pairs - case.right


@CARPS.of("pond.diagonal_wall")
def _(case):
    return case.word == "wall" and case.move.kind == "axis" and is_diagonal(*case.squares)


@CARPS.of("pond.more_wrong")
def _(case, count):
    return count == len(case.pairs - case.right) - 1


@CARPS.of("pond.missing")
def _(case, count):
    return case.pairs < case.right and count == len(case.right - case.pairs)


@CARPS.of("pond.corners")
def _(case):
    return all(is_diagonal(*pair) for pair in case.right - case.pairs)


@CARPS.of("pond.loses")
def _(case, reply, **told):
    played, (_, first), (_, second) = (*case.played, (case.word, *case.squares)), *reply.values
    token = owed(case.pond, played)
    after = (*played, (token, first, second))
    is_legal = set(after) <= set(case.tokens) and len({spot_of(*x[1:]) for x in after}) == len(
        after
    )
    is_named = {reply.key, told["owed"].key} == {f"pond.move.{token}", f"pond.then.{token}"}
    return is_legal and is_named and wins(case.pond, after, case.tokens)


for _token in ("wall", "lily"):

    @CARPS.of(f"koi.refused.owes_{_token}")
    def _(case, token=_token):
        return owed(case.pond, case.played) == token != case.word


@CARPS.of("koi.refused.taken")
def _(case):
    return spot_of(*case.squares) in {spot_of(*move[1:]) for move in case.played}


def test_every_sentence_about_carps_is_true():
    CARPS.hold(saying for saying in sayings() if not saying.mark.correct)

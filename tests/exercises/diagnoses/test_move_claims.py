"""The kinds whose answer is a move: identify and matrix."""

from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import product
from random import Random

import numpy as np

from mathgames import Exercise
from mathgames.drawing import palette
from mathgames.exercises.kinds.identify.question import IdentifyQuestion
from mathgames.exercises.kinds.matrix.question import MatrixQuestion
from mathgames.language.errors import InputError
from tests.support.claims import SQUARE, Claims, Marked, Move, any_move, any_point, snap, typed

FIGURES = (
    [0],
    [0, 2],
    [0, 3, 1 + 2j],
    [0, 2, 1 + 3j],
    [0, 2, 2 + 1j, 1j],
    [0, 2, 3 + 1j, 1 + 1j],
    [0, 2, 2 + 2j, 2j],
)
IDENTIFY, MATRIX = Claims("identify.why."), Claims("matrix.why.")


@dataclass
class Guess(Marked):
    keys: dict
    blue: list
    pink: list
    move: Move

    def __post_init__(self):
        self.question, self.text = IdentifyQuestion.from_keys(self.keys), self.move.rule

    def works(self, move):
        order = list if self.keys["of"].startswith("A") else set
        return order(map(move, self.blue)) == order(self.pink)

    @cached_property
    def working(self):
        """By trying every way to lay the figure on each corner of the other."""
        pairs = product(SQUARE, self.pink)
        return list(filter(self.works, (one.slid(end - one(self.blue[0])) for one, end in pairs)))

    def all_are(self, *kinds):
        """Whether a figure, which a single point is not, can only have been moved so."""
        return len(self.blue) > 1 and all(move.kind in kinds for move in self.working)

    def has_right_kind(self, *kinds):
        is_possible = len(self.blue) == 1 or self.move.kind in (one.kind for one in self.working)
        return self.move.kind in kinds and is_possible and not self.works(self.move)


def guesses(count):
    lots = Random(0)
    for _ in range(count):
        at, move = any_point(lots, 2), any_move(lots)
        blue = [snap(at + z) for z in lots.choice(FIGURES)]
        pink, names = list(map(move, blue)), lots.choice(["ABCD", [""] * 4])
        keys = {"of": " ".join(map(str.__add__, names, map(typed, blue)))}
        keys |= {"to": list(map(typed, pink))} | lots.choice([{}, {}, {"find": move.kind}])
        near = (move.back, move.slid(1), move.slid(move(move.b)), any_move(lots, move.kind))
        others = (one.slid(pink[-1] - one(blue[0])) for one in lots.sample(SQUARE, 3))
        for answer in (*near, *others, *(any_move(lots) for _ in range(4)), Move()):
            try:
                guess = Guess(keys, blue, pink, answer)
            except InputError:
                break
            if not guess.mark.correct:
                yield guess


@IDENTIFY.of("identify.single.echo")
def _(guess, move):
    read = guess.question.read
    return read(move.say("en"), "en") == read(guess.text, "en")


@IDENTIFY.of("identify.single.wrong")
def _(guess):
    return not guess.works(guess.move) and any(
        guess.is_drawn(palette.BAD, guess.move(z)) and guess.is_drawn(palette.GOOD, right(z))
        for z, right in product(guess.blue, guess.working)
        if guess.move(z) != right(z)
    )


@IDENTIFY.of("identify.why.not-asked")
def _(guess):
    return guess.works(guess.move) and guess.move.kind != guess.keys["find"]


@IDENTIFY.of("identify.why.wrong-kind")
def _(guess):
    return guess.move.kind != guess.keys["find"]


@IDENTIFY.of("identify.why.backwards")
def _(guess):
    return guess.works(guess.move.back) and not guess.works(guess.move)


@IDENTIFY.of("identify.why.wrong-way")
def _(guess):
    angles = [one.a for one in guess.working if not one.flips]
    return guess.has_right_kind("rotation") and (guess.move.a not in angles or _is_a_centre(guess))


def _is_a_centre(guess):
    """Whether the given one is that of a rotation which works, by any angle."""
    centre = guess.move.centre
    if len(guess.blue) == 1:
        return snap(abs(guess.blue[0] - centre) - abs(guess.pink[0] - centre)) == 0
    turns = (one for one in guess.working if one.kind in _TURNS)
    return any(
        one.centre == centre and guess.keys.get("find", one.kind) == one.kind for one in turns
    )


@IDENTIFY.of("identify.why.wrong-axis")
def _(guess):
    def axis(move):
        return move.a, snap(move.b - move(move.b) / 2)

    axes = [axis(one) for one in guess.working if one.kind == guess.move.kind]
    return guess.has_right_kind("axis", "glide") and axis(guess.move) not in axes


@IDENTIFY.of("identify.why.wrong-centre")
def _(guess):
    return guess.has_right_kind("centre") or (
        guess.has_right_kind("rotation") and not _is_a_centre(guess)
    )


@IDENTIFY.of("identify.why.wrong-vector")
def _(guess):
    slides = [one(one.b) for one in guess.working if one[::2] == guess.move[::2]]
    return guess.has_right_kind("vector", "glide") and guess.move(guess.move.b) not in slides


#: What the sentence says was given, and what it says of the figures.
_TURNS, _FLIPS = ("centre", "rotation"), ("axis", "glide")
_CONTRASTS = {
    "axial-for-central": (["axis"], ["centre"]),
    "central-for-axial": (["centre"], ["axis"]),
    "glide-for-axial": (["axis"], ["glide"]),
    "quarter-for-half": (["centre"], ["rotation"]),
    "flip-missed": ([*_TURNS, "vector", "identity"], _FLIPS),
    "flip-added": (_FLIPS, [*_TURNS, "vector"]),
    "turn-missed": (["vector"], _TURNS),
    "turn-added": (_TURNS, ["vector"]),
}
for _code, (_given, _true) in _CONTRASTS.items():

    @IDENTIFY.of(f"identify.why.{_code}")
    def _(guess, given=_given, true=_true):
        return guess.move.kind in given and guess.all_are(*true)


def resizings():
    """A triangle with no symmetry, so that one move alone works."""
    blue, centre = [1 + 1j, 3 + 1j, 1 + 2j], 1j
    factors = (2, -2, 0.5, -0.5, 2j, -2j)
    answers = [Move.about(at, a) for at in (centre, 2) for a in (*factors, -1)]
    for right in (Move.about(centre, a) for a in (*factors, 1j)):
        pink = list(map(right, blue))
        keys = {"of": " ".join(map(typed, blue)), "to": list(map(typed, pink))}
        for answer in answers:
            if answer != right and not abs(answer.a) == 1 == abs(right.a):
                yield Resizing(keys, blue, pink, answer, right)


@dataclass
class Resizing(Guess):
    right: Move

    @property
    def working(self):
        return [self.right]

    @property
    def are_homotheties(self):
        return not (self.move.a.imag or self.right.a.imag)

    @property
    def has_centre(self):
        return self.are_homotheties and self.move.centre == self.right.centre


_RESIZING_RULES = {
    "sign-lost": lambda x: x.has_centre and x.move.a.real == -x.right.a.real > 0,
    "ratio-inverted": lambda x: x.works(x.move.back),
    "wrong-ratio": lambda x: x.has_centre and x.move.a != x.right.a,
    "off-centre": lambda x: x.are_homotheties and not x.has_centre,
    "right-kind": lambda x: x.move.a.imag and x.right.a.imag and not x.works(x.move),
    "size-missed": lambda x: abs(x.move.a) == 1 != abs(x.right.a),
    "size-added": lambda x: abs(x.move.a) != 1 == abs(x.right.a),
}
IDENTIFY.checks |= {f"identify.why.{code}": check for code, check in _RESIZING_RULES.items()}


def test_every_sentence_about_a_move_is_true():
    IDENTIFY.hold((*guesses(120), *resizings()))


@dataclass
class Ticks(Marked):
    """A triangle, or with other `keys` a square, is turned by 40° about the origin."""

    ticked: tuple
    keys: dict = field(default_factory=dict)

    def __post_init__(self):
        keys = {"of": "(1, 0) (4, 0) (4, 2)", "angle": 40, "angles": [40, -40, 140, -320]}
        self.question, self.text = IdentifyQuestion.from_keys(keys | self.keys), self.ticked

    def shows(self, colour, turn):
        """The angle that a sentence names, if the figure is drawn so turned."""
        degrees = float(dict(turn.values)["degrees"]) * (1 if "anti" in turn.key else -1)
        assert self.is_drawn(colour, (4 + 2j) * np.exp(1j * np.radians(degrees)))
        fits = degrees % (90 if self.keys else 360) == 40
        assert (degrees in self.ticked) == (colour == palette.BAD) != fits
        return degrees


TURNS = Claims("identify.turns.why.")
_TURN_RULES = {
    "wrong-way": lambda x, turn: -x.shows(palette.BAD, turn) % 360 == 40,
    "misses": lambda x, turn: x.shows(palette.BAD, turn),
    "long-way": lambda x, turn: -280 - x.shows(palette.GOOD, turn) in x.ticked,
    "missed": lambda x, turn: x.shows(palette.GOOD, turn),
}
TURNS.checks |= {f"identify.turns.why.{code}": check for code, check in _TURN_RULES.items()}


def test_every_sentence_about_ticked_turns_is_true():
    square = {"of": "(4, 2) (-2, 4) (-4, -2) (2, -4)", "angles": [40, 130], "about": "(0, 0)"}
    TURNS.hold([*map(Ticks, [(40,), (-320,), (-40,), (40, 140)]), Ticks((40,), square)])


def test_a_single_point_is_never_said_to_be_flipped():
    exercise = Exercise(kind="identify", of="A(-3, 1)", to="(1, -3)", find="axis")
    assert "flip" not in exercise.answer("centre (0, 0)").message


def matrix_of(move, size=3):
    columns = (move(1) - move.b, move(1j) - move.b, move.b)
    return np.array([[z.real for z in columns], [z.imag for z in columns], [0, 0, 1]])[:size, :size]


@dataclass
class Entries(Marked):
    steps: list
    given: np.ndarray

    def __post_init__(self):
        self.size, self.move = len(self.given), reduce(Move.then, self.steps)
        keys = {"move": [step.rule for step in self.steps], "size": self.size}
        self.question, self.text = MatrixQuestion.from_keys(keys), self.given.tolist()
        self.factors = [matrix_of(step, self.size) for step in self.steps]
        self.right = reduce(np.matmul, self.factors[::-1])

    def equals(self, matrix):
        return np.array_equal(self.given, matrix)


def matrices(count):
    lots = Random(0)
    for _ in range(count):
        size = lots.choice([2, 3])
        steps = [
            any_move(lots) if size == 3 else lots.choice(SQUARE[1:])
            for _ in range(lots.choice([1, 1, 2]))
        ]
        move, factors = reduce(Move.then, steps), [matrix_of(one, size) for one in steps]
        right = matrix_of(move, size)
        pivot = move.centre if move.kind in _TURNS else move.b / 2
        moves = (move.back, move._replace(b=0), move._replace(b=pivot), lots.choice(SQUARE))
        nudged, pointed = right.copy(), matrix_of(move)
        nudged[lots.randrange(size), lots.randrange(size)] += lots.choice([-2, -1, 1])
        pointed[:2, :2] += pointed[:2, 2:]
        for given in (
            *(matrix_of(one, size) for one in (*moves, Move(-move.a, 0, True), any_move(lots))),
            *(reduce(operation, factors) for operation in (np.matmul, np.add, np.multiply)),
            *(factors[0], right.T, right[:, [1, 0, 2][:size]], nudged, pointed[:size, :size]),
        ):
            if not np.array_equal(given, right):
                yield Entries(steps, given)


@MATRIX.of("matrix.echo")
def _(case, matrix, reason):
    return case.question.read(matrix.say("en"), "en") == case.question.read(case.text, "en")


@MATRIX.of("matrix.wrong_columns")
def _(case, count, columns):
    wrong = tuple(np.flatnonzero((case.given != case.right).any(axis=0)) + 1)
    is_shown = case.is_drawn(palette.GOOD, case.move(0.2 + 0.2j))
    return (count, columns.parts) == (len(wrong), wrong) and is_shown


def _is_a_mirror(case):
    is_its_own_inverse = np.array_equal(case.given @ case.given, np.eye(case.size))
    return is_its_own_inverse and np.linalg.det(case.given) < 0 and case.move.kind == "axis"


def _has_a_fixed_point_as_shift(case):
    point = complex(*case.given[:2, 2])
    return case.move(point) == point


def _has_points_as_columns(case):
    return [complex(*case.given[:2, at]) for at in (0, 1)] == [case.move(1), case.move(1j)]


def _changes_lengths(case):
    return not np.array_equal(case.given[:2, :2].T @ case.given[:2, :2], np.eye(2))


_MATRIX_RULES = {
    "order-swapped": lambda case: case.equals(reduce(np.matmul, case.factors)),
    "one-move": lambda case: any(map(case.equals, case.factors)),
    "added": lambda case: case.equals(sum(case.factors)),
    "entrywise": lambda case: case.equals(np.multiply(*case.factors)),
    "transposed": lambda case: case.equals(case.right.T),
    "inverse": lambda case: np.array_equal(case.given @ case.right, np.eye(case.size)),
    "other-axis": _is_a_mirror,
    "columns-swapped": lambda case: case.equals(case.right[:, [1, 0, 2][: case.size]]),
    "shift-missing": lambda case: case.move.b and not case.given[:2, 2].any(),
    "shift-is-centre": _has_a_fixed_point_as_shift,
    "points-for-vectors": _has_points_as_columns,
    "last-row": lambda case: list(case.given[2]) != [0, 0, 1],
    "not-isometry": _changes_lengths,
    "determinant": lambda case: np.linalg.det(case.given) * np.linalg.det(case.right) < 0,
}
MATRIX.checks |= {f"matrix.why.{code}": check for code, check in _MATRIX_RULES.items()}


@dataclass
class OtherEntries(Marked):
    """For a move that is not the grid's, whose matrix is given here."""

    keys: dict
    right: np.ndarray
    given: np.ndarray

    def __post_init__(self):
        self.question, self.text = MatrixQuestion.from_keys(self.keys), self.given.tolist()
        self.size = len(self.right)

    def equals(self, matrix):
        return np.allclose(self.given, matrix, atol=0.005)


def other_matrices():
    cos, sin = np.cos(np.radians(30)), np.sin(np.radians(30))
    turn, onto = np.array([[cos, -sin], [sin, cos]]), np.array([[1, 2], [2, 4]]) / 5
    for keys, right, answers in (
        ({"ratio": -2}, -2 * np.eye(2), [2 * np.eye(2), -np.eye(2) / 2]),
        ({"angle": 30}, turn, [turn.round(3), np.array([[sin, -cos], [cos, sin]])]),
        ({"angle": 30, "round": 2}, turn, [np.array([[0.86, -0.5], [0.5, 0.86]]), turn.T.round(2)]),
        ({"move": "projection onto y = 2x"}, onto, [2 * onto - np.eye(2)]),
        ({"move": "[1 0; 0 3]"}, np.diag([1, 3]), [np.diag([3, 1])]),
        ({"space": "reflection in the plane z = 0"}, np.diag([1, 1, -1]), [np.diag([-1, -1, 1])]),
        ({"space": "half-turn about the z-axis"}, np.diag([-1, -1, 1]), [np.diag([1, 1, -1])]),
        ({"to": "(0, 0) (2, 0) (2, 3) (0, 3)"}, np.diag([2, 3]), [np.diag([2, 1])]),
    ):
        yield from (OtherEntries(keys, right, given) for given in answers)


@MATRIX.of("matrix.wrong_arrows")
def _(case, count, columns):
    wrong = tuple(np.flatnonzero((case.given != case.right).any(axis=0)) + 1)
    are_shown = all(case.is_drawn(palette.GOOD, complex(*column)) for column in case.right.T)
    return (count, columns.parts) == (len(wrong), wrong) and are_shown


def _is_close(case):
    return 0 < abs(case.given - case.right).max() < 0.01


_OTHER_RULES = {
    "sign-lost": lambda case: case.equals(abs(case.right)),
    "ratio-inverted": lambda case: case.equals(np.eye(2) / case.keys["ratio"]),
    "sine-for-cosine": lambda case: np.allclose(case.given[::-1, 0], case.right[:, 0]),
    "reflected": lambda case: case.equals(2 * case.right - np.eye(2)),
    "other-direction": lambda case: case.equals(case.right[::-1, ::-1]),
    "plane-for-axis": lambda case: case.equals(-case.right),
    "rounding": lambda case: _is_close(case) and "round" in case.keys,
    "not_exact": lambda case: _is_close(case) and "round" not in case.keys,
}
MATRIX.checks |= {f"matrix.why.{code}": check for code, check in _OTHER_RULES.items()}


def test_every_sentence_about_a_matrix_is_true():
    MATRIX.hold((*matrices(80), *other_matrices()))

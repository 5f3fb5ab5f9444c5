"""Answers and keys as a user of sympy and numpy gives them."""

import math
from decimal import Decimal
from fractions import Fraction
from random import Random

import numpy as np
import pytest
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from sympy import Eq, Matrix, Rational, cos, pi, sin, sqrt
from sympy.abc import t, x, y

from mathgames import Exercise, SymmetryLab
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.step import Step
from mathgames.geometry import Figure, Line, Point, reflection, rotation
from mathgames.geometry.symmetry import own_symmetries
from mathgames.koi.search import winning_moves
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.notation.objects import number_of

ONE = (1 + sqrt(2)) * (sqrt(2) - 1)
NOISE = np.cos(np.pi / 2)
MIRROR = reflection(Line.vertical(1))
POINT = {"kind": "image", "of": "(3, 2)", "axis": "x = 1"}
TRIANGLE = {"kind": "image", "of": "(2, 1) (5, 1) (3, 3)", "axis": "x = 1"}
SEGMENT = {"kind": "image", "of": "(2, 1) (5, 3)", "axis": "x = 1"}
TURN = {"kind": "matrix", "angle": 90}
FOUND = {"kind": "identify", "of": "A(2, 1) B(5, 1) C(3, 3)", "axis": "x = 1"}
OBLONG = {"kind": "symmetries", "figure": "(1, 1) (5, 1) (5, 3) (1, 3)"}
THIRD = {"kind": "number", "text": "?", "answer": "1/3"}
CHOICE = {"kind": "choice", "text": "?", "choices": ["1/2", "2", "3"], "answer": "1/2"}


def turn(angle):
    return Matrix([[cos(angle), -sin(angle)], [sin(angle), cos(angle)]])


def question(**keys):
    return Step.read(keys, "lycee").question


def is_right(asked, answer):
    return asked.mark(asked.read(answer, "en"), Voice("en", "lycee")).correct


@pytest.mark.parametrize(
    ("value", "meant"),
    [
        (NOISE, 0),
        (0.1 + 0.2, "0.3"),
        (1e-15, "1e-15"),
        (0.333, "0.333"),
        (0.333333333333, "0.333333333333"),
        (math.sqrt(2), "1.4142135623730951"),
        (np.float32(1 / 3), "1/3"),
        (np.cos(np.float32(np.pi / 2)), 0),
        (np.int8(-3), -3),
        (Decimal("0.25"), "1/4"),
        (sp.N(Rational(1, 3)), "1/3"),
        (ONE / 3, "1/3"),
        (sin(t) ** 2 + cos(t) ** 2, 1),
        (cos(pi / 7) - cos(2 * pi / 7) + cos(3 * pi / 7), "1/2"),
        ((1 + sp.I) * (1 - sp.I), 2),
        (sp.Add(1, 2, evaluate=False), 3),
    ],
)
def test_the_number_that_is_meant(value, meant):
    assert number_of(value) == Fraction(meant)


@pytest.mark.parametrize(
    "value",
    [sp.cbrt(2), 1 + sp.exp(-200), sp.exp(-200), t, sp.I, sp.oo, sp.nan, math.inf, True, None],
)
def test_what_is_not_exact_is_not_made_so(value):
    with pytest.raises(InputError):
        number_of(value)


@given(st.integers(-999, 999), st.integers(1, 999))
def test_noise_is_dropped_and_nothing_more(top, bottom):
    assert number_of(top / bottom * 0.1 * 10 + NOISE) == Fraction(top, bottom)
    assert number_of(top / bottom + 1e-9) != Fraction(top, bottom)


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (POINT, sp.Point(3, 2).reflect(sp.Line((1, 0), (1, 1)))),
        (POINT, MIRROR.matrix * Matrix([3, 2, 1])),
        (POINT, sp.MatMul(MIRROR.matrix, Matrix([3, 2, 1]))),
        (POINT, np.array([-1 + 4 * NOISE, 2])),
        (POINT, np.array([[-1], [2], [1]])),
        (POINT, (-ONE, 2)),
        (POINT, sp.solve([x + y - 1, y - 2])),
        (POINT, MIRROR),
        (POINT, lambda x, y: (2 - x, y)),
        (SEGMENT, sp.Segment((0, 1), (-3, 3))),
        (SEGMENT, Matrix([[0, -3], [1, 3]])),
        (SEGMENT, np.array([[0, 1], [-3, 3]])),
        (TRIANGLE, sp.Triangle((0, 1), (-3, 1), (-1, 3))),
        (TRIANGLE, MIRROR.matrix * Matrix([[2, 5, 3], [1, 1, 3], [1, 1, 1]])),
        (TRIANGLE, Matrix([[0, 1], [-3, 1], [-1, 3]])),
        (TRIANGLE, np.array([[0.0, -3, -1], [1, 1, 3]])),
        ({**POINT, "of": "L4"}, lambda x, y: (2 - x, y)),
        (TURN, turn(pi / 4) * turn(pi / 4)),
        (TURN, turn(pi / 6 + t) * turn(pi / 3 - t)),
        (TURN, math.prod([turn(pi / 10)] * 5)),
        (TURN, np.array([[NOISE, -1], [1, NOISE]])),
        (TURN, turn(np.pi / 2)),
        (FOUND, Eq(2 * x, 2)),
        (FOUND, Line.vertical(1)),
        (FOUND, sp.Line((1, sqrt(2)), (1, 5))),
        (FOUND, np.array(MIRROR.matrix, float) + NOISE),
        ({"kind": "identify", "of": "L4", "centre": (0, 1), "find": "centre"}, sp.Point(0, 1)),
        ({"kind": "identify", "of": "L4", "vector": (3, 1), "find": "vector"}, Matrix([3, 1, 0])),
        (OBLONG, [Eq(x, 3), sp.Line((0, 2), slope=0), sp.Point(3, 2)]),
        ({**OBLONG, "find": "order"}, sp.Integer(2)),
        ({**OBLONG, "find": "centre"}, True),
        (THIRD, 1 / 3),
        (THIRD, ONE / 3),
        (THIRD, sp.solve(3 * x - 1)),
        (THIRD, Eq(x, Rational(1, 3))),
        (THIRD, np.array(1 / 3)),
        ({**THIRD, "answer": 1.41, "within": 0.01}, sqrt(2)),
        (CHOICE, Rational(1, 2)),
        (CHOICE, 0.5 + 2 * NOISE),
    ],
)
def test_a_right_answer_is_right(keys, answer):
    feedback = Exercise(**keys).answer(answer)
    assert feedback.correct, feedback


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (THIRD, 0.333),
        (THIRD, "0.3333333333333333"),
        ({**THIRD, "answer": "1.4142135623730951"}, sqrt(2)),
        ({**THIRD, "answer": "665857/470832"}, math.sqrt(2)),
        (POINT, (-1.000001, 2)),
        (TURN, np.array([[1e-9, -1], [1, 0]])),
        (FOUND, Eq(x, 1.001)),
        (OBLONG, [Eq(x, 3), Eq(y, x / 2 + Rational(1, 2))]),
    ],
)
def test_a_near_answer_is_wrong(keys, answer):
    feedback = Exercise(**keys).answer(answer)
    assert feedback.readable
    assert not feedback.correct


@pytest.mark.parametrize(
    ("keys", "answer", "told"),
    [
        (POINT, Matrix([-1, 2, 2]), "must end in 1"),
        (POINT, sp.Circle((0, 0), 1), "cannot be read"),
        (POINT, "sympy.Point(-1, 2) + 0", "cannot be read"),
        (FOUND, Eq(y, x**2), "not a line"),
        (FOUND, Eq(t, 1), "not a line"),
        (FOUND, Eq(x, y * sp.Function("f")(1)), "not a line"),
        (FOUND, sp.Point(1, 0), "does not say which move"),
        (OBLONG, Eq(x, 0), "misses the middle"),
        (TURN, sp.MatrixSymbol("M", 2, 2), "not an exact number"),
    ],
)
def test_what_cannot_be_an_answer_says_why(keys, answer, told):
    feedback = Exercise(**keys).answer(answer)
    assert not feedback.readable
    assert told in feedback.message


@pytest.mark.parametrize(
    ("computed", "typed"),
    [
        ({"axis": Eq(sqrt(2) * y, sqrt(2) * x)}, {"axis": "y = x"}),
        ({"axis": sp.Line((0, 1), (2, 2)).equation()}, {"axis": "y = x/2 + 1"}),
        ({"axis": sp.Segment((0, 1), (2, 2))}, {"axis": "y = x/2 + 1"}),
        ({"centre": sp.Point(1, ONE), "angle": pi / 2}, {"centre": "(1, 1)", "angle": 90}),
        ({"angle": -np.pi / 2}, {"angle": -90}),
        ({"vector": Matrix([2, 1, 0])}, {"vector": "(2, 1)"}),
        ({"move": turn(pi / 2)}, {"angle": 90}),
        ({"move": [[0, 1], [1, 0]]}, {"axis": "y = x"}),
        ({"move": [lambda x, y: (y, x), -np.eye(2)]}, {"move": "axis y = x then centre (0, 0)"}),
    ],
)
def test_keys_may_be_computed(computed, typed):
    corners = [(2, 1), (5, 1), (3, 3)]
    asked = question(kind="image", of=sp.Polygon(*corners), **computed)
    assert asked.public == question(kind="image", of=corners, **typed).public


def test_the_keys_of_the_other_kinds_may_be_computed():
    figure = sp.RegularPolygon((0, 0), 2, 4)
    assert is_right(question(kind="symmetries", figure=figure, find="order"), 4)
    assert question(kind="complete", figure="L4", axis=Eq(x, 2)).given.axis == Line.vertical(2)
    assert is_right(question(kind="number", text="?", answer=ONE / 3), "1/3")
    numbers = [Rational(1, 3), np.int64(2)]
    assert is_right(question(kind="choice", text="?", choices=numbers, answer=1 / 3), "A")


def test_the_lab_takes_computed_options():
    lab = SymmetryLab(matrix=lambda x, y: (2 * x + NOISE, y), figure=sp.Triangle(sss=(3, 4, 5)))
    assert lab.matrix == sp.diag(2, 1, 1)
    assert SymmetryLab(moves=np.array([[NOISE, -1], [1, NOISE]])).isometry == rotation((0, 0), 90)
    with pytest.raises(InputError, match="No matrix does"):
        SymmetryLab(matrix=lambda x, y: (abs(x), y))


def by_image(data):
    return list(map(data.move, data.of)) if isinstance(data.of, tuple) else data.move(data.of)


def by_identify(data):
    """Tries every move of the square grid."""
    start, end = (one if isinstance(one, Figure) else None for one in (data.of, data.to))
    if start is None:
        return rotation((data.of + data.to) / 2, 180)
    for flip in (sp.eye(2), sp.diag(1, -1)):
        for linear in (turn(quarters * pi / 2) * flip for quarters in range(4)):
            image = [Point(*(linear * Matrix([*corner]))) for corner in start.corners]
            shift = min(end.corners) - min(image)
            if Figure(*(corner + shift for corner in image)) == end:
                return linear.row_join(Matrix([*shift])).col_join(Matrix([[0, 0, 1]]))
    return None


def by_complete(data):
    half = Point(0.5, 0.5)
    return {data.move(Point(*cell) + half) - half for cell in data.figure}


def by_pair(data):
    move = data.pond.relation(*data.squares)
    return move if move.kind == "reflection" or move.is_half_turn else "neither"


@pytest.mark.parametrize(
    ("kind", "theme", "solve"),
    [
        ("image", "point-rotation", by_image),
        ("image", "figure-slanted", by_image),
        ("image", "piece-centre", by_image),
        ("matrix", "shifted", lambda data: data.move.matrix),
        ("identify", "slanted", by_identify),
        ("symmetries", "polygon", lambda data: list(own_symmetries(data.figure))),
        ("complete", "given-centre", by_complete),
        ("pair", "axial", by_pair),
        ("pond", "win", lambda data: winning_moves(data.game)[0]),
    ],
)
def test_what_is_given_is_enough_to_answer_a_variant(kind, theme, solve):
    for seed in range(2):
        asked = kind_named(kind).drawn(Random(seed), "lycee", theme).variant(Random(seed))
        assert is_right(asked, solve(asked.given))


def test_what_is_given_reads_well_and_cannot_change():
    data = question(kind="image", of="(3, 2)", centre="(1, 0)", angle=90).given
    assert repr(data).startswith("Given(of=Point(3, 2), centre=Point(1, 0), angle=90, move=")
    with pytest.raises(AttributeError, match="cannot be changed"):
        data.of = (0, 0)
    with pytest.raises(AttributeError, match="It gives: of, centre"):
        _ = data.axis


def test_the_key_is_never_given():
    assert set(vars(question(**FOUND).given)) == {"of", "to", "find"}
    assert vars(question(**THIRD, within=1).given) == {"text": "?"}
    assert vars(question(**CHOICE).given) == {"text": "?", "choices": ("1/2", "2", "3")}


def test_a_stored_answer_has_a_value():
    assert question(**TURN).value_of("[0 1; 1/2 0]") == Matrix([[0, 1], [Rational(1, 2), 0]])
    assert question(**POINT).value_of("A'(1; 2)") == Point(1, 2)
    assert question(**FOUND).value_of("axis x = 1") == MIRROR
    assert question(**THIRD).value_of("2/3").q == 3
    assert question(**OBLONG).value_of("vertical, centre") == (Line.vertical(3), Point(3, 2))


def test_a_pair_takes_its_axis_as_an_equation():
    drawn = kind_named("pair").drawn(Random(0), "6e", "axial")
    asked = question(kind="pair", place=True, **drawn.posed)
    axis = sp.Segment(*(tuple(asked.given.pond.centre(one)) for one in asked.given.squares))
    line = axis.perpendicular_bisector()
    assert is_right(asked, line)
    assert is_right(asked, ("axial", Eq(line.equation(x, y), 0)))
    assert not is_right(asked, axis.midpoint)

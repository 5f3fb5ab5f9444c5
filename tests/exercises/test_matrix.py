import math

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames import Exercise
from mathgames.exercises.kinds.matrix.question import MatrixQuestion
from mathgames.exercises.question import Reveal
from mathgames.exercises.step import Step, posed
from mathgames.geometry import Point, rotation, sqrt
from mathgames.language.catalogue import catalogue, say
from mathgames.language.errors import IllegalError, InputError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.play.screen import Tap, Type
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey

VOICE = Voice("fr", "lycee")
TURN, MIRROR, CENTRE = {"angle": 90}, {"axis": "y = 0"}, {"centre": "(1, 2)"}
TWICE = {"move": "x-axis then axis y = x"}
SURDS, ROUNDED, HOMOTHETY = {"angle": 210}, {"angle": 40, "round": 2}, {"ratio": -2}
PROJECTION, STRETCH = {"move": "projection onto y = 2x"}, {"move": "[1 0; 0 3]"}
SQUARE, PLANE = {"to": "(0, 0) (2, 1) (1, 3) (-1, 2)"}, {"space": "reflection in the plane x = y"}
STATED = [
    *(TURN, MIRROR, CENTRE, TWICE, {"axis": "y = 2x"}, {"angle": 180, "size": 3}),
    *(SURDS, ROUNDED, HOMOTHETY, PROJECTION, STRETCH, SQUARE, PLANE),
    {"space": "rotation 30 about the x-axis then reflection in the plane z = 0"},
    {"of": "(1, 1) (3, 1) (1, 2)", "centre": "(1, 0)", "ratio": 2},
]
MISTAKES = [
    (TWICE, "[0 1; -1 0]", "order-swapped"),
    (TWICE, "[0 1; 1 0]", "one-move"),
    (TWICE, "[1 1; 1 -1]", "added"),
    (TWICE, "[0 0; 0 0]", "entrywise"),
    (TURN, "[0 1; -1 0]", "transposed"),
    (TURN, "[-1 0; 0 1]", "columns-swapped"),
    (TURN, "[0 1; 1 0]", "determinant"),
    (TURN, "[0 -2; 2 0]", "not-isometry"),
    (TURN, "[-1 0; 0 -1]", None),
    (MIRROR, "[-1 0; 0 1]", "other-axis"),
    ({"vector": "(3, 1)"}, "[1 0 -3; 0 1 -1; 0 0 1]", "inverse"),
    (CENTRE, "[-1 0 0; 0 -1 0; 2 4 1]", "transposed"),
    (CENTRE, "[-1 0 0; 0 -1 0; 0 0 1]", "shift-missing"),
    (CENTRE, "[-1 0 1; 0 -1 2; 0 0 1]", "shift-is-centre"),
    (CENTRE, "[1 2 2; 4 3 4; 0 0 1]", "points-for-vectors"),
    (CENTRE, "[-1 0 2; 0 -1 4; 0 0 0]", "last-row"),
    (HOMOTHETY, "[2 0; 0 2]", "sign-lost"),
    (HOMOTHETY, "[-1/2 0; 0 -1/2]", "ratio-inverted"),
    (SURDS, "[-1/2 √3/2; -√3/2 -1/2]", "sine-for-cosine"),
    (SURDS, "[-0.866 0.5; -0.5 -0.866]", "rounding"),
    (ROUNDED, "[0.76 -0.64; 0.64 0.76]", "rounding"),
    (ROUNDED, "[0.77 0.64; -0.64 0.77]", "transposed"),
    (PROJECTION, "[-3/5 4/5; 4/5 3/5]", "reflected"),
    (STRETCH, "[3 0; 0 1]", "other-direction"),
    (PLANE, "[0 -1 0; -1 0 0; 0 0 -1]", "plane-for-axis"),
]
#: As a textbook gives them.
MATRICES = {
    "x-axis": [[1, 0, 0], [0, -1, 0], [0, 0, 1]],
    "axis y = x": [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    "axis x = 1": [[-1, 0, 2], [0, 1, 0], [0, 0, 1]],
    "rotation 90 (0, 0)": [[0, -1, 0], [1, 0, 0], [0, 0, 1]],
    "vector (2, -1)": [[1, 0, 2], [0, 1, -1], [0, 0, 1]],
}


@pytest.mark.parametrize(("keys", "answer", "mistake"), MISTAKES)
def test_each_mistake_is_named(keys, answer, mistake):
    feedback = Exercise(kind="matrix", **keys).answer(answer)
    assert (feedback.readable, feedback.correct, feedback.mistake) == (True, False, mistake)


def test_every_named_mistake_has_a_case():
    """That of a function has its cases in test_function_answers.py."""
    names = {key.split(".")[2] for key in catalogue("en") if key.startswith("matrix.mistake.")}
    assert names - {"no-matrix"} == {mistake for *_, mistake in MISTAKES if mistake}


@given(st.lists(st.sampled_from(sorted(MATRICES)), min_size=1, max_size=4))
def test_the_key_is_sympys_product(moves):
    product = sympy.prod(sympy.Matrix(MATRICES[move]) for move in reversed(moves))
    assert Exercise(kind="matrix", move=moves).answer(product).correct


@pytest.mark.parametrize("degrees", [30, 72, 135, 210, -40])
def test_the_matrix_of_any_turn_is_sympys(degrees):
    turn = sympy.rot_ccw_axis3(sympy.rad(degrees))
    assert Exercise(kind="matrix", angle=degrees).answer(turn[:2, :2]).correct
    assert Exercise(kind="matrix", angle=degrees, round=3).answer(turn[:2, :2].n(12)).correct
    about_x = Exercise(kind="matrix", space=f"rotation {degrees}° about the x-axis")
    assert about_x.answer(sympy.rot_ccw_axis1(sympy.rad(degrees))).correct


@given(st.tuples(*[st.integers(-3, 3)] * 3).filter(lambda normal: any(normal[:2])))
def test_projections_and_reflections_are_those_of_the_formulas(normal):
    (a, b, c), n = normal, sympy.Matrix(normal)
    mirror = Exercise(kind="matrix", space=f"reflection in the plane {a}x {b:+}y {c:+}z = 0")
    assert mirror.answer(sympy.eye(3) - 2 * n * n.T / n.dot(n)).correct
    n = n[:2, :]
    projection = Exercise(kind="matrix", move=f"projection onto {a}x {b:+}y = 0")
    assert projection.answer(sympy.eye(2) - n * n.T / n.dot(n)).correct


@pytest.mark.parametrize("root", [math.sqrt(3), sympy.sqrt(3), sqrt(3)])
def test_a_function_may_compute_with_a_surd(root):
    def turn(x, y):
        return (root * x - y) / 2, (x + root * y) / 2

    assert Exercise(kind="matrix", angle=30).answer(turn).correct
    assert Exercise(kind="image", of="(3, 1)", angle=30).answer(turn).correct
    assert Exercise(kind="matrix", angle=60).answer(turn).mistake == "sine-for-cosine"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"to": "(0, 0) (2, 1) (5, 5) (-1, 2)"}, "No matrix"),
        ({"of": "(1, 1) (2, 2)", "to": "(2, 2) (4, 4)"}, "too few"),
        ({**PLANE, **TURN}, "whole move"),
        ({**SQUARE, **TURN}, "not both"),
    ],
)
def test_a_faulty_step_says_what_to_mend(keys, words):
    with pytest.raises(InputError, match=words):
        Exercise(kind="matrix", **keys)


@pytest.mark.parametrize("answer", [[[0, -1], [1, 0]], rotation((0, 0), 90), "0 -1\n1 0\n"])
def test_a_matrix_in_any_form(answer):
    assert Exercise(kind="matrix", **TURN).answer(answer).correct


@pytest.mark.parametrize(
    "answer", ["", "[1 0]", "[1 0 1; 0 1 0; 0 0 1]", None, [], [[], [], []], [1, 2], [["a", 1]] * 2]
)
def test_a_wrong_size_is_no_attempt(answer):
    assert not Exercise(kind="matrix", **TURN).answer(answer).readable


def test_a_column_is_one_part():
    exercise = Exercise(kind="matrix", points=3, **CENTRE)
    assert "Column 3 is wrong" in exercise.answer("[-1 0 7; 0 -1 4; 0 0 1]").message
    assert exercise.score() == 2


def test_a_size_that_cannot_be_is_refused():
    with pytest.raises(IllegalError, match="size = 3"):
        Exercise(kind="matrix", size=2, **CENTRE)
    with pytest.raises(UnreadableError, match="2 or 3"):
        Exercise(kind="matrix", size=4, **TURN)


@pytest.mark.parametrize("keys", STATED, ids=str)
def test_stated_questions_keep_the_contract(keys):
    question = MatrixQuestion.from_keys(keys)
    keeps_the_contract(question)
    survives_a_monkey(question, gestures=25)
    step = Step(question, vary=True)
    variant = step.question_for("lesson", "Zoé")
    assert step.recall(posed(variant)).key == variant.key


def test_drawn_questions_can_be_answered_by_taps_or_by_their_key():
    for question, _ in drawn_questions(MatrixQuestion, range(8)):
        if question.theme in ("turn", "space"):
            assert question.read(question.pose(question.key, VOICE).draft, "fr") == question.key
            continue
        problem, editor = question.problem, question.pose("", VOICE)
        for point in (Point(0, 0), Point(1, 0), Point(0, 1))[-problem.size :]:
            tap = Tap("{};{}".format(*problem.move(point)))
            assert editor.view(Reveal()).offers(tap)
            editor = editor.react(tap)
        assert question.read(editor.draft, "fr") == question.key
        for lang in ("en", "fr"):
            assert question.read(say(question.shown(question.key), lang), lang) == question.key
        if question.theme == "composition":
            swapped = question.read(problem.steps[0] @ problem.steps[1], "en")
            assert question.mark(swapped, VOICE).mistake == "order-swapped"


@pytest.mark.parametrize(
    ("keys", "taps"),
    [
        (PROJECTION, "1/5;2/5 2/5;4/5"),
        ({"axis": "y = 2x"}, "-3/5;4/5 4/5;3/5"),
        ({"ratio": "1/3"}, "1/3;0 0;1/3"),
        (PLANE, "+y +y +x -z +z"),
        ({"space": "rotation 90° about the x-axis"}, "+x +z -y"),
    ],
)
def test_fractions_and_columns_in_space_are_tapped(keys, taps):
    question = MatrixQuestion.from_keys(keys)
    editor = question.pose("", VOICE)
    for tap in map(Tap, taps.split()):
        assert editor.view(Reveal()).offers(tap)
        editor = editor.react(tap)
    assert question.read(editor.draft, "fr") == question.key


@pytest.mark.parametrize("keys", [SURDS, ROUNDED, {"space": "reflection in the plane x + y = z"}])
def test_nobody_is_told_to_tap_where_no_tap_is_right(keys):
    note = MatrixQuestion.from_keys(keys).pose("", VOICE).view(Reveal()).note
    assert "tap" not in say(note.text, "en")


def test_an_empty_entry_is_not_taken_for_zero():
    question = MatrixQuestion.from_keys(TURN)
    editor = question.pose("", VOICE).react(Type("entry:1", "-1")).react(Type("entry:2", "1"))
    with pytest.raises(UnreadableError, match="every entry"):
        question.read(editor.draft, "en")

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames import Exercise
from mathgames.exercises.kinds.matrix.question import MatrixQuestion
from mathgames.exercises.question import Reveal
from mathgames.exercises.step import Step, posed
from mathgames.geometry import Point, rotation
from mathgames.language.catalogue import catalogue, say
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.play.screen import Tap, Type
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey

VOICE = Voice("fr", "lycee")
TURN, MIRROR, CENTRE = {"angle": 90}, {"axis": "y = 0"}, {"centre": "(1, 2)"}
TWICE = {"move": "x-axis then axis y = x"}
STATED = [TURN, MIRROR, CENTRE, TWICE, {"axis": "y = 2x"}, {"angle": 180, "size": 3}]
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
    for question, _ in drawn_questions(MatrixQuestion, range(15)):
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


def test_an_empty_entry_is_not_taken_for_zero():
    question = MatrixQuestion.from_keys(TURN)
    editor = question.pose("", VOICE).react(Type("entry:1", "-1")).react(Type("entry:2", "1"))
    with pytest.raises(UnreadableError, match="every entry"):
        question.read(editor.draft, "en")

from itertools import product
from random import Random

import pytest

from mathgames import Exercise
from mathgames.exercises.kinds.identify.question import IdentifyQuestion
from mathgames.exercises.question import Reveal
from mathgames.exercises.step import Step, posed
from mathgames.geometry import Figure, Line, reflection, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.language.catalogue import catalogue, say
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap, Type
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey

TRIANGLE = "(2, 1) (5, 1) (3, 3)"
MIRRORED = {"of": TRIANGLE, "axis": "x = 1"}
TURNED = {"of": TRIANGLE, "centre": "(1, -1)"}
SLID = {"of": TRIANGLE, "vector": "(-5, 1)"}
QUARTER = {"of": TRIANGLE, "angle": 90}
GLIDED = {"of": TRIANGLE, "axis": "y = 0", "vector": "(-4, 0)"}
BISECTOR = {"of": "(-3, 1)", "to": "(1, -3)", "find": "axis"}
STATED = [
    *(MIRRORED, TURNED, SLID, QUARTER, GLIDED, BISECTOR),
    {"of": "L4", "centre": "(-1/2, 0)", "coordinates": False},
    {"of": "(1, 1) (1, 3)", "to": "(3, 1) (5, 1)"},
    {"of": "A(0, 0) B(5, 0) C(0, 5)", "to": "C'(-4, 3) B'(3, 4) A'(0, 0)"},
]
MISTAKES = [
    (MIRRORED, "axis x = 0", "wrong-axis", 0.5),
    (MIRRORED, "centre (1, 2)", "central-for-axial", 0),
    (MIRRORED, "vector (-5, 0)", "flip-missed", 0),
    (TURNED, "centre (0, 0)", "wrong-centre", 0.5),
    (TURNED, "axis y = -x", "axial-for-central", 0),
    (TURNED, "vector (-4, -4)", "turn-missed", 0),
    (TURNED, "rotation 90 (1, -1)", None, 0),
    (SLID, "vector (5, -1)", "backwards", 0.5),
    (SLID, "vector (-2, 1)", "wrong-vector", 0.5),
    (SLID, "axis x = 1", "flip-added", 0),
    (SLID, "centre (1, 2)", "turn-added", 0),
    (QUARTER, "rotation -90 (0, 0)", "wrong-way", 0.5),
    (QUARTER, "rotation 90 (1, 0)", "wrong-centre", 0.5),
    (QUARTER, "centre (0, 2)", "quarter-for-half", 0),
    (GLIDED, "x-axis", "glide-for-axial", 0),
    (GLIDED, "glide axis y = 0 vector (-3, 0)", "wrong-vector", 0.5),
    (BISECTOR, "centre (-1, -1)", "not-asked", 0),
    (BISECTOR, "centre (0, 0)", "wrong-kind", 0),
    (BISECTOR, "axis x = -1", "wrong-axis", 0),
]


@pytest.mark.parametrize(("keys", "answer", "mistake", "score"), MISTAKES)
def test_each_mistake_is_named(keys, answer, mistake, score):
    exercise = Exercise(kind="identify", lang="fr", **keys)
    feedback = exercise.answer(answer)
    assert (feedback.readable, feedback.mistake, exercise.score()) == (True, mistake, score)


def test_every_named_mistake_has_a_case():
    """That of a function has its cases in test_function_answers.py."""
    names = {key.split(".")[2] for key in catalogue("en") if key.startswith("identify.mistake.")}
    assert names - {"not-isometry"} == {mistake for _, _, mistake, _ in MISTAKES if mistake}


@pytest.mark.parametrize(
    ("corners", "count"),
    [
        ([(1, 1), (2, 1), (2, 2), (1, 2)], 8),
        ([(1, 1), (2, 1), (3, 1), (3, 2), (1, 2)], 4),
        ([(1, 1), (3, 1), (2, 3)], 2),
        ([(1, 1), (3, 1), (1, 2)], 1),
    ],
)
def test_exactly_the_moves_that_work_are_right(corners, count):
    figure = Figure(*corners)
    goal = reflection(Line.vertical(0))(figure)
    question, right = IdentifyQuestion.from_keys({"of": figure, "to": goal}), set()
    for linear, start, end in product(SQUARE_SYMMETRIES, figure.corners, goal.corners):
        move = translation(end - linear(start)) @ linear
        works = move(figure) == goal
        assert question.mark(question.read(move, "en"), Voice("en", "4e")).correct == works
        right |= {move} if works else set()
    assert right == set(question.pairing.moves)
    assert len(right) == count


def test_corners_with_names_must_match():
    exercise = Exercise(kind="identify", of="A(1, 1) B(3, 1) C(2, 3)", axis="x = 0")
    assert not exercise.answer("vector (-4, 0)").correct
    assert exercise.answer(reflection(Line.vertical(0)).matrix).correct


def test_any_move_that_takes_a_point_there_is_right():
    exercise = Exercise(kind="identify", of="(1, 1)", to="(3, -1)")
    assert exercise.answer("glide axis y = 0 vector (2, 0)").correct


@pytest.mark.parametrize(
    "answer", ["", "reflection", "rotation 45 (0, 0)", None, 7, [[2, 0], [0, 2]]]
)
def test_what_is_not_one_move_is_no_attempt(answer):
    assert not Exercise(kind="identify", **MIRRORED).answer(answer).readable


@pytest.mark.parametrize(
    ("keys", "error", "words"),
    [
        ({"of": TRIANGLE}, UnreadableError, "either"),
        ({**MIRRORED, "to": TRIANGLE}, UnreadableError, "either"),
        ({"of": TRIANGLE, "to": "(0, 0) (1, 0) (0, 1)"}, IllegalError, "lengths"),
        ({"of": TRIANGLE, "to": "(0, 0)"}, IllegalError, "lengths"),
        ({"of": "(0, 0)", "to": TRIANGLE}, IllegalError, "lengths"),
        ({"of": "(1, 1) (3, 1) (2, 3)", "axis": "x = 2"}, IllegalError, "the same"),
        ({**MIRRORED, "find": "centre"}, IllegalError, "find"),
        ({"of": "###/#.#/###", "axis": "x = 0"}, IllegalError, "hole"),
        ({"of": TRIANGLE, "vector": "(90, 0)"}, IllegalError, "off the grid"),
    ],
)
def test_a_faulty_step_says_what_to_mend(keys, error, words):
    with pytest.raises(error, match=words):
        Exercise(kind="identify", **keys)


@pytest.mark.parametrize("keys", STATED, ids=str)
def test_stated_questions_keep_the_contract(keys):
    question = IdentifyQuestion.from_keys(keys)
    keeps_the_contract(question, "6e")
    survives_a_monkey(question, gestures=15)
    step = Step(question, vary=True)
    variant = step.question_for("lesson", "Zoé")
    assert variant.posed != question.posed
    assert step.recall(posed(variant)).key == variant.key


def test_drawn_questions_fit_and_can_be_answered_by_taps_or_by_their_key():
    for question, level in drawn_questions(IdentifyQuestion, range(4)):
        voice = Voice("fr", level)
        shown, editor = question.pose(question.key, voice), question.pose("", voice)
        assert (editor.paper.bounds.width, editor.paper.bounds.height, editor.paper.step) == (
            14,
            10,
            1,
        )
        taps = [Tap(f"{x};{y}") for x, y in shown.pins.down]
        for gesture in taps if editor.tool else (Press(shown.tool), *taps):
            assert editor.view(Reveal()).offers(gesture)
            editor = editor.react(gesture)
        assert question.read(editor.draft, "fr") == question.key
        for lang in ("en", "fr"):
            assert question.read(say(question.shown(question.key), lang), lang) == question.key


def test_the_buttons_do_not_give_the_kind_away():
    questions = (
        IdentifyQuestion.drawn(Random(1), "4e", one) for one in ("axis", "centre", "vector")
    )
    views = [question.pose("", Voice("en", "4e")).view(Reveal()) for question in questions]
    assert len({view.buttons for view in views}) == 1


def test_typing_and_tapping_replace_each_other():
    question = IdentifyQuestion.from_keys(TURNED)
    editor = question.pose("", Voice("en", "5e")).react(Press("centre")).react(Tap("0;0"))
    typed = editor.react(Type("move", "x = 1"))
    assert (question.read(typed.draft, "en"), typed.pins.down) == ("axis x = 1", ())
    assert question.read(typed.react(Tap("1;-1")).draft, "en") == question.key

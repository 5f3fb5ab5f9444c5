"""A function as the answer for a move."""

import math
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import sympy as sp
from sympy.abc import x, y

from mathgames import Exercise, Workbook
from mathgames.drawing import palette, svg
from mathgames.exercises.question import Reveal
from mathgames.geometry import Point, rotation
from mathgames.language.catalogue import say
from mathgames.notation.functions import Trial
from mathgames.play.screen import Type
from tests.support.books import answers, play, sheet, the_handin

MATRIX = {"kind": "matrix", "angle": 90}
IDENTIFY = {"kind": "identify", "of": "A(2, 1) B(5, 1) C(3, 3)", "angle": 90}
BOTH = pytest.mark.parametrize("keys", [MATRIX, IDENTIFY], ids=lambda keys: keys["kind"])
COSINE, SINE = math.cos(math.pi / 2), math.sin(math.pi / 2)
TURN = rotation((0, 0), 90)

RIGHT = [
    lambda x, y: (-y, x),
    lambda x, y: [COSINE * x - SINE * y, SINE * x + COSINE * y],
    lambda x, y: TURN.matrix * sp.Matrix([x, y, 1]),
    lambda x, y: (Fraction(-2 * y, 2), x),
    lambda p: Point(-p.y, p.x),
    lambda p: (-p[1], p[0]),
    lambda p: TURN.linear * p,
    lambda p: p.rotate(sp.pi / 2),
    lambda p: np.array([[COSINE, -SINE], [SINE, COSINE]]) @ p,
    sp.Lambda((x, y), (-y, x)),
    sp.Lambda(((x, y),), sp.Matrix([-y, x])),
    (-y, x),
    TURN.matrix * sp.Matrix([x, y, 1]),
]
NEARLY = [
    lambda x, y: (-y, abs(x)),
    lambda x, y: (-y, int(x)),
    lambda x, y: (-y, round(x, 2)),
    lambda x, y: (-y, min(x, 5000)),
    lambda x, y: (-y, 2**x - 1),
    lambda x, y: (-y + x * y, x),
    lambda x, y: (y, x) if x < 0 and y < 0 else (-y, x),
    lambda x, y: (-y, sp.sqrt(x * x + y * y)),
]


@BOTH
@pytest.mark.parametrize("function", RIGHT)
def test_a_right_function_in_any_form(keys, function):
    feedback = Exercise(**keys).answer(function)
    assert feedback.correct, feedback


@BOTH
@pytest.mark.parametrize("function", NEARLY)
def test_one_that_is_nearly_right_is_told_where_it_goes_wrong(keys, function):
    exercise = Exercise(**keys)
    feedback = exercise.answer(function)
    assert (feedback.readable, exercise.score()) == (True, 0), feedback
    screen = sheet(exercise)
    text, mark = screen.attempts.last
    assert say(screen.question.mistake_name(mark.mistake), "fr")
    told = dict(mark.reason.values)
    if keys is MATRIX:
        assert told["right"] == TURN(told["point"]) != told["image"]
        claims = [(told["point"], told["image"])]
    else:
        claims = [(told["a"], told["to_a"]), (told["b"], told["to_b"])]
        assert math.dist(told["a"], told["b"]) != math.dist(told["to_a"], told["to_b"])
    for point, image in claims:
        assert [*map(float, function(*map(float, point)))] == pytest.approx([*map(float, image)])
    assert screen.question.value_of(text) == Trial.read(text).images
    assert svg.document(screen.view().scene, "en")


@pytest.mark.parametrize(
    ("keys", "function", "mistake"),
    [
        (MATRIX, lambda x, y: (y, -x), "transposed"),
        (MATRIX, lambda x, y: (-2 * y, x), "not-isometry"),
        (MATRIX, lambda x, y: (1 - y, x), "no-matrix"),
        (IDENTIFY, lambda x, y: (y, -x), "wrong-way"),
        (IDENTIFY, lambda x, y: (-2 * y, x), "not-isometry"),
        (IDENTIFY, lambda x, y: (0, 0), "not-isometry"),
    ],
)
def test_its_mistake_is_named(keys, function, mistake):
    assert Exercise(**keys).answer(function).mistake == mistake


@BOTH
def test_its_mistake_is_drawn_but_not_in_a_test_and_a_gesture_starts_afresh(keys):
    exercise = Exercise(**keys)
    exercise.answer(lambda x, y: (-y, x**3 + x * x))
    editor = sheet(exercise).editor
    marked, plain = (
        svg.document(editor.view(reveal).scene, "en") for reveal in (Reveal(True), Reveal())
    )
    assert all(colour in marked and colour not in plain for colour in (palette.BAD, palette.GOOD))
    play(exercise, Type("entry:0" if keys is MATRIX else "move", "1"))
    assert sheet(exercise).editor.trial is None


@BOTH
@pytest.mark.parametrize(
    ("function", "told"),
    [
        (lambda x, y: (-y, x / (x - 1)), "the point (1, 0), with ZeroDivisionError"),
        (lambda p: p.z, "AttributeError"),
        (lambda x, y: None, "must return two numbers"),
        (lambda x, y: (math.nan, y), "must return two numbers"),
        (lambda: (0, 0), "must take x and y"),
    ],
)
def test_one_that_fails_is_no_attempt(keys, function, told):
    exercise = Exercise(**keys)
    feedback = exercise.answer(function)
    assert told in feedback.message.replace("\u00a0", " ")
    assert (feedback.readable, sheet(exercise).events) == (False, ())


@BOTH
def test_a_trial_that_shows_no_fault_is_no_answer(keys):
    assert not Exercise(**keys).answer("function (0; 0)->(0; 0) (1; 0)->(0; 1)").readable


@pytest.mark.parametrize("mode", ["practice", "test"])
@pytest.mark.parametrize("step", ["m", "i"])
def test_the_hand_in_keeps_what_it_gave_and_replays_to_the_same_mark(here, mode, step):
    Path("quiz.toml").write_text(
        f'id = "quiz"\ntitle = "Quiz"\nlevel = "lycee"\nmode = "{mode}"\n'
        '[[step]]\nid = "m"\nkind = "matrix"\nangle = 90\n'
        '[[step]]\nid = "i"\nkind = "identify"\nof = "L4"\nangle = 90\n'
    )

    def opened():
        return Workbook("quiz.toml", pupil="Zoé", folder="in")[step]

    def secret_name(x, y):
        return -y, abs(x)

    for function, credit in (
        ((RIGHT[0], 1), (secret_name, 0)) if mode == "test" else ((secret_name, 0),)
    ):
        cell = opened()
        cell.answer(function)
        again = sheet(opened()).attempts.last
        assert again == sheet(cell).attempts.last
        assert again.mark.credit == credit
    assert answers(step)[-1].startswith("function (")
    assert "secret_name" not in the_handin().read_text("utf-8")

"""The kinds whose key the teacher gives."""

from fractions import Fraction
from random import Random

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames import Exercise, IllegalError, UnreadableError
from mathgames.exercises.step import posed
from tests.support.kinds import keeps_the_contract, survives_a_monkey

SHAPES = [{"fr": "Un carré", "en": "A square"}, "A kite", "A rhombus, tilted"]


def choice(answer="A square", choices=SHAPES, **keys):
    return Exercise(kind="choice", text="Which?", choices=choices, answer=answer, **keys)


def number(answer, **keys):
    return Exercise(kind="number", text="How many?", answer=answer, **keys)


@pytest.mark.parametrize("answer", ["A square", "un CARRE", "a", ["A"]])
def test_a_choice_is_named_by_its_text_or_its_letter(answer):
    assert choice().answer(answer).correct


@pytest.mark.parametrize("answer", ["", "D", "A B", None, 1, "x" * 501])
def test_what_names_no_one_choice_is_unreadable(answer):
    assert not choice().answer(answer).readable


@pytest.mark.parametrize(
    ("answer", "choices"), [("(AB)", ["[AB]", "(CD)"]), ("C", ["A", "B", "D"])]
)
def test_a_key_that_is_no_choice_is_never_guessed(answer, choices):
    with pytest.raises(UnreadableError, match="not one of the choices"):
        choice(answer, choices)


def test_choices_that_changed_places_make_another_question():
    old, new = (choice("cat", one)._sheet() for one in (["cat", "cot"], ["cot", "cat"]))
    assert new.step.recall(posed(old.question)) is None
    assert old.step.recall(posed(old.question.variant(Random(1)))) is not None


def test_a_text_wins_over_a_letter_and_signs_count():
    assert choice("A", ["B", "A"]).answer("#2").correct
    signs = choice("(-1, 2)", ["(1, 2)", "(-1, 2)", "(1, -2)"])
    assert [signs.answer(one).correct for one in ("(1,2)", "(−1, 2)")] == [False, True]
    assert choice(1.5, [1, 1.5, 15], lang="fr").answer("1,5").correct


@pytest.mark.parametrize(("answer", "score"), [("A, C", 2), ("C", 1), ("A B C", 1), ("A B", 0)])
def test_a_wrong_choice_cancels_a_right_one(answer, score):
    exercise = choice(["A", "C"], points=2)
    exercise.answer(answer)
    assert exercise.score() == score


def test_the_teacher_explains_the_likely_mistakes():
    feedback = choice(why=["", "One axis only.", ""]).answer("B")
    assert (feedback.message, feedback.mistake) == ("One axis only.", "choice-2")
    assert number(4, why={"2": "Diagonals!"}).answer("2.0").message == "Diagonals!"
    assert number(4, why={"0": {"5": "Half!"}}).answer("1/2").message == "Half!"


@pytest.mark.parametrize("answer", ["1/10", "0.1", 0.1, Fraction(1, 10), sympy.Rational(1, 10)])
def test_a_number_is_exact(answer):
    assert number(0.1).answer(answer).correct


def test_a_tolerance_is_the_teachers_to_give():
    assert not number("1/3").answer("0.33").correct
    assert number("1/3", within=0.01).answer("0.33").correct


@given(st.fractions(-1000, 1000, max_denominator=1000))
def test_every_shown_number_is_read_back(value):
    keeps_the_contract(number(value)._sheet().question)


@pytest.mark.parametrize(
    "exercise", [choice(), choice(["A", "C"]), choice(2, ["$x$", 2]), number(2)]
)
def test_the_contract(exercise):
    question = exercise._sheet().question
    for one in (question, question.variant(Random(3))):
        keeps_the_contract(one)
        survives_a_monkey(one)
        assert "answer" not in one.posed


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda: choice("A circle"), UnreadableError, "not one of the choices"),
        (lambda: choice("x", ["x", "x"]), IllegalError, "all different"),
        (lambda: choice(why=["x"]), IllegalError, "each of the 3"),
        (lambda: number(True), UnreadableError, "Give a number"),
    ],
)
def test_a_bad_question_says_why(attempt, error, message):
    with pytest.raises(error, match=message):
        attempt()

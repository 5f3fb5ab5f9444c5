"""The kinds whose key the teacher gives."""

from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames import Exercise, IllegalError, UnreadableError
from mathgames.exercises.step import posed
from mathgames.language.voice import Voice
from mathgames.play.randomness import shuffled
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
    old, new = (choice("cat", one)._exercise() for one in (["cat", "cot"], ["cot", "cat"]))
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
    keeps_the_contract(number(value)._exercise().question)


@pytest.mark.parametrize(
    "exercise", [choice(), choice(["A", "C"]), choice(2, ["$x$", 2]), number(2)]
)
def test_the_contract(exercise):
    question = exercise._exercise().question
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


def orders(*choices):
    question = choice("#1", list(choices))._exercise().question
    return {question.variant(Random(seed)).order for seed in range(40)}


@pytest.mark.parametrize(
    "last",
    [
        "None of the above",
        "All of these answers.",
        "Neither",
        "Both",
        "None of these shapes",
        "Something else",
        "I don't know",
        "Aucune de ces réponses",
        "Aucune des propositions précédentes",
        "Toutes les réponses ci-dessus",
        "Ni l’un ni l’autre",
        "Les deux",
        "Autre",
        {"fr": "Rien de tout cela", "en": "Zilch"},
    ],
)
def test_a_choice_that_sums_up_the_others_stays_last(last):
    assert orders("A kite", "A square", last) == {(0, 1, 2), (1, 0, 2)}


@pytest.mark.parametrize("other", ["No axis", "All sides are equal", "Deux axes", "Above the line"])
def test_other_choices_are_shuffled_as_they_always_were(other):
    assert orders("A kite", "A square", other) == set(permutations(range(3)))
    question = choice("#1", ["A kite", "A square", other])._exercise().question
    assert list(question.variant(Random(5)).order) == list(shuffled(range(3), Random(5)))


def test_several_such_choices_keep_their_order():
    assert orders("1", "2", "All of the above", "None of the above") == {(0, 1, 2, 3), (1, 0, 2, 3)}


def test_choices_stay_in_place_when_one_cites_their_letters():
    assert orders("A kite", "A square", "Both A and B") == {(0, 1, 2)}


def test_an_answer_that_was_given_with_such_a_choice_first_keeps_its_mark():
    question = choice("#3", ["A kite", "A square", "None of the above"])._exercise().question
    recalled = question.recall({**question.posed, "order": [2, 0, 1]})
    assert recalled.order == (2, 0, 1)
    assert recalled.mark(recalled.read("#3", "en"), Voice("en", "6e")).correct


@pytest.mark.parametrize("exercise", [choice(), number(2)])
def test_no_rewording_is_taken_for_a_typo(exercise):
    question = exercise._exercise().question
    reworded = {lang: text.lower() for lang, text in question.posed["text"].items()}
    with pytest.raises(IllegalError):
        question.recall({**question.posed, "text": reworded})

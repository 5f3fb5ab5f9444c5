from random import Random

import pytest
import sympy

from mathgames import Exercise
from mathgames.exercises.kinds.measure.question import MeasureQuestion
from mathgames.language.errors import InputError
from tests.support.kinds import (
    drawn_questions,
    keeps_the_contract,
    survives_a_monkey,
    varies_and_is_recalled,
)

LENGTH = {"of": "[AB]", "value": 4, "ratio": -2.5, "unit": "cm"}
AREA = {"of": "ABC", "value": 45, "ratio": 3, "unit": "cm", "find": "pre-image"}
RATIO = {"of": "[OA]", "value": 4, "to": 6, "negative": True}
SORTED = {"ratios": [2, -3, "1/2", -0.4, "5/4", -1]}
OWN = {"figure": "A(1, 0) B(5, 1) C(2, 3), ABC, (d): x = 0", "axis": "(d)", "of": "[BC]"}
STATED = [
    *(LENGTH, AREA, RATIO, SORTED, {**SORTED, "find": "reduction"}, {**OWN, "value": 4.2}),
    {"of": "angle ABC", "value": "120°", "centre": "C"},
    {"of": "[AB]", "value": 3, "vector": "AC"},
    {"of": "[AB]", "value": 3, "ratio": "√2", "angle": 45, "round": 1},
    {"of": "ABC", "value": 3, "to": 6},
]


@pytest.mark.parametrize("keys", STATED, ids=str)
def test_stated_questions_keep_the_contract(keys):
    question = MeasureQuestion.from_keys(keys)
    keeps_the_contract(question, "3e")
    survives_a_monkey(question, gestures=10)
    varies_and_is_recalled(question)


def test_drawn_questions_keep_the_contract():
    for question, level in drawn_questions(MeasureQuestion, [1]):
        keeps_the_contract(question, level)
        assert question.variant(Random(0)).profile == question.profile


@pytest.mark.parametrize("ratio", ["3", "-2", "2/3", "-1/2"])
def test_the_key_is_what_sympy_measures(ratio):
    first, size = sympy.Triangle((1, 1), (4, 1), (1, 3)), sympy.Rational(ratio)
    second = first.scale(size, size)
    for of, measure in (
        ("[BC]", lambda one: one.sides[1].length),
        ("ABC", lambda one: abs(one.area)),
        ("angle BAC", lambda one: sympy.deg(one.angles[one.vertices[0]])),
    ):
        before, after = measure(first), measure(second)
        assert Exercise(kind="measure", of=of, ratio=ratio, value=before).answer(after).correct
        back = Exercise(kind="measure", of=of, ratio=ratio, value=after, find="pre-image")
        assert back.answer(before).correct
        if "angle" not in of:
            asked = Exercise(kind="measure", of=of, value=before, to=after, negative=bool(size < 0))
            assert asked.answer(size).correct


@pytest.mark.parametrize(
    ("keys", "answer", "verdict"),
    [
        (LENGTH, "A'B' = 2,5 × 4 = 10 cm", True),
        (LENGTH, "10cm", True),
        (LENGTH, "10 m", None),
        (LENGTH, "10 cm²", None),
        (LENGTH, "", None),
        (AREA, "5 cm2", True),
        (AREA, "5 cm", None),
        (RATIO, "k = -1,5", True),
        ({"of": "angle ABC", "value": 35, "ratio": 2}, "35 degrés", True),
        ({**LENGTH, "ratio": "√2"}, "4√2 cm", True),
        (SORTED, "2 ; -3 et 1,25", True),
        (SORTED, "2 ; 7", None),
    ],
)
def test_answers_as_pupils_type_them(keys, answer, verdict):
    feedback = Exercise(kind="measure", lang="fr", **keys).answer(answer)
    assert (feedback.correct if feedback.readable else None) == verdict


def test_a_wrong_tick_cancels_a_right_one():
    exercise = Exercise(kind="measure", points=3, **SORTED)
    assert exercise.answer([2, "5/4"]).mistake == "sign-for-size"
    assert exercise.score() == 2
    exercise.answer([2, "5/4", -1])
    assert exercise.score() == 1


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({**LENGTH, "ratio": 0}, "cannot be 0"),
        ({**LENGTH, "ratio": 50}, "between 1/10 and 10"),
        ({**LENGTH, "value": -4}, "positive"),
        ({**LENGTH, "of": "[AZ]"}, "no point"),
        ({**LENGTH, "of": "(AB)"}, "one segment"),
        ({**LENGTH, "of": "angle ABC", "value": 200}, "180"),
        ({**LENGTH, "to": 10}, "To ask for the ratio"),
        ({"of": "[AB]", "ratio": 2}, "value"),
        ({"of": "[AB]", "value": 2, "move": "[1 1; 0 1]"}, "changes shapes"),
        ({**SORTED, "value": 2}, "ratios sorted"),
        ({"ratios": [0.5, -1]}, "None of these"),
    ],
)
def test_a_faulty_step_says_what_to_mend(keys, words):
    with pytest.raises(InputError, match=words):
        Exercise(kind="measure", **keys)


@pytest.mark.parametrize(
    "keys", [{**LENGTH, "value": 10**6}, {**RATIO, "value": 500_000, "to": 10**6}]
)
def test_a_variant_of_the_largest_measure_is_within_the_limit_too(keys):
    question = MeasureQuestion.from_keys(keys)
    for seed in range(8):
        assert question.variant(Random(seed)).given.value <= 10**6

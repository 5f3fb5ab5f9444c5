from random import Random

import pytest

from mathgames.drawing.marks import Label
from mathgames.exercises.kinds import kind_named
from mathgames.exercises.question import Reveal
from mathgames.language.catalogue import say
from mathgames.language.voice import Voice
from tests.support.kinds import keeps_the_contract

TRIANGLE = "(1, 1) (4, 1) (2, 3)"
NAMED = [
    ("image", {"of": "(3, 2)", "centre": "K(1, 1)"}, ["K", "A"]),
    ("image", {"of": "(3, 2)", "centre": "Ω(1 ; 1)", "angle": 90}, ["Ω", "A"]),
    ("image", {"of": "(3, 2)", "move": "symétrie de centre K(1 ; 1)"}, ["K", "A"]),
    ("image", {"of": "(3, 2)", "axis": "(Δ) : x = 1"}, ["(Δ)", "A"]),
    ("image", {"of": "(3, 2)", "vector": "u(2, 1)"}, ["u", "A"]),
    ("image", {"of": "(3, 2)", "move": ["centre K(1, 1)", "centre L(0, 2)"]}, ["K", "L", "A"]),
    ("complete", {"figure": "##/#.", "centre": "K(2, 1)"}, ["K"]),
    # No letter stands for two points.
    ("image", {"of": "(3, 2)", "centre": "A(1, 1)"}, ["A", "M"]),
    ("image", {"of": TRIANGLE, "centre": "B(0, 0)"}, ["B", "M", "N", "P"]),
    ("image", {"of": "K(3, 2)", "centre": "K(1, 1)"}, ["K", "M"]),
    ("image", {"of": "(3, 2)", "axis": "A(0, 0) B(1, 1)"}, ["(AB)", "M"]),
    ("image", {"of": "I(1, 1) J(4, 1) K(2, 3)", "centre": "(0, -1)"}, ["Ω", "I", "J", "K"]),
]


def labels(question, voice):
    ground = question.pose("", voice).view(Reveal()).scene.ground
    texts = (say(mark.text, voice.lang) for mark in ground if isinstance(mark, Label))
    return sorted(text for text in texts if text.strip("()").isalpha() and text not in "xy")


@pytest.mark.parametrize(("kind", "keys", "names"), NAMED)
def test_each_name_is_drawn_once_wherever_the_question_is_posed(kind, keys, names):
    question, voice = kind_named(kind).from_keys(keys), Voice("fr", "5e")
    variant = question.variant(Random(1))
    published = type(question).from_public(question.public)
    for one in (question, variant, question.recall(variant.posed), published):
        assert labels(one, voice) == sorted(names)
    assert published.posed == question.posed
    keeps_the_contract(question)


def test_the_prompt_and_the_answer_use_the_letters_of_the_picture():
    question = kind_named("image").from_keys({"of": "(3, 2) (4, 0)", "centre": "A(1, 1)"})
    prompt = say(question.prompt(Voice("en", "5e")), "en")
    assert prompt == "Find the image of MN under the half-turn about A(1,\u00a01)."
    assert question.read("N'(-2, 2) M'(-1, 0)", "en") == question.key


def test_a_centre_that_is_a_corner_keeps_its_letter():
    question = kind_named("image").from_keys({"of": TRIANGLE, "centre": "A(1, 1)"})
    assert set(labels(question, Voice("en", "5e"))) == set("ABC")


def test_a_hand_in_with_no_names_is_of_the_same_question():
    question = kind_named("image").from_keys({"of": "(3, 2)", "centre": "A(1, 1)"})
    posed = {"of": "A(3; 2)", "move": "centre (1; 1)"}
    assert question.recall(posed) is question
    assert question.mark(question.read("A'(-1; 0)", "fr"), Voice("fr", "5e")).correct

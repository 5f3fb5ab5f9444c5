from collections import Counter
from random import Random

import pytest

from mathgames import Exercise
from mathgames.exercises.kinds.pair import PairQuestion
from mathgames.exercises.question import Reveal
from mathgames.koi.pond import neighbours
from mathgames.language.voice import Voice
from mathgames.play.screen import Press, Tap
from tests.support.kinds import drawn_questions, keeps_the_contract, survives_a_monkey
from tests.support.pupil import after, note
from tests.support.samples import POND

VOICE = Voice("en", "lycee")


def question(squares="a2 b2", **keys):
    return PairQuestion.from_keys({"pond": POND, "squares": squares, **keys})


def placing(squares="a2 b2", **keys):
    return Exercise(kind="pair", pond=POND, squares=squares, place=True, **keys)


@pytest.mark.parametrize("place", [False, True])
def test_every_relation_keeps_the_contract(place):
    for squares in ("a2 b2", "b1 c1", "b3 c4", "a4 b4", "b3 c3", "a1 b1"):
        keeps_the_contract(question(squares, place=place))
    survives_a_monkey(question(place=place), gestures=25)


def test_the_place_of_the_key_is_that_of_the_true_move():
    for squares in neighbours(4):
        asked = question(" ".join(squares), place=True)
        shown = asked.shown(asked.key)
        assert shown.move == (None if asked.theme == "neither" else asked.pair.relation)
        assert {asked.read(shown.say(lang), lang) for lang in ("en", "fr")} == {asked.key}


@pytest.mark.parametrize(
    ("squares", "lang", "answer", "score", "mistake"),
    [
        ("a2 b2", "en", "axial, x = -2", 1, None),
        ("a2 b2", "en", "reflection in the line x=−2", 1, None),
        ("a2 b2", "fr", "Symétrie axiale d’axe x = -2", 1, None),
        ("a2 b2", "en", "axial (-2, 0) (-2, 7)", 1, None),
        ("a2 b2", "en", "axial", 0.5, None),
        ("a2 b2", "en", "axial y = -1", 0.5, "wrong-axis"),
        ("a2 b2", "en", "axial y = -x", 0.5, "wrong-axis"),
        ("a2 b2", "fr", "symétrie d’axe y = x", 0.5, "wrong-axis"),
        ("a2 b2", "en", "central (-2, -1)", 0, "swapped"),
        ("b1 c1", "fr", "symétrie centrale de centre (0 ; −3)", 1, None),
        ("b1 c1", "en", "half-turn about (0, 0)", 0.5, "wrong-centre"),
        ("a1 b1", "en", "neither", 1, None),
    ],
)
def test_the_name_and_the_place_each_earn_half(squares, lang, answer, score, mistake):
    exercise = placing(squares, lang=lang)
    feedback = exercise.answer(answer)
    assert (feedback.readable, exercise.score(), feedback.mistake) == (True, score, mistake)


@pytest.mark.parametrize(
    "answer", ["axial (1, 2)", "axial or central", "neither x = 1", "central x = 1", "x = -2", []]
)
def test_half_a_place_is_unreadable(answer):
    assert not placing().answer(answer).readable


def test_an_axis_is_drawn_through_two_dots_and_a_lone_dot_comes_back():
    sheet = after(placing()._session.screen, Press("axial"), Tap("-2,0"))
    assert sheet.question.pose(sheet.editor.draft, VOICE) == sheet.editor
    sheet = after(sheet, Press("check"))
    assert (sheet.events, "second dot" in note(sheet)) == ((), True)
    assert after(sheet, Tap("-2,-1"), Press("check")).score == 1


def test_a_right_name_alone_does_not_show_the_place():
    view = question(place=True).pose("axial", VOICE).view(Reveal(marked=True))
    assert (view.scene.sprites, view.panel) == ((), ())


def test_drawn_pairs_tempt_every_wrong_rule():
    mistakes = Counter()
    for drawn, level in drawn_questions(PairQuestion, range(25)):
        assert drawn.key == drawn.theme
        named = {drawn.mark(answer, VOICE).mistake for answer in ("axial", "central")} - {None}
        assert len(named) == 1
        mistakes[level, *named] += 1
    for mistake in ("swapped", "also-slides", "quarter-turn", "same-pose"):
        assert mistakes["5e", mistake] >= 3
    assert not mistakes["6e", "quarter-turn"]


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        ({}, {"axial", "central", "neither"}),
        ({"squares": "b3 c4"}, {"axial", "central", "neither"}),
        ({"place": True}, {"axial", "central"}),
    ],
)
def test_variants_are_alike_but_for_their_answer(keys, answers):
    original = question(**keys)
    variants = [original.variant(Random(seed)) for seed in range(40)]
    assert {one.profile for one in variants} == {original.profile}
    assert {one.theme for one in variants} == answers

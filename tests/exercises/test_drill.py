from collections import Counter
from random import Random

import pytest

from mathgames import Drill, IllegalError, UnreadableError
from mathgames.exercises.kinds import KINDS, kind_named
from tests.support.monkey import rampage


def themes_met(drill, rounds, misses=()):
    met = []
    for _ in range(rounds):
        question = drill._exercise().question
        met.append(question.theme)
        drill.answer("neither" if question.theme in misses else question.key)
        drill.next()
    return met


def test_the_three_answers_are_balanced():
    drill = Drill(seed=1)
    assert Counter(themes_met(drill, 60)) == {"axial": 20, "central": 20, "neither": 20}
    assert drill.score() == 60


def test_what_was_missed_comes_back_more_often_until_it_is_mastered():
    drill = Drill(seed=1)
    met = Counter(themes_met(drill, 90, misses={"central"}))
    assert met["central"] > 2 * max(met["axial"], met["neither"])
    themes_met(drill, 20)
    later = Counter(themes_met(drill, 60))
    assert max(later.values()) - min(later.values()) <= 4


def test_only_the_first_try_scores():
    drill = Drill(themes="axial", seed=2)
    assert not drill.answer("central").correct
    assert drill.answer("axial").correct
    assert drill.score() == 0


def test_a_seed_repeats_the_questions():
    assert (
        themes_met(Drill(seed=5), 12)
        == themes_met(Drill(seed=5), 12)
        != themes_met(Drill(seed=6), 12)
    )


def test_every_kind_that_can_be_drawn_can_be_drilled():
    kinds = [name for name in KINDS if kind_named(name).THEMES]
    drill = Drill(kinds, seed=0)
    for _ in range(30):
        assert drill.answer(drill._exercise().question.key).correct
        drill.next()
    assert list(rampage(drill._session.screen, Random(0), 100))


def test_bad_arguments():
    with pytest.raises(UnreadableError, match="Did you mean pair"):
        Drill("pairs")
    with pytest.raises(IllegalError, match="No question of kind choice can be drawn"):
        Drill("choice")

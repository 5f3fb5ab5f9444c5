"""What pair, pond, penta, complete and symmetries all owe to a test and to a hand-in."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames.exercises.kinds import kind_named
from mathgames.exercises.question import Reveal
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from tests.support.monkey import rampage

KINDS = ("pair", "pond", "penta", "complete", "symmetries")
THEMES = [(kind, theme) for kind in KINDS for theme in kind_named(kind).THEMES]
VOICE = Voice("fr", "lycee")
SCRAPS = st.text("#+./\n ,;()-=0129xyabdAB", max_size=30) | st.text(max_size=5)
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | SCRAPS
ODD = st.recursive(
    LEAVES, lambda x: st.lists(x, max_size=4) | st.dictionaries(SCRAPS, x, max_size=2)
)


@cache
def example(kind, theme, seed=0):
    return kind_named(kind).drawn(Random(seed), "lycee", theme)


@given(st.sampled_from(THEMES), st.integers(0, 10**6), st.sampled_from(["en", "fr"]))
def test_a_displayed_key_typed_back_earns_full_marks(about, seed, lang):
    question = example(*about, seed)
    typed = say(question.shown(question.key), lang)
    recalled = example(*about).recall(json.loads(json.dumps(question.posed)))
    assert recalled.mark(recalled.read(typed, lang), VOICE).correct
    assert say(Phrase(f"{about[0]}.theme.{about[1]}"), lang)


@pytest.mark.parametrize("kind", KINDS)
@given(data=st.data())
def test_odd_keys_and_answers_raise_nothing_but_input_errors(kind, data):
    question = example(kind, data.draw(st.sampled_from(list(kind_named(kind).THEMES))))
    key, odd = data.draw(st.sampled_from(question.key_names())), data.draw(ODD)
    with suppress(InputError):
        recalled = question.recall({**question.posed, key: odd})
        assert recalled.recall(recalled.posed).profile == recalled.profile
        assert recalled.suits("5e") in (True, False)
    cut = data.draw(st.integers(0, len(question.key)))
    for answer in (odd, question.key[:cut] + data.draw(SCRAPS) + question.key[cut:]):
        with suppress(InputError):
            read = question.read(answer, "fr")
            assert say(question.mark(read, VOICE).reason, "fr")
            assert question.pose(read, VOICE).view(Reveal(marked=True))


@pytest.mark.parametrize(("kind", "theme"), THEMES)
def test_in_a_test_no_view_tells_the_mark(kind, theme):
    question = example(kind, theme)
    blank = ExerciseScreen.blank(Step(question), question, VOICE, "shown")
    sheets = [blank.answered(question.key), *(x for _, x in rampage(blank, Random(1), 8))]
    for sheet in sheets:
        view = replace(sheet, reveal=Reveal(marked=True, hints=9, solution=True)).view()
        assert view.note.tone != "good"
        assert not view.scene.passing
        assert kind == "penta" or (view.panel, view.scene.sprites) == ((), ())

"""What every question must do, whatever its kind."""

import json
from random import Random

from mathgames.drawing import svg
from mathgames.exercises.question import Reveal
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step, posed, themes_at
from mathgames.language.catalogue import say
from mathgames.language.voice import LEVELS, Voice
from tests.support.monkey import rampage


def keeps_the_contract(question, level="lycee"):
    stored = json.loads(json.dumps(question.posed))
    assert stored == question.posed == question.recall(stored).posed
    assert not {key.name for key in question.KEYS if key.secret} & {*stored, *question.public}
    if not question.is_worded():
        again = type(question).from_keys(stored)
        assert (again.posed, again.profile) == (stored, question.profile)
    key = question.key
    assert repr(question.given).startswith("Given(")
    assert question.read(question.value_of(key), "en") == key
    for voice in (Voice("en", level), Voice("fr", level)):
        assert question.read(key, voice.lang) == key
        for typed in (say(question.shown(key), voice.lang), question.pose(key, voice).draft):
            assert question.mark(question.read(typed, voice.lang), voice).correct, typed
        for text in (question.prompt(voice), question.solution(voice), *question.hints(voice)):
            assert say(text, voice.lang)
        hinted = Reveal(hints=len(question.hints(voice)))
        for draft, reveal in (
            ("", hinted),
            (key, Reveal(marked=True)),
            (key, Reveal(solution=True)),
        ):
            assert svg.document(question.pose(draft, voice).view(reveal).scene, voice.lang)


def varies_and_is_recalled(question):
    step = Step(question, vary=True)
    variant = step.question_for("lesson", "Zoé")
    assert variant.posed != question.posed
    assert step.recall(posed(variant)).key == variant.key


def drawn_questions(kind, seeds):
    """Each with its level, on every theme."""
    for level in LEVELS[min(map(LEVELS.index, kind.THEMES.values())) :]:
        for theme in themes_at(kind, level):
            for seed in seeds:
                question = kind.drawn(Random(seed), level, theme)
                assert (question.theme, question.suits(level)) == (theme, True)
                yield question, level


def survives_a_monkey(question, level="lycee", gestures=60, seed=0):
    """Whatever is pressed, the draft comes back, and each mistake has a name."""
    voice = Voice("fr", level)
    for _, sheet in rampage(
        ExerciseScreen.blank(Step(question), question, voice), Random(seed), gestures
    ):
        assert question.pose(sheet.editor.draft, voice).draft == sheet.editor.draft
        _, mark = sheet.attempts.last or (None, None)
        assert not (mark and mark.mistake) or say(question.mistake_name(mark.mistake), "en")

"""The formulas of an activity's first views, which the build sets and its page carries."""

from collections.abc import Iterator
from typing import Any

from mathgames.drawing import formula
from mathgames.exercises import prose
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.geometry.matrices import to_tex
from mathgames.language.catalogue import Text, say
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.play.session import Session
from mathgames.web import panel

ENOUGH = 200_000  # characters in a page; the browser sets the rest


def of_game(session: Session[Any]) -> dict[str, str]:
    with formula.noted() as drawn:
        for lang in LANGUAGES:
            voice = Voice(lang, session.voice.level)
            panel.to_html(session.view, voice, session.readings, to_tex)
    return drawn


def of_lesson(lesson: Lesson) -> dict[str, str]:
    """Only what shows before any answer, so no key is given away."""
    with formula.noted() as drawn:
        for texts in zip(*(_prose(lesson, lang) for lang in LANGUAGES), strict=True):
            for text, lang in zip(texts, LANGUAGES, strict=True):
                prose.to_html.__wrapped__(say(text, lang), lang)  # its cache would note nothing
            if sum(map(len, drawn.values())) > ENOUGH:
                break
    return drawn


def _prose(lesson: Lesson, lang: str) -> Iterator[Text]:
    yield lesson.summary
    for step in lesson.steps:
        yield step.title
        if isinstance(step, Step):
            voice = lesson.voice(lang, step.level)
            yield ExerciseScreen.blank(step, step.question_for(lesson.id, ""), voice).view().prose
        else:
            yield step.text

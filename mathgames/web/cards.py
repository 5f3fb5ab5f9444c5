"""What the pages that lead to games and lessons share: their pictures, and their templates."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from jinja2 import Environment
from markupsafe import Markup

from mathgames import web
from mathgames.classroom.templates import environment
from mathgames.drawing import svg
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.play.session import Session
from mathgames.workbook.games import deal, opener, options_of

#: By the name of their page.
GAMES = {"penta": "board"} | {
    name: name for name in ("koi", "lab", "ladder", "duel", "models", "volume", "collection")
}
_PICTURED_SEED = 7


def game_words(name: str) -> tuple[Phrase, Phrase]:
    """Its title and its summary."""
    return Phrase(f"site.game.{name}.title"), Phrase(f"site.game.{name}.summary")


def pictured_game(name: str, voice: Voice) -> Session[Any]:
    seed = {"seed": _PICTURED_SEED} if "seed" in options_of(GAMES[name]) else {}
    return opener(GAMES[name])(voice, **seed)


def lesson_scenes(lesson: Lesson) -> Iterator[Scene]:
    """The lesson's pictures. A card gives away no question of a test."""
    voice = lesson.voice()
    for step in lesson.steps:
        if not isinstance(step, Step):
            scene = deal(step, voice).screen.view().scene if step.game else step.picture
        elif not lesson.is_test:
            scene = ExerciseScreen.blank(step, step.question_for(lesson.id, ""), voice).view().scene
        else:
            continue
        if scene and scene != NO_SCENE:
            yield scene


def picture(scene: Scene | None, lang: str) -> str:
    return svg.document(scene, lang) if scene else web.logo()


def shared_text(name: str) -> str:
    return (files("mathgames.web") / "pages" / name).read_text(encoding="utf-8")


def templates(folder: str) -> Environment:
    """Those of a host's folder, and ours. A page holds both languages, and shows one."""
    pages = environment(folder, "web/pages")
    pages.filters |= {"both": both, "say": say, "url": quote}
    pages.globals |= {"icon": web.icon(), "languages": LANGUAGES}
    return pages


def both(text: Text) -> Markup:
    """The page shows one, and follows the pupil who changes language."""
    span = Markup('<span data-lang="{}">{}</span>')
    return Markup().join(span.format(lang, say(text, lang)) for lang in LANGUAGES)

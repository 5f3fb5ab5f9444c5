"""What the first page leads to, in words and in pictures."""

import json
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from mathgames.classroom.marking_state import lessons_at_hand
from mathgames.drawing.scene import Scene
from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.spelling import LESSON, Spelt
from mathgames.exercises.texts import read_text
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import InputError
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.play.files import shipped
from mathgames.web import cards

#: The kit's tours, and the game that is the picture of each.
TOURS = {"start": "penta", "katamini": "models", "koi": "koi", "symmetry": "lab"}
#: What has no scene to show has a drawing in `pages`.
DRAWN = ("course", "builder", "marking", "notebook", "jupyter")


class Card(NamedTuple):
    title: Text
    summary: Text


@cache
def activities() -> dict[str, Card]:
    """By address. Only the lessons' first keys are read, so that the page shows at once."""
    found = {f"games/{name}": Card(*cards.game_words(name)) for name in cards.GAMES}
    for name, path in lesson_file.course().items():
        keys = lesson_file.tables(path.read_bytes())
        summary = (read_text(keys["summary"]), Phrase(f"course.level.{keys['level']}"))
        found[f"lessons/{name}"] = Card(read_text(keys["title"]), Joined(summary, "\n"))
    return found | {name: named(name) for name in ("course", "builder", "marking")}


def lessons_to_serve() -> dict[str, Text]:
    """The teacher's own and the course's, by path."""
    return {str(path): _titled(path) for path in lessons_at_hand()}


def _titled(path: Path) -> Text:
    with suppress(InputError, KeyError):
        keys = Spelt(lesson_file.tables(lesson_file.read_bytes(path)), LESSON).keys
        return Joined((read_text(keys["title"]), f"({path.name})"))
    return path.name


def named(name: str) -> Card:
    return Card(Phrase(f"home.card.{name}.title"), Phrase(f"home.card.{name}.summary"))


@cache
def python_notebooks() -> list[tuple[str, str, str]]:
    """The language, the path and the title of each notebook that is in one language."""
    found = []
    for path in shipped("notebooks"):
        if (lang := path.parent.name) in LANGUAGES and path.suffix == ".ipynb":
            first = "".join(json.loads(path.read_bytes())["cells"][0]["source"]).splitlines()[0]
            found.append((lang, f"notebooks/{lang}/{path.name}", first.lstrip("# ")))
    return found


@cache
def picture(address: str, lang: str) -> str:
    if address in DRAWN:
        return (files(__package__) / "pages" / f"{address}.svg").read_text(encoding="utf-8")
    return cards.picture(_scene(address), lang)


@cache
def _scene(address: str) -> Scene | None:
    kind, name = address.split("/")
    if kind == "games":
        return cards.pictured_game(name, Voice.choose()).view.scene
    return next(cards.lesson_scenes(Lesson.open(lesson_file.course()[name])), None)

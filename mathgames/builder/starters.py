"""What a new step starts from: a kind, a question of the gallery or of a lesson, or a theme."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any

from mathgames.builder.board import unfolded
from mathgames.builder.document import LessonToml
from mathgames.builder.form import kind_label, word_label
from mathgames.builder.steps import read_step
from mathgames.exercises import lesson_file
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import Keys, Question
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import InputError
from mathgames.language.locale import LANGUAGES

GALLERY = Path(lesson_file.__file__).with_name("gallery.toml")
PAGE = "page"  # a step that has no kind
_UNCOPIED = ("id", "challenge", "again")


@dataclass(frozen=True, eq=False)
class Starter:
    keys: Keys
    label: Text
    lesson: Lesson | None = None  # that has it as its one step

    def keys_in(self, lang: str | None) -> dict[str, Any]:
        """Its texts in one language, or with None in all."""
        return {key: _in_language(value, lang) for key, value in self.keys.items()}


@cache
def kinds() -> dict[str, Starter]:
    """One for each that a file can hold, in the gallery's order, and a page."""
    named = dict.fromkeys((*(str(step.keys.get("kind")) for step in _gallery().steps), *KINDS))
    offered = [name for name in named if name in KINDS and _is_for_files(kind_named(name))]
    found = {
        name: Starter(first.keys, kind_label(name), first.lesson)
        for name in offered
        for first in [next(_examples(name), Starter({"kind": name}, ""))]
    }
    text = {lang: Phrase("builder.new.page").say(lang) for lang in LANGUAGES}
    return found | {PAGE: Starter({"text": text}, kind_label(PAGE))}


@cache
def examples(kind: str) -> tuple[Starter, ...]:
    """Those of the gallery, and then one on each theme."""
    return tuple(_examples(kind))


def steps_of(path: Path) -> tuple[Starter, ...]:
    return _steps_of(lesson_file.read_bytes(path), path)


def stated(question: Question) -> Keys:
    """The keys of a question, in the form that can be dragged."""
    return unfolded(question.posed, question.KEYS)


@lru_cache(maxsize=4)
def _steps_of(content: bytes, path: Path) -> tuple[Starter, ...]:
    document = LessonToml.read(content)
    found = (_starter(document, index, path) for index in range(len(document.steps)))
    return tuple(filter(None, found))


@cache
def _gallery() -> LessonToml:
    return LessonToml.read(GALLERY.read_bytes())


def _examples(kind: str) -> Iterator[Starter]:
    """The title of a step of the gallery is for the teacher who chooses it."""
    for index, step in enumerate(_gallery().steps):
        if step.keys.get("kind") == kind and (one := _starter(_gallery(), index, GALLERY)):
            keys = {key: value for key, value in one.keys.items() if key != "title"}
            yield Starter(keys, one.label, one.lesson)
    for theme, level in kind_named(kind).THEMES.items():
        with suppress(InputError):
            keys = {"kind": kind, **stated(kind_named(kind).drawn(Random(theme), level, theme))}
            label = word_label(kind, "theme", theme)
            yield Starter(keys, label, Lesson(theme, [keys], level=level))


def _starter(document: LessonToml, index: int, path: Path) -> Starter | None:
    if not (lesson := read_step(document, index, path).lesson):
        return None
    step = lesson.steps[0]
    keys = {key: value for key, value in step.keys.items() if key not in _UNCOPIED}
    if isinstance(step, Step):
        return Starter(keys, step.title or step.wording(step.question, lesson.voice())[0], lesson)
    return Starter(keys, step.title or step.text, lesson)


def _is_for_files(kind: type[Question]) -> bool:
    return not any(key.sort == "function" and key.required for key in kind.KEYS)


def _in_language(value: Any, lang: str | None) -> Any:
    if isinstance(value, list):
        return [_in_language(one, lang) for one in value]
    if not (lang and value and isinstance(value, Mapping)):
        return value
    if value.keys() <= set(LANGUAGES):
        return value.get(lang, next(iter(value.values())))
    return {key: _in_language(one, lang) for key, one in value.items()}

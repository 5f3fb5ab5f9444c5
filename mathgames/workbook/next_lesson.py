"""Going on from a lesson of the course to the one after it."""

from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.texts import Translated, read_text
from mathgames.play.session import Session
from mathgames.workbook.copy_screen import CopyScreen
from mathgames.workbook.games import try_game
from mathgames.workbook.lesson_screen import lesson_screen
from mathgames.workbook.work import LessonWork


class Shipped(NamedTuple):
    id: str
    title: Translated
    path: Path

    def is_source_of(self, lesson: Lesson) -> bool:
        """A teacher's own lesson may happen to have the same id."""
        return (self.id, self.title) == (lesson.id, lesson.title)


def shipped_after(lesson: Lesson) -> Shipped | None:
    """Never the test, which is for the teacher to give."""
    lessons = _for_practice() if lesson.id in lesson_file.course() else []
    return next((after for one, after in pairwise(lessons) if one.is_source_of(lesson)), None)


def open_with_next(work: LessonWork, home: Path) -> Session[CopyScreen]:
    """`home` is the lesson's folder, where a teacher may have changed a copy of the next too."""
    return Session(_leading_on(work, home), work.voice)


@cache
def _for_practice() -> list[Shipped]:
    tables = {path: lesson_file.tables(path.read_bytes()) for path in lesson_file.course().values()}
    return [
        Shipped(keys["id"], read_text(keys["title"]), path)
        for path, keys in tables.items()
        if keys.get("mode") != "test"
    ]


def _leading_on(work: LessonWork, home: Path) -> CopyScreen:
    after = shipped_after(work.lesson)
    if not after:
        return lesson_screen(work)
    return replace(lesson_screen(work, after.title), onward=partial(_opened, after, home))


def _opened(shipped: Shipped, home: Path, earlier: CopyScreen) -> CopyScreen:
    own, before = home / shipped.path.name, earlier.work
    source = own if own.is_file() else shipped.path
    lesson = Lesson.open(source, try_game)
    voice = lesson.voice().in_language_of(before.voice)
    work = LessonWork(lesson, voice, before.folder, before.named, source)
    screen = replace(_leading_on(work, home), earlier=earlier)
    screen.sign_in.page = earlier.sign_in.page
    if before.handin and not work.named:
        screen.sign_in.carry_on(before.pupil, before.handin.copy)
    return screen

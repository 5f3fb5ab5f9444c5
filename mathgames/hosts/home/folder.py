"""The user's folder, and the games and lessons that are open in it. Each outlives its page."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

from mathgames.builder.giving import Means
from mathgames.builder.state import BuilderState
from mathgames.classroom.marking_state import MarkingState
from mathgames.classroom.outputs import names_from
from mathgames.classroom.serving import LiveClass
from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.language.voice import Voice
from mathgames.play.session import Session
from mathgames.web.builder.stage import BuilderStage
from mathgames.web.cards import GAMES
from mathgames.web.marking.stage import MarkingStage
from mathgames.web.protocol import Json
from mathgames.web.stage import Stage
from mathgames.workbook import games
from mathgames.workbook.course_screen import CourseScreen
from mathgames.workbook.next_lesson import open_with_next
from mathgames.workbook.storage import FOLDER, HandInFolder
from mathgames.workbook.work import LessonWork

AnyStage: TypeAlias = Stage | MarkingStage | BuilderStage

SAVES = "saves"
#: Smaller than a board's default, so that a first win comes soon.
_OPTIONS = {"penta": {"n": 4}}


class Folder:
    """An address is "games/koi", "lessons/mirrors", "course", "builder" or "marking"."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._sessions: dict[str, Session[Any]] = {}
        self._lessons: dict[str, Lesson] = {}
        # Where the lessons' notebooks keep them too.
        self._hand_ins = HandInFolder(root / "lessons" / FOLDER)
        self.live = LiveClass(root)

    def stage(self, address: str, send: Callable[[Json], None]) -> AnyStage:
        """Or an InputError, for a save or a lesson that cannot be read."""
        if address == "marking":
            return MarkingStage(self._marking, send, follows_browser=True)
        if address == "builder":
            means = Means.installed(self.live)
            return BuilderStage(self._builder, means, send, follows_browser=True)
        kind, _, name = address.partition("/")
        if kind == "lessons":
            self._notice_changes(name)
        if address not in self._sessions:
            self._sessions[address] = self._opened(kind, name)
        return Stage(self._sessions[address], send)

    def set_aside(self, game: str) -> None:
        """So that a new game can start. The save stays beside it, under another name."""
        self._sessions.pop(f"games/{game}", None)
        if (save := self._save(game)).exists():
            places = (save.with_stem(name) for name in names_from(f"{game}-old"))
            save.rename(next(place for place in places if not place.exists()))

    @cached_property
    def _builder(self) -> BuilderState:
        return BuilderState(Voice.choose().lang)

    @cached_property
    def _marking(self) -> MarkingState:
        return MarkingState(Voice.choose().lang)

    def _opened(self, kind: str, name: str) -> Session[Any]:
        if kind == "games":
            options = _OPTIONS.get(name, {})
            return games.opener(GAMES[name])(Voice.choose(), **options, save=self._save(name))
        if kind == "lessons":
            return open_with_next(self._work(name, self._lessons[name]), self.root / "lessons")
        works = (self._work(one, Lesson.open(self._source(one))) for one in lesson_file.course())
        return Session(CourseScreen.of(tuple(works)), Voice.choose())

    def _notice_changes(self, name: str) -> None:
        """A teacher may edit a lesson in JupyterLab, and reload its page."""
        known, source = self._lessons.get(name), self._source(name)
        if not known or Lesson.open(source).keys != known.keys:
            self._lessons[name] = Lesson.open(source, games.try_game)
            self._sessions.pop(f"lessons/{name}", None)

    def _work(self, name: str, lesson: Lesson) -> LessonWork:
        return LessonWork(lesson, lesson.voice(), self._hand_ins, None, self._source(name))

    def _source(self, name: str) -> Path:
        shipped = lesson_file.course()[name]
        own = self.root / "lessons" / shipped.name
        return own if own.is_file() else shipped

    def _save(self, game: str) -> Path:
        return self.root / SAVES / f"{game}.json"

"""Marking and building lessons, for a teacher who has no terminal and has never seen TOML."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from ipywidgets import Widget

from mathgames.classroom.grading import Marks
from mathgames.classroom.marking_state import MarkingState
from mathgames.classroom.serving import LiveClass
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.jupyter.lazy import LayoutLike, LazyBox
from mathgames.hosts.jupyter.traits import Derived
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.files import real_path
from mathgames.play.saves import FilePath
from mathgames.web.protocol import Json
from mathgames.web.teacher import TeacherStage


class _TeacherPage(LazyBox):
    """The page has no state of its own, so that no name and no key is saved in the notebook."""

    _SHOWS: ClassVar[str]

    def __init__(self, lang: str | None, layout: LayoutLike) -> None:
        super().__init__(layout)
        self.add_class("mg-holder")
        self._voice = Voice.choose(lang)

    def _open_stage(self, send: Callable[[Json], None], follows_browser: bool) -> TeacherStage[Any]:
        raise NotImplementedError

    def _make_children(self) -> tuple[Widget, ...]:
        from mathgames.hosts.jupyter.stage import PageWidget

        page = PageWidget(shows=self._SHOWS)
        stage = self._open_stage(page.send, "lang" in self._voice.unasked)
        page.on_msg(lambda _page, message, _buffers: stage.receive(message))
        page.on_msg(lambda *_: self._tell())
        return (page,)

    def _close_children(self) -> None:
        pages: tuple[Widget, ...] = self.children
        for page in pages:
            page.layout.close()
            page.close()


class Marking(_TeacherPage):
    """Takes hand-ins from an upload or follows a folder; gives the report and the gradebooks."""

    _SHOWS = "marking"

    def __init__(
        self,
        lesson: FilePath | Lesson | None = None,
        handins: FilePath | None = None,
        roster: FilePath | None = None,
        *,
        scale: float | None = None,
        lang: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(lang, layout)
        self._state = MarkingState(self._voice.lang)
        with speaking(self._state.lang):
            self._state.set_scale(scale)
            if lesson is not None:
                self._state.open_lesson(lesson)
            if roster is not None:
                self._state.open_roster(roster)
            if handins is not None:
                self._state.follow(handins)

    @Derived
    def marks(self) -> Marks | None:
        """As `classroom.grade` gives them; None until there are a lesson and hand-ins."""
        with speaking(self._state.lang):
            return self._state.marks()

    def _open_stage(self, send: Callable[[Json], None], follows_browser: bool) -> TeacherStage[Any]:
        from mathgames.web.marking.stage import MarkingStage

        return MarkingStage(self._state, send, follows_browser)

    def __repr__(self) -> str:
        return "<Marking>"


class LessonBuilder(_TeacherPage):
    """Builds a lesson by pointing, and gives it out. Each change is saved in its file at once.

    `lesson` is a file, which need not exist, or a lesson of the course, which is then copied. By
    default it is the one that was last open in this folder. `pyodide` is as for `mathgames scorm`.
    """

    _SHOWS = "builder"

    def __init__(
        self,
        lesson: FilePath | None = None,
        *,
        lang: str | None = None,
        pyodide: FilePath | None = None,
        layout: LayoutLike = None,
    ) -> None:
        from mathgames.builder.giving import Means  # which marking need not wait for
        from mathgames.builder.state import BuilderState

        super().__init__(lang, layout)
        with speaking(self._voice.lang):
            self._state = BuilderState(self._voice.lang, lesson)
            python = None if pyodide is None else real_path(pyodide)
        self._means = Means.installed(LiveClass(self._state.folder), python)

    @property
    def path(self) -> Path:
        return self._state.draft.path

    @property
    def lesson(self) -> Lesson:
        """As it stands, or an error that lists its faults."""
        with speaking(self._state.lang):
            return self._state.sound_lesson()

    def _open_stage(self, send: Callable[[Json], None], follows_browser: bool) -> TeacherStage[Any]:
        from mathgames.web.builder.stage import BuilderStage

        return BuilderStage(self._state, self._means, send, follows_browser)

    def __repr__(self) -> str:
        return f"<LessonBuilder: {self.path.name}>"

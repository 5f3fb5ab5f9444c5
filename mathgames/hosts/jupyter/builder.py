"""Building a lesson, for a teacher who has never seen TOML."""

import os
from pathlib import Path

from ipywidgets import Widget

from mathgames.builder.giving import Means
from mathgames.builder.state import BuilderState
from mathgames.classroom.serving import LiveClass
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.jupyter.lazy import LayoutLike, PageBox
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.files import real_path


class LessonBuilder(PageBox):
    """Builds a lesson by pointing, and gives it out. Each change is saved in its file at once.

    `lesson` is a file, which need not exist, or a lesson of the course, which is then copied. By
    default it is the one that was last open in this folder. `pyodide` is as for `mathgames scorm`.
    """

    def __init__(
        self,
        lesson: str | os.PathLike[str] | None = None,
        *,
        lang: str | None = None,
        pyodide: str | os.PathLike[str] | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(layout)
        self._voice = Voice.choose(lang)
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

    def _make_children(self) -> tuple[Widget, ...]:
        """The page has no state of its own, so that no key is saved in the notebook."""
        from mathgames.hosts.jupyter.stage import PageWidget
        from mathgames.web.builder.stage import BuilderStage

        page = PageWidget(shows="builder")
        stage = BuilderStage(self._state, self._means, page.send, "lang" in self._voice.unasked)
        page.on_msg(lambda _page, message, _buffers: stage.receive(message))
        return (page,)

    def __repr__(self) -> str:
        return f"<LessonBuilder: {self.path.name}>"

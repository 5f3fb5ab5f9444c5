"""Marking for a teacher who has no terminal."""

import os

from ipywidgets import Widget

from mathgames.classroom.grading import Marks
from mathgames.classroom.marking_state import MarkingState
from mathgames.exercises.lesson import Lesson
from mathgames.hosts.jupyter.lazy import LayoutLike, PageBox
from mathgames.hosts.jupyter.traits import Derived
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice


class Marking(PageBox):
    """Takes hand-ins from an upload or follows a folder; gives the report and the gradebooks."""

    def __init__(
        self,
        lesson: str | os.PathLike[str] | Lesson | None = None,
        handins: str | os.PathLike[str] | None = None,
        roster: str | os.PathLike[str] | None = None,
        *,
        scale: float | None = None,
        lang: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(layout)
        self._voice = Voice.choose(lang)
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

    def _make_children(self) -> tuple[Widget, ...]:
        """The page has no state of its own, so that no pupil's name is saved in the notebook."""
        from mathgames.hosts.jupyter.stage import PageWidget
        from mathgames.web.marking.stage import MarkingStage

        page = PageWidget(shows="marking")
        stage = MarkingStage(self._state, page.send, "lang" in self._voice.unasked)
        page.on_msg(lambda _page, message, _buffers: stage.receive(message))
        page.on_msg(lambda *_: self._tell())
        return (page,)

    def __repr__(self) -> str:
        return "<Marking>"

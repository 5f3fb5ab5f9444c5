"""Marking for a teacher who has no terminal."""

import os
from typing import TYPE_CHECKING

from mathgames.language.errors import speaking
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    from mathgames.classroom.grading import Marks
    from mathgames.exercises.lesson import Lesson


class Marking:
    """Takes hand-ins from an upload or follows a folder; gives the report and the gradebooks."""

    def __init__(
        self,
        lesson: "str | os.PathLike[str] | Lesson | None" = None,
        handins: str | os.PathLike[str] | None = None,
        roster: str | os.PathLike[str] | None = None,
        *,
        scale: float | None = None,
        lang: str | None = None,
    ) -> None:
        from mathgames.classroom.marking_state import (
            MarkingState,
        )  # a pupil's kernel has no use for it

        self._state = MarkingState(Voice.choose(lang).lang)
        with speaking(self._state.lang):
            self._state.set_scale(scale)
            if lesson is not None:
                self._state.open_lesson(lesson)
            if roster is not None:
                self._state.open_roster(roster)
            if handins is not None:
                self._state.follow(handins)

    @property
    def marks(self) -> "Marks | None":
        """As `classroom.grade` gives them; None until there are a lesson and hand-ins."""
        with speaking(self._state.lang):
            return self._state.marks()

    def _ipython_display_(self) -> None:
        from mathgames.hosts.jupyter.output import show_marking

        show_marking(self._state)

    def __repr__(self) -> str:
        return "<Marking>"

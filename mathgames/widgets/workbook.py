"""A lesson whose answers are kept: whole in one cell, or a step in each."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mathgames.exercises.book import Book
from mathgames.exercises.desk import Desk
from mathgames.exercises.faults import nearest
from mathgames.exercises.feedback import Feedback
from mathgames.exercises.identity import Identity
from mathgames.exercises.leaf import Leaf
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.sheet import Sheet
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text, speaking
from mathgames.language.voice import Voice
from mathgames.play.files import real_path
from mathgames.play.session import Session
from mathgames.widgets import embedding
from mathgames.widgets.exercise import Answerable
from mathgames.widgets.front import Front

FOLDER = "hand-ins"
LONGEST_OWNER = 200


class Workbook(Front[Book]):
    """`lesson` is a path or the name of a shipped lesson; the hand-in goes in `folder`."""

    def __init__(
        self,
        lesson: str | os.PathLike[str],
        pupil: str | None = None,
        folder: str | os.PathLike[str] = FOLDER,
        *,
        owner: str | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        with speaking(Voice.choose(lang, level).lang):
            read, place = Lesson.open(lesson, embedding.try_game), real_path(folder)
            token = None if owner is None else short_text("owner", owner, LONGEST_OWNER)
            identity = Identity(pupil, place, token)
            self._desk = Desk(read, read.voice(lang, level), identity, place, embedding.deal)
        super().__init__(Book.opened(self._desk), self._desk.voice)
        self._cells: dict[str, StepCell] = {}
        self._shown: dict[Session[Any], object] = {}
        self._join(self._session)

    def __getitem__(self, step: str) -> "StepCell":
        """The step of that id, to show in a cell or to answer."""
        steps, name = {one.id: one for one in self._desk.lesson.steps}, str(step)
        if name not in steps:
            with speaking(self._desk.voice.lang):
                raise UnreadableError(
                    Phrase("book.no_step", id=quote(name), cure=nearest(name, steps))
                )
        if name not in self._cells:
            self._cells[name] = StepCell(self, Leaf(self._desk, steps[name]))
        return self._cells[name]

    def __iter__(self) -> Iterator[str]:
        """The ids of the graded steps."""
        return (step.id for step in self._desk.lesson.graded)

    def score(self) -> float:
        """The points earned so far, challenges apart."""
        self._sync()
        return float(self._desk.score())

    def _ipython_display_(self) -> None:
        self._sync()
        super()._ipython_display_()

    def _join(self, session: Session[Any]) -> None:
        session.lock = self._session.lock
        self._shown[session] = self._state(session)
        session.keep = lambda _screen: self._spread(session)

    def _sync(self) -> None:
        with self._session.lock:
            self._desk.sync()
            self._spread()

    def _spread(self, source: Session[Any] | None = None) -> None:
        """Have every cell show the desk as it now is."""
        if source:
            self._shown[source] = self._state(source)
        for session in self._shown:
            if self._shown[session] != self._state(session):
                session.show(replace(session.screen))

    def _state(self, session: Session[Any]) -> object:
        """All that a cell's view depends on; only one that is on a page follows the score."""
        desk, screen = self._desk, session.screen
        step = (screen.leaf if isinstance(screen, Book) else screen).step
        own = desk.sheet(step) if isinstance(step, Step) else desk.games.get(step.id)
        return (
            id(own),
            own,
            desk.pupil,
            desk.voice,
            desk.warning,
            session.watchers and desk.progress,
        )


class StepCell(Answerable[Leaf]):
    """One step of a workbook."""

    def __init__(self, workbook: Workbook, leaf: Leaf) -> None:
        super().__init__(leaf, leaf.desk.voice)
        self._workbook, self._desk = workbook, leaf.desk
        workbook._join(self._session)

    def answer(self, answer: object) -> Feedback:
        """Mark an answer, and store it. The last readable one counts."""
        self._workbook._sync()
        lang = self._desk.voice.lang
        if not self._desk.pupil:
            return Feedback(False, False, Phrase("book.name_first").say(lang))
        feedback = super().answer(answer)
        if self._desk.warning and not self._desk.is_saved:
            return replace(feedback, message=f"{say(self._desk.warning, lang)} {feedback.message}")
        return feedback

    def _ipython_display_(self) -> None:
        self._workbook._sync()
        self._session.show(self._session.screen)
        super()._ipython_display_()

    def _sheet(self) -> Sheet:
        step = self._session.screen.step
        if not isinstance(step, Step):
            with speaking(self._desk.voice.lang):
                raise IllegalError(Phrase("book.not_graded", id=quote(step.id)))
        self._workbook._sync()
        return self._desk.sheet(step)

    def _put(self, sheet: Sheet) -> None:
        self._desk.put(sheet)
        self._workbook._spread()

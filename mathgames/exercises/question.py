"""The few verbs that every kind of question offers. An answer is kept as text."""

from typing import Protocol

from mathgames.exercises.feedback import Mark
from mathgames.language.catalogue import Text
from mathgames.play.screen import Screen


class Task(Screen, Protocol):
    """The screen on which a question is answered."""

    @property
    def submitted(self) -> str | None:
        """The answer that the last gesture gave, if it gave one."""
        ...


class Question(Protocol):
    @property
    def prompt(self) -> Text: ...

    def read(self, answer: object) -> str:
        """The one text of an answer given in any form, or an InputError."""
        ...

    def mark(self, answer: str) -> Mark: ...

    def pose(self, answer: str | None = None) -> Task:
        """The screen of the question, blank or showing an answer."""
        ...

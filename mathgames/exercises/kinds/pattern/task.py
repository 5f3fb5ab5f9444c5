"""What is asked of a frieze or a rosette. Each verb is that of a `Question`."""

from abc import ABC, abstractmethod
from dataclasses import replace

from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import Editor, PaperForm
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.voice import Voice


class Task(ABC):
    name: str  # in the catalogues and in themes
    sort: str  # "frieze" or "rosette"

    def prompt(self) -> Text:
        return Phrase(f"pattern.ask.{self.name}.{self.sort}")

    @abstractmethod
    def pose(self, draft: str, voice: Voice) -> Editor: ...

    def on_paper(self, screen: PaperForm) -> PaperForm:
        return replace(screen, instruction=Phrase(f"pattern.paper.{self.name}"))

    @abstractmethod
    def read(self, answer: object, lang: str) -> str: ...

    def shown(self, answer: str) -> Text:
        return answer

    @property
    @abstractmethod
    def key(self) -> str: ...

    @abstractmethod
    def mark(self, answer: str) -> Mark: ...

    def hints(self) -> tuple[Text, ...]:
        return tuple(Phrase(f"pattern.hint.{self.name}.{self.sort}.{rank}") for rank in (1, 2))

    def solution(self) -> Text:
        return Phrase(f"pattern.solution.{self.name}.{self.sort}")

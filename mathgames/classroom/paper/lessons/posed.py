"""A question as one pupil gets it, on a worksheet or in a key."""

from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import PaperForm, Question
from mathgames.exercises.step import Step
from mathgames.exercises.texts import Translated
from mathgames.language.catalogue import Text
from mathgames.language.voice import Voice


@dataclass(frozen=True)
class Posed:
    number: int
    step: Step
    question: Question
    voice: Voice
    is_solved: bool = False

    @classmethod
    def all_of(cls, lesson: Lesson, voice: Voice) -> "list[Posed]":
        """As the teacher wrote them."""
        return [
            cls(number, step, step.question, replace(voice, level=step.level or voice.level))
            for number, step in enumerate(lesson.graded, 1)
        ]

    def for_pupil(self, lesson_id: str, pupil: str) -> "Posed":
        if not (self.varies and pupil):
            return self
        return replace(self, question=self.step.question_for(lesson_id, pupil))

    @property
    def varies(self) -> bool:
        return bool(self.step.vary or self.step.draw)

    @property
    def wording(self) -> tuple[Text, ...]:
        return self.step.wording(self.question, self.voice)

    @cached_property
    def paper(self) -> PaperForm:
        return self.question.on_paper(self.voice, self.is_solved)

    @property
    def scene(self) -> Scene | None:
        """The question's own, beside which its step may have a picture."""
        return None if self.paper.scene == NO_SCENE else self.paper.scene

    @property
    def solution(self) -> Text:
        """Where the teacher gives the key, only the teacher's own words add anything."""
        text = self.step.solution or self.paper.solution or self.question.solution(self.voice)
        return "" if self.step.is_worded and not isinstance(text, Translated) else text

"""A question as one pupil gets it, and what takes the place of its buttons and fields."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from mathgames.classroom.paper.lessons.tiling import to_tile
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.kinds.choice.question import ChoiceQuestion
from mathgames.exercises.kinds.penta.question import PentaQuestion
from mathgames.exercises.kinds.pond.question import PondQuestion
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import Question, Reveal
from mathgames.exercises.step import Step
from mathgames.exercises.texts import Translated
from mathgames.katamini.tiling import Tiling
from mathgames.language.catalogue import Joined, Phrase, Text, catalogue, say
from mathgames.language.voice import Voice
from mathgames.play.screen import Form, View

_ANSWER = Phrase("paper.sheet.answer")
#: A variant can be slow to find, and the key needs each one again.
_variant = lru_cache(maxsize=2048)(Step.question_for)


@dataclass(frozen=True)
class Posed:
    number: int
    step: Step
    question: Question
    voice: Voice
    is_solved: bool = False

    @classmethod
    def all_of(cls, lesson: Lesson, pupil: str, voice: Voice) -> "list[Posed]":
        """With no pupil, a question that varies is as the teacher wrote it."""
        return [
            cls(
                number,
                step,
                _variant(step, lesson.id, pupil) if pupil else step.question,
                replace(voice, level=step.level or voice.level),
            )
            for number, step in enumerate(lesson.graded, 1)
        ]

    @property
    def varies(self) -> bool:
        return bool(self.step.vary or self.step.draw)

    @property
    def wording(self) -> tuple[Text, ...]:
        return self.step.wording(self.question, self.voice)

    @property
    def scene(self) -> Scene | None:
        if isinstance(self.question, PentaQuestion):
            puzzle = self.question.puzzle
            return Tiling.parse(self.question.key).picture() if self.is_solved else to_tile(puzzle)
        scene = self.step.picture or self._view.scene
        return None if scene == NO_SCENE else scene

    @property
    def options(self) -> list[tuple[Text, bool]]:
        """What can be ticked, and whether it is: on screen, the buttons that stay pressed."""
        blank = replace(self, is_solved=False) if self.is_solved else self
        switches = [button for button in blank._view.buttons if button.pressed is not None]
        labels = [button.label for button in switches]
        if isinstance(self.question, ChoiceQuestion):  # whose buttons may show only letters
            labels = [self.question.choices[place] for place in self.question.order]
        ticked = {button.id for button in self._view.buttons if button.pressed}
        return [(label, one.id in ticked) for label, one in zip(labels, switches, strict=True)]

    @property
    def forms(self) -> tuple[Form, ...]:
        if self.step.kind == "number":
            return tuple(replace(one, label=_ANSWER) for one in self._view.forms)
        if self.step.kind != "identify" or not self._view.forms:
            return self._view.forms
        # On screen this field stands instead of the drawing; on paper it completes it.
        (form,) = self._view.forms
        text = self.question.shown(self.question.key) if self.is_solved else ""
        field = replace(form.rows[0][0], text=say(text, self.voice.lang))
        label = Phrase("paper.sheet.move") if self.options else _ANSWER
        return (replace(form, label=label, rows=((field,),)),)

    @property
    def instruction(self) -> Text:
        """How to answer with a pencil, where the question alone does not say."""
        way = self.step.kind
        if isinstance(self.question, ChoiceQuestion) and self.question.takes_several:
            way = "several"
        elif way == "symmetries":
            way = "-".join(part for part in self.question.posed["find"] if part != "order")
        elif way == "pond" and self.question.theme == "win":
            way = "win"
        elif way == "identify" and not self.options:
            way = "draw"
        key = f"paper.how.{way}"
        return Phrase(key) if key in catalogue(self.voice.lang) else ""

    @property
    def key_in_words(self) -> Text:
        """What a key says where its picture and its ticks would leave a doubt."""
        question = self.question
        if isinstance(question, PondQuestion) and question.theme == "win":
            moves = sorted(map(str, question.goal.right))
            return Phrase("paper.key.any", answers=Joined(tuple(map(question.shown, moves)), " | "))
        if self.step.kind in ("pond", "symmetries"):
            return question.shown(question.key)
        return Phrase("paper.key.others") if self.step.kind in ("penta", "complete") else ""

    @property
    def solution(self) -> Text:
        """For a choice or a number, only the teacher's own words add anything."""
        text = self.step.solution or self.question.solution(self.voice)
        if isinstance(self.question, ChoiceQuestion) and not self.step.solution:
            text = self.question.mark(self.question.key, self.voice).reason
        is_ordinary = "text" in self.question.READERS
        return "" if is_ordinary and not isinstance(text, Translated) else text

    @cached_property
    def _view(self) -> View:
        task = self.question.pose(self.question.key if self.is_solved else "", self.voice)
        return task.view(Reveal(solution=self.is_solved))

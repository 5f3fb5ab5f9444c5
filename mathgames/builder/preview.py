"""A step as a pupil gets it, to try with nothing kept; and its key."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import Question, Reveal
from mathgames.exercises.screen import ExerciseScreen
from mathgames.exercises.step import Step, UngradedStep
from mathgames.exercises.texts import heading, paragraphs
from mathgames.language.catalogue import Text
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.screen import Gesture, Note, Screen, View
from mathgames.workbook.games import deal


class Solved(NamedTuple):
    answer: Text
    solution: Text
    scene: Scene


@dataclass(frozen=True)
class Preview:
    voice: Voice
    step: Step | UngradedStep | None = None
    screen: Screen | None = None

    @classmethod
    def of(cls, lesson: Lesson, variant: int, lang: str) -> "Preview":
        """The lesson has one step, or one series. Variant 0 is the question as it is written."""
        step = lesson.steps[variant % len(lesson.steps)]
        voice = Voice(lang, step.level or lesson.level or "lycee")
        if isinstance(step, UngradedStep):
            return cls(voice, step, deal(step, voice).screen if step.game else None)
        question = step.question_for(lesson.id, str(variant)) if variant else step.question
        return cls(voice, step, ExerciseScreen.blank(step, question, voice, lesson.counts))

    @property
    def question(self) -> Question | None:
        return self.screen.question if isinstance(self.screen, ExerciseScreen) else None

    @property
    def has_variants(self) -> bool:
        return isinstance(self.step, Step) and bool(self.step.vary or self.step.draw)

    @property
    def solved(self) -> Solved | None:
        with suppress(InputError):  # the solver gave up, which the step's faults say
            if (question := self.question) and question.key and isinstance(self.step, Step):
                view = question.pose(question.key, self.voice).view(Reveal(solution=True))
                way = "" if question.is_worded() else question.solution(self.voice)
                return Solved(question.shown(question.key), self.step.solution or way, view.scene)
        return None

    def react(self, gesture: Gesture) -> "Preview":
        return replace(self, screen=self.screen and self.screen.react(gesture))

    def view(self) -> View:
        """With no panel of moves, for which there is no room."""
        step = self.step
        picture = step.picture if step else None
        view = self.screen.view() if self.screen else View(picture or NO_SCENE, Note(""), (), "")
        text = step.text if isinstance(step, UngradedStep) else ""
        prose = paragraphs(heading(step.title if step else ""), text, view.prose)
        return replace(view, prose=prose, help="", panel=(), settings=(), voice=self.voice)

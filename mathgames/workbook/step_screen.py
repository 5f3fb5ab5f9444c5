"""One step of a lesson: a question, a game or a page to read."""

from dataclasses import dataclass, replace

from mathgames.drawing.scene import NO_SCENE
from mathgames.exercises.step import Step, UngradedStep
from mathgames.exercises.texts import heading, paragraphs
from mathgames.language.catalogue import Phrase, Text
from mathgames.play.screen import Gesture, Note, View
from mathgames.workbook.work import LessonWork


@dataclass(frozen=True)
class StepScreen:
    """Its gestures change the work, which other cells see too."""

    work: LessonWork
    step: Step | UngradedStep

    def react(self, gesture: Gesture) -> "StepScreen":
        if isinstance(self.step, Step):
            self.work.put(self.work.exercise(self.step).react(gesture))
        else:
            self.work.game(self.step).play(gesture)
        return self

    def view(self) -> View:
        step = self.step
        text: Text
        if isinstance(step, Step):
            view, text = self.work.exercise(step).view(), ""
        elif step.game:
            view, text = self.work.game(step).screen.view(), step.text
            view = replace(view, voice=self.work.voice_of(step))
        else:
            view, text = View(step.picture or NO_SCENE, Note(""), (), help=""), step.text
        if step.level:
            view = replace(view, settings=("lang",))
        title = step.title
        if step.challenge:
            title = Phrase("book.challenge_on", title=title) if title else Phrase("book.challenge")
        return replace(view, prose=paragraphs(heading(title), text, view.prose))

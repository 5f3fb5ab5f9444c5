"""A whole lesson, a step at a time, with the way through it and a last page that sums up."""

from dataclasses import dataclass, replace

from mathgames.drawing import icons
from mathgames.exercises.screen import HINT, rounded
from mathgames.exercises.step import Step
from mathgames.exercises.texts import paragraphs
from mathgames.exercises.ungraded import UngradedStep
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Button, Gesture, Press, View
from mathgames.play.session import Session
from mathgames.workbook.copy_screen import DOWNLOAD, HAND_IN, CopyScreen
from mathgames.workbook.sign_in import SignIn
from mathgames.workbook.step_screen import StepScreen
from mathgames.workbook.work import LessonWork

GO, NEXT, ONWARD = "go:", "book:next", "book:onward"


@dataclass(frozen=True)
class LessonScreen:
    work: LessonWork
    place: int  # one past the steps, for the last page
    seen: frozenset[int]

    @classmethod
    def opened(cls, work: LessonWork) -> "LessonScreen":
        """At the last step that was worked on, or just after it if it is done."""
        steps = work.lesson.steps
        place = max((n for n, step in enumerate(steps) if work.is_touched(step)), default=0)
        place += work.is_done(steps[place])
        return cls(work, place, frozenset(range(place + 1)))

    @property
    def step(self) -> Step | UngradedStep:
        return (*self.work.lesson.steps, UngradedStep())[self.place]

    def react(self, gesture: Gesture) -> "LessonScreen":
        button = gesture.button if isinstance(gesture, Press) else ""
        if button in (NEXT, ONWARD) or button.startswith(GO):
            self.work.sync()
            place = int(button[len(GO) :]) - 1 if button.startswith(GO) else self.place + 1
            return replace(self, place=place, seen=self.seen | {place})
        StepScreen(self.work, self.step).react(gesture)
        return self

    def view(self) -> View:
        step = self.step
        view = StepScreen(self.work, step).view()
        buttons = (*self._steps(), *view.buttons)
        if self.place == len(self.work.lesson.steps):
            finish = Button(DOWNLOAD, Phrase("button.download"), icons.PUT_AWAY, tone="main")
            if self.work.lesson.is_test:
                finish = Button(HAND_IN, Phrase("button.hand-in"), icons.CHECK, tone="main")
            return replace(view, prose=self._summing_up(), buttons=(*buttons, finish))
        buttons += (Button(NEXT, Phrase("button.next-step"), icons.GO, group="steps"),)
        onward = Button(ONWARD, Phrase("button.onward"), tone="main")
        if isinstance(step, UngradedStep) and not step.game:
            buttons += (replace(onward, icon=icons.GO),)
        elif self._is_finished(step):
            # Beside the feedback, where the eye is.
            buttons = (*(one for one in buttons if one.id != HINT), replace(onward, group="mode"))
        return replace(view, buttons=buttons)

    def _is_finished(self, step: Step | UngradedStep) -> bool:
        """In a test a draft counts, but half an answer is no reason to go on."""
        is_drafting = isinstance(step, Step) and self.work.exercise(step).draft is not None
        return self.work.is_done(step) and not (self.work.lesson.is_test and is_drafting)

    def _steps(self) -> list[Button]:
        steps = self.work.lesson.steps
        end = Button(f"{GO}{len(steps) + 1}", "⚑", name=Phrase("book.end"))
        buttons = (*(self._step(place, step) for place, step in enumerate(steps)), end)
        return [
            replace(button, pressed=place == self.place, group="steps")
            for place, button in enumerate(buttons)
        ]

    def _step(self, place: int, step: Step | UngradedStep) -> Button:
        number, credit = place + 1, self.work.credit(step) if isinstance(step, Step) else None
        button = Button(f"{GO}{number}", "★" if step.challenge else number)
        if credit is None:
            is_seen = isinstance(step, UngradedStep) and place in self.seen
            button = replace(button, tone="seen" if is_seen else "")
        elif self.work.lesson.is_test:
            button = replace(button, tone="seen")
        else:
            button = replace(button, tone="good" if credit == 1 else "half" if credit else "bad")
        return replace(button, name=Phrase(f"book.step.{button.tone or 'new'}", number=number))

    def _summing_up(self) -> Text:
        work, lesson = self.work, self.work.lesson
        left = work.steps_left()
        score, bonus = rounded(work.score()), rounded(work.score(challenges=True))
        lines: list[Text] = [Phrase("book.almost" if left else "book.finished")]
        if lesson.total and not lesson.is_test:
            lines.append(Phrase("book.score", score=score, count=rounded(lesson.total)))
        if bonus and not lesson.is_test:
            lines.append(Phrase("book.bonus", count=bonus))
        if left:
            lines.append(Phrase("book.left", count=len(left), steps=Joined(tuple(left), ", ")))
        return paragraphs(*lines, Phrase("book.read_over" if lesson.is_test else "book.hand_in"))


def open_lesson(work: LessonWork) -> Session[CopyScreen]:
    sign_in = SignIn([work], work.lesson.title, work.lesson.summary)
    return Session(CopyScreen(sign_in, LessonScreen.opened), work.voice)

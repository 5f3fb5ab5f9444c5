"""A whole lesson, a step at a time, with the way through it and a last page that sums up."""

from dataclasses import dataclass, replace
from functools import partial

from mathgames.drawing import icons
from mathgames.exercises.screen import HINT
from mathgames.exercises.step import Step, UngradedStep
from mathgames.exercises.texts import paragraphs
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Button, Gesture, Note, Press, View
from mathgames.play.session import Session
from mathgames.workbook.copy_screen import CopyScreen
from mathgames.workbook.ending import MISTAKES, PRACTISE, ending
from mathgames.workbook.review_screen import (
    BACK,
    FINISH,
    GO,
    MistakeScreen,
    PracticeScreen,
    mistakes_in,
    without_main,
)
from mathgames.workbook.sign_in import SignIn
from mathgames.workbook.skills import SKILL, progress_in, skills_in
from mathgames.workbook.step_screen import StepScreen
from mathgames.workbook.work import LessonWork

NEXT, ONWARD = "book:next", "book:onward"


@dataclass(frozen=True)
class LessonScreen:
    work: LessonWork
    place: int  # one past the steps, for the last page
    seen: frozenset[int]
    next_title: Text = ""  # of the lesson that the last page offers
    review: MistakeScreen | PracticeScreen | None = None  # stands in for the last page
    outcome: Note | None = None  # of the review that has just been closed
    held: frozenset[int] = frozenset()  # the only places that are open, if there are any

    @classmethod
    def opened(cls, work: LessonWork, next_title: Text = "") -> "LessonScreen":
        """At the last step that was worked on, or just after it if it is done."""
        steps = work.lesson.steps
        place = max((n for n, step in enumerate(steps) if work.is_touched(step)), default=0)
        place += work.is_done(steps[place]) and not _is_being_written(work, steps[place])
        return cls(work, place, frozenset(range(place + 1)), next_title)

    @property
    def step(self) -> Step | UngradedStep:
        return (*self.work.lesson.steps, UngradedStep())[self.place]

    def react(self, gesture: Gesture) -> "LessonScreen":
        button = gesture.button if isinstance(gesture, Press) else ""
        if button in (NEXT, ONWARD) or button.startswith(GO):
            self.work.sync()
            return self.at(int(button.split(":")[1]) - 1 if GO in button else self.place + 1)
        if self._is_at_end:
            return self._reviewing(gesture, button)
        StepScreen(self.work, self.step).react(gesture)
        return self

    def held_to(self, places: frozenset[int]) -> "LessonScreen":
        screen = replace(self, held=places)
        return screen if screen._is_open(self.place) else screen.at(self.place)

    def at(self, place: int) -> "LessonScreen":
        """Or at the next place that is open, going round."""
        place = min(self.held, key=lambda one: (one < place, one), default=place)
        return replace(self, place=place, seen=self.seen | {place}, review=None, outcome=None)

    def view(self) -> View:
        if self._is_at_end:
            view = self.review.view() if self.review else ending(self.work, self.next_title)
            buttons = (*self._steps(), *view.buttons)
            return replace(view, note=self.outcome or view.note, buttons=buttons)
        step = self.step
        view = StepScreen(self.work, step).view()
        buttons = (*self._steps(), *view.buttons)
        if self.held:
            view = replace(view, prose=paragraphs(_held_note(self.held), view.prose))
        goes_on = not self.held or self.place < max(self.held)
        label = Phrase("button.next-step")
        buttons += (Button(NEXT, label, icons.GO, enabled=goes_on, group="steps"),)
        if not goes_on:
            return replace(view, buttons=buttons)
        onward = Button(ONWARD, Phrase("button.onward"), tone="main")
        if isinstance(step, UngradedStep) and not step.game:
            buttons += (replace(onward, icon=icons.GO),)
        elif self._is_finished(step):
            # Beside the feedback, where the eye is.
            plain = without_main(one for one in buttons if one.id != HINT)
            buttons = (*plain, replace(onward, group="mode"))
        return replace(view, buttons=buttons)

    @property
    def _is_at_end(self) -> bool:
        return self.place == len(self.work.lesson.steps)

    def _is_open(self, place: int) -> bool:
        return not self.held or place in self.held

    def _reviewing(self, gesture: Gesture, button: str) -> "LessonScreen":
        work, review, screen = self.work, self.review, self.at(self.place)
        if button in (BACK, FINISH):
            return replace(screen, outcome=review.outcome) if review else screen
        if review:
            return replace(screen, review=review.react(gesture))
        if button == MISTAKES:
            return replace(screen, review=MistakeScreen(work, tuple(mistakes_in(work))))
        if button == PRACTISE:
            shaky = (one for one in progress_in([work]) if one.is_shaky)
            return replace(screen, review=PracticeScreen.on(shaky))
        if button.startswith(SKILL):
            skill = skills_in([work])[int(button.removeprefix(SKILL))]
            if not skill.standing:
                return self.at(work.lesson.number_of(skill.questions[0].step) - 1)
            return replace(screen, review=PracticeScreen.on(skill.questions))
        return screen

    def _is_finished(self, step: Step | UngradedStep) -> bool:
        """In a test a draft counts, but half an answer is no reason to go on."""
        is_drafting = isinstance(step, Step) and self.work.exercise(step).draft is not None
        counts = self.work.lesson.is_test or _is_being_written(self.work, step)
        return self.work.is_done(step) and not (counts and is_drafting)

    def _steps(self) -> list[Button]:
        steps = self.work.lesson.steps
        end = Button(f"{GO}{len(steps) + 1}", "⚑", name=Phrase("book.end"))
        buttons = (*(self._step(place, step) for place, step in enumerate(steps)), end)
        return [
            replace(
                button, enabled=self._is_open(place), pressed=place == self.place, group="steps"
            )
            for place, button in enumerate(buttons)
        ]

    def _step(self, place: int, step: Step | UngradedStep) -> Button:
        number, credit = place + 1, self.work.credit(step) if isinstance(step, Step) else None
        button = Button(f"{GO}{number}", "★" if step.challenge else number)
        if credit is None:
            is_seen = self.work.is_pending(step) if isinstance(step, Step) else place in self.seen
            button = replace(button, tone="seen" if is_seen else "")
        elif self.work.lesson.is_test:
            button = replace(button, tone="seen")
        else:
            button = replace(button, tone="good" if credit == 1 else "half" if credit else "bad")
        return replace(button, name=Phrase(f"book.step.{button.tone or 'new'}", number=number))


def _is_being_written(work: LessonWork, step: Step | UngradedStep) -> bool:
    return isinstance(step, Step) and step.question.IS_WRITTEN and bool(work.exercise(step).draft)


def _held_note(places: frozenset[int]) -> Text:
    numbers = tuple(place + 1 for place in sorted(places))
    return Phrase("book.held", count=len(numbers), steps=Joined(numbers, ", "))


def lesson_screen(work: LessonWork, next_title: Text = "") -> CopyScreen:
    """Whoever gives `next_title` answers the button that bears it."""
    sign_in = SignIn([work], work.lesson.title, work.lesson.summary)
    return CopyScreen(sign_in, partial(LessonScreen.opened, next_title=next_title))


def open_lesson(work: LessonWork, next_title: Text = "") -> Session[CopyScreen]:
    return Session(lesson_screen(work, next_title), work.voice)

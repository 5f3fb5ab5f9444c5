"""A whole lesson, a step at a time, with the way through it and a last page that sums up."""

from dataclasses import dataclass, replace

from mathgames.drawing import icons
from mathgames.exercises.desk import Desk
from mathgames.exercises.leaf import DOWNLOAD, Leaf
from mathgames.exercises.page import Page
from mathgames.exercises.sheet import HINT, rounded
from mathgames.exercises.step import Step
from mathgames.exercises.texts import paragraphs
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.play.screen import Button, Gesture, Press, View

GO, NEXT, ONWARD, FINISH = "go:", "book:next", "book:onward", "book:finish"


@dataclass(frozen=True)
class Book:
    leaf: Leaf
    place: int  # one past the steps, for the last page
    seen: frozenset[int]

    @classmethod
    def opened(cls, desk: Desk) -> "Book":
        """At the last step that was worked on, or just after it if it is done."""
        steps = desk.lesson.steps
        place = max((n for n, step in enumerate(steps) if desk.is_touched(step)), default=0)
        last = steps[place]
        place += desk.is_done(last)
        return cls(Leaf(desk, last), place, frozenset(range(place)))._at(place)

    @property
    def desk(self) -> Desk:
        return self.leaf.desk

    def react(self, gesture: Gesture) -> "Book":
        button = gesture.button if isinstance(gesture, Press) else ""
        if button in (NEXT, ONWARD) or button.startswith(GO):
            self.desk.sync()
            return self._at(int(button[len(GO) :]) - 1 if button.startswith(GO) else self.place + 1)
        pupil = self.desk.pupil
        leaf = self.leaf.react(Press(DOWNLOAD) if button == FINISH else gesture)
        is_taken_up = leaf.note is not None and leaf.note.tone == "good"
        book = Book.opened(self.desk) if is_taken_up or pupil != self.desk.pupil else self
        return replace(book, leaf=replace(leaf, step=book.leaf.step))

    def view(self) -> View:
        view, step = self.leaf.view(), self.leaf.step
        if self.leaf.is_naming:
            return view
        buttons = (*self._steps(), *view.buttons)
        if self._is_at_end:
            finish = Button(FINISH, Phrase("button.download"), icons.PUT_AWAY, tone="main")
            others = tuple(button for button in buttons if button.id != DOWNLOAD)
            return replace(view, prose=self._summing_up(), buttons=(*others, finish))
        buttons += (Button(NEXT, Phrase("button.next-step"), icons.GO, group="steps"),)
        onward = Button(ONWARD, Phrase("button.onward"), tone="main")
        if isinstance(step, Page) and not step.game:
            buttons += (replace(onward, icon=icons.GO),)
        elif self.desk.is_done(step):
            # Beside the feedback, where the eye is.
            buttons = (*(one for one in buttons if one.id != HINT), replace(onward, group="mode"))
        return replace(view, buttons=buttons)

    @property
    def _is_at_end(self) -> bool:
        return self.place == len(self.desk.lesson.steps)

    def _at(self, place: int) -> "Book":
        step = (*self.desk.lesson.steps, Page())[place]
        return Book(Leaf(self.desk, step), place, self.seen | {place})

    def _steps(self) -> list[Button]:
        steps = self.desk.lesson.steps
        end = Button(f"{GO}{len(steps) + 1}", "⚑", name=Phrase("book.end"))
        buttons = (*(self._step(place, step) for place, step in enumerate(steps)), end)
        return [
            replace(button, pressed=place == self.place, group="steps")
            for place, button in enumerate(buttons)
        ]

    def _step(self, place: int, step: Step | Page) -> Button:
        number, credit = place + 1, self.desk.credit(step) if isinstance(step, Step) else None
        button = Button(f"{GO}{number}", "★" if step.challenge else number)
        if credit is None:
            is_seen = isinstance(step, Page) and place in self.seen
            button = replace(button, tone="seen" if is_seen else "")
        elif self.desk.lesson.is_test:
            button = replace(button, tone="seen" if self.desk.is_done(step) else "")
        else:
            button = replace(button, tone="good" if credit == 1 else "half" if credit else "bad")
        return replace(button, name=Phrase(f"book.step.{button.tone or 'new'}", number=number))

    def _summing_up(self) -> Text:
        desk, lesson = self.desk, self.desk.lesson
        left = desk.steps_left()
        score, bonus = rounded(desk.score()), rounded(desk.score(challenges=True))
        lines: list[Text] = [Phrase("book.almost" if left else "book.finished")]
        if lesson.total and not lesson.is_test:
            lines.append(Phrase("book.score", score=score, count=rounded(lesson.total)))
        if bonus and not lesson.is_test:
            lines.append(Phrase("book.bonus", count=bonus))
        if left:
            lines.append(Phrase("book.left", count=len(left), steps=Joined(tuple(left), ", ")))
        return paragraphs(*lines, Phrase("book.hand_in"))

"""A step as a pupil works on it: its task, and the answers given so far."""

from dataclasses import dataclass, replace
from fractions import Fraction

from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import Task
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Gesture, Note, View


@dataclass(frozen=True)
class Sheet:
    step: Step
    task: Task
    answers: tuple[str, ...] = ()
    note: Note | None = None  # about an answer that did not come from the task's own screen

    @classmethod
    def blank(cls, step: Step) -> "Sheet":
        return cls(step, step.question.pose())

    @property
    def mark(self) -> Mark | None:
        """The last readable answer is the one that counts."""
        return self.step.question.mark(self.answers[-1]) if self.answers else None

    @property
    def score(self) -> float:
        return self.step.points if self.mark and self.mark.correct else 0.0

    def answered(self, answer: str) -> "Sheet":
        mark = self.step.question.mark(answer)
        note = Note(mark.reason, "good" if mark.correct else "bad")
        return Sheet(self.step, self.step.question.pose(answer), (*self.answers, answer), note)

    def react(self, gesture: Gesture) -> "Sheet":
        task = self.task.react(gesture)
        given = () if task.submitted is None else (task.submitted,)
        return Sheet(self.step, task, self.answers + given)

    def view(self) -> View:
        view = self.task.view()
        score, points = (Fraction(f"{number:.2f}") for number in (self.score, self.step.points))
        badge = Phrase("exercise.score", score=score, count=points)
        return replace(view, note=self.note or view.note, heading=self.step.text, badge=badge)

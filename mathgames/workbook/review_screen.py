"""Going over things, with no effect on a mark: the mistakes as they were, and fresh questions."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from mathgames.drawing import icons
from mathgames.exercises.attempts import Answer
from mathgames.exercises.question import Question, Reveal
from mathgames.exercises.screen import SOLUTION, ExerciseScreen
from mathgames.exercises.step import Step, themes_at
from mathgames.exercises.texts import heading, paragraphs
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import InputError
from mathgames.play.randomness import choose_seed
from mathgames.play.screen import Button, Gesture, Note, Press, View
from mathgames.workbook import reviews
from mathgames.workbook.skills import Progress, is_unaided, review_key
from mathgames.workbook.work import LessonWork

#: Then a step's number, and ":again" on any button but that of the list of steps.
GO = "go:"
#: The screen that opened a review answers these two, by closing it.
BACK, FINISH = "review:back", "review:finish"
FOLLOWING = "review:next"
MOST_ASKED = 5
_MOST_DRAWS = 8

_BACK = Button(BACK, Phrase("review.back"), icons.BACK, group="history")


def mistakes_in(work: LessonWork) -> list[Step]:
    """Those that were put right afterwards too."""
    tried = (step for step in work.lesson.graded if work.credit(step) is not None)
    return [step for step in tried if _wrong_answer(work.exercise(step)) or not work.credit(step)]


@dataclass(frozen=True)
class MistakeScreen:
    """Each wrong answer as it was marked, or the solution if the pupil gave up. It is only read."""

    work: LessonWork
    steps: tuple[Step, ...]
    place: int = 0
    outcome = None

    def react(self, gesture: Gesture) -> "MistakeScreen":
        is_next = isinstance(gesture, Press) and gesture.button == FOLLOWING
        return replace(self, place=self.place + is_next)

    def view(self) -> View:
        step = self.steps[self.place]
        own, number = self.work.exercise(step), self.work.lesson.number_of(step)
        blank, wrong = ExerciseScreen.blank(step, own.question, own.voice), _wrong_answer(own)
        if wrong:
            view = blank.answered(wrong.text).view()
        else:
            view = replace(blank, events=own.events).react(Press(SOLUTION)).view()
        note = view.note
        if view.forms:
            given = own.question.shown(wrong.text if wrong else own.question.key)
            said = Phrase("review.you_said" if wrong else "review.key", answer=given)
            note = replace(note, text=Joined((said, note.text)))
        title = Phrase("review.mistake" if wrong else "review.given_up", number=number)
        choices = (replace(one, enabled=False) for one in view.buttons if one.group == "choice")
        return replace(
            view,
            prose=paragraphs(heading(title), view.prose),
            badge=Phrase("review.place", number=self.place + 1, asked=len(self.steps)),
            note=note,
            help=view.help and Phrase("review.help"),
            forms=(),
            focus=None,
            buttons=(*choices, *self._buttons(step, number)),
        )

    def _buttons(self, step: Step, number: int) -> list[Button]:
        buttons = [_BACK]
        if not self.work.is_done(step):
            buttons.append(Button(f"{GO}{number}:again", Phrase("review.mend"), icons.UNDO))
        if self.place + 1 < len(self.steps):
            return [*buttons, Button(FOLLOWING, Phrase("review.next"), icons.GO, tone="main")]
        return [*buttons, Button(FINISH, Phrase("review.finish"), icons.GO, tone="main")]


@dataclass(frozen=True)
class PracticeScreen:
    """A few fresh questions, each like one of a lesson."""

    models: tuple[Progress, ...]
    posed: ExerciseScreen
    place: int = 0
    results: tuple[bool, ...] = ()
    is_kept: bool = True

    @classmethod
    def on(cls, questions: Iterable[Progress]) -> "PracticeScreen":
        """Those that were missed come first, and of those the longest ago."""
        tried = (one for one in questions if one.results)
        models = sorted(tried, key=lambda one: (one.is_known, one.results[-1].time))[:MOST_ASKED]
        return cls(tuple(models), _fresh(models[0]))

    @property
    def exercise(self) -> ExerciseScreen:
        """In the language that is now spoken."""
        return self.posed.in_voice(self._model.work.voice_of(self._model.step))

    @property
    def outcome(self) -> Note | None:
        """For the screen that comes after."""
        if not self.results:
            return None
        tally = Phrase("review.outcome", count=sum(self.results), asked=len(self.results))
        if not self.is_kept:
            return Note(Joined((tally, Phrase("review.not_kept"))))
        return Note(tally, "good" if all(self.results) else "info")

    def react(self, gesture: Gesture) -> "PracticeScreen":
        if isinstance(gesture, Press) and gesture.button == FOLLOWING:
            return replace(self, place=self.place + 1, posed=_fresh(self.models[self.place + 1]))
        screen = replace(self, posed=self.exercise.react(gesture))
        attempts, work = screen.posed.attempts, self._model.work
        if self._is_tried or not (attempts.first or attempts.saw_solution):
            return screen
        is_right = is_unaided(attempts)
        is_kept = reviews.add(work, review_key(work, self._model.step), is_right)
        return replace(screen, results=(*self.results, is_right), is_kept=self.is_kept and is_kept)

    def view(self) -> View:
        model, view = self._model, self.exercise.view()
        # Its solution would be that of a question which can still earn points in the lesson.
        is_open = self.posed.step is model.step and not model.work.is_done(model.step)
        own = [one for one in view.buttons if not (is_open and one.id == SOLUTION)]
        onward = Button(FOLLOWING, Phrase("button.next-question"), icons.GO, enabled=self._is_tried)
        if self.place + 1 == len(self.models):
            onward = replace(onward, id=FINISH, label=Phrase("review.finish"))
        if self.exercise.attempts.is_over:
            own, onward = without_main(own), replace(onward, tone="main")
        return replace(
            view,
            prose=paragraphs(heading(Phrase("review.practice", skill=model.skill)), view.prose),
            badge=Phrase("review.place", number=self.place + 1, asked=len(self.models)),
            buttons=(_BACK, *own, onward),
        )

    @property
    def _model(self) -> Progress:
        return self.models[self.place]

    @property
    def _is_tried(self) -> bool:
        return len(self.results) > self.place


def without_main(buttons: Iterable[Button]) -> list[Button]:
    """So that the way on stands out alone."""
    return [replace(one, tone="") if one.tone == "main" else one for one in buttons]


def _wrong_answer(exercise: ExerciseScreen) -> Answer | None:
    given = (exercise.attempts.first, exercise.attempts.last)
    return next((one for one in given if one and not one.mark.correct), None)


def _fresh(model: Progress) -> ExerciseScreen:
    """The kit cannot vary a teacher's own words, so they take turns with those of `again`."""
    step, own = model.step, model.work.exercise(model.step)
    with suppress(InputError):  # which `check` reports
        if len(model.results) % 2 and (again := step.again(own.voice.level)):
            return ExerciseScreen.blank(again, again.question, own.voice)
    other = None if _is_lettered(own) else _another(own.question, own.voice.level)
    like = Step(other) if other and not step.is_worded else step
    return ExerciseScreen.blank(like, other or own.question, own.voice)


def _is_lettered(exercise: ExerciseScreen) -> bool:
    """Choices that go by letter keep their order, since the teacher's reasons may cite them."""
    view = exercise.editor.view(Reveal())
    return exercise.step.is_worded and bool(view.prose or view.scene.name)


def _another(question: Question, level: str) -> Question | None:
    """As hard as this one if possible, or else on its theme."""
    lots = Random(choose_seed(None))
    with suppress(InputError):
        for _ in range(_MOST_DRAWS):
            if (other := question.variant(lots)).posed != question.posed:
                return other
        if question.theme in themes_at(type(question), level):
            return question.drawn(lots, level, question.theme)
    return None

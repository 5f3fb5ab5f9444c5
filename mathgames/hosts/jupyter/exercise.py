"""Questions that mark themselves: one alone, or practice without end."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from mathgames.exercises.drill import Round, open_drill
from mathgames.exercises.faults import Faults
from mathgames.exercises.feedback import Feedback
from mathgames.exercises.given import Given
from mathgames.exercises.manual import WithKinds
from mathgames.exercises.picture_files import in_folder, with_pictures
from mathgames.exercises.screen import MODES, ExerciseScreen
from mathgames.exercises.spelling import step_terms
from mathgames.exercises.step import Step, read_points
from mathgames.hosts.jupyter import graders
from mathgames.hosts.jupyter.front import Front
from mathgames.hosts.jupyter.keywords import in_french_too
from mathgames.hosts.jupyter.lazy import LayoutLike
from mathgames.hosts.jupyter.traits import Derived
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError, one_of, speaking
from mathgames.language.voice import Voice
from mathgames.play.files import real_path
from mathgames.play.randomness import choose_seed
from mathgames.play.saves import FilePath
from mathgames.play.session import ScreenT, Session
from mathgames.workbook.kept_exercise import KeptExercise, holds_exercise


class NotCorrectError(AssertionError):
    """What `assert_correct` raises."""

    def _render_traceback_(self) -> list[str]:
        """Have a notebook show the sentence alone, with no traceback."""
        return [str(self)]


def scaled(earned: Fraction, total: Fraction, points: float | None) -> float:
    """Never above `points`, at which nbgrader would stop."""
    if points is None:
        return float(earned)
    return float(read_points(points) * (earned / total if total else 0))


class Answerable(Front[ScreenT]):
    """A widget that shows an exercise, which Python can answer too."""

    VALUE = "feedback"

    @Derived
    def feedback(self) -> Feedback | None:
        """On the last readable answer, from the screen or from Python; None until there is one."""
        exercise = self._on_show()
        return exercise.feedback(last.text) if (last := exercise.attempts.last) else None

    @Derived
    def last_answer(self) -> Any:
        """That answer, in sympy and geometry."""
        exercise = self._on_show()
        return exercise.question.value_of(last.text) if (last := exercise.attempts.last) else None

    @Derived
    def given(self) -> Given:
        """The question's data, in sympy and geometry."""
        return self._on_show().question.given

    def _on_show(self) -> ExerciseScreen:
        return self._exercise()

    def _exercise(self) -> ExerciseScreen:
        raise NotImplementedError

    def _put(self, exercise: ExerciseScreen) -> None:
        raise NotImplementedError

    def answer(self, answer: object) -> Feedback:
        """Mark an answer. The last readable one counts."""
        with self._changing():
            exercise = self._exercise()
            if answer is ...:  # as an exercise cell has it, until the pupil fills it in
                return Feedback(False, False, Phrase("widget.your_turn").say(exercise.voice.lang))
            try:
                understood = exercise.question.read(answer, exercise.voice.lang)
            except InputError as error:
                return Feedback(False, False, error.phrase.say(exercise.voice.lang))
            self._put(exercise.answered(understood))
            return exercise.feedback(understood)

    def score(self, points: float | None = None) -> float:
        """The points earned so far; out of `points`, such as a graded cell's, if they are given."""
        exercise = self._exercise()
        with speaking(exercise.voice.lang):
            worth = exercise.step.points if points is None else read_points(points)
            return float(worth * exercise.attempts.sure_credit())

    def assert_correct(self) -> None:
        """Raise an AssertionError, with the feedback, unless the answer that counts is right."""
        exercise = self._exercise()
        with speaking(exercise.voice.lang):
            exercise.attempts.sure_credit()
        _, mark = exercise.attempts.counted or (None, None)
        if not (mark and mark.correct):
            reason = mark.reason if mark else Phrase("exercise.unanswered")
            if exercise.attempts.saw_solution:
                reason = Phrase("exercise.too_late")
            raise NotCorrectError(say(reason, exercise.voice.lang))


class Exercise(Answerable[ExerciseScreen]):
    """A question of some `kind`, which marks itself on screen, or through `answer(value)`.

    Exercise("image", of="(3, 2)", axis="x = 1")
    Exercise("own", text="A matrix of determinant 6?", reads="matrix", size=2,
             check=lambda matrix: matrix.det() == 6)

    With a `level` or a `theme` in place of its keys, the question is drawn, and `seed` fixes which.
    `mode="test"` gives no feedback. `save` names a file that keeps the question and the answers.
    Keys and words may be written in French: `mathgames french` lists them.
    """

    @in_french_too(step_terms)
    def __init__(
        self,
        kind: str = "",
        *,
        lang: str | None = None,
        level: str | None = None,
        seed: int | None = None,
        mode: str = "practice",
        save: FilePath | None = None,
        layout: LayoutLike = None,
        **keys: object,
    ) -> None:
        voice = Voice.choose(lang, level)
        with speaking(voice.lang):
            drawn = {} if level is None else {"level": level}
            faults = Faults()
            stated = with_pictures({"kind": kind, **drawn, **keys}, in_folder("."), faults)
            faults.raise_any()
            step = Step.read(stated, voice.level)
            question = step.question_for("", str(choose_seed(seed)))
            is_test = one_of("mode", mode, MODES) == "test"
            exercise = ExerciseScreen.blank(step, question, voice, "shown" if is_test else "last")
            kept = None
            if save is not None:
                kept, user = _kept_at(save, is_test)
                exercise = kept.resume(exercise, user, is_fixed=seed is not None)
        super().__init__(Session(exercise, voice), layout)
        if kept:
            self._session.keep = kept.keep

    def answer(self, answer: object) -> Feedback:
        """Mark an answer. The last readable one counts."""
        feedback, session = super().answer(answer), self._session
        if feedback.readable and (trouble := session.keep(session.screen)):
            return replace(feedback, message=f"{trouble.say(session.voice.lang)} {feedback}")
        return feedback

    def _exercise(self) -> ExerciseScreen:
        return self._session.screen

    def _put(self, exercise: ExerciseScreen) -> None:
        self._session.show(exercise)


# Set afterwards, since a widget's class reads all of its own attributes as it is made.
Exercise.__doc__ = WithKinds(Exercise.__doc__)  # type: ignore[assignment]


def _kept_at(save: object, is_test: bool) -> tuple[KeptExercise, str]:
    """The file, and whose work in it to open."""
    asked, grader = real_path(save), graders.running_grader()
    path = graders.unreleased(asked, lambda: filter(holds_exercise, [asked]))
    graders.export_with_otter(path, lambda: [path])
    if grader:
        grader.clean([path])
    kept = KeptExercise(path, str(save if path == asked else path), is_test)
    if not grader:
        return kept, graders.hub_user() or ""
    # An export is made by whoever came last; nbgrader's files may have been opened since.
    users = kept.users[:1] if grader.name == "otter" else kept.workers
    return kept, next(iter(grader.candidates(users, path)), grader.student)


class Drill(Answerable[Round]):
    """Questions drawn from one kind or several, on every theme of the level or on some."""

    @in_french_too()
    def __init__(
        self,
        kinds: str | Sequence[str] = "pair",
        *,
        themes: str | Sequence[str] = (),
        lang: str | None = None,
        level: str | None = None,
        seed: int | None = None,
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(open_drill(Voice.choose(lang, level), kinds, themes, seed), layout)

    def next(self) -> None:
        """Go on to another question."""
        self._session.show(self._session.screen.following())

    def score(self, points: float | None = None) -> float:
        """How many questions were right at the first try; or their share of `points`."""
        results = self._session.screen.results
        return scaled(Fraction(sum(results)), Fraction(len(results)), points)

    def _exercise(self) -> ExerciseScreen:
        return self._session.screen.exercise

    def _put(self, exercise: ExerciseScreen) -> None:
        self._session.show(replace(self._session.screen, exercise=exercise))

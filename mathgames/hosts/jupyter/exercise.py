"""One question that marks itself."""

from mathgames.exercises.feedback import Feedback
from mathgames.exercises.screen import MODES, ExerciseScreen
from mathgames.exercises.step import Step
from mathgames.hosts.jupyter.front import Front
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError, one_of, speaking
from mathgames.language.voice import Voice
from mathgames.play.randomness import choose_seed
from mathgames.play.session import ScreenT, Session


class NotCorrectError(AssertionError):
    """What `assert_correct` raises."""

    def _render_traceback_(self) -> list[str]:
        """Have a notebook show the sentence alone, with no traceback."""
        return [str(self)]


class Answerable(Front[ScreenT]):
    """A widget that shows an exercise, which Python can answer too."""

    def _exercise(self) -> ExerciseScreen:
        raise NotImplementedError

    def _put(self, exercise: ExerciseScreen) -> None:
        raise NotImplementedError

    def answer(self, answer: object) -> Feedback:
        """Mark an answer. The last readable one counts."""
        with self._session.lock:
            exercise = self._exercise()
            try:
                understood = exercise.question.read(answer, exercise.voice.lang)
            except InputError as error:
                return Feedback(False, False, error.phrase.say(exercise.voice.lang))
            self._put(exercise.answered(understood))
            return exercise.feedback(understood)

    def score(self) -> float:
        """The points earned so far."""
        return float(self._exercise().score)

    def assert_correct(self) -> None:
        """Raise an AssertionError, with the feedback, unless the answer that counts is right."""
        exercise = self._exercise()
        _, mark = exercise.attempts.counted or (None, None)
        if not (mark and mark.correct):
            reason = mark.reason if mark else Phrase("exercise.unanswered")
            if exercise.attempts.saw_solution:
                reason = Phrase("exercise.too_late")
            raise NotCorrectError(say(reason, exercise.voice.lang))


class Exercise(Answerable[ExerciseScreen]):
    """A question of some `kind`, with the keys of a lesson's step."""

    def __init__(
        self,
        kind: str = "",
        *,
        lang: str | None = None,
        level: str | None = None,
        seed: int | None = None,
        mode: str = "practice",
        **keys: object,
    ) -> None:
        voice = Voice.choose(lang, level)
        with speaking(voice.lang):
            drawn = {} if level is None else {"level": level}
            step = Step.read({"kind": kind, **drawn, **keys}, voice.level)
            question = step.question_for("", str(choose_seed(seed)))
            is_test = one_of("mode", mode, MODES) == "test"
            exercise = ExerciseScreen.blank(step, question, voice, "shown" if is_test else "last")
        super().__init__(Session(exercise, voice))

    def _exercise(self) -> ExerciseScreen:
        return self._session.screen

    def _put(self, exercise: ExerciseScreen) -> None:
        self._session.show(exercise)

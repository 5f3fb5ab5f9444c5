"""One question that marks itself."""

from mathgames.exercises.feedback import Feedback
from mathgames.exercises.sheet import MODES, Sheet
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError, one_of, speaking
from mathgames.language.voice import Voice
from mathgames.play.lots import choose_seed
from mathgames.widgets.front import Front


class NotCorrectError(AssertionError):
    """What `assert_correct` raises."""

    def _render_traceback_(self) -> list[str]:
        """Have a notebook show the sentence alone, with no traceback."""
        return [str(self)]


class Exercise(Front[Sheet]):
    """A question of some `kind`, answered in its widget or through `answer`."""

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
            sheet = Sheet.blank(step, question, voice, is_test)
        super().__init__(sheet, voice)

    def answer(self, answer: object) -> Feedback:
        """Mark an answer. The last readable one counts."""
        sheet, lang = self._session.screen, self._session.voice.lang
        try:
            understood = sheet.question.read(answer, lang)
        except InputError as error:
            return Feedback(readable=False, correct=False, message=error.phrase.say(lang))
        self._session.show(sheet.answered(understood))
        return sheet.feedback(understood)

    def score(self) -> float:
        """The points earned so far."""
        return float(self._session.screen.score)

    def assert_correct(self) -> None:
        """Raise an AssertionError, with the feedback, unless the answer that counts is right."""
        _, mark = self._session.screen.attempts.last or (None, None)
        if not (mark and mark.correct):
            reason = mark.reason if mark else Phrase("exercise.unanswered")
            raise NotCorrectError(say(reason, self._session.voice.lang))

"""One question that marks itself."""

from mathgames.exercises.feedback import Feedback
from mathgames.exercises.sheet import Sheet
from mathgames.exercises.step import Step
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import InputError, speaking
from mathgames.language.voice import Voice
from mathgames.widgets.front import Front


class NotCorrectError(AssertionError):
    """What `assert_correct` raises."""

    def _render_traceback_(self) -> list[str]:
        """Have a notebook show the sentence alone, with no traceback."""
        return [str(self)]


class Exercise(Front[Sheet]):
    """A question of some `kind`, answered in its widget or through `answer`."""

    def __init__(
        self, kind: str = "", *, lang: str | None = None, level: str | None = None, **keys: object
    ) -> None:
        voice = Voice.choose(lang, level)
        with speaking(voice.lang):
            sheet = Sheet.blank(Step.read({"kind": kind, **keys}))
        super().__init__(sheet, voice)

    def answer(self, answer: object) -> Feedback:
        """Mark an answer. The last readable one counts."""
        sheet, lang = self._session.screen, self._session.voice.lang
        try:
            understood = sheet.step.question.read(answer)
        except InputError as error:
            return Feedback(readable=False, correct=False, message=error.phrase.say(lang))
        self._session.show(sheet.answered(understood))
        return sheet.step.question.mark(understood).feedback(lang)

    def score(self) -> float:
        """The points earned so far."""
        return self._session.screen.score

    def assert_correct(self) -> None:
        """Raise an AssertionError, with the feedback, unless the answer that counts is right."""
        mark = self._session.screen.mark
        if not (mark and mark.correct):
            reason = mark.reason if mark else Phrase("exercise.unanswered")
            raise NotCorrectError(say(reason, self._session.voice.lang))

"""What marking gives back."""

from dataclasses import dataclass
from html import escape

from mathgames.language.catalogue import Text, say


@dataclass(frozen=True)
class Feedback:
    """An answer that is not `readable` is not wrong: it counts as no attempt."""

    readable: bool
    correct: bool
    message: str
    mistake: str | None = None

    def __str__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        sign = "✓" if self.correct else "✗" if self.readable else "?"
        return f"<p><b>{sign}</b> {escape(self.message)}</p>"


@dataclass(frozen=True)
class Mark:
    """The verdict on a readable answer, in no language yet."""

    correct: bool
    reason: Text
    mistake: str | None = None

    def feedback(self, lang: str) -> Feedback:
        return Feedback(True, self.correct, say(self.reason, lang), self.mistake)

"""Hints, given one step at a time so that the pupil does what is left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mathgames.katamini.advice import Advice, Lay, Plan, Situation, Space, advise
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.screen import Button, Note

_STEPS = {
    "open": ("open", "piece", "twist", "place"),
    "stuck": ("stuck", "pocket", "take_back"),
    "unknown": ("unknown", "take_back"),
}


def hint_button(*, enabled: bool) -> Button:
    return Button("hint", Phrase("button.hint"), key="i", enabled=enabled, group="mode")


@dataclass(frozen=True)
class Coach:
    plan: Plan = frozenset()
    advice: Advice | None = None
    asks: int = 0

    def asked(self, situation: Situation) -> "Coach":
        advice = self.advice or advise(situation, self.plan)
        return Coach(advice.plan, advice, self.asks + 1)

    def silenced(self) -> "Coach":
        """After the board has changed."""
        return replace(self, advice=None, asks=0)

    @property
    def step(self) -> str | None:
        if not self.advice:
            return None
        if not self.advice.lay:  # nothing is laid, so nothing can be taken back
            return "impossible" if self.advice.verdict == "stuck" else "beyond"
        return _STEPS[self.advice.verdict][: self.asks][-1]

    @property
    def lay(self) -> Lay | None:
        """The piece and the place that the hint is about, once it has named the piece."""
        named = self.step in ("piece", "twist", "place", "take_back")
        return self.advice.lay if self.advice and named else None

    @property
    def pocket(self) -> Space:
        is_shown = self.advice and self.step in ("pocket", "take_back")
        return self.advice.pocket if self.advice and is_shown else frozenset()

    @property
    def shows_twists(self) -> bool:
        return self.step in ("twist", "place")

    def note(self, twists: Sequence[str]) -> Note:
        """What to say, given the buttons that the piece still needs."""
        step = "twisted" if self.step == "twist" and not twists else self.step
        step = "twist_and_place" if step == "place" and twists else step
        buttons = (Phrase("quoted", text=Phrase(f"button.{name}")) for name in twists)
        piece = self.lay[0].code if self.lay else ""
        text = Phrase(f"hint.{step}", piece=piece, buttons=Joined(tuple(buttons), " → "))
        return Note(text, "bad" if step in ("stuck", "pocket", "impossible") else "info")


NO_HINT = Coach()

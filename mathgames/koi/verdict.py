"""Saying axial, central or neither of a pair: shared by the game and the exercise."""

from dataclasses import dataclass

from mathgames.drawing import icons
from mathgames.drawing.scene import Sprite
from mathgames.koi import ghost
from mathgames.koi.pair import AXIAL, CENTRAL, NEITHER, Pair
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Button, Entry, Note


def answer_buttons(*, enabled: bool = True) -> tuple[Button, ...]:
    pictures = {AXIAL: icons.FLIP_SIDEWAYS, CENTRAL: icons.HALF_TURN, NEITHER: icons.NEITHER}
    return tuple(
        Button(answer, Phrase(f"button.{answer}"), icon, answer[0], enabled)
        for answer, icon in pictures.items()
    )


def relation_entry(pair: Pair) -> Entry:
    title = Phrase("koi.relation", first=pair.first, second=pair.second)
    return Entry(title, pair.relation, untaught=Phrase("koi.unnamed"))


@dataclass(frozen=True)
class Verdict:
    pair: Pair
    answer: str

    @property
    def correct(self) -> bool:
        return self.answer == self.pair.symmetry

    @property
    def mistake(self) -> str | None:
        return self.pair.mistake(self.answer)

    @property
    def reason(self) -> Phrase:
        truth = self.pair.symmetry
        if self.correct:
            diagonal_mirror = truth == AXIAL and self.pair.is_diagonal
            return Phrase(f"pair.right.{'diagonal' if diagonal_mirror else truth}")
        if self.answer == NEITHER:
            return Phrase(f"pair.missed.{truth}")
        if self.mistake == "swapped":
            return Phrase(f"pair.swapped.{self.answer}")
        return Phrase(f"pair.wrong.{self.mistake or self.answer}")

    @property
    def note(self) -> Note:
        return Note(self.reason, "good" if self.correct else "bad")

    @property
    def tried(self) -> tuple[str, ...]:
        """The pupil's own idea is tried; "neither" is put to the test that matters, or to both."""
        if self.answer != NEITHER:
            return (self.answer,)
        return (AXIAL, CENTRAL) if self.correct else (self.pair.symmetry,)

    def sprites(self) -> tuple[Sprite, ...]:
        return ghost.trials(self.pair, *self.tried)

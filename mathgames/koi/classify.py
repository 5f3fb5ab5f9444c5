"""The opening mode: find every symmetric pair of a pond, and name its symmetry."""

from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing.confetti import confetti
from mathgames.drawing.scene import Scene, Sprite
from mathgames.koi import scene, scoreboard
from mathgames.koi.hints import Hint, hint_button
from mathgames.koi.pair import AXIAL, CENTRAL, NEITHER, Pair, Picked, pick, symmetric_pairs, too_far
from mathgames.koi.pond import Pond, Square
from mathgames.koi.verdict import TRAVEL, Verdict, answer_buttons, relation_entry
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.screen import Gesture, Note, Press, View


@dataclass(frozen=True)
class Classify:
    pond: Pond
    found: frozenset[tuple[Square, Square]] = frozenset()
    picked: Picked = ()
    verdict: Verdict | None = None
    was_too_far: bool = False
    hint: Hint | None = None
    played: str | None = None  # the move that the last gesture made

    @cached_property
    def pairs(self) -> list[Pair]:
        return list(symmetric_pairs(self.pond))

    @property
    def left(self) -> list[str]:
        """The symmetry of each pair that is still to find."""
        return [pair.symmetry for pair in self.pairs if pair.squares not in self.found]

    def react(self, gesture: Gesture) -> "Classify":
        if not isinstance(gesture, Press):
            picked, is_far = pick(self.picked, gesture.target), too_far(self.picked, gesture.target)
            return Classify(self.pond, self.found, picked, None, is_far, self.hint)
        if gesture.button == "hint":
            hint = self.hint.further() if self.hint else self._first_hint()
            return Classify(self.pond, self.found, hint=hint)
        verdict = Verdict(Pair(self.pond, *self.picked), gesture.button)
        squares = verdict.pair.squares
        if not verdict.correct or verdict.answer == NEITHER or squares in self.found:
            return replace(self, verdict=verdict, played=None)
        move = " ".join(("found", *squares))
        return Classify(self.pond, self.found | {squares}, self.picked, verdict, played=move)

    def _first_hint(self) -> Hint:
        first, second = next(pair.squares for pair in self.pairs if pair.squares not in self.found)
        sentences = (
            Phrase("koi.classify.left", count=len(self.left)),
            Phrase("koi.hint.tile", first=first),
            Phrase("koi.hint.pair", first=first, second=second),
        )
        return Hint(sentences, (first, second)).further()  # the card already shows the number

    def view(self) -> View:
        has_pair = len(self.picked) == 2
        return View(
            self._scene(),
            self._note(),
            (*answer_buttons(enabled=has_pair), hint_button(self.hint, enabled=bool(self.left))),
            Phrase("koi.classify.help"),
            (relation_entry(self.verdict.pair),) if self.verdict else (),
            focus=AXIAL if has_pair else None,
        )

    def _scene(self) -> Scene:
        found = (pair for pair in self.pairs if pair.squares in self.found)
        ground = (
            *self.pond.picture,
            *(self.hint.marks(self.pond) if self.hint else ()),
            *scene.frames(self.pond, self.picked),
            *(mark for pair in found for mark in pair.token(pair.symmetry)),
            *scoreboard.pairs_left(self.pond, self.left.count(AXIAL), self.left.count(CENTRAL)),
        )
        targets = scene.tile_targets(self.pond, self.picked)
        return Scene(scene.NAME, scoreboard.extent(self.pond), ground, targets, self._sprites())

    def _sprites(self) -> tuple[Sprite, ...]:
        if not self.verdict:
            return ()
        stars = confetti(0, self.pond.side) if self.verdict.correct and not self.left else ()
        late = (replace(star, delay=star.delay + TRAVEL) for star in stars)
        return *self.verdict.sprites(), *late

    def _note(self) -> Note:
        left = Phrase("koi.classify.left", count=len(self.left))
        if self.verdict and not self.verdict.correct:
            return self.verdict.note
        if self.verdict:
            then = left if self.left else Phrase("koi.classify.done")
            return Note(Joined((self.verdict.reason, then)), "good")
        if len(self.picked) == 2:
            return Note(Phrase("pair.question", first=self.picked[0], second=self.picked[1]))
        if self.picked:
            return Note(
                Phrase("koi.too_far" if self.was_too_far else "koi.second", first=self.picked[0])
            )
        if self.hint:
            return self.hint.note
        return Note(Phrase("koi.classify.start" if self.left else "koi.classify.none"))

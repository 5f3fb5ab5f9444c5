"""Are two neighbouring carps in axial symmetry, central symmetry, or neither?"""

import re
import unicodedata
from dataclasses import dataclass

from mathgames.drawing.scene import Scene
from mathgames.exercises.feedback import Mark
from mathgames.koi import scene
from mathgames.koi.pair import SYMMETRIES, Pair
from mathgames.koi.pond import Pond
from mathgames.koi.verdict import Verdict, answer_buttons, relation_entry
from mathgames.language.catalogue import Joined, Phrase, Text, catalogue
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.locale import LANGUAGES
from mathgames.play.screen import Entry, Gesture, Note, Press, View

LONGEST_ANSWER = 500


class PairQuestion:
    def __init__(self, *, pond: Pond | str, squares: str) -> None:
        self.pair = Pair.read(Pond.of(pond), squares)

    @property
    def prompt(self) -> Text:
        return Phrase("pair.question", first=self.pair.first, second=self.pair.second)

    def read(self, answer: object) -> str:
        typed = _bare(short_text("answer", answer, LONGEST_ANSWER))
        for symmetry in SYMMETRIES:
            entries = (catalogue(lang)[f"pair.typed.{symmetry}"] for lang in LANGUAGES)
            if typed in {_bare(form) for entry in entries for form in entry.split(",")}:
                return symmetry
        raise UnreadableError(Phrase("pair.unreadable", value=quote(answer)))

    def mark(self, answer: str) -> Mark:
        verdict = Verdict(self.pair, answer)
        return Mark(verdict.correct, verdict.reason, verdict.mistake)

    def pose(self, answer: str | None = None) -> "PairTask":
        return PairTask(self.pair, answer)


def _bare(text: str) -> str:
    """The letters alone, without case or accents."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


@dataclass(frozen=True)
class PairTask:
    pair: Pair
    submitted: str | None

    def react(self, gesture: Gesture) -> "PairTask":
        return PairTask(self.pair, gesture.button) if isinstance(gesture, Press) else self

    def view(self) -> View:
        pond, squares = self.pair.pond, self.pair.squares
        verdict = Verdict(self.pair, self.submitted) if self.submitted else None
        ground = (*scene.water(pond), scene.veil(pond, squares), *scene.frames(pond, squares))
        name = Joined(tuple(scene.tile_name(pond, square) for square in squares), ". ")
        return View(
            Scene(name, scene.extent(pond), ground, sprites=verdict.sprites() if verdict else ()),
            verdict.note if verdict else Note(Phrase("pair.start")),
            answer_buttons(),
            Phrase("pair.help"),
            (self._entry(verdict),) if verdict else (),
        )

    def _entry(self, verdict: Verdict) -> Entry:
        """The true relation once it is found; until then, the move that was tried."""
        if verdict.correct:
            return relation_entry(self.pair)
        return Entry(Phrase("pair.tried"), self.pair.trial(verdict.tried[-1]))

"""Are two neighbouring carps in axial symmetry, central symmetry, or neither?"""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from mathgames.drawing.scene import Scene
from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import LONGEST_ANSWER, Keys, Question, Reveal
from mathgames.koi import scene
from mathgames.koi.pair import SYMMETRIES, Pair
from mathgames.koi.pond import Pond
from mathgames.koi.verdict import Verdict, answer_buttons, relation_entry
from mathgames.language.catalogue import Joined, Phrase, Text, catalogue
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.language.locale import LANGUAGES
from mathgames.language.voice import Voice
from mathgames.play.screen import Entry, Gesture, Note, Press, View


class PairQuestion(Question):
    KIND = "pair"
    READERS = {"pond": Pond.of, "squares": lambda squares: squares}

    def __init__(self, *, pond: Pond, squares: str) -> None:
        self.pair = Pair.read(pond, squares)

    @property
    def posed(self) -> Keys:
        return {"pond": str(self.pair.pond), "squares": " ".join(self.pair.squares)}

    @property
    def key(self) -> str:
        return next(one for one in SYMMETRIES if Verdict(self.pair, one).correct)

    def solution(self, voice: Voice) -> Text:
        return Verdict(self.pair, self.key).reason

    def prompt(self, voice: Voice) -> Text:
        return Phrase("pair.question", first=self.pair.first, second=self.pair.second)

    def read(self, answer: object, lang: str) -> str:
        typed = _bare(short_text("answer", answer, LONGEST_ANSWER))
        for symmetry in SYMMETRIES:
            entries = (catalogue(lang)[f"pair.typed.{symmetry}"] for lang in LANGUAGES)
            if typed in {_bare(form) for entry in entries for form in entry.split(",")}:
                return symmetry
        raise UnreadableError(Phrase("pair.unreadable", value=quote(answer)))

    def mark(self, answer: str, voice: Voice) -> Mark:
        verdict = Verdict(self.pair, answer)
        return Mark(Fraction(verdict.correct), verdict.reason, verdict.mistake)

    def pose(self, draft: str, voice: Voice) -> "PairTask":
        return PairTask(self.pair, draft and self.read(draft, voice.lang))


def _bare(text: str) -> str:
    """The letters alone, without case or accents."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


@dataclass(frozen=True)
class PairTask:
    pair: Pair
    draft: str
    submits: bool = False

    def react(self, gesture: Gesture) -> "PairTask":
        return PairTask(self.pair, gesture.button, True) if isinstance(gesture, Press) else self

    def view(self, reveal: Reveal) -> View:
        pond, squares = self.pair.pond, self.pair.squares
        verdict = Verdict(self.pair, self.draft) if reveal.marked or reveal.solution else None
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


QUESTION = PairQuestion

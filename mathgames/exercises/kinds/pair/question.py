"""Are two neighbouring carps in axial symmetry, central symmetry, or neither? And about what?"""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Self

from mathgames.exercises.feedback import Mark
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.pair.answer import Claim, split
from mathgames.exercises.kinds.pair.task import PairTask
from mathgames.exercises.question import Keys, PaperForm, Question
from mathgames.geometry import Line, Point
from mathgames.koi import deal
from mathgames.koi.pair import AXIAL, CENTRAL, NEITHER, SYMMETRIES, Pair
from mathgames.koi.pond import Pond, neighbours
from mathgames.koi.verdict import Verdict
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import InputError, UnreadableError
from mathgames.language.voice import Voice
from mathgames.notation import read_point
from mathgames.play.randomness import any_of, any_seed, shuffled

HALF = Fraction(1, 2)
#: Each way to be neither tempts a wrong rule, and is drawn as often as the others.
TRAPS = ("glide reflection", "translation", "rotation")
DIAGONAL_SHARE = 1 / 3


class PairQuestion(Question):
    KIND = "pair"
    KEYS = (
        Key("pond", "pond", Pond.of, required=True),
        Key("squares", "word", required=True),
        Key.switch("place"),
    )
    THEMES = {AXIAL: "6e", CENTRAL: "5e", NEITHER: "6e"}

    def __init__(self, *, pond: Pond, squares: str, place: bool = False) -> None:
        self.pair, self.asks_place = Pair.read(pond, squares), place

    @property
    def posed(self) -> Keys:
        keys = {"pond": str(self.pair.pond), "squares": " ".join(self.pair.squares)}
        return {**keys, "place": True} if self.asks_place else keys

    def prompt(self, voice: Voice) -> Text:
        key = "pair.and_place" if self.asks_place else "pair.question"
        return Phrase(key, first=self.pair.first, second=self.pair.second)

    def pose(self, draft: str, voice: Voice) -> PairTask:
        if start := self._lone_dot(draft, voice.lang):
            return PairTask(self.pair, True, Claim(AXIAL), start)
        claim = self._claim(draft, voice.lang) if draft else None
        return PairTask(self.pair, self.asks_place, claim)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        return replace(super().on_paper(voice, solved), instruction=Phrase("pair.paper"))

    def read(self, answer: object, lang: str) -> str:
        if self._lone_dot(answer, lang):
            raise UnreadableError(Phrase("pair.second_dot"))
        return str(self._claim(answer, lang))

    def shown(self, answer: str) -> Text:
        return self._claim(answer)

    @property
    def key(self) -> str:
        return str(Claim(self.theme, self._place))

    def mark(self, answer: str, voice: Voice) -> Mark:
        claim = self._claim(answer)
        verdict = Verdict(self.pair, claim.symmetry)
        if not verdict.correct:
            return Mark.wrong(verdict.reason, verdict.mistake)
        if claim.place == self._place:
            return Mark.right(verdict.reason)
        if claim.place is None:
            return Mark(HALF, Phrase(f"pair.unplaced.{claim.symmetry}"))
        mistake = "wrong-axis" if claim.symmetry == AXIAL else "wrong-centre"
        return Mark(HALF, Phrase(f"pair.misplaced.{claim.symmetry}"), mistake)

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return Phrase("pair.hint.curl"), Phrase("pair.hint.links"), Phrase("pair.hint.midpoints")

    def solution(self, voice: Voice) -> Text:
        way = self.pair.relation.kind.split()[0] if self.theme == NEITHER else self.theme
        return Phrase(f"pair.solution.{way}")

    @property
    def theme(self) -> str:
        return self.pair.symmetry

    @property
    def profile(self) -> tuple[bool, bool, bool]:
        has_two_parts = self.asks_place and self.theme != NEITHER
        return self.pair.is_diagonal, self.asks_place, has_two_parts

    def variant(self, lots: Random) -> Self:
        """With any of the answers that have as many parts, so that none can be copied."""
        is_diagonal, _, has_two_parts = self.profile
        with_place = (AXIAL, CENTRAL) if has_two_parts else (NEITHER,)
        symmetry = any_of(with_place if self.asks_place else SYMMETRIES, lots)
        pair = _dealt(lots, symmetry, any_of(TRAPS, lots), is_diagonal)
        return type(self)(pond=pair.pond, squares=" ".join(pair.squares), place=self.asks_place)

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        is_diagonal = level != "6e" and lots.random() < DIAGONAL_SHARE
        trap = any_of(TRAPS[:2] if level == "6e" else TRAPS, lots)
        pair = _dealt(lots, theme, trap, is_diagonal)
        return cls(pond=pair.pond, squares=" ".join(pair.squares))

    def suits(self, level: str) -> bool:
        return not self.asks_place and not (level == "6e" and self.pair.is_diagonal)

    @cached_property
    def _place(self) -> Line | Point | None:
        if not self.asks_place or self.theme == NEITHER:
            return None
        centres = map(self.pair.pond.centre, self.pair.squares)
        return Line.bisector(*centres) if self.theme == AXIAL else self.pair.spot

    def _claim(self, answer: object, lang: str | None = None) -> Claim:
        return Claim.read(answer, lang, with_place=self.asks_place)

    def _lone_dot(self, draft: object, lang: str) -> Point | None:
        """The one point of an axis that still needs a second."""
        try:
            symmetry, rest = split(draft) if self.asks_place else ("", "")
            return read_point(rest, lang) if symmetry == AXIAL and rest[:1] == "(" else None
        except InputError:
            return None


def _dealt(lots: Random, symmetry: str, trap: str, is_diagonal: bool) -> Pair:
    while True:
        pond = deal(any_seed(lots), fair=False)
        for squares in shuffled(neighbours(pond.side), lots):
            pair = Pair(pond, *squares)
            is_like = (pair.symmetry, pair.is_diagonal) == (symmetry, is_diagonal)
            if is_like and (symmetry != NEITHER or pair.relation.kind == trap):
                return pair


QUESTION = PairQuestion

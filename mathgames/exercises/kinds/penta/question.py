"""Fill a Penta, a model or a drawn region. Any tiling that keeps to the rules is right."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Self

from mathgames.exercises.faults import among
from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.penta import generate
from mathgames.exercises.kinds.penta.editor import PentaEditor, to_tile
from mathgames.exercises.kinds.penta.rules import Rules, in_reading_order, parsed, unmatched
from mathgames.exercises.question import LONGEST_ANSWER, Keys, PaperForm, Question
from mathgames.geometry.cells import Cells
from mathgames.geometry.folds import CENTRE, WAYS, folds_of
from mathgames.katamini import twins
from mathgames.katamini.alone.models import models
from mathgames.katamini.board.position import arranged
from mathgames.katamini.board.table import Table
from mathgames.katamini.cards import Face
from mathgames.katamini.grid import read_region
from mathgames.katamini.pieces import BOX, ROWS, Hand, area, read_codes, read_hand
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import GaveUpError, IllegalError, UnreadableError, quote, short_text
from mathgames.language.voice import Voice
from mathgames.play.randomness import any_of

HALF = Fraction(1, 2)


def _read_side(side: object) -> int:
    if type(side) is int and side in (0, 1):
        return side
    raise UnreadableError(Phrase("penta.side", value=quote(side)))


def stated(regions: list[Cells], model: str, face: Face | None, pieces: Hand | None) -> Puzzle:
    """A model brings its own pieces, unless others are named; those named add to a card's."""
    if model:
        own = models()[model].puzzle
        regions, pieces = [*regions, own.region], own.pieces if pieces is None else pieces
    if face:
        pieces = (*face.pieces, *(pieces or ()))
        regions = regions or [Puzzle.penta(area(pieces) // ROWS).region]
    if len(regions) != 1:
        raise UnreadableError(Phrase("penta.one_region", cause=Phrase("error.size_or_board")))
    puzzle = Puzzle(regions[0], BOX if pieces is None else read_hand(pieces))
    puzzle.require_playable()
    return puzzle


def face_of(card: tuple[Face, Face] | None, side: int | None) -> Face | None:
    if card is None and side is not None:
        raise IllegalError(Phrase("penta.side_alone"))
    return card[side or 0] if card else None


class PentaQuestion(Question):
    KIND = "penta"
    KEYS = (
        Key("size", "number", lambda size: Puzzle.penta(size).region),
        Key("board", "squares", read_region),
        Key("model", "word", lambda name: among(models(), name)),
        Key("card", "number", twins),
        Key("side", "number", _read_side, allowed=(0, 1)),
        Key("pieces", "pieces", read_codes),
        Key.switch("flips"),
        Key.one_of("symmetry", WAYS),
    )
    THEMES = {"penta": "6e", "model": "6e", "axial": "6e", "central": "5e"}

    def __init__(
        self,
        *,
        size: Cells | None = None,
        board: Cells | None = None,
        model: str = "",
        card: tuple[Face, Face] | None = None,
        side: int | None = None,
        pieces: Hand | None = None,
        flips: bool = True,
        symmetry: str = "",
    ) -> None:
        regions = [region for region in (size, board) if region is not None]
        self.puzzle, self.model = stated(regions, model, face_of(card, side), pieces), model
        self.rules = Rules(self.puzzle, flips, symmetry)
        if symmetry and not self.rules.folds:
            raise IllegalError(Phrase("penta.lopsided", symmetry=self._wanted))

    @cached_property
    def posed(self) -> Keys:
        where = {"model": self.model} if self.model else {"board": str(self.puzzle)}
        flips = {} if self.rules.flips else {"flips": False}
        symmetry = {"symmetry": self.rules.symmetry} if self.rules.symmetry else {}
        hand = " ".join(map(str, sorted(self.puzzle.pieces)))
        return {**where, "pieces": hand, **flips, **symmetry}

    @property
    def given(self) -> Given:
        rules = self.rules
        return Given(puzzle=self.puzzle, flips=rules.flips, symmetry=rules.symmetry or None)

    def prompt(self, voice: Voice) -> Text:
        columns = self.puzzle.columns
        parts = [
            Phrase("penta.question", n=columns) if columns else Phrase("penta.question_region")
        ]
        if self.model:
            parts = [Phrase("penta.question_model", name=models()[self.model].name)]
        if area(self.puzzle.pieces) > len(self.puzzle.region):
            parts.append(Phrase("penta.spare"))
        if not self.rules.flips:
            parts.append(Phrase("penta.no_flips"))
        if self.rules.symmetry:
            parts.append(Phrase("penta.with_symmetry", symmetry=self._wanted))
        return Joined(tuple(parts))

    def pose(self, draft: str, voice: Voice) -> PentaEditor:
        table = replace(Table.set(self.puzzle, hints=False), flips=self.rules.flips)
        if draft:
            table = replace(table, history=arranged(table.history, self._tiling(draft)))
        return PentaEditor(table, self.rules, self._found)

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        return PaperForm(
            Tiling.parse(self.key).picture() if solved else to_tile(self.puzzle),
            instruction=Phrase("penta.paper"),
            remark=Phrase("paper.key.others"),
        )

    def read(self, answer: object, lang: str) -> str:
        return str(self._tiling(answer))

    def value_of(self, answer: str) -> object:
        return self._tiling(answer)

    @property
    def key(self) -> str:
        if isinstance(self._search, Tiling):
            return str(in_reading_order(self._search))
        if self._search:
            raise GaveUpError(Phrase("penta.gave_up", cause=self._search.phrase))
        is_plain = self.rules == Rules(self.puzzle)
        raise IllegalError(Phrase("penta.impossible" if is_plain else "penta.impossible_so"))

    def mark(self, answer: str, voice: Voice) -> Mark:
        tiling = parsed(answer)
        covered = {cell for one in tiling.placements for cell in one.cells}
        if extra := Counter(one.piece for one in tiling.placements) - Counter(self.puzzle.pieces):
            return Mark.wrong(Phrase("penta.not_in_hand", piece=min(extra).code))
        if outside := covered - self.puzzle.region:
            return Mark.wrong(Phrase("penta.outside", count=len(outside)))
        if left := self.puzzle.region - covered:
            return Mark.wrong(Phrase("penta.left", count=len(left)))
        if flipped := self.rules.flipped(tiling):
            return Mark.wrong(Phrase("penta.flipped", piece=flipped[0].piece.code), "flipped")
        return (
            self._mark_symmetry(tiling)
            if self.rules.symmetry
            else Mark.right(Phrase("penta.filled"))
        )

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        first = Phrase("penta.hint.twins" if self.rules.symmetry else "penta.hint.big_first")
        return first, Phrase("penta.hint.one_piece"), Phrase("penta.hint.more")

    def solution(self, voice: Voice) -> Text:
        return Phrase("penta.solution_twins" if self.rules.symmetry else "penta.solution")

    @property
    def theme(self) -> str:
        return self.rules.symmetry or ("model" if self.model else "penta")

    @cached_property
    def profile(self) -> Hashable:
        return generate.profile(self.rules)

    def variant(self, lots: Random) -> Self:
        rules = generate.variant(self.rules, lots)
        return self if rules == self.rules else self._asking(rules)

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        if theme == "model":
            return cls(model=any_of(generate.model_names(level), lots))
        if theme == "penta":
            hand = any_of(generate.card_hands(level), lots)
            return cls._asking(Rules(Puzzle.penta(area(hand) // ROWS, hand)))
        return cls._asking(generate.symmetric(lots, theme))

    def suits(self, level: str) -> bool:
        hand = tuple(sorted(self.puzzle.pieces))
        if self.model:
            return (
                self.model in generate.model_names(level)
                and hand == models()[self.model].puzzle.pieces
            )
        hands = generate.doubled_hands() if self.rules.symmetry else generate.card_hands(level)
        return hand in hands and self.puzzle.columns == area(hand) // ROWS

    @classmethod
    def _asking(cls, rules: Rules) -> Self:
        region, hand = rules.puzzle.region, rules.puzzle.pieces
        return cls(board=region, pieces=hand, flips=rules.flips, symmetry=rules.symmetry)

    @property
    def _wanted(self) -> Phrase:
        return Phrase(f"penta.wanted.{self.rules.symmetry}")

    @cached_property
    def _search(self) -> Tiling | GaveUpError | None:
        """Kept even if it fails, since each view that draws a hint asks again."""
        try:
            return self.rules.solve()
        except GaveUpError as error:
            return error.with_traceback(None)

    def _found(self) -> Tiling | None:
        return self._search if isinstance(self._search, Tiling) else None

    def _tiling(self, answer: object) -> Tiling:
        longest = max(LONGEST_ANSWER, 2 * len(self.posed.get("board", "")))
        text = str(answer) if isinstance(answer, Tiling) else answer
        return parsed(short_text("answer", text, longest))

    def _mark_symmetry(self, tiling: Tiling) -> Mark:
        """Filling the region is one part, and the symmetry the other."""
        if not unmatched(tiling, self.rules.nearest_fold(tiling)):
            return Mark.right(Phrase("penta.symmetric", symmetry=self._wanted))
        has = {fold.way for fold in folds_of(self.puzzle.region) if not unmatched(tiling, fold)}
        if not has:
            return Mark(HALF, Phrase("penta.not_symmetric", symmetry=self._wanted), "no-symmetry")
        found = Phrase(f"penta.wanted.{min(has & set(WAYS['axial']), default=CENTRE)}")
        mistake = "swapped" if has == {CENTRE} or self.rules.symmetry == CENTRE else "wrong-axis"
        return Mark(HALF, Phrase("penta.other_symmetry", found=found, asked=self._wanted), mistake)


QUESTION = PentaQuestion

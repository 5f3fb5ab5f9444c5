"""Fill a Penta or a drawn region. Any tiling that keeps to the hand is right."""

from collections import Counter
from dataclasses import dataclass, replace

from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import Keys, Question, Reveal
from mathgames.katamini import solve
from mathgames.katamini.board.arranging import arranged
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.grid import write_grid
from mathgames.katamini.pieces import HandLike
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import UnreadableError
from mathgames.language.voice import Voice
from mathgames.play.screen import Gesture, View


class PentaQuestion(Question):
    KIND = "penta"
    READERS = dict.fromkeys(("size", "board", "pieces"), lambda value: value)

    def __init__(
        self, *, size: int | None = None, board: str | None = None, pieces: HandLike | None = None
    ) -> None:
        if board is None and size is not None:
            self.puzzle = Puzzle.penta(size, pieces)
        elif board is not None and size is None:
            self.puzzle = Puzzle.parse(board, pieces)
        else:
            raise UnreadableError(Phrase("error.size_or_board"))
        self.puzzle.require_playable()

    @property
    def posed(self) -> Keys:
        return {
            "board": write_grid(dict.fromkeys(self.puzzle.region, "#")),
            "pieces": " ".join(map(str, self.puzzle.pieces)),
        }

    @property
    def key(self) -> str:
        return str(solve(self.puzzle) or "")

    def solution(self, voice: Voice) -> Text:
        return Phrase("penta.filled")

    def prompt(self, voice: Voice) -> Text:
        columns = self.puzzle.columns
        return Phrase("penta.question", n=columns) if columns else Phrase("penta.question_region")

    def read(self, answer: object, lang: str) -> str:
        return str(Tiling.parse(str(answer) if isinstance(answer, Tiling) else answer))

    def mark(self, answer: str, voice: Voice) -> Mark:
        placements = Tiling.parse(answer).placements
        covered = {cell for placement in placements for cell in placement.cells}
        extra = Counter(placement.piece for placement in placements) - Counter(self.puzzle.pieces)
        if extra:
            return Mark.wrong(Phrase("penta.not_in_hand", piece=min(extra).code))
        if outside := covered - self.puzzle.region:
            return Mark.wrong(Phrase("penta.outside", count=len(outside)))
        if left := self.puzzle.region - covered:
            return Mark.wrong(Phrase("penta.left", count=len(left)))
        return Mark.right(Phrase("penta.filled"))

    def pose(self, draft: str, voice: Voice) -> "PentaTask":
        table = Table.set(self.puzzle, hints=False)
        if draft:
            table = replace(table, history=arranged(table.history, Tiling.parse(draft)))
        return PentaTask(table)


@dataclass(frozen=True)
class PentaTask:
    table: Table[Position]

    @property
    def draft(self) -> str:
        return str(self.table.position.tiling)

    @property
    def submits(self) -> bool:
        return self.table.just_solved

    def react(self, gesture: Gesture) -> "PentaTask":
        return PentaTask(self.table.react(gesture))

    def view(self, reveal: Reveal) -> View:
        return self.table.view()


QUESTION = PentaQuestion

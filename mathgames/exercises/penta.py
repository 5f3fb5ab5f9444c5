"""Fill a Penta or a drawn region. Any tiling that keeps to the hand is right."""

from collections import Counter
from dataclasses import dataclass, replace

from mathgames.exercises.feedback import Mark
from mathgames.katamini.board.arranging import arranged
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.pieces import HandLike
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import UnreadableError
from mathgames.play.screen import Gesture, View


class PentaQuestion:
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
    def prompt(self) -> Text:
        columns = self.puzzle.columns
        return Phrase("penta.question", n=columns) if columns else Phrase("penta.question_region")

    def read(self, answer: object) -> str:
        return str(Tiling.parse(str(answer) if isinstance(answer, Tiling) else answer))

    def mark(self, answer: str) -> Mark:
        placements = Tiling.parse(answer).placements
        covered = {cell for placement in placements for cell in placement.cells}
        extra = Counter(placement.piece for placement in placements) - Counter(self.puzzle.pieces)
        if extra:
            return Mark(False, Phrase("penta.not_in_hand", piece=min(extra).code))
        if outside := covered - self.puzzle.region:
            return Mark(False, Phrase("penta.outside", count=len(outside)))
        if left := self.puzzle.region - covered:
            return Mark(False, Phrase("penta.left", count=len(left)))
        return Mark(True, Phrase("penta.filled"))

    def pose(self, answer: str | None = None) -> "PentaTask":
        table = Table.set(self.puzzle, hints=False)
        if answer is not None:
            table = replace(table, history=arranged(table.history, Tiling.parse(answer)))
        return PentaTask(table)


@dataclass(frozen=True)
class PentaTask:
    table: Table[Position]

    @property
    def submitted(self) -> str | None:
        return str(self.table.position.tiling) if self.table.just_solved else None

    def react(self, gesture: Gesture) -> "PentaTask":
        return PentaTask(self.table.react(gesture))

    def view(self) -> View:
        return self.table.view()

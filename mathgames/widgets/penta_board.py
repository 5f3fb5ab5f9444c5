"""One Katamini puzzle in a notebook."""

from dataclasses import replace

from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.pieces import HandLike, read_hand
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.saves import Deal
from mathgames.widgets.saved_front import FilePath, SavedFront


class PentaBoard(SavedFront[Table[Position]]):
    """Penta n, from 3 to 12, or any puzzle, to tile with the box or with `pieces`."""

    GAME = "board"

    def __init__(
        self,
        n: int | Puzzle = 5,
        pieces: HandLike | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        voice = Voice.choose(lang, level)
        with speaking(voice.lang):
            puzzle = n if isinstance(n, Puzzle) else Puzzle.penta(n)
            puzzle = puzzle if pieces is None else replace(puzzle, pieces=read_hand(pieces))
        board = {"board": str(puzzle)} if isinstance(n, Puzzle) else {"n": puzzle.columns}
        super().__init__({**board, "pieces": " ".join(map(str, puzzle.pieces))}, voice, save)

    @staticmethod
    def _deal_out(deal: Deal) -> Table[Position]:
        pieces = deal.get("pieces") or ""  # a lost hand is not the box
        if "board" in deal:
            return Table.set(Puzzle.parse(deal["board"], pieces))
        return Table.set(Puzzle.penta(deal.get("n", 0), pieces), slider_moves=True)

    @property
    def solved(self) -> bool:
        return self._session.screen.position.solved

    @property
    def tiling(self) -> Tiling:
        """The pieces that lie on the board now."""
        return self._session.screen.position.tiling

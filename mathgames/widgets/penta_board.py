"""Katamini in a notebook."""

from dataclasses import replace

from mathgames.katamini.pieces import HandLike, read_hand
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.table import Table
from mathgames.katamini.tiling import Tiling
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.widgets.front import Front


class PentaBoard(Front[Table]):
    """Penta n, from 3 to 12, or any puzzle, to tile with the box or with `pieces`."""

    def __init__(
        self,
        n: int | Puzzle = 5,
        pieces: HandLike | None = None,
        *,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        voice = Voice.choose(lang, level)
        with speaking(voice.lang):
            if not isinstance(n, Puzzle):
                table = Table.set(Puzzle.penta(n, pieces), slider_moves=True)
            elif pieces is None:
                table = Table.set(n)
            else:
                table = Table.set(replace(n, pieces=read_hand(pieces)))
        super().__init__(table, voice)

    @property
    def solved(self) -> bool:
        return self._session.screen.position.solved

    @property
    def tiling(self) -> Tiling:
        """The pieces that lie on the board now."""
        return self._session.screen.position.tiling

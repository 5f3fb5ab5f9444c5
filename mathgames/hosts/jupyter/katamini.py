"""The ways to play Katamini in a notebook."""

from mathgames.hosts.jupyter.front import SavedFront
from mathgames.katamini import games
from mathgames.katamini.alone.collection import CollectionScreen
from mathgames.katamini.alone.ladder import LadderScreen
from mathgames.katamini.alone.models import ModelsScreen
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.duel.screen import DuelScreen
from mathgames.katamini.pieces import HandLike
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.tiling import Tiling
from mathgames.katamini.volume.screen import VolumeScreen
from mathgames.language.voice import Voice
from mathgames.play.saves import FilePath


class PentaBoard(SavedFront[Table[Position]]):
    """Penta n, from 3 to 12, or any puzzle, to tile with the box or with `pieces`."""

    GAME = games.BOARD

    def __init__(
        self,
        n: int | Puzzle = 5,
        pieces: HandLike | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__(games.open_board(Voice.choose(lang, level), n, pieces, save))

    @property
    def solved(self) -> bool:
        return self._session.screen.position.solved

    @property
    def tiling(self) -> Tiling:
        """The pieces that lie on the board now."""
        return self._session.screen.position.tiling


class PentaLadder(SavedFront[LadderScreen]):
    """Alone with a card, numbered 1 to 18 or else chosen on screen."""

    GAME = games.LADDER

    def __init__(
        self,
        card: int | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__(games.open_ladder(Voice.choose(lang, level), card, save))


class PentaCollection(SavedFront[CollectionScreen]):
    """Alone without cards: find as many different Pentas as possible."""

    GAME = games.COLLECTION

    def __init__(
        self, *, save: FilePath | None = None, lang: str | None = None, level: str | None = None
    ) -> None:
        super().__init__(games.open_collection(Voice.choose(lang, level), save))

    @property
    def found(self) -> tuple[Tiling, ...]:
        return self._session.screen.history.state.found


class PentaDuel(SavedFront[DuelScreen]):
    """A match: a race for two, turns against the clock, or against the computer."""

    GAME = games.DUEL

    def __init__(
        self,
        *,
        seed: int | None = None,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__(games.open_duel(Voice.choose(lang, level), seed, save))


class PentaModels(SavedFront[ModelsScreen]):
    """A figure to reproduce, named or else chosen on screen, in colour or as an outline."""

    GAME = games.MODELS

    def __init__(
        self,
        model: str | None = None,
        *,
        colours: bool = True,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__(games.open_models(Voice.choose(lang, level), model, colours, save))


class PentaVolume(SavedFront[VolumeScreen]):
    """A box or a solid to build layer by layer, named or else chosen on screen."""

    GAME = games.VOLUME

    def __init__(
        self,
        solid: str | None = None,
        *,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__(games.open_volume(Voice.choose(lang, level), solid, save))

"""The widgets of Katamini and Koi. Each game can be saved, and opened again."""

from collections.abc import Sequence
from typing import Any, ClassVar

from mathgames.hosts.jupyter.front import Front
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
from mathgames.koi import Game, Pond
from mathgames.koi.screen import KOI, KoiScreen, open_koi
from mathgames.language.voice import Voice
from mathgames.play.saves import FilePath, R, SavedGame, SavedSession, loaded


class SavedFront(Front[R]):
    GAME: ClassVar[SavedGame[Any]]
    _session: SavedSession[R]

    def saved(self) -> str:
        """The game as text, with its undo history, for `mathgames.load`."""
        return self._session.saved()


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


class KoiPond(SavedFront[KoiScreen]):
    """A pond, dealt or given, in which to "classify" pairs of carps or to "play" a match.

    The rival is a "friend", or the computer's "frog", "heron" or "dragon"; mode="rivals" lets
    the pupil choose.
    """

    GAME = KOI

    def __init__(
        self,
        pond: Pond | str | None = None,
        *,
        mode: str | None = None,
        rival: str | None = None,
        strict: bool = False,
        games: int | None = None,
        players: str | Sequence[str] | None = None,
        aids: bool = True,
        size: int | None = None,
        tiles: str | Sequence[str] | None = None,
        fair: bool = True,
        seed: int | None = None,
        save: FilePath | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        session = open_koi(
            Voice.choose(lang, level),
            pond,
            mode=mode,
            rival=rival,
            strict=strict,
            games=games,
            players=players,
            aids=aids,
            size=size,
            tiles=tiles,
            fair=fair,
            seed=seed,
            save=save,
        )
        super().__init__(session)

    @property
    def pond(self) -> Pond:
        return self.game.pond

    @property
    def game(self) -> Game:
        """The game as it stands. Its player 1 is whoever started it."""
        return self._session.screen.state.match.game

    @property
    def score(self) -> tuple[int, int]:
        """How many games of the match each of the two players has won."""
        return self._session.screen.state.match.score

    @property
    def winner(self) -> int | None:
        """Who has won the match, 1 or 2; the computer is 2."""
        return self._session.screen.state.match.winner


def load(saved: FilePath, *, lang: str | None = None, level: str | None = None) -> SavedFront[Any]:
    """Open a game from its text or from its file. The file is only read."""
    fronts = {front.GAME.name: front for front in SavedFront.__subclasses__()}
    session = loaded(saved, (one.GAME for one in fronts.values()), Voice.choose(lang, level))
    front = object.__new__(fronts[session.game])
    Front.__init__(front, session)
    return front

"""Koi in a notebook."""

from collections.abc import Sequence

from mathgames.hosts.jupyter.front import SavedFront
from mathgames.koi import Game, Pond
from mathgames.koi.screen import KOI, KoiScreen, open_koi
from mathgames.language.voice import Voice
from mathgames.play.saves import FilePath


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

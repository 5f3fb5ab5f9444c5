"""Koi in a notebook."""

from collections.abc import Sequence
from dataclasses import asdict

from mathgames.koi import Game, Pond
from mathgames.koi.garden import Garden
from mathgames.koi.options import Options, one_line
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.saves import Deal
from mathgames.widgets.saved_front import FilePath, SavedFront


class KoiPond(SavedFront[Garden]):
    """A pond, dealt or given, in which to "classify" pairs of carps or to "play" a match.

    The rival is a "friend", or the computer's "frog", "heron" or "dragon"; mode="rivals" lets
    the pupil choose.
    """

    GAME = "koi"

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
        voice = Voice.choose(lang, level)
        ponds = {"pond": pond, "size": size, "tiles": tiles, "fair": fair, "seed": seed}
        match = {"rival": rival, "strict": strict, "games": games, "players": players}
        with speaking(voice.lang):
            options = Options.read({**ponds, **match, "mode": mode, "aids": aids})
        super().__init__(asdict(options), voice, save)

    @staticmethod
    def _drawn(deal: Deal) -> Deal:
        deal = SavedFront._drawn(deal)
        return deal | {"first": one_line(Options(**deal).first_pond())}

    @staticmethod
    def _deal_out(deal: Deal) -> Garden:
        return Garden.around(Pond.parse(deal.get("first", "")), Options.read(deal))

    @property
    def pond(self) -> Pond:
        return self.game.pond

    @property
    def game(self) -> Game:
        """The game as it stands. Its player 1 is whoever started it."""
        return self._session.screen.visit.match.game

    @property
    def score(self) -> tuple[int, int]:
        """How many games of the match each of the two players has won."""
        return self._session.screen.visit.match.score

    @property
    def winner(self) -> int | None:
        """Who has won the match, 1 or 2; the computer is 2."""
        return self._session.screen.visit.match.winner

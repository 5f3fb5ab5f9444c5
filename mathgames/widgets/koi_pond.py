"""Koi in a notebook."""

from mathgames.koi import Game, Pond, deal
from mathgames.koi.garden import MODES, Garden
from mathgames.language.errors import one_of, speaking
from mathgames.language.voice import Voice
from mathgames.play.lots import choose_seed
from mathgames.widgets.front import Front


class KoiPond(Front[Garden]):
    """A pond, dealt or given, in which to "classify" pairs of carps or to "play" for two."""

    def __init__(
        self,
        pond: Pond | str | None = None,
        *,
        mode: str = "classify",
        seed: int | None = None,
        lang: str | None = None,
        level: str | None = None,
    ) -> None:
        voice = Voice.choose(lang, level)
        with speaking(voice.lang):
            seed = choose_seed(seed)
            pond = deal(seed) if pond is None else Pond.of(pond)
            garden = Garden.around(pond, one_of("mode", mode, MODES), seed)
        super().__init__(garden, voice)

    @property
    def pond(self) -> Pond:
        return self.game.pond

    @property
    def game(self) -> Game:
        """The game for two, as it stands."""
        return self._session.screen.duel.game

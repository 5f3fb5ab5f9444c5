"""Koi in a notebook."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from mathgames.hosts.jupyter.front import GameFront
from mathgames.hosts.jupyter.lazy import LayoutLike
from mathgames.hosts.jupyter.traits import Derived
from mathgames.koi import Game, Pond
from mathgames.koi.game import Move
from mathgames.koi.match import PROGRAM
from mathgames.koi.program import Program
from mathgames.koi.screen import KOI, KoiScreen, open_koi
from mathgames.koi.state import MODES, PLAY
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, one_of, quote
from mathgames.language.voice import Voice
from mathgames.play.options import switch
from mathgames.play.saves import FilePath


def _option(name: str) -> Derived[Any]:
    """An argument that starts a new match when it is assigned."""
    trait = Derived[Any](lambda front: getattr(front._session.screen.options, name))
    trait.setter(lambda front, value: front._deal(**{name: value}))
    return trait


class KoiPond(GameFront[KoiScreen]):
    """A pond, dealt or given, in which to "classify" pairs of carps or to "play" a match.

    `pond` may be a `koi.Game` to show. The `rival` is a "friend", the computer's "frog", "heron"
    or "dragon", or a function that takes the game and returns a move; mode="rivals" lets the
    pupil choose. `play` takes a move such as "wall a2 b2", and then the rival replies.

    Traits: matrix, isometry, score and winner; history, game and the options can be assigned.
    """

    GAME = KOI
    VALUE = "game"

    games, players, aids = _option("games"), _option("players"), _option("aids")
    size, tiles, fair, seed = _option("size"), _option("tiles"), _option("fair"), _option("seed")

    def __init__(
        self,
        pond: Pond | Game | str | None = None,
        *,
        mode: str | None = None,
        rival: str | Program | None = None,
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
        layout: LayoutLike = None,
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
        super().__init__(session, layout)

    @Derived
    def pond(self) -> Pond:
        return self.game.pond

    @pond.setter
    def _set_pond(self, pond: Pond | Game | str | None) -> None:
        self._deal(pond=pond, mode=PLAY if isinstance(pond, Game) else self.mode)

    @Derived
    def game(self) -> Game:
        """The game as it stands. Its player 1 is whoever started it."""
        return self._session.screen.state.match.game

    @game.setter
    def _set_game(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise UnreadableError(Phrase("widget.game", value=quote(game)))
        self.pond = game

    @Derived
    def mode(self) -> str:
        return self._session.screen.state.mode

    @mode.setter
    def _set_mode(self, mode: str) -> None:
        self.play(f"mode {one_of('mode', mode, MODES)}")

    @Derived
    def rival(self) -> str | Program:
        """Assigning starts a new match, but one function takes over from another."""
        screen = self._session.screen
        name = screen.state.match.rival
        return screen.program if screen.program and name == PROGRAM else name

    @rival.setter
    def _set_rival(self, rival: str | Program) -> None:
        if callable(rival) and self._session.is_kept:
            raise IllegalError(Phrase("koi.program.no_save"))
        screen = self._session.screen
        if callable(rival) and callable(self.rival):
            self._session.show(replace(screen, program=rival).resumed(screen.history))
        else:
            self._session.show(screen.against(rival, self.strict))

    @Derived
    def strict(self) -> bool:
        return self._session.screen.state.match.strict

    @strict.setter
    def _set_strict(self, strict: bool) -> None:
        self._session.show(self._session.screen.against(self.rival, switch("strict", strict)))

    @Derived
    def score(self) -> tuple[int, int]:
        """How many games of the match each of the two players has won."""
        return self._session.screen.state.match.score

    @Derived
    def winner(self) -> int | None:
        """Who has won the match, 1 or 2; the computer is 2."""
        return self._session.screen.state.match.winner

    def play(self, *moves: object) -> None:
        """Make moves such as "wall a2 b2", for whoever is to play. Then the computer replies.

        If one is illegal, none is made, and it says why.
        """
        with self._changing():
            screen = self._session.screen
            # A function that has failed is asked again, and nobody plays in its place.
            screen = (screen if screen.trouble else self._after(screen, moves)).replied()
            self._session.show(screen)
            if screen.trouble:
                raise IllegalError(screen.trouble)

    def saved(self) -> str:
        with self._changing():
            if self._session.screen.program:
                raise IllegalError(Phrase("koi.program.no_save"))
        return super().saved()

    def _texts(self, screen: KoiScreen, move: object) -> Iterable[object]:
        text = " ".join(map(str, move)) if isinstance(move, Move | tuple | list) else move
        is_token = str(text).lower().lstrip().startswith(("wall", "lily"))
        if is_token and screen.state.mode != PLAY:
            yield f"mode {PLAY}"
        yield str(Move.read(screen.state.pond, str(text))) if is_token else text

    def _deal(self, **changes: Any) -> None:
        is_dealt = changes.get("size") or changes.get("tiles")
        dropped = ["pond"] if is_dealt else ["size", "tiles"] if changes.get("pond") else []
        options: dict[str, Any] = asdict(self._session.screen.options) | dict.fromkeys(dropped)
        options |= {"rival": self.rival, "strict": self.strict, "mode": self.mode} | changes
        self._session.become(open_koi(self._session.voice, **options))

"""What a teacher chooses before play, checked and held as plain values."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mathgames.koi.dealer import box_and_side, deal
from mathgames.koi.game import Game
from mathgames.koi.match import FRIEND, OPPONENTS, Match
from mathgames.koi.pond import Pond
from mathgames.koi.search import winning_moves
from mathgames.koi.state import CLASSIFY, MODES, PLAY, KoiState
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, one_of, quote, short_text
from mathgames.play.options import switch, whole
from mathgames.play.randomness import choose_seed

GAMES = range(1, 10)
LONGEST_NAME = 30
_SPARE_SEEDS = range(0, 10 * 10**9, 10**9)


@dataclass(frozen=True)
class Options:
    """The arguments of `KoiPond`, each in one spelling; None where none was given."""

    pond: str | None = None
    size: int | None = None
    tiles: str | None = None
    fair: bool = True
    seed: int | None = None
    mode: str | None = None
    rival: str | None = None
    strict: bool = False
    games: int | None = None
    players: str | None = None
    aids: bool = True

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> "Options":
        """Check values that may come from a file, and hold anything."""
        size, tiles = given.get("size"), given.get("tiles")
        if given.get("pond") is not None and (size, tiles) != (None, None):
            raise IllegalError(Phrase("error.pond_or_tiles"))
        box, side = box_and_side(tiles, size)
        readers: dict[str, Callable[[Any], Any]] = {
            "pond": lambda pond: one_line(Pond.of(pond)),
            "size": lambda _: side,
            "tiles": lambda _: " ".join(map(str, box)),
            "fair": lambda fair: switch("fair", fair),
            "seed": choose_seed,
            "mode": lambda mode: one_of("mode", mode, MODES),
            "rival": lambda rival: one_of("rival", rival, OPPONENTS),
            "strict": lambda strict: switch("strict", strict),
            "games": lambda games: whole("games", games, GAMES),
            "players": _read_players,
            "aids": lambda aids: switch("aids", aids),
        }
        named = ((name, given.get(name)) for name in readers)
        return cls(**{name: readers[name](value) for name, value in named if value is not None})

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.players.split(", ")) if self.players else ()

    @property
    def sizes(self) -> range:
        """Those that a pupil may choose: none, if the teacher has."""
        return range(0) if self.pond or self.size or self.tiles else range(3, 7)

    @property
    def is_a_match(self) -> bool:
        return bool(self.rival or self.strict or self.players or self.games or not self.aids)

    def first_pond(self) -> Pond:
        return Pond.parse(self.pond) if self.pond else self._deal(0, self.size)

    def later_pond(self, number: int, side: int, rival: str) -> Pond:
        for spare in _SPARE_SEEDS:
            if self.suits(pond := self._deal(number + spare, side), rival):
                break
        return pond

    def suits(self, pond: Pond, rival: str) -> bool:
        """Against the dragon, whoever starts must have a chance."""
        return rival != "dragon" or not self.fair or bool(winning_moves(Game(pond)))

    def start(self, pond: Pond) -> KoiState:
        match = Match(Game(pond), self.rival or FRIEND, self.strict, self.games or Match.games)
        return KoiState(match, self.mode or (PLAY if self.is_a_match else CLASSIFY))

    def _deal(self, number: int, side: int | None) -> Pond:
        return deal((self.seed or 0) + number, fair=self.fair, size=side, tiles=self.tiles)


def one_line(pond: Pond) -> str:
    return str(pond).replace("\n", "/")


def _read_players(players: Any) -> str:
    is_list = isinstance(players, list | tuple) and all(isinstance(one, str) for one in players)
    text = ",".join(players) if is_list else players
    names = [" ".join(name.split()) for name in short_text("players", text, 200).split(",")]
    if len(names) > 2 or not all(map(_is_a_name, names)):
        raise UnreadableError(Phrase("error.players", value=quote(text), longest=LONGEST_NAME))
    return ", ".join(names)


def _is_a_name(name: str) -> bool:
    unwritable = any(unicodedata.category(sign) in ("Cc", "Cs", "Cn") for sign in name)
    return 0 < len(name) <= LONGEST_NAME and not unwritable

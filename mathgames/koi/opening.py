"""How Koi's options make its first screen."""

from collections.abc import Sequence
from dataclasses import asdict

from mathgames.koi.garden import Garden
from mathgames.koi.options import Options, one_line
from mathgames.koi.pond import Pond
from mathgames.language.errors import speaking
from mathgames.language.voice import Voice
from mathgames.play.saved_session import FilePath, SavedGame, SavedSession, with_seed
from mathgames.play.saves import Deal


def open_koi(
    voice: Voice,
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
) -> SavedSession[Garden]:
    ponds = {"pond": pond, "size": size, "tiles": tiles, "fair": fair, "seed": seed}
    match = {"rival": rival, "strict": strict, "games": games, "players": players}
    with speaking(voice.lang):
        options = Options.read({**ponds, **match, "mode": mode, "aids": aids})
    return KOI.dealt(asdict(options), voice, save)


def _first_screen(deal: Deal) -> Garden:
    return Garden.around(Pond.parse(deal.get("first", "")), Options.read(deal))


def _drawn(deal: Deal) -> Deal:
    deal = with_seed(deal)
    return deal | {"first": one_line(Options(**deal).first_pond())}


KOI = SavedGame("koi", _first_screen, _drawn)

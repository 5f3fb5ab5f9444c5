"""Opening a saved game, whichever it is."""

from typing import Any

from mathgames.hosts.jupyter import katamini
from mathgames.hosts.jupyter.front import Front, SavedFront
from mathgames.hosts.jupyter.koi import KoiPond
from mathgames.hosts.jupyter.lazy import LayoutLike
from mathgames.hosts.jupyter.symmetry_lab import SymmetryLab
from mathgames.language.voice import Voice
from mathgames.play.saves import FilePath, loaded

_FRONTS: tuple[type[SavedFront[Any]], ...] = (
    katamini.PentaBoard,
    katamini.PentaLadder,
    katamini.PentaCollection,
    katamini.PentaDuel,
    katamini.PentaModels,
    katamini.PentaVolume,
    KoiPond,
    SymmetryLab,
)


def load(
    saved: FilePath, *, lang: str | None = None, level: str | None = None, layout: LayoutLike = None
) -> SavedFront[Any]:
    """Open a game or a lab from its text or from its file. The file is only read."""
    session = loaded(saved, (one.GAME for one in _FRONTS), Voice.choose(lang, level))
    kind = next(one for one in _FRONTS if one.GAME.name == session.game)
    front: SavedFront[Any] = kind.__new__(kind)
    Front.__init__(front, session, layout)
    return front

"""Opening a saved game, whichever it is."""

from typing import Any

from mathgames.hosts.jupyter import katamini, koi  # noqa: F401 - for their classes
from mathgames.hosts.jupyter.front import Front, SavedFront
from mathgames.language.voice import Voice
from mathgames.play.saves import FilePath, loaded


def load(saved: FilePath, *, lang: str | None = None, level: str | None = None) -> SavedFront[Any]:
    """Open a game from its text or from its file. The file is only read."""
    fronts = {front.GAME.name: front for front in SavedFront.__subclasses__()}
    session = loaded(saved, (one.GAME for one in fronts.values()), Voice.choose(lang, level))
    front = object.__new__(fronts[session.game])
    Front.__init__(front, session)
    return front

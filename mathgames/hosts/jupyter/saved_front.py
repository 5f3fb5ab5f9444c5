"""A widget whose game can be saved as text, kept in a file as it is played, and opened again."""

from typing import Any, ClassVar

from mathgames.hosts.jupyter.front import Front
from mathgames.language.voice import Voice
from mathgames.play.saves import FilePath, R, SavedGame, SavedSession, loaded


class SavedFront(Front[R]):
    GAME: ClassVar[SavedGame[Any]]
    _session: SavedSession[R]

    def saved(self) -> str:
        """The game as text, with its undo history, for `mathgames.load`."""
        return self._session.saved()


def load(saved: FilePath, *, lang: str | None = None, level: str | None = None) -> SavedFront[Any]:
    """Open a game from its text or from its file. The file is only read."""
    from mathgames.hosts.jupyter import koi_pond, penta_games  # noqa: F401 - for their classes

    fronts = {front.GAME.name: front for front in SavedFront.__subclasses__()}
    session = loaded(saved, (one.GAME for one in fronts.values()), Voice.choose(lang, level))
    front = object.__new__(fronts[session.game])
    Front.__init__(front, session)
    return front

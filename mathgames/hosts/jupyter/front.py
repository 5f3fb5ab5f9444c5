"""What the public widgets share: a session, and a stage for it each time that it is shown."""

from typing import Any, ClassVar, Generic

from mathgames.drawing import svg
from mathgames.geometry import Isometry
from mathgames.language.catalogue import say
from mathgames.play.saves import R, SavedGame, SavedSession
from mathgames.play.session import ScreenT, Session


class Front(Generic[ScreenT]):
    def __init__(self, session: Session[ScreenT]) -> None:
        self._session = session

    @property
    def isometry(self) -> Isometry | None:
        """The move at the top of the panel, or None while the panel is empty."""
        panel = self._session.view.panel
        return next((one.move for one in panel if isinstance(one.move, Isometry)), None)

    def _ipython_display_(self) -> None:
        from mathgames.hosts.jupyter.output import show

        show(self._session)

    def _repr_svg_(self) -> str:
        return svg.document(self._session.view.scene, self._session.voice.lang)

    def __repr__(self) -> str:
        note = say(self._session.view.note.text, self._session.voice.lang)
        return f"<{type(self).__name__}: {note}>"


class SavedFront(Front[R]):
    GAME: ClassVar[SavedGame[Any]]
    _session: SavedSession[R]

    def saved(self) -> str:
        """The game as text, with its undo history, for `mathgames.load`."""
        return self._session.saved()

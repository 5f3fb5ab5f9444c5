"""What the public widgets share: a session, its state as traits, and a stage once it is shown."""

import secrets
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from IPython.display import display, update_display
from ipywidgets import ValueWidget, Widget
from traitlets import Unicode

from mathgames.drawing import svg
from mathgames.drawing.scene import NO_SCENE
from mathgames.geometry import Isometry
from mathgames.geometry.moves import IDENTITY
from mathgames.hosts.jupyter.lazy import LayoutLike, LazyBox
from mathgames.hosts.jupyter.traits import Derived, telling_afterwards
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import UnreadableError, quote, short_text, speaking
from mathgames.play.saves import LONGEST_MOVE, MOST_MOVES, R, SavedGame, SavedSession
from mathgames.play.screen import Note, Press, View
from mathgames.play.session import ScreenT, Session

if TYPE_CHECKING:
    import sympy


class _Setting(Derived[str]):
    """A part of the voice. Once assigned, even its own value, it no longer follows the browser."""

    def __init__(self, part: str) -> None:
        super().__init__(lambda front: getattr(front._session.voice, part))
        self._part, self.read_only = part, False

    def set(self, obj: Any, value: Any) -> None:
        with obj._changing():
            obj._session.speak(obj._session.voice.asking(self._part, value))


class Front(LazyBox, ValueWidget, Generic[ScreenT]):  # type: ignore[misc]
    #: The trait that `interact` hands to its function.
    VALUE: ClassVar[str] = "matrix"

    description = Unicode(help="`interact` names its arguments so. It is not shown.")

    def __init__(self, session: Session[ScreenT], layout: LayoutLike = None) -> None:
        self._session = session
        self._panel: Panel | None = None
        self._still = f"mg-still-{secrets.token_hex(8)}"
        self._last_still: dict[str, str] | None = None
        super().__init__(layout)
        self.add_class("mg-root")

    @Derived
    def value(self) -> Any:
        return getattr(self, self.VALUE)

    @Derived
    def isometry(self) -> Isometry | None:
        """The move at the top of the panel, or None while the panel is empty."""
        panel = self._session.view.panel
        return next((one.move for one in panel if isinstance(one.move, Isometry)), None)

    @Derived
    def matrix(self) -> "sympy.Matrix":
        """The 3×3 matrix at the top of the panel; the identity while the panel is empty."""
        return next((one.move for one in self._session.view.panel), IDENTITY).matrix

    lang = _Setting("lang")
    level = _Setting("level")

    @property
    def panel(self) -> "Panel":
        """The panel of moves as a widget of its own. Once it is shown, it leaves the board."""
        self._panel = self._panel or Panel(self)
        return self._panel

    def _watch(self) -> None:
        if self._tell not in self._session.watchers:
            self._session.watchers.append(self._tell)

    @contextmanager
    def _changing(self) -> Iterator[Self]:
        with telling_afterwards(), self._session.lock, speaking(self.lang):
            yield self

    def _catch_up(self) -> None:
        """Before it is shown, with what may have changed elsewhere."""

    def _make_children(self) -> tuple[Widget, ...]:
        from mathgames.hosts.jupyter.stage import CanvasStage

        self._catch_up()
        self._stage = CanvasStage(self._session, self._update_still, hides=self._still)
        return (self._stage.grid,)

    def _close_children(self) -> None:
        self._stage.close()
        self._last_still = None

    def _ipython_display_(self) -> None:
        if self.comm is not None:
            self._catch_up()
        super()._ipython_display_()
        self._last_still = still(self._session, self._still)
        display(self._last_still, raw=True, display_id=self._still)

    def _update_still(self) -> None:
        """A photograph is too heavy to be sent again at each word that is typed."""
        if self._last_still and (now := still(self._session, self._still)) != self._last_still:
            self._last_still = now
            update_display(now, raw=True, display_id=self._still)

    def _repr_svg_(self) -> str:
        return svg.document(self._session.view.scene, self.lang)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {say(self._session.view.note.text, self.lang)}>"


class Panel(LazyBox):
    """Each move of a widget in words, as a rule and as a matrix."""

    def __init__(self, front: Front[Any]) -> None:
        self._front = front
        super().__init__()
        self.add_class("mg-root").add_class("mg-only-panel")

    def _make_children(self) -> tuple[Widget, ...]:
        from mathgames.hosts.jupyter.stage import PanelStage

        self._stage = PanelStage(self._front._session)
        self._front.add_class("mg-panel-apart")
        return (self._stage.grid,)

    def _close_children(self) -> None:
        self._stage.close()
        self._front.remove_class("mg-panel-apart")

    def __repr__(self) -> str:
        return f"<Panel of {self._front!r}>"


class SavedFront(Front[R]):
    """A widget whose state has a history, and can be saved."""

    GAME: ClassVar[SavedGame[Any]]
    _session: SavedSession[R]

    def saved(self) -> str:
        """Its state as text, with its undo history, for `mathgames.load`."""
        with self._changing():
            return self._session.saved()


class GameFront(SavedFront[R]):
    """A widget that Python can play, with the moves that a save holds."""

    @Derived
    def history(self) -> tuple[str, ...]:
        """The moves made and not undone, as `play` takes them. Assigning replays the game."""
        history = self._session.screen.history
        return history.moves[: history.played]

    @history.setter
    def _set_history(self, moves: Iterable[object]) -> None:
        if isinstance(moves, str) or not isinstance(moves, Iterable):
            raise UnreadableError(Phrase("widget.moves", value=quote(moves)))
        wanted, screen = tuple(moves), self._session.screen
        history = screen.history
        while history.moves[: history.played] != wanted[: history.played]:
            history = history.undo()
        self._session.show(self._after(screen.resumed(history), wanted[history.played :]))

    def play(self, *moves: object) -> None:
        """Make these moves, as a hand would. If one is illegal, none is made, and it says why.

        To see each move of a program, sleep between calls.
        """
        with self._changing():
            self._session.show(self._after(self._session.screen, moves))

    def undo(self) -> None:
        """Take back the last move, if there is one."""
        self._travel("undo", self._session.screen.history.can_undo)

    def redo(self) -> None:
        """Make again the last move that was taken back, if there is one."""
        self._travel("redo", self._session.screen.history.can_redo)

    def _travel(self, button: str, is_possible: bool) -> None:
        with self._changing():
            if is_possible:
                screen = self._session.screen
                self._session.show(screen.resumed(screen.history).react(Press(button)))

    def _after(self, screen: R, moves: Iterable[object]) -> R:
        for move in moves:
            for text in self._texts(screen, move):
                if screen.history.played >= MOST_MOVES:
                    raise UnreadableError(Phrase("widget.too_many", most=MOST_MOVES))
                screen = screen.played(" ".join(short_text("move", text, LONGEST_MOVE).split()))
        return screen

    def _texts(self, screen: R, move: object) -> Iterable[object]:
        """The texts of a move that may be given as an object."""
        return (move,)


# The picture that a saved notebook shows in place of a widget, when there is no kernel. JupyterLab
# forgets display ids on a reload, so it then stops following the game until its cell is run again.

# With no kernel, the output above the picture would say "model not found".
_HIDE_DEAD_STAGE = (
    "<style>.jp-OutputArea-child:has(+ * > * > .mg-still):not(:has(.mg-root))"
    " { display: none }</style>"
)


def still(session: Session[Any], name: str) -> dict[str, str]:
    """An <img>, which Jupyter shows even in a notebook that is not trusted."""
    view, lang = session.view, session.voice.lang
    if view.cover:
        view = View(NO_SCENE, Note(view.cover), (), "", title=view.cover)
    data = b64encode(svg.document(view.scene, lang).encode()).decode()
    image = (
        f'<img alt="{escape(say(view.scene.name, lang))}" src="data:image/svg+xml;base64,{data}">'
    )
    lines = (say(view.title, lang), say(view.heading, lang), Phrase("stage.run").say(lang))
    text = "".join(f"<p>{escape(line)}</p>" for line in lines if line)
    html = (
        f'<div class="mg-still {name} tex2jax_ignore">{text}{image * bool(view.scene.name)}</div>'
    )
    return {"text/html": html + _HIDE_DEAD_STAGE, "text/plain": say(view.note.text, lang)}

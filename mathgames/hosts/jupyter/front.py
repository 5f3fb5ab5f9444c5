"""What the public widgets share: a session, its state as traits, and a stage once it is shown."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from IPython.display import display, update_display
from ipywidgets import ValueWidget, Widget
from traitlets import Unicode

from mathgames.drawing import svg
from mathgames.geometry import Isometry
from mathgames.geometry.moves import IDENTITY
from mathgames.hosts.jupyter.lazy import LayoutLike, LazyBox
from mathgames.hosts.jupyter.still import still
from mathgames.hosts.jupyter.traits import Derived, telling_afterwards
from mathgames.language.catalogue import say
from mathgames.language.errors import speaking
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

"""A box that costs nothing until it is shown, or put in another: only then does it open a comm."""

import secrets
from typing import Any, TypeAlias

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Box, Layout, Widget
from traitlets import default

from mathgames.hosts.jupyter import lifetime
from mathgames.hosts.jupyter.traits import Observed

LayoutLike: TypeAlias = Layout | dict[str, str] | None

_VIEW = "application/vnd.jupyter.widget-view+json"
# anywidget calls AbortSignal.any before any script of ours runs, and Safari has it from 17.4 only.
_FOR_OLD_SAFARI = """<script class="mg-unseen">AbortSignal.any ??= (signals) => {
  const any = new AbortController(), abort = () => any.abort();
  for (const one of signals) one.aborted ? abort() : one.addEventListener("abort", abort);
  return any.signal;
}</script><style>.jp-OutputArea-child:has(> * > .mg-unseen) { display: none }</style>"""


class _OpensLate(Widget):  # type: ignore[misc]
    """A box reads its children's `model_id`, and calls none of their display hooks."""

    def open(self) -> None:
        """Put off until `model_id` is read."""

    @property
    def model_id(self) -> str:
        if self.comm is None:
            self._open()
        return str(self.comm.comm_id)

    def close(self) -> None:
        """Take it off the page. It can be shown again."""
        if self.comm is not None:
            super().close()
            del self._repr_mimebundle_
            self._model_id = None

    def _open(self) -> None:
        Widget.open(self)


class _LazyLayout(_OpensLate, Layout):  # type: ignore[misc]
    pass


class LazyBox(Observed, _OpensLate, Box):  # type: ignore[misc]
    def __init__(self, layout: LayoutLike = None) -> None:
        given = _LazyLayout(**layout) if isinstance(layout, dict) else layout
        super().__init__(**({} if given is None else {"layout": given}))

    @default("layout")
    def _default_layout(self) -> Layout:
        return _LazyLayout()

    @property
    def model_id(self) -> str:
        if self.comm is None:
            _provide_for_old_safari()
        lifetime.hold(self)
        return super().model_id

    def close(self) -> None:
        if self.comm is not None:
            self._close_children()
            super().close()
            self.children = ()
            if isinstance(self.layout, _LazyLayout):
                self.layout.close()

    def get_view_spec(self) -> dict[str, Any]:
        return {"version_major": 2, "version_minor": 0, "model_id": self.model_id}

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:
        return {_VIEW: self.get_view_spec(), "text/plain": repr(self)}

    def _ipython_display_(self) -> None:
        if self.comm is not None:
            _provide_for_old_safari()
        showing = secrets.token_hex(8)
        display({_VIEW: self.get_view_spec(), "text/plain": ""}, raw=True, metadata={"id": showing})
        lifetime.hold_in_output(self, showing)

    def _open(self) -> None:
        self.children = self._make_children()
        super()._open()

    def _make_children(self) -> tuple[Widget, ...]:
        """Make the widgets that it holds."""
        raise NotImplementedError

    def _close_children(self) -> None:
        """Close them."""
        raise NotImplementedError


def _provide_for_old_safari() -> None:
    if hasattr(get_ipython(), "kernel"):
        display({"text/html": _FOR_OLD_SAFARI, "text/plain": ""}, raw=True)

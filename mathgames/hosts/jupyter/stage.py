"""The stage in a notebook: ipycanvas paints what lies still, under the page's own overlay."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

from anywidget import AnyWidget
from ipywidgets import Box, GridBox
from traitlets import Unicode

from mathgames import web
from mathgames.drawing import formula
from mathgames.drawing.marks import Picture
from mathgames.geometry import matrices
from mathgames.geometry.isometry import IDENTITY
from mathgames.hosts.jupyter.canvas import Painter
from mathgames.play.session import Session
from mathgames.web.stage import Stage


class PageWidget(AnyWidget):
    _esm = web.script(files(__package__).joinpath("widget.js").read_text(encoding="utf-8"))
    _css = web.styles()

    shows = Unicode("session").tag(sync=True)
    #: The CSS class of the still picture, which is hidden for as long as the stage is live.
    hides = Unicode().tag(sync=True)


class WidgetStage(Stage):
    def __init__(self, session: Session[Any], on_rest: Callable[[], None], hides: str) -> None:
        self._on_rest, self._painter, overlay = on_rest, Painter(), PageWidget(hides=hides)
        parts = [self._painter.canvas.add_class("mg-canvas"), overlay.add_class("mg-overlay")]
        self._grid = GridBox(parts)
        self.root = Box([self._grid.add_class("mg-game")]).add_class("mg-root")
        super().__init__(session, overlay.send)
        overlay.on_msg(lambda _overlay, message, _buffers: self.receive(message))

    @staticmethod
    def matrix_tex(rows: matrices.Rows) -> str:
        return matrices.latex(matrices.to_sympy(rows))

    def receive(self, message: object) -> None:
        super().receive(message)
        if "matrix" in self.session.readings:
            # Loads sympy and the font after the first picture, while the pupil looks at the board.
            formula.typeset(self.matrix_tex(IDENTITY.rows))

    def paint(self, backdrop: Picture, lang: str) -> str:
        self._painter.paint(backdrop, self.session.view.scene.extent, lang)
        return ""

    def rest(self) -> None:
        self._on_rest()

    def close(self) -> None:
        super().close()
        for widget in (self.root, self._grid, *self._grid.children):
            widget.layout.close()
            widget.close()
        self._painter.close()

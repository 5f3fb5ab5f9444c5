"""The stage in a notebook: ipycanvas paints what lies still, under the page's own overlay."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

from anywidget import AnyWidget
from ipywidgets import GridBox, Widget
from traitlets import Unicode

from mathgames import web
from mathgames.drawing import formula
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.scene import NO_SCENE
from mathgames.geometry import matrices
from mathgames.geometry.moves import IDENTITY
from mathgames.hosts.jupyter.canvas import Painter
from mathgames.hosts.jupyter.traits import telling_afterwards
from mathgames.play.screen import Note, View
from mathgames.play.session import Session
from mathgames.web.stage import Stage


class PageWidget(AnyWidget):
    _esm = web.script(files(__package__).joinpath("widget.js").read_text(encoding="utf-8"))
    _css = web.styles()

    shows = Unicode("session").tag(sync=True)
    #: The CSS class of the still picture, which is hidden for as long as the stage is live.
    hides = Unicode().tag(sync=True)


class WidgetStage(Stage):
    """Its `grid` goes in a box of the class mg-root."""

    def __init__(
        self, session: Session[Any], on_rest: Callable[[], None] = lambda: None, hides: str = ""
    ) -> None:
        self._on_rest, overlay = on_rest, PageWidget(hides=hides)
        self.grid = GridBox([*self._under(), overlay.add_class("mg-overlay")]).add_class("mg-game")
        super().__init__(session, overlay.send)
        overlay.on_msg(lambda _overlay, message, _buffers: self.receive(message))

    @staticmethod
    def matrix_tex(rows: matrices.Rows) -> str:
        return matrices.sympy_tex(rows)

    def receive(self, message: object) -> None:
        with telling_afterwards():
            super().receive(message)
        if "matrix" in self.session.readings:
            # Loads sympy and the font after the first picture, while the pupil looks at the board.
            formula.typeset(self.matrix_tex(IDENTITY.rows))

    def rest(self) -> None:
        self._on_rest()

    def close(self) -> None:
        super().close()
        for widget in (self.grid, *self.grid.children):
            widget.layout.close()
            widget.close()

    def _under(self) -> list[Widget]:
        return []


class CanvasStage(WidgetStage):
    def paint(self, backdrop: Picture, lang: str) -> str:
        """A teacher's picture is left to the page, whose SVG then covers the canvas."""
        drawn = [mark for mark in backdrop if isinstance(mark, Shape | Label)]
        self._painter.paint(drawn, self.view.scene.extent, lang)
        return "" if len(drawn) == len(backdrop) else super().paint(backdrop, lang)

    def close(self) -> None:
        super().close()
        self._painter.close()

    def _under(self) -> list[Widget]:
        self._painter = Painter()
        return [self._painter.canvas.add_class("mg-canvas")]


class PanelStage(WidgetStage):
    @property
    def view(self) -> View:
        whole = self.session.view
        switches = tuple(button for button in whole.buttons if button.group == "reading")
        return View(NO_SCENE, Note(""), switches, whole.help, whole.panel, page=whole.page)

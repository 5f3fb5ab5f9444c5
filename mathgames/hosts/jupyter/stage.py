"""The stage in a notebook: ipycanvas paints what lies still, under the page's own overlay."""

from collections.abc import Callable, Iterable
from importlib.resources import files
from typing import Any

from anywidget import AnyWidget
from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager
from ipywidgets import GridBox, Widget
from traitlets import Unicode

from mathgames import web
from mathgames.drawing import formula
from mathgames.drawing.marks import FONT, FONT_ZOOM, Label, Picture, Shape
from mathgames.drawing.path import coordinates
from mathgames.drawing.scene import NO_SCENE, Extent
from mathgames.geometry import matrices
from mathgames.geometry.moves import IDENTITY
from mathgames.hosts.jupyter.traits import telling_afterwards
from mathgames.language.catalogue import say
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
        self._painter = _Painter()
        return [self._painter.canvas.add_class("mg-canvas")]


class PanelStage(WidgetStage):
    @property
    def view(self) -> View:
        whole = self.session.view
        switches = tuple(button for button in whole.buttons if button.group == "reading")
        return View(NO_SCENE, Note(""), switches, whole.help, whole.panel, page=whole.page)


# The only code that touches ipycanvas's private names.

#: fit.js never shows the canvas so large that it would blur.
BACKING_WIDTH, BACKING_HEIGHT = 1920, 1400


class _Painter:
    """Paints whole frames. Its canvas keeps one size, and the page stretches it to the scene."""

    def __init__(self) -> None:
        # With the manager that ipycanvas shares, one bad command kills every canvas of the page.
        self._manager = _CanvasManager(caching=True)
        self.canvas = Canvas(
            width=BACKING_WIDTH, height=BACKING_HEIGHT, _canvas_manager=self._manager
        )

    def paint(self, picture: Iterable[Shape | Label], extent: Extent, lang: str) -> None:
        # A reloaded page has forgotten which canvas is current, so every frame says it again.
        self._manager._current_canvas = None
        try:
            self._frame(extent)
            for mark in picture:
                self._shape(mark) if isinstance(mark, Shape) else self._label(mark, lang)
            self._manager.flush()
        finally:
            # Half a frame must not wait in the queue and go out with the next.
            self._manager._commands_cache = []

    def close(self) -> None:
        self._manager.close()

    def _frame(self, extent: Extent) -> None:
        canvas = self.canvas
        across, down = BACKING_WIDTH / extent.width, BACKING_HEIGHT / extent.height
        canvas.set_transform(across, 0, 0, -down, -extent.left * across, extent.top * down)
        canvas.line_cap = canvas.line_join = "round"
        canvas.text_align = "center"

    def _shape(self, shape: Shape) -> None:
        canvas = self.canvas
        verbs = {
            "M": canvas.move_to,
            "L": canvas.line_to,
            "C": canvas.bezier_curve_to,
            "Z": canvas.close_path,
        }
        canvas.global_alpha = shape.opacity
        canvas.begin_path()
        for verb, spots in shape.path.steps:
            verbs[verb](*coordinates(spots))
        if shape.fill:
            canvas.fill_style = shape.fill
            canvas.fill()
        if shape.stroke:
            canvas.stroke_style, canvas.line_width = shape.stroke, shape.width
            canvas.set_line_dash([shape.dash] if shape.dash else [])
            canvas.stroke()

    def _label(self, label: Label, lang: str) -> None:
        canvas, at, words = self.canvas, label.baseline, say(label.text, lang)
        canvas.global_alpha, canvas.fill_style = 1, label.colour
        canvas.font = f"{700 if label.bold else 400} {label.size_of(words) * FONT_ZOOM:g}px {FONT}"
        canvas.save()
        canvas.transform(1 / FONT_ZOOM, 0, 0, -1 / FONT_ZOOM, at.real, at.imag)
        canvas.fill_text(words, 0, 0)
        canvas.restore()

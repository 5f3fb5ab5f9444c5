"""The canvas painter, and the only file that touches ipycanvas's private names."""

from collections.abc import Iterable

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from mathgames.drawing.marks import FONT, FONT_ZOOM, Label, Shape
from mathgames.drawing.path import coordinates
from mathgames.drawing.scene import Extent
from mathgames.language.catalogue import say

#: fit.js never shows the canvas so large that it would blur.
BACKING_WIDTH, BACKING_HEIGHT = 1920, 1400


class Painter:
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

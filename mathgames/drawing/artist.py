"""A whole picture as one matplotlib artist."""

from base64 import b64decode
from functools import lru_cache
from io import BytesIO
from typing import Any

import numpy
import PIL.Image
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path as Outline
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox

from mathgames.drawing.marks import Image, Inset, Label, Picture, Shape
from mathgames.drawing.path import Path
from mathgames.language.catalogue import say

#: matplotlib carries this font, so a picture is the same on every machine.
FAMILY = "DejaVu Sans"

_CODES = {"M": Outline.MOVETO, "L": Outline.LINETO, "C": Outline.CURVE4}


class PictureArtist(Artist):
    """Unlike matplotlib's own, its lines and letters grow and shrink with the axes."""

    zorder = 0

    def __init__(self, picture: Picture, lang: str) -> None:
        super().__init__()
        self._picture, self._lang = picture, lang

    def draw(self, renderer: RendererBase) -> None:
        if not self.get_visible():
            return
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (1, 0)])
        points_per_unit = abs(right - left) / renderer.points_to_pixels(1.0)
        for mark in self._picture:
            if isinstance(mark, Label):
                self._write(renderer, mark, points_per_unit)
            elif isinstance(mark, Image):
                self._paste(renderer, mark)
            elif isinstance(mark, Inset):
                self._inset(mark).draw(renderer)
            elif mark.path.steps:
                self._trace(renderer, mark, points_per_unit)

    def _paste(self, renderer: Any, image: Image) -> None:
        """Only paper has images, and a PDF scales them itself."""
        half = complex(image.width, image.height) / 2
        corners = [(one.real, one.imag) for one in (image.at - half, image.at + half)]
        low, high = self.get_transform().transform(corners)
        pen = self._pen(renderer)
        renderer.draw_image(pen, *low, _pixels(image.data), Affine2D().scale(*(high - low)))
        pen.restore()

    def _inset(self, inset: Inset) -> "PictureArtist":
        artist = PictureArtist(inset.picture, self._lang)
        to_ours = Affine2D().scale(inset.scale).translate(inset.at.real, inset.at.imag)
        artist.set_transform(to_ours + self.get_transform())
        seen = Bbox([(one.real, one.imag) for one in inset.corners])
        artist.set_clip_box(TransformedBbox(seen, artist.get_transform()))
        return artist

    def _trace(self, renderer: RendererBase, shape: Shape, points_per_unit: float) -> None:
        pen = self._pen(renderer)
        pen.set_foreground(to_rgba(shape.stroke or "none", shape.opacity))
        pen.set_linewidth(shape.width * points_per_unit if shape.stroke else 0)
        pen.set_dashes(0, [shape.dash * points_per_unit] * 2 if shape.dash else None)
        fill = to_rgba(shape.fill, shape.opacity) if shape.fill else None
        renderer.draw_path(pen, _outline(shape.path), self.get_transform(), fill)
        pen.restore()

    def _pen(self, renderer: RendererBase) -> GraphicsContextBase:
        pen = renderer.new_gc()
        pen.set_clip_rectangle(self.get_clip_box())
        pen.set_capstyle("round")
        pen.set_joinstyle("round")
        pen.set_snap(False)
        return pen

    def _write(self, renderer: RendererBase, label: Label, points_per_unit: float) -> None:
        """Straight to the renderer, which takes no `$` for maths and is quicker than a Text."""
        words = " ".join(say(label.text, self._lang).splitlines())
        if not words.strip():
            return
        size = label.size_of(words)
        start = label.baseline - size * _width(words, label.bold) / 2
        x, y = self.get_transform().transform((start.real, start.imag))
        if renderer.flipy():
            y = renderer.get_canvas_width_height()[1] - y
        pen = self._pen(renderer)
        pen.set_foreground(label.colour)
        renderer.draw_text(pen, x, y, words, _font(size * points_per_unit, label.bold), 0)
        pen.restore()


@lru_cache(maxsize=64)  # a PDF holds one array once, on however many pages
def _pixels(data: str) -> Any:
    """From the bottom row up."""
    image = PIL.Image.open(BytesIO(b64decode(data.partition(",")[2])), formats=("PNG", "JPEG"))
    return numpy.asarray(image.convert("RGBA"))[::-1]


def _font(size: float, bold: bool) -> FontProperties:
    weight = "bold" if bold else "normal"
    return FontProperties(family=[FAMILY], style="normal", weight=weight, size=size)


@lru_cache(maxsize=1024)
def _width(words: str, bold: bool) -> float:
    """In ems."""
    return text_to_path.get_text_width_height_descent(words, _font(1, bold), ismath=False)[0]


def _outline(path: Path) -> Outline:
    vertices: list[tuple[float, float]] = []
    codes = []
    for verb, spots in path.steps:
        vertices += [(place.real, place.imag) for place in spots] or [(0, 0)]
        codes += [_CODES[verb]] * len(spots) if spots else [Outline.CLOSEPOLY]
    return Outline(vertices, codes)

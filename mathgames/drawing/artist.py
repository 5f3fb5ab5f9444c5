"""A whole picture as one matplotlib artist."""

from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path as Outline
from matplotlib.text import Text

from mathgames.drawing.marks import Label, Picture, Shape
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
            elif mark.path.steps:
                self._trace(renderer, mark, points_per_unit)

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
        words = " ".join(say(label.text, self._lang).splitlines())
        font = FontProperties(
            family=FAMILY, style="normal", weight="bold" if label.bold else "normal"
        )
        font.set_size(label.size_of(words) * points_per_unit)
        at = label.baseline
        text = Text(at.real, at.imag, words, color=label.colour, fontproperties=font)
        text.set(ha="center", usetex=False, parse_math=False, transform=self.get_transform())
        text.set(figure=self.figure, clip_box=self.get_clip_box())
        text.draw(renderer)


def _outline(path: Path) -> Outline:
    vertices: list[tuple[float, float]] = []
    codes = []
    for verb, spots in path.steps:
        vertices += [(place.real, place.imag) for place in spots] or [(0, 0)]
        codes += [_CODES[verb]] * len(spots) if spots else [Outline.CLOSEPOLY]
    return Outline(vertices, codes)

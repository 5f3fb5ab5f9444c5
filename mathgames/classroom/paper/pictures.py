"""Marks and formulas, as nodes of a document."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from mathgames.classroom.paper.document import UNSEEN, Content, Node, Svg, node, row
from mathgames.drawing import palette, svg
from mathgames.drawing.formula import typeset
from mathgames.drawing.formula.mathml import FormulaError
from mathgames.drawing.marks import Label, Mark, Picture, Shape
from mathgames.drawing.path import Path, joined, polyline
from mathgames.drawing.scene import Extent
from mathgames.language.catalogue import Phrase

_MANY_LABELS = 8


def drawn(
    marks: Iterable[Mark], extent: Extent, unit: float, lang: str, *, overrun: float = 2
) -> Node:
    """At so many mm to its unit. It takes the room of its extent, and is cut `overrun` beyond."""
    left, bottom, right, top = extent
    more = overrun / unit
    seen = Extent(left - more, bottom - more, right + more, top + more)
    layers = (_svg(layer, seen, lang) for layer in _layers(marks))
    width, height = extent.width * unit, extent.height * unit
    return node("picture", *layers, width=width, height=height, overrun=overrun)


@lru_cache(maxsize=1024)
def formula(tex: str, *, display: bool = False) -> Content:
    """One that cannot be set is printed as it was typed."""
    try:
        set_ = typeset(tex, display=display)
    except FormulaError:
        return " ".join(tex.split())
    extent = set_.extent
    inked = _svg((Shape(set_.outline, palette.INK),), extent, "en")
    return node("formula", inked, width=extent.width, height=extent.height, depth=-extent.bottom)


def cut(outline: Path, unit: float) -> Shape:
    """Where the scissors go."""
    return Shape(outline, stroke=palette.INK, width=0.25 / unit)


def scale_check(lang: str) -> Node:
    """A ruler, which tells whether the printer has kept the size."""
    ticks = joined(polyline(x, x + 2j) for x in range(0, 51, 10))
    marks = [cut(polyline(0, 50) + ticks, 1)]
    ruler = drawn(marks, Extent(-0.2, -0.2, 50.2, 2.2), 1, lang, overrun=0)
    return row(node("small", Phrase("paper.scale").say(lang)), ruler, gap=2, align="horizon")


def _layers(marks: Iterable[Mark]) -> Iterator[Picture]:
    """The numbers along the axes go apart: they are slow to set, and many figures share them."""
    layer: Picture = ()
    for are_labels, group in groupby(marks, lambda mark: isinstance(mark, Label)):
        run = tuple(group)
        if are_labels and len(run) >= _MANY_LABELS:
            yield from (layer, run)
            layer = ()
        else:
            layer += run
    yield layer


def _svg(picture: Picture, extent: Extent, lang: str) -> Svg:
    body = svg.fragment(picture, lang)
    return Svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{svg.view_box(extent)}">'
        f'<g transform="scale(1 -1)">{body if body.isprintable() else UNSEEN.sub("", body)}</g>'
        "</svg>"
    )

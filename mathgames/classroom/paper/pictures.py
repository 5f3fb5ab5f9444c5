"""Marks, formulas and prose, as nodes of a document."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode

from mathgames.classroom.paper.document import UNSEEN, Content, Node, Svg, node, row
from mathgames.drawing import palette, svg
from mathgames.drawing.formula import typeset
from mathgames.drawing.formula.mathml import FormulaError
from mathgames.drawing.marks import Inset, Label, Mark, Picture, Shape
from mathgames.drawing.path import Path, joined, polyline
from mathgames.drawing.scene import Extent
from mathgames.exercises.prose import tokens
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


# A screen's colours, made fit for a printer and a photocopier.

#: The lightest grey, from 0 for black to 1 for white, that survives a photocopier.
PALEST_LINE, PALEST_OUTLINE = 0.72, 0.3


def for_print(picture: Picture) -> Picture:
    return tuple(map(_printed, picture))


def _printed(mark: Mark) -> Mark:
    if isinstance(mark, Inset):
        return replace(mark, picture=for_print(mark.picture))
    if not isinstance(mark, Shape):
        return mark
    fill, stroke = _inks(mark.fill, mark.stroke)
    if (fill, stroke) == (mark.fill, mark.stroke):
        return mark
    return Shape(mark.path, fill, stroke, mark.width, mark.dash, mark.opacity)


@lru_cache(maxsize=256)
def _inks(fill: str | None, stroke: str | None) -> tuple[str | None, str | None]:
    fill = palette.WHITE if fill == palette.PAPER else fill
    if stroke in (palette.PAPER, palette.WHITE):  # a halo
        stroke = palette.WHITE
    elif stroke == palette.SOFT_INK:  # axes, which must stand out from the darkened grid
        stroke = palette.INK
    elif stroke and stroke != fill:
        palest = PALEST_OUTLINE if fill else PALEST_LINE
        stroke = palette.darker(stroke, palest / max(palest, _grey(stroke)))
    return fill, stroke


def _grey(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


# Markdown with maths. The kinds of its nodes are HTML's tags.

DEEPEST = 10  # lists inside lists stop moving right here, and typst's stack holds
_NESTING, _FLAT = ("blockquote", "strong", "em"), ("table", "tr", "th", "td", "hr")


@lru_cache(maxsize=512)
def prose(text: str) -> tuple[Content, ...]:
    return tuple(_inside(SyntaxTreeNode(tokens(text)), 0))


def _inside(parent: SyntaxTreeNode, depth: int) -> Iterator[Content]:
    for child in parent.children:
        yield from _converted(child, depth + 1)


def _converted(part: SyntaxTreeNode, depth: int) -> Iterator[Content]:
    inside = _inside(part, depth)
    match part.type:
        case "text":
            yield part.content
        case "softbreak" | "hardbreak":
            yield "\n"
        case "math_inline" | "math_display":
            yield formula(part.content, display=part.type == "math_display")
        case "paragraph":
            yield from _paragraphs(part.children[0], depth)
        case "fence" | "code_inline":
            code = node("code", part.content.rstrip("\n"))
            yield node("p", code) if part.block else code
        case "link" if part.markup != "autolink":
            yield from (*inside, f" ({part.attrs['href']})")
        case "heading":
            yield node("h3", *inside)
        case "list_item" if depth < DEEPEST:
            yield node("item", f"{part.info}." if part.info else "•", node("div", *inside))
        case kind if kind in _FLAT or (kind in _NESTING and depth < DEEPEST):
            yield node(part.tag, *inside)
        case _:
            yield from inside


def _paragraphs(inline: SyntaxTreeNode, depth: int) -> Iterator[Content]:
    """A displayed formula has a line of its own."""
    for is_displayed, parts in groupby(inline.children, lambda one: one.type == "math_display"):
        runs = [run for part in parts for run in _converted(part, depth)]
        while runs and runs[0] in ("\n", ""):
            del runs[0]
        while runs and runs[-1] in ("\n", ""):
            del runs[-1]
        if runs:
            yield node("centred" if is_displayed else "p", *runs)

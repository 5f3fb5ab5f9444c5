"""How the pieces, the board and the slider look."""

import math
from collections.abc import Sequence
from functools import lru_cache

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Path, Spot, around, arrow, box, circle, joined, polyline
from mathgames.drawing.scene import IS_NARROW, Extent, Scene
from mathgames.geometry.cells import Cell, Cells, bounds
from mathgames.katamini.pieces import ROWS, Piece
from mathgames.language.catalogue import Phrase

WOOD = "#d9b382"
CLOSED = "#cfa672"
DARK_WOOD = "#6b4423"


def middle(cell: Cell) -> Spot:
    return complex(cell[0] + 0.5, cell[1] + 0.5)


def outline(cells: Cells) -> Path:
    return around(cells, 0.16, 0.05)


@lru_cache(maxsize=256)
def squares(cells: Cells, side: float = 0.93) -> Path:
    return joined(box(middle(cell), side, side) for cell in sorted(cells))


@lru_cache(maxsize=2048)
def piece(kind: Piece, cells: Cells, anchor: Cell | None = None) -> Picture:
    """A piece on these squares, with its code on one of them."""
    edge = palette.darker(kind.colour)
    body = (
        Shape(outline(cells), kind.colour, edge, 0.05),
        Shape(around(cells, 0.1, 0.13), stroke=palette.WHITE, width=0.045, opacity=0.4),
        Shape(seams(cells), stroke=edge, width=0.03, opacity=0.35),
    )
    return (*body, Label(kind.code, middle(anchor), 0.38, bold=True, room=0.8)) if anchor else body


def seams(cells: Cells) -> Path:
    return joined(
        polyline(middle((x, y)) + step * (0.5 - 0.33j), middle((x, y)) + step * (0.5 + 0.33j))
        for x, y in sorted(cells)
        for step, beside in ((1, (x + 1, y)), (1j, (x, y + 1)))
        if beside in cells
    )


def in_hand(kind: Piece, cells: Cells, anchor: Cell, *, hovering: bool) -> Picture:
    """The chosen piece: a heavy outline, and a shadow while it is not laid down."""
    shadow = Shape(outline(cells).mapped(1, 1j, 0.12 - 0.16j), palette.INK, opacity=0.28)
    *body, code = piece(kind, cells, anchor)
    return (
        *([shadow] if hovering else []),
        *body,
        Shape(outline(cells), stroke=palette.INK, width=0.1),
        Shape(circle(middle(anchor), 0.34), palette.WHITE, opacity=0.85),
        code,
    )


def hollow(cells: Cells) -> Shape:
    """The place that a piece leaves in the tray."""
    return Shape(outline(cells), palette.HOLLOW)


def trace(cells: Cells, colour: str) -> Shape:
    """Where a piece was, or would be."""
    return Shape(outline(cells), stroke=colour, width=0.06, dash=0.16)


def crosses(cells: Cells) -> Picture:
    return tuple(mark for cell in sorted(cells) for mark in guides.cross(middle(cell), 0.2))


@lru_cache(maxsize=32)
def board(whole: Cells, region: Cells) -> Picture:
    """A wooden frame, with pale squares where there is something to fill."""
    return (
        Shape(around(whole, 0.22, -0.22), WOOD, palette.darker(WOOD, 0.75), 0.05),
        Shape(squares(whole - region), CLOSED),
        Shape(squares(region, 1.01), palette.HOLLOW),
        Shape(squares(region), palette.WHITE),
    )


def slider_outline(x: int, side: int = 1) -> Path:
    """The bar on the line x, lying to its right (1), to its left (-1), or astride it (0)."""
    bar = box(complex(x + 0.22 * side, ROWS / 2 + 0.1), 0.4 if side else 0.16, ROWS + 0.6, 0.08)
    return bar + box(_knob(x, side), 1.3, 0.7, 0.3)


def _knob(x: int, side: int) -> Spot:
    last = 11.42 if IS_NARROW.get() else math.inf  # a phone has no margin beyond Penta 12
    return complex(min(x + 0.22 * side, last), ROWS + 0.62)


def slider(x: int, number: int | None = None, side: int = 1) -> Picture:
    """The bar that closes the board, with the Penta's number on its knob or else two arrows."""
    knob = _knob(x, side)
    arrows = arrow(knob, knob + 0.42, 0.22) + arrow(knob, knob - 0.42, 0.22)
    moves = Shape(arrows, stroke=palette.WHITE, width=0.08)
    sign = Label(number, knob, 0.5, palette.WHITE, bold=True) if number else moves
    return Shape(slider_outline(x, side), DARK_WOOD), sign


def hatching(cells: Cells) -> Picture:
    """Squares that are in trouble."""
    strokes = (
        polyline(middle(cell) + shift - reach * (1 + 1j), middle(cell) + shift + reach * (1 + 1j))
        for cell in sorted(cells)
        for shift, reach in ((0, 0.36), (0.2 - 0.2j, 0.16), (-0.2 + 0.2j, 0.16))
    )
    return (
        Shape(outline(cells), "#fde4df", palette.BAD, 0.08),
        Shape(joined(strokes), stroke=palette.BAD, width=0.05),
    )


def silhouette(cells: Cells, colour: str) -> Scene:
    left, bottom, right, top = bounds(cells)
    return Scene("", Extent(left, bottom, right, top), (Shape(around(cells, 0.12, 0), colour),))


def mosaic(laid: Sequence[tuple[Piece, Cells]]) -> Scene:
    """Pieces alone, with no board around them."""
    left, bottom, right, top = bounds(cell for _, cells in laid for cell in cells)
    extent = Extent(left - 0.2, bottom - 0.2, right + 0.2, top + 0.2)
    marks = (mark for kind, cells in laid for mark in piece(kind, cells))
    return Scene(Phrase("penta.tiling"), extent, tuple(marks))

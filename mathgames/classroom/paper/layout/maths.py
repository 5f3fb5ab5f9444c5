"""A formula as a box, and a matrix of boxes to fill in."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from mathgames.classroom.paper.layout.boxes import Box, SetText, beside, drawn, stacked
from mathgames.classroom.paper.layout.fonts import Font
from mathgames.classroom.paper.layout.text import Run
from mathgames.drawing import palette
from mathgames.drawing.formula import typeset
from mathgames.drawing.formula.mathml import FormulaError
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import Path
from mathgames.drawing.scene import Extent

_AXIS = 0.3  # how far above the baseline a minus sign is, in ems


def formula(tex: str, font: Font, *, display: bool = False) -> Run:
    """One that cannot be set is printed as it was typed."""
    try:
        set_ = typeset(tex, display=display)
    except FormulaError:
        return SetText(" ".join(tex.split()), font)
    inked = drawn([Shape(set_.outline, font.colour)], set_.extent, font.em)
    margin = font.em * 0.12
    return replace(inked, baseline=set_.extent.top * font.em).padded(0, margin, margin / 2, margin)


def matrix(rows: Sequence[Sequence[Box]], font: Font) -> Box:
    """Cells in columns, between brackets, centred on the line."""
    columns = zip_longest(*rows, fillvalue=Box())
    widths = [max(cell.width for cell in column) for column in columns]
    centred = ([cell.centred(w) for cell, w in zip(row, widths, strict=False)] for row in rows)
    body = stacked((beside(row, font.em * 0.7) for row in centred), font.em * 0.25)
    left, right = _bracket(1.7, 0.3, body.height + 1), _bracket(0.3, 1.7, body.height + 1)
    whole = beside([left, body, right], 0.5, 0.5).padded(0.5, 0.6, 0.9, 0.6)
    return replace(whole, baseline=whole.height / 2 + font.em * _AXIS)


def _bracket(tips: float, back: float, height: float) -> Box:
    bulge = back + (back - tips) / 3
    curve = (complex(bulge, height * 0.2), complex(bulge, height * 0.8), complex(tips, height))
    path = Path((("M", (tips,)), ("C", curve)))
    return drawn([Shape(path, stroke=palette.INK, width=0.3)], Extent(0, 0, 2, height))

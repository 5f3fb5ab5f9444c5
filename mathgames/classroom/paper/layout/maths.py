"""TeX as a box. mathtext sets what it can; matrices are built here, and the rest stays text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from matplotlib.mathtext import MathTextParser

from mathgames.classroom.paper.layout.boxes import Box, Words, beside, drawn, stacked
from mathgames.classroom.paper.layout.fonts import MM_PER_POINT, NO_LETTER, Font, printable
from mathgames.classroom.paper.layout.text import Run, line
from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import Path, polyline
from mathgames.drawing.scene import Extent

LONGEST_FORMULA = 400
_AXIS = 0.3  # how far above the baseline a minus sign is, in ems
_GRID = re.compile(r"\\begin\{(\w+)\*?\}(?:(?<=array\})\{[^{}]*\})?(.*?)\\end\{\1\*?\}", re.DOTALL)
_FENCES = {"pmatrix": "()", "bmatrix": "[]", "vmatrix": "||", "cases": "[ "}
#: What mathtext lacks, in terms that it has.
_REWRITTEN = {
    r"\\(displaystyle|textstyle|limits|[bB]igg?[lr]?)(?![a-zA-Z])": "",
    r"\\tfrac": r"\\frac",
    r"\\(le|ge|ne)(?![a-zA-Z])": r"\\\1q",
    r"\\(textrm|mbox|textbf|textit)": r"\\text",
    r"\\(d?frac)\s*(\d)\s*(\w)": r"\\\1{\2}{\3}",
    r"\\(sqrt|vec) ?(\d|(?<= )\w)": r"\\\1{\2}",
    r"\^\{?\\circ\}?": "°",
    r"([,;])((?:\s|\\[,; ])*)-": r"\1\2{-}",  # a sign, which takes no space after it
    r"(?<!\\)%": r"\\%",
    r"\s+": " ",
}


def formula(tex: str, font: Font) -> list[Run]:
    runs: list[Run] = []
    end = 0
    for grid in _GRID.finditer(tex):
        runs += [*_flat(tex[end : grid.start()], font), _grid(grid[1], grid[2], font)]
        end = grid.end()
    return runs + _flat(tex[end:], font)


def matrix(rows: Sequence[Sequence[Box]], font: Font, fences: str = "()") -> Box:
    """Cells in columns, between brackets, centred on the line."""
    columns = zip_longest(*rows, fillvalue=Box())
    widths = [max(cell.width for cell in column) for column in columns]
    centred = ([cell.centred(w) for cell, w in zip(row, widths, strict=False)] for row in rows)
    body = stacked((beside(row, font.em * 0.7) for row in centred), font.em * 0.25)
    left, right = (_fence(sign, body.height + 1) for sign in fences)
    whole = beside([left, body, right], 0.5, 0.5).padded(0.5, 0.6, 0.9, 0.6)
    return replace(whole, baseline=whole.height / 2 + font.em * _AXIS)


def _grid(name: str, body: str, font: Font) -> Box:
    rows = [row.split("&") for row in re.split(r"\\\\(?:\[.*?\])?", body) if row.strip()]
    cells = [[beside([_boxed(run) for run in _flat(cell, font)]) for cell in row] for row in rows]
    return matrix(cells, font, _FENCES.get(name, "  "))


def _boxed(run: Run) -> Box:
    return run if isinstance(run, Box) else line(run.text, run.font)


def _fence(sign: str, height: float) -> Box:
    tips, back = (1.7, 0.3) if sign in "([" else (0.3, 1.7)
    foot, top, bulge = complex(tips, 0), complex(tips, height), back + (back - tips) / 3
    curve = ("C", (complex(bulge, height * 0.2), complex(bulge, height * 0.8), top))
    paths = {
        "()": Path((("M", (foot,)), curve)),
        "[]": polyline(foot, back, complex(back, height), top),
        "|": polyline(1, complex(1, height)),
    }
    marks = [Shape(paths[pair], stroke=palette.INK, width=0.3) for pair in paths if sign in pair]
    return drawn(marks, Extent(0, 0, 2 if marks else 0, height))


def _flat(tex: str, font: Font) -> list[Run]:
    if not tex.strip():
        return []
    known = tex
    for pattern, instead in _REWRITTEN.items():
        known = re.sub(pattern, instead, known)
    return [_typeset(known, font) or Words(" ".join(tex.split()), font)]


@lru_cache(maxsize=1024)
def _typeset(tex: str, font: Font) -> Box | None:
    if len(tex) > LONGEST_FORMULA or "$" in tex or NO_LETTER in printable(tex):
        return None
    source = f"${tex.strip()}$"
    try:
        width, height, depth, *_ = MathTextParser("path").parse(source, 72, font.properties())
    except (ValueError, RecursionError):
        return None
    margin = font.em * 0.12
    ascent = float(height - depth) * MM_PER_POINT
    parts = ((ascent * 1j, Words(source, font, is_tex=True)),)
    inked = Box(float(width) * MM_PER_POINT, float(height) * MM_PER_POINT, parts, ascent)
    return inked.padded(0, margin, margin / 2, margin)

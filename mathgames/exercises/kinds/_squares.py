"""Figures made of squares: reading them, growing them at random, and the paper that they lie on."""

from collections.abc import Callable, Iterable
from random import Random

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Path, joined, polyline
from mathgames.exercises.faults import nearest
from mathgames.geometry.cells import Bounds, Cell, Cells, neighbours
from mathgames.katamini.alone.models import models
from mathgames.katamini.grid import EMPTY, split_rows
from mathgames.katamini.pieces import PIECES
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.play.randomness import any_of

PLAIN = "#"
LONGEST_DRAWING = 1000
RULE = "#d5cdb9"


def read_signs(name: str, drawing: object, longest: int = LONGEST_DRAWING) -> dict[Cell, str]:
    """What is written in each square of a drawing, whose top row comes first."""
    rows = reversed(split_rows(name, short_text(name, drawing, longest)))
    signs = (((x, y), sign) for y, row in enumerate(rows) for x, sign in enumerate(row))
    return {cell: sign for cell, sign in signs if sign not in (EMPTY, " ")}


def named_squares(figure: object, other_names: Iterable[str] = ()) -> Cells | None:
    """Those of a piece or a model, if the text is a single word and so can be no drawing."""
    word = short_text("figure", figure, LONGEST_DRAWING).strip()
    if not word.replace("-", "").isalnum():
        return None
    if word.upper() in PIECES:
        return PIECES[word.upper()].cells
    if word in models():
        return models()[word].puzzle.region
    cure = nearest(word, (*other_names, *PIECES, *models()))
    raise UnreadableError(Phrase("fault.value", value=quote(word), cure=cure))


def grown(lots: Random, room: Cells, count: int, orbit: Callable[[Cell], set[Cell]]) -> Cells:
    """At least so many squares of a room, each next to another or in the orbit of one."""
    cells = orbit(any_of(sorted(room), lots))
    while len(cells) < count:
        rim = {near for cell in cells for near in neighbours(cell)} & room - cells
        cells |= orbit(any_of(sorted(rim), lots))
    return frozenset(cells)


def ruled(sheet: Bounds) -> Path:
    left, bottom, right, top = sheet
    uprights = (polyline(complex(x, bottom), complex(x, top)) for x in range(left, right + 1))
    levels = (polyline(complex(left, y), complex(right, y)) for y in range(bottom, top + 1))
    return joined((*uprights, *levels))


def paper(sheet: Bounds) -> Picture:
    left, bottom, right, top = sheet
    corners = (
        complex(*one) for one in ((left, bottom), (right, bottom), (right, top), (left, top))
    )
    return Shape(polyline(*corners), palette.WHITE), Shape(ruled(sheet), stroke=RULE, width=0.03)

"""Figures made of squares: reading and writing them, and growing them at random."""

import re
from collections.abc import Callable, Iterable
from random import Random

from mathgames.exercises.faults import NearestWord
from mathgames.geometry import Point
from mathgames.geometry.cells import Cell, Cells, bounds, cornered, neighbours
from mathgames.katamini.grid import EMPTY, read_region, split_rows, write_grid
from mathgames.katamini.pieces import PIECES, read_hand
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.notation import write_point
from mathgames.plane.subject import Subject
from mathgames.play.randomness import any_of

PLAIN = "#"
LONGEST_DRAWING = 1000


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
    from mathgames.katamini.alone.models import models  # it brings the whole game

    if word in models():
        return models()[word].puzzle.region
    cure = NearestWord(word, (*other_names, *PIECES, *models()))
    raise UnreadableError(Phrase("fault.value", value=quote(word), cure=cure))


def read_subject(value: object) -> Subject:
    """From a piece's code, a drawing in # and full stops, or points in any form."""
    if isinstance(value, str) and re.fullmatch(r" *[A-Za-z][0-9] *", value):
        return Subject.piece(read_hand(value)[0].cells)
    if isinstance(value, str) and PLAIN in value:
        return Subject.piece(cornered(read_region(value)))
    return Subject.through(value)


def subject_keys(subject: Subject) -> dict[str, str]:
    """The keys `of` and `at` that state it."""
    if not subject.is_piece:
        return {"of": subject.written()}
    box, drawing = bounds(subject.cells), write_grid(dict.fromkeys(cornered(subject.cells), PLAIN))
    return {"of": drawing, "at": write_point(Point(box.left, box.bottom))}


def grown(lots: Random, room: Cells, count: int, orbit: Callable[[Cell], set[Cell]]) -> Cells:
    """At least so many squares of a room, each next to another or in the orbit of one."""
    cells = orbit(any_of(sorted(room), lots))
    while len(cells) < count:
        rim = {near for cell in cells for near in neighbours(cell)} & room - cells
        cells |= orbit(any_of(sorted(rim), lots))
    return frozenset(cells)

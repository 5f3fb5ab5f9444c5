"""A region to tile with a pencil. The screen's wooden board would leave it little room."""

from collections import Counter

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Mark, Shape
from mathgames.drawing.path import around
from mathgames.drawing.scene import Extent, Scene
from mathgames.geometry.cells import bounds
from mathgames.katamini import art, tray
from mathgames.katamini.puzzle import Puzzle
from mathgames.language.catalogue import Phrase

NARROWEST_SHELF = 17


def to_tile(puzzle: Puzzle) -> Scene:
    """For a pencil: the empty squares with no wooden board, and the pieces at the same scale."""
    region = puzzle.region
    marks: list[Mark] = [
        Shape(art.squares(region, 1), stroke=palette.GREY, width=0.03),
        Shape(around(region, 0, 0), stroke=palette.INK, width=0.09),
    ]
    shelves = tray.shelved(puzzle.pieces, 0, max(bounds(region).right, NARROWEST_SHELF))
    piles = Counter(zip(puzzle.pieces, shelves, strict=True))
    for (piece, home), count in piles.items():
        marks += art.piece(piece, home, min(home))
        if count > 1:
            corner = complex(bounds(home).right + 0.5, bounds(home).top - 0.3)
            marks.append(Label(f"×{count}", corner, 0.5, bold=True, room=1))
    left, bottom, right, top = bounds(region.union(*shelves))
    extent = Extent(left - 0.2, bottom - 0.2, right + 1, top + 0.2)
    return Scene(Phrase("penta.region"), extent, tuple(marks))

"""Pieces laid side by side, and their text: one letter for each piece."""

from collections import defaultdict
from dataclasses import dataclass
from string import ascii_letters

from mathgames.drawing import svg
from mathgames.drawing.scene import Scene
from mathgames.geometry.cells import Cell, Cells, cornered, neighbours, parts
from mathgames.katamini import art
from mathgames.katamini.grid import EMPTY, split_rows, write_grid
from mathgames.katamini.pieces import PIECES, Piece
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote


@dataclass(frozen=True)
class Placement:
    piece: Piece
    cells: Cells


@dataclass(frozen=True, repr=False)
class Tiling:
    placements: tuple[Placement, ...]

    @classmethod
    def parse(cls, text: object) -> "Tiling":
        """Read a drawing in which the touching squares of one letter are a piece."""
        letters: dict[str, set[Cell]] = defaultdict(set)
        for y, row in enumerate(reversed(split_rows("answer", text))):
            for x, sign in enumerate(row):
                letters[sign].add((x, y))
        found = [
            (letter, part)
            for letter, cells in letters.items()
            if letter not in (EMPTY, " ")
            for part in parts(frozenset(cells))
        ]
        if not found or not all(letter.isalnum() for letter, _ in found):
            raise UnreadableError(Phrase("error.tiling"))
        return cls(tuple(Placement(_identify(letter, part), part) for letter, part in found))

    def __str__(self) -> str:
        signs: dict[Cell, str] = {}
        for number, placement in enumerate(self.placements):
            # Past 52 pieces letters come round again, but never for two that touch.
            touching = {signs.get(near) for cell in placement.cells for near in neighbours(cell)}
            letters = (ascii_letters * 2)[number % len(ascii_letters) :].swapcase()
            signs |= dict.fromkeys(placement.cells, next(x for x in letters if x not in touching))
        return write_grid(signs)

    def __repr__(self) -> str:
        return f"Tiling.parse({str(self)!r})"

    def picture(self) -> Scene:
        return art.mosaic([(placement.piece, placement.cells) for placement in self.placements])

    def _repr_svg_(self) -> str | None:
        return svg.document(self.picture()) if self.placements else None


def _identify(letter: str, cells: Cells) -> Piece:
    shape = cornered(cells)
    for piece in PIECES.values():
        if piece.area == len(shape) and shape in piece.shapes:
            return piece
    raise IllegalError(Phrase("error.tiling_piece", letter=quote(letter), count=len(cells)))

"""Pieces laid side by side, and their text: one letter for each piece."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from string import ascii_letters
from typing import TYPE_CHECKING

from mathgames.drawing import svg
from mathgames.drawing.plot import plot
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.geometry import Affine
from mathgames.geometry.affine import rule_of
from mathgames.geometry.cells import Cell, Cells, bounds, cornered, moved, neighbours, parts
from mathgames.katamini import art
from mathgames.katamini.grid import EMPTY, LONGEST_SIDE, split_rows, write_grid
from mathgames.katamini.pieces import PIECES, Hand, HandLike, Piece, read_hand
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class Placement:
    piece: Piece
    cells: Cells


@dataclass(frozen=True, eq=False, repr=False)
class Tiling:
    """Pieces laid side by side: each of its `placements` has a `piece` and its `cells`.

    Tilings are equal if they cut the same squares in the same way. A move applies to one.

    >>> from mathgames.geometry import Line, reflection
    >>> reflection(Line.vertical(1.5))(Tiling.parse("AAB/ABB")) == Tiling.parse("ABB/AAB")
    True
    """

    placements: tuple[Placement, ...]

    @classmethod
    def parse(cls, text: object, pieces: HandLike = ()) -> "Tiling":
        """Read a drawing in which the touching squares of one letter are a piece.

        Each must be one of the kit's, or of `pieces`, which are as for `Puzzle.parse`.
        """
        known = (*(read_hand(pieces) if pieces else ()), *PIECES.values())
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
        return cls(tuple(Placement(_identify(letter, part, known), part) for letter, part in found))

    @cached_property
    def cuts(self) -> frozenset[Cells]:
        """The squares of each piece."""
        return frozenset(placement.cells for placement in self.placements)

    def moved_by(self, move: Affine) -> "Tiling":
        """What `move(tiling)` gives."""
        if not move.keeps_grid:
            raise IllegalError(Phrase("error.off_grid", rule=rule_of(move)))
        return Tiling(
            tuple(Placement(one.piece, moved(one.cells, move)) for one in self.placements)
        )

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the pieces on matplotlib's axes `ax`, or on new ones; return the axes."""
        return plot(self.picture(), ax)

    def __eq__(self, other: object) -> bool:
        return self.cuts == other.cuts if isinstance(other, Tiling) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.cuts)

    @property
    def _corner(self) -> Cell:
        """Where its text starts: the origin, unless a move has taken it out of a board's room."""
        if not self.placements:
            return 0, 0
        box = bounds(frozenset().union(*self.cuts))
        is_near = min(box) >= 0 and max(box.left, box.bottom) < LONGEST_SIDE
        return (0, 0) if is_near else (box.left, box.bottom)

    def __str__(self) -> str:
        signs: dict[Cell, str] = {}
        for number, placement in enumerate(self.placements):
            # Past 52 pieces letters come round again, but never for two that touch.
            touching = {signs.get(near) for cell in placement.cells for near in neighbours(cell)}
            letters = (ascii_letters * 2)[number % len(ascii_letters) :].swapcase()
            signs |= dict.fromkeys(placement.cells, next(x for x in letters if x not in touching))
        left, bottom = self._corner
        return write_grid({(x - left, y - bottom): sign for (x, y), sign in signs.items()})

    def __repr__(self) -> str:
        own = " ".join(sorted({str(one.piece) for one in self.placements if one.piece.is_own}))
        text = f"Tiling.parse({str(self)!r}" + (f", pieces={own!r})" if own else ")")
        return f"translation({self._corner})({text})" if any(self._corner) else text

    def picture(self) -> Scene:
        if not self.placements:
            return NO_SCENE
        return art.mosaic([(placement.piece, placement.cells) for placement in self.placements])

    def _repr_svg_(self) -> str | None:
        return svg.document(self.picture()) if self.placements else None


def _identify(letter: str, cells: Cells, known: Hand) -> Piece:
    shape = cornered(cells)
    for piece in known:
        if piece.area == len(shape) and shape in piece.shapes:
            return piece
    raise IllegalError(Phrase("error.tiling_piece", letter=quote(letter), count=len(cells)))

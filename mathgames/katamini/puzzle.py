"""A region to fill, and the hand to fill it with."""

from dataclasses import dataclass
from numbers import Integral

from mathgames.geometry.cells import Cells, rectangle
from mathgames.katamini.grid import read_region, write_grid
from mathgames.katamini.pieces import BOX, Hand, HandLike, area, read_hand
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, quote

ROWS = 5
PENTAS = range(3, 13)


@dataclass(frozen=True, repr=False)
class Puzzle:
    """Where the hand has more squares than the region, any part of it may fill the region."""

    region: Cells
    pieces: Hand

    @classmethod
    def parse(cls, text: str, pieces: HandLike | None = None) -> "Puzzle":
        """The puzzle drawn with "#" for each square, top row first; by default with the box."""
        return cls(read_region(text), _hand_or_box(pieces))

    @classmethod
    def penta(cls, columns: int, pieces: HandLike | None = None) -> "Puzzle":
        """The rectangle of 5 rows and 3 to 12 columns; by default with the box."""
        if not isinstance(columns, Integral) or columns not in PENTAS:
            raise IllegalError(Phrase("error.penta", value=quote(columns)))
        return cls(rectangle(columns, ROWS), _hand_or_box(pieces))

    @property
    def columns(self) -> int | None:
        """The n of a Penta n, or None for any other region."""
        columns = len(self.region) // ROWS
        return columns if columns in PENTAS and self.region == rectangle(columns, ROWS) else None

    def require_playable(self) -> None:
        """Refuse a puzzle that is plainly no game; the solver answers for those all the same."""
        if not self.region:
            raise IllegalError(Phrase("error.region_empty"))
        if area(self.pieces) < len(self.region):
            squares = {"has": area(self.pieces), "needs": len(self.region)}
            raise IllegalError(Phrase("error.hand_small", **squares))

    def __str__(self) -> str:
        return write_grid(dict.fromkeys(self.region, "#"))

    def __repr__(self) -> str:
        return f"Puzzle.parse({str(self)!r}, pieces={' '.join(map(str, self.pieces))!r})"

    def _repr_svg_(self) -> str | None:
        from mathgames.katamini.board.position import Position  # which is built on puzzles

        return Position.start(self)._repr_svg_() if self.region else None


def _hand_or_box(pieces: HandLike | None) -> Hand:
    return BOX if pieces is None else read_hand(pieces)

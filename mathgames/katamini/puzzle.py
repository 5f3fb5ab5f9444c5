"""A region to fill, and the hand to fill it with."""

from dataclasses import dataclass
from numbers import Integral

from mathgames.drawing import svg
from mathgames.geometry.cells import Cells, bounds, rectangle, shifted
from mathgames.katamini import scene, tray
from mathgames.katamini.grid import read_region, write_grid
from mathgames.katamini.pieces import BOX, PIECES, ROWS, Hand, HandLike, area, names, read_hand
from mathgames.katamini.tray import Tile
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, one_of, quote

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

    @property
    def board(self) -> Cells:
        """The region, and what the slider closes off."""
        return rectangle(PENTAS[-1], ROWS) if self.columns else self.region

    def in_tray(self) -> tuple[Tile, ...]:
        """The pieces before any has moved."""
        homes = tray.homes(self.pieces, bounds(self.board))
        return tuple(map(Tile, names(self.pieces), self.pieces, homes))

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
        if not self.region:
            return None
        return svg.document(scene.still(self.board, self.region, self.columns, self.in_tray()))


def _hand_or_box(pieces: HandLike | None) -> Hand:
    return BOX if pieces is None else read_hand(pieces)


# The classic puzzles with the twelve pentominoes.

_REGIONS = {
    "6x10": rectangle(10, 6),
    "5x12": rectangle(12, 5),
    "4x15": rectangle(15, 4),
    "3x20": rectangle(20, 3),
    "scott": rectangle(8, 8) - shifted(rectangle(2, 2), 3, 3),
}


def classic(name: str) -> Puzzle:
    """A rectangle such as "6x10", or "scott": a chessboard without its four middle squares."""
    region = _REGIONS[one_of("name", str(name).lower().replace("×", "x"), _REGIONS)]
    return Puzzle(region, tuple(piece for piece in PIECES.values() if piece.area == 5))

"""A region to fill, and the hand to fill it with."""

from dataclasses import dataclass
from numbers import Integral
from typing import TYPE_CHECKING

from mathgames.drawing import svg
from mathgames.drawing.plot import plot
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.geometry.cells import Cells, bounds, rectangle, shifted
from mathgames.katamini import layout, scene
from mathgames.katamini.grid import read_region, write_grid
from mathgames.katamini.pieces import BOX, PIECES, ROWS, Hand, HandLike, area, names, read_hand
from mathgames.katamini.tray import Tile
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, one_of, quote

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PENTAS = range(3, 13)


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A region to fill, and pieces: make one with `Puzzle.parse`, `Puzzle.penta` or `classic`.

    Where the pieces have more squares than the region, any of them may be left out.

    >>> Puzzle.penta(3, "L3 L4 T4 S4").pieces
    (L3, L4, T4, S4)
    """

    region: Cells
    pieces: Hand

    @classmethod
    def parse(cls, text: str, pieces: HandLike | None = None) -> "Puzzle":
        """The puzzle drawn with "#" for each square, top row first; by default with the box.

        text: rows of "#" and ".", which end with a line break or a slash.
        pieces: a text or a list of codes such as "L3", and of drawings for pieces of your own.
            In a list, a piece may also be its cells, such as [(0, 0), (1, 0)].

        >>> Puzzle.parse("###/###/###", pieces="I1 ###/#.#/###").pieces
        (I1, A8=###/#.#/###)
        """
        return cls(read_region(text), _hand_or_box(pieces))

    @classmethod
    def penta(cls, columns: int, pieces: HandLike | None = None) -> "Puzzle":
        """The rectangle of 5 rows and 3 to 12 columns, with `pieces` as for `Puzzle.parse`.

        >>> len(Puzzle.penta(4).region)
        20
        """
        if not isinstance(columns, Integral) or columns not in PENTAS:
            raise IllegalError(Phrase("error.penta", value=quote(columns)))
        return cls(rectangle(columns, ROWS), _hand_or_box(pieces))

    @property
    def columns(self) -> int | None:
        """The n of a Penta n, or None for any other region."""
        columns = len(self.region) // ROWS
        return columns if columns in PENTAS and self.region == rectangle(columns, ROWS) else None

    @property
    def tray(self) -> layout.Tray:
        return layout.beside(self.pieces, bounds(self.region))

    def in_tray(self) -> tuple[Tile, ...]:
        """The pieces before any has moved."""
        return tuple(map(Tile, names(self.pieces), self.pieces, self.tray.places))

    def require_playable(self) -> None:
        """Refuse a puzzle that is plainly no game; the solver answers for those all the same."""
        if not self.region:
            raise IllegalError(Phrase("error.region_empty"))
        if area(self.pieces) < len(self.region):
            squares = {"has": area(self.pieces), "needs": len(self.region)}
            raise IllegalError(Phrase("error.hand_small", **squares))

    def picture(self) -> Scene:
        if not self.region:
            return NO_SCENE
        return scene.still(self.region, self.columns, self.tray, self.in_tray())

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw board and pieces on matplotlib's axes `ax`, or on new ones; return the axes."""
        return plot(self.picture(), ax)

    def __str__(self) -> str:
        return write_grid(dict.fromkeys(self.region, "#"))

    def __repr__(self) -> str:
        return f"Puzzle.parse({str(self)!r}, pieces={' '.join(map(str, self.pieces))!r})"

    def _repr_svg_(self) -> str | None:
        return svg.document(self.picture()) if self.region else None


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
    """The twelve pentominoes on "6x10", "5x12", "4x15", "3x20" or "scott".

    Scott's board is a chessboard without its four middle squares.

    >>> len(classic("6x10").pieces)
    12
    """
    region = _REGIONS[one_of("name", str(name).lower().replace("×", "x"), _REGIONS)]
    return Puzzle(region, tuple(piece for piece in PIECES.values() if piece.area == 5))

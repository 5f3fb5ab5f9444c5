"""The classic puzzles with the twelve pentominoes."""

from mathgames.geometry.cells import rectangle, shifted
from mathgames.katamini.pieces import PIECES
from mathgames.katamini.puzzle import Puzzle
from mathgames.language.errors import one_of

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

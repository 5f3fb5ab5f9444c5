"""Find, list or count the tilings of a puzzle."""

from collections import Counter
from collections.abc import Iterator

from mathgames.geometry.cells import SQUARE_SYMMETRIES, Cells, cornered, moved
from mathgames.katamini.pieces import Piece
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.solver.limits import SECONDS, read_seconds
from mathgames.katamini.solver.search import covers
from mathgames.katamini.tiling import Placement, Tiling

__all__ = ["count", "solve", "tilings"]


def solve(puzzle: Puzzle, *, flips: bool = True, seconds: float = SECONDS) -> Tiling | None:
    """A tiling, or None if there is none."""
    return next(tilings(puzzle, flips=flips, seconds=seconds), None)


def tilings(puzzle: Puzzle, *, flips: bool = True, seconds: float = SECONDS) -> Iterator[Tiling]:
    """Every tiling once, each found when it is asked for; equal pieces are not told apart."""
    stock = Counter(puzzle.pieces)
    shapes = {piece: _shapes(piece, flips) for piece in stock}
    found = covers(puzzle.region, shapes, stock, read_seconds(seconds))
    return (Tiling(tuple(Placement(*laid) for laid in cover)) for cover in found)


def count(
    puzzle: Puzzle, *, flips: bool = True, up_to_symmetry: bool = False, seconds: float = SECONDS
) -> int:
    """The exact number of tilings, or of those that no symmetry of the board makes alike."""
    from mathgames.katamini.solver.counting import count_covers  # which needs numpy

    stock = Counter(puzzle.pieces)
    shapes = {piece: _shapes(piece, flips) for piece in stock}
    return count_covers(
        puzzle.region, shapes, stock, read_seconds(seconds), up_to_symmetry=up_to_symmetry
    )


def _shapes(piece: Piece, flips: bool) -> tuple[Cells, ...]:
    if flips:
        return piece.shapes
    return tuple(dict.fromkeys(cornered(moved(piece.cells, way)) for way in SQUARE_SYMMETRIES[:4]))

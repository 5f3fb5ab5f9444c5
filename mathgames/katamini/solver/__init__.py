"""Find, list or count the tilings of a puzzle."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from mathgames.geometry.cells import Cells
from mathgames.katamini.pieces import Hand, Piece
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.solver.bitboard import Bitboard, symmetries
from mathgames.katamini.solver.limits import SECONDS, read_seconds
from mathgames.katamini.solver.search import covers
from mathgames.katamini.tiling import Placement, Tiling

__all__ = ["count", "solve", "tilings"]


def solve(puzzle: Puzzle, *, flips: bool = True, seconds: float = SECONDS) -> Tiling | None:
    """A tiling of the puzzle, always the same, or None if there is none.

    flips: whether pieces may be turned over.
    seconds: how long to search before raising GaveUpError.

    >>> solve(Puzzle.parse("###/###", pieces="I2 I4")) is None
    True
    """
    return next(tilings(puzzle, flips=flips, seconds=seconds), None)


def tilings(
    puzzle: Puzzle, *, flips: bool = True, up_to_symmetry: bool = False, seconds: float = SECONDS
) -> Iterator[Tiling]:
    """Every tiling once, each found when it is asked for; equal pieces are not told apart.

    flips: whether pieces may be turned over.
    up_to_symmetry: give only the first of those that a symmetry of the board makes alike.
    seconds: how long to search in all before raising GaveUpError.

    >>> len(list(tilings(Puzzle.parse("###/###", pieces="I2 I2 I2"), up_to_symmetry=True)))
    2
    """
    hand = _Kinds(puzzle.pieces, flips)
    found = map(hand.tiling, covers(puzzle.region, hand.shapes, hand.stock, read_seconds(seconds)))
    if up_to_symmetry and puzzle.region:
        return _unlike(found, _motions(puzzle.region, hand.shapes.values()))
    return found


def count(
    puzzle: Puzzle, *, flips: bool = True, up_to_symmetry: bool = False, seconds: float = SECONDS
) -> int:
    """The exact number of tilings, found much faster than by listing them.

    It may settle a large board on which `solve` gives up. An empty region has one tiling.

    flips: whether pieces may be turned over.
    up_to_symmetry: count once those that a symmetry of the board makes alike.
    seconds: how long to count before raising GaveUpError.

    >>> count(Puzzle.parse("###/###", pieces="I2 I2 I2"))
    3
    """
    from mathgames.katamini.solver.counting import count_covers  # which needs numpy

    hand = _Kinds(puzzle.pieces, flips)
    return count_covers(
        puzzle.region, hand.shapes, hand.stock, read_seconds(seconds), up_to_symmetry=up_to_symmetry
    )


class _Kinds:
    """A hand by what its pieces can look like: with flips, a piece and its mirror image are one."""

    def __init__(self, hand: Hand, flips: bool) -> None:
        alike: dict[frozenset[Cells], list[Piece]] = {}
        for piece in hand:
            alike.setdefault(frozenset(piece.shapes if flips else piece.turns), []).append(piece)
        self._copies = {copies[0]: copies for copies in alike.values()}
        self.stock = {kind: len(copies) for kind, copies in self._copies.items()}
        self.shapes = {kind: kind.shapes if flips else kind.turns for kind in self.stock}

    def tiling(self, cover: Iterable[tuple[Piece, Cells]]) -> Tiling:
        left = {kind: iter(copies) for kind, copies in self._copies.items()}
        return Tiling(tuple(Placement(next(left[kind]), cells) for kind, cells in cover))


def _motions(region: Cells, shapes: Iterable[tuple[Cells, ...]]) -> list[Callable[[Cells], Cells]]:
    """The symmetries that `count` goes by, as they move squares."""
    board = Bitboard(region)
    return [cache(partial(way.on_cells, board)) for way in symmetries(board, shapes)[1:]]


def _unlike(found: Iterable[Tiling], motions: list[Callable[[Cells], Cells]]) -> Iterator[Tiling]:
    """Each tiling comes once, so an image is remembered only until it has come."""
    awaited: set[frozenset[Cells]] = set()
    for tiling in found:
        if tiling.cuts not in awaited:
            awaited.update(frozenset(map(motion, tiling.cuts)) for motion in motions)
            yield tiling
        awaited.discard(tiling.cuts)

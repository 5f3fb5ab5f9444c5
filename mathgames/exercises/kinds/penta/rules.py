"""What a tiling is asked to be, and the search for one that is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from mathgames.geometry.cells import Cells, cornered, shifted
from mathgames.geometry.folds import ROTATIONS, WAYS, Fold, all_turned, folds_of
from mathgames.katamini import tilings
from mathgames.katamini.pieces import Piece
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.solver.limits import Deadline
from mathgames.katamini.tiling import Placement, Tiling

SECONDS = 10  # a pupil may be waiting
MOST_DEAD_ENDS = 100_000


@dataclass(frozen=True)
class Rules:
    puzzle: Puzzle
    flips: bool = True
    symmetry: str = ""

    @cached_property
    def folds(self) -> list[Fold]:
        """The symmetries of the region that are of the sort asked for."""
        return list(folds_of(self.puzzle.region, WAYS[self.symmetry])) if self.symmetry else []

    def flipped(self, tiling: Tiling) -> list[Placement]:
        """The pieces that lie on their back although they may not."""
        suspects = () if self.flips else tiling.placements
        return [one for one in suspects if cornered(one.cells) not in _face_up(one.piece)]

    def nearest_fold(self, tiling: Tiling) -> Fold:
        return min(self.folds, key=lambda fold: len(unmatched(tiling, fold)))

    def solve(self) -> Tiling | None:
        """A tiling, None if there is none, or a GaveUpError."""
        if not self.symmetry:
            return next(tilings(self.puzzle, flips=self.flips, seconds=SECONDS), None)
        deadline = Deadline(SECONDS)
        searches = (_Mirrored(self, fold, deadline).solve() for fold in self.folds)
        return next(filter(None, searches), None)

    def looks(self, piece: Piece) -> tuple[Cells, ...]:
        return piece.shapes if self.flips else _face_up(piece)


def unmatched(tiling: Tiling, fold: Fold) -> list[Placement]:
    """The pieces that the fold does not take onto a piece."""
    places = {one.cells for one in tiling.placements}
    return [one for one in tiling.placements if fold.image(one.cells) not in places]


def in_reading_order(tiling: Tiling) -> Tiling:
    """So that a tiling has one text, however it was built."""
    placements = sorted(tiling.placements, key=lambda one: min((-y, x) for x, y in one.cells))
    return Tiling(tuple(placements))


@lru_cache(maxsize=64)
def parsed(text: str) -> Tiling:
    """Remembered, since an answer is read and then marked."""
    return in_reading_order(Tiling.parse(text))


@cache
def _face_up(piece: Piece) -> tuple[Cells, ...]:
    return tuple(dict.fromkeys(cornered(all_turned(piece.cells, turn)) for turn in ROTATIONS))


class _Mirrored:
    """Lays each piece together with its image: itself, or a second copy."""

    def __init__(self, rules: Rules, fold: Fold, deadline: Deadline) -> None:
        self._rules, self._fold, self._deadline = rules, fold, deadline
        self._stock = Counter(sorted(rules.puzzle.pieces, key=lambda one: (-one.area, one)))
        self._dead_ends: set[tuple[int, ...]] = set()
        self._bits = {cell: 1 << at for at, cell in enumerate(sorted(rules.puzzle.region))}

    def solve(self) -> Tiling | None:
        laid = self._fill(self._rules.puzzle.region)
        return None if laid is None else Tiling(laid)

    def _fill(self, empty: Cells) -> tuple[Placement, ...] | None:
        state = (sum(self._bits[cell] for cell in empty), *self._stock.values())
        if not empty or state in self._dead_ends:
            return None if empty else ()
        self._deadline.check()
        for piece, places in self._choices(empty):
            self._stock[piece] -= len(places)
            rest = self._fill(empty.difference(*places))
            self._stock[piece] += len(places)
            if rest is not None:
                return (*(Placement(piece, cells) for cells in places), *rest)
        if len(self._dead_ends) < MOST_DEAD_ENDS:
            self._dead_ends.add(state)
        return None

    def _choices(self, empty: Cells) -> Iterator[tuple[Piece, tuple[Cells, ...]]]:
        """Each way to cover the first empty square, and so its image too."""
        x, y = min(empty)
        for piece, copies in self._stock.items():
            looks = self._rules.looks(piece) if copies else ()
            for cells in (shifted(look, x - min(look)[0], y - min(look)[1]) for look in looks):
                if not cells <= empty:
                    continue
                image = self._fold.image(cells)
                if image == cells:
                    yield piece, (cells,)
                elif copies > 1 and image.isdisjoint(cells) and cornered(image) in looks:
                    yield piece, (cells, image)

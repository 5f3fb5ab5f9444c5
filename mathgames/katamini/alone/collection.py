"""Alone without cards: find as many different Pentas as possible."""

from dataclasses import dataclass, replace

from mathgames.geometry import Isometry
from mathgames.geometry.cells import moved
from mathgames.geometry.symmetry import symmetries
from mathgames.katamini.board.position import Position
from mathgames.katamini.tiling import Placement, Tiling


@dataclass(frozen=True)
class Repeat:
    """A Penta that had been found before."""

    number: int  # of the earlier one, from 1
    symmetry: Isometry  # of the board, which takes this one to the earlier one


@dataclass(frozen=True)
class Collection:
    position: Position
    found: tuple[Tiling, ...] = ()
    repeat: Repeat | None = None  # set while the board holds one

    def play(self, move: str) -> "Collection":
        position = self.position.play(move)
        if not position.solved:
            return Collection(position, self.found)
        if self.position.solved and _same(position.tiling, self.position.tiling):
            return replace(self, position=position)
        if repeat := self._earlier(position):
            return Collection(position, self.found, repeat)
        return Collection(position, (*self.found, position.tiling))

    def restarted(self) -> "Collection":
        """An empty board; the collection stays."""
        return Collection(self.position.restarted(), self.found)

    def _earlier(self, position: Position) -> Repeat | None:
        for symmetry in symmetries(position.puzzle.region):
            image = image_of(position.tiling, symmetry)
            for number, tiling in enumerate(self.found, 1):
                if _same(image, tiling):
                    return Repeat(number, symmetry)
        return None


def image_of(tiling: Tiling, move: Isometry) -> Tiling:
    return Tiling(tuple(Placement(one.piece, moved(one.cells, move)) for one in tiling.placements))


def _same(tiling: Tiling, other: Tiling) -> bool:
    return set(tiling.placements) == set(other.placements)

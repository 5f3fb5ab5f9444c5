"""The symmetries of a board, as they move the bits of its cells."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from mathgames.geometry.cells import Cell, Cells, cornered
from mathgames.katamini.solver.bitboard import Bitboard, bits

Motion: TypeAlias = Callable[[int, int], Cell]

# Plain integers: moving a board by the exact isometries takes longer than most counts do.
TURNS: tuple[Motion, ...] = (
    lambda x, y: (x, y),
    lambda x, y: (-y, x),
    lambda x, y: (-x, -y),
    lambda x, y: (y, -x),
)
FLIPS: tuple[Motion, ...] = (
    lambda x, y: (-x, y),
    lambda x, y: (x, -y),
    lambda x, y: (y, x),
    lambda x, y: (-y, -x),
)


@dataclass(frozen=True)
class Symmetry:
    """Sends each place of a bitboard to another."""

    images: Mapping[int, int]

    def __call__(self, cells: int) -> int:
        return sum(1 << self.images[place] for place in bits(cells))

    @property
    def longest_jump(self) -> int:
        return max(abs(image - place) for place, image in self.images.items())

    def orbit(self, cells: int) -> list[int]:
        """The cells, their image, the image of that, and so on until they come back."""
        orbit = [cells]
        while (image := self(orbit[-1])) != cells:
            orbit.append(image)
        return orbit

    def firsts(self) -> int:
        """The first cell of each orbit."""
        return sum({min(self.orbit(1 << place)) for place in self.images})


def symmetries(board: Bitboard, shapes: Iterable[Collection[Cells]]) -> list[Symmetry]:
    """The motions that keep the board and the allowed shapes of each piece, identity first."""
    flippable = all(_flipped(next(iter(looks))) in looks for looks in shapes)
    group: list[Symmetry] = []
    for motion in TURNS + FLIPS if flippable else TURNS:
        if (symmetry := _on_board(motion, board)) and symmetry not in group:
            group.append(symmetry)
    return group


def _on_board(motion: Motion, board: Bitboard) -> Symmetry | None:
    """The motion, followed by the slide that lays the board back on itself if one does."""
    places = {spot: place for place, spot in board.spots.items()}
    moved = {place: motion(*spot) for place, spot in board.spots.items()}
    (to_x, to_y), (from_x, from_y) = min(places), min(moved.values())
    landed = {place: (x - from_x + to_x, y - from_y + to_y) for place, (x, y) in moved.items()}
    if places.keys() != set(landed.values()):
        return None
    return Symmetry({place: places[spot] for place, spot in landed.items()})


def _flipped(shape: Cells) -> Cells:
    return cornered(frozenset((-x, y) for x, y in shape))

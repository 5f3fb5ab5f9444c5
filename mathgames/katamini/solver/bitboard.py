"""Sets of cells as the bits of an integer, in any dimension."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import TypeAlias, cast

from mathgames.geometry.cells import Cell, Cells, cornered

Spot: TypeAlias = tuple[int, ...]
Shape: TypeAlias = frozenset[Spot]


def bits(number: int) -> Iterator[int]:
    """The places of the ones, lowest first."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


@lru_cache(maxsize=8192)
def _offsets(shape: Shape, steps: tuple[int, ...]) -> tuple[int, ...]:
    """How far each cell of a shape comes after its first."""
    numbers = sorted(sum(map(mul, spot, steps)) for spot in shape)
    return tuple(number - numbers[0] for number in numbers)


class Bitboard:
    """Numbers the cells of a region along its shortest side first.

    Each row ends with a gap, so that a step along an axis is a shift that never wraps round.
    """

    def __init__(self, region: Shape) -> None:
        extents = [max(axis) - min(axis) + 2 for axis in zip(*region, strict=True)]
        self.steps = [0] * len(extents)
        self.size = 1
        for axis in sorted(range(len(extents)), key=extents.__getitem__):
            self.steps[axis] = self.size
            self.size *= extents[axis]
        numbered = sorted((sum(map(mul, spot, self.steps)), spot) for spot in region)
        self.spots = {number - numbered[0][0]: spot for number, spot in numbered}
        self.region = sum(1 << place for place in self.spots)
        self._black = sum(1 << place for place, spot in self.spots.items() if sum(spot) % 2)

    def looks(self, shapes: Iterable[Shape]) -> list[tuple[int, ...]]:
        """The offsets of each different shape."""
        steps = tuple(self.steps)
        return list(dict.fromkeys(_offsets(shape, steps) for shape in shapes))

    def shape(self, cells: int) -> Shape:
        return frozenset(self.spots[place] for place in bits(cells))

    def imbalance(self, cells: int) -> int:
        """By how much one colour of the chessboard outnumbers the other."""
        return abs(2 * (cells & self._black).bit_count() - cells.bit_count())

    def parts(self, cells: int) -> Iterator[int]:
        """The groups of cells that hold together by their sides."""
        while cells:
            part, grown = 0, cells & -cells
            while grown != part:
                part = grown
                for step in self.steps:
                    grown = (grown | grown << step | grown >> step) & cells
            yield part
            cells ^= part

    def corners(self, cells: int) -> int:
        """The cells that have a wall on one side at least, along every axis."""
        corners = cells
        for step in self.steps:
            corners &= ~(cells << step & cells >> step)
        return corners

    def contact(self, cells: int, free: int) -> int:
        """How many sides of the cells touch a free cell."""
        sides = 0
        for step in self.steps:
            sides += (cells << step & free).bit_count() + (cells >> step & free).bit_count()
        return sides


# Every way to lay a piece, as one bit of an integer: a set of them is filtered in one step.


class Placements:
    """The placement of look number k, with its first cell at place p, is bit p × looks + k.

    Pieces are known by their kind, an index into `shapes`.
    """

    def __init__(self, board: Bitboard, shapes: Sequence[Sequence[Shape]]) -> None:
        looks = [
            (kind, offsets)
            for kind, orientations in enumerate(shapes)
            for offsets in board.looks(orientations)
        ]
        self._looks = [(kind, sum({1 << at for at in offsets})) for kind, offsets in looks]
        self._width = width = len(looks)
        self._reach = max(offsets[-1] for _, offsets in looks)
        self._stencil = sum(
            {
                1 << (self._reach - offset) * width + look
                for look, (_, offsets) in enumerate(looks)
                for offset in offsets
            }
        )
        self._covering: dict[int, int] = {}
        everything = (1 << board.region.bit_length() * width) - 1
        walls = ((1 << board.region.bit_length() + max(board.steps)) - 1) ^ board.region
        self.fitting = self.avoiding(everything, walls)
        self.of_kind = [0] * len(shapes)
        first_look_everywhere = everything // ((1 << width) - 1)
        for look, (kind, _) in enumerate(looks):
            self.of_kind[kind] |= first_look_everywhere << look

    def covering(self, place: int) -> int:
        """The placements that would cover a cell, whether they fit or not."""
        if place not in self._covering:
            slid = self._stencil << place * self._width >> self._reach * self._width
            self._covering[place] = slid
        return self._covering[place]

    def avoiding(self, placements: int, cells: int) -> int:
        """Those of the placements that cover none of the cells."""
        clashing = 0
        for place in bits(cells):
            clashing |= self.covering(place)
        return placements ^ (placements & clashing)

    def unpack(self, placements: int) -> Iterator[tuple[int, int]]:
        """The kind and the cells of each placement."""
        while placements:
            number = placements.bit_length() - 1
            placements ^= 1 << number
            place, look = divmod(number, self._width)
            kind, cells = self._looks[look]
            yield kind, cells << place

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """The kind and the cells of each placement that fits the empty board."""
        for place in range(self.fitting.bit_length() // self._width + 1):
            here = self.fitting >> place * self._width & (1 << self._width) - 1
            for kind, cells in self.unpack(here):
                yield kind, cells << place


# The symmetries of a board, as they move the bits of its cells.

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

    def on_cells(self, board: Bitboard, cells: Cells) -> Cells:
        places = sum(1 << place for place, spot in board.spots.items() if spot in cells)
        return cast(Cells, board.shape(self(places)))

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

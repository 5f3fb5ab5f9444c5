"""Every way to lay a piece, as one bit of an integer: a set of them is filtered in one step."""

from collections.abc import Iterator, Sequence

from mathgames.katamini.solver.bitboard import Bitboard, Shape, bits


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

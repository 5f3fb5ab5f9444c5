"""The cheap way to branch: on the first free cell along the short side, big pieces first."""

from collections.abc import Iterator
from typing import TypeAlias

from mathgames.katamini.solver.states import State, States

Look: TypeAlias = tuple[int, int, int]  # its kind's field and unit, and its cells

MOST_WINDOWS = 50_000


class Scanning:
    def __init__(self, states: States) -> None:
        board, areas, shapes = states.board, states.areas, states.shapes
        kinds = sorted(range(len(areas)), key=lambda kind: (-areas[kind], len(shapes[kind])))
        self._states = states
        self._offsets = {kind: board.looks(shapes[kind]) for kind in kinds}
        self._looks = [
            (states.fields[kind], states.units[kind], sum({1 << at for at in offsets}))
            for kind in kinds
            for offsets in self._offsets[kind]
        ]
        self._window = sum(
            {1 << at for all_ in self._offsets.values() for one in all_ for at in one}
        )
        #: The looks that fit, by what is free in the window that follows a cell.
        self._fitting: dict[int, list[Look]] = {}
        self._singles = sum(states.fields[kind] for kind in kinds if areas[kind] == 1)
        row = sorted(board.steps)[1]
        self._strides = board.region, row, max(board.steps)
        self._far = self._window >> row + 2 << row + 2

    def reaches_everything(self) -> bool:
        """Whether the pieces that fit somewhere have enough squares, and can cover each cell."""
        region, stock = self._states.board.region, self._states.supply(self._states.start).stock
        covered = squares = 0
        for kind, looks in self._offsets.items():
            reach = 0
            for offsets in looks:
                places = region
                for at in offsets:
                    places &= region >> at
                for at in offsets if places else ():
                    reach |= places << at
            covered |= reach
            squares += stock[kind] * self._states.areas[kind] if reach else 0
        return covered == region and squares >= region.bit_count()

    def children(self, state: State) -> Iterator[State]:
        region, row, layer = self._strides
        free = state & region
        place = (free & -free).bit_length() - 1
        window = free >> place & self._window
        looks = self._fitting.get(window)
        for field, unit, cells in self._learn(window) if looks is None else looks:
            if state & field:
                child = state - unit - (cells << place)
                left = child & region
                beside = left << 1 | left >> 1 | left << row | left >> row
                if layer != row:
                    beside |= left << layer | left >> layer
                if left & beside == left or child & self._singles:  # else a lone cell is lost
                    yield child

    def _learn(self, window: int) -> list[Look]:
        """Sift the few looks that the nearest cells allow, a list that many windows share."""
        if len(self._fitting) >= MOST_WINDOWS:
            self._fitting.clear()
        roomier = window | self._far
        few = (
            self._looks if roomier == window else self._fitting.get(roomier) or self._learn(roomier)
        )
        looks = self._fitting[window] = [one for one in few if one[2] & window == one[2]]
        return looks

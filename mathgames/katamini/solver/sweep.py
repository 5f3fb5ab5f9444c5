"""The counting engine: fills the squares in order, and merges the fillings that end alike."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mathgames.katamini.solver.bitboard import bits
from mathgames.katamini.solver.limits import Deadline, require_memory
from mathgames.katamini.solver.progress import ProgressBar
from mathgames.katamini.solver.purse import Purse
from mathgames.katamini.solver.symmetry import Symmetry
from mathgames.katamini.solver.tally import Array, Moves, Tally, footprint, integers

SLAB = 1 << 18  # pairs of a profile and a block that are tried at a time
COPIES_OF_MOVES = 4  # held at the worst moment, with the arrays that sift and sort them


class Block(NamedTuple):
    """Cells filled at one go. A filling counts for the product of its blocks' weights."""

    cells: int
    cost: int
    weight: int = 1


@dataclass(frozen=True)
class Task:
    """A region to fill with blocks, then what is known that shortens the count."""

    region: int
    blocks: Sequence[Block]
    purse: Purse
    #: The steps to a cell's neighbours, if every block holds together along them.
    steps: Sequence[int] = ()
    #: A symmetry of the blocks and their weights that keeps each row of the bitboard.
    mirror: Symmetry | None = None
    #: The unit of a piece that has one copy and is part of every filling.
    required: int = 0


class Sweep:
    """Profiles are read from the place being filled, which is their lowest bit."""

    def __init__(self, task: Task, deadline: Deadline) -> None:
        self._task = task
        self._deadline = deadline
        self._starting: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
        self._last_chance = longest = 0
        for cells, cost, weight in task.blocks:
            place = (cells & -cells).bit_length() - 1
            self._starting[place].append((cells >> place, cost, weight))
            longest = max(longest, cells.bit_length() - place)
            if cost == task.required:
                self._last_chance = max(self._last_chance, place)
        self._reach = longest
        self._width = longest + max(task.steps, default=0)
        self._profile_type = integers(self._width)
        self._stock_type = integers(task.purse.full.bit_length())

    def count(self, bar: ProgressBar) -> int:
        region, purse = self._task.region, self._task.purse
        tally = Tally.of(np.zeros(1, self._profile_type), np.array([purse.full], self._stock_type))
        for place, following in pairwise([*bits(region), region.bit_length()]):
            moves = self._fill_lone_squares(self._moves(tally, place), place)
            if not len(moves.targets):
                return 0
            ahead = moves.targets >> min(following - place, self._width)
            moves = moves._replace(targets=self._folded(ahead, following)).by_target()
            overdue = self._task.required if place >= self._last_chance else 0
            tally = tally.after(moves, purse.guards, overdue, self._deadline)
            if not len(tally.ways):
                return 0
            bar.advance()
        return sum(tally.ways.tolist())

    def _moves(self, tally: Tally, place: int) -> Moves:
        """Each block that fits each profile; one that has this square already takes none."""
        cells, costs, weights = zip(Block(0, 0), *self._starting[place], strict=True)
        masks = np.array(cells, self._profile_type)
        prices = np.array(costs, self._stock_type)
        slab = SLAB // len(masks)
        found, held = [], footprint(*tally)
        for start in range(0, len(tally.profiles), slab):
            profiles = tally.profiles[start : start + slab]
            fits = masks[:, None] & profiles == 0
            fits[0] = profiles & 1
            block, source = np.divmod(np.flatnonzero(fits), len(profiles))
            targets = profiles[source] | masks[block]
            found.append(Moves(start + source, targets, prices[block], np.array(weights)[block]))
            held += COPIES_OF_MOVES * footprint(*found[-1])
            require_memory(held)
            self._deadline.check()
        return Moves(*map(np.concatenate, zip(*found, strict=True)))

    def _fill_lone_squares(self, moves: Moves, place: int) -> Moves:
        """A square that is walled in takes a piece of one square at once, or ends the move."""
        if not self._task.steps:
            return moves
        lone, purse = self._lone_squares(moves.targets, place), self._task.purse
        if 1 in purse.areas:
            kind = purse.areas.index(1)
            moves = moves._replace(targets=moves.targets | lone)
            for _ in range(purse.copies[kind]):
                if not len(owing := np.flatnonzero(lone)):
                    break
                moves.costs[owing] += purse.units[kind]
                lone[owing] &= lone[owing] - 1
        return moves.at(np.flatnonzero(lone == 0))

    def _lone_squares(self, profiles: Array, place: int) -> Array:
        free = ~profiles & (self._task.region >> place & (1 << self._width) - 1)
        lone = free & (1 << self._reach) - 1
        for step in self._task.steps:
            lone &= ~(free << step | free >> step)
        return lone

    def _folded(self, profiles: Array, place: int) -> Array:
        """Between two rows, a profile and its mirror image end in as many ways: keep one."""
        mirror, ahead = self._task.mirror, self._task.region >> place
        if mirror is None or any(mirror.images[place + at] < place for at in bits(ahead)):
            return profiles
        slides: dict[int, int] = defaultdict(int)
        for at in bits(ahead & (1 << self._width) - 1):
            slides[mirror.images[place + at] - place - at] |= 1 << at
        images = np.zeros_like(profiles)
        for distance, sliding in slides.items():
            cells = profiles & sliding
            images |= cells << distance if distance > 0 else cells >> -distance
        lesser: Array = np.minimum(profiles, images)
        return lesser

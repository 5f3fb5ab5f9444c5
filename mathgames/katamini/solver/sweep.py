"""The counting engine: fills the squares in order, and merges the fillings that end alike.

Fillings end alike if they leave the same squares and the same pieces, so the cost grows with the
board's shorter side and the variety of the hand. Numbers that outgrow 64 bits become Python's.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mathgames.katamini.solver.bitboard import Symmetry, bits
from mathgames.katamini.solver.limits import Deadline, ProgressBar, require_memory

# The pieces left, packed in one integer so that numpy can spend and check them in bulk.


class PackedStock:
    """Each kind of piece has a field of bits, under a guard bit that any debt clears.

    Laying a piece subtracts its unit. A kind that cannot run out has no field and costs
    nothing, so that more states are equal.
    """

    def __init__(self, areas: Sequence[int], copies: Sequence[int], squares: int) -> None:
        self.areas = areas
        self.copies = copies
        self.units: list[int] = []
        self.guards = self.full = 0
        for area, number in zip(areas, copies, strict=True):
            unit = 1 << self.guards.bit_length() if number < squares // area else 0
            guard = unit << number.bit_length()
            self.units.append(unit)
            self.guards |= guard
            self.full |= guard | number * unit


# How many ways lead to each state of a sweep, in numpy arrays.
#
# A state is a profile (the squares ahead that are filled already) and a stock (the pieces left).

Array: TypeAlias = NDArray[Any]

BATCH = 1 << 15  # states merged at a time: few enough to stay in the processor's cache
BIG_INTEGER_BYTES = 56


def integers(bits: int) -> Any:
    """The type of array for numbers of this length: Python's own integers never overflow."""
    return np.int64 if bits < 64 else object


def footprint(*arrays: Array) -> int:
    return sum(a.nbytes + (a.size * BIG_INTEGER_BYTES if a.dtype == object else 0) for a in arrays)


class Moves(NamedTuple):
    """Each takes all the states of one profile to another profile, if they can pay its cost."""

    sources: Array
    targets: Array
    costs: Array
    weights: Array

    def at(self, index: Array | slice) -> "Moves":
        return Moves(*(column[index] for column in self))

    def by_target(self) -> "Moves":
        return self.at(np.argsort(self.targets, kind="stable"))


class Tally(NamedTuple):
    """The first profile has the first `sizes[0]` stocks and ways, and so on."""

    profiles: Array
    sizes: Array
    stocks: Array
    ways: Array

    @classmethod
    def of(cls, profile: Array, stock: Array) -> "Tally":
        """One state, reached in one way."""
        return cls(profile, np.ones(1, np.intp), stock, np.ones(1, np.int64))

    def after(self, moves: Moves, guards: int, overdue: int, deadline: Deadline) -> "Tally":
        """Make the moves, sorted by target; keep stocks with every guard and no overdue bit."""
        tally = self._with_room_for(moves)
        starts = np.cumsum(self.sizes) - self.sizes
        held = footprint(*self, tally.ways, starts, *moves)
        merged = []
        for batch in _batches(moves, self.sizes):
            merged.append(tally._after_batch(batch, starts, guards, overdue))
            held += 2 * footprint(*merged[-1])  # joining the batches copies them
            require_memory(held)
            deadline.check()
        return Tally(*map(np.concatenate, zip(*merged, strict=True)))

    def _with_room_for(self, moves: Moves) -> "Tally":
        """The same tally, in a type that no sum after these moves can overflow."""
        if self.ways.dtype == object:
            return self
        most = int(self.ways.max()) * int(moves.weights.sum())
        return self._replace(ways=self.ways.astype(integers(most.bit_length()), copy=False))

    def _after_batch(self, moves: Moves, starts: Array, guards: int, overdue: int) -> "Tally":
        move, state = _ranges(starts[moves.sources], self.sizes[moves.sources])
        stocks = self.stocks[state] - moves.costs[move]
        paid = np.flatnonzero(stocks & (guards | overdue) == guards)
        move, state, stocks = move[paid], state[paid], stocks[paid]
        is_new = _changes(moves.targets)
        owners = (np.cumsum(is_new) - 1)[move]
        ways = self.ways[state] * moves.weights[move]
        return _merged(moves.targets[is_new], owners, stocks, ways, guards.bit_length())


def _merged(profiles: Array, owners: Array, stocks: Array, ways: Array, stock_bits: int) -> Tally:
    """Add up the ways of equal states; a state's owner is the index of its profile."""
    key_type = integers(len(profiles).bit_length() + stock_bits)
    keys = owners.astype(key_type, copy=False) << stock_bits | stocks
    order = np.argsort(keys, kind="stable")  # the sort that gains from runs in order already
    firsts = np.flatnonzero(_changes(keys[order]))
    kept = order[firsts]
    sizes = np.bincount(owners[kept], minlength=len(profiles))
    reached = sizes > 0
    totals = np.add.reduceat(ways[order], firsts)
    return Tally(profiles[reached], sizes[reached], stocks[kept], totals)


def _ranges(starts: Array, sizes: Array) -> tuple[Array, Array]:
    """Several ranges end to end: for each member, which range it is in, and its value."""
    which = np.repeat(np.arange(len(sizes)), sizes)
    return which, np.arange(len(which)) + (starts + sizes - np.cumsum(sizes))[which]


def _changes(values: Array) -> Array:
    """Whether each value differs from the one before."""
    changes = np.ones(len(values), dtype=bool)
    np.not_equal(values[1:], values[:-1], out=changes[1:])
    return changes


def _batches(moves: Moves, sizes: Array) -> Iterator[Moves]:
    """The sorted moves, cut between two targets, so that each batch can be merged alone."""
    work = np.cumsum(sizes[moves.sources])
    firsts = np.flatnonzero(_changes(moves.targets))
    cuts = firsts[_changes(work[firsts] // BATCH)]
    for start, end in pairwise([*cuts, len(work)]):
        yield moves.at(slice(start, end))


# The sweep itself.

SLAB = 1 << 18  # pairs of a profile and a patch that are tried at a time
COPIES_OF_MOVES = 4  # held at the worst moment, with the arrays that sift and sort them


class Patch(NamedTuple):
    """Cells filled at one go. A filling counts for the product of its patches' weights."""

    cells: int
    cost: int
    weight: int = 1


@dataclass(frozen=True)
class SweepEditor:
    """A region to fill with patches, then what is known that shortens the count."""

    region: int
    patches: Sequence[Patch]
    packed: PackedStock
    #: The steps to a cell's neighbours, if every patch holds together along them.
    steps: Sequence[int] = ()
    #: A symmetry of the patches and their weights that keeps each row of the bitboard.
    mirror: Symmetry | None = None
    #: The unit of a piece that has one copy and is part of every filling.
    required: int = 0


class Sweep:
    """Profiles are read from the place being filled, which is their lowest bit."""

    def __init__(self, task: SweepEditor, deadline: Deadline) -> None:
        self._task = task
        self._deadline = deadline
        self._starting: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
        self._last_chance = longest = 0
        for cells, cost, weight in task.patches:
            place = (cells & -cells).bit_length() - 1
            self._starting[place].append((cells >> place, cost, weight))
            longest = max(longest, cells.bit_length() - place)
            if cost == task.required:
                self._last_chance = max(self._last_chance, place)
        self._reach = longest
        self._width = longest + max(task.steps, default=0)
        self._profile_type = integers(self._width)
        self._stock_type = integers(task.packed.full.bit_length())

    def count(self, bar: ProgressBar) -> int:
        region, packed = self._task.region, self._task.packed
        tally = Tally.of(np.zeros(1, self._profile_type), np.array([packed.full], self._stock_type))
        for place, following in pairwise([*bits(region), region.bit_length()]):
            moves = self._fill_lone_squares(self._moves(tally, place), place)
            if not len(moves.targets):
                return 0
            ahead = moves.targets >> min(following - place, self._width)
            moves = moves._replace(targets=self._folded(ahead, following)).by_target()
            overdue = self._task.required if place >= self._last_chance else 0
            tally = tally.after(moves, packed.guards, overdue, self._deadline)
            if not len(tally.ways):
                return 0
            bar.advance()
        return sum(tally.ways.tolist())

    def _moves(self, tally: Tally, place: int) -> Moves:
        """Each patch that fits each profile; one that has this square already takes none."""
        cells, costs, weights = zip(Patch(0, 0), *self._starting[place], strict=True)
        masks = np.array(cells, self._profile_type)
        prices = np.array(costs, self._stock_type)
        slab = SLAB // len(masks)
        found, held = [], footprint(*tally)
        for start in range(0, len(tally.profiles), slab):
            profiles = tally.profiles[start : start + slab]
            fits = masks[:, None] & profiles == 0
            fits[0] = profiles & 1
            patch, source = np.divmod(np.flatnonzero(fits), len(profiles))
            targets = profiles[source] | masks[patch]
            found.append(Moves(start + source, targets, prices[patch], np.array(weights)[patch]))
            held += COPIES_OF_MOVES * footprint(*found[-1])
            require_memory(held)
            self._deadline.check()
        return Moves(*map(np.concatenate, zip(*found, strict=True)))

    def _fill_lone_squares(self, moves: Moves, place: int) -> Moves:
        """A square that is walled in takes a piece of one square at once, or ends the move."""
        if not self._task.steps:
            return moves
        lone, packed = self._lone_squares(moves.targets, place), self._task.packed
        if 1 in packed.areas:
            kind = packed.areas.index(1)
            moves = moves._replace(targets=moves.targets | lone)
            for _ in range(packed.copies[kind]):
                if not len(owing := np.flatnonzero(lone)):
                    break
                moves.costs[owing] += packed.units[kind]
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

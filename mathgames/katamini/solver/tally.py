"""How many ways lead to each state of a sweep, in numpy arrays.

A state is a profile (the squares ahead that are filled already) and a stock (the pieces left).
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mathgames.katamini.solver.limits import Deadline, require_memory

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

"""The solving engine: a depth-first search for exact covers, in any dimension.

A position is one integer, and dead ends are remembered. `Scanning` goes first. If it finds no
tiling, `Branching` takes over: it checks the area and the colours of each separate part, restarts
at growing intervals, and turns first to the corners that failed most.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise, starmap
from math import gcd, inf
from random import Random
from typing import TypeAlias, TypeVar, cast

from mathgames.katamini.pieces import Piece
from mathgames.katamini.solver.bitboard import Bitboard, Placements, Shape, bits
from mathgames.katamini.solver.limits import Deadline

# What arithmetic alone says about filling some cells from a stock.

Stock: TypeAlias = tuple[int, ...]  # the copies left of each kind of piece


def imbalance(shape: Shape) -> int:
    """By how much one colour outnumbers the other, wherever the shape lies on a chessboard."""
    return abs(sum(1 if sum(spot) % 2 else -1 for spot in shape))


class Supply:
    def __init__(self, areas: Sequence[int], imbalances: Sequence[int], stock: Stock) -> None:
        self.stock = stock
        self.area = self._imbalance = self._imbalance_step = 0
        self._sums = 1  # bit n is set if some of the pieces have n squares in all
        for area, tilt, copies in zip(areas, imbalances, stock, strict=True):
            if copies:
                self.area += copies * area
                self._imbalance += copies * tilt
                self._imbalance_step = gcd(self._imbalance_step, 2 * tilt)
                for _ in range(copies):
                    self._sums |= self._sums << area

    def may_fill(self, free: int, board: Bitboard) -> bool:
        """False if the areas or the chessboard's colours rule it out, for the whole or a part."""
        squares, leeway = free.bit_count(), self._imbalance
        if not self._sums >> squares & 1:
            return False
        for part in board.parts(free):
            leeway -= board.imbalance(part)
            if leeway < 0 or not self._sums >> part.bit_count() & 1:
                return False
        # With every piece laid, moving one to the other colour changes the balance by a step.
        return squares < self.area or not leeway or leeway % self._imbalance_step == 0


# A position of the search as one integer: the free cells, and above them the pieces left.

State: TypeAlias = int
Move: TypeAlias = tuple[int, int]  # a kind of piece, and the cells that it covers

MOST_SUPPLIES = 50_000


class States:
    """Laying a piece subtracts its cells, and the unit of its kind's field."""

    def __init__(self, board: Bitboard, shapes: Sequence[Sequence[Shape]], stock: Stock) -> None:
        self.board, self.shapes = board, shapes
        self.areas = [len(looks[0]) for looks in shapes]
        self._imbalances = [imbalance(looks[0]) for looks in shapes]
        width = max(stock).bit_length()
        self.units = [1 << board.size + kind * width for kind in range(len(stock))]
        self.fields = [(unit << width) - unit for unit in self.units]
        self.start = board.region + sum(map(int.__mul__, stock, self.units))
        self._supply = lru_cache(MOST_SUPPLIES)(self._new_supply)

    def supply(self, state: State) -> Supply:
        return self._supply(state & ~self.board.region)

    def _new_supply(self, pieces: int) -> Supply:
        fields = zip(self.fields, self.units, strict=True)
        stock = tuple((pieces & field) // unit for field, unit in fields)
        return Supply(self.areas, self._imbalances, stock)

    def may_fill(self, state: State) -> bool:
        free = state & self.board.region
        return not free or self.supply(state).may_fill(free, self.board)

    def move(self, before: State, after: State) -> Move:
        cells = (before - after) & self.board.region
        return self.units.index(before - after - cells), cells


# The cheap way to branch: on the first free cell along the short side, big pieces first.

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


# The careful way to branch: on the corner or the piece with fewest options, snug moves first.

TRUST = 30  # dead ends at a cell before they weigh as much as its number of options
# What a move is worth, against one point lost for each side that it leaves open.
POINTS_PER_SQUARE = 10
POINTS_FOR_STIFFNESS = 4
RANDOM_POINTS = 2


class Branching:
    def __init__(self, states: States, deadline: Deadline) -> None:
        board, shapes = states.board, states.shapes
        self._states, self._deadline = states, deadline
        self._board, self._areas = board, states.areas
        self._placements = Placements(board, shapes)
        self._still_fitting: dict[State, int] = {}  # handed from a state to its child
        most_looks = max(map(len, shapes))
        self._urgency = [
            POINTS_PER_SQUARE * area + POINTS_FOR_STIFFNESS * (1 - len(looks) / most_looks)
            for area, looks in zip(self._areas, shapes, strict=True)
        ]
        self._trouble = [TRUST] * board.size
        self._lots = Random(0)

    def children(self, state: State) -> Iterator[State]:
        self._deadline.check()
        states, placements = self._states, self._placements
        free, supply = state & self._board.region, states.supply(state)
        possible = self._still_fitting.pop(state, placements.fitting)
        place, options = self._tightest_corner(free, possible)
        if options:
            options = self._narrowed(
                options, possible, supply.stock, supply.area - free.bit_count()
            )
        for kind, cells in self._best_first(options, free, supply.stock):
            child = state - states.units[kind] - cells
            if states.may_fill(child):
                fitting = placements.avoiding(possible, cells)
                spent = fitting & placements.of_kind[kind] if supply.stock[kind] == 1 else 0
                self._still_fitting = {child: fitting ^ spent}
                yield child
        # A cell that keeps failing comes sooner, so a far pocket is not met last each time.
        self._trouble[place] += 1

    def _tightest_corner(self, free: int, possible: int) -> tuple[int, int]:
        """The corner with few options and much trouble, and the placements that cover it."""
        best, least = (0, 0), inf
        for place in bits(self._board.corners(free)):
            options = possible & self._placements.covering(place)
            if not options:
                return place, 0
            if (ease := options.bit_count() ** 2 / self._trouble[place]) < least:
                best, least = (place, options), ease
        return best

    def _narrowed(self, options: int, possible: int, stock: Stock, spare: int) -> int:
        """The options, or else the placements of a piece that must be laid, if they are fewer."""
        fewest = options.bit_count()
        for copies, area, of_kind in zip(stock, self._areas, self._placements.of_kind, strict=True):
            if not copies:
                continue
            if not (placements := possible & of_kind):
                spare -= copies * area
            elif copies == 1 and area > spare and placements.bit_count() < fewest:
                options, fewest = placements, placements.bit_count()
        return options if spare >= 0 else 0

    def _best_first(self, options: int, free: int, stock: Stock) -> list[Move]:
        """The best moves fit snugly, and leave small, supple and varied pieces for the end."""

        def worth(move: Move) -> float:
            kind, cells = move
            luck = RANDOM_POINTS * self._lots.random()
            open_sides = self._board.contact(cells, free ^ cells)
            return self._urgency[kind] + stock[kind] - open_sides + luck

        moves = list(self._placements.unpack(options))
        return sorted(moves, key=worth, reverse=True) if len(moves) > 1 else moves


# The search itself.

# In dead ends: before scanning gives way to branching, and before the first restart of that.
SCANNING_PATIENCE = 20_000
FIRST_PATIENCE = 80
MOST_DEAD_ENDS = 300_000

AnySpot = TypeVar("AnySpot", bound=tuple[int, ...])


def covers(
    region: frozenset[AnySpot],
    shapes: Mapping[Piece, Sequence[frozenset[AnySpot]]],
    stock: Mapping[Piece, int],
    seconds: float,
) -> Iterator[list[tuple[Piece, frozenset[AnySpot]]]]:
    """Each way to fill the region from the stock, with every piece in one of its shapes.

    A shape may be given anywhere, and must hold together by its sides.
    Raises GaveUpError after `seconds` of its own work.
    """
    deadline = Deadline(seconds)
    pieces = sorted(piece for piece, copies in stock.items() if copies > 0 and shapes[piece])
    if not region:
        yield []
    elif pieces:
        board = Bitboard(region)
        states = States(board, [shapes[one] for one in pieces], tuple(stock[one] for one in pieces))
        shape = cache(lambda cells: cast(frozenset[AnySpot], board.shape(cells)))
        for path in _Search(states, deadline).solutions():
            moves = starmap(states.move, pairwise(path))
            deadline.check()
            with deadline.paused():
                yield [(pieces[kind], shape(cells)) for kind, cells in moves]


class _Search:
    def __init__(self, states: States, deadline: Deadline) -> None:
        self._states = states
        self._deadline = deadline
        self._dead_ends: set[State] = set()

    def solutions(self) -> Iterator[list[State]]:
        """Branch cheaply first, which settles most boards; then with care, and with restarts."""
        if not self._states.may_fill(self._states.start):
            return
        scanning = Scanning(self._states)
        if not scanning.reaches_everything():
            return
        if (yield from self._attempt(scanning.children, SCANNING_PATIENCE)):
            return
        branching, patience = Branching(self._states, self._deadline), FIRST_PATIENCE
        while not (yield from self._attempt(branching.children, patience)):
            patience += patience // 2

    def _attempt(
        self, children: Callable[[State], Iterator[State]], patience: int
    ) -> Generator[list[State], None, bool]:
        """Whether it saw everything. Once it has a solution it goes on, to give none twice."""
        region, dead_ends = self._states.board.region, self._dead_ends
        path, untried = [self._states.start], [children(self._states.start)]
        fruitful = 0  # this many of the path's first states lead to a solution
        while path and (fruitful or patience):
            for child in untried[-1]:
                if not child & region:
                    fruitful = len(path)
                    yield [*path, child]
                elif child not in dead_ends:
                    path.append(child)
                    untried.append(children(child))
                    break
            else:
                if len(path) > fruitful:
                    dead_ends.add(path[-1])
                else:
                    fruitful -= 1
                del path[-1], untried[-1]
                patience -= 1
                if not patience % 256:
                    self._keep_within_limits()
        return not path

    def _keep_within_limits(self) -> None:
        self._deadline.check()
        if len(self._dead_ends) > MOST_DEAD_ENDS:
            self._dead_ends.clear()

"""The solving engine: a depth-first search for exact covers, in any dimension."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, starmap
from typing import TypeVar, cast

from mathgames.katamini.pieces import Piece
from mathgames.katamini.solver.bitboard import Bitboard
from mathgames.katamini.solver.branching import Branching
from mathgames.katamini.solver.limits import Deadline
from mathgames.katamini.solver.scanning import Scanning
from mathgames.katamini.solver.states import State, States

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

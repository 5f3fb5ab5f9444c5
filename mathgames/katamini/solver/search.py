"""The solving engine: a depth-first search for exact covers, in any dimension."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from typing import TypeVar, cast

from mathgames.katamini.pieces import Piece
from mathgames.katamini.solver.bitboard import Bitboard, Shape
from mathgames.katamini.solver.branching import Branching, Move
from mathgames.katamini.solver.limits import Deadline
from mathgames.katamini.solver.placements import Placements
from mathgames.katamini.solver.supply import Stock, Supply, imbalance

FIRST_PATIENCE = 80  # dead ends before the first restart
MOST_DEAD_ENDS = 300_000
MOST_SUPPLIES = 50_000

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
        search = _Search(board, [shapes[piece] for piece in pieces], deadline)
        shape = cache(lambda cells: cast(frozenset[AnySpot], board.shape(cells)))
        for moves in search.solutions(tuple(stock[piece] for piece in pieces)):
            with deadline.paused():
                yield [(pieces[kind], shape(cells)) for kind, cells in moves]


@dataclass(slots=True)
class _Node:
    """A position. While the search is beneath it, the last untried move is the one made."""

    free: int
    stock: Stock
    possible: int = 0  # the placements that still fit
    place: int | None = None  # its tightest corner, unless it was dismissed at a glance
    untried: list[Move] = field(default_factory=list)
    fruitful: bool = False


class _Search:
    def __init__(
        self, board: Bitboard, shapes: Sequence[Sequence[Shape]], deadline: Deadline
    ) -> None:
        areas = [len(looks[0]) for looks in shapes]
        imbalances = [imbalance(looks[0]) for looks in shapes]
        self._board = board
        self._deadline = deadline
        self._placements = Placements(board, shapes)
        self._branching = Branching(board, self._placements, shapes)
        self._supply = lru_cache(MOST_SUPPLIES)(partial(Supply, areas, imbalances))
        self._dead_ends: set[tuple[int, Stock]] = set()

    def solutions(self, stock: Stock) -> Iterator[list[Move]]:
        """Starts afresh while it finds nothing, so that one early mistake cannot hold it."""
        patience = FIRST_PATIENCE
        while not (yield from self._attempt(stock, patience)):
            patience += patience // 2

    def _attempt(self, stock: Stock, patience: int) -> Generator[list[Move], None, bool]:
        """Whether it saw everything. Once it has a solution it goes on, to give none twice."""
        root = _Node(self._board.region, stock, self._placements.fitting)
        path = [self._branched(root) if self._is_hopeful(root) else root]
        found = False
        while path and (found or patience):
            self._deadline.check()
            node = path[-1]
            if node.untried:
                path.append(self._after(node, *node.untried[-1]))
                continue
            path.pop()
            if not node.free:
                found = node.fruitful = True
                yield [step.untried[-1] for step in path]
            elif node.place is not None and not node.fruitful:
                patience -= 1
                self._remember(node)
                self._branching.blame(node.place)
            if path:
                path[-1].untried.pop()
                path[-1].fruitful |= node.fruitful
        return not path

    def _remember(self, dead_end: _Node) -> None:
        if len(self._dead_ends) == MOST_DEAD_ENDS:
            self._dead_ends.clear()
        self._dead_ends.add((dead_end.free, dead_end.stock))

    def _after(self, node: _Node, kind: int, cells: int) -> _Node:
        stock = (*node.stock[:kind], node.stock[kind] - 1, *node.stock[kind + 1 :])
        child = _Node(node.free ^ cells, stock)
        if not self._is_hopeful(child):
            return child
        child.possible = self._placements.avoiding(node.possible, cells)
        if not stock[kind]:
            child.possible ^= child.possible & self._placements.of_kind[kind]
        return self._branched(child)

    def _is_hopeful(self, node: _Node) -> bool:
        if not node.free or (node.free, node.stock) in self._dead_ends:
            return False
        return self._supply(node.stock).may_fill(node.free, self._board)

    def _branched(self, node: _Node) -> _Node:
        node.place, options = self._branching.tightest_corner(node.free, node.possible)
        if options:
            spare = self._supply(node.stock).area - node.free.bit_count()
            options = self._branching.narrowed(options, node.possible, node.stock, spare)
            node.untried = self._branching.worst_first(options, node.free, node.stock)
        return node

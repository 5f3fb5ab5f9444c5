"""The solving engine: a depth-first search for exact covers, in any dimension."""

from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import TypeAlias, TypeVar, cast

from mathgames.katamini.pieces import Piece
from mathgames.katamini.solver.bitboard import Bitboard, Shape, bits
from mathgames.katamini.solver.limits import Deadline
from mathgames.katamini.solver.placements import Placements

FIRST_PATIENCE = 30
MOST_DEAD_ENDS = 300_000

AnySpot = TypeVar("AnySpot", bound=tuple[int, ...])
Stock: TypeAlias = tuple[int, ...]
Move: TypeAlias = tuple[int, int]  # a kind of piece, and the cells that it covers


def covers(
    region: frozenset[AnySpot],
    shapes: Mapping[Piece, Sequence[frozenset[AnySpot]]],
    stock: Mapping[Piece, int],
    seconds: float,
) -> Iterator[list[tuple[Piece, frozenset[AnySpot]]]]:
    """Each way to fill the region from the stock, with every piece in one of its shapes.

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
    free: int
    stock: Stock
    possible: int
    untried: list[Move]
    fruitful: bool = False


class _Search:
    def __init__(
        self, board: Bitboard, shapes: Sequence[Sequence[Shape]], deadline: Deadline
    ) -> None:
        self.board = board
        self.deadline = deadline
        self.placements = Placements(board, shapes)
        self.areas = [len(looks[0]) for looks in shapes]
        self.imbalances = [
            abs(sum((-1) ** (sum(spot) % 2) for spot in looks[0])) for looks in shapes
        ]
        self.dead_ends: set[tuple[int, Stock]] = set()
        self.failures: Counter[int] = Counter()
        self.lots = Random(0)

    def solutions(self, stock: Stock) -> Iterator[list[Move]]:
        patience = FIRST_PATIENCE
        while not (yield from self._attempt(stock, patience)):
            patience += patience // 4

    def _attempt(self, stock: Stock, patience: int) -> Generator[list[Move], None, bool]:
        path = [self._node(self.board.region, stock, self.placements.fitting)]
        found = False
        while path and (found or patience):
            self.deadline.check()
            node = path[-1]
            if node.untried:
                path.append(self._after(node, node.untried[-1]))
                continue
            path.pop()
            if not node.free:
                found = node.fruitful = True
                yield [step.untried[-1] for step in path]
            if not node.fruitful:
                patience -= 1
                if len(self.dead_ends) == MOST_DEAD_ENDS:
                    self.dead_ends.clear()
                self.dead_ends.add((node.free, node.stock))
            if path:
                path[-1].untried.pop()
                path[-1].fruitful |= node.fruitful
        return not path

    def _after(self, node: _Node, move: Move) -> _Node:
        kind, cells = move
        stock = (*node.stock[:kind], node.stock[kind] - 1, *node.stock[kind + 1 :])
        possible = self.placements.avoiding(node.possible, cells)
        if not stock[kind]:
            possible &= ~self.placements.of_kind[kind]
        return self._node(node.free ^ cells, stock, possible)

    def _node(self, free: int, stock: Stock, possible: int) -> _Node:
        if not free or (free, stock) in self.dead_ends or not self._adds_up(free, stock, possible):
            return _Node(free, stock, possible, [])
        options = {
            p: possible & self.placements.covering(p) for p in bits(self.board.corners(free))
        }
        place = min(options, key=lambda p: options[p].bit_count())
        moves = sorted(
            self.placements.unpack(options[place]),
            key=lambda m: (
                self.areas[m[0]],
                -self.board.contact(m[1], free ^ m[1]),
                self.lots.random(),
            ),
        )
        return _Node(free, stock, possible, moves)

    def _adds_up(self, free: int, stock: Stock, possible: int) -> bool:
        sums, imbalance = 1, 0
        for kind, copies in enumerate(stock):
            if copies and possible & self.placements.of_kind[kind]:
                imbalance += copies * self.imbalances[kind]
                for _ in range(copies):
                    sums |= sums << self.areas[kind]
        if not sums >> free.bit_count() & 1:
            return False
        for part in self.board.parts(free):
            imbalance -= self.board.imbalance(part)
            if imbalance < 0 or not sums >> part.bit_count() & 1:
                return False
        return True

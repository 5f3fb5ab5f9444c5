"""Moves whose matrix is asked for, and the usual ways of getting that matrix wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from operator import add, mul
from typing import Any

from mathgames.exercises.feedback import Slip, likeliest
from mathgames.exercises.kinds.matrix.entries import Entries, columns_of
from mathgames.geometry import Affine, Isometry, Point, reflection
from mathgames.geometry.matrices import LAST_ROW
from mathgames.geometry.moves import composed
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.notation import Matrix
from mathgames.plane.moves import Moves, crossed, linear_part
from mathgames.plane.paper import Paper
from mathgames.plane.subject import MOST_POINTS, Subject, named_points

UNIT_SQUARE = Subject((ORIGIN, EAST, EAST + NORTH, NORTH), tuple("OIKJ"))
#: Between two nodes. A finger cannot tell finer ones apart.
#: O, I and J, whose images make a matrix.
FRAME = (ORIGIN, EAST, NORTH)
_STEPS = tuple(Fraction(1, count) for count in range(1, 6))


def rows_of(move: Affine, size: int) -> Matrix:
    top = tuple(zip(*move.columns[:size], strict=True))
    return top if size == 2 else (*top, LAST_ROW)


@dataclass(frozen=True)
class Problem:
    steps: Moves
    size: int
    decimals: int | None = None
    source: Subject | None = None  # if the move is not told, but shown by this figure's image

    @classmethod
    def of(
        cls,
        steps: Moves,
        size: int | None,
        decimals: int | None = None,
        source: Subject | None = None,
    ) -> "Problem":
        """2×2 unless a move shifts the origin; an IllegalError if it cannot be posed."""
        is_linear = all(step.origin == ORIGIN for step in steps)
        named = source and replace(source, names=tuple(source.diagram.names.values()))
        problem = cls(steps, size or (2 if is_linear else 3), decimals, named)
        if problem.size == 2 and not is_linear:
            raise IllegalError(Phrase("matrix.needs_three"))
        if source or not (is_linear and isinstance(problem.move, Isometry)):
            Paper.around(problem._landmarks)  # which refuses what is off the grid
        if not problem.move.is_rational:
            problem.entries.check()
        return problem

    @cached_property
    def move(self) -> Affine:
        return composed(self.steps)

    @cached_property
    def entries(self) -> Entries:
        return Entries(self.rows, self.decimals)

    @cached_property
    def images(self) -> tuple[Point, ...]:
        return self.source.moved(self.move).points if self.source else ()

    @cached_property
    def rows(self) -> Matrix:
        return rows_of(self.move, self.size)

    @cached_property
    def paper(self) -> Paper:
        """With the widest nodes that hold the images of O, I and J, if any do."""
        paper = Paper.around(self._landmarks, (2 * self.size + 2, 2 * self.size))
        papers = [replace(paper, numbered=True, step=step) for step in _STEPS]
        return next(filter(self.is_drawable_on, papers), papers[0])

    def is_drawable_on(self, paper: Paper) -> bool:
        return all(paper.has_node(self.move(point)) for point in FRAME)

    @property
    def _landmarks(self) -> tuple[Point, ...]:
        if self.source:
            return (*FRAME, *map(self.move, FRAME), *self.source.points, *self.images)
        elements = (step.centre or step.origin / 2 for step in self.steps)
        return (*FRAME, *map(self.move, FRAME), *elements)

    def mistake_in(self, answer: Matrix) -> str | None:
        slip = likeliest(self._slips(answer))
        return slip.code if slip else None

    @property
    def tells_rules_apart(self) -> bool:
        """Whether swapping two moves shows, and so does stopping after one."""
        return all(rows != self.rows for _, rows in self._of_composition())

    def _slips(self, answer: Matrix) -> Iterator[Slip]:
        # Two mirrors in the other order make the opposite turn, which is also the transpose.
        ranks = (
            self._of_composition(),
            self._of_elements(),
            self._of_layout(),
            self._of_move(),
            self._of_columns(),
        )
        for rank, suspects in enumerate(ranks):
            yield from (Slip(code, rank) for code, rows in suspects if rows == answer)
        east, north = (Point(*column[:2]) for column in columns_of(answer)[:2])
        if self.size == 3 and answer[2] != LAST_ROW:
            yield Slip("last-row", len(ranks))
        elif self.source or self.decimals is not None or not isinstance(self.move, Isometry):
            return  # what follows speaks of the F, and of exact lengths
        elif east.dot(east) != 1 or north not in (east.turned(), -east.turned()):
            yield Slip("not-isometry", len(ranks))
        elif (east.cross(north) < 0) != self.move.flips:
            yield Slip("determinant", len(ranks))

    def _of_composition(self) -> Iterator[tuple[str, Matrix]]:
        if len(self.steps) < 2:
            return
        yield "order-swapped", rows_of(composed(self.steps[::-1]), self.size)
        factors = [rows_of(step, self.size) for step in self.steps]
        yield from (("one-move", rows) for rows in factors)
        for code, operation in (("added", add), ("entrywise", mul)) if len(factors) == 2 else ():
            yield code, tuple(tuple(map(operation, *pair)) for pair in zip(*factors, strict=True))

    def _of_elements(self) -> Iterator[tuple[str, Matrix]]:
        move, size = self.move, self.size
        if self.steps[1:] or move.origin != ORIGIN:
            return
        (a, c), (b, d) = move.east, move.north
        if move.kind == "homothety":
            yield "ratio-inverted", rows_of(move.inverse(), size)
            if a < 0:
                yield "sign-lost", rows_of(Affine(-move.east, -move.north), size)
        elif move.kind == "rotation" and not move.is_rational:
            yield "sine-for-cosine", rows_of(Affine(Point(c, a), Point(-a, c)), size)
        elif move.kind == "projection" and move.axis:
            yield "reflected", rows_of(reflection(move.axis), size)
        elif move.kind == "stretch" and not (b or c):
            yield "other-direction", rows_of(Affine(EAST * d, NORTH * a), size)

    def _of_layout(self) -> Iterator[tuple[str, Matrix]]:
        yield "transposed", columns_of(self.rows)

    def _of_move(self) -> Iterator[tuple[str, Matrix]]:
        move = self.move
        if move.determinant:
            yield "inverse", rows_of(move.inverse(), self.size)
        if move.kind == "reflection" and len(self.steps) == 1:
            yield "other-axis", rows_of(crossed(move), self.size)

    def _of_columns(self) -> Iterator[tuple[str, Matrix]]:
        move = self.move
        yield "columns-swapped", rows_of(Affine(move.north, move.east, move.origin), self.size)
        if move.origin == ORIGIN:
            return
        yield "shift-missing", rows_of(linear_part(move), 3)
        yield "points-for-vectors", rows_of(Affine(move(EAST), move(NORTH), move.origin), 3)
        if len(self.steps) == 1 and isinstance(move, Isometry) and not move.vector:
            fixed = move.centre or move.origin / 2
            yield "shift-is-centre", rows_of(replace(move, origin=fixed), 3)


# A move that is given by a figure and its image


def read_images(value: Any) -> tuple[Point, ...]:
    """In order. A projection may bring two together, so they need make no polygon."""
    named = named_points(value, None)
    if len(named) > MOST_POINTS:
        raise IllegalError(Phrase("plane.too_many_points", most=MOST_POINTS))
    return tuple(point for _, point in named)


def move_taking(starts: tuple[Point, ...], ends: tuple[Point, ...], size: int | None) -> Affine:
    """The only one that has a matrix of that size, or by default of the least size."""
    if len(starts) != len(ends):
        raise IllegalError(Phrase("matrix.no_such"))
    pairs = list(zip(starts, ends, strict=True))
    pivots = [(ORIGIN, ORIGIN)] * (size != 3) + pairs[:1] * (size != 2)
    moves = list(filter(None, (_about(*pivot, pairs) for pivot in pivots)))
    for move in moves:
        if tuple(map(move, starts)) == ends:
            return move
    raise IllegalError(Phrase("matrix.no_such" if moves else "matrix.too_few"))


def _about(start: Point, end: Point, pairs: list[tuple[Point, Point]]) -> Affine | None:
    for (one, its), (other, others) in combinations(pairs, 2):
        frame = Affine(one - start, other - start, start)
        if frame.determinant:
            return Affine(its - end, others - end, end) @ frame.inverse()
    return None

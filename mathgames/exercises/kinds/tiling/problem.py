"""What is asked on a tiling: the tiles that moves lead to, or the moves that lead to tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import TypeAlias

from mathgames.exercises.kinds.identify.pairing import kind_of
from mathgames.exercises.kinds.tiling.patch import Patch
from mathgames.exercises.kinds.tiling.reading import NamedMove
from mathgames.geometry import Isometry
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.diagram import Diagram

FINDS = IMAGE, PRE_IMAGE, MOVE = "image", "pre-image", "move"
#: The kinds of move that have a tool, the first taught first.
KINDS = ("axis", "centre", "vector", "rotation")
MOST_LEGS = 4  # of a route, or of a chain that the kit chooses


@dataclass(frozen=True)
class Chain:
    """Follow one move or several from a tile."""

    patch: Patch
    figure: Diagram
    start: int
    steps: tuple[NamedMove, ...]
    is_backwards: bool = False

    @property
    def find(self) -> str:
        return PRE_IMAGE if self.is_backwards else IMAGE

    @cached_property
    def moves(self) -> tuple[Isometry, ...]:
        """Those that the pupil makes: for a pre-image, the one that undoes the teacher's."""
        return tuple(one.move.inverse() if self.is_backwards else one.move for one in self.steps)

    @cached_property
    def stops(self) -> tuple[int, ...]:
        """The first tile, and each that is reached; or an IllegalError if a move reaches none."""
        image = self.patch.image
        return tuple(accumulate(self.moves, lambda at, move: image(move, at), initial=self.start))


@dataclass(frozen=True)
class Route:
    """Find a move from each tile to the next. Any that does it is right, if it is of `kinds`."""

    patch: Patch
    figure: Diagram
    stops: tuple[int, ...]
    kinds: tuple[str, ...] = ()  # any, if there are none
    find = MOVE

    @cached_property
    def answers(self) -> tuple[list[NamedMove], ...]:
        """For each leg, those that the figure can name, the first taught first; or IllegalError."""
        return tuple(self._named(*leg) for leg in pairwise(self.stops))

    @property
    def steps(self) -> tuple[NamedMove, ...]:
        return tuple(first for first, *_ in self.answers)

    @property
    def moves(self) -> tuple[Isometry, ...]:
        return tuple(step.move for step in self.steps)

    @property
    def only_kind(self) -> str | None:
        return self.kinds[0] if len(self.kinds) == 1 else None

    def accepts(self, leg: int, move: Isometry) -> bool:
        fitting = self.patch.moves_between(*self.stops[leg : leg + 2])
        return move in fitting and (not self.kinds or is_among(self.kinds, move))

    def _named(self, start: int, end: int) -> list[NamedMove]:
        moves = moves_asked(self.patch, start, end, self.kinds)
        if named := [one for move in moves if (one := NamedMove.of(move, self.figure)).is_named]:
            return named
        fault = "unnamed" if moves else "no_move"
        raise IllegalError(Phrase(f"tiling.fault.{fault}", start=start, end=end))


Problem: TypeAlias = Chain | Route


def is_among(kinds: Sequence[str], move: Isometry) -> bool:
    """A half-turn is a rotation too."""
    return kind_of(move) in kinds or (move.is_half_turn and "rotation" in kinds)


def moves_asked(patch: Patch, start: int, end: int, kinds: Sequence[str]) -> list[Isometry]:
    """Those between two tiles that have a tool. One that is a rotation only in name comes last."""
    moves = [move for move in patch.moves_between(start, end) if is_among(kinds or KINDS, move)]
    return sorted(moves, key=lambda move: kind_of(move) not in (kinds or KINDS))

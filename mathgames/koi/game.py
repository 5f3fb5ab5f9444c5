"""The rules of Koi for two players."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from mathgames.drawing.marks import Picture
from mathgames.drawing.plot import plot
from mathgames.koi.pair import AXIAL, CENTRAL, Pair, symmetric_pairs
from mathgames.koi.pond import Pond, Square, column_and_row
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WALL, LILY = "wall", "lily"
SYMMETRY_OF = {WALL: AXIAL, LILY: CENTRAL}

Place: TypeAlias = tuple[int, int]


class Move(NamedTuple):
    """A token between two squares, which are sorted."""

    token: str
    first: Square
    second: Square

    @classmethod
    def read(cls, pond: Pond, move: "Move | str") -> "Move":
        token, _, squares = " ".join(str(move)[:100].lower().split()).partition(" ")
        if token not in SYMMETRY_OF:
            raise UnreadableError(Phrase("error.koi_move", value=quote(str(move))))
        return cls(token, *Pair.read(pond, squares).squares)

    @property
    def spot(self) -> Place:
        """The same for two diagonals that cross, and different for any other two pairs."""
        (x, y), (other_x, other_y) = column_and_row(self.first), column_and_row(self.second)
        return x + other_x, y + other_y

    def __str__(self) -> str:
        return " ".join(self)


@lru_cache(maxsize=64)
def openings(pond: Pond) -> tuple[Move, ...]:
    """Every token that the empty pond allows."""
    moves = (
        Move(LILY if pair.symmetry == CENTRAL else WALL, *pair.squares)
        for pair in symmetric_pairs(pond)
        if pair.symmetry == CENTRAL or not pair.is_diagonal
    )
    return tuple(sorted(moves))


def owed_after(pond: Pond, move: Move) -> str:
    return WALL if pond[move.first].flower == pond[move.second].flower else LILY


@lru_cache(maxsize=64)
def consequences(pond: Pond) -> dict[Move, tuple[Place, str]]:
    """For each token, the spot that it takes and the token that is owed next."""
    return {move: (move.spot, owed_after(pond, move)) for move in openings(pond)}


@dataclass(frozen=True)
class Game:
    """A pond, or its text, and the moves made on it. The players are 1 and 2.

    A game never changes: `play` gives the next one.

    >>> game = Game("r0p m0p/r2w r0w").play("wall a2 b2")
    >>> game.player, game.owed
    (2, 'wall')
    """

    pond: Pond
    moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "pond", Pond.of(self.pond))

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return 1 + len(self.moves) % 2

    @property
    def owed(self) -> str | None:
        """The token to place now, "wall" or "lily"; None while the first player may choose."""
        return owed_after(self.pond, self.moves[-1]) if self.moves else None

    @property
    def winner(self) -> int | None:
        """The last to have placed a token, once the other cannot."""
        return 3 - self.player if self.moves and not any(self._legal()) else None

    def legal_moves(self) -> list[Move]:
        """What the player may do now; each move has a `token`, and squares `first` and `second`."""
        return list(self._legal())

    def _legal(self) -> Iterator[Move]:
        taken, owed = {move.spot for move in self.moves}, self.owed
        free = (move for move, (spot, _) in consequences(self.pond).items() if spot not in taken)
        return (move for move in free if owed in (None, move.token))

    def play(self, move: Move | str) -> "Game":
        """The game after a move such as "wall a2 b2"; an illegal one raises, and says why."""
        if isinstance(move, Move) and move in self._legal():  # a pupil's search plays thousands
            return self.after(move)
        move = Move.read(self.pond, move)
        if reason := self.objection(move):
            raise IllegalError(reason)
        return self.after(move)

    def after(self, move: Move) -> "Game":
        """The game after a move that is known to be legal."""
        return Game(self.pond, (*self.moves, move))

    def restarted(self) -> "Game":
        return Game(self.pond)

    def objection(self, move: Move) -> Phrase | None:
        """Why a move is refused, if it is."""
        return Phrase("koi.refused.over") if self.winner else self.fault(move)

    def fault(self, move: Move) -> Phrase | None:
        """What is wrong with the move itself, which does not tell whether another is left."""
        pair = Pair(self.pond, move.first, move.second)
        if self.owed not in (None, move.token):
            return Phrase(f"koi.refused.owes_{self.owed}")
        if any(move.spot == played.spot for played in self.moves):
            return Phrase("koi.refused.taken")
        if pair.symmetry != SYMMETRY_OF[move.token]:
            return Phrase(f"koi.refused.{move.token}_{pair.symmetry}")
        if move.token == WALL and pair.is_diagonal:
            return Phrase("koi.refused.wall_diagonal")
        return None

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw pond and tokens on matplotlib's axes `ax`, or on new ones; return the axes."""
        return plot(self.pond.scene(draw_tokens(self.pond, self.moves)), ax)

    def _repr_svg_(self) -> str:
        return self.pond.to_svg(draw_tokens(self.pond, self.moves))


def draw_tokens(pond: Pond, moves: Iterable[Move]) -> Picture:
    pairs = ((Pair(pond, move.first, move.second), SYMMETRY_OF[move.token]) for move in moves)
    return tuple(mark for pair, symmetry in pairs for mark in pair.token(symmetry))

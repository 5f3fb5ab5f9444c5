"""Undo, redo and replay, for any game whose moves are text."""

from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

RESTART = "restart"


class State(Protocol):
    """A frozen moment of a game."""

    def play(self, move: str) -> Self:
        """The next state, or an InputError that says why there is none."""
        ...


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class History(Generic[S]):
    """The states of a game from its start, and the moves between them."""

    states: tuple[S, ...]
    moves: tuple[str, ...] = ()
    played: int = 0  # the moves after these are undone

    @classmethod
    def start(cls, state: S) -> "History[S]":
        return cls((state,))

    @property
    def state(self) -> S:
        return self.states[self.played]

    @property
    def can_undo(self) -> bool:
        return self.played > 0

    @property
    def can_redo(self) -> bool:
        return self.played < len(self.moves)

    @property
    def can_restart(self) -> bool:
        return self.state != self.states[0]

    def play(self, move: str) -> "History[S]":
        """Add a move. Starting again is one too, so a slip of the finger can be undone."""
        state = self.states[0] if move == RESTART else self.state.play(move)
        states, moves = self.states[: self.played + 1], self.moves[: self.played]
        return History((*states, state), (*moves, move), self.played + 1)

    def undo(self) -> "History[S]":
        return replace(self, played=self.played - self.can_undo)

    def redo(self) -> "History[S]":
        return replace(self, played=self.played + self.can_redo)

"""Undo, redo and replay, for any game whose moves are text."""

import re
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

RESTART = "restart"


class State(Protocol):
    """A frozen moment of a game."""

    def play(self, move: str) -> Self:
        """The next state, or an InputError that says why there is none."""
        ...

    def restarted(self) -> Self:
        """The state that "start again" leads to."""
        ...


S = TypeVar("S", bound=State)


def is_whole(word: str) -> bool:
    """Whether a word of a move is a whole number, and a small one."""
    return re.fullmatch(r"-?[0-9]{1,3}", word) is not None


def advance(state: S, move: str) -> S:
    return state.restarted() if move == RESTART else state.play(move)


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
    def last(self) -> str:
        """The move that undo would take back, if any."""
        return self.moves[self.played - 1] if self.played else ""

    @property
    def can_undo(self) -> bool:
        return self.played > 0

    @property
    def can_redo(self) -> bool:
        return self.played < len(self.moves)

    @property
    def can_restart(self) -> bool:
        return self.state != self.state.restarted()

    def play(self, move: str) -> "History[S]":
        """Add a move. Starting again is one too, so a slip of the finger can be undone."""
        state = advance(self.state, move)
        states, moves = self.states[: self.played + 1], self.moves[: self.played]
        return History((*states, state), (*moves, move), self.played + 1)

    def choose(self, move: str) -> "History[S]":
        """Play a menu's move. Chosen again after an undo, it keeps all that can be redone."""
        return self.redo() if self.can_redo and self.moves[self.played] == move else self.play(move)

    def undo(self) -> "History[S]":
        return replace(self, played=self.played - self.can_undo)

    def redo(self) -> "History[S]":
        return replace(self, played=self.played + self.can_redo)

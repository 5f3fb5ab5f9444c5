"""A widget that Python can play, with the moves that a save holds."""

from collections.abc import Iterable
from typing import Any, ClassVar

from mathgames.hosts.jupyter.front import Front
from mathgames.hosts.jupyter.traits import Derived
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.play.saves import LONGEST_MOVE, MOST_MOVES, R, SavedGame, SavedSession
from mathgames.play.screen import Press


class GameFront(Front[R]):
    GAME: ClassVar[SavedGame[Any]]
    _session: SavedSession[R]

    @Derived
    def history(self) -> tuple[str, ...]:
        """The moves made and not undone, as `play` takes them. Assigning replays the game."""
        history = self._session.screen.history
        return history.moves[: history.played]

    @history.setter
    def _set_history(self, moves: Iterable[object]) -> None:
        if isinstance(moves, str) or not isinstance(moves, Iterable):
            raise UnreadableError(Phrase("widget.moves", value=quote(moves)))
        wanted, screen = tuple(moves), self._session.screen
        history = screen.history
        while history.moves[: history.played] != wanted[: history.played]:
            history = history.undo()
        self._session.show(self._after(screen.resumed(history), wanted[history.played :]))

    def play(self, *moves: object) -> None:
        """Make these moves, as a hand would. If one is illegal, none is made, and it says why.

        To see each move of a program, sleep between calls.
        """
        with self._changing():
            self._session.show(self._after(self._session.screen, moves))

    def undo(self) -> None:
        """Take back the last move, if there is one."""
        self._travel("undo", self._session.screen.history.can_undo)

    def redo(self) -> None:
        """Make again the last move that was taken back, if there is one."""
        self._travel("redo", self._session.screen.history.can_redo)

    def saved(self) -> str:
        """The game as text, with its undo history, for `mathgames.load`."""
        with self._changing():
            return self._session.saved()

    def _travel(self, button: str, is_possible: bool) -> None:
        with self._changing():
            if is_possible:
                screen = self._session.screen
                self._session.show(screen.resumed(screen.history).react(Press(button)))

    def _after(self, screen: R, moves: Iterable[object]) -> R:
        for move in moves:
            for text in self._texts(screen, move):
                if screen.history.played >= MOST_MOVES:
                    raise UnreadableError(Phrase("widget.too_many", most=MOST_MOVES))
                screen = screen.played(" ".join(short_text("move", text, LONGEST_MOVE).split()))
        return screen

    def _texts(self, screen: R, move: object) -> Iterable[object]:
        """The texts of a move that may be given as an object."""
        return (move,)

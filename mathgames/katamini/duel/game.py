"""A match on its board: who may move, and who finished first.

Besides the referee's moves, all but "won":

rival race      at once; or turns, or the computer: slow, steady, fast
start           "Top Chrono"
2 put L5 9 0    a move of the board, by player 2
clock 123       in turns, the tenths of a second that have run
give-up         in turns
"""

import math
import re
from dataclasses import dataclass, replace

from mathgames.geometry.cells import rectangle, shifted
from mathgames.katamini.board import tray
from mathgames.katamini.board.position import Position
from mathgames.katamini.duel.referee import PLAYERS, Match
from mathgames.katamini.puzzle import PENTAS, ROWS, Puzzle
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

#: The seconds that the computer takes over each piece.
PACES = {"slow": 25, "steady": 12, "fast": 5}
RIVALS = ("race", "turns", *PACES)
COMPUTER = 2
WIDTH = PENTAS[-1]
BOARD = rectangle(WIDTH, ROWS)
_TRAYS = {1: (-6, 5), 2: (7, 18)}


@dataclass(frozen=True)
class Duel:
    rival: str | None = None
    match: Match = Match()  # noqa: RUF009 - it is frozen
    positions: tuple[Position, ...] = ()  # of players 1 and 2
    running: bool = False
    clock: int = 0
    times: tuple[float, ...] = ()  # of the turns played in this race; infinite if given up

    @property
    def order(self) -> tuple[int, ...]:
        """In turns, the players take it in turn to go first."""
        return PLAYERS[::-1] if self.match.columns % 2 == 0 else PLAYERS

    @property
    def racers(self) -> tuple[int, ...]:
        """Who plays now, or at the next start."""
        if self.match.phase != "race":
            return ()
        return (self.order[len(self.times) % 2],) if self.rival == "turns" else PLAYERS

    def is_computer(self, player: int) -> bool:
        return player == COMPUTER and self.rival in PACES

    def restarted(self) -> "Duel":
        return Duel()

    def play(self, move: str) -> "Duel":
        in_turn = self.running and self.rival == "turns"
        match move.split():
            case ["rival", rival] if not self.rival and rival in RIVALS:
                return Duel(rival)
            case ["start"] if self.racers and not self.running:
                return replace(self, running=True, clock=0, times=self.times[: len(self.times) % 2])
            case ["1" | "2" as player, verb, *rest] if self.running and verb != "slider":
                return self._move(int(player), " ".join((verb, *rest)))
            case ["clock", tenths] if in_turn and re.fullmatch("[0-9]{1,9}", tenths):
                return replace(self, clock=max(self.clock, int(tenths)))
            case ["give-up"] if in_turn:
                return self._end_turn(math.inf)
            case ["cards" | "give" | "rematch" | "decider", *_] if self.rival:
                match = self.match.play(move)
                return (
                    Duel(self.rival, match, _laid_out(match))
                    if match.phase == "race"
                    else replace(self, match=match)
                )
        raise IllegalError(Phrase("error.not_now"))

    def _move(self, player: int, move: str) -> "Duel":
        if player not in self.racers:
            raise IllegalError(Phrase("error.not_now"))
        position = self.positions[player - 1].play(move)
        positions = (position, self.positions[1]) if player == 1 else (self.positions[0], position)
        after = replace(self, positions=positions)
        if not position.solved:
            return after
        return after._end_turn(self.clock) if self.rival == "turns" else after._won(player)

    def _end_turn(self, time: float) -> "Duel":
        after = replace(self, running=False, times=(*self.times, time))
        if len(after.times) == 1:
            return after
        first, second = after.times
        if first == second:  # a dead heat is run again
            return replace(after, positions=_laid_out(self.match))
        return after._won(self.order[first > second])

    def _won(self, player: int) -> "Duel":
        return replace(self, running=False, match=self.match.play(f"won {player}"))


def _laid_out(match: Match) -> tuple[Position, ...]:
    penta = rectangle(match.columns, ROWS)
    regions = {1: penta, 2: shifted(penta, WIDTH - match.columns, 0)}
    puzzles = {player: Puzzle(regions[player], match.hand(player)) for player in PLAYERS}
    return tuple(
        Position.arrange(puzzle, BOARD, tray.shelved(puzzle.pieces, *_TRAYS[player]))
        for player, puzzle in puzzles.items()
    )

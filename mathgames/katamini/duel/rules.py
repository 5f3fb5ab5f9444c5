"""The rules of a duel. The match is a state machine that knows no board and no clock.

cards 4 1    player 1 has the card numbered 4, as twin 1 or 2, and player 2 its twin
won 2        player 2 finished the race first
give L5      the loser to the winner, then the winner to the loser
rematch      both turn their cards over
decider 3    at one set each, they swap cards and play the side numbered 3
"""

import math
import re
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from mathgames.drawing.scene import Extent
from mathgames.geometry.cells import rectangle, shifted
from mathgames.katamini import layout
from mathgames.katamini.board.position import Position
from mathgames.katamini.cards import Face, twins
from mathgames.katamini.pieces import BOX_PENTOMINOES, PIECES, ROWS, Hand
from mathgames.katamini.puzzle import PENTAS, Puzzle
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, one_of
from mathgames.play.history import is_whole

Phase: TypeAlias = Literal["cards", "race", "gift", "rematch", "decider", "over"]

PLAYERS = (1, 2)
LAST_PENTA = 6
SETS_TO_WIN = 2


def other(player: int) -> int:
    return 3 - player


def back_of(number: int) -> int:
    """The number on the other side of a card: 1 and 2, 3 and 4…"""
    return number + 1 if number % 2 else number - 1


@dataclass(frozen=True)
class DuelMatch:
    faces: tuple[Face, ...] = ()  # of players 1 and 2
    gifts: tuple[Hand, Hand] = ((), ())  # that each has received in this set
    races: tuple[int, ...] = ()  # who won each race of this set
    sets: tuple[int, ...] = ()  # who won each finished set

    @property
    def phase(self) -> Phase:
        if not self.faces:
            return "cards"
        if self.faces[0].start + len(self.races) <= LAST_PENTA:
            return "gift" if self._gifts_made < 2 * len(self.races) else "race"
        if self.winner:
            return "over"
        return "rematch" if len(self.sets) == 1 else "decider"

    @property
    def winner(self) -> int | None:
        return next((one for one in PLAYERS if self.sets.count(one) == SETS_TO_WIN), None)

    @property
    def victor(self) -> int:
        """Who has just won the most: a race or, after Penta 6, the set and perhaps the match."""
        return self.races[-1] if self.phase in ("race", "gift") else self.sets[-1]

    @property
    def columns(self) -> int:
        """The Penta being raced, or the last one until both gifts are made."""
        return self.faces[0].start + self._gifts_made // 2

    @property
    def giver(self) -> int:
        return self.races[-1] if self._gifts_made % 2 else other(self.races[-1])

    @property
    def _gifts_made(self) -> int:
        return sum(map(len, self.gifts))

    def hand(self, player: int) -> Hand:
        return self.faces[player - 1].pieces + self.gifts[player - 1]

    @property
    def on_table(self) -> Hand:
        return tuple(piece for piece in BOX_PENTOMINOES if piece not in self.hand(1) + self.hand(2))

    def play(self, move: str) -> "DuelMatch":
        match self.phase, move.split():
            case "cards", ["cards", number, "1" | "2" as twin] if is_whole(number):
                return self._new_set(int(number), int(twin) - 1)
            case "race", ["won", "1" | "2" as player]:
                return self._won(int(player))
            case "gift", ["give", code]:
                gift = (PIECES[one_of("piece", code, list(map(str, self.on_table)))],)
                first, second = self.gifts
                gifts = (first, second + gift) if self.giver == 1 else (first + gift, second)
                return replace(self, gifts=gifts)
            case "rematch", ["rematch"]:
                return self._new_set(back_of(self.faces[0].number), self.faces[0].side)
            case "decider", ["decider", number] if number in map(str, self.sides):
                return self._new_set(int(number), self.faces[1].side)
        raise IllegalError(Phrase("error.not_now"))

    @property
    def sides(self) -> tuple[int, int]:
        """The two numbers of the cards in play."""
        return self.faces[0].number, back_of(self.faces[0].number)

    def _new_set(self, number: int, twin_of_first: int) -> "DuelMatch":
        faces = twins(number)
        return DuelMatch((faces[twin_of_first], faces[1 - twin_of_first]), sets=self.sets)

    def _won(self, player: int) -> "DuelMatch":
        races = (*self.races, player)
        if self.columns < LAST_PENTA:
            return replace(self, races=races)
        # A tie goes to the winner of Penta 6.
        taker = other(player) if 2 * races.count(player) < len(races) else player
        return replace(self, races=races, sets=(*self.sets, taker))


# A match on its board: who may move, and who finished first.
#
# Besides the match's moves, all but "won":
#
# rival race      at once; or turns, or the computer: slow, steady, fast
# start           "Top Chrono"
# 2 put L5 9 0    a move of the board, by player 2
# clock 123       in turns, the tenths of a second that have run
# give-up         in turns

#: The seconds that the computer takes over each piece.
PACES = {"slow": 25, "steady": 12, "fast": 5}
RIVALS = ("race", "turns", *PACES)
COMPUTER = 2
WIDTH = PENTAS[-1]
BOARD = rectangle(WIDTH, ROWS)
_TRAYS = {1: Extent(0, -4, 5.9, -0.9), 2: Extent(6.1, -4, 12, -0.9)}


@dataclass(frozen=True)
class Duel:
    rival: str | None = None
    match: DuelMatch = DuelMatch()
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

    def is_you(self, player: int) -> bool:
        """Whether this is a pupil who plays alone."""
        return self.is_computer(other(player))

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


def _laid_out(match: DuelMatch) -> tuple[Position, ...]:
    penta = rectangle(match.columns, ROWS)
    regions = {1: penta, 2: shifted(penta, WIDTH - match.columns, 0)}
    puzzles = {player: Puzzle(regions[player], match.hand(player)) for player in PLAYERS}
    return tuple(
        Position.arrange(puzzle, BOARD, layout.within(puzzle.pieces, _TRAYS[player]))
        for player, puzzle in puzzles.items()
    )

"""The referee of a match: a pure state machine that knows no board and no clock.

cards 4 1    player 1 has the card numbered 4, as twin 1 or 2, and player 2 its twin
won 2        player 2 finished the race first
give L5      the loser to the winner, then the winner to the loser
rematch      both turn their cards over
decider 3    at one set each, they swap cards and play the side numbered 3
"""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from mathgames.katamini.cards import Face, twins
from mathgames.katamini.pieces import BOX_PENTOMINOES, PIECES, Hand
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
class Match:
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

    def play(self, move: str) -> "Match":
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

    def _new_set(self, number: int, twin_of_first: int) -> "Match":
        faces = twins(number)
        return Match((faces[twin_of_first], faces[1 - twin_of_first]), sets=self.sets)

    def _won(self, player: int) -> "Match":
        races = (*self.races, player)
        if self.columns < LAST_PENTA:
            return replace(self, races=races)
        # A tie goes to the winner of Penta 6.
        taker = other(player) if 2 * races.count(player) < len(races) else player
        return replace(self, races=races, sets=(*self.sets, taker))

"""The two players of a match: their names, their plates on the scoreboard, and their tokens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mathgames.drawing.marks import Mark
from mathgames.drawing.path import spot
from mathgames.drawing.players import player_badge
from mathgames.koi import scoreboard
from mathgames.koi.art import FACES
from mathgames.koi.game import Move, draw_tokens
from mathgames.koi.match import FRIEND, SEATS, Match
from mathgames.koi.pair import Pair
from mathgames.language.catalogue import Phrase, Text


@dataclass(frozen=True)
class Players:
    match: Match
    names: tuple[str, ...] = ()

    def is_you(self, seat: int) -> bool:
        """Whether this is a pupil who plays alone, and has given no name."""
        return seat == 1 and self.match.rival != FRIEND and not self.names

    def name(self, seat: int) -> Text:
        if self.match.is_computer(seat):
            return Phrase(f"koi.rival.{self.match.rival}")
        if self.is_you(seat):
            return Phrase("koi.you.name")
        return (
            self.names[seat - 1]
            if seat <= len(self.names)
            else Phrase("common.player", player=seat)
        )

    def about(self, seat: int, key: str, **values: Text) -> Phrase:
        """A sentence about a player, which has a form for "you" and a form for a name."""
        if self.is_you(seat):
            return Phrase(f"koi.you.{key}", **values)
        return Phrase(f"koi.named.{key}", player=self.name(seat), **values)

    def plates(self) -> Iterator[scoreboard.Plate]:
        match = self.match
        for seat in SEATS:
            yield scoreboard.Plate(
                seat,
                self.name(seat),
                self._state(seat),
                has_won=seat == match.game_winner,
                face=FACES.get(match.rival, ()) if match.is_computer(seat) else (),
                games=tuple(game < match.score[seat - 1] for game in range(match.needed)),
            )

    def _state(self, seat: int) -> Text:
        if seat == self.match.game_winner:
            return self.about(seat, "plate")
        if seat != self.match.to_move or not self.match.is_on:
            return ""
        return Phrase("koi.card.looking" if self.match.is_computer(seat) else "koi.card.to_play")

    def tokens(self, moves: Sequence[Move]) -> Iterator[Mark]:
        """The first moves of the game, each with the badge of its player."""
        pond = self.match.game.pond
        yield from draw_tokens(pond, moves)
        for number, move in enumerate(moves, 1):
            at = spot(Pair(pond, move.first, move.second).spot)
            yield from player_badge(self.match.seat(number), at, 0.14 if pond.side < 5 else 0.16)

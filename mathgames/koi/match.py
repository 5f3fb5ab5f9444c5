"""Several games between the same two players, who take turns to start.

Besides the tokens, its moves are:

blocked         in strict play, the player to move says that they cannot
hint            a hint has shown a tile
back 3          the game again, from after its first three tokens
pond r1p ...    the next game, or a rematch; during a game, another pond for it
"""

from dataclasses import dataclass, replace

from mathgames.koi.game import Game
from mathgames.koi.pond import Pond
from mathgames.koi.rivals import RIVALS
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

FRIEND, PROGRAM = "friend", "program"
OPPONENTS = (*RIVALS, FRIEND)
SEATS = (1, 2)
COMPUTER = 2


@dataclass(frozen=True)
class Match:
    """Its players keep their seats, 1 and 2, whereas a game's player 1 is whoever starts it."""

    game: Game
    rival: str = FRIEND
    strict: bool = False
    games: int = 3  # at most
    opener: int = 1  # starts the first game
    earlier: tuple[int, ...] = ()  # who won each game before this one
    warned: frozenset[int] = frozenset()  # who has made a false call in this game
    conceded: bool = False
    hinted: bool = False

    def seat(self, player: int) -> int:
        """Where a player of this game sits."""
        return 1 + (player + self.opener + len(self.earlier)) % 2

    @property
    def to_move(self) -> int:
        return self.seat(self.game.player)

    def is_computer(self, seat: int | None) -> bool:
        return seat == COMPUTER and self.rival != FRIEND

    @property
    def game_winner(self) -> int | None:
        """In strict play a game goes on until the pupil says that they are blocked."""
        must_say = self.strict and not self.is_computer(self.to_move)
        is_over = self.conceded or (not must_say and self.game.winner)
        return 3 - self.to_move if is_over else None

    @property
    def is_on(self) -> bool:
        """Whether the game awaits a move; a pond with no place for a token never does."""
        return not self.game_winner and bool(self.game.moves or self.game.legal_moves())

    @property
    def awaits_computer(self) -> bool:
        return self.is_computer(self.to_move) and self.is_on

    @property
    def score(self) -> tuple[int, int]:
        winners = (*self.earlier, self.game_winner)
        return winners.count(1), winners.count(2)

    @property
    def needed(self) -> int:
        """How many games win the match."""
        return self.games // 2 + 1

    @property
    def winner(self) -> int | None:
        return next((seat for seat in SEATS if self.score[seat - 1] >= self.needed), None)

    @property
    def is_over(self) -> bool:
        return bool(self.winner) or sum(self.score) == self.games

    @property
    def is_under_way(self) -> bool:
        return bool(self.game.moves or self.earlier) and not self.is_over

    @property
    def is_drawn(self) -> bool:
        return self.is_over and not self.winner

    @property
    def stars(self) -> int:
        """What the pupil has earned: a game won, the match, the match strictly and unaided."""
        if self.winner == 1:
            return 3 if self.strict and not self.hinted else 2
        return min(self.score[0], 1)

    def restarted(self) -> "Match":
        return self._on(self.game.pond)

    def play(self, move: str) -> "Match":
        match move.split(maxsplit=1):
            case ["pond", text]:
                return self._next(Pond.parse(text))
            case ["back", count] if count in map(str, range(len(self.game.moves))):
                game = Game(self.game.pond, self.game.moves[: int(count)])
                return replace(self._on(game.pond), game=game)
            case _ if not self.is_on:
                raise IllegalError(Phrase("koi.refused.over"))
            case ["hint"]:
                return replace(self, hinted=True)
            case ["blocked"] if self.strict and self.game.moves:
                return self._call()
        return replace(self, game=self.game.play(move))

    def _call(self) -> "Match":
        """A false call gets one warning, or it would be a free way to ask if a move is left."""
        if self.game.winner or self.to_move in self.warned:
            return replace(self, conceded=True)
        return replace(self, warned=self.warned | {self.to_move})

    def _next(self, pond: Pond) -> "Match":
        if self.is_over:
            opener = 3 - self.opener if self.rival == FRIEND else 1
            return Match(Game(pond), self.rival, self.strict, self.games, opener)
        won = (self.game_winner,) if self.game_winner else ()
        return replace(self._on(pond), earlier=(*self.earlier, *won))

    def _on(self, pond: Pond) -> "Match":
        return replace(self, game=Game(pond), warned=frozenset(), conceded=False)

"""Find a move after which the other player cannot help losing."""

from dataclasses import dataclass
from functools import cached_property

from mathgames.exercises.feedback import Mark
from mathgames.exercises.kinds.pond.answer import read_pairs, said
from mathgames.exercises.kinds.pond.search import mistake_of, why_not
from mathgames.koi.game import Game, Move, openings, owed_after
from mathgames.koi.pair import Pair
from mathgames.koi.search import best_move, winning_moves
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError

MOST_REPLIES = 3  # that a solution goes through


@dataclass(frozen=True)
class Win:
    game: Game

    @cached_property
    def right(self) -> list[Move]:
        return winning_moves(self.game)

    @cached_property
    def quickest(self) -> Move:
        return best_move(self.game) or self.right[0]

    @property
    def key(self) -> str:
        return str(self.quickest)

    def move(self, answer: object) -> Move:
        """The token may be left out when one is owed."""
        tokens, pairs = read_pairs(self.game.pond, answer)
        if len(pairs) > 1 or len(tokens) > 1:
            raise UnreadableError(Phrase("pond.one_move"))
        if not (token := min(tokens, default=self.game.owed)):
            raise UnreadableError(Phrase("pond.which_token"))
        return Move(token, *min(pairs))

    def read(self, answer: object) -> str:
        return str(self.move(answer))

    def shown(self, answer: str) -> Text:
        return said(self.move(answer))

    def mark(self, answer: str) -> Mark:
        move, game = self.move(answer), self.game
        if move in self.right:
            return Mark.right(Phrase("pond.wins_now" if game.after(move).winner else "pond.wins"))
        if reply := self.refutation(move):
            owed = Phrase(f"pond.then.{reply.token}")
            return Mark.wrong(Phrase("pond.loses", owed=owed, reply=said(reply)), "losing-move")
        if self.is_misjudged(move):
            pair = Pair(game.pond, move.first, move.second)
            return Mark.wrong(why_not(pair, move.token), mistake_of(pair, move.token))
        is_owed = game.owed in (None, move.token)
        return Mark.wrong(game.objection(move) or "", None if is_owed else "wrong-token")

    def refutation(self, move: Move) -> Move | None:
        """What beats a move that is legal and loses."""
        is_legal = move in self.game.legal_moves()
        return min(winning_moves(self.game.after(move)), default=None) if is_legal else None

    def is_misjudged(self, move: Move) -> bool:
        """Whether the token is the one to play, and these carps do not allow it."""
        return self.game.owed in (None, move.token) and move not in openings(self.game.pond)

    def prompt(self) -> Text:
        turn = Phrase(f"pond.turn.{self.game.owed or 'first'}")
        return Joined((turn, Phrase("pond.question.win")))

    def hints(self) -> tuple[Text, ...]:
        legal = Phrase("pond.hint.legal", count=len(self.game.legal_moves()))
        return Phrase("pond.hint.flowers"), legal, Phrase("pond.hint.ahead")

    def solution(self) -> Text:
        after, owed = self.game.after(self.quickest), owed_after(self.game.pond, self.quickest)
        play = Phrase("pond.play", move=said(self.quickest), owed=Phrase(f"pond.then.{owed}"))
        lines = [
            Phrase("pond.reply", reply=said(reply), then=said(then))
            for reply in after.legal_moves()[:MOST_REPLIES]
            if (then := best_move(after.after(reply)))
        ]
        return Joined((play, *(lines or [Phrase("pond.none_left")])))

    @property
    def profile(self) -> tuple[int, ...]:
        game = self.game
        return len(openings(game.pond)), len(game.moves), len(game.legal_moves()), len(self.right)

"""Every wall or lily of a pond, or a winning move. Answers are "a2 b2, b3 c4" or "wall a2 b2"."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TypeAlias

from mathgames.exercises.feedback import Mark
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.koi.game import LILY, SYMMETRY_OF, WALL, Game, Move, openings, owed_after
from mathgames.koi.pair import AXIAL, Pair
from mathgames.koi.pond import Pond, Square
from mathgames.koi.search import best_move, winning_moves
from mathgames.koi.verdict import Verdict
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, quote, short_text
from mathgames.notation.text import NotUnderstoodError, complaining, plain
from mathgames.notation.vocabulary import LINK, SIGN, Vocabulary

Squares: TypeAlias = tuple[Square, Square]  # sorted

_SQUARE = re.compile(r"[a-zA-Z][0-9]+")
_VOCABULARY = Vocabulary("pond.typed.{meaning}")

DIAGONAL_WALL, DIAGONALS_MISSED = "diagonal-wall", "diagonals-missed"

MOST_REPLIES = 3  # that a solution goes through


def read_pairs(pond: Pond, answer: object) -> tuple[set[str], frozenset[Squares]]:
    """The tokens that an answer names, and its squares two by two."""
    text = short_text("answer", _as_text(answer), LONGEST_ANSWER)
    squares = _SQUARE.findall(text)
    words = _VOCABULARY.scan(plain(_SQUARE.sub(" ", text.replace("->", " "))))
    with complaining(Phrase("pond.unreadable", value=quote(answer))):
        for word in words:
            if word.meaning not in (WALL, LILY, LINK, SIGN):
                raise NotUnderstoodError(word.fault)
        if not squares or len(squares) % 2:
            raise NotUnderstoodError
    pairs = (Pair.read(pond, squares[at : at + 2]).squares for at in range(0, len(squares), 2))
    return {word.meaning for word in words} & {WALL, LILY}, frozenset(pairs)


def write_pairs(pairs: frozenset[Squares]) -> str:
    return ", ".join(map(" ".join, sorted(pairs)))


def said(move: Move) -> Phrase:
    return Phrase(f"pond.move.{move.token}", first=move.first, second=move.second)


def _as_text(answer: object) -> object:
    """A move or a list of them, or of pairs, is read as its text."""
    if isinstance(answer, list | tuple | set | frozenset) and len(answer) <= LONGEST_ANSWER:
        parts = [part if isinstance(part, list | tuple) else [part] for part in answer]
        if all(len(part) <= 3 and all(isinstance(x, str) for x in part) for part in parts):
            return " ".join(map(" ".join, parts))
    return answer


@lru_cache(maxsize=1024)  # a pond has few pairs, and an answer may name them all
def mistake_of(pair: Pair, token: str) -> str | None:
    """The wrong rule that would put a token on a pair."""
    if token == WALL and pair.is_diagonal and pair.symmetry == AXIAL:
        return DIAGONAL_WALL
    return pair.mistake(SYMMETRY_OF[token])


def why_not(pair: Pair, token: str) -> Phrase:
    is_mirror = mistake_of(pair, token) == DIAGONAL_WALL
    cause = Phrase("pond.diagonal_wall") if is_mirror else Verdict(pair, SYMMETRY_OF[token]).reason
    return Phrase("pond.at", first=pair.first, second=pair.second, cause=cause)


@dataclass(frozen=True)
class Search:
    pond: Pond
    token: str

    @cached_property
    def right(self) -> frozenset[Squares]:
        moves = openings(self.pond)
        return frozenset((one.first, one.second) for one in moves if one.token == self.token)

    @cached_property
    def diagonal(self) -> frozenset[Squares]:
        return frozenset(one for one in self.right if Pair(self.pond, *one).is_diagonal)

    @property
    def key(self) -> str:
        return write_pairs(self.right)

    def pairs(self, answer: object) -> frozenset[Squares]:
        tokens, pairs = read_pairs(self.pond, answer)
        if tokens - {self.token}:
            raise UnreadableError(Phrase(f"pond.only.{self.token}"))
        return pairs

    def read(self, answer: object) -> str:
        return write_pairs(self.pairs(answer))

    def shown(self, answer: str) -> Text:
        return answer

    def mark(self, answer: str) -> Mark:
        """Each pair is a part, and a wrong one cancels a right one."""
        pairs = self.pairs(answer)
        found, wrong = pairs & self.right, pairs - self.right
        credit = Fraction(max(0, len(found) - len(wrong)), len(self.right))
        if pairs == self.right:
            return Mark.right(Phrase(f"pond.right.{self.token}"))
        culprit, mistake = self.diagnosis(pairs)
        if culprit and wrong:
            more = (Phrase("pond.more_wrong", count=len(wrong) - 1),) if len(wrong) > 1 else ()
            return Mark(credit, Joined((why_not(culprit, self.token), *more)), mistake)
        left = Phrase("pond.missing", count=len(self.right - found))
        return Mark(credit, Joined((left, Phrase("pond.corners"))) if mistake else left, mistake)

    def diagnosis(self, pairs: frozenset[Squares]) -> tuple[Pair | None, str | None]:
        """The pair to explain, and the wrong rule that alone accounts for most wrong pairs."""
        wrong = [Pair(self.pond, *one) for one in sorted(pairs - self.right)]
        if not wrong:
            if self.diagonal and self.right - pairs == self.diagonal:
                return Pair(self.pond, *min(self.diagonal)), DIAGONALS_MISSED
            return None, None
        rules = [mistake_of(pair, self.token) for pair in wrong]
        (rule, count), *others = Counter(rules).most_common(2)
        is_tie = any(other == count for _, other in others)
        return wrong[rules.index(rule)], None if is_tie else rule

    def prompt(self) -> Text:
        return Phrase(f"pond.question.{self.token}")

    def hints(self) -> tuple[Text, ...]:
        count = Phrase("pond.hint.count", count=len(self.right))
        return Phrase(f"pond.hint.{self.token}"), count, Phrase("pond.hint.here")

    def solution(self) -> Text:
        return Phrase(f"pond.solution.{self.token}", pairs=self.key)

    @property
    def profile(self) -> tuple[int, ...]:
        return len(self.right), len(self.diagonal)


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

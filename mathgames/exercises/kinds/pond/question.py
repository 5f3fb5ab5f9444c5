"""A whole pond: every wall, every lily, or a winning move."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import reduce
from random import Random
from typing import Self

from mathgames.exercises.feedback import Mark
from mathgames.exercises.given import Given
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.pond.editor import SearchEditor, WinEditor
from mathgames.exercises.kinds.pond.goals import Search, Win, mistake_of
from mathgames.exercises.question import Keys, PaperForm, Question
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.koi import deal
from mathgames.koi.game import LILY, WALL, Game, Move, openings
from mathgames.koi.pair import Pair
from mathgames.koi.pond import FLOWERS, POSES, Pond, PondTile, neighbours, squares
from mathgames.koi.search import outcomes
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, short_text
from mathgames.language.french import english
from mathgames.language.voice import Voice
from mathgames.play.randomness import any_of, any_seed, shuffled

TOKENS, WIN = {"walls": WALL, "lilies": LILY}, "win"
LONGEST_GAME = 1500  # characters
#: The side of the pond, and how many pairs there are to find.
_SEARCH_AT = {"6e": (3, (2, 3)), "5e": (4, (3, 4))} | dict.fromkeys(
    ("4e", "3e", "lycee"), (4, (4, 5))
)
#: How many moves the quickest win takes, both players' together.
_WIN_AT = {"5e": 1, "4e": 3, "3e": 3, "lycee": 3}


def _read_moves(moves: object) -> tuple[str, ...]:
    text = ", ".join(map(str, moves[:LONGEST_GAME])) if isinstance(moves, list | tuple) else moves
    said = short_text("moves", text, LONGEST_GAME)
    said = re.sub(r"\w+", lambda word: english(word[0], (WALL, LILY)), said)
    return tuple(filter(str.strip, re.split(r"[,;\n]", said)))


class PondQuestion(Question):
    KIND = "pond"
    KEYS = (
        Key("pond", "pond", Pond.of, required=True),
        Key.one_of("find", (*TOKENS, WIN), required=True),
        Key("moves", "word", _read_moves, many=True),
    )
    THEMES = {"walls": "6e", "lilies": "5e", WIN: "5e"}

    def __init__(self, *, pond: Pond, find: str, moves: tuple[str | Move, ...] = ()) -> None:
        if moves and find != WIN:
            raise IllegalError(Phrase("pond.moves_unused"))
        self.find, self.game = find, reduce(Game.play, moves, Game(pond))
        self.goal = Win(self.game) if find == WIN else Search(pond, TOKENS[find])
        if not self.goal.right:
            raise IllegalError(Phrase(f"pond.nothing.{find}"))

    @property
    def posed(self) -> Keys:
        moves = {"moves": list(map(str, self.game.moves))} if self.game.moves else {}
        return {"pond": str(self.game.pond), "find": self.find, **moves}

    @property
    def given(self) -> Given:
        return Given(pond=self.game.pond, find=self.find, game=self.game)

    def prompt(self, voice: Voice) -> Text:
        return self.goal.prompt()

    def pose(self, draft: str, voice: Voice) -> SearchEditor | WinEditor:
        if isinstance(self.goal, Win):
            return WinEditor.holding(self.goal, draft)
        return SearchEditor(self.goal, self.goal.pairs(draft) if draft else frozenset())

    def on_paper(self, voice: Voice, solved: bool) -> PaperForm:
        paper = super().on_paper(voice, solved)
        if not isinstance(self.goal, Win):
            return replace(
                paper, instruction=Phrase("pond.paper.join"), remark=self.shown(self.key)
            )
        moves = Joined(tuple(map(self.shown, sorted(map(str, self.goal.right)))), " | ")
        remark = Phrase("pond.paper.wins", answers=moves)
        return replace(paper, instruction=Phrase("pond.paper.token"), remark=remark)

    def read(self, answer: object, lang: str) -> str:
        return self.goal.read(answer)

    def shown(self, answer: str) -> Text:
        return self.goal.shown(answer)

    def value_of(self, answer: str) -> object:
        """A move, or one for each pair."""
        if isinstance(self.goal, Win):
            return self.goal.move(answer)
        return tuple(Move(self.goal.token, *pair) for pair in sorted(self.goal.pairs(answer)))

    @property
    def key(self) -> str:
        return self.goal.key

    def mark(self, answer: str, voice: Voice) -> Mark:
        return self.goal.mark(answer)

    def mistake_name(self, mistake: str) -> Text:
        is_own = mistake in ("diagonal-wall", "diagonals-missed", "losing-move", "wrong-token")
        return Phrase(f"pond.mistake.{mistake}" if is_own else f"pair.mistake.{mistake}")

    def hints(self, voice: Voice) -> tuple[Text, ...]:
        return self.goal.hints()

    def solution(self, voice: Voice) -> Text:
        return self.goal.solution()

    @property
    def theme(self) -> str:
        return self.find

    @property
    def profile(self) -> Hashable:
        return self.find, self.game.pond.side, self.goal.profile

    def variant(self, lots: Random) -> Self:
        """The same pond turned or flipped, with its carps posed anew: every relation is kept."""
        pond = self.game.pond
        turn, twist = any_of(SQUARE_SYMMETRIES, lots), any_of(SQUARE_SYMMETRIES, lots)
        flowers = dict(zip(FLOWERS, shuffled(FLOWERS, lots), strict=True))
        poses = {turn.inverse() @ move @ twist: name for name, move in POSES.items()}
        at = {pond.centre(square): square for square in squares(pond.side)}
        sent = {square: at[turn(centre)] for centre, square in at.items()}
        tiles = {
            to: PondTile(poses[POSES[pond[x].pose]], flowers[pond[x].flower])
            for x, to in sent.items()
        }
        moves = (Move(token, *sorted((sent[a], sent[b]))) for token, a, b in self.game.moves)
        turned = Pond.laid([tiles[square] for square in squares(pond.side)])
        return type(self)(pond=turned, find=self.find, moves=tuple(moves))

    @classmethod
    def drawn(cls, lots: Random, level: str, theme: str) -> Self:
        if theme == WIN:
            game = next(game for game in _games(lots) if _is_puzzle(game, level))
            return cls(pond=game.pond, find=WIN, moves=game.moves)
        while True:
            pond = deal(any_seed(lots), fair=False, size=_SEARCH_AT[level][0])
            search = Search(pond, TOKENS[theme])
            if _is_fit(search, level) and _has_traps(search):
                return cls(pond=pond, find=theme)

    def suits(self, level: str) -> bool:
        if isinstance(self.goal, Win):
            return _is_puzzle(self.game, level)
        return _is_fit(self.goal, level)


def _is_fit(search: Search, level: str) -> bool:
    side, counts = _SEARCH_AT[level]
    has_diagonal = search.token == WALL or 0 < len(search.diagonal) < len(search.right)
    return search.pond.side == side and len(search.right) in counts and has_diagonal


def _has_traps(search: Search) -> bool:
    """Whether each wrong rule would give a pair that the right one does not."""
    needed = {"swapped", "same-pose", "also-slides" if search.token == WALL else "quarter-turn"}
    pairs = (Pair(search.pond, *one) for one in neighbours(search.pond.side))
    return needed <= {mistake_of(pair, search.token) for pair in pairs}


def _games(lots: Random) -> Iterator[Game]:
    while True:
        game = Game(deal(any_seed(lots)))
        while moves := game.legal_moves():
            yield (game := game.after(any_of(moves, lots)))


def _is_puzzle(game: Game, level: str) -> bool:
    """Whether there is a real choice, in which most moves lose."""
    if game.pond.side != 4 or len(openings(game.pond)) > 13 or not game.moves:
        return False
    ends = outcomes(game).values()
    wins = [end.length for end in ends if end.wins]
    return 2 * len(wins) < len(ends) and min(wins, default=0) == _WIN_AT.get(level)


QUESTION = PondQuestion

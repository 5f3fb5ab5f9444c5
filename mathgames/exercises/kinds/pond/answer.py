"""The text of tokens in a pond: "a2 b2, b3 c4", or "wall a2 b2"."""

import re
from typing import TypeAlias

from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.koi.game import LILY, WALL, Move
from mathgames.koi.pair import Pair
from mathgames.koi.pond import Pond, Square
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import quote, short_text
from mathgames.notation.text import NotUnderstoodError, complaining, plain
from mathgames.notation.vocabulary import LINK, SIGN, Vocabulary

Squares: TypeAlias = tuple[Square, Square]  # sorted

_SQUARE = re.compile(r"[a-zA-Z][0-9]+")
_VOCABULARY = Vocabulary("pond.typed.{meaning}")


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

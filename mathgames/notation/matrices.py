"""Matrices, row by row."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeAlias

from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError
from mathgames.notation.numbers import row, write_number
from mathgames.notation.points import BRACKETED
from mathgames.notation.text import FUNCTIONS, NotUnderstoodError, reader, unwrapped
from mathgames.notation.vocabulary import (
    EVERYDAY,
    brief,
    first_stranger,
    refuse_spoilers,
    without_links,
)

Matrix: TypeAlias = tuple[tuple[Exact, ...], ...]

_INTRODUCTION = re.compile(r"(?:[^\W\d] ?= ?)?(?:(?:sympy\.|sp\.|np\.)?(?i:matrix|matrice|array))?")
_BRACKETED_ROWS = re.compile(rf"(?:{BRACKETED}[\s,;]*)+")


@reader("notation.not_a.matrix")
def read_matrix(text: str, lang: str | None) -> Matrix:
    """A matrix, such as [[0, −1], [1, 0]], [0 −1; 1 0], or one row a line."""
    with suppress(NotUnderstoodError):
        return matrix(text, lang)
    introduction = re.match(rf"[^-+0-9(\[{FUNCTIONS}]*", brief(text))
    words = introduction[0] if introduction else ""
    bare = without_links(re.sub(r"(?i)matri(?:x|ce)", "", words))
    if words and re.fullmatch(r"(?:[^\W\d] ?[=:]?)?", bare):
        return matrix(text.removeprefix(words), lang)
    refuse_spoilers(EVERYDAY.scan(text))
    raise NotUnderstoodError(first_stranger(re.sub(r"(?i)matri(?:x|ce)", "", text)))


def write_matrix(rows: Iterable[Iterable[Exact | int]]) -> str:
    return f"[{'; '.join(' '.join(map(write_number, entries)) for entries in rows)}]"


def matrix(text: str, lang: str | None) -> Matrix:
    lines = _lines(unwrapped(_INTRODUCTION.sub("", text, count=1)))
    try:
        # Where commas leave a doubt, the reading that makes the matrix square is the one meant.
        return tuple(row(line, lang, count=len(lines)) for line in lines)
    except NotUnderstoodError:
        rows = tuple(row(line, lang) for line in lines)
    if not all(rows):
        raise NotUnderstoodError
    if len(set(map(len, rows))) > 1:
        raise UnreadableError(Phrase("notation.ragged"))
    return rows


def _lines(text: str) -> list[str]:
    if _BRACKETED_ROWS.fullmatch(text):
        lines = re.findall(BRACKETED, text)
    else:
        separator = next((one for one in ("\n", ";", "|") if one in text), " / ")
        lines = text.rstrip(";").split(separator)
    return [unwrapped(line.strip(" ,;|")) for line in lines]

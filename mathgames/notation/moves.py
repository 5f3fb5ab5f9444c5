"""Moves: in words, as a rule or as a matrix, alone or one after another."""

import re
from functools import reduce

from mathgames.geometry.isometry import Isometry
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.notation.lines import write_line
from mathgames.notation.matrices import matrix, write_matrix
from mathgames.notation.numbers import modest
from mathgames.notation.points import write_point
from mathgames.notation.rules import looks_like_rule, rule
from mathgames.notation.sentences import sentence
from mathgames.notation.text import NotUnderstoodError, folded, reader

MOST_MOVES = 6

_THEN = re.compile(r"(?i)\b(?:(?:and )?then|(?:et )?puis|followed by|suivie? (?:de\b|d'))")


@reader("notation.not_a.move")
def read_move(text: str, lang: str | None) -> Isometry:
    """A move, such as "axis x = 1", "demi-tour autour de (0 ; 1)" or (x, y) ↦ (y, x)."""
    whole = reduce(lambda first, second: second @ first, _moves(text, lang))
    for entry in (*whole.east, *whole.origin):
        modest(entry)
    return whole


@reader("notation.not_a.move")
def read_moves(text: str, lang: str | None) -> tuple[Isometry, ...]:
    """One move, or several joined by "then" or "puis", in the order that they are done."""
    return _moves(text, lang)


def write_move(move: Isometry) -> str:
    axis, centre, vector = move.axis, move.centre, move.vector
    if axis and vector:
        return f"glide axis {write_line(axis)} vector {write_point(vector)}"
    if axis:
        return f"axis {write_line(axis)}"
    if vector:
        return f"vector {write_point(vector)}"
    if not centre:
        return "identity"
    if move.is_half_turn:
        return f"centre {write_point(centre)}"
    if move.east.x:  # no whole number of degrees
        return write_matrix(move.rows)
    return f"rotation {90 * move.east.y} {write_point(centre)}"


def _moves(text: str, lang: str | None) -> tuple[Isometry, ...]:
    parts = _THEN.split(text)
    if len(parts) > MOST_MOVES:
        raise IllegalError(Phrase("notation.too_many_moves", most=MOST_MOVES))
    return tuple(_move(part.strip().rstrip(" ,;."), lang) for part in parts)


def _move(text: str, lang: str | None) -> Isometry:
    words = folded(text)
    if looks_like_rule(words):
        return rule(words)
    if re.search("[a-z]", re.sub("^matri(?:x|ce)", "", words)):
        return sentence(words, lang)
    rows = matrix(text, lang)
    if len(rows) < 2 or len(rows[0]) < 2:
        raise NotUnderstoodError
    return Isometry.from_matrix(rows)

"""Symmetries as Python gives them, put into the words of a typed answer."""

from collections.abc import Iterator
from typing import Any

from mathgames.exercises.kinds.symmetries.pattern import Pattern, direction_of
from mathgames.geometry import Isometry, Line, Point
from mathgames.geometry.moves import IDENTITY
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote
from mathgames.notation.objects import (
    is_array,
    is_line,
    is_number,
    is_sympy,
    items_of,
    line_of,
    number_of,
    point_of,
)
from mathgames.plane.moves import as_isometry
from mathgames.plane.values import is_move, move_of


def in_words(answer: Any, subject: Pattern, parts: tuple[str, ...]) -> object:
    """One or a list of: words, axes, the centre, the order, or the moves that keep the figure."""
    if isinstance(answer, bool) and parts == ("centre",):
        return "yes" if answer else "no"
    is_one = is_number(answer) or is_line(answer) or is_move(answer) or _is_point(answer)
    is_list = isinstance(answer, list | tuple | set | frozenset | Iterator)
    if not (is_one or is_list or is_sympy(answer, "FiniteSet", "Tuple")):
        return answer
    items = [answer] if is_one else items_of(answer)
    moves = {as_isometry(move_of(one)) for one in items if is_move(one)}
    words = [_word(one, subject) for one in items if not is_move(one)]
    return ", ".join((*words, *_of_moves(moves, subject, parts))) or "none"


def _is_point(value: Any) -> bool:
    if isinstance(value, tuple):
        return len(value) == 2 and all(map(is_number, value))
    return isinstance(value, Point) or is_sympy(value, "Point") or is_array(value)


def _word(item: Any, subject: Pattern) -> str:
    if is_line(item):
        return _axis(line_of(item), subject)
    if _is_point(item):
        _require(point_of(item) == subject.middle, point_of(item))
        return "centre"
    return str(number_of(item) if is_number(item) else item)


def _axis(line: Line, subject: Pattern) -> str:
    _require(subject.middle in line, line)
    way = direction_of(line.direction)
    if not line.direction.is_rational and way not in subject.lines:
        raise UnreadableError(Phrase("ticking.not_offered", value=quote(line)))
    return subject.written(way)


def _of_moves(moves: set[Isometry], subject: Pattern, parts: tuple[str, ...]) -> Iterator[str]:
    """Of all that they tell, only what is asked."""
    for move in moves:
        _require(move(subject.middle) == subject.middle, move.rule())
        if move.axis and "axes" in parts:
            yield _axis(move.axis, subject)
        if move.is_half_turn and "centre" in parts:
            yield "centre"
    if moves and "order" in parts:
        yield f"order {sum(not move.flips for move in moves | {IDENTITY})}"


def _require(is_central: bool, given: object) -> None:
    """As on screen, only the lines through the middle of the figure can be chosen."""
    if not is_central:
        raise UnreadableError(Phrase("symmetries.off_middle", value=quote(given)))

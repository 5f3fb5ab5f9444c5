"""Numbers, points and moves as a teacher's keys or a pupil's Python give them."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from mathgames import notation
from mathgames.geometry import (
    Isometry,
    Line,
    Point,
    glide_reflection,
    reflection,
    rotation,
)
from mathgames.geometry.point import ORIGIN, exact
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.notation.moves import MOST_MOVES
from mathgames.notation.numbers import modest
from mathgames.plane.moves import Moves


def number_of(value: object, lang: str | None = None) -> Fraction:
    if isinstance(value, str):
        return notation.read_number(value, lang)
    return modest(exact(str(value) if isinstance(value, bool) else value))


def point_of(value: Any, lang: str | None = None) -> Point:
    if isinstance(value, str):
        return notation.read_point(value, lang)
    pair = value if isinstance(value, list | tuple) else Point.of(value)
    if len(list(pair)) != 2 or isinstance(value, set | frozenset | dict):
        raise UnreadableError(Phrase("error.point", value=quote(value)))
    return Point(*(number_of(one, lang) for one in pair))


def _line_of(value: Any) -> Line:
    if isinstance(value, list | tuple) and len(value) == 2:
        return Line(*map(point_of, value))
    return value if isinstance(value, Line) else notation.read_line(value)


def _angle_of(value: object) -> Fraction:
    return number_of(value.removesuffix("°") if isinstance(value, str) else value)


def _moves_of(value: object) -> Moves:
    parts = value if isinstance(value, list | tuple) and value else [value]
    moves = tuple(move for part in parts[: MOST_MOVES + 1] for move in _part_of(part))
    if len(moves) > MOST_MOVES:
        raise IllegalError(Phrase("notation.too_many_moves", most=MOST_MOVES))
    return moves


def _part_of(value: Any) -> Moves:
    if isinstance(value, Isometry):
        return (value,)
    return _read_moves(value) if isinstance(value, str) else notation.read_moves(value)


_read_moves = lru_cache(maxsize=512)(notation.read_moves)  # a class shares few moves
_read_move = lru_cache(maxsize=512)(notation.read_move)

MOVE_READERS: Mapping[str, Callable[[Any], object]] = {
    "axis": _line_of,
    "centre": point_of,
    "angle": _angle_of,
    "vector": point_of,
    "move": _moves_of,
}


def move_of(value: Any) -> Isometry:
    """A move in its short form, as an Isometry, or as a matrix from sympy or row by row."""
    if isinstance(value, str):
        return _read_move(value)
    return value if isinstance(value, Isometry) else Isometry.from_matrix(value)


def stated_moves(keys: Mapping[str, Any]) -> Moves:
    """What the keys of MOVE_READERS state together."""
    match sorted(keys):
        case ["move"]:
            return tuple(keys["move"])
        case ["axis"]:
            return (reflection(keys["axis"]),)
        case ["centre"] | ["angle"] | ["angle", "centre"]:
            return (rotation(keys.get("centre", ORIGIN), keys.get("angle", 180)),)
        case ["vector"]:
            return (Isometry(origin=keys["vector"]),)
        case ["axis", "vector"]:
            return (glide_reflection(keys["axis"], keys["vector"]),)
    raise UnreadableError(Phrase("plane.one_move"))


def write_moves(moves: Moves) -> str:
    return " then ".join(map(notation.write_move, moves))

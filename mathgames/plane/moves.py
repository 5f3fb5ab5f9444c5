"""The moves of the questions: their families, and how a teacher's keys or Python give them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from mathgames import notation
from mathgames.geometry import Affine, Isometry, glide_reflection, reflection, rotation
from mathgames.geometry.moves import nonzero_ratio, told_rotation, told_similarity
from mathgames.geometry.numbers import is_regular
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.language.voice import TAUGHT_FROM
from mathgames.notation.functions import columns_under, fitted, is_function, tried
from mathgames.notation.moves import MOST_MOVES, write_as_told
from mathgames.notation.objects import (
    degrees_of,
    is_array,
    is_number,
    items_of,
    line_of,
    matrix_of,
    number_of,
    point_of,
    vector_of,
)

Moves: TypeAlias = tuple[Affine, ...]  # in the order that they are done
Move = TypeVar("Move", bound=Affine)

HALF_TURN, LEFT_TURN, RIGHT_TURN = (rotation(ORIGIN, degrees) for degrees in (180, 90, -90))
SIDEWAYS, UPSIDE_DOWN = Isometry(-EAST, NORTH), Isometry(EAST, -NORTH)
RISING, FALLING = Isometry(NORTH, EAST), Isometry(-NORTH, -EAST)
#: The first level that is taught each family of moves.
FAMILIES = {
    name: TAUGHT_FROM[name] for name in ("axis", "slanted", "centre", "vector", "rotation", "glide")
}


def as_isometry(move: Affine) -> Isometry:
    """Check a move, for what works only with those that keep lengths."""
    if not isinstance(move, Isometry):
        raise IllegalError(Phrase("plane.not_isometry"))
    return move


def linear_part(move: Move) -> Move:
    return type(move)(move.east, move.north)


def has_plain_centre(move: Affine) -> bool:
    """Whether it is told by its centre, with an exact angle or ratio or both."""
    return move.kind == "homothety" or bool(
        move.degrees and is_regular(move.degrees) and move.ratio
    )


def crossed(mirror: Affine) -> Isometry:
    """The flip about the origin whose axis is at a right angle to that of a mirror."""
    return Isometry(-mirror.east, -mirror.north)


def family(move: Affine) -> str:
    """One of FAMILIES, or else its kind, such as "identity" or "homothety"."""
    if move.kind == "reflection":
        return "slanted" if move.east.y else "axis"
    if move.is_half_turn:
        return "centre"
    return {"translation": "vector", "glide reflection": "glide"}.get(move.kind, move.kind)


def hardness(move: Affine, with_coordinates: bool) -> Hashable:
    """The slant of an axis matters to a pupil, and so does whether the origin stays in place."""
    slant = move.east.x if family(move) == "axis" else min(map(abs, move.east))
    is_level = move.vector is not None and not all(move.vector)
    return family(move), slant, is_level, with_coordinates and move.origin == ORIGIN


def is_move(value: Any) -> bool:
    """Whether it is one move that is not text: the kit's, a function, or a square matrix."""
    if isinstance(value, Affine) or is_function(value):
        return True
    rows = items_of(value) if isinstance(value, list | tuple) or is_array(value) else []
    are_rows = all(isinstance(row, list | tuple) or is_array(row) for row in rows)
    entries = [items_of(row) for row in rows] if are_rows else []
    return len(entries) in (2, 3) and all(
        len(row) == len(rows) and all(is_number(one) or isinstance(one, str) for one in row)
        for row in entries
    )


def affine_of(value: Any) -> Affine:
    """From a matrix in any form, or a function that has one."""
    if not is_function(value):
        return Affine.from_matrix(_rows_of(value))
    _, missed = fitted(tried(value))
    if missed:
        raise IllegalError(Phrase("function.no_matrix", point=missed[0], image=missed[1]))
    return columns_under(value)


def _rows_of(value: Any) -> notation.Matrix:
    """None for what has no rows, so that geometry says what matrix it wants."""
    has_rows = isinstance(value, str | Affine) or any(map(items_of, items_of(value)))
    return matrix_of(value) if has_rows else ()


def _moves_of(value: object) -> tuple[Affine, ...]:
    parts = value if isinstance(value, list | tuple) and value and not is_move(value) else [value]
    moves = tuple(move for part in parts[: MOST_MOVES + 1] for move in _part_of(part))
    if len(moves) > MOST_MOVES:
        raise IllegalError(Phrase("notation.too_many_moves", most=MOST_MOVES))
    return moves


def _part_of(value: Any) -> tuple[Affine, ...]:
    if is_move(value):
        return (move_of(value),)
    return _read_moves(value) if isinstance(value, str) else notation.read_moves(value)


_read_moves = lru_cache(maxsize=512)(notation.read_moves)  # a class shares few moves
_read_move = lru_cache(maxsize=512)(notation.read_move)

MOVE_READERS: Mapping[str, Callable[[Any], object]] = {
    "axis": line_of,
    "centre": point_of,
    "angle": degrees_of,
    "ratio": lambda ratio: nonzero_ratio(number_of(ratio)),
    "vector": vector_of,
    "move": _moves_of,
}


def move_of(value: Any) -> Affine:
    """A move in its short form, as the kit's, as a matrix in any form, or as a function."""
    if isinstance(value, str):
        return _read_move(value)
    return value if isinstance(value, Affine) else affine_of(value)


def stated_moves(keys: Mapping[str, Any]) -> tuple[Affine, ...]:
    """What the keys of MOVE_READERS state together."""
    match sorted(keys):
        case ["move"]:
            return tuple(keys["move"])
        case ["axis"]:
            return (reflection(keys["axis"]),)
        case ["centre"] | ["angle"] | ["angle", "centre"]:
            return (told_rotation(keys.get("centre", ORIGIN), keys.get("angle", 180)),)
        case ["ratio"] | ["centre", "ratio"] | ["angle", "ratio"] | ["angle", "centre", "ratio"]:
            centre = keys.get("centre", ORIGIN)
            return (told_similarity(centre, keys["ratio"], keys.get("angle", 0)),)
        case ["vector"]:
            return (Isometry(origin=keys["vector"]),)
        case ["axis", "vector"]:
            return (glide_reflection(keys["axis"], keys["vector"]),)
    raise UnreadableError(Phrase("plane.one_move"))


def write_moves(moves: Iterable[Affine]) -> str:
    return " then ".join(map(write_as_told, moves))

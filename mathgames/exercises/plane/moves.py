"""The move of a question: the keys that state it, its theme, its name and its lighter algebra."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any, TypeAlias

from mathgames import notation
from mathgames.geometry import (
    Isometry,
    Line,
    Point,
    glide_reflection,
    reflection,
    rotation,
    wording,
)
from mathgames.geometry.point import EAST, NORTH, ORIGIN, exact
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError
from mathgames.notation.moves import MOST_MOVES
from mathgames.notation.numbers import modest

Moves: TypeAlias = tuple[Isometry, ...]  # in the order that they are done

HALF_TURN, LEFT_TURN, RIGHT_TURN = (rotation(ORIGIN, degrees) for degrees in (180, 90, -90))
SIDEWAYS, UPSIDE_DOWN = Isometry(-EAST, NORTH), Isometry(EAST, -NORTH)
RISING, FALLING = Isometry(NORTH, EAST), Isometry(-NORTH, -EAST)
#: The first level that is taught each family of moves.
FAMILIES = {
    "axis": "6e",
    "slanted": "5e",
    "centre": "5e",
    "vector": "4e",
    "rotation": "lycee",
    "glide": "lycee",
}


def point_of(value: Any, lang: str | None = None) -> Point:
    if isinstance(value, str):
        return notation.read_point(value, lang)
    return Point(*map(modest, Point.of(value)))


def _line_of(value: Any) -> Line:
    if isinstance(value, list | tuple) and len(value) == 2:
        return Line(*map(point_of, value))
    return value if isinstance(value, Line) else notation.read_line(value)


def _angle_of(value: object) -> Fraction:
    if isinstance(value, str):
        return notation.read_number(value.removesuffix("°"))
    return exact(str(value) if isinstance(value, bool) else value)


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


def move_of(value: Any, lang: str | None) -> Isometry:
    """A pupil's move: in words, as an Isometry, or as a matrix from sympy or row by row."""
    if isinstance(value, str):
        return _read_move(value, lang)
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


def composed(moves: Sequence[Isometry]) -> Isometry:
    return reduce(lambda first, second: second @ first, moves)


def linear_part(move: Isometry) -> Isometry:
    return Isometry(move.east, move.north)


def about(point: Point, linear: Isometry) -> Isometry:
    """The same turn or flip, made to leave a point in its place."""
    return Isometry(linear.east, linear.north, point - linear(point))


def crossed(mirror: Isometry) -> Isometry:
    """The flip about the origin whose axis is at a right angle to that of a mirror."""
    return Isometry(-mirror.east, -mirror.north)


def family(move: Isometry) -> str:
    """One of FAMILIES, or "identity"."""
    if move.kind == "reflection":
        return "slanted" if move.east.y else "axis"
    if move.is_half_turn:
        return "centre"
    return {"translation": "vector", "glide reflection": "glide"}.get(move.kind, move.kind)


def hardness(move: Isometry, with_coordinates: bool) -> Hashable:
    """The slant of an axis matters to a pupil, and so does whether the origin stays in place."""
    slant = move.east.x if family(move) == "axis" else min(map(abs, move.east))
    is_level = move.vector is not None and not all(move.vector)
    return family(move), slant, is_level, with_coordinates and move.origin == ORIGIN


@dataclass(frozen=True)
class Unbroken:
    """A point, which must not be cut by the end of a line."""

    point: Point

    def say(self, lang: str) -> str:
        return self.point.say(lang).replace(" ", "\u00a0")


def named_moves(moves: Moves) -> Text:
    """Such as "the reflection in the line x = 1", to stand within a sentence."""
    first, *others = map(_named, moves)
    return Joined((first, *(Phrase("plane.then", move=other) for other in others)), ", ")


def shown_move(move: Isometry) -> Text:
    """A move as a pupil would type it."""
    is_unnamed = move.centre and move.east.x and move.east.y
    return wording.rule(move) if is_unnamed else _named(move)


def _named(move: Isometry) -> Phrase:
    axis, centre, vector = move.axis, move.centre, move.vector
    if axis and vector:
        return Phrase("plane.move.glide", axis=axis, vector=Unbroken(vector))
    if axis:
        return Phrase("plane.move.axis", axis=axis)
    if vector:
        return Phrase("plane.move.vector", vector=Unbroken(vector))
    if not centre:
        return Phrase("plane.move.identity")
    if move.is_half_turn:
        return Phrase("plane.move.centre", centre=Unbroken(centre))
    if move.east.x:
        return Phrase("plane.move.rule", rule=wording.rule(move))
    return Phrase("plane.move.rotation", centre=Unbroken(centre), way=way_of(move))


def way_of(turn: Isometry) -> Phrase:
    return Phrase("geometry.anticlockwise" if turn.east.y > 0 else "geometry.clockwise")


def steps_of(vector: Point) -> Text:
    """Such as "2 to the right, 1 up"."""
    legs = tuple(
        Phrase(f"geometry.step.{forward if length > 0 else back}", length=abs(length))
        for length, forward, back in ((vector.x, "right", "left"), (vector.y, "up", "down"))
        if length
    )
    return Joined(legs, ", ") if legs else Phrase("plane.no_step")

"""The moves of the square grid and their families."""

from collections.abc import Hashable
from typing import TypeAlias, TypeVar

from mathgames.geometry import Affine, Isometry, rotation
from mathgames.geometry.numbers import is_regular
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.voice import TAUGHT_FROM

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

"""The 24 turns of space that keep the grid of cubes: x to the right, y away, z up."""

import math
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, TypeAlias

from mathgames.geometry import matrices
from mathgames.language.catalogue import Phrase, Text

if TYPE_CHECKING:
    import sympy

Cube: TypeAlias = tuple[int, int, int]
Cubes: TypeAlias = frozenset[Cube]

UNITS: tuple[Cube, Cube, Cube] = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
_DEGREES_BY_TRACE = {3: 0, 1: 90, 0: 120, -1: 180}


@dataclass(frozen=True)
class Turn:
    """A rotation about an axis through the origin, as the rows of its matrix."""

    rows: tuple[Cube, Cube, Cube] = UNITS

    def __call__(self, vector: Cube) -> Cube:
        x, y, z = (sum(map(math.prod, zip(row, vector, strict=True))) for row in self.rows)
        return x, y, z

    def __matmul__(self, first: "Turn") -> "Turn":
        x, y, z = zip(*(self(first(unit)) for unit in UNITS), strict=True)
        return Turn((x, y, z))

    @property
    def degrees(self) -> int:
        return _DEGREES_BY_TRACE[sum(self.rows[axis][axis] for axis in range(3))]

    @property
    def axis(self) -> Cube:
        """A vector along the axis, from whose tip the turn looks anticlockwise."""
        (_, b, c), (d, _, f), (g, h, _) = self.rows
        x, y, z = ((part > 0) - (part < 0) for part in (h - f, c - g, d - b))
        if any((x, y, z)):
            return x, y, z
        directions = product((0, 1), (0, 1, -1), (0, 1, -1))
        return next(one for one in directions if one > (0, 0, 0) and self(one) == one)

    @property
    def matrix(self) -> "sympy.Matrix":
        return matrices.to_sympy(self.rows)

    def words(self, lang: str) -> str:
        if not self.degrees:
            return Phrase("geometry.identity").say(lang)
        return Phrase(f"space.turn.{self.degrees}", axis=_axis_name(self.axis)).say(lang)

    def rule(self, lang: str) -> str:
        x, y, z = map(_signed_letter, self.rows)
        return Phrase("space.rule", x=x, y=y, z=z).say(lang)


def _signed_letter(unit: Cube) -> str:
    return "".join(
        "−" * (part < 0) + letter for part, letter in zip(unit, "xyz", strict=True) if part
    )


def _axis_name(axis: Cube) -> Text:
    if axis in UNITS:
        return Phrase("space.axis", letter=_signed_letter(axis))
    return Phrase("space.direction", x=axis[0], y=axis[1], z=axis[2])


NO_TURN = Turn()
ABOUT_X = Turn(((1, 0, 0), (0, 0, -1), (0, 1, 0)))
ABOUT_Y = Turn(((0, 0, 1), (0, 1, 0), (-1, 0, 0)))
ABOUT_Z = Turn(((0, -1, 0), (1, 0, 0), (0, 0, 1)))


def _all_turns() -> tuple[Turn, ...]:
    turns = [NO_TURN]
    for turn in turns:
        turns += [next_ for next_ in (ABOUT_X @ turn, ABOUT_Y @ turn) if next_ not in turns]
    return tuple(turns)


TURNS = _all_turns()


def carried(cubes: Cubes, vector: Cube) -> Cubes:
    dx, dy, dz = vector
    return frozenset((x + dx, y + dy, z + dz) for x, y, z in cubes)


def lowest_corner(cubes: Cubes) -> Cube:
    x, y, z = map(min, zip(*cubes, strict=True))
    return x, y, z


def in_corner(cubes: Cubes) -> Cubes:
    """The same shape, pushed against the three planes."""
    x, y, z = lowest_corner(cubes)
    return carried(cubes, (-x, -y, -z))


def size(cubes: Cubes) -> Cube:
    x, y, z = (max(parts) - min(parts) + 1 for parts in zip(*cubes, strict=True))
    return x, y, z

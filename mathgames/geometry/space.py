"""The moves of space that keep the origin, as 3×3 matrices: x to the right, y away, z up."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from numbers import Integral
from operator import mul
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from mathgames.geometry import matrices
from mathgames.geometry.numbers import Exact, Number, arccos, exact, sqrt
from mathgames.geometry.point import Point
from mathgames.geometry.wording import by_degrees, spell_sum
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    import sympy

Vector: TypeAlias = tuple[Exact | int, ...]

UNITS = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
AXES = dict(zip("xyz", UNITS, strict=True))


@dataclass(frozen=True, eq=False, repr=False)
class SpaceMove:
    """The move of any 3×3 matrix: call it on three numbers, and compose with `@`.

    >>> SpaceMove.from_matrix([[0, 1, 0], [1, 0, 0], [0, 0, 1]]).words("en")
    'Reflection in the plane x − y = 0.'
    """

    rows: matrices.Rows = UNITS

    @classmethod
    def from_matrix(cls, matrix: "sympy.Matrix | Iterable[Iterable[Number]]") -> "SpaceMove":
        """From sympy's, or row by row."""
        rows = matrices.read_rows(matrix)
        if [len(row) for row in rows] != [3, 3, 3]:
            raise UnreadableError(Phrase("space.matrix"))
        return SpaceMove(rows)

    def __call__(self, vector: Iterable[Number]) -> Vector:
        given = _vector(vector)
        return tuple(_dot(row, given) for row in self.rows)

    def __matmul__(self, first: "SpaceMove") -> Self:
        """The move that does `first` and then this one."""
        if not isinstance(first, SpaceMove):
            return NotImplemented
        kind: Any = type(self) if type(self) is type(first) else SpaceMove
        columns = first._columns
        move: Self = kind(tuple(tuple(_dot(row, one) for one in columns) for row in self.rows))
        return move

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SpaceMove) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def inverse(self) -> "SpaceMove":
        """The move that undoes this one."""
        if not (determinant := self.determinant):
            raise IllegalError(Phrase("error.no_inverse"))
        x, y, z = self._columns
        rows = (_cross(y, z), _cross(z, x), _cross(x, y))
        return SpaceMove(tuple(tuple(entry / determinant for entry in row) for row in rows))

    @property
    def _columns(self) -> matrices.Rows:
        return tuple(zip(*self.rows, strict=True))

    @property
    def determinant(self) -> Exact:
        return exact(_dot(self.rows[0], _cross(*self.rows[1:])))

    @cached_property
    def kind(self) -> str:
        """Identity, rotation, reflection, central symmetry, rotary reflection, or else linear."""
        if (self @ SpaceMove(self._columns)).rows != UNITS:
            return "linear"
        cosine = self._turn._cosine
        if self.determinant > 0:
            return "identity" if cosine == 1 else "rotation"
        if abs(cosine) != 1:
            return "rotary reflection"
        return "central symmetry" if cosine == 1 else "reflection"

    @property
    def _turn(self) -> "SpaceMove":
        """An isometry that flips is the opposite of a rotation."""
        return self if self.determinant > 0 else _OPPOSITE @ self

    @property
    def _cosine(self) -> Exact:
        return exact(sum(self.rows[at][at] for at in range(3)) - 1) / 2

    @cached_property
    def axis(self) -> Vector | None:
        """A vector along the axis of a rotation, from whose tip it looks anticlockwise."""
        if self.kind != "rotation":
            return None
        (_, b, c), (d, _, f), (g, h, _) = self.rows
        if any(twist := (h - f, c - g, d - b)):
            return _lowest(twist)
        # A point and its image by a half-turn have their midpoint on the axis.
        sums = ([a + b for a, b in zip(unit, self(unit), strict=True)] for unit in UNITS)
        return _lowest(next(filter(any, sums)))

    @property
    def normal(self) -> Vector | None:
        """A vector at right angles to the plane of a reflection."""
        return self._turn.axis if self.kind == "reflection" else None

    @property
    def degrees(self) -> Fraction | None:
        """The angle of a rotation, up to 180, if a fraction is that angle."""
        return arccos(self._cosine) if self.kind in ("identity", "rotation") else None

    @property
    def matrix(self) -> "sympy.Matrix":
        return matrices.to_sympy(self.rows)

    def words(self, lang: str | None = None) -> str:
        """The move in a sentence."""
        return self.described().say(Voice.choose(lang).lang)

    def described(self) -> Phrase:
        if axis := self.axis:
            if self.degrees in (90, 120, 180):
                return Phrase(f"space.turn.{self.degrees}", axis=axis_name(axis))
            return Phrase("space.rotation", angle=self._angle, axis=axis_name(axis))
        if normal := self.normal:
            return Phrase("space.reflection", plane=Sum(normal))
        if self.kind == "rotary reflection" and (axis := self._turn.axis):
            mirror = space_reflection(axis)
            turn, plane = (mirror @ self).described(), Sum(mirror.normal or axis)
            return Phrase("space.rotary", turn=turn, plane=plane)
        if self.kind != "linear":
            return Phrase("geometry.identity" if self.determinant > 0 else "space.central")
        volumes = abs(self.determinant)
        return Phrase("space.linear", factor=volumes) if volumes else Phrase("space.flattened")

    @property
    def _angle(self) -> Phrase:
        return by_degrees(self.degrees or math.degrees(math.acos(self._cosine)))

    def rule(self, lang: str | None = None) -> str:
        """The move as a rule, such as (x, y, z) ↦ (−y, x, z)."""
        x, y, z = map(Sum, self.rows)
        return Phrase("space.rule", x=x, y=y, z=z).say(Voice.choose(lang).lang)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.rule('en')}>"

    def _repr_latex_(self) -> str:
        return f"${matrices.to_tex(self.rows)}$"


_OPPOSITE = SpaceMove(((-1, 0, 0), (0, -1, 0), (0, 0, -1)))


def space_rotation(axis: str | Iterable[Number], degrees: "Number | sympy.Expr") -> SpaceMove:
    """The turn about "x", "y", "z" or a vector, anticlockwise as seen from its tip.

    >>> space_rotation((1, 1, 1), 120)
    <SpaceMove (x, y, z) ↦ (z, x, y)>
    """
    way, (cosine, sine) = _direction(axis), Point.towards(degrees)
    square = exact(_dot(way, way))
    along, around = (1 - cosine) / square, sine and sine / sqrt(square)
    columns = (
        [
            cosine * u + around * v + along * part * w
            for u, v, w in zip(unit, _cross(way, unit), way, strict=True)
        ]
        for unit, part in zip(UNITS, way, strict=True)
    )
    return SpaceMove(tuple(zip(*columns, strict=True)))


def space_reflection(normal: str | Iterable[Number]) -> SpaceMove:
    """The mirror image in the plane ax + by + cz = 0, given as (a, b, c); "z" is z = 0.

    >>> space_reflection((1, -1, 0))
    <SpaceMove (x, y, z) ↦ (y, x, z)>
    """
    return _OPPOSITE @ space_rotation(normal, 180)


def _vector(given: Any) -> Vector:
    try:
        x, y, z = given
    except (TypeError, ValueError):
        raise UnreadableError(Phrase("space.vector", value=quote(given))) from None
    return tuple(int(part) if isinstance(part, Integral) else exact(part) for part in (x, y, z))


def _direction(given: str | Iterable[Number]) -> Vector:
    way: Vector = AXES.get(given, ()) if isinstance(given, str) else _vector(given)
    if not any(way):
        raise IllegalError(Phrase("space.no_direction", value=quote(given)))
    return way


def _dot(one: Vector, other: Vector) -> Exact | int:
    total: Exact | int = sum(map(mul, one, other))
    return total


def _cross(one: Vector, other: Vector) -> Vector:
    return tuple(one[at - 2] * other[at - 1] - one[at - 1] * other[at - 2] for at in range(3))


def _lowest(vector: Sequence[Exact | int]) -> Vector:
    """The same way, in the least whole numbers if it can be."""
    first = abs(exact(next(filter(None, vector))))
    parts = [part / first for part in vector]
    fractions = [part for part in parts if isinstance(part, Fraction)]
    if len(fractions) < len(parts):
        return tuple(parts)
    unit = math.lcm(*(part.denominator for part in fractions))
    return tuple(int(part * unit) for part in fractions)


@dataclass(frozen=True)
class Sum:
    """The expression ax + by + cz."""

    factors: Vector

    def say(self, lang: str) -> str:
        return spell_sum(zip(map(exact, self.factors), AXES, strict=True), lang)


def axis_name(axis: Vector) -> Text:
    if axis in UNITS:
        return Phrase("space.axis", letter=Sum(axis))
    return Phrase("space.direction", x=axis[0], y=axis[1], z=axis[2])

"""The moves of the plane that any invertible matrix makes, and what they keep."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from mathgames.geometry import matrices
from mathgames.geometry.formula import LinearExpression
from mathgames.geometry.isometry import Isometry
from mathgames.geometry.point import Number, Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

if TYPE_CHECKING:
    import sympy


@dataclass(frozen=True)
class Affine:
    """A move held as the three columns of its matrix, like an isometry, but free to distort."""

    east: Point
    north: Point
    origin: Point

    def __post_init__(self) -> None:
        if not self.determinant:
            raise IllegalError(Phrase("affine.singular"))

    @classmethod
    def from_matrix(cls, matrix: "sympy.Matrix | Iterable[Iterable[Number]]") -> "Affine":
        return cls(*matrices.read_columns(matrix))

    @classmethod
    def of(cls, move: "Isometry | Affine") -> "Affine":
        return cls(move.east, move.north, move.origin)

    def __call__(self, point: Point) -> Point:
        return self.on_vector(point) + self.origin

    def on_vector(self, vector: Point) -> Point:
        return self.east * vector.x + self.north * vector.y

    @property
    def determinant(self) -> Fraction:
        return self.east.cross(self.north)

    @property
    def keeps_angles(self) -> bool:
        return self.north in (self.east.turned(), -self.east.turned())

    @property
    def keeps_areas(self) -> bool:
        return abs(self.determinant) == 1

    @property
    def isometry(self) -> Isometry | None:
        """The same move, if it keeps lengths."""
        is_rigid = self.keeps_angles and self.keeps_areas
        return Isometry(self.east, self.north, self.origin) if is_rigid else None

    @property
    def rows(self) -> matrices.Rows:
        return matrices.rows(self.east, self.north, self.origin)

    @property
    def matrix(self) -> "sympy.Matrix":
        return matrices.to_sympy(self.rows)

    @property
    def losses(self) -> Phrase:
        """What it fails to keep, when it is not an isometry."""
        lost = "areas" if self.keeps_angles else "angles" if self.keeps_areas else "both"
        return Phrase(f"affine.loses.{lost}")

    def rule(self, lang: str) -> str:
        x, y = (LinearExpression(*map(Fraction, row)) for row in self.rows[:2])
        return Phrase("geometry.rule", x=x, y=y).say(lang)

"""The bridge to sympy, imported on first use so that the first picture does not wait for it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias

from mathgames.geometry.point import Point, exact
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError

if TYPE_CHECKING:
    import sympy

Rows: TypeAlias = tuple[tuple[Fraction | int, ...], ...]

LAST_ROW = (Fraction(0), Fraction(0), Fraction(1))


def rows(*columns: Point) -> Rows:
    """The 3×3 matrix with these three columns above its last row."""
    return (*zip(*columns, strict=True), LAST_ROW)


def read_columns(matrix: Any) -> tuple[Point, Point, Point]:
    """The three columns of a 3×3 matrix, or of a 2×2 one with no shift."""
    try:
        given: Iterable[Iterable[object]] = matrix.tolist() if hasattr(matrix, "tolist") else matrix
        entries = [tuple(map(exact, row)) for row in given]
    except TypeError:
        entries = []
    match entries:
        case [(a, b), (c, d)]:
            return Point(a, c), Point(b, d), Point(0, 0)
        case [(a, b, x), (c, d, y), last] if last == LAST_ROW:
            return Point(a, c), Point(b, d), Point(x, y)
    raise UnreadableError(Phrase("error.matrix"))


def to_sympy(entries: Rows) -> "sympy.Matrix":
    import sympy

    return sympy.Matrix([[sympy.Rational(entry) for entry in row] for row in entries])


def degrees(direction: Point) -> "sympy.Expr":
    """The exact angle from the x-axis to a vector."""
    import sympy

    return sympy.atan2(sympy.Rational(direction.y), sympy.Rational(direction.x)) * 180 / sympy.pi


def latex(matrix: "sympy.Matrix") -> str:
    import sympy

    return str(sympy.latex(matrix, mat_delim="("))

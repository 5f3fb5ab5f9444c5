"""Matrices as rows, in TeX, and in sympy, which is imported only when it is needed."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias

from mathgames.geometry import numbers
from mathgames.geometry.numbers import Exact, Irrational, exact
from mathgames.geometry.point import Point
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError

if TYPE_CHECKING:
    import sympy

Rows: TypeAlias = tuple[tuple[Exact | int, ...], ...]

LAST_ROW = (Fraction(0), Fraction(0), Fraction(1))


def rows(*columns: Point) -> Rows:
    """The 3×3 matrix with these three columns above its last row."""
    return (*zip(*columns, strict=True), LAST_ROW)


def read_rows(matrix: Any) -> Rows:
    """No rows, for what is no matrix."""
    try:
        given: Iterable[Iterable[object]] = matrix.tolist() if hasattr(matrix, "tolist") else matrix
        return tuple(tuple(map(exact, row)) for row in given)
    except TypeError:
        return ()


def read_columns(matrix: Any) -> tuple[Point, Point, Point]:
    """The three columns of a 3×3 matrix, or of a 2×2 one with no shift."""
    match read_rows(matrix):
        case [(a, b), (c, d)]:
            return Point(a, c), Point(b, d), Point(0, 0)
        case [(a, b, x), (c, d, y), last] if last == LAST_ROW:
            return Point(a, c), Point(b, d), Point(x, y)
    raise UnreadableError(Phrase("error.matrix"))


def to_sympy(entries: Rows) -> "sympy.Matrix":
    import sympy

    return sympy.Matrix([list(map(numbers.to_sympy, row)) for row in entries])


def degrees(direction: Point) -> "sympy.Expr":
    """The exact angle from the x-axis to a vector."""
    import sympy

    x, y = map(numbers.to_sympy, direction)
    return sympy.atan2(y, x) * 180 / sympy.pi


def to_tex(entries: Rows) -> str:
    """What `sympy_tex` writes, for a host that must not wait for sympy."""
    lines = r"\\".join(" & ".join(map(_tex, row)) for row in entries)
    return rf"\left(\begin{{matrix}}{lines}\end{{matrix}}\right)"


def sympy_tex(entries: Rows) -> str:
    """Cosines are left to the kit: sympy has them in radians, or as roots within roots."""
    import sympy

    if any(isinstance(one, Irrational) and not one.is_surd for row in entries for one in row):
        return to_tex(entries)
    return str(sympy.latex(to_sympy(entries), mat_delim="("))


def _tex(number: Exact | int) -> str:
    if isinstance(number, Irrational):
        return number.to_tex()
    if number.denominator == 1:
        return str(number)
    return "- " * (number < 0) + rf"\frac{{{abs(number.numerator)}}}{{{number.denominator}}}"

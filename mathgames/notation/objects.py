"""Numbers, points, lines and matrices from Python: the kit's own, sympy's, numpy's, or lists."""

import math
import sys
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Rational, Real
from typing import Any

from mathgames.geometry import Figure, Line, Point
from mathgames.geometry.affine import Affine
from mathgames.geometry.numbers import Exact, Irrational, exact, rational, rounded
from mathgames.geometry.symbolic import is_sympy
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError, quote
from mathgames.notation.lines import line_with, read_line
from mathgames.notation.matrices import Matrix, read_matrix
from mathgames.notation.numbers import modest, read_number
from mathgames.notation.points import read_point

# The exact number that a computed one stands for: a noisy float, or unsimplified sympy.

#: How rarely a number that is no simple fraction may lie within the noise of one.
_COINCIDENCE = 1e-4
_SURE_DIGITS = 50  # to which an expression must agree with a fraction
_KEPT_DIGITS = 22  # of an irrational: more than any float has


def is_number(value: object) -> bool:
    is_expression = is_sympy(value, "Expr") and not is_sympy(value, "MatrixExpr", "Lambda")
    return is_expression or (
        isinstance(value, Real | Decimal | Irrational) and not isinstance(value, bool)
    )


def number_of(value: Any, lang: str | None = None, *, may_round: bool = False) -> Exact:
    """Text is read as it was typed. With `may_round` any irrational, even π, is rounded."""
    if isinstance(value, str):
        return read_number(value, lang)
    if not is_number(value):
        raise _no_number(value)
    if isinstance(value, Rational):
        return modest(Fraction(int(value.numerator), int(value.denominator)))
    if isinstance(value, Irrational):
        return modest(rounded(value, _KEPT_DIGITS) if may_round else value)
    if isinstance(value, Decimal):
        return read_number(str(value), "en")
    return modest(_simplified(value, may_round) if is_sympy(value, "Expr") else _denoised(value))


def fraction_of(value: Any, *, may_round: bool = False) -> Fraction:
    """Where no surd will do."""
    return rational(number_of(value, may_round=may_round))


def restored(number: Exact, known: Iterable[Exact]) -> Exact:
    """A float can hold no irrational, so one that is within the noise of a known one is that."""
    surds = (one for one in known if isinstance(one, Irrational) and isinstance(number, Fraction))
    return next((one for one in surds if is_noise(one, number)), number)


def is_noise(one: Exact, other: Exact) -> bool:
    """Whether they differ by no more than floats, even numpy's shortest, may make them."""
    return math.isclose(one, other, rel_tol=2e-7, abs_tol=2e-7)


def degrees_of(angle: Any) -> Fraction:
    """An angle is in degrees, unless it is a multiple of π."""
    if is_sympy(angle, "Expr") and angle.has(pi := sys.modules["sympy"].pi):
        return fraction_of(angle if _is_rational(angle) else angle * 180 / pi)
    if isinstance(angle, float) and (turned := fraction_of(math.degrees(angle))).denominator == 1:
        return turned
    return fraction_of(angle.removesuffix("°") if isinstance(angle, str) else angle)


def _denoised(value: Any) -> Fraction:
    """A float of few digits is meant as it is written, so 0.333 is never 1/3."""
    if not math.isfinite(value):
        raise _no_number(value)
    is_single = getattr(value, "itemsize", 8) < 8  # numpy's float32
    written = str(value if is_single else float(value))
    if _digits(written) <= (5 if is_single else 12):
        return Fraction(written)
    if not is_single and _digits(trimmed := f"{float(value):.15g}") <= 10:
        return Fraction(trimmed)
    size = abs(float(value))
    noise = 5e-7 * max(1, size) if is_single else max(1e-12, 1e-14 * size)
    largest = int(math.sqrt(_COINCIDENCE / noise))
    given = Fraction(written)
    simple = given.limit_denominator(largest) if largest else given
    return simple if abs(simple - given) <= noise else given


def _digits(written: str) -> int:
    return len(written.partition("e")[0].replace(".", "").strip("-0"))


def _simplified(value: Any, may_round: bool) -> Exact:
    """By its digits, since `simplify` misses that nine turns of 40° make a whole one."""
    number = value.doit()
    number = number.simplify() if number.free_symbols else number
    if number.is_Rational:
        return Fraction(number.p, number.q)
    real, imaginary = number.evalf(_SURE_DIGITS + 30).as_real_imag()
    if not all(part.is_Number and part.is_finite for part in (real, imaginary)):
        raise _no_number(value)
    if abs(imaginary) > 10.0**-_SURE_DIGITS:
        raise _no_number(value)
    if number.has(sys.modules["sympy"].Float) or abs(real) > 1e30:
        return _denoised(float(real))
    close = Fraction(str(real)) if abs(real) > 10.0**-_SURE_DIGITS else Fraction(0)
    simple = close.limit_denominator(10**15)
    if abs(simple - close) < 10.0**-_SURE_DIGITS and _vanishes(number - simple):
        return simple
    if may_round and close:
        return Fraction(str(real.evalf(_KEPT_DIGITS)))
    with suppress(InputError):
        return exact(number)
    raise UnreadableError(Phrase("notation.inexact", value=quote(value)))


def _vanishes(difference: Any) -> bool:
    """Whether no digit of it can be found, as one can of exp(−200). A proof may take minutes."""
    from sympy import PrecisionExhausted

    try:
        return not difference.evalf(2, strict=True)
    except PrecisionExhausted:
        return True


def _is_rational(value: object) -> bool:
    try:
        fraction_of(value)
    except UnreadableError:
        return False
    return True


def _no_number(value: object) -> UnreadableError:
    return UnreadableError(Phrase("error.number", value=quote(value)))


# Points, lines and matrices.

MOST_ITEMS = 500  # past every limit of the kit, so that a list that is cut here is still refused


def is_array(value: object) -> bool:
    return isinstance(getattr(value, "shape", None), tuple)


def is_line(value: object) -> bool:
    return isinstance(value, Line) or is_sympy(value, "Line2D", "Equality")


def items_of(value: Any) -> list[Any]:
    """The items of a list, the rows of a matrix or the corners of a figure; else none."""
    if isinstance(value, Figure):
        return list(value.corners)
    if is_sympy(value, "Polygon"):
        return list(value.vertices)
    if is_sympy(value, "Segment2D"):
        return list(value.points)
    if is_sympy(value, "MatrixBase", "MatrixExpr"):
        with suppress(ValueError):  # that of a matrix whose size is a symbol
            return list((value.as_explicit() if value.is_MatrixExpr else value).tolist())
    if is_array(value) and hasattr(value, "A"):  # the rows of a numpy.matrix are matrices again
        value = value.A
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return []
    with suppress(TypeError):  # an array with no dimension
        return list(islice(value, MOST_ITEMS))
    return []


def sole(value: Any) -> Any:
    """The 4 in what `solve` or a product of matrices gives: [4], {4}, Eq(x, 4), [[4]]."""
    for _ in range(3):
        if is_sympy(value, "Equality") and value.lhs.is_Symbol:
            value = value.rhs
        elif is_array(value) and not value.shape:
            value = value[()]
        elif len(items := items_of(value)) == 1:
            value = items[0]
    return value


def coordinates_of(value: Any) -> list[Any]:
    """Those of a pair, a row, a column or a solution {x: 1, y: 2}, not yet read as numbers."""
    if isinstance(value, Mapping):
        named = {str(key): one for key, one in value.items() if is_sympy(key, "Symbol")}
        return [named["x"], named["y"]] if len(value) == 2 and named.keys() == {"x", "y"} else []
    if isinstance(value, Set) or is_sympy(value, "FiniteSet"):
        return []
    items = items_of(value)
    if is_array(value) and len(value.shape) == 2:
        return [one for row in items for one in row] if 1 in value.shape else []
    return items


def point_of(value: Any, lang: str | None = None, *, may_round: bool = False) -> Point:
    """A matrix or an array may be homogeneous: (x, y, 1)."""
    if isinstance(value, str):
        return read_point(value, lang)
    parts = coordinates_of(value)
    if len(parts) == 3 and is_array(value) and number_of(parts.pop()) != 1:
        raise UnreadableError(Phrase("notation.homogeneous", value=quote(value)))
    if len(parts) != 2:
        raise UnreadableError(Phrase("error.point", value=quote(value)))
    return Point(*(number_of(part, lang, may_round=may_round) for part in parts))


def vector_of(value: Any) -> Point:
    """As a point; but the difference of two homogeneous columns ends in 0."""
    parts = coordinates_of(value) if is_array(value) else []
    return point_of(parts[:2] if len(parts) == 3 and not number_of(parts[2]) else value)


def points_in(array: Any, count: int | None = None) -> list[Point]:
    """Where both would give `count` points, those of sympy are its columns, and numpy's rows."""
    if len(array.shape) != 2 or 1 in array.shape:
        return [point_of(array)]
    rows = [list(map(number_of, row)) for row in items_of(array)]
    ways = [rows, [list(column) for column in zip(*rows, strict=True)]]
    readings = [
        [Point(*one[:2]) for one in way]
        for way in ways[:: -1 if is_sympy(array, "MatrixBase", "MatrixExpr") else 1]
        if way and all(len(one) > 1 and one[2:] in ([], [1]) for one in way)
    ]
    if not readings:
        raise UnreadableError(Phrase("notation.not_a.points", text=quote(array)))
    return max(readings, key=lambda points: len(points) == count)


def line_of(value: Any) -> Line:
    """From text, a line, an equation in x and y, a segment or two points."""
    if isinstance(value, Line):
        return value
    if is_sympy(value, "Equality"):
        return _solutions(value, (value.lhs, value.rhs))
    if is_sympy(value, "Expr") and "y" in map(str, value.free_symbols):
        return _solutions(value, (value, 0))  # with x alone, it could as well be the value of y
    if is_sympy(value, "Line2D", "Ray2D", "Segment2D"):
        return _solutions(value, (_equation(*value.points), 0))
    points = points_in(value) if is_array(value) else items_of(value)
    return Line(*map(point_of, points)) if len(points) == 2 else read_line(value)


def matrix_of(value: Any, lang: str | None = None) -> Matrix:
    """From text, a move, a matrix, an array or rows."""
    if isinstance(value, str):
        return read_matrix(value, lang)
    rows = value.rows if isinstance(value, Affine) else items_of(value)
    listed = [coordinates_of(row)[:4] for row in rows[:4]]
    if not (listed and all(listed)):
        raise UnreadableError(Phrase("notation.not_a.matrix", text=quote(value)))
    return tuple(tuple(number_of(entry, lang) for entry in row) for row in listed)


def _equation(start: Any, end: Any) -> Any:
    """That of an exact line may come from points that are not, such as (π, π)."""
    import sympy

    x, y = sympy.symbols("x y")
    return (end.y - start.y) * (x - start.x) - (end.x - start.x) * (y - start.y)


def _solutions(value: object, sides: tuple[Any, Any]) -> Line:
    """Only the ratios of its coefficients need be exact."""
    import sympy

    refusal = UnreadableError(Phrase("notation.not_an_equation", value=quote(value)))
    if not is_sympy(sides[0], "Expr") or is_sympy(sides[0], "MatrixExpr"):
        raise refusal
    x, y = sympy.symbols("x y")
    zero = sides[0] - sides[1]
    zero = zero.xreplace({one: sympy.Symbol(one.name) for one in zero.free_symbols})
    polynomial = zero.doit().expand().as_poly(x, y)
    if polynomial is None or polynomial.total_degree() != 1 or zero.free_symbols - {x, y}:
        raise refusal
    terms = [polynomial.coeff_monomial(term) for term in (x, y, 1)]
    try:
        largest = max(terms[:2], key=lambda term: abs(complex(term)))
        a, b, c = (number_of(term / largest) for term in terms)
    except (InputError, TypeError):
        raise refusal from None
    return line_with(a, b, c)

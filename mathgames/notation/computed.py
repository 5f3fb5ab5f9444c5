"""The exact number that a computed one stands for: a noisy float, or unsimplified sympy."""

import math
import sys
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from mathgames.geometry.numbers import Exact, Irrational, exact, rational, rounded
from mathgames.geometry.symbolic import is_sympy
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError, quote
from mathgames.notation.numbers import read_number
from mathgames.notation.rationals import modest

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

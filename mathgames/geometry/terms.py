"""A real cyclotomic number as people write it: with surds, or else with the cosines of angles."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from mathgames.geometry import cyclotomic
from mathgames.geometry.cyclotomic import QUARTER, Cyclotomic, cos, sin, square_root, tan
from mathgames.language.errors import IllegalError
from mathgames.language.numbers import spell_number

#: Past this conductor, the one angle that would write a number briefly is not looked for.
MOST_SEARCHED = 720


class Term(NamedTuple):
    """Such as 3√2/4 or −cos(40°). A rational is a multiple of √1."""

    factor: Fraction
    function: Literal["sqrt", "cos", "sin", "tan"] = "sqrt"
    argument: Fraction | int = 1  # a whole number, or an angle in degrees

    @property
    def is_rational(self) -> bool:
        return self.function == "sqrt" and self.argument == 1


Terms: TypeAlias = tuple[Term, ...]


@lru_cache(maxsize=1024)
def terms_of(number: Cyclotomic) -> Terms:
    """Always the same for one number; the rational comes first."""
    found = _surds(number) or next(_of_one_angle(number), ()) or _cosines(number)
    return tuple(term for term in found if term.factor)


def nested_root(number: Cyclotomic) -> Cyclotomic | None:
    """The square root of a positive number, if that is a surd times a cosine or a tangent."""
    order = 2 * number.conductor if number.conductor <= MOST_SEARCHED else 0
    for turn in (Fraction(share, 2 * order) for share in range(1, order // 2)):
        double = cos(2 * turn)
        if ratio := number.ratio_to(double + 1):
            return square_root(2 * ratio) * cos(turn)
        if ratio := (number * (double + 1)).ratio_to(-double + 1):
            return square_root(ratio) * tan(turn)
    return None


def _surds(number: Cyclotomic) -> Terms:
    """The root of highest order in a sum of surds belongs to one alone, and tells which."""
    found, highest = [], cyclotomic.MOST_CONDUCTOR + 1
    while number.conductor > 1:
        turn = max(_coefficients(number), key=lambda turn: turn.denominator)
        order = turn.denominator
        radicand = order if order % 4 else order // 4
        is_square_free = all(p == power for p, power in cyclotomic.prime_powers(radicand).items())
        if order >= highest or not is_square_free or not (surd := _surd(radicand, turn)):
            return ()
        factor = _coefficients(number)[turn] / _coefficients(surd)[turn]
        found.append(Term(factor, "sqrt", radicand))
        number, highest = number - surd * factor, order
    return Term(number.constant), *sorted(found, key=lambda term: term.argument)


def _surd(radicand: int, turn: Fraction) -> Cyclotomic | None:
    """A square root, if it is within the limits and has that root of unity among its terms."""
    try:
        surd = square_root(Fraction(radicand))
    except IllegalError:
        return None
    return surd if turn in _coefficients(surd) else None


def _of_one_angle(number: Cyclotomic) -> Iterator[Terms]:
    """As a + b cos θ + c sin θ, like a coordinate after a turn; or a + b tan θ, like a slope."""
    order = math.lcm(number.conductor, 4) if number.conductor <= MOST_SEARCHED else 0
    rest = _varying(number)
    for turn in (_plainer(Fraction(share, order)) for share in range(1, order // 8 + 1)):
        if factors := _combination(rest, _varying(cos(turn)), _varying(sin(turn))):
            b, c = factors
            a = (number - cos(turn) * b - sin(turn) * c).constant
            yield Term(a), Term(b, "cos", 360 * turn), Term(c, "sin", 360 * turn)
    for turn in (Fraction(share, 2 * order) for share in range(1, order // 2)):
        if factor := rest.ratio_to(_varying(tan(turn))):
            yield Term((number - tan(turn) * factor).constant), Term(factor, "tan", 360 * turn)


def _plainer(turn: Fraction) -> Fraction:
    """An angle of up to 45°, or its complement if that is 2π/7 and it is 3π/14."""
    if (360 * turn).denominator == 1:
        return turn
    return min(turn, QUARTER - turn, key=lambda turn: turn.denominator)


def _combination(
    number: Cyclotomic, first: Cyclotomic, second: Cyclotomic
) -> tuple[Fraction, Fraction] | None:
    """The rationals by which two numbers make a third, by Cramer's rule on two of their terms."""
    if len(number.terms) > len(first.terms) + len(second.terms):
        return None
    parts = [_coefficients(one) for one in (first, second, number)]
    (a, b, x), *others = (
        [part.get(turn, Fraction(0)) for part in parts] for turn in parts[0] | parts[1] | parts[2]
    )
    for c, d, y in others:
        if determinant := a * d - b * c:
            factors = (x * d - b * y) / determinant, (a * y - x * c) / determinant
            return factors if first * factors[0] + second * factors[1] == number else None
    return None


def _cosines(number: Cyclotomic) -> Terms:
    """A real number is the sum of the real parts of its terms."""
    factors = defaultdict[Fraction, Fraction](Fraction)
    for turn, factor in _coefficients(number).items():
        degrees = 360 * min(turn, 1 - turn)
        factors[min(degrees, 180 - degrees)] += factor if degrees < 90 else -factor
    rational = factors.pop(Fraction(0), Fraction(0)) + factors.pop(Fraction(60), Fraction(0)) / 2
    return Term(rational), *(Term(factors[at], "cos", at) for at in sorted(factors) if at != 90)


def _varying(number: Cyclotomic) -> Cyclotomic:
    return number - number.constant if number.constant else number


def _coefficients(number: Cyclotomic) -> dict[Fraction, Fraction]:
    """By the share of a turn of each root."""
    return {
        Fraction(exponent, number.conductor): Fraction(factor, number.denominator)
        for exponent, factor in number.terms
    }


# In writing


def to_text(terms: Terms, lang: str = "en") -> str:
    """Such as 1/2 + 3√2/4, or 2cos(40°) − 1."""
    if len(terms) == 2 and terms[0].factor < 0 < terms[1].factor:
        terms = terms[::-1]
    return _signed(((term.factor < 0, _text(term, lang)) for term in terms), "−", "−")


def _text(term: Term, lang: str) -> str:
    top, bottom = abs(term.factor).as_integer_ratio()
    if term.function == "sqrt":
        name = "" if term.is_rational else f"√{term.argument}"
    elif _is_in_degrees(term.argument):
        name = f"{term.function}({spell_number(Fraction(term.argument), lang)}°)"
    else:
        share, order = Fraction(term.argument, 180).as_integer_ratio()
        name = f"{term.function}({_times(share, 'π')}/{order})"
    return _times(top, name) + f"/{bottom}" * (bottom > 1)


def to_tex(terms: Terms) -> str:
    """Surds are written as sympy does: the least first, but for such as 1 − √3."""
    is_difference = (
        len(terms) == 2 and terms[0].is_rational and terms[0].factor > 0 > terms[1].factor
    )
    if all(term.function == "sqrt" for term in terms) and not is_difference:
        terms = tuple(
            sorted(terms, key=lambda term: term.factor * abs(term.factor) * term.argument)
        )
    is_whole = terms[0].is_rational and terms[0].factor.denominator == 1
    return _signed(
        ((term.factor < 0, _tex(term)) for term in terms), "-", "-" if is_whole else "- "
    )


def _tex(term: Term) -> str:
    top, bottom = abs(term.factor).as_integer_ratio()
    if term.function == "sqrt":
        name = "" if term.is_rational else rf"\sqrt{{{term.argument}}}"
    elif _is_in_degrees(term.argument):
        name = rf"\{term.function} {float(term.argument):g}^\circ"
    else:
        share, order = Fraction(term.argument, 180).as_integer_ratio()
        radians = _times(share, r"\pi", " ")
        name = rf"\{term.function} \frac{{{radians}}}{{{order}}}"
    above = _times(top, name, " ")
    return rf"\frac{{{above}}}{{{bottom}}}" if bottom > 1 else above


def _is_in_degrees(angle: Fraction | int) -> bool:
    """71.5° is plainer than 143π/360, but π/8 than 22.5°."""
    return angle.denominator == 1 or (angle.denominator == 2 and angle.numerator % 15 != 0)


def _times(count: int, name: str, space: str = "") -> str:
    return str(count) if not name else name if count == 1 else f"{count}{space}{name}"


def _signed(parts: Iterable[tuple[bool, str]], minus: str, leading: str) -> str:
    (is_negative, first), *others = parts
    rest = (f" {minus if is_less else '+'} {text}" for is_less, text in others)
    return leading * is_negative + first + "".join(rest)

"""Exact real numbers: fractions, and the irrationals that turns and square roots bring.

Those are the real cyclotomic numbers. Their modules are imported when the first one is made, so
a lesson that has none does not wait for them.
"""

import math
import numbers
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from itertools import count
from typing import TYPE_CHECKING, Any, TypeAlias, cast, overload

from mathgames.geometry.symbolic import is_symbolic
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote
from mathgames.language.numbers import DECIMAL_PLACES, spell_number

if TYPE_CHECKING:
    import sympy

    from mathgames.geometry.cyclotomic import Cyclotomic
    from mathgames.geometry.terms import Terms

MOST_SIDES = 100  # of a regular polygon
MOST_SHOWN = 3  # cosines in a sum; past that, it is shown rounded
MOST_POWER = 1000

_FIRST_BITS = 80
#: Making one is slow, and figures use the same few again and again.
_fraction = lru_cache(maxsize=4096)(Fraction)


@dataclass(frozen=True, eq=False, repr=False)
class Irrational:
    """Such as √3/2 or cos 40°. It computes and compares exactly, like a Fraction.

    Make one with `sqrt`, `cos`, `sin` or `tan`. A result that is rational is a plain Fraction.
    """

    value: "Cyclotomic"

    def _with(self, other: Any, operation: Callable[[Any, Any], Any]) -> "Exact":
        """As with a Fraction, a float gives a float."""
        if isinstance(other, Irrational):
            return _computed(operation, self.value, other.value)
        if isinstance(other, int | Fraction):
            return _computed(operation, self.value, other)
        is_rough = isinstance(other, float | complex)
        return cast(Exact, operation(float(self), other) if is_rough else NotImplemented)

    def __add__(self, other: "Exact | int") -> "Exact":
        return self._with(other, operator.add)

    def __mul__(self, other: "Exact | int") -> "Exact":
        return self._with(other, operator.mul)

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: "Exact | int") -> "Exact":
        return self + -other

    def __rsub__(self, other: Fraction | int) -> "Exact":
        return -self + other

    def __truediv__(self, other: "Exact | int") -> "Exact":
        return self * (Fraction(1) / other)

    def __rtruediv__(self, other: Fraction | int) -> "Exact":
        from mathgames.geometry.cyclotomic import inverse

        return Irrational(inverse(self.value)) * other

    def __floordiv__(self, other: "Exact | int") -> int:
        return math.floor(self / other)

    def __rfloordiv__(self, other: Fraction | int) -> int:
        return math.floor(other / self)

    def __mod__(self, other: "Exact | int") -> "Exact":
        return self - self // other * other

    def __rmod__(self, other: Fraction | int) -> "Exact":
        return other - other // self * self

    def __pow__(self, times: int) -> "Exact":
        if not isinstance(times, numbers.Integral):
            return NotImplemented
        base: Exact = 1 / self if times < 0 else self
        power: Exact = Fraction(1)
        for bit in f"{_modest_power(abs(times)):b}":
            power = power * power * base if bit == "1" else power * power
        return power

    def __neg__(self) -> "Irrational":
        return Irrational(-self.value)

    def __pos__(self) -> "Irrational":
        return self

    def __abs__(self) -> "Exact":
        return -self if self < 0 else self

    def __eq__(self, other: object) -> bool:
        if is_symbolic(other):
            try:
                other = exact(other)
            except InputError:
                return False
        return isinstance(other, Irrational) and self.value == other.value

    def __hash__(self) -> int:
        return hash(self.value)

    def __lt__(self, other: "Number") -> bool:
        return self._against(other) < 0

    def __le__(self, other: "Number") -> bool:
        return self._against(other) <= 0

    def __gt__(self, other: "Number") -> bool:
        return self._against(other) > 0

    def __ge__(self, other: "Number") -> bool:
        return self._against(other) >= 0

    def _against(self, other: "Number") -> float:
        """Numbers that are not exactly equal are sure to come apart, at some precision."""
        other = exact(other) if is_symbolic(other) else other
        if isinstance(other, float) and math.isnan(other):
            return other
        if not isinstance(other, Irrational):
            return self._settled(lambda bound: 1 if bound > other else -1)
        if self.value == other.value:
            return 0
        pairs = zip(self._bounds(), other._bounds(), strict=True)
        return next(1 if a > d else -1 for (a, b), (c, d) in pairs if a > d or b < c)

    def __float__(self) -> float:
        return self._float

    def __floor__(self) -> int:
        return int(self._settled(math.floor))

    def __ceil__(self) -> int:
        return math.floor(self) + 1

    def __int__(self) -> int:
        return math.floor(self) + (self < 0)

    @overload
    def __round__(self, /) -> int: ...
    @overload
    def __round__(self, places: int, /) -> Fraction: ...
    def __round__(self, places: int | None = None, /) -> Fraction | int:
        return int(rounded(self, 0)) if places is None else rounded(self, places)

    @cached_property
    def _float(self) -> float:
        return self._settled(float)

    def _settled(self, rising: Callable[[Fraction], float]) -> float:
        """The value of a step function: it is known once it is the same at both bounds."""
        return next(
            low for low, high in (map(rising, one) for one in self._bounds()) if low == high
        )

    def _bounds(self) -> Iterator[tuple[Fraction, Fraction]]:
        yield self._first_bounds
        yield from (self.value.bounds(_FIRST_BITS << doubled) for doubled in count(1))

    @cached_property
    def _first_bounds(self) -> tuple[Fraction, Fraction]:
        return self.value.bounds(_FIRST_BITS)

    @property
    def terms(self) -> "Terms":
        """What it is the sum of, as people write it."""
        from mathgames.geometry.terms import terms_of

        return terms_of(self.value)

    @property
    def is_surd(self) -> bool:
        """Whether it is a sum of rational multiples of square roots."""
        return all(term.function == "sqrt" for term in self.terms)

    @property
    def is_brief(self) -> bool:
        """Whether it is shown exactly."""
        return self.is_surd or len(self.terms) <= MOST_SHOWN

    def say(self, lang: str) -> str:
        from mathgames.geometry.terms import to_text

        if not self.is_brief:
            return "≈" + spell_number(rounded(self, DECIMAL_PLACES), lang)
        return to_text(self.terms, lang).replace(" ", "\u00a0")

    def to_tex(self) -> str:
        from mathgames.geometry.terms import to_tex

        return to_tex(self.terms) if self.is_brief else rf"\approx {float(self):.{DECIMAL_PLACES}f}"

    def to_sympy(self) -> "sympy.Expr":
        import sympy

        def value(factor: Fraction, function: str, argument: Fraction | int) -> "sympy.Expr":
            unit = 1 if function == "sqrt" else sympy.pi / 180
            return to_sympy(factor) * getattr(sympy, function)(to_sympy(argument) * unit)

        return sympy.Add(*(value(*term) for term in self.terms))

    _sympy_ = to_sympy  # for sympify

    def __str__(self) -> str:
        """Exact, and the same in every language."""
        from mathgames.geometry.terms import to_text

        return to_text(self.terms).replace(" ", "").replace("−", "-")

    def __repr__(self) -> str:
        return f"Irrational({self})"


Exact: TypeAlias = Fraction | Irrational
Number: TypeAlias = int | float | Fraction | Irrational


def added(a: Exact, b: Exact, sign: int = 1) -> Exact:
    """a ± b, in a third of the time that fractions take by themselves."""
    if type(a) is Fraction and type(b) is Fraction:
        (p, q), (r, s) = a.as_integer_ratio(), b.as_integer_ratio()
        return _fraction(p * s + sign * r * q, q * s)
    return a + b if sign > 0 else a - b


def combined(a: Exact, x: Exact, b: Exact, y: Exact, sign: int = 1) -> Exact:
    """ax ± by. Fractions are reduced once, not three times: every move of a point comes here."""
    if type(a) is Fraction and type(x) is Fraction and type(b) is Fraction and type(y) is Fraction:
        (p, q), (r, s) = a.as_integer_ratio(), x.as_integer_ratio()
        (t, u), (v, w) = b.as_integer_ratio(), y.as_integer_ratio()
        return _fraction(p * r * u * w + sign * t * v * q * s, q * s * u * w)
    return a * x + b * y if sign > 0 else a * x - b * y


def exact(number: object) -> Exact:
    """The number that a value stands for; 0.1 is a tenth, as it was typed."""
    if type(number) is Fraction or type(number) is Irrational:
        return number
    if type(number) is int:
        return _fraction(number)
    if isinstance(number, numbers.Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if isinstance(number, float) and math.isfinite(number):
        return Fraction(str(number))
    if is_symbolic(number) and (found := _from_sympy(number)) is not None:
        return found
    raise UnreadableError(Phrase("error.number", value=quote(number)))


def rational(number: Exact) -> Fraction:
    """Check that a number is a fraction, where no other will do."""
    if isinstance(number, Irrational):
        raise UnreadableError(Phrase("exact.irrational", value=quote(number)))
    return number


def height(number: Exact) -> int:
    """The largest whole number that it is kept with."""
    if isinstance(number, Irrational):
        return number.value.height
    return max(abs(number.numerator), number.denominator)


def rounded(number: Exact, places: int) -> Fraction:
    """As at school, where a half goes away from zero."""
    unit = Fraction(10) ** -places
    size = math.floor(abs(number) / unit + Fraction(1, 2)) * unit
    return -size if number < 0 else size


def to_sympy(number: Exact | int) -> "sympy.Expr":
    import sympy

    return number.to_sympy() if isinstance(number, Irrational) else sympy.Rational(number)


def sqrt(number: Number) -> Exact:
    """The exact square root.

    >>> sqrt(12) / 4, sqrt(2) * sqrt(8)
    (Irrational(√3/2), Fraction(4, 1))
    """
    square = exact(number)
    if square < 0:
        raise IllegalError(Phrase("exact.negative", value=quote(square)))
    if isinstance(square, Irrational):
        from mathgames.geometry.terms import nested_root

        if root := nested_root(square.value):
            return _real(root)
        raise IllegalError(Phrase("exact.no_root", value=quote(square)))
    whole = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
    if whole * whole == square:
        return whole
    from mathgames.geometry.cyclotomic import square_root

    return _real(square_root(square))


def cos(degrees: "Number | sympy.Expr") -> Exact:
    """The exact cosine of an angle in degrees, or in radians if it holds sympy's pi.

    >>> cos(60), cos(150), cos(40)
    (Fraction(1, 2), Irrational(-√3/2), Irrational(cos(40°)))
    """
    quarters, rest = divmod(angle := in_degrees(degrees), 90)
    if not rest:
        return Fraction((1, 0, -1, 0)[quarters % 4])
    from mathgames.geometry import cyclotomic

    return _real(cyclotomic.cos(angle / 360 % 1))


def sin(degrees: "Number | sympy.Expr") -> Exact:
    """The exact sine.

    >>> sin(40) ** 2 + cos(40) ** 2
    Fraction(1, 1)
    """
    return cos(in_degrees(degrees) - 90)


def tan(degrees: "Number | sympy.Expr") -> Exact:
    """The exact tangent.

    >>> tan(15)
    Irrational(2-√3)
    """
    from mathgames.geometry import cyclotomic

    angle = in_degrees(degrees)
    if angle % 180 == 90:
        raise IllegalError(Phrase("exact.no_tangent", degrees=angle))
    return _real(cyclotomic.tan(angle / 360 % 1))


# Angles


def in_degrees(angle: Any) -> Fraction:
    """An angle with sympy's pi is in radians, and the float 360 / 7 is a seventh of a turn."""
    if is_symbolic(angle):
        import sympy

        degrees = sympy.simplify(180 * angle / sympy.pi if angle.has(sympy.pi) else angle)
        if not (degrees.is_Number and degrees.is_finite):
            raise IllegalError(Phrase("exact.radians", value=quote(angle), most=MOST_SIDES))
        angle = degrees if degrees.is_Rational else float(degrees)
    given = rational(exact(angle))
    if not isinstance(angle, float):
        return given
    simple = given.limit_denominator(MOST_SIDES)
    return simple if abs(simple - given) < 1e-11 else given


def is_regular(degrees: Fraction) -> bool:
    """Whether it is whole degrees and a multiple of 180°/n, as in a regular polygon of n sides."""
    order = (degrees / 360).denominator
    return any(not math.lcm(360, 2 * sides) % order for sides in range(1, MOST_SIDES + 1))


def turning_angle(angle: "Number | sympy.Expr") -> Fraction:
    """In degrees; an IllegalError unless it is regular, since any other has been rounded."""
    degrees = in_degrees(angle)
    if not is_regular(degrees):
        is_radians = is_symbolic(angle) or (isinstance(angle, float) and abs(angle) <= math.tau)
        key = "exact.radians" if is_radians else "exact.angle"
        raise IllegalError(Phrase(key, value=quote(angle), most=MOST_SIDES))
    return degrees


@lru_cache(maxsize=256)
def arccos(cosine: Exact) -> Fraction | None:
    """In degrees, from 0 to 180, if that is a rational number of them."""
    # The order of such an angle divides twice the conductor of its cosine, or else 12.
    order = 2 * cosine.value.conductor if isinstance(cosine, Irrational) else 12
    degrees = Fraction(360 * round(math.acos(cosine) / math.tau * order), order)
    is_close = math.isclose(math.cos(math.radians(degrees)), cosine, abs_tol=1e-12)
    return degrees if is_close and cos(degrees) == cosine else None


@lru_cache(maxsize=1024)  # every corner of a figure is turned by the same cosine and sine
def _computed(
    operation: Callable[[Any, Any], Any], value: "Cyclotomic", other: "Cyclotomic | Fraction | int"
) -> Exact:
    return _real(operation(value, other))


def _real(value: "Cyclotomic") -> Exact:
    return value.constant if value.conductor == 1 else Irrational(value)


def _modest_power(times: int) -> int:
    if abs(times) > MOST_POWER:
        raise IllegalError(Phrase("exact.power", most=MOST_POWER))
    return int(times)


def _from_sympy(number: Any) -> Exact | None:
    """None unless it is made of rationals, square roots, and cosines of shares of a turn."""
    import sympy

    if number.is_Rational:
        return exact(number)
    if function := {sympy.cos: cos, sympy.sin: sin, sympy.tan: tan}.get(number.func):
        degrees = number.args[0] * 180 / sympy.pi
        return function(degrees) if degrees.is_Rational else None
    if number.func in (sympy.cot, sympy.sec, sympy.csc):
        below = {sympy.cot: sympy.tan, sympy.sec: sympy.cos, sympy.csc: sympy.sin}[number.func]
        return _from_sympy(1 / below(*number.args))
    parts = [part for one in number.args if (part := _from_sympy(one)) is not None]
    if len(parts) < len(number.args):
        return None
    if number.is_Add or number.is_Mul:
        return reduce(operator.add if number.is_Add else operator.mul, parts)
    if number.is_Pow and (2 * number.exp).is_Integer and (parts[0] or number.exp > 0):
        base = parts[0] if number.exp.is_Integer else sqrt(parts[0])
        return base ** _modest_power(number.exp.p)
    return None

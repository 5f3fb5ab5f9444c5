"""Sums of roots of unity with rational coefficients, each in one form, in whole numbers alone.

A root is a product of roots of prime-power order. Those of the basis have, for each prime p, a
factor that is less than (p − 1)/p of a turn. Any field's basis is then part of a larger field's,
so equal numbers have equal terms however they were reached.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, reduce
from itertools import count
from operator import mul

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError

MOST_CONDUCTOR = 36_000
MOST_TERMS = 600  # whole degrees need 96, or 576 with sevenths of a turn; √p about p/2
MOST_BITS = 200_000  # in all the coefficients of a number
MOST_RADICAND = 600  # up to which every square root is within those limits
MOST_PRIME = 100  # in the denominator of an angle, as the work of a division grows with its cube

QUARTER = Fraction(1, 4)
_SPARE_BITS = 32


@dataclass(frozen=True)
class Cyclotomic:
    """The sum of coefficient × exp(2πi × exponent / conductor), over a denominator."""

    conductor: int
    terms: tuple[tuple[int, int], ...]  # each exponent, with its coefficient
    denominator: int

    @classmethod
    def of(cls, number: "Cyclotomic | Fraction | int") -> "Cyclotomic":
        if isinstance(number, Cyclotomic):
            return number
        return cls(1, ((0, number.numerator),) if number else (), number.denominator)

    @property
    def constant(self) -> Fraction:
        """Its term in 1, which is all of it if the conductor is 1."""
        exponent, coefficient = self.terms[0] if self.terms else (0, 0)
        return Fraction(0 if exponent else coefficient, self.denominator)

    @property
    def height(self) -> int:
        return max(self.denominator, *(abs(coefficient) for _, coefficient in self.terms), 1)

    def over(self, order: int, factor: int = 1) -> list[tuple[int, int]]:
        """Its terms, as powers of a root whose order is a multiple of the conductor."""
        step = order // self.conductor
        return [(exponent * step, coefficient * factor) for exponent, coefficient in self.terms]

    def __add__(self, number: "Cyclotomic | Fraction | int") -> "Cyclotomic":
        other = self.of(number)
        order = math.lcm(self.conductor, other.conductor)
        terms = self.over(order, other.denominator) + other.over(order, self.denominator)
        return _lowest(order, _collected(terms), self.denominator * other.denominator)

    def __neg__(self) -> "Cyclotomic":
        return Cyclotomic(self.conductor, tuple(self.over(self.conductor, -1)), self.denominator)

    def __sub__(self, number: "Cyclotomic | Fraction | int") -> "Cyclotomic":
        return self + -number

    def __mul__(self, number: "Cyclotomic | Fraction | int") -> "Cyclotomic":
        other = self.of(number)
        order = math.lcm(self.conductor, other.conductor)
        theirs = other.over(order)
        products = (((e + f) % order, a * b) for e, a in self.over(order) for f, b in theirs)
        return _sum_of(order, products, self.denominator * other.denominator)

    def conjugate(self, power: int) -> "Cyclotomic":
        """With each root raised to a power that is prime to the conductor."""
        terms = ((exponent * power % self.conductor, factor) for exponent, factor in self.terms)
        return _sum_of(self.conductor, terms, self.denominator)

    def ratio_to(self, other: "Cyclotomic") -> Fraction | None:
        """The rational by which another, which is not zero, makes this one; if there is one."""
        if self.conductor != other.conductor or len(self.terms) != len(other.terms):
            return None
        ratio = Fraction(self.terms[0][1] * other.denominator, other.terms[0][1] * self.denominator)
        return ratio if other * ratio == self else None

    def bounds(self, bits: int) -> tuple[Fraction, Fraction]:
        """Two fractions between which its real part lies; the more bits, the closer."""
        middle = sum(factor * _cosine(at, self.conductor, bits) for at, factor in self.terms)
        error, unit = 2 * sum(abs(factor) for _, factor in self.terms), self.denominator << bits
        return Fraction(middle - error, unit), Fraction(middle + error, unit)


@lru_cache(maxsize=256)  # a point is divided coordinate by coordinate
def inverse(number: Cyclotomic) -> Cyclotomic:
    """Times a few of its conjugates, a number falls into a smaller field, until it is rational."""
    order = number.conductor
    if order == 1:
        return Cyclotomic.of(1 / number.constant)
    step = order // max(prime_powers(order))
    powers = (power for power in range(1 + step, order, step) if math.gcd(power, order) == 1)
    power = next(power for power in powers if number.conjugate(power) != number)
    orbit = [number]
    while (following := orbit[-1].conjugate(power)) != number:
        orbit.append(following)
    stride = len(orbit) // min(prime_powers(len(orbit)))
    others = reduce(mul, orbit[stride::stride])
    return others * inverse(number * others)


@lru_cache(maxsize=2048)
def cos(turn: Fraction) -> Cyclotomic:
    """Of an angle given as a share of a whole turn, like `sin` and `tan`."""
    share, order = turn.numerator, _order_of(turn)
    return _sum_of(order, ((share % order, 1), (-share % order, 1)), 2)


def sin(turn: Fraction) -> Cyclotomic:
    return cos(turn - QUARTER)


@lru_cache(maxsize=1024)
def tan(turn: Fraction) -> Cyclotomic:
    """It is −i(1 + 2/(w − 1)) for w = −exp(2iθ), and 1/(w − 1) is the mean of the k × w**k."""
    w = 2 * turn + Fraction(1, 2)
    order = _order_of(w)
    if order == 1:
        raise ZeroDivisionError
    terms = ((k * w.numerator % order, 2 * k) for k in range(order))
    return (_sum_of(order, terms, order) + 1) * _MINUS_I


@lru_cache(maxsize=256)
def square_root(number: Fraction) -> Cyclotomic:
    """Of a positive rational. That of an odd prime is its Gauss sum, or −i times that."""
    rest = number.numerator * number.denominator
    root = Cyclotomic.of(Fraction(1, number.denominator))
    for prime in range(2, MOST_RADICAND):
        while not rest % prime**2:
            rest, root = rest // prime**2, root * prime
        if not rest % prime:
            gauss = _sum_of(prime, ((k * k % prime, 1) for k in range(prime)), 1)
            factor = gauss if prime % 4 == 1 else gauss * _MINUS_I
            rest, root = rest // prime, root * (cos(QUARTER / 2) * 2 if prime == 2 else factor)
        if math.isqrt(rest) ** 2 == rest:
            return root * math.isqrt(rest)
    raise too_complex()


@lru_cache(maxsize=256)
def prime_powers(number: int) -> dict[int, int]:
    """Each prime factor, with its highest power that divides the number."""
    powers: dict[int, int] = {}
    for prime in range(2, math.isqrt(number) + 1):
        while not number % prime:
            number, powers[prime] = number // prime, powers.get(prime, 1) * prime
    return powers | {number: number} if number > 1 else powers


def too_complex() -> IllegalError:
    return IllegalError(Phrase("exact.too_complex", most=MOST_RADICAND))


def _order_of(turn: Fraction) -> int:
    order = turn.denominator
    if order > MOST_CONDUCTOR or max(prime_powers(order), default=1) > MOST_PRIME:
        raise too_complex()
    return order


def _collected(terms: Iterable[tuple[int, int]]) -> defaultdict[int, int]:
    coefficients = defaultdict[int, int](int)
    for exponent, coefficient in terms:
        coefficients[exponent] += coefficient
    return coefficients


def _sum_of(order: int, terms: Iterable[tuple[int, int]], denominator: int) -> Cyclotomic:
    """A root that is not in the basis is minus the other corners of its regular p-gon."""
    if order > MOST_CONDUCTOR:
        raise too_complex()
    coefficients = _collected(terms)
    for prime, power in prime_powers(order).items():
        unit, last, side = pow(order // power, -1, power), power - power // prime, order // prime
        for exponent in [one for one in coefficients if one * unit % power >= last]:
            coefficient = coefficients.pop(exponent)
            for corner in range(exponent + side, exponent + order, side):
                coefficients[corner % order] -= coefficient
    return _lowest(order, coefficients, denominator)


def _lowest(order: int, coefficients: dict[int, int], denominator: int) -> Cyclotomic:
    kept = {exponent: factor for exponent, factor in coefficients.items() if factor}
    step, common = math.gcd(order, *kept), math.gcd(denominator, *kept.values())
    terms = tuple(sorted((at // step, factor // common) for at, factor in kept.items()))
    number = Cyclotomic(order // step, terms, denominator // common)
    bits = len(terms) * number.height.bit_length()
    if number.conductor > MOST_CONDUCTOR or len(terms) > MOST_TERMS or bits > MOST_BITS:
        raise too_complex()
    return number


_MINUS_I = Cyclotomic(4, ((1, -1),), 1)


@lru_cache(maxsize=4096)
def _cosine(share: int, order: int, bits: int) -> int:
    """cos(2π × share / order) × 2**bits, to within 2, by its series."""
    fine = bits + _SPARE_BITS
    angle = 2 * _pi(fine) * min(share, order - share) // order
    square, total, term = angle * angle >> fine, 0, 1 << fine
    for rank in count(1):
        total += term if rank % 2 else -term
        if not (term := (term * square >> fine) // (2 * rank * (2 * rank - 1))):
            break
    return total >> _SPARE_BITS


@cache
def _pi(bits: int) -> int:
    """π × 2**bits, nearly, by Machin's formula."""

    def arccot(x: int) -> int:
        ranks = range(bits // 4 + 1)
        return sum(
            (-1) ** (k % 2) * ((1 << bits) // (x ** (2 * k + 1) * (2 * k + 1))) for k in ranks
        )

    return 16 * arccot(5) - 4 * arccot(239)

"""Irrational numbers, against sympy's cyclotomic fields and its digits."""

import math
import pickle
import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

import pytest
import sympy
from sympy import pi

from mathgames import IllegalError, UnreadableError
from mathgames.geometry import cos, sin, sqrt, tan
from mathgames.geometry.matrices import sympy_tex, to_sympy, to_tex
from mathgames.geometry.numbers import arccos, exact, rounded
from mathgames.language.catalogue import say

HALF = Fraction(1, 2)
field_of = cache(sympy.QQ.cyclotomic_field)


def sums_of_cosines(order, seed):
    """The same number as ours, and in sympy's field."""
    lots, field = Random(seed), field_of(order)
    ours, theirs, root = Fraction(0), field.zero, field([1, 0])
    for _ in range(3):
        share, factor = lots.randrange(order), lots.randint(1, 9) * lots.choice((1, -1))
        ours += 2 * factor * cos(Fraction(360 * share, order))
        theirs += (root**share + root ** (order - share)) * factor
    return ours, theirs


def in_field(number, order):
    field = field_of(order)
    if isinstance(number, Fraction):
        return field.one * number.numerator / field(number.denominator)
    terms = dict(number.value.over(order))
    powers = (field([1, 0]) ** exponent * factor for exponent, factor in terms.items())
    return sum(powers, field.zero) / field(number.value.denominator)


def digits(expression):
    return Fraction(str(sympy.N(expression, 70)))


@pytest.mark.parametrize("order", [5, 9, 12, 16, 21, 28, 60])
@pytest.mark.parametrize("seed", [0, 2])
def test_arithmetic_is_that_of_the_cyclotomic_field(order, seed):
    (a, x), (b, y) = sums_of_cosines(order, seed), sums_of_cosines(order, seed + 1)
    for ours, theirs in (a + b, x + y), (a - b, x - y), (a * b, x * y), (a / b, x / y):
        assert in_field(ours, order) == theirs
        assert isinstance(ours, Fraction) == theirs.is_ground


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (cos(20) * cos(40) * cos(80), Fraction(1, 8)),
        (tan(20) * tan(40) * tan(80), sqrt(3)),
        (cos(36), (1 + sqrt(5)) / 4),
        (cos(180 / 7) - cos(360 / 7) + cos(540 / 7), HALF),
        (tan(180 / 7) * tan(360 / 7) * tan(540 / 7), sqrt(7)),
        (tan(540 / 11) + 4 * sin(360 / 11), sqrt(11)),
        (sin(1) / cos(1), tan(1)),
        (sqrt(2 + sqrt(3)), (sqrt(6) + sqrt(2)) / 2),
        (sqrt(10 + 2 * sqrt(5)) / 4, sin(72)),
        (sqrt(599) ** 2, Fraction(599)),
        (sqrt(Fraction(3, 4)) * 1009, sqrt(3 * 1009**2) / 2),
        (sqrt(2) ** -3, sqrt(2) / 4),
    ],
)
def test_known_identities_hold_exactly(one, other):
    assert (one, hash(one), type(one), str(one)) == (other, hash(other), type(other), str(other))
    assert pickle.loads(pickle.dumps(one)) == other


def test_order_is_exact_where_floats_cannot_tell():
    tiny, close = (sqrt(2) - 1) ** 200, digits(sympy.cos(pi / 9))
    assert 0 < tiny < Fraction(1, 10**76)
    assert cos(20) - tiny < cos(20) <= cos(20) < cos(20) + tiny
    assert close - Fraction(1, 10**65) < cos(20) < close + Fraction(1, 10**65)
    assert float(tiny) == float(digits((sympy.sqrt(2) - 1) ** 200))
    assert (math.floor(3 - tiny), math.ceil(3 + tiny), int(tiny - 3)) == (2, 4, -2)
    assert math.floor(sqrt(2) * 10**60) == math.isqrt(2 * 10**120)


def test_floats_and_rounding():
    assert [float(sqrt(n)) for n in range(60)] == [math.sqrt(n) for n in range(60)]
    for degrees in range(0, 360, 7):
        assert float(sin(degrees)) == pytest.approx(math.sin(math.radians(degrees)), abs=1e-15)
    assert (round(sqrt(3)), round(-sqrt(3), 2)) == (2, Fraction("-1.73"))
    assert (rounded(Fraction("2.5"), 0), rounded(Fraction("-0.125"), 2)) == (3, Fraction("-0.13"))
    assert (sqrt(7) % 1, sqrt(7) // HALF, 3 % sqrt(2)) == (sqrt(7) - 2, 5, 3 - sqrt(8))
    assert sqrt(2) * 0.5 == math.sqrt(2) / 2
    assert sorted([2.5, sqrt(593), sqrt(599), 1, sqrt(2)]) == [
        1,
        sqrt(2),
        2.5,
        sqrt(593),
        sqrt(599),
    ]


@pytest.mark.parametrize("degrees", [1, 15, 18, 22.5, 36, 40, 72, 150, 360 / 7])
def test_sympy_both_ways(degrees):
    angle = sympy.nsimplify(degrees) * pi / 180
    for ours, theirs in (cos, sympy.cos), (sin, sympy.sin), (tan, sympy.tan):
        number = ours(degrees)
        assert exact(theirs(angle)) == ours(angle) == number == exact(sympy.sympify(number))
        assert abs(digits(sympy.sympify(number)) - digits(theirs(angle))) < 1e-60
    assert arccos(cos(degrees)) == Fraction(str(sympy.nsimplify(degrees)))


def test_an_angle_that_is_no_fraction_is_not_guessed():
    assert {
        arccos(one) for one in (Fraction(3, 5), sqrt(3) / 3, cos(40) + Fraction(1, 10**20))
    } == {None}


@pytest.mark.parametrize(
    ("number", "shown", "written"),
    [
        (cos(150), "−√3/2", "-√3/2"),
        (sqrt(3) - HALF, "√3 − 1/2", "√3-1/2"),
        (sin(15), "√6/4 − √2/4", "√6/4-√2/4"),
        (1 + sqrt(18) / 4 - sqrt(105), "1 + 3√2/4 − √105", "1+3√2/4-√105"),
        (cos(140), "−cos(40°)", "-cos(40°)"),
        (1 + 2 * cos(40) - sin(40) / 3, "1 + 2cos(40°) − sin(40°)/3", "1+2cos(40°)-sin(40°)/3"),
        (sin(360 / 7), "sin(2π/7)", "sin(2π/7)"),
        (2 - tan(20), "2 − tan(20°)", "2-tan(20°)"),
        (cos(1) + cos(2) + cos(4) + cos(5), "≈3,993", None),
    ],
)
def test_how_a_number_is_shown_and_written(number, shown, written):
    assert say(number, "fr").replace("\u00a0", " ") == shown
    assert written in (None, str(number))


def test_a_site_prints_surds_as_sympy_does():
    parts = (Fraction(-2), HALF, sqrt(2), -3 * sqrt(3) / 4, 2 * sqrt(6), -sqrt(5))
    rows = tuple((a, a + b, a - b, b - a + sqrt(7)) for a, b in permutations(parts, 2))
    assert to_tex(rows) == sympy.latex(to_sympy(rows), mat_delim="(") == sympy_tex(rows)
    assert r"\cos 40^\circ" in to_tex(((cos(40),),)) == sympy_tex(((cos(40),),))


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda: sqrt(-2), IllegalError, "negative"),
        (lambda: sqrt(sqrt(2)), IllegalError, "“√2” cannot be kept exactly"),
        (lambda: sqrt(10**40 + 1), IllegalError, "up to 600"),
        (lambda: sqrt(593) * sqrt(599), IllegalError, "fewer different roots"),
        (lambda: cos(Fraction(1, 10**30)), IllegalError, "work out exactly"),
        (lambda: tan(270), IllegalError, "no tangent"),
        (lambda: sqrt(2) ** 10**9, IllegalError, "limit is 1000"),
        (lambda: exact(pi), UnreadableError, "not an exact number"),
        (lambda: exact(sympy.I), UnreadableError, "not an exact number"),
        (lambda: exact(sympy.cos(1)), UnreadableError, "not an exact number"),
        (lambda: sqrt(2) / 0, ZeroDivisionError, None),
    ],
)
def test_limits(attempt, error, message):
    with pytest.raises(error, match=message):
        attempt()


def test_nothing_is_loaded_before_it_is_needed():
    code = """
from sys import modules
from mathgames.geometry import rotation
rotation((1, 2), 90).words(); print("mathgames.geometry.cyclotomic" in modules)
rotation((1, 2), 72)._repr_html_()
print("mathgames.geometry.cyclotomic" in modules, "sympy" in modules)
"""
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said.split() == ["False", "True", "False"]

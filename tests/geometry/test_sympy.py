"""Geometry as a user of Python and sympy expects it, checked against sympy.geometry."""

import doctest
import math
import pickle
from fractions import Fraction
from functools import reduce
from operator import matmul

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from sympy import pi, sqrt
from sympy.abc import x, y

from mathgames import IllegalError, UnreadableError, geometry, katamini, koi
from mathgames.geometry import (
    Figure,
    Isometry,
    Line,
    Point,
    glide_reflection,
    reflection,
    rotation,
    translation,
)
from mathgames.language.errors import speaking
from tests.geometry.strategies import isometries, lines, points

TRIANGLE = Figure((0, 0), (4, 0), (0, 1.5))
few = settings(max_examples=8)


def test_a_point_is_a_pair():
    point = Point(3, 0.5)
    assert (*point, point[0], point[-1], len(point)) == (3, 0.5, 3, 0.5, 2)
    assert point == (3, 0.5) == point != (3, 0.5, 1)
    assert point == [3, Fraction(1, 2)] != Point(3, 1)
    assert {(3, 0.5): "found"}[point] == {point: "found"}[3, 0.5]
    assert np.array([point, -point], float).tolist() == [[3, 0.5], [-3, -0.5]]
    assert Point(0, 0)


def test_a_point_adds_to_a_pair_on_either_side():
    point, pair = Point(3, 1), (1, 0.1)
    assert point + pair == pair + point == Point(4, 1.1)
    assert point - pair == -(pair - point) == Point(2, 0.9)
    assert 0.1 * point == point * 0.1 == point / 10.0 == Point(0.3, 0.1)
    assert sympy.Rational(1, 2) * point == (1.5, 0.5)


@few
@given(points, lines)
def test_there_and_back(point, line):
    assert Point.from_sympy(point.to_sympy()) == point
    assert Line.from_sympy(line.to_sympy()) == line
    assert line.to_sympy().projection(point) == line.foot(point).to_sympy()


def test_a_figure_goes_there_and_back():
    theirs = sympy.Triangle((0, 0), (4, 0), (0, sympy.Rational(3, 2)))
    assert TRIANGLE.to_sympy() == sympy.sympify(TRIANGLE) == theirs
    assert Figure.from_sympy(theirs) == Figure(theirs) == Figure(*theirs.vertices) == TRIANGLE
    assert Figure(sympy.RegularPolygon((0, 0), 1, 4)).area == 2


def test_sympy_takes_our_points():
    start, end = Point(0, 0), Point(3, 4)
    assert sympy.Point(end) == sympy.Point(3, 4)
    assert sympy.Segment(start, end).length == sympy.Point(0, 0).distance(end) == 5
    assert sympy.Circle(start, 5).encloses_point(end / 2)
    assert sympy.Matrix(end) == sympy.Matrix([3, 4])


def test_moves_take_sympy_shapes():
    mirror = reflection(Line((0, 0), (1, 1)))
    for kind in sympy.Line, sympy.Ray, sympy.Segment:
        assert reflection(kind((0, 0), (sqrt(2), sqrt(2)))) == mirror
    assert Line.from_sympy(sympy.Segment((2, 0), (2, pi))) == Line.vertical(2)
    slide = sympy.Point(2, 2)
    assert glide_reflection(sympy.Line((0, 0), slope=1), slide) == translation(slide) @ mirror


@few
@given(lines, points, st.integers(-5, 5))
def test_images_are_those_of_sympy(line, centre, quarters):
    theirs, angle, about = sympy.Point(2, -7), quarters * pi / 2, centre.to_sympy()
    assert rotation(about, angle) == rotation(centre, 90 * quarters)
    assert rotation(about, angle)(theirs) == theirs.rotate(angle, about)
    assert reflection(line)(theirs) == 2 * line.to_sympy().projection(theirs) - theirs


@pytest.mark.parametrize(
    "shape",
    [
        sympy.Segment((0, 0), (1, sqrt(3))),
        sympy.Ray((1, 0), (0, 2)),
        sympy.Line((1, 0), (0, 2)),
        sympy.Triangle((0, 0), (2, 0), (1, sqrt(3))),
        sympy.Circle((1, 2), 3),
    ],
    ids=lambda shape: type(shape).__name__,
)
def test_a_sympy_shape_stays_one(shape):
    assert rotation((1, 1), 90)(shape) == shape.rotate(pi / 2, sympy.Point(1, 1))


@few
@given(isometries, points)
def test_a_move_applies_to_symbols(move, point):
    assert move((x, y)).subs({x: point.x, y: point.y}) == sympy.Tuple(*move(point))


def test_symbols_mix_with_numbers():
    assert reflection(Line.vertical(2))((x, y)) == (4 - x, y)
    assert translation((1, 1))((sqrt(2), 0.5)) == (1 + sqrt(2), sympy.Rational(3, 2))


@few
@given(isometries, st.integers(0, 9))
def test_powers(move, times):
    assert move**times == reduce(matmul, [move] * times, Isometry())
    assert (move ** sympy.Integer(-times)).matrix == move.matrix**-times


def test_a_huge_power_is_no_long_loop():
    assert translation((1, 0)) ** 10**30 == translation((10**30, 0))


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda: rotation((0, 0), pi / 101), IllegalError, "“pi/101”.*sympy.pi / n"),
        (lambda: rotation((0, 0), math.pi / 2), IllegalError, "sympy.pi / n"),
        (lambda: rotation((0, 0), x), IllegalError, "whole degrees"),
        (lambda: rotation((0, 0), sympy.oo), IllegalError, "whole degrees"),
        (lambda: Isometry() ** 0.5, UnreadableError, "whole number of times"),
        (lambda: Isometry()(3), UnreadableError, "does not apply to “3”"),
        (lambda: Isometry()((x, "y")), UnreadableError, "not an exact number"),
        (lambda: Isometry()(sympy.Ellipse((0, 0), 1, 2)), UnreadableError, "does not apply"),
        (lambda: Point(1, 2) + 3, UnreadableError, "not a point"),
        (lambda: Point.from_sympy(sympy.Point(1, 2, 3)), UnreadableError, "not a point"),
        (lambda: reflection(sympy.Line((0, 0, 0), (1, 2, 3))), UnreadableError, "not a point"),
        (lambda: reflection(sympy.Line((0, 0), slope=pi)), UnreadableError, "not an exact"),
        (lambda: Figure.from_sympy(sympy.Circle((0, 0), 1)), UnreadableError, "sympy polygon"),
    ],
)
def test_bad_input(attempt, error, message):
    with pytest.raises(error, match=message):
        attempt()


def test_the_repr_of_an_error_is_its_sentence():
    with pytest.raises(UnreadableError) as caught, speaking("fr"):
        Point.of(3)
    error = pickle.loads(pickle.dumps(caught.value))
    assert repr(error).startswith('UnreadableError("«\u00a03\u00a0» n’est pas un point.')


@pytest.mark.parametrize("package", [geometry, katamini, koi])
def test_each_public_name_has_an_example_that_is_true(package):
    for name in package.__all__:
        examples = doctest.DocTestFinder().find(getattr(package, name), name)
        results = [doctest.DocTestRunner().run(example) for example in examples]
        assert sum(one.attempted for one in results), name
        assert not sum(one.failed for one in results), name

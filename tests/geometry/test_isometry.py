from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames import IllegalError, UnreadableError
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
from mathgames.geometry.moves import IDENTITY
from tests.geometry.strategies import isometries, lines, numbers, points


def theirs(point):
    return sympy.Point(*map(sympy.Rational, point))


@given(isometries, isometries, isometries)
def test_group_laws(first, second, third):
    assert (first @ second) @ third == first @ (second @ third)
    assert first @ IDENTITY == first == IDENTITY @ first
    assert first @ first.inverse() == IDENTITY == first.inverse() @ first


@given(isometries, isometries, points)
def test_composition_goes_right_to_left_like_the_matrices(second, first, point):
    assert (second @ first)(point) == second(first(point))
    assert (second @ first).matrix == second.matrix * first.matrix


@given(isometries, points)
def test_both_matrix_forms_move_points(move, point):
    column, image = sympy.Matrix(theirs(point)), sympy.Matrix(theirs(move(point)))
    assert move.linear * column + move.shift == image
    assert move.matrix * sympy.Matrix([*column, 1]) == sympy.Matrix([*image, 1])
    assert move.linear.det() == (-1 if move.flips else 1)
    assert Isometry.from_matrix(move.matrix) == move


@given(lines, points)
def test_reflection_agrees_with_sympy(axis, point):
    mirror = sympy.Line(theirs(axis.point), theirs(axis.point + axis.direction))
    assert theirs(reflection(axis)(point)) == 2 * mirror.projection(theirs(point)) - theirs(point)


@given(points, st.integers(-5, 5), points)
def test_rotation_and_translation_agree_with_sympy(centre, quarters, point):
    turned = theirs(point).rotate(quarters * sympy.pi / 2, theirs(centre))
    assert theirs(rotation(centre, 90 * quarters)(point)) == turned
    assert theirs(translation(centre)(point)) == theirs(point).translate(*theirs(centre))


@given(isometries)
def test_a_move_is_rebuilt_from_what_it_tells_of_itself(move):
    match move.kind:
        case "identity":
            assert move == IDENTITY
        case "translation":
            assert move == translation(move.vector)
        case "reflection":
            assert move == reflection(move.axis)
        case "glide reflection":
            assert move == glide_reflection(move.axis, move.vector) != reflection(move.axis)
        case "rotation":
            assert move(move.centre) == move.centre
            radians = move.angle * sympy.pi / 180
            assert (sympy.cos(radians), sympy.sin(radians)) == tuple(move.linear[:, 0])


@given(lines, numbers.filter(bool))
def test_a_glide_gives_back_its_axis_and_vector(axis, length):
    glide = glide_reflection(axis, axis.direction * length)
    assert (glide.kind, glide.axis, glide.vector) == (
        "glide reflection",
        axis,
        axis.direction * length,
    )
    assert (glide.centre, glide.angle) == (None, None)


@given(isometries, lines)
def test_a_line_goes_with_its_points(move, line):
    assert move(line.point + line.direction * 3) in move(line)
    assert reflection(move(line)) == move @ reflection(line) @ move.inverse()


def test_a_figure_agrees_with_sympy():
    corners, axis = [(0, 0), (4, 1), (1, 3)], [(0, 1), (2, 2)]
    expected = sympy.Polygon(*corners).reflect(sympy.Line(*axis))
    image = reflection(Line(*axis))(Figure(*corners))
    assert image == Figure(*expected.vertices)
    assert image.area == abs(expected.area)


@pytest.mark.parametrize(("degrees", "angle"), [(90, 90), (180, 180), (-180, 180), (270, -90)])
def test_angles(degrees, angle):
    assert rotation((1, 2), degrees).angle == angle


def test_decimals_mean_what_was_typed():
    assert Point(0.1, sympy.Rational(1, 3)) == Point(Fraction(1, 10), Fraction(1, 3))


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda: rotation((0, 0), 53.13), IllegalError, "whole degrees"),
        (lambda: Line((1, 2), (1, 2)), IllegalError, r"both are \(1, 2\)"),
        (lambda: glide_reflection(Line.vertical(1), (1, 0)), IllegalError, "parallel"),
        (lambda: reflection("x = 1"), UnreadableError, "not a line"),
        (lambda: translation((1, 2, 3)), UnreadableError, "two numbers"),
        (lambda: Point("1", 2), UnreadableError, "not an exact number"),
        (lambda: Point(float("nan"), 2), UnreadableError, "not an exact number"),
        (lambda: Point(sympy.cbrt(2), 2), UnreadableError, "not an exact number"),
        (lambda: Isometry.from_matrix([[2, 0], [0, 2]]), IllegalError, "keep lengths"),
        (lambda: Isometry.from_matrix([[1, 1], [0, 1]]), IllegalError, "keep lengths"),
        (lambda: Isometry.from_matrix([[1, 0], [0]]), UnreadableError, "2×2"),
        (lambda: Isometry.from_matrix(3), UnreadableError, "2×2"),
    ],
)
def test_bad_input(attempt, error, message):
    with pytest.raises(error, match=message):
        attempt()

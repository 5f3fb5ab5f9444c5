"""Turns by any angle, similarities and other matrices, against sympy."""

import copy
from fractions import Fraction
from itertools import product

import pytest
import sympy
from sympy import pi

from mathgames import IllegalError
from mathgames.geometry import (
    Affine,
    Figure,
    Isometry,
    Line,
    Point,
    Similarity,
    homothety,
    reflection,
    regular_polygon,
    rotation,
    similarity,
    sqrt,
    translation,
)
from mathgames.geometry.moves import IDENTITY
from mathgames.geometry.symmetry import own_symmetries

TRIANGLE = Figure((0, 0), (4, 1), (1, 3))


def is_near(ours, theirs):
    return all(
        abs(sympy.N(a - b, 40)) < 1e-30 for a, b in zip(ours.to_sympy(), theirs, strict=True)
    )


def test_every_whole_angle_is_told_back():
    turn, step = IDENTITY, rotation((1, 2), 1)
    for degrees in range(1, 360):
        turn = turn @ step
        assert turn == rotation((1, 2), degrees)
        if degrees % 23 == 1:
            assert (turn.centre, turn.degrees) == ((1, 2), degrees - 360 * (degrees > 180))
    assert turn @ step == IDENTITY == rotation((1, 2), 40) ** 9


@pytest.mark.parametrize("angle", [2 * pi / 5, -2 * pi / 9, 5 * pi / 6, 2 * pi / 7, pi / 8])
def test_a_rotation_agrees_with_sympy(angle):
    turn = rotation((1, 2), angle)
    assert turn == rotation((1, 2), float(angle * 180 / pi))
    assert turn.angle == angle * 180 / pi
    assert is_near(turn((4, -1)), sympy.Point(4, -1).rotate(angle, sympy.Point(1, 2)))
    assert turn(TRIANGLE).area == TRIANGLE.area
    mirrors = reflection(Line.at_angle((1, 2), angle / 2)), reflection(Line.horizontal(2))
    assert mirrors[0] @ mirrors[1] == turn
    assert mirrors[0].axis == Line.at_angle((1, 2), angle / 2)


def test_the_matrix_of_150_degrees_shows_its_surds():
    turn, root = rotation((0, 0), 150), sympy.sqrt(3)
    assert turn.linear == sympy.Matrix([[-root, -1], [1, -root]]) / 2
    assert Isometry.from_matrix(turn.linear) == turn
    assert r"- \frac{\sqrt{3}}{2} & - \frac{1}{2}" in turn._repr_latex_()
    assert turn.rule("en") == "(x, y) ↦ (−(√3/2)x − 0.5y, 0.5x − (√3/2)y)"


@pytest.mark.parametrize("sides", [3, 5, 6, 7, 9])
def test_a_regular_polygon_agrees_with_sympy(sides):
    ours, theirs = regular_polygon(sides, (1, 2), (4, 2)), sympy.RegularPolygon((1, 2), 3, sides)
    assert ours == Figure(theirs) == rotation((1, 2), 360 / sides)(ours)
    assert float(ours.area) == pytest.approx(float(theirs.area))
    kinds = [move.kind for move in own_symmetries(ours)]
    assert (len(kinds), kinds.count("reflection")) == (2 * sides, sides)


@pytest.mark.parametrize("ratio", [-2, Fraction(1, 3), sqrt(2)])
def test_a_homothety_agrees_with_sympy(ratio):
    move, factor = homothety((1, 1), ratio), sympy.sympify(ratio)
    assert is_near(move((3, 2)), sympy.Point(3, 2).scale(factor, factor, (1, 1)))
    assert (move.kind, move.centre, move.ratio, move.angle) == ("homothety", (1, 1), ratio, None)
    assert move(TRIANGLE).area == ratio**2 * TRIANGLE.area
    assert move.inverse() == homothety((1, 1), 1 / Fraction(1) / ratio) == move**-1
    assert move(sympy.Circle((1, 1), 3)) == sympy.Circle((1, 1), 3 * abs(factor))


def test_a_move_is_of_the_narrowest_class():
    double, half = homothety((0, 0), 2), homothety((2, 0), 0.5)
    spiral, stretch = rotation((0, 0), 45) @ double, Affine.from_matrix([[2, 0], [0, 1]])
    assert half @ double == translation((1, 0))
    assert homothety((1, 2), -1) == rotation((1, 2), 180)
    assert (spiral, spiral.ratio, spiral.angle) == (similarity((0, 0), 2, 45), 2, 45)
    assert stretch @ Affine.from_matrix([[1, 0], [0, 2]]) == double
    moves = [stretch, spiral, spiral @ double**-1]
    assert [type(copy.deepcopy(move)) for move in moves] == [Affine, Similarity, Isometry]
    assert not any(move.keeps_grid for move in (*moves, double))


@pytest.mark.parametrize("shift", [(0, 0), (2, -2)])
def test_what_a_matrix_says_of_itself_is_true(shift):
    kinds = set()
    for a, b, c, d in product((-1, 0, 1, 2), repeat=4):
        move = Affine.from_matrix([[a, b, shift[0]], [c, d, shift[1]], [0, 0, 1]])
        kinds.add(move.kind)
        if move.centre:
            assert move(move.centre) == move.centre
        if move.determinant:
            assert move @ move.inverse() == IDENTITY
        if move.kind in ("stretch", "shear", "projection"):
            assert all(
                move(at) == at for at in (move.axis.point, move.axis.point + move.axis.direction)
            )
            assert move.on_vector(move.direction) == move.direction * (a * d - b * c)
            assert (move.direction == move.axis.direction) == (move.kind == "shear")
        if move.kind == "opposite similarity":
            assert move == homothety(move.centre, move.ratio) @ reflection(move.axis)
        assert (move.kind == "projection") == (
            move @ move == move != IDENTITY and any((a, b, c, d))
        )
        assert move.words("fr").endswith(".")
    assert kinds >= {"homothety", "spiral similarity", "stretch", "shear", "projection", "affine"}


def matrix(*rows):
    return Affine.from_matrix(rows)


@pytest.mark.parametrize(
    ("move", "lang", "level", "words"),
    [
        (rotation((1, 2), -72), "en", "3e", "Rotation by 72° clockwise, around (1, 2)."),
        (rotation((1, 2), 72), "fr", "3e", "Rotation de 72° autour du point (1 ; 2), dans le sens"),
        (homothety((1, 1), -2), "fr", "3e", "Homothétie de centre (1 ; 1) et de rapport −2."),
        (homothety((1, 1), -0.5), "fr", "4e", "Une réduction"),
        (matrix((1, 1), (-1, 1)), "en", "lycee", "scale factor √2, turning by 45° clockwise."),
        (matrix((3, -4), (4, 3)), "en", "3e", "factor 5, then rotation by about 53.1° anti"),
        (matrix((0, 2), (2, 0)), "en", "lycee", "Reflection in the line y = x, then enlargement"),
        (matrix((1, 2), (0, 1)), "en", "lycee", "takes (0, 1) to (2, 1). The line y = 0 stays"),
        (matrix((3, 0), (0, 1)), "fr", "lycee", "Affinité orthogonale d’axe x = 0 et de rapport 3"),
        (matrix((3, 0), (0, 2)), "en", "lycee", "3 horizontally and 2 vertically"),
        (
            matrix((0.5, 0.5), (0.5, 0.5)),
            "en",
            "lycee",
            "Orthogonal projection onto the line y = x.",
        ),
        (matrix((1, 1), (0, 0)), "en", "lycee", "onto the line y = 0, in the direction (1, −1)."),
        (matrix((1, 2), (2, 4)), "en", "lycee", "flattened onto the line y = 2x."),
        (matrix((0, 0), (0, 0)), "en", "lycee", "Every point goes to (0, 0)."),
        (matrix((1, 2), (3, 4)), "en", "lycee", "turned over, and areas are multiplied by 2."),
        (matrix((1, 2), (3, 4)), "en", "3e", "pulled out of shape"),
    ],
)
def test_words(move, lang, level, words):
    assert words in move.words(lang, level).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: homothety((1, 1), 0), "ratio cannot be 0"),
        (lambda: homothety((1, 1), 2) ** 10**30, "limit is 1000"),
        (lambda: matrix((1, 0), (0, 0)).inverse(), "no move undoes it"),
        (lambda: matrix((1, 0), (0, 0))(TRIANGLE), "flattens a figure"),
        (lambda: Similarity.from_matrix([[1, 2], [0, 1]]), "not a similarity"),
        (lambda: regular_polygon(101), "from 3 to 100 sides"),
        (lambda: rotation(Point(0, 0), 3.14), "in radians"),
    ],
)
def test_bad_input(attempt, message):
    with pytest.raises(IllegalError, match=message):
        attempt()

from collections import Counter
from itertools import product

import pytest
import sympy

from mathgames import IllegalError, UnreadableError
from mathgames.geometry import SpaceMove, space_reflection, space_rotation
from mathgames.geometry.cubes import ABOUT_X, ABOUT_Y, ABOUT_Z, TURNS


def test_the_turns_are_the_rotation_group_of_the_cube():
    assert Counter(turn.degrees for turn in set(TURNS)) == {0: 1, 90: 6, 120: 8, 180: 9}
    for second, first in product(TURNS, (ABOUT_X, ABOUT_Y, ABOUT_Z)):
        assert (second @ first).matrix == second.matrix * first.matrix


@pytest.mark.parametrize("turn", TURNS[1:])
def test_sympy_rebuilds_a_turn_from_its_axis_and_angle(turn):
    quaternion = sympy.Quaternion.from_axis_angle(turn.axis, sympy.rad(turn.degrees))
    assert quaternion.to_rotation_matrix() == turn.matrix


def test_words_and_rule():
    assert (ABOUT_Z.words("en"), ABOUT_Z.rule("en")) == (
        "Quarter turn about the z-axis.",
        "(x, y, z) ↦ (−y, x, z)",
    )
    assert (ABOUT_Y @ ABOUT_Y).words("fr") == "Demi-tour autour de l’axe des y."
    assert (ABOUT_X @ ABOUT_Y).words("en") == "A third of a turn about the axis along (1, 1, 1)."


@pytest.mark.parametrize(
    ("axis", "degrees"), [((0, 1, 0), 30), ((1, -2, 2), 72), ((1, 1, 0), 45), ((2, 3, 5), 180)]
)
def test_any_turn_agrees_with_sympy(axis, degrees):
    turn = space_rotation(axis, degrees)
    theirs = sympy.Quaternion.from_axis_angle(axis, sympy.rad(degrees)).to_rotation_matrix()
    assert (turn.matrix - theirs).evalf(40).norm() < 1e-30
    assert (turn.kind, turn.axis, turn.degrees) == ("rotation", axis, degrees)
    assert turn.inverse() == space_rotation(axis, -degrees)


@pytest.mark.parametrize("normal", [(0, 0, 1), (1, -1, 0), (1, 2, -3)])
def test_a_reflection_agrees_with_sympy(normal):
    mirror, point = space_reflection(normal), sympy.Point3D(3, 1, 4)
    foot = sympy.Plane((0, 0, 0), normal_vector=normal).projection(point)
    assert sympy.Point3D(mirror(point)) == 2 * foot - point
    assert (mirror.kind, mirror.normal) == ("reflection", normal)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (space_rotation("x", 30), "Rotation by 30° about the x-axis."),
        (space_reflection((2, -4, 2)), "Reflection in the plane x − 2y + z = 0."),
        (space_reflection("x") @ space_reflection("y"), "Half-turn about the z-axis."),
        (space_reflection("z") @ ABOUT_Z @ ABOUT_Z, "Central symmetry about the origin."),
        (space_reflection("z") @ ABOUT_Z, "about the z-axis. Then reflection in the plane z = 0."),
        (SpaceMove.from_matrix(sympy.diag(1, 2, -3)), "Volumes are multiplied by 6."),
        (SpaceMove.from_matrix(sympy.diag(1, 1, 0)), "flattened"),
    ],
)
def test_any_matrix_has_words(move, words):
    assert words in move.words("en")


def test_bad_input():
    for axis in "w", (0, 0, 0):
        with pytest.raises(IllegalError, match="gives no direction"):
            space_rotation(axis, 90)
    with pytest.raises(UnreadableError, match="three numbers"):
        space_reflection((1, 2))
    with pytest.raises(UnreadableError, match="3×3"):
        SpaceMove.from_matrix([[1, 0], [0, 1]])

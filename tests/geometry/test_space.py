from collections import Counter
from itertools import product

import pytest
import sympy

from mathgames.geometry.space import ABOUT_X, ABOUT_Y, ABOUT_Z, TURNS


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

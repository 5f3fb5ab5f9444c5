"""Moves that need surds or change lengths: keys state them, and each kind poses them."""

import pytest
import sympy

from mathgames import Exercise
from mathgames.geometry import Affine, Line, homothety, reflection, rotation, similarity, sqrt
from mathgames.language.catalogue import say
from mathgames.language.errors import InputError
from mathgames.plane.values import MOVE_READERS, stated_moves

TRIANGLE = "(1, 1) (4, 1) (2, 3)"
STATED = [
    ({"centre": "(1, 2)", "angle": 72}, rotation((1, 2), 72)),
    ({"angle": 360 / 7}, rotation((0, 0), 2 * sympy.pi / 7)),
    ({"axis": "y = √3x"}, reflection(Line.at_angle((0, 0), 60))),
    ({"centre": "(1, 1)", "ratio": -2}, homothety((1, 1), -2)),
    ({"ratio": "1/2"}, homothety((0, 0), 0.5)),
    ({"centre": (1, 1), "ratio": sympy.sqrt(2), "angle": "45°"}, similarity((1, 1), sqrt(2), 45)),
    ({"move": "[1 2; 0 1]"}, Affine.from_matrix([[1, 2], [0, 1]])),
    ({"move": [[1, 0], [0, 0]]}, Affine.from_matrix([[1, 0], [0, 0]])),
]


@pytest.mark.parametrize(("keys", "move"), STATED)
def test_keys_state_them(keys, move):
    assert stated_moves({key: MOVE_READERS[key](value) for key, value in keys.items()}) == (move,)


@pytest.mark.parametrize("key", ["ratio", "rapport"])
def test_a_ratio_of_zero(key):
    with pytest.raises(InputError, match="ratio cannot be 0"):
        Exercise(kind="image", of="(3, 2)", centre="(1, 1)", **{key: 0})


@pytest.mark.parametrize(("keys", "move"), STATED)
def test_a_matrix_is_asked_for_of_each(keys, move):
    assert Exercise(kind="matrix", **keys).answer(move).correct


@pytest.mark.parametrize(("keys", "move"), STATED)
def test_each_is_identified_from_its_figures_or_its_matrix(keys, move):
    given = {"of": TRIANGLE, **keys} if move.keeps_angles else {"matrix": move}
    assert Exercise(kind="identify", **given).answer(move).correct
    assert Exercise(kind="identify", of=TRIANGLE, angle=90).answer(move).correct is False


@pytest.mark.parametrize(("keys", "move"), STATED)
def test_an_image_is_asked_for_under_each(keys, move):
    assert Exercise(kind="image", of=TRIANGLE, **keys).answer(move).correct


def test_a_check_of_ones_own_is_given_surds():
    def is_root(number):
        return number == sympy.sqrt(3) / 2

    exercise = Exercise(kind="own", text="cos 30°?", reads="number", check=is_root)
    answers = ("racine(3)/2", sympy.cos(sympy.pi / 6), "0.866")
    assert [exercise.answer(one).correct for one in answers] == [True, True, False]


def test_a_root_is_not_taken_for_the_number_under_it():
    exercise = Exercise(kind="number", text="How long?", answer=3)
    assert not any(exercise.answer(one).correct for one in ("√3", "sqrt(3)", "cos(3°)", sqrt(3)))


@pytest.mark.parametrize(("centre", "name"), [("K(2, 2)", "K"), ("(2, 2)", "O")])
def test_a_centre_has_no_coordinates_on_paper_that_has_none(centre, name):
    exercise = Exercise("image", of="(5, 3)", centre=centre, ratio=3, coordinates=False, lang="en")
    assert f"with centre {name} and" in say(exercise._session.view.heading, "en")

from itertools import combinations

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames import IllegalError
from mathgames.geometry import Figure, Line, rotation

SQUARE = [(0, 0), (2, 0), (2, 2), (0, 2)]


def test_equal_figures_cover_the_same_points():
    square = Figure(*SQUARE)
    assert square == Figure(*reversed(SQUARE)) == Figure((1, 0), *SQUARE[1:], (0, 0))
    assert {rotation((1, 1), 90)(square)} == {square}
    assert rotation((0, 0), 90)(square) != square


def test_a_line_is_the_same_however_it_was_given():
    assert Line((0, 1), (2, 2)) == Line((6, 4), (-2, 0))
    assert Line((3, 5), (3, -1)) == Line.vertical(3) != Line.horizontal(3)


def is_simple(corners):
    if len(set(corners)) < len(corners):
        return False
    sides = [sympy.Segment(*ends) for ends in zip(corners, corners[1:] + corners[:1], strict=True)]
    for (i, one), (j, other) in combinations(enumerate(sides), 2):
        common = one.intersection(other)
        follows = j - i in (1, len(sides) - 1)
        if common and not (follows and isinstance(common[0], sympy.Point)):
            return False
    return True


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=3, max_size=5))
def test_a_polygon_is_refused_exactly_when_sympy_finds_it_crossed(corners):
    if is_simple(corners):
        assert Figure(*corners).area == abs(sympy.Polygon(*corners).area)
    else:
        with pytest.raises(IllegalError, match="cross"):
            Figure(*corners)


def test_too_few_or_too_many_corners():
    for corners in (SQUARE[:2], [(x, x * x) for x in range(101)]):
        with pytest.raises(IllegalError, match="from 3 to 100"):
            Figure(*corners)

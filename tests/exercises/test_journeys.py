import pytest

from mathgames.drawing import palette
from mathgames.geometry import Line, Point, reflection, rotation
from mathgames.plane.paper import Paper
from mathgames.plane.pencil import Pencil, journeys


@pytest.mark.parametrize("move", [reflection(Line.vertical(0)), rotation((0, 0), 180)])
def test_segments_of_other_lengths_do_not_get_the_same_ticks(move):
    first, *others = corners = (Point(1, 1), Point(4, 1), Point(2, 3))
    pencil = Pencil(Paper.around(corners), palette.GOOD)
    marked = pencil.journey(move, first)
    bare = (pencil.halves(one, move(one))[0] for one in others)
    assert journeys(pencil, move, corners) == (*marked, *bare)

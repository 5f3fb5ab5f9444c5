"""A figure's own symmetries, the gallery that offers figures, and the square's table."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from sympy.combinatorics import DihedralGroup, Permutation

from mathgames.geometry import Figure, Point
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.geometry.symmetry import own_symmetries, symmetries
from mathgames.katamini.pieces import PIECES
from mathgames.lab.figure import NAMES, LabFigure
from mathgames.lab.square import CELLS, result
from mathgames.play.screen import Press, Tap, Type
from tests.geometry.strategies import isometries
from tests.support.experiments import axis_through, drag, offered, opened, press
from tests.support.pupil import after, note

#: Axes, and turns (the identity among them), as in any schoolbook.
USUAL = {
    "carp": (0, 1),
    "triangle": (0, 1),
    "isosceles": (1, 1),
    "rectangle": (2, 2),
    "square": (4, 4),
    "rhombus": (2, 2),
    "parallelogram": (0, 2),
    "kite": (1, 1),
    "trapezium": (1, 1),
    "hexagon": (2, 2),
    "windmill": (0, 4),
    "flag": (0, 1),
    "isosceles-trapezium": (1, 1),
    "isosceles-triangle": (1, 1),
    "right-triangle": (0, 1),
}


@pytest.mark.parametrize("name", NAMES)
def test_each_figure_of_the_gallery_has_its_known_symmetries(name):
    flips = Counter(move.flips for move in LabFigure.named(name).symmetries)
    if name in PIECES:
        assert flips == Counter(move.flips for move in symmetries(PIECES[name].cells))
    else:
        assert (flips[True], flips[False]) == USUAL[name]


@given(isometries)
def test_symmetries_go_with_the_figure_at_any_slant(move):
    for name in ("square", "windmill", "kite"):
        figure = LabFigure.named(name).figure
        expected = {move @ one @ move.inverse() for one in own_symmetries(figure)}
        assert own_symmetries(move(figure)) == expected


def test_a_corner_in_the_middle_of_a_side_hides_no_symmetry():
    assert len(own_symmetries(Figure((0, 0), (1, 0), (3, 0), (3, 3), (0, 3)))) == 8


@pytest.mark.parametrize("name", NAMES)
def test_every_axis_and_centre_of_the_gallery_can_be_found_by_hand(name):
    screen = opened(name, activity="axes")
    moves, middle = screen.state.subject.symmetries, screen.state.subject.middle
    near = [middle + Point(x, y) / 2 for x in range(-5, 6) for y in range(-5, 6)]
    assert screen.state.axes.move not in moves
    for move in (one for one in moves if one.flips):
        fixed = [tuple(map(float, point)) for point in near if move(point) == point]
        ends = sorted(
            (fixed[0], fixed[-1]), key=lambda at: Point(*at) == screen.state.axes.tool.end
        )
        screen = after(screen, *axis_through(*ends))
    for move in (one for one in moves if one.centre):
        kind = "half" if move.is_half_turn else "turn"
        screen = after(screen, press(f"pick.{kind}"), drag("tool.0.whole", *move.centre))
    assert note(after(screen, press("check"))).startswith("Well done!")


def test_a_diagonal_of_a_rectangle_is_not_an_axis_and_the_hunt_is_not_over():
    screen = after(opened(activity="axes", level="6e"), *axis_through((-6, 2), (-2, 4)))
    assert "two equal halves" in note(screen)
    assert "still an axis to find" in note(after(screen, press("check")))
    assert note(after(screen, press("reveal"))) == "This figure has 2 axes of symmetry."


def test_the_centre_is_asked_for_only_once_it_is_taught():
    sixth, fifth = (opened("parallelogram", activity="axes", level=one) for one in ("6e", "5e"))
    assert note(after(sixth, press("check"))) == "Well done! This figure has no axis of symmetry."
    assert "a centre to find" in note(after(fifth, press("check")))


def test_another_figure_starts_another_hunt():
    screen = after(opened(activity="axes"), press("reveal"), press("next"))
    assert (screen.state.subject.name, screen.state.axes.found) == ("square", frozenset())
    assert len(after(screen, Press("undo")).state.axes.found) == 3


def taps(*corners):
    return [Tap(f"point.{x}.{y}") for x, y in corners]


def test_a_polygon_that_crosses_itself_is_refused_and_can_be_mended():
    sketching = after(opened(), press("gallery"), Tap("sketch"))
    crossed = after(sketching, *taps((0, 0), (4, 0), (0, 3), (3, 3), (0, 0)))
    assert ("must not cross" in note(crossed), len(crossed.sketch.corners)) == (True, 4)
    mended = after(crossed, press("rub"), press("finish"))
    assert (mended.sketch, mended.state.subject.figure) == (None, Figure((0, 0), (4, 0), (0, 3)))


def test_corners_can_be_typed_and_a_piece_picked():
    gallery = after(opened(), press("gallery"))
    typed = after(
        gallery, Tap("sketch"), Type("corners", "(0, 0) (1.5, 0) (0, 2)"), press("finish")
    )
    assert typed.state.subject.figure.area == 1.5
    assert after(gallery, Tap("figure.F5")).state.subject.figure.area == 5


def test_the_table_is_that_of_the_dihedral_group_acting_on_the_corners():
    corners = [Point(1, 1), Point(-1, 1), Point(-1, -1), Point(1, -1)]
    acts = [Permutation([corners.index(move(at)) for at in corners]) for move in SQUARE_SYMMETRIES]
    assert set(acts) == set(DihedralGroup(4).elements)
    assert all(acts[result(first, second)] == acts[first] * acts[second] for first, second in CELLS)
    assert sum(result(a, b) != result(b, a) for a, b in permutations(range(8), 2)) == 24


def test_the_table_fills_as_it_is_tapped_and_compares_the_two_orders():
    screen = after(opened(activity="square"), Tap("cell.4.6"))
    assert note(screen) == (
        "First the vertical mirror, then the horizontal mirror: that makes the half-turn."
    )
    assert note(after(screen, press("swap"))).endswith("The other order gives the same.")
    assert note(after(screen, Tap("cell.1.4"), press("swap"))).endswith("something else!")
    assert after(screen, Tap("row.1")).state.square.move == SQUARE_SYMMETRIES[1]
    assert "reveal" not in offered(after(screen, press("reveal")))


def test_a_shape_of_the_questions_opens_with_its_own_corners_and_title():
    screen = opened("isosceles-triangle", activity="axes")
    (left, bottom), (right, top) = screen.state.subject.box
    assert (right - left, top - bottom) == (4, 5)
    assert screen.state.subject.title.say("fr") == "Triangle isocèle"
    assert after(screen, press("next")).state.subject.name == "carp"

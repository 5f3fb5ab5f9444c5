"""One move, and chains of them."""

import random

import pytest
import sympy
from hypothesis import given

from mathgames.drawing.path import spot
from mathgames.geometry import Line, Point, reflection, rotation, translation
from mathgames.lab.tool import KINDS, Tool
from mathgames.play.screen import Press, Tap, Type
from tests.geometry.strategies import isometries
from tests.support.experiments import (
    axis_through,
    drag,
    is_drawn,
    offered,
    opened,
    panel,
    press,
    strokes,
)
from tests.support.monkey import rampage
from tests.support.pupil import after, note

TRIANGLE = "(-5, 1) (-2, 1) (-4, 4)"


def move_of(screen):
    return screen.state.activity.move


def test_a_dragged_axis_stops_on_the_grid_and_its_image_is_sympy_s():
    screen = after(opened(TRIANGLE), *axis_through((-1.2, -3.8), (2.3, 2.1)))
    axis = sympy.Line((-1, -4), (2, 2))
    images = [sympy.Point(*corner).reflect(axis) for corner in screen.state.subject.corners]
    assert move_of(screen) == reflection(Line((-1, -4), (2, 2)))
    assert is_drawn(screen, *(complex(*image) for image in images))
    assert "y = 2x − 2" in panel(screen)


def test_a_whole_axis_and_a_centre_stop_half_way_too_and_never_leave_the_paper():
    assert move_of(after(opened(), drag("tool.0.whole", 1.4, 0))).axis == Line.vertical(1.5)
    half = after(opened(), press("pick.half"))
    assert move_of(after(half, drag("tool.0.whole", 0.6, -1.4))).centre == Point(0.5, -1.5)
    assert move_of(after(half, drag("tool.0.whole", 900, -900))).centre == Point(10, -6)


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_drawn_is_the_exact_image_whatever_is_dragged(kind):
    screen, lots = after(opened(TRIANGLE), press(f"pick.{kind}")), random.Random(kind)
    for _ in range(15):
        target = lots.choice(screen.view().scene.targets)
        screen = after(screen, drag(target.id, lots.uniform(-8, 8), lots.uniform(-6, 6)))
        assert is_drawn(screen, *(spot(move_of(screen)(at)) for at in screen.state.subject.corners))


@given(isometries)
def test_any_isometry_has_a_tool(move):
    special = move.centre or (move.axis and move.axis.foot(Point(0, 0))) or Point(0, 0)
    if max(map(abs, (*special, *move.origin))) < 25:
        assert Tool.of(move).move == move


def test_construction_lines_mark_the_right_angle_and_the_equal_lengths():
    plain = opened(TRIANGLE, "x = 1")
    screen = after(plain, press("construction"))
    assert not is_drawn(plain, -4 + 4j, 1 + 4j, 6 + 4j)
    assert is_drawn(screen, -4 + 4j, 1 + 4j, 6 + 4j)
    assert is_drawn(screen, 0.64 + 4j, 0.64 + 3.64j, 1 + 3.64j)
    ticks = {round(sum(one).real / 6, 6) for one in strokes(screen) if len(one) == 6}
    assert ticks == {-1.5, 3.5}  # three on each half of the line from C


def test_a_point_on_the_axis_has_no_construction_and_is_remarked():
    screen = after(opened(TRIANGLE, construction=True), drag("tool.0.whole", -2, 0))
    assert note(screen) == "B is on the axis, so it is its own image."
    assert "nan" not in repr(strokes(screen))
    swapped = after(screen, drag("tool.0.whole", -3.5, 0))
    assert "perpendicular bisector of AB" in note(swapped)


def test_a_tap_on_the_centre_turns_the_other_way():
    screen = after(opened(), press("pick.turn"))
    assert move_of(screen) == rotation((0, 0), 90)
    assert move_of(after(screen, Tap("tool.0.whole"))) == rotation((0, 0), -90)


def test_an_image_off_the_paper_can_be_brought_into_sight():
    screen = after(opened(TRIANGLE), drag("tool.0.whole", 6, 0))
    assert "zoom" not in offered(opened())
    assert "runs off the paper" in note(screen)
    assert after(screen, press("zoom")).view().scene.extent.right > 17


@pytest.mark.parametrize(
    ("gesture", "sentence"),
    [
        (drag("tool.0.end", 0, -4), "An axis needs two different points"),
        (drag("corner.0", -1, 5), "must not cross"),
        (drag("corner.0", -2, 2), "already a corner there"),
    ],
)
def test_a_bad_drag_gets_a_sentence_and_the_work_stays(gesture, sentence):
    before = after(opened("(-6, 2) (-2, 2) (-2, 4) (-3, 6) (-6, 4)"), drag("tool.0.end", 1, 4))
    screen = after(before, gesture)
    assert (sentence in note(screen), screen.view().note.tone) == (True, "bad")
    assert screen.history is before.history


def test_undo_redo_and_start_again():
    start = opened(TRIANGLE, "x = 1")
    moved = after(start, drag("tool.0.whole", 2, 0), drag("corner.0", -6, 0))
    assert after(moved, Press("undo"), Press("undo")).state == start.state
    assert after(moved, Press("undo"), Press("redo")).state == moved.state
    assert after(moved, Press("restart")).state == start.state
    assert after(moved, Press("restart"), Press("undo")).state == moved.state
    assert "undo" not in offered(after(start, drag("tool.0.whole", 1.1, 0)))


def test_two_crossing_mirrors_make_a_rotation_and_two_parallel_ones_a_translation():
    crossing = after(opened(moves=["x = 0", "y = x"]), drag("tool.0.whole", -1, 0))
    assert move_of(crossing) == rotation((-1, -1), -90)
    assert "cross at 45° make a rotation by 90°" in note(crossing)
    parallel = after(crossing, *axis_through((2, -4), (2, 4), rank=1))
    assert move_of(parallel) == translation((6, 0))
    assert "parallel mirrors make a translation" in note(parallel)
    assert "undo one another" in note(after(parallel, drag("tool.1.whole", -1, 0)))


def test_swapping_the_order_shows_whether_it_matters():
    swapped = after(opened(moves="x = 0 then y = x"), press("swap"))
    assert move_of(swapped) == rotation((0, 0), 90)
    assert "the order matters" in note(swapped)
    assert "does not matter" in note(after(opened(moves="x = 0 then y = 1"), press("swap")))


def test_the_panel_s_factors_multiply_to_the_single_move():
    screen = after(opened(TRIANGLE, activity="chain"), press("add.turn"))
    single, *steps = screen.view().panel
    assert single.factors == tuple(step.move for step in reversed(steps))
    assert sympy.prod(factor.matrix for factor in single.factors) == single.move.matrix
    assert is_drawn(screen, *(spot(single.move(at)) for at in screen.state.subject.corners))
    assert "add.mirror" not in offered(screen)
    assert note(after(screen, *[press("remove")] * 3)).startswith("Add a first move")


def test_typed_moves_are_read_in_the_pupil_s_language_and_bad_ones_stay_in_the_field():
    typing = after(opened(lang="fr"), press("type"))
    screen = after(typing, Type("moves", "axe x = 1,5 puis centre (0 ; 1)"), press("apply"))
    assert screen.state.chain.steps == (reflection(Line.vertical(1.5)), rotation((0, 1), 180))
    refused = after(typing, Type("moves", "axe (1 ; 1) (1 ; 1)"), press("apply"))
    assert (refused.view().note.tone, refused.state) == ("bad", typing.state)
    assert refused.view().forms[0].rows[0][0].text == "axe (1 ; 1) (1 ; 1)"


def test_each_level_has_only_what_it_teaches_in_front_and_the_rest_one_tap_away():
    def front(screen):
        return {name for name in offered(screen) if name.startswith(("open", "pick", "type"))}

    sixth = opened(level="6e")
    assert front(sixth) == {"open.move", "open.axes"}
    assert not any(character.isdigit() for character in panel(sixth).split("mg-rule")[0])
    assert front(opened(level="5e")) - front(sixth) == {"pick.mirror", "pick.half", "type"}
    assert front(opened(level="4e")) - front(opened(level="5e")) == {"pick.slide"}
    assert front(opened(level="3e")) - front(opened(level="4e")) == {"pick.turn", "pick.homothety"}
    assert front(after(sixth, press("more"))) == front(opened())


@pytest.mark.parametrize("activity", ["move", "axes", "chain", "matrix", "square"])
def test_a_pupil_who_presses_everything_loses_no_work_to_an_error(activity):
    start = opened(activity=activity, activities=[activity], construction=True)
    for before, screen in rampage(start, random.Random(activity), 60):
        assert screen.view().note.tone != "bad" or screen.state == before.state

"""Turns by any angle, homotheties, regular polygons and figures of one's own."""

import cmath
import math

import pytest
import sympy

from mathgames import SymmetryLab
from mathgames.geometry import Affine, Line, Point, homothety, reflection, rotation, similarity
from mathgames.geometry.symmetry import own_symmetries
from mathgames.lab.figure import REGULAR, LabFigure
from mathgames.play.screen import Drop, Tap, Type
from mathgames.web.protocol import write_view
from tests.support.experiments import axis_through, drag, is_drawn, opened, panel, press
from tests.support.pupil import after, note

TRIANGLE = "(-5, 1) (-2, 1) (-4, 4)"
CORNERS = [sympy.Point(at) for at in ((-5, 1), (-2, 1), (-4, 4))]
OWN = "O(-1, 0) A(1, 1) B(3, 1) C(1, 2), ABC, circle A 1, (d): y = -1"


def dial(centre, degrees):
    return Drop("tool.0.amount", centre + cmath.rect(5, math.radians(degrees)))


def test_the_dial_stops_at_whole_degrees_and_the_image_is_sympy_s():
    screen = after(opened(TRIANGLE, "rotation 90 (1, 0)"), dial(1, 149.7))
    images = (corner.rotate(sympy.rad(150), (1, 0)) for corner in CORNERS)
    assert is_drawn(screen, *(complex(*image) for image in images))
    assert screen.state.move.move.matrix[0, 0] == -sympy.sqrt(3) / 2
    assert after(screen, dial(1, 180), dial(1, -37)).state.move.move == rotation((1, 0), -37)
    assert "nothing moves" in note(after(screen, dial(1, 0)))


def test_a_ratio_is_typed_and_tells_what_it_does_to_lengths_and_areas():
    start = after(opened(TRIANGLE, lang="fr", level="3e"), press("pick.homothety"))
    screen = after(start, drag("tool.0.whole", 0, 1), Type("amount.0", "-1,5"))
    images = [corner.scale(-1.5, -1.5, (0, 1)) for corner in CORNERS]
    assert is_drawn(screen, *(complex(*image) for image in images))
    assert abs(sympy.Polygon(*images).area / sympy.Polygon(*CORNERS).area) == sympy.Rational(9, 4)
    assert "par 1,5, et les aires par 2,25" in note(screen, "fr")
    assert "de l’autre côté" in note(screen, "fr")


@pytest.mark.parametrize(
    ("kind", "text"),
    [("homothety", one) for one in ("0", "", "1000", "x")] + [("turn", "40.123"), ("turn", "√2")],
)
def test_an_amount_that_cannot_be_used_stays_in_its_field(kind, text):
    start = after(opened(), press(f"pick.{kind}"))
    screen = after(start, Type("amount.0", text), press("watch"))
    assert (screen.view().note.tone, screen.state) == ("bad", start.state)
    assert screen.view().forms[0].rows[0][0].text == text


def test_chains_add_angles_and_multiply_ratios():
    turns = after(opened(moves=[rotation((1, 1), 40)] * 3), Type("amount.2", "-80°"))
    assert "undo one another" in note(turns)
    both = after(
        opened(moves=[homothety((0, 0), 2), homothety((2, 0), 2)]), Type("amount.1", "-1/4")
    )
    assert "make one by −0.5" in note(both)
    assert "by 0.5, and areas by 0.25" in panel(both)
    assert "make a translation" in note(after(both, Type("amount.1", "1/2")))


@pytest.mark.parametrize(
    "move", [similarity((1, 0), 2, 30), homothety((1, 1), 2) @ reflection(Line.vertical(0))]
)
def test_a_similarity_is_made_by_two_tools(move):
    lab = SymmetryLab(moves=move)
    assert (len(lab.moves), lab.matrix, lab.isometry) == (2, move.matrix, None)


def test_a_negative_homothety_is_animated_through_its_centre():
    screen = after(opened(moves="homothety (1, 2) ratio -2"), press("watch"))
    (sprite,) = write_view(screen.view(), "en")["sprites"]
    assert [sprite["motion"][key] for key in ("about", "angle", "ratio")] == [[1, 2], 0, -2]


@pytest.mark.parametrize("name", [*REGULAR, "regular-7"])
def test_a_regular_polygon_has_as_many_axes_and_turns_as_sides(name):
    subject = LabFigure.named(name)
    assert len(subject.symmetries) == 2 * int(name.partition("-")[2])
    assert subject.symmetries == own_symmetries(subject.figure)


@pytest.mark.parametrize(("sides", "degrees"), [(5, "72"), (7, "360/7")])
def test_the_axes_and_the_order_of_a_regular_polygon_are_found_by_hand(sides, degrees):
    screen = opened(f"régulier-{sides}", activity="axes", level="3e")
    for corner in screen.state.subject.corners:
        screen = after(screen, *axis_through((-4, 2), (float(corner.x) + 0.1, float(corner.y))))
    assert "try a rotation" in note(after(screen, press("check")))
    screen = after(screen, press("pick.turn"), drag("tool.0.whole", -4, 2))
    assert note(after(screen, dial(-4 + 2j, 360 / sides), press("check"))) == (
        f"Well done! This figure has {sides} axes of symmetry and no centre of symmetry, "
        f"with rotational symmetry of order {sides} ({degrees}°)."
    )


@pytest.mark.parametrize(
    ("figure", "count"),
    [("A(0, 0) B(3, 1), [AB]", 4), ("A(0, 0) B(4, 0), circle A 1, circle B 2", 2), (OWN, 1)],
)
def test_the_symmetries_of_a_figure_of_one_s_own(figure, count):
    assert len(SymmetryLab(figure).symmetries) == count


@pytest.mark.parametrize(
    ("text", "move", "words"),
    [
        ("homothétie de centre O et de rapport -2", homothety((-1, 0), -2), "centre O and"),
        ("rotation 40° centre B", rotation((3, 1), 40), "around B"),
        ("axis (d)", reflection(Line.horizontal(-1)), "the line (d)"),
        ("axis (AC)", reflection(Line.vertical(1)), "the line (AC)"),
        ("the translation that takes O to C", Affine(origin=Point(2, 2)), "takes O to C"),
    ],
)
def test_moves_are_given_and_told_in_the_figure_s_terms(text, move, words):
    lab = SymmetryLab(OWN, text, de="ABC", papier="uni")
    assert (lab.moves, lab.of, lab.paper) == ((move,), "ABC", "plain")
    assert lab.image.points == tuple((name, move(lab.figure.point(name))) for name in "ABC")
    assert words in panel(lab._session.screen)


def test_named_corners_keep_their_names():
    screen = after(opened("M(0, 0) N(4, 0) P(1, 3)", "centre N"), drag("corner.2", 1, 2))
    assert (list(screen.state.subject.points), screen.state.move.move.centre) == (
        list("MNP"),
        (4, 0),
    )


def test_a_polygon_is_tapped_out_on_triangular_paper():
    taps = (Tap(f"point.{at}") for at in ("0.0", "3.0", "0.3", "0.0"))
    screen = after(opened(), press("gallery"), press("paper.triangular"))
    screen = after(screen, press("gallery"), Tap("sketch"), *taps)
    assert len(screen.state.subject.symmetries) == 6


def test_an_irrational_image_is_told_to_two_places():
    image = CORNERS[0].rotate(sympy.rad(37), (1, 0))
    told = "goes to A′ ({:.2f}, {:.2f})".format(*map(float, image)).replace("-", "−")
    assert told in panel(opened(TRIANGLE, "rotation 37 (1, 0)"))


def test_a_figure_of_one_s_own_is_typed_and_a_fault_in_it_loses_nothing():
    sketch = after(opened(lang="fr"), press("gallery"), Tap("sketch"))
    text = "A(1 ; 1) B(4,5 ; 2), [AB], cercle A 2"
    wrong = after(sketch, Type("corners", f"{text}, [AZ]"), press("finish"))
    assert (wrong.view().note.tone, wrong.drafts) == ("bad", {"corners": f"{text}, [AZ]"})
    right = after(wrong, Type("corners", text), press("finish"))
    figure = right.state.subject.diagram
    assert (figure.point("B"), right.unfinished) == ((4.5, 2), None)
    assert [part.sort for part in figure.parts] == ["segment", "circle"]


def test_a_figure_may_be_one_point():
    assert SymmetryLab("M(2, 1)", "homothety (0, 0) ratio 3").image.point("M") == (6, 3)


@pytest.mark.parametrize(
    ("second", "told"), [("vector (2, 0)", "≈(2, 6.67)"), ("axis x = 1", "y ≈ 5.67x − 4.67")]
)
def test_before_the_lycee_a_centre_or_an_axis_with_a_tangent_is_rounded(second, told):
    screen = opened(TRIANGLE, f"rotation 20 (1, 1) then {second}", activity="chain", level="3e")
    assert told in panel(screen)

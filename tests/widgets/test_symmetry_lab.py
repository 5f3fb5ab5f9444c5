"""The symmetry lab in a real browser: by mouse, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from mathgames.drawing.marks import Shape
from mathgames.geometry import Line, Point, homothety, reflection, rotation
from tests.support.experiments import drag, opened
from tests.support.game import fits
from tests.support.pupil import after

TRIANGLE = "(-5, 1) (-2, 1) (-4, 4)"
CORNERS = (Point(-5, 1), Point(-2, 1), Point(-4, 4))
ACTIVITIES = ("move", "axes", "chain", "matrix", "square")


def point(x, y):
    """`Game` names a place by the square whose middle it is."""
    return x - 0.5, y - 0.5


def paths(game):
    """The spots of each follower's path, as the page draws it now."""
    outlines = game.root.locator(".mg-follower path").evaluate_all(
        "(all) => all.filter((one) => one.checkVisibility()).map((one) => one.getAttribute('d'))"
    )
    numbers = (list(map(float, re.findall(r"-?[\d.]+(?:e-?\d+)?", one))) for one in outlines)
    return [list(map(complex, flat[::2], flat[1::2])) for flat in numbers]


def shows(game, spots, within=0.12):
    return any(
        len(path) == len(spots)
        and all(abs(a - b) < within for a, b in zip(path, spots, strict=True))
        for path in paths(game)
    )


def images(move):
    return [complex(*move(corner)) for corner in CORNERS]


def test_the_image_follows_the_mouse_with_no_message_and_the_panel_follows_on_release(lab):
    notebook = lab.open(f"lab = SymmetryLab({TRIANGLE!r}); lab")
    game = notebook.game()
    notebook.sent.clear()
    game.carry(point(0, 4), point(2.3, 3.7))
    assert shows(game, images(reflection(Line((0, -4), (2.3, 3.7)))))
    assert (notebook.sent, game.matrices()) == ([], [[[-1, 0, 0], [0, 1, 0], [0, 0, 1]]])
    game.page.mouse.up()
    game.settle()
    mirror = reflection(Line((0, -4), (2, 4)))
    assert [message["kind"] for message in notebook.sent] == ["drop"]
    assert shows(game, images(mirror), within=0.002)
    expect(game.panel).to_contain_text("y = 4x − 4")
    assert notebook.python("lab.isometry") == repr(mirror)

    game.drag(point(2, 4), point(0, -4))
    assert (game.tone, game.note[:34]) == ("bad", "An axis needs two different points")
    assert shows(game, images(mirror), within=0.002)

    notebook.start_python("lab.isometry = 'centre (1, 0)'")
    expect(game.panel).to_contain_text("half-turn about (1, 0)")
    assert shows(game, [7 - 1j, 4 - 1j, 6 - 4j])


def test_a_dial_and_a_slider_lead_the_image_and_take_keys_and_typing(lab):
    notebook = lab.open(f"lab = SymmetryLab({TRIANGLE!r}, 'rotation 90 (0, 0)', level='3e'); lab")
    game, turn = notebook.game(), rotation((0, 0), 40)
    game.carry("tool.0.amount", point(*map(float, turn((7, 0)))))
    assert shows(game, images(turn), within=0.01)
    expect(game.root.locator(".mg-follower text", has_text="°")).to_have_text("40°")
    game.page.mouse.up()
    expect(game.element("amount.0")).to_have_value("40")
    game.keys("ArrowUp", "ArrowLeft")
    expect(game.panel).to_contain_text("Rotation by 44° anticlockwise")

    game.click("lab.pick.homothety")
    game.carry("tool.0.amount", point(2.6, -4))
    assert shows(game, images(homothety((-9, 4), 0.5)), within=0.01)
    game.page.mouse.up()
    game.settle().keys("ArrowDown")
    assert "by 0.5, and areas by 0.25" in game.note
    expect(game.element("amount.0")).to_have_value("−0.5")

    game.type("amount.0", "-1/3")
    with game.time_stopped():
        game.keys("Enter")
        start = game.root.locator(".mg-sprite").evaluate(
            """(one) => [-9 - 4 / 3, 4 + 1].reduce((x, y) =>
                new DOMMatrix(getComputedStyle(one).transform).transformPoint({ x, y }))"""
        )
    assert (start["x"], start["y"]) == pytest.approx((-5, 1), abs=0.01)


def test_on_triangular_paper_handles_stop_on_nodes_and_on_the_figure_s_points(lab):
    figure = "O(0, 0) A(2, 0) B(2, 2) K(-1.25, 2.25), OAB"
    game = lab.open(f"SymmetryLab({figure!r}, 'rotation 60° centre O', paper='triangular')").game()
    game.drag("tool.0.whole", point(3.1, 1.7))
    expect(game.panel).to_contain_text("around B")
    game.keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown")
    expect(game.panel).to_contain_text("around A")
    game.drag("tool.0.whole", point(0, 1.8))
    expect(game.panel).to_contain_text("around K")
    game.click("lab.gallery", "lab.paper.squared")
    expect(game.panel).to_contain_text("O (0, 0) goes to O′")


def test_under_a_finger_the_page_draws_every_mark_where_python_will(lab):
    options = {"moves": "x = -1 then rotation -90 (0, 0) then vector (1, -1)", "construction": True}
    game = lab.open(f"SymmetryLab(**{options!r})").game()
    expected = after(opened(**options), drag("tool.0.end", -2, 4)).view().scene
    game.carry(point(-1, 4), point(-2, 4))
    drawn = [mark for one in expected.followers for mark in one.still() if isinstance(mark, Shape)]
    on_page = paths(game)
    assert len(on_page) == len(drawn) > 40
    for path, shape in zip(on_page, drawn, strict=True):
        spots = [at for _, some in shape.path.steps for at in some]
        assert max(abs(a - b) for a, b in zip(path, spots, strict=True)) < 0.2


def test_an_eleven_year_old_draws_a_polygon_and_finds_its_axis_by_touch(lab):
    notebook = lab.open(
        "SymmetryLab(lang='fr', level='6e')", width=768, height=1024, has_touch=True
    )
    game = notebook.game()
    top = game.root.bounding_box()["y"]
    game.swipe((point(0, 4), point(2, 2)), (point(0, -4), point(-3, -3)))
    expect(game.panel).to_contain_text("un axe oblique")
    assert game.root.bounding_box()["y"] == top

    game.tap("lab.gallery", "sketch", "point.0.0", "point.4.0", "point.0.3", "point.4.3")
    game.tap("point.0.0")
    assert game.note.startswith("Les côtés d’un polygone")
    game.tap("lab.rub", "lab.rub", "point.2.3", "point.0.0", "lab.open.axes", "lab.check")
    assert game.tone == "bad"
    game.swipe(("tool.0.whole", point(2, 2)))
    assert "c’est un axe de symétrie" in game.note
    game.tap("lab.check")
    assert game.note == "Bravo ! Pour cette figure : 1 axe de symétrie."


def test_the_keyboard_alone_chains_mirrors_edits_a_matrix_and_reads_the_table(lab):
    notebook = lab.open("SymmetryLab(moves=['x = 0', 'x = 2'])")
    game = notebook.game()
    game.tab_to(lambda name: name == "tool.1.whole", key="Shift+Tab")
    game.keys("ArrowRight", "ArrowRight")
    assert game.note.startswith("Two parallel mirrors make a translation")
    game.keys("s")
    second, first, product = game.matrices()[:3]
    assert (second[0], first[0], product[0]) == ([-1, 0, 0], [-1, 0, 6], [1, 0, -6])

    game.keys("t")
    game.page.keyboard.type("y = x then x = 0")
    game.keys("Enter")
    expect(game.panel).to_contain_text("Quarter turn anticlockwise about (0, 0)")

    game.tab_to(lambda name: name == "lab.open.matrix")
    game.keys("Enter")
    game.tab_to(lambda name: name == "entry.1.1")
    game.keys("0", "Enter")
    assert "determinant 0" in game.note
    game.keys("Backspace", "2", "Enter")
    expect(game.panel).to_contain_text("Areas are multiplied by 2")

    game.tab_to(lambda name: name == "lab.open.square", key="Shift+Tab")
    game.keys("Enter")
    game.tab_to(lambda name: name == "row.0")
    game.keys("ArrowDown", "ArrowRight", "ArrowRight", "Enter")
    assert game.note == "First the 90° turn, then the 90° turn: that makes the half-turn."
    assert notebook.cell_types() == ["code", "code"]


@pytest.mark.parametrize(("lang", "width"), [("fr", 1366), ("en", 1366), ("fr", 768)])
def test_every_activity_is_named_large_enough_and_unclipped(lab, lang, width):
    game = lab.open(f"SymmetryLab(lang={lang!r})", width=width, height=768).game()
    for activity in ACTIVITIES:
        game.element(f"lab.open.{activity}").click()
        game.settle()
        faults = game.root.locator("button, input, .mg-target").evaluate_all(
            """(all) => all.filter((one) => {
                const { width, height } = one.getBoundingClientRect();
                if (one.matches(".mg-target")) return !one.ariaLabel;
                return Math.min(width, height) < 44 || one.scrollWidth > one.clientWidth;
            }).map((one) => one.dataset.id)"""
        )
        assert faults == []
        assert game.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")
        assert width < 1366 or fits(game.root)

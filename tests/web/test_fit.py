"""Every game and every step of the course fits its window."""

import json
from functools import cache

import pytest
from playwright.sync_api import expect

from mathgames import Exercise
from tests.support import screens
from tests.support.game import fits

LAPTOP, TABLET, PHONE = (1366, 650), (768, 1024), (390, 750)


@pytest.fixture(scope="module")
def replies(tmp_path_factory):
    @cache
    def record(lang):
        course = screens.of_course(lang, tmp_path_factory.mktemp(lang), answering=lang == "fr")
        return dict((*screens.of_games(lang), *course))

    return record


@pytest.fixture
def page(lab):
    page = lab.browser.new_page()
    yield page
    page.close()


def measure_each(page, replies):
    """A dozen at a time, so that few are painted; as text, which Playwright carries far faster."""
    script = f"(text) => JSON.parse(text).map({screens.MEASURE})"
    dozens = (replies[first : first + 12] for first in range(0, len(replies), 12))
    return [lie for dozen in dozens for lie in page.evaluate(script, json.dumps(dozen))]


def measure(page, reply):
    return measure_each(page, [reply])[0]


def faults(lie, view, window):
    columns = "12" if "duel" in view["name"] else view["name"].partition("Penta ")[2]
    if lie["below"] > 0 or lie["beyond"] > 0:
        yield "out of view"
    if lie["clipped"] or lie["broken"]:
        yield "a button is clipped, or a point broken"
    if lie["scene"] and lie["scene"] < 150 and lie["width"] < 340:
        yield "a tiny drawing"
    if columns.isdigit() and lie["square"] < (44 if int(columns) < 7 else 32):
        yield "small squares"
    if window != PHONE and not view["title"] and (lie["matrix"] or 0) < -4:
        yield "a hidden matrix"


@pytest.mark.parametrize(
    ("host", "window", "lang"),
    [
        ("lab", LAPTOP, "fr"),
        ("site", PHONE, "fr"),
        ("lab", TABLET, "en"),
        ("site", LAPTOP, "en"),
    ],
    ids=["laptop", "phone", "tablet", "site"],
)
def test_question_drawing_buttons_and_feedback_are_in_view(page, replies, host, window, lang):
    """French is the longer, so it is in French that each question is also got wrong."""
    screens.open_page(page, host, window, lang)
    shown = [one.get("phone", one) if window == PHONE else one for one in replies(lang).values()]
    found = []
    for (name, reply), lie in zip(replies(lang).items(), measure_each(page, shown), strict=True):
        found += (f"{name}: {fault}: {lie}" for fault in faults(lie, reply["view"], window))
    assert not found, "\n".join(found)
    assert len(replies(lang)) > 200


def test_a_duel_has_the_whole_height_of_a_laptop(page, replies):
    screens.open_page(page, "site", LAPTOP, "en")
    race = next(reply for name, reply in replies("en").items() if name.endswith("count 1"))
    assert measure(page, race)["square"] >= 44


def test_a_card_keeps_its_two_lines(page, replies):
    screens.open_page(page, "site", LAPTOP, "en")
    measure(page, replies("en")["pentas 17"])
    assert page.locator('[data-id="go:2:again"]').inner_text().startswith("Go on with the lesson\n")


def test_a_note_that_comes_and_goes_moves_the_board_only_once(page):
    screens.open_page(page, "site", (700, 600), "en")
    _, short = next(screens.of_games("en"))
    long = short | {"view": short["view"] | {"note": {"text": "(1, 2) " * 70, "tone": "bad"}}}
    boxes = []
    for reply in (short, long, short, long):
        lie = measure(page, reply)
        assert (lie["below"] <= 0, lie["broken"]) == (True, 0)
        boxes.append(page.locator(".mg-scene").bounding_box())
    assert boxes[0] != boxes[1] == boxes[2] == boxes[3]


def test_feedback_with_maths_is_in_the_note(page):
    screens.open_page(page, "site", LAPTOP, "en")
    exercise = Exercise(kind="number", text="How many?", answer=2, hints=["Think of $x^2$."])
    exercise._session.handle(screens.Press(screens.HINT), exercise._session.frame)
    measure(page, screens.reply(exercise._session))
    expect(page.locator(".mg-note .maths")).to_be_visible()
    expect(page.locator(".mg-prose")).not_to_contain_text("Think")


@pytest.mark.parametrize("window", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_jupyterlab_leaves_the_room_that_is_counted_on(lab, window):
    cell = "Exercise(kind='identify', of='(0, 0) (2, 0) (0, 1)', axis='x = 3', level='lycee')"
    notebook = lab.open("PentaBoard(6)", cell, width=window[0], height=window[1])
    game, (width, height) = notebook.game(), screens.JUPYTERLAB[window]
    assert game.root.bounding_box()["width"] >= width
    assert notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"] >= height
    assert fits(game.root)
    assert game.pixel(1, 0)[0] - game.pixel(0, 0)[0] >= 44
    field = notebook.game(1).element("move")
    field.fill("rotation −90 centre (−2.5, −1.5)")
    assert field.evaluate("(one) => one.scrollWidth <= one.clientWidth")


def test_a_click_in_the_margin_crops_nothing_and_letters_still_play(lab):
    notebook = lab.open("board = PentaBoard(5); board")
    game = notebook.game()
    game.click("O4")
    box = game.root.bounding_box()
    for margin in (-16, -3, box["width"] + 4):
        game.page.mouse.click(box["x"] + margin, box["y"] + 200)
        game.keys("r", "x")
    notebook.command("notebook:enable-output-scrolling")
    area = notebook.page.locator(".jp-Cell-outputArea", has=game.settle().root)
    assert area.bounding_box()["height"] >= game.root.bounding_box()["height"] > box["height"] - 20
    assert notebook.cell_types() == ["code", "code"]
    assert notebook.python("len(board.history)") == "3"


@pytest.mark.parametrize("lacks", ["", "requestFullscreen webkitRequestFullscreen"])
def test_a_game_fills_the_screen_and_escape_leaves(lab, lacks):
    game = lab.open("PentaBoard(5)").game()
    game.root.evaluate("(root, all) => all.forEach((name) => (root[name] = null))", lacks.split())
    before = game.root.locator(".mg-scene").bounding_box()["height"]
    game.click("full-screen")
    game.page.wait_for_function("(real) => !!document.fullscreenElement === real", arg=not lacks)
    assert game.settle().root.bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 768}
    assert game.root.evaluate("(root) => root.contains(document.elementFromPoint(9, 9))")
    assert game.root.locator(".mg-scene").bounding_box()["height"] > before
    game.drag(min(game.squares("O4")), (0, 0))
    assert game.note == "21 squares left to fill."
    game.keys("Escape")
    game.page.wait_for_function("!document.fullscreenElement")
    assert game.settle().root.locator(".mg-scene").bounding_box()["height"] == before

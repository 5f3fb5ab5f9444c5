"""The traps of the widget stack, each sprung in a real browser."""

import base64

from playwright.sync_api import expect

from mathgames.drawing import palette

BOARD = "board = PentaBoard(5); board"
STAGE = "board._stage"
LIVE_WIDGETS = "len(__import__('ipywidgets').widgets.widget._instances)"


def lay_square(game, at=(0, 0)):
    """Lay O4, and take another piece so that the canvas is what paints it."""
    game.drag(min(game.squares("O4")), at)
    game.click(min(game.squares("I2")))


def shows_square(game, at=(0, 0)):
    return game.rest().colour(at[0] + 1.5, at[1] + 1.5) == palette.VIOLET


def test_a_reload_repaints_every_canvas_and_play_goes_on(lab):
    notebook = lab.open(BOARD, "PentaBoard(4)")
    lay_square(notebook.game(0))
    notebook.command("docmanager:save")
    notebook.page.reload()
    assert shows_square(notebook.game(0))
    for index in (0, 1):
        lay_square(notebook.game(index), (2, 3))
        assert shows_square(notebook.game(index), (2, 3))


def test_a_bad_command_on_one_canvas_spares_the_others(lab):
    spoiler = (
        "from ipycanvas import Canvas\nspoiler = Canvas(height=9)\nspoiler.fill_circle(0, 0, -1)"
    )
    notebook = lab.open(spoiler, BOARD, "PentaBoard(4)", alone=True)
    notebook.game(0)
    notebook.python(
        f"{STAGE}._painter.canvas.fill_circle(0, 0, -1), {STAGE}._painter.canvas.flush()"
    )
    lay_square(notebook.game(1))
    assert shows_square(notebook.game(1))
    assert notebook.errors
    assert all("negative" in error for error in notebook.errors)
    notebook.errors.clear()


def test_an_exception_in_mid_frame_leaves_nothing_queued(lab):
    notebook = lab.open(BOARD)
    game = notebook.game()
    notebook.start_python(
        "from mathgames.drawing.marks import Shape\n"
        "from mathgames.drawing.path import box\n"
        f"painter, extent = {STAGE}._painter, board._session.view.scene.extent\n"
        "painter.paint([Shape(box(0, 99, 99), 'black'), Shape(box(0, 1, 1), 'no')], extent, 'en')"
    )
    notebook.python("painter.canvas.flush()")
    assert game.settle().colour(0.5, 0.5) == palette.WHITE
    lay_square(game)
    assert shows_square(game)


def test_letters_never_reach_the_notebook_and_tab_leaves(lab):
    notebook = lab.open(BOARD)
    game = notebook.game()
    cells = notebook.cell_types()
    for place in ((8, 2), "undo", min(game.squares("L4")), "remove", (0, 0), "restart"):
        game.click(place)
        game.keys("r", "m", "x", "d", "d")
    for part in (".mg-panel", ".mg-note"):
        game.root.locator(part).click()
        game.keys("r", "m", "x")
    assert notebook.cell_types() == cells
    game.tab_to(lambda name: name == "rule")
    game.keys("Shift+Tab")
    expect(game.panel).to_be_focused()
    game.keys("Tab", "Tab", "Tab")
    assert game.root.locator(":focus").count() == 0


def test_an_exception_in_a_callback_shows_a_plain_line_and_is_logged(lab):
    notebook = lab.open(
        BOARD,
        "import logging.handlers\n"
        "log = logging.handlers.BufferingHandler(9)\n"
        "logging.getLogger('mathgames').addHandler(log)\n"
        "from unittest.mock import patch\n"
        "fault = patch('mathgames.katamini.tray.Tile.twist', lambda *_: 1 / 0)",
    )
    game = notebook.game()
    notebook.python("fault.start()")
    try:
        game.click(min(game.squares("L4")), "turn-left")
    finally:
        notebook.python("fault.stop(), logging.getLogger('mathgames').removeHandler(log)")
    assert game.note.startswith("Something went wrong")
    assert notebook.python("[record.exc_info[0] for record in log.buffer]") == "[ZeroDivisionError]"
    expect(notebook.page.locator(".jp-Notebook")).not_to_contain_text("Traceback")
    lay_square(game)
    assert shows_square(game)


def test_a_drag_follows_the_pointer_while_a_cell_runs(lab):
    notebook = lab.open(BOARD)
    game = notebook.game()
    notebook.start_python("import time; time.sleep(4)")
    game.carry(min(game.squares("O4")), (8, 1))
    assert game.squares_under(game.root.locator(".mg-held path").first) == {
        (8, 1),
        (9, 1),
        (8, 2),
        (9, 2),
    }
    game.page.mouse.move(*game.at((1, 1)))
    game.page.mouse.up()
    assert min(game.settle().squares("O4")) == (1, 1)


def test_running_a_cell_again_leaves_no_widget_behind(lab):
    notebook = lab.open(BOARD, BOARD)
    notebook.game(1)
    alive = notebook.python(LIVE_WIDGETS)
    for _ in range(5):
        notebook.run_cell(1)
    assert notebook.python(LIVE_WIDGETS) == alive
    for index in (0, 1):
        lay_square(notebook.game(index))
        assert shows_square(notebook.game(index))


def test_in_safari_16_and_the_dark_theme_a_game_plays_on_a_sharp_and_opaque_canvas(lab):
    def as_safari_16(page):
        page.add_init_script("delete AbortSignal.any")

    notebook = lab.open(BOARD, width=2200, height=1400, device_scale_factor=2, prepare=as_safari_16)
    notebook.page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
    )
    try:
        expect(notebook.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        expect(notebook.page.locator("#jupyterlab-splash")).to_have_count(0)
        game = notebook.game()
        canvas = game.root.locator("canvas")
        assert canvas.evaluate(
            "(c) => c.width >= 2 * c.clientWidth && c.height >= 2 * c.clientHeight"
        )
        assert canvas.bounding_box() == game.root.locator(".mg-scene").bounding_box()
        assert game.colour(2.5, 5.6) == palette.PAPER
        expect(game.panel.locator(".mg-help")).to_have_css("color", "rgb(34, 48, 60)")
        lay_square(game)
        assert shows_square(game)
        assert "native" not in notebook.page.evaluate("String(AbortSignal.any)")
    finally:
        notebook.command("apputils:change-theme", theme="JupyterLab Light")
        expect(notebook.page.locator("body")).to_have_attribute("data-jp-theme-light", "true")


def test_a_stopped_kernel_is_said_and_after_a_reload_the_last_picture_shows(lab):
    notebook = lab.open(BOARD)
    still = notebook.page.locator(".mg-still img")
    game = notebook.game()
    first = still.get_attribute("src")
    lay_square(game)
    expect(still).to_be_hidden()
    expect(still).not_to_have_attribute("src", first)
    notebook.command("docmanager:save")
    notebook.stop_kernel()
    game.page.mouse.click(*game.at("L4"))
    expect(game.root.locator(".mg-note")).to_contain_text("run the cell again")
    notebook.page.reload()
    expect(still).to_be_visible(timeout=30_000)
    expect(notebook.page.get_by_text("model not found")).to_be_hidden()
    picture = base64.b64decode(still.get_attribute("src").split(",")[1]).decode()
    assert picture.count("<text") > 30
    assert still.get_attribute("src") != first


def test_a_drag_is_two_messages_and_playing_them_again_changes_nothing(lab):
    notebook = lab.open(BOARD)
    game = notebook.game()
    notebook.sent.clear()
    game.drag(min(game.squares("L4")), (1, 1))
    assert [message["kind"] for message in notebook.sent] == ["grab", "drop"]
    game.click("half-turn")
    squares, frame = game.squares("L4"), notebook.python("board._session.frame")
    junk = [{}, {"kind": "drop", "name": "L4", "at": ["a"], "frame": int(frame)}, "text"]
    for message in [*notebook.sent, *junk]:
        notebook.python(f"{STAGE}.receive({message!r})")
    assert (game.settle().squares("L4"), notebook.python("board._session.frame")) == (
        squares,
        frame,
    )


def test_a_double_click_does_not_fall_through_but_turns_twice(lab):
    notebook = lab.open("PentaDuel()", "PentaCollection()")
    duel = notebook.game(0)
    duel.page.mouse.dblclick(*duel.at("rival steady"), delay=60)
    assert duel.settle().note == "Choose a level."
    game = notebook.game(1)
    game.click(min(game.squares("L4")))
    game.page.mouse.dblclick(*game.at("turn-left"), delay=60)
    assert game.settle().matrices()[1][0][:2] == [-1, 0]
    game.page.mouse.dblclick(*game.at("album"), delay=60)
    assert game.settle().note == "You have not found a Penta yet."

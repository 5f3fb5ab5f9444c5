"""The widgets among others, in JupyterLab."""

from playwright.sync_api import expect

from tests.widgets.test_stage import LIVE_WIDGETS, lay_square, shows_square

IMPORTS = "from ipywidgets import *\n"


def test_a_board_sits_beside_a_slider_that_drives_it_and_a_label_that_follows(lab):
    notebook = lab.open(
        IMPORTS + "board, slider, label = PentaBoard(3), IntSlider(3, 3, 9), Label()\n"
        "link((slider, 'value'), (board, 'n'))\n"
        "dlink((board, 'history'), (label, 'value'), ' / '.join)\n"
        "board.observe(lambda change: 1 / 0, 'tiling')\n"
        "HBox([board, VBox([slider, label])])",
        "board",
    )
    boxed, page = notebook.game(0), notebook.page
    handle = page.locator(".noUi-handle")
    assert boxed.root.bounding_box()["x"] + boxed.root.bounding_box()["width"] <= (
        handle.bounding_box()["x"] + 1
    )
    handle.press("ArrowRight")
    expect(boxed.root.locator(".mg-note")).to_contain_text("Penta 4")
    lay_square(boxed.settle())
    expect(page.locator(".widget-label", has_text="slider 4 / put O4 0 0")).to_be_visible()
    assert shows_square(boxed)
    notebook.python("board._trait_notifiers.pop('tiling'), board.undo()")
    notebook.run_cell(2)
    notebook.python("board.play('put O4 2 3')")
    assert shows_square(notebook.game(1), (2, 3))
    assert shows_square(notebook.game(0), (2, 3))
    alive = notebook.python(LIVE_WIDGETS)
    notebook.run_cell(2)
    assert notebook.python(LIVE_WIDGETS) == alive


def test_a_panel_stands_apart_and_a_board_fits_its_tab(lab):
    notebook = lab.open(
        IMPORTS + "board = PentaBoard(5, layout={'height': '420px'})\n"
        "HBox([Tab([Label('Rules'), board], selected_index=1), board.panel])"
    )
    board, panel = notebook.game(0), notebook.game(1)
    board.click(min(board.squares("L4")), "half-turn")
    expect(panel.panel.locator(".mg-matrix").first).to_be_visible()
    assert panel.matrices()[0][0][:2] == [-1, 0]
    expect(board.panel).to_be_hidden()
    assert 380 < board.root.locator(".mg-game").bounding_box()["height"] <= 421
    panel.click("matrix")
    expect(panel.panel.locator(".mg-matrix")).to_have_count(0)


def test_interact_shows_a_new_board_for_each_value_and_closes_the_last(lab):
    notebook = lab.open(IMPORTS + "interact(lambda n: PentaBoard(n), n=(3, 11));")
    counts, note = [], notebook.page.locator(".mg-note")
    for n in (7, 8, 9, 10):
        expect(note).to_contain_text(f"Penta {n}")
        notebook.game()
        counts.append(notebook.python(LIVE_WIDGETS))
        notebook.page.locator(".noUi-handle").press("ArrowRight")
    expect(note).to_contain_text("Penta 11")
    assert counts[3] == counts[2]
    lay_square(game := notebook.game())
    assert shows_square(game)


def test_a_function_plays_koi_on_screen_and_its_fault_is_told(lab):
    notebook = lab.open(
        "moves = []\npond = KoiPond(seed=7, rival=lambda game: moves[0])\n"
        "first = next(m for m in pond.game.legal_moves() if not pond.game.play(m).winner)\npond"
    )
    game = notebook.game()
    token, *squares = notebook.python("str(first)").strip("'").split()
    game.click(*squares, token)
    expect(game.root.locator(".mg-note")).to_contain_text("at line 2: IndexError")
    notebook.python("moves.append(pond.game.legal_moves()[0])")
    game.click("again")
    assert notebook.python("pond.game.moves == (first, moves[0])") == "True"

"""Hints, saves and the ways to play alone, in a real browser."""

from playwright.sync_api import expect

from mathgames import katamini
from mathgames.geometry.symmetry import symmetries
from mathgames.katamini import Puzzle
from mathgames.katamini.alone.models import models
from mathgames.katamini.board.position import Position
from tests.support.pupil import plan
from tests.support.samples import HAND, TILING


def press_what_is_named(game):
    for quoted in game.note.split("“")[1:]:
        game.root.get_by_role("button", name=quoted.split("”")[0], exact=True).click()
        game.settle()


def test_hints_alone_lead_out_of_a_dead_end_to_the_finish(lab):
    game = lab.open(f"PentaBoard(3, {HAND!r})").game()
    game.drag(min(game.squares("S4")), (0, 1))
    game.click("hint")
    assert game.note.startswith("This can no longer be finished")
    game.click("hint", "hint")
    press_what_is_named(game)
    for _ in range(4):
        game.click(*["hint"] * 4)
        piece = game.note.split()[0]
        press_what_is_named(game)
        outline = game.squares_under(game.root.locator(".mg-sprite path").first)
        game.drag(min(game.squares(piece)), min(outline))
    assert game.note == "Well done, Penta 3 is complete!"


def test_a_kept_game_comes_back_in_another_kernel_with_its_undo(lab):
    cell = "PentaBoard(5, save='kept.json')"
    game = lab.open(cell).game()
    home = game.squares("O4")
    game.drag(min(home), (1, 1))
    game = lab.open(cell, has_touch=True).game()  # the other shared page, and its kernel
    assert min(game.squares("O4")) == (1, 1)
    game.click("undo")
    assert game.squares("O4") == home


def test_a_board_of_20_by_20_can_be_played(lab):
    game = lab.open(
        "PentaBoard(katamini.Puzzle.parse('/'.join(['#' * 20] * 20), 'O4 I4 ' * 50))"
    ).game()
    game.drag(min(game.squares("O4")), (18, 18))
    game.click("O4.2", (0, 0))
    assert game.note == "392 squares left to fill."


def test_the_katamini_notebook_opens_and_a_card_leads_up_the_ladder(lab):
    notebook = lab.visit("notebooks/katamini.ipynb").run_all()
    expect(notebook.page.locator(".jp-OutputArea-output").last).to_have_text(
        "(520, 65)", timeout=60_000
    )
    notebook.game(5).page.get_by_role("link", name="go to the first").click()
    expect(notebook.page.locator(".mg-root").first).to_be_in_viewport()
    game = notebook.game(0)
    game.click("card 4 1")
    game.lay(plan(Position.start(Puzzle.penta(3, katamini.twins(4)[0].pieces))))
    assert game.note.startswith("Penta 3 is complete! Tap a pentomino")
    game.click(min(game.squares("P5")))
    assert game.note.startswith("Penta 4: drag")
    expect(game.element("P5")).to_have_count(1)


def test_a_mirror_image_is_shown_to_be_a_repeat(lab):
    notebook = lab.open("album = PentaCollection(); album")
    game, start = notebook.game(), Position.start(Puzzle.penta(3))
    last = notebook.lay_all_but_one("album", plan(start, TILING))
    game.settle().lay(last)
    game.click("restart")
    mirrored = symmetries(start.puzzle.region)[2](TILING)
    last = notebook.lay_all_but_one("album", plan(start, mirrored))
    with game.time_stopped():
        game.settle().lay(last)
        ghost = game.root.locator(".mg-sprite").first
        assert ghost.evaluate("(g) => g.getAnimations().length") == 1
    assert game.note.startswith("You have this one already")
    assert game.matrices() == [[[-1, 0, 8], [0, 1, 0], [0, 0, 1]]]
    game.click("back", "album")
    assert (game.note, notebook.python("len(album.found)")) == ("You have found 1 Penta.", "1")


def test_a_model_is_built_and_its_axis_found(lab):
    game, arrow = lab.open("PentaModels(lang='fr')").game(), models()["arrow"]
    game.click("arrow", "colours")
    game.lay(plan(Position.start(arrow.puzzle), arrow.tiling))
    game.click("vertical")
    assert game.tone == "bad"
    game.click("horizontal")
    assert game.note.startswith("Oui ! Pliée le long de cet axe")
    game.click("models")
    expect(game.element("arrow")).to_have_accessible_name("La flèche, réussi")


def test_pieces_go_into_a_box_by_tap_drag_and_keyboard_and_its_view_turns(lab):
    game = lab.open("PentaVolume()").game()
    game.click("first-box", "O4", "turn-y")
    assert game.matrices()[0] == [[0, 0, 1], [0, 1, 0], [-1, 0, 0]]
    game.click("0,0,0")
    game.click("I2", "turn-z")
    game.carry("I2", "1,0,1")
    expect(game.root.locator(".mg-preview")).to_have_count(1)
    game.page.mouse.up()
    assert game.settle().note == "6 cubes left to fill."
    game.click("I3", "2,0,0")
    assert game.note == "I3 does not fit there: it would stick out of the solid."
    game.click("restart")
    game.tab_to(lambda name: name in ("I2", "I3", "L3", "O4"), key="Shift+Tab")
    for piece, keys, square in (("O4", "", "0,0,0"), ("I2", "z", "2,0,0"), ("I3", "", "1,0,1")):
        game.arrow_to(piece)
        game.keys("Enter", *keys)
        game.arrow_to(square)
        game.keys("Enter")
    game.keys("i")
    assert game.note.startswith("This can no longer be finished")

    view = game.element("solid view")
    pictures = {view.inner_html()}
    game.carry("solid view", "1,0,0")
    game.page.mouse.up()
    pictures.add(view.inner_html())
    view.focus()
    game.keys("ArrowLeft")
    assert len(pictures | {view.inner_html()}) == 3

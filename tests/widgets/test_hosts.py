"""Every game, in Notebook 7 and in Voilà. The other files of this folder play in JupyterLab."""

import pytest
from playwright.sync_api import expect

from mathgames import katamini
from mathgames.katamini import Puzzle
from mathgames.katamini.alone.models import models
from mathgames.katamini.board.position import Position
from mathgames.katamini.duel.rules import Duel
from tests.support.hosts import in_notebook_7, in_voila
from tests.support.pupil import plan
from tests.support.samples import HAND, POND, TILING, penta_3_plan

pytestmark = pytest.mark.slow

CELLS = {
    "board": f"PentaBoard(3, {HAND!r})",
    "koi": f"KoiPond({POND!r})",
    "ladder": "PentaLadder()",
    "collection": "PentaCollection()",
    "duel": "PentaDuel(seed=1)",
    "models": "PentaModels('arrow')",
    "volume": "PentaVolume('first-box')",
    "lab": "SymmetryLab(moves='reflection in x = 0')",
    "keys": f"PentaBoard(3, {HAND!r})",
}


@pytest.fixture(scope="module", params=[in_notebook_7, in_voila], ids=["notebook-7", "voila"])
def host(request, _jupyterlab, tmp_path_factory):
    cells = ["from mathgames import *", *CELLS.values()]
    with request.param(_jupyterlab.browser, tmp_path_factory.mktemp("host"), cells) as notebook:
        yield notebook


@pytest.fixture
def show(host):
    yield lambda name: host.game(list(CELLS).index(name))
    assert host.errors == []


def lay_first(game, steps, owner=""):
    """Only the board is played to its end here: no host knows one game from another."""
    piece, _, cells = first = next(steps)
    game.lay([first], owner)
    assert game.squares(owner + piece) == cells


def test_a_penta_is_painted_and_its_matrix_typeset(show):
    game = show("board")
    empty = game.colour(0.2, 0.2)
    assert empty == "#ffffff"
    game.lay(penta_3_plan())
    assert game.note.startswith("Well done, Penta 3 is complete!")
    assert game.rest().colour(0.2, 0.2) != empty
    expect(game.panel.locator(".mg-matrix .maths").first).to_be_visible(timeout=30_000)
    expect(game.page.locator(".mg-still:visible")).to_have_count(0)


def test_koi_by_touch(show):
    game = show("koi")
    game.tap("a2", "b2", "axial")
    assert game.tone == "good"
    assert game.matrices() == [[[-1, 0, -4], [0, 1, 0], [0, 0, 1]]]


def test_the_ladder(show):
    game = show("ladder")
    game.click("card 4 1")
    lay_first(game, plan(Position.start(Puzzle.penta(3, katamini.twins(4)[0].pieces))))


def test_the_collection(show):
    game = show("collection")
    lay_first(game, plan(Position.start(Puzzle.penta(3)), TILING))
    game.click("album")
    assert game.note == "You have not found a Penta yet."


def test_the_duel_and_its_countdown(show):
    game = show("duel")
    game.click("rival race", "easy", "draw")
    side = game.root.locator(".mg-target").first.get_attribute("data-id")
    game.click(side, "top")
    expect(game.root.locator(".mg-note")).to_contain_text("Top Chrono! Fill", timeout=30_000)
    lay_first(game.settle(), plan(Duel("race").play(side).positions[0]), "1:")


def test_a_model(show):
    game, arrow = show("models"), models()["arrow"]
    lay_first(game, plan(Position.start(arrow.puzzle), arrow.tiling))


def test_a_solid(show):
    game = show("volume")
    game.click("O4", "turn-y")
    assert game.matrices()[0] == [[0, 0, 1], [0, 1, 0], [-1, 0, 0]]
    game.click("0,0,0")
    assert game.note == "8 cubes left to fill."


def test_the_lab(show):
    game = show("lab")
    assert game.matrices()[0] == [[-1, 0, 0], [0, 1, 0], [0, 0, 1]]
    (x, y), step = game.at("tool.0.whole"), game.pixel(1, 0)[0] - game.pixel(0, 0)[0]
    game.page.mouse.move(x, y)
    game.page.mouse.down()
    game.page.mouse.move(x + step, y, steps=4)
    game.page.mouse.up()
    assert game.settle().matrices()[0] == [[-1, 0, 2], [0, 1, 0], [0, 0, 1]]


def test_letters_turn_pieces_and_give_the_host_no_order(show):
    game = show("keys")
    game.element(next(penta_3_plan())[0]).focus()
    game.lay_by_keyboard(penta_3_plan())
    assert game.note.startswith("Well done, Penta 3 is complete!")

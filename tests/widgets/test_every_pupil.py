"""Every game by touch alone and by keyboard alone, and every screen under axe-core.

Koi, the lab, the plain board and most kinds are finished both ways in their own tests.
"""

import pytest
from playwright.sync_api import expect

from mathgames import katamini
from mathgames.exercises.kinds import KINDS, kind_named
from mathgames.katamini import Puzzle
from mathgames.katamini.alone.models import models
from mathgames.katamini.board.position import Position
from tests.support.axe import serious_faults
from tests.support.books import SAMPLER
from tests.support.one_way import ByKeyboard, ByTouch
from tests.support.pupil import picks_that_build, plan
from tests.support.samples import TILING
from tests.widgets.test_penta_duel import deal

GAMES = (
    "PentaLadder()",
    "PentaCollection()",
    "PentaModels()",
    "PentaVolume()",
    "PentaDuel(seed=1)",
)
QUESTIONS = (
    "Exercise('number', text='How many?', answer=4)",
    "Exercise('choice', text='Which?', choices=[1, 2, 3], answer=[1, 3])",
    "Drill(themes='axial')",
)
OTHERS = (
    "PentaBoard(5)",
    "KoiPond(seed=7)",
    "KoiPond(seed=7, mode='play')",
    "KoiPond(mode='rivals')",
    *(f"SymmetryLab(activity={one!r})" for one in ("move", "axes", "chain", "matrix", "square")),
    *(f"Exercise({kind!r}, level='lycee', seed=1)" for kind in KINDS if kind_named(kind).THEMES),
    f"Workbook({str(SAMPLER)!r}, folder='unnamed')",
    f"Workbook({str(SAMPLER)!r}, 'Zoé', 'unused')",
    "Course('Zoé', 'unused')",
)
each_way = pytest.mark.parametrize("way", [ByTouch, ByKeyboard])


@pytest.fixture
def notebook(lab, way):
    return lab.open(width=768, height=1024, has_touch=way is ByTouch)


def opened(notebook, way, cells):
    """One at a time, since each game on a page slows the others."""
    for cell in cells:
        yield way(notebook.page, notebook.show_only(f"shown = {cell}; shown").root)


@each_way
def test_every_way_to_play_katamini_is_finished(notebook, way):
    def finish(game, position, tiling=None):
        last = notebook.lay_all_but_one("shown", plan(position, tiling))
        game.settle().lay(last)

    games = opened(notebook, way, GAMES)
    ladder = next(games)
    ladder.click("card 4 1")
    finish(ladder, Position.start(Puzzle.penta(3, katamini.twins(4)[0].pieces)))
    ladder.pick_piece("P5")
    assert ladder.note.startswith("Penta 4")

    album = next(games)
    finish(album, Position.start(Puzzle.penta(3)), TILING)
    assert album.tone == "good"

    gallery, arrow = next(games), models()["arrow"]
    gallery.click("arrow")
    finish(gallery, Position.start(arrow.puzzle), arrow.tiling)
    gallery.click("horizontal")
    assert gallery.tone == "good"

    volume = next(games)
    volume.click("first-box")
    volume.click(*picks_that_build("first-box"))
    assert volume.note.startswith("Well done, it is built!")

    duel = next(games)
    left, _ = deal(duel, "turns")
    for player in (1, 2):
        duel.click("top")
        duel.element("give-up").wait_for()
        duel.settle()
        duel.lay(left, "1:") if player == 1 else duel.click("give-up", "confirm")
    duel.pick_piece("P5")
    duel.pick_piece("U5")
    expect(duel.root.locator(".mg-heading")).to_contain_text("Penta 4")


@each_way
def test_the_ordinary_questions_and_the_drill_are_answered(notebook, way):
    games = opened(notebook, way, QUESTIONS)
    number = next(games)
    number.type("answer", "4")
    number.click("check")
    assert number.tone == "good"
    choice = next(games)
    choice.click("#1", "#3", "check")
    assert choice.tone == "good"
    drill = next(games)
    drill.click("axial", "drill:next", "axial")
    assert drill.tone == "good"


def test_every_screen_announces_keeps_still_and_passes_axe(lab):
    notebook, faults = lab.open(), []
    notebook.page.emulate_media(reduced_motion="reduce")
    for cell in (*GAMES, *QUESTIONS, *OTHERS):
        game = notebook.show_only(cell)  # axe goes through the whole page each time
        targets = game.root.locator(".mg-target")
        expect(game.root.get_by_role("status")).to_have_count(1)
        assert all(targets.evaluate_all("(all) => all.map((one) => one.ariaLabel)")), cell
        with game.time_stopped():
            if game.element("sheet:solution").count():
                before = game.note
                game.click("sheet:solution", "sheet:solution")
                assert game.note != before
            elif targets.count():
                targets.last.dispatch_event("click")
            assert game.settle().motions == 0, cell
        faults += [(cell, *one) for one in serious_faults(game.page, ".mg-root")]
    assert faults == []

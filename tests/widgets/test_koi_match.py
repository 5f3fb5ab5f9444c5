"""Matches of Koi, in a real browser."""

from playwright.sync_api import expect

from mathgames import koi
from tests.support.game import fits
from tests.support.koi import Seat, blunder

TABLET = {"width": 768, "height": 1024, "has_touch": True}


def test_a_match_against_the_frog_by_touch(lab):
    notebook = lab.open("pond = KoiPond(seed=7, lang='fr'); pond", **TABLET)
    seat = Seat(notebook, "tap")
    seat.press("rivals", "size 3", "frog")
    assert (seat.game.pond.side, seat.page.note[:12]) == (3, "Tu commences")
    seat.finish()
    while notebook.python("pond.winner") == "None":
        seat.press("onwards")
        seat.wait()
        seat.finish()
    assert seat.page.note.startswith("Tu gagnes le match")
    seat.press("stronger", "rivals")
    expect(seat.page.element("frog")).to_have_accessible_name(
        "Grenouille, Saute partout, joue au hasard, 2 étoiles sur 3"
    )


def test_a_strict_game_is_lost_replayed_and_won_by_keyboard(lab):
    notebook = lab.open("pond = KoiPond(seed=7, mode='rivals', level='6e'); pond")
    seat = Seat(notebook, "keys")
    seat.page.tab_to("strict".__eq__, key="Shift+Tab")
    seat.page.keys("Enter", "ArrowRight")
    seat.page.arrow_to("dragon")
    seat.page.keys("Enter")
    seat.play(blunder)
    seat.finish()
    assert "wins" not in seat.page.note
    seat.page.keys("b")
    assert seat.page.note.startswith("Dragon wins! The call was right")
    seat.page.keys("r", "n")
    assert seat.page.note == "Move 2: Dragon found a winning move."
    seat.page.keys("p")
    assert seat.page.note.startswith("Move 1 is where you let the win go.")
    seat.page.keys("t")
    seat.finish()
    assert notebook.python("pond.score") == "(1, 0)"


def test_hints_undo_and_the_file_outlive_a_second_run_of_the_cell(lab):
    notebook = lab.open("pond = KoiPond(seed=7, rival='heron', save='koi.json'); pond")
    seat, best = Seat(notebook), koi.best_move(koi.Game(koi.deal(7)))
    seat.press("hint", "hint", "hint")
    assert seat.page.note.startswith(f"Tap {best.first} and {best.second}, for a {best.token}")
    seat.play()
    played = seat.game
    assert (len(played.moves), seat.page.note[:12]) == (2, "Heron joined")
    notebook.run_cell(1)
    seat = Seat(notebook)
    assert seat.game == played
    seat.press("undo")
    assert seat.game.moves == ()
    seat.press("redo")
    assert seat.game == played


def test_every_screen_fits(lab):
    def check():
        for width, height in ((768, 1024), (1366, 768)):
            notebook.resize(width, height)
            check_at(width, seat.page.show().root)

    def check_at(width, root):
        boxes = root.locator("button, .mg-target").evaluate_all(
            "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
        )
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        assert root.locator("button").evaluate_all(
            "(all) => all.every((one) => one.scrollWidth <= one.clientWidth)"
        )
        assert width < 1366 or fits(root)

    cell = "pond = KoiPond(seed=7, mode='rivals', games=1, lang='fr'); pond"
    seat = Seat(notebook := lab.open(cell))
    for step in (("strict",), ("size 6", "frog"), ("undo", "strict", "frog")):
        seat.press(*step)
        check()
    seat.finish()
    check()
    seat.press("replay")
    check()

"""What every screen owes to every pupil."""

from itertools import product

from playwright.sync_api import expect

from tests.support.game import fits
from tests.support.samples import HAND, POND

SCREENS = (
    "PentaBoard(5)",
    "KoiPond(seed=7)",
    "KoiPond(seed=7, mode='play')",
    f"Exercise(kind='pair', pond={POND!r}, squares='a2 b2')",
    f"Exercise(kind='penta', size=3, pieces={HAND!r})",
    "PentaLadder(8)",
    "PentaCollection()",
    "PentaDuel()",
    "PentaModels('cat')",
    "PentaVolume('castle')",
)
BUTTONS = """(all) => all.map((one) => ({
    name: one.textContent.trim(),
    side: Math.min(one.offsetWidth, one.offsetHeight),
    isCut: one.scrollWidth > one.clientWidth,
}))"""


def test_everything_is_named_large_enough_and_unclipped(lab):
    """In French, which is the longer. test_fit.py and test_every_pupil.py look at the English."""
    notebook = lab.open("configure(lang='fr')", *SCREENS)
    for width, index in product((1366, 768), range(len(SCREENS))):
        notebook.resize(width, 768)
        root = notebook.game(index).root
        expect(root).to_have_attribute("lang", "fr")
        names = root.locator(".mg-target").evaluate_all("(all) => all.map((one) => one.ariaLabel)")
        buttons = root.locator("button").evaluate_all(BUTTONS)
        assert names or "Duel" in SCREENS[index] or "pair" in SCREENS[index]  # buttons alone
        assert buttons, SCREENS[index]
        assert [name for name in names if len(name) <= 6] == []
        assert [one for one in buttons if one["side"] < 44 or one["isCut"] or not one["name"]] == []
        assert root.evaluate("(root) => root.scrollWidth <= root.clientWidth")
        assert width < 1366 or fits(root)


def test_feedback_is_announced_with_the_move_and_signed_as_well_as_coloured(lab):
    game = lab.open(SCREENS[1]).game()
    expect(
        game.root.get_by_role("button", name="b2: carp swimming down, tail curled")
    ).to_have_count(1)
    game.click("b2", "c2", "axial")
    status = game.root.get_by_role("status")
    expect(status).to_contain_text("✓Yes!")
    expect(status).to_contain_text("reflection in the line x = 0")
    game.click("central")
    expect(status).to_contain_text("✗")


def test_a_screen_reader_can_pick_with_no_pointer(lab):
    game = lab.open(SCREENS[0]).game()
    for name in ("Piece O4, in the tray", "Column 1, row 1: empty"):
        game.root.get_by_role("button", name=name).dispatch_event("click")
        game.settle()
    expect(game.element("1,1")).to_have_accessible_name("Column 2, row 2: under O4")


def test_reduced_motion_shows_the_end_at_once(lab):
    game = lab.open(SCREENS[3]).game()
    game.page.emulate_media(reduced_motion="reduce")
    with game.time_stopped():
        game.click("axial")
        assert game.motions == 0
    assert game.root.locator(".mg-sprite").count() == 3

"""Each kind of duel, in a real browser."""

import re

from playwright.sync_api import expect

from mathgames.katamini.duel.rules import PACES, Duel
from tests.support.pupil import plan

#: Keeps all that a note says, since a busy machine may not look during the second of each count.
LISTEN = """(note) => {
    note.said = [];
    const keep = () => note.said.push(note.querySelector(".mg-text").textContent);
    new MutationObserver(keep).observe(note, { childList: true });
}"""
HAS_STARTED = "(note) => note.said.some((text) => text.startsWith('Top Chrono! Fill'))"


def deal(game, rival):
    """Go through the lobby, and give the plan that solves each player's first Penta."""
    game.click(f"rival {rival}", "easy", "draw")
    side = game.root.locator(".mg-target").first.get_attribute("data-id")
    game.click(side)
    return [list(plan(position)) for position in Duel("race").play(side).positions]


def start(game):
    note = game.root.locator(".mg-note").element_handle()
    note.evaluate(LISTEN)
    game.click("top")
    game.page.wait_for_function(HAS_STARTED, arg=note, polling=100)
    assert "2…" in note.evaluate("(note) => note.said")
    game.settle()


def test_two_pupils_race_at_once_on_one_touch_screen(lab):
    game = lab.open("PentaDuel(seed=1)", width=768, height=1024, has_touch=True).game()
    left, right = deal(game, "race")
    start(game)
    rounds = min(len(left), len(right)) - 1
    for moves in zip(left[:rounds], right[:rounds], strict=True):
        for player, (piece, twists, _) in enumerate(moves, 1):
            game.tap(min(game.squares(f"{player}:{piece}")), *(f"{player}:{one}" for one in twists))
        game.swipe(
            *((min(game.squares(f"{n}:{one[0]}")), min(one[2])) for n, one in enumerate(moves, 1))
        )
        assert all(game.squares(f"{n}:{one[0]}") == one[2] for n, one in enumerate(moves, 1))

    # Player 2 presses a button while player 1 has a finger down.
    piece = f"2:{right[-1][0]}"
    game.tap(min(game.squares(piece)))
    holding = {0: game.at(min(game.squares(f"1:{left[-1][0]}")))}
    pressing = {1: game.at("2:half-turn")}
    game.touch("touchStart", holding)
    game.touch("touchStart", holding | pressing)
    game.touch("touchEnd", pressing)
    expect(game.panel).to_contain_text("half-turn")
    game.touch("touchEnd", {})

    game.settle().lay(left[rounds:], "1:")
    assert (
        game.note
        == "Player 1: “Champion du monde !” Player 2, tap a pentomino to give to Player 1."
    )
    game.tap(min(game.squares("P5")))
    game.tap(min(game.squares("U5")))
    expect(game.root.locator(".mg-heading")).to_have_text("First set: Penta 4")


def test_the_keyboard_races_the_mouse_and_keeps_its_place(lab):
    game = lab.open("PentaDuel(seed=1)").game()
    left, right = deal(game, "race")
    start(game)
    for turn in range(len(right)):
        place = game.focused
        game.lay(left[:-1][turn : turn + 1], "1:")
        assert game.focused == place
        game.lay_by_keyboard(right[turn : turn + 1], "2:")
    assert game.note.startswith("Player 2: “Champion du monde !”")


def test_in_turns_the_clock_runs_in_the_page(lab):
    notebook = lab.open("duel = PentaDuel(seed=1); duel")
    game = notebook.game()
    left, _ = deal(game, "turns")
    start(game)
    notebook.start_python("import time; time.sleep(3)")
    expect(game.root.get_by_role("timer")).to_have_text(re.compile(r"0:(0[2-9]|[1-5]\d)"))
    game.lay(left, "1:")
    assert float(notebook.python("duel._session.screen.duel.times[0]")) > 20
    start(game)
    game.click("give-up", "confirm")
    assert game.note.startswith("Player 1: “Champion du monde !”")


def test_the_computer_plays_by_itself(lab):
    notebook = lab.open("from mathgames.katamini.duel.rules import PACES\nPentaDuel(seed=1)")
    game = notebook.game()
    deal(game, "fast")
    notebook.python("PACES.update(fast=0.5)")
    try:
        start(game)
        expect(game.root.locator(".mg-note")).to_contain_text("computer finished first")
    finally:
        notebook.python(f"PACES.update({PACES})")
    game.settle().click(min(game.squares("P5")))
    expect(game.root.locator(".mg-heading")).to_have_text("First set: Penta 4", timeout=10_000)

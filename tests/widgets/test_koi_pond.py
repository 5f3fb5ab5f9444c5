"""Both modes of Koi, in a real browser."""

from playwright.sync_api import expect

from mathgames import koi
from tests.support.samples import POND


def test_classifying_by_mouse(lab):
    game = lab.open(f"KoiPond({POND!r})").game()
    game.click("a2", "b2", "central")
    assert (game.tone, game.note[:21]) == ("bad", "The half-turn misses.")
    game.click("axial")
    assert (game.tone, game.note[-13:]) == ("good", "5 pairs left.")
    assert game.matrices() == [[[-1, 0, -4], [0, 1, 0], [0, 0, 1]]]
    expect(game.panel).to_contain_text("reflection in the line x = −2")


def test_the_ghost_starts_on_the_first_carp_and_ends_on_the_second(lab):
    game = lab.open(f"KoiPond({POND!r})").game()
    ghost = game.root.locator(".mg-sprite").nth(1)
    with game.time_stopped():
        for first, second, answer in (("a2", "b2", "axial"), ("b3", "c4", "central")):
            game.click(first, second, answer)
            for time, square in ((0, first), (1400, second)):
                ghost.evaluate(
                    "(g, t) => g.getAnimations().map(a => (a.pause(), a.currentTime = t))", time
                )
                box = ghost.bounding_box()
                middle = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                assert abs(middle - complex(*game.at(square))) < 10


def test_classifying_by_keyboard_in_french(lab):
    game = lab.open(f"KoiPond({POND!r}, lang='fr', level='5e')").game()
    game.tab_to(lambda name: name == "a4", key="Shift+Tab")
    game.keys("Enter", "ArrowRight", "Enter")
    assert game.focused == "axial"
    game.keys("n")
    assert game.note.startswith("Oui ! Le pliage ne marche pas")
    expect(game.panel).to_contain_text("Ni symétrie axiale, ni symétrie centrale.")


def test_a_whole_game_by_touch(lab):
    notebook = lab.open("pond = KoiPond(seed=7); pond", width=768, height=1024, has_touch=True)
    game, model = notebook.game(), koi.Game(koi.deal(seed=7))
    game.tap("play", "friend")
    while move := koi.best_move(model):
        assert game.note.startswith(f"Player {model.player}")
        assert model.owed is None or f"place a {model.owed}" in game.note
        game.tap(move.first, move.second, *([] if model.owed else [f"token {move.token}"]))
        assert game.matrices()[0] == model.pond.relation(move.first, move.second).matrix.tolist()
        model = model.play(move)
    assert game.note.startswith(f"Player {model.winner} wins!")
    assert len(game.matrices()) == len(model.moves)
    assert notebook.python("pond.game.winner") == str(model.winner)


def test_a_refused_move_says_why_and_keeps_the_turn(lab):
    game = lab.open(f"KoiPond({POND!r}, mode='play')").game()
    game.click("b1", "c1", "wall")
    assert (
        game.note
        == "No wall here: this is a central symmetry, and the fold misses. Player 1, try again."
    )
    game.click("lily", "a3", "a4")
    assert game.note.endswith("Player 2, try again.")
    game.keys("Control+z")
    assert game.note.startswith("Player 1 starts")

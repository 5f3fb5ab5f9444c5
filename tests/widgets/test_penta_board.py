"""Every way to play a Penta, in a real browser."""

from fractions import Fraction

from playwright.sync_api import expect

from mathgames.katamini.pieces import PIECES
from tests.support.game import KEYS
from tests.support.samples import HAND, penta_3_plan

DONE = "Well done, Penta 3 is complete!"


def carried(matrix, squares):
    half = Fraction(1, 2)
    return {
        tuple(a * (x + half) + b * (y + half) + c - half for a, b, c in matrix[:2])
        for x, y in squares
    }


def square_to_tap(game, cells):
    """The square whose preview, as the mouse passes over it, shows the piece on these cells."""
    for cell in sorted(cells):
        game.page.mouse.move(*game.at(cell))
        if game.previewed == cells:
            return cell
    raise AssertionError("no square gives that preview")


def test_the_mouse_finishes_a_penta_and_every_matrix_is_true(lab):
    notebook = lab.open("board = PentaBoard(3); board")
    game = notebook.game()
    for piece, twists, cells in penta_3_plan():
        home = before = game.squares(piece)
        game.click(min(home))
        for twist in twists:
            game.click(twist)
            assert carried(game.matrices()[0], before) == game.squares(piece)
            before = game.squares(piece)
        game.carry(min(before), min(cells))
        assert game.previewed == cells
        with game.time_stopped():
            game.page.mouse.up()
            last, product = game.settle().matrices()
            sprites = game.root.locator(".mg-sprite").count()
        assert game.squares(piece) == cells == carried(last, before) == carried(product, home)
    assert game.note.startswith(DONE)
    assert sprites > 20
    assert game.rest().root.locator(".mg-sprite").count() == 1
    assert notebook.python("board.solved, len(board.tiling.placements)") == "(True, 4)"


def test_a_finger_finishes_a_penta_without_scrolling_the_page(lab):
    game = lab.open("PentaBoard(3)", width=768, height=800, has_touch=True).game()
    top = game.root.bounding_box()["y"]
    for piece, twists, cells in penta_3_plan():
        game.tap(min(game.squares(piece)), *twists)
        game.swipe((min(game.squares(piece)), min(cells)))
    assert game.note.startswith(DONE)
    assert game.root.bounding_box()["y"] == top


def test_tap_then_tap_finishes_a_penta(lab):
    game = lab.open(f"PentaBoard(3, pieces={HAND!r})", has_touch=True).game()
    for piece, twists, cells in penta_3_plan():
        game.tap(min(game.squares(piece)), *twists)
        game.tap(square_to_tap(game, cells))
        assert game.squares(piece) == cells
    assert game.note == DONE


def test_the_keyboard_alone_finishes_a_penta(lab):
    notebook = lab.open("PentaBoard(3)")
    game = notebook.game()
    game.tab_to(lambda name: name in PIECES, key="Shift+Tab")
    game.lay_by_keyboard(penta_3_plan())
    assert game.note.startswith(DONE)
    assert set(notebook.cell_types()) == {"code"}


def test_two_fingers_place_two_pieces_at_once(lab):
    game = lab.open("PentaBoard(5)", has_touch=True).game()
    game.swipe((min(game.squares("O4")), (0, 0)), (min(game.squares("I4")), (1, 4)))
    assert (min(game.squares("O4")), min(game.squares("I4"))) == ((0, 0), (1, 4))


def test_a_drop_that_does_not_fit_goes_back_and_shows_why(lab):
    game = lab.open("PentaBoard(3, lang='fr')").game()
    home = game.squares("I4")
    game.drag(min(home), (0, 2))
    assert (game.tone, game.note) == ("bad", "I4 ne rentre pas ici : elle dépasserait la réglette.")
    assert game.rest().squares("I4") == home
    assert game.colour(3.5, 2.5) == "#c2261c"


def test_undo_redo_start_again_and_the_slider(lab):
    game = lab.open("PentaBoard(3)").game()
    home = game.squares("O4")
    game.drag(min(home), (0, 0))
    for gesture, is_home in (("undo", True), ("redo", False), ("restart", True)):
        game.click(gesture)
        assert (game.squares("O4") == home) == is_home
    game.keys("Control+z")
    assert game.note == "11 squares left to fill."
    game.drag("slider", (6, 2))
    assert game.note == "26 squares left to fill."
    game.keys("Enter", "ArrowLeft", "Enter")
    assert game.note == "21 squares left to fill."


def test_each_twist_is_animated_about_its_drawn_centre_or_axis(lab):
    game = lab.open("PentaBoard(8)").game()
    game.drag(min(game.squares("L4")), (2, 2))
    for twist in KEYS:
        before = game.squares("L4")
        with game.time_stopped():
            game.click(twist)
            start, drift = game.root.locator('[data-target="L4"]').evaluate(
                """(piece) => {
                    const { x, y, width, height } = piece.parentNode.lastChild.getBBox();
                    const fixed = new DOMPoint(x + width / 2, y + height / 2);
                    const [motion] = piece.getAnimations();
                    const at = (time) => {
                        motion.currentTime = time;
                        return new DOMMatrix(getComputedStyle(piece).transform);
                    };
                    const [start, half] = [at(0), fixed.matrixTransform(at(200))];
                    const rows = [[start.a, start.c, start.e], [start.b, start.d, start.f]];
                    return [rows, Math.hypot(half.x - fixed.x, half.y - fixed.y)];
                }"""
            )
        assert (
            carried([[round(entry) for entry in row] for row in start], game.squares("L4"))
            == before
        )
        assert drift < 0.01


def test_a_key_turns_the_piece_in_mid_drag_and_quick_keys_all_count(lab):
    game = lab.open("PentaBoard(5)").game()
    game.carry(sorted(game.squares("I3"))[1], (2, 2))
    for key in "rrr":
        game.page.keyboard.press(key)
    game.settle().page.mouse.up()
    assert game.settle().squares("I3") == {(2, 1), (2, 2), (2, 3)}
    assert game.matrices()[1][0][:2] == [0, 1]


def test_any_region_can_be_played_and_the_matrix_is_one_tap_away(lab):
    game = lab.open(r"PentaBoard(katamini.Puzzle.parse('##.#\n##..', 'O4 I1'), level='6e')").game()
    game.drag(min(game.squares("O4")), (0, 0))
    assert game.matrices() == []
    game.click("matrix")
    expect(game.panel.locator(".maths")).to_have_count(2)
    game.drag(min(game.squares("I1")), (3, 1))
    assert game.note == "Well done, every square is filled!"


def test_a_piece_is_dragged_into_the_hole_of_a_piece_of_ones_own(lab):
    game = lab.open(
        "from mathgames.katamini import Puzzle\n"
        "PentaBoard(Puzzle.parse('###/###/###', 'I1 ring=###/#.#/###'))"
    ).game()
    game.drag(min(game.squares("RING")), (0, 0))
    game.drag(min(game.squares("I1")), (1, 1))
    assert (len(game.squares("RING")), game.squares("I1"), game.tone) == (8, {(1, 1)}, "good")

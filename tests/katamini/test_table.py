from functools import reduce
from random import Random

import pytest
import sympy

from mathgames import IllegalError, UnreadableError
from mathgames.geometry.cells import cornered, moved, rectangle
from mathgames.katamini import Puzzle, art
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.pieces import PIECES
from mathgames.language.voice import Voice
from mathgames.play.history import History
from mathgames.play.screen import Drop, Press, Tap
from mathgames.play.session import Session
from tests.support.monkey import any_gesture, rampage
from tests.support.pupil import after, note

BOX_ON_5 = Table.set(Puzzle.penta(5), slider_moves=True)


def carried(matrix, cells):
    """Where sympy takes the squares, through their centres."""
    half = sympy.Rational(1, 2)
    images = (matrix * sympy.Matrix([x + half, y + half, 1]) for x, y in cells)
    return {(image[0] - half, image[1] - half) for image in images}


@pytest.mark.parametrize(
    "puzzle",
    [Puzzle.penta(4), Puzzle.parse("###.#\n#.#.#\n###..", "I1 I1 I1 I2 I2 I2 L3 U5 X5")],
    ids=["penta", "region"],
)
def test_whatever_is_pressed_the_rules_hold_and_the_matrices_are_true(puzzle):
    for _, table in rampage(Table.set(puzzle, slider_moves=True), Random(1), 350):
        position, history = table.position, table.history
        laid = [cell for tile in position.laid for cell in tile.cells]
        assert len(laid) == len(set(laid))
        assert set(laid) <= position.puzzle.region
        assert position.loose in (None, table.chosen)
        if position.last:
            last, product = (entry.move.matrix for entry in table.view().panel)
            old, new = (
                state.named[position.last.tile]
                for state in history.states[history.played - 1 :][:2]
            )
            assert carried(last, old.cells) == new.cells == carried(product, new.home)
    replayed = reduce(History.play, history.moves, History.start(Position.start(puzzle)))
    assert replayed.states == history.states


@pytest.mark.parametrize("code", PIECES)
def test_turns_and_flips_undo_each_other_in_place(code):
    start = Position.start(Puzzle.parse("#", code))
    for verbs in (
        "turn-left " * 4,
        "turn-left turn-right",
        "half-turn flip-sideways flip-upside-down",
    ):
        end = reduce(Position.play, (f"{verb} {code}" for verb in verbs.split()), start)
        assert end == start


def test_a_phone_shows_the_same_game_with_matrices_that_are_true_of_its_own_tray():
    session, shown = Session(BOX_ON_5, Voice("en", "lycee")), 0
    session.follow({"narrow": True})
    lots = Random(1)

    def outlines():
        pieces = (one for one in session.view.scene.targets if one.group == "pieces")
        return {one.id: one.outline for one in pieces}

    homes = {tile.name: tile.cells for tile in BOX_ON_5.position.narrowed.tiles}
    assert max(y for home in homes.values() for _, y in home) < 0
    for _ in range(300):
        gesture, before = any_gesture(session.view, lots), session.screen.position
        if getattr(gesture, "target", "") == "slider" or not session.handle(gesture, session.frame):
            continue
        state = session.screen.position
        assert all(outlines()[tile.name] == art.outline(tile.cells) for tile in state.laid)
        if state.last and not session.screen.hint.step:
            name, (last, product) = state.last.tile, session.view.panel
            assert outlines()[name] == art.outline(moved(homes[name], product.move))
            if state.last.before == before.named[name]:
                was = before.narrowed.named[name].cells
                assert outlines()[name] == art.outline(moved(was, last.move))
                shown += 1
    assert shown > 20


def test_left_is_anticlockwise():
    turned = after(BOX_ON_5, Tap("L4"), Press("turn-left")).tile
    assert cornered(turned.cells) == Puzzle.parse("#./#./##").region


@pytest.mark.parametrize(
    ("at", "why"),
    [(1.5 + 0.5j, "cover O4"), (4.5 + 3.5j, "past the slider"), (0.5 + 3.5j, "stick out")],
)
def test_a_drop_that_does_not_fit_changes_nothing_and_says_why(at, why):
    table = after(BOX_ON_5, Drop("O4", 0.5 + 0.5j))
    refused = table.react(Drop("I3", at))
    assert refused.history == table.history
    assert why in note(refused)
    assert refused.refusal.wrong <= refused.refusal.tried


def test_a_piece_dragged_off_the_board_goes_back_to_the_tray():
    table = after(BOX_ON_5, Drop("O4", 0.5 + 0.5j), Drop("O4", 5 - 5j))
    assert table.position == BOX_ON_5.position


def test_a_turned_piece_that_does_not_fit_hovers_until_another_is_taken():
    table = after(BOX_ON_5, Drop("I4", 1.5 + 0.5j), Press("turn-left"))
    assert (table.position.loose, table.position.laid) == ("I4", ())
    assert "does not fit like this" in note(table)
    assert table.react(Press("turn-right")).position.laid
    assert table.react(Tap("O4")).position == BOX_ON_5.position


def test_a_tap_near_the_edge_finds_a_way_to_fit():
    assert after(BOX_ON_5, Tap("I4"), Tap("4,0")).tile.cells == {(x, 0) for x in range(1, 5)}


def test_the_slider_moves_but_not_through_a_piece():
    table = after(BOX_ON_5, Drop("slider", 7.3), Drop("O4", 5.5 + 0.5j))
    assert table.position.puzzle.region == rectangle(7, 5)
    blocked = after(table, Tap("slider"), Tap("notch 4"))
    assert (blocked.position, note(blocked)) == (
        table.position,
        "O4 is in the slider’s way. Move it first.",
    )


def test_a_piece_is_full_size_before_its_first_move_and_shrinks_when_put_away():
    def is_shrunk(table):
        return bool(next(one for one in table.view().scene.targets if one.id == "L4").shrunk)

    taken = after(BOX_ON_5, Tap("L4"))
    put_away = after(taken, Press("remove"))
    assert list(map(is_shrunk, (BOX_ON_5, taken, put_away))) == [True, False, True]
    assert (taken.view().panel, put_away.history.moves) == ((), ())


def test_the_tray_makes_way_for_the_slider_and_the_products_stay_true():
    before = after(BOX_ON_5, Tap("L4"), Press("turn-left"), Tap("1,1"))
    wide = after(before, Drop("slider", 12))
    assert wide.position.tiling == before.position.tiling
    assert not any(tile.home & wide.position.puzzle.region for tile in wide.position.tiles)
    slid = after(wide, Tap("L4"), Tap("9,1"))
    assert carried(slid.view().panel[1].move.matrix, slid.tile.home) == slid.tile.cells


@pytest.mark.parametrize("columns", range(3, 13))
def test_every_notch_is_in_the_picture(columns):
    held = after(Table.set(Puzzle.penta(columns), slider_moves=True), Tap("slider"))
    assert held.view().scene.extent.right > held.position.notches[-1]


def test_the_slider_goes_no_farther_than_the_hand_can_fill():
    table = Table.set(Puzzle.penta(3, "L5 Y5 N5 V5 I2"), slider_moves=True)
    assert table.react(Drop("slider", 12)).position.puzzle.columns == 4


def test_a_pile_gives_its_pieces_one_by_one():
    table = Table.set(Puzzle.parse("######", "I2 I2 I2"))
    for name, x in (("I2", 0), ("I2.2", 2), ("I2.3", 4)):
        assert [one.id for one in table.view().scene.targets if one.drag][-1] == name
        table = table.react(Drop(name, x + 0.5 + 0.5j))
    assert table.just_solved
    assert not table.react(Tap("I2")).just_solved


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("put L5 4 0", IllegalError),
        ("slider 13", IllegalError),
        ("put Z9 0 0", UnreadableError),
        ("put L5 a 0", UnreadableError),
        ("", UnreadableError),
    ],
)
def test_bad_moves(move, error):
    with pytest.raises(error):
        BOX_ON_5.position.play(move)

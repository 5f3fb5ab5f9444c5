from random import Random

import pytest

from mathgames import katamini
from mathgames.geometry.cells import cornered, moved, rectangle
from mathgames.katamini import Puzzle, advice, art
from mathgames.katamini.board.table import Table
from mathgames.katamini.pieces import read_hand
from mathgames.katamini.tray import TWISTS
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Drop, Press
from tests.support.pupil import after, note

pytestmark = pytest.mark.usefixtures("_unhurried_hints")
HINT = Press("hint")


def scattered(puzzle, rng, pieces):
    """A position in which pieces were dropped wherever they fitted."""
    table = Table.set(puzzle)
    for _ in range(pieces):
        name = rng.choice([tile.name for tile in table.position.waiting])
        history = table.history.play(f"{rng.choice(TWISTS)} {name}")
        tile = history.state.named[name]
        slides = list(history.state.slides(tile))
        if slides and len(history.state.empty) > tile.piece.area:
            table = table.resumed(history).react(
                Drop(name, art.middle(tile.anchor) + complex(*rng.choice(slides)))
            )
    return table


def buttons_named(text):
    said = [Phrase(f"button.{name}").say("en") for name in TWISTS]
    return [TWISTS[said.index(word.split("”")[0])] for word in text.split("“")[1:]]


def obey(table):
    """Ask to the last step, then do only what is said and drawn."""
    table = after(table, *[HINT] * 4)
    if "Put away" in note(table):
        return after(table, Press("remove"))
    table = after(table, *map(Press, buttons_named(note(table))))
    assert note(table) == f"{table.tile.piece.code} goes on the dotted outline."
    cells, tile = table.hint.lay[1], table.tile
    assert table.view().scene.sprites[0].picture[0].path == art.outline(cells)
    return after(
        table,
        Drop(tile.name, art.middle(tile.anchor) + complex(*min(cells)) - complex(*min(tile.cells))),
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle.penta(3, "L3 L4 T4 S4"),
        Puzzle.penta(5),
        Puzzle.penta(12),
        Puzzle.parse("####.##/#..#.##/####...", "I2 I2 I2 I2 O4 L3 L3"),
        katamini.classic("6x10"),
        katamini.classic("scott"),
    ],
    ids=["hand", "spare", "box", "holes", "6x10", "scott"],
)
def test_hints_alone_finish_from_any_position(puzzle, seed):
    table = scattered(puzzle, Random(seed), len(puzzle.pieces) // 2 + 1)
    for _ in range(2 * len(puzzle.pieces)):
        if not table.position.solved:
            table = obey(table)
    assert table.position.solved


def test_a_board_of_20_by_20_gets_hints():
    table = scattered(Puzzle(rectangle(20, 20), read_hand("I2 " * 100 + "L3 " * 70)), Random(0), 3)
    assert obey(table).position.covering != table.position.covering


def test_the_steps_of_a_dead_end():
    table = after(Table.set(Puzzle.parse("####/####", "I2 I3 I3")), Drop("I3", 1.5 + 0.5j))
    table = after(table, Drop("I3.2", 2.5 + 1.5j), HINT)
    assert (note(table)[:30], table.hint.pocket) == ("This can no longer be finished", frozenset())
    table = after(table, HINT)
    assert table.hint.pocket in ({(3, 0)}, {(0, 1)})
    assert note(after(table, HINT)).startswith("Take I3 back")


def test_two_holes_for_one_small_piece_are_one_pocket():
    table = after(Table.set(Puzzle.penta(3)), Drop("I3", 1.5 + 1.5j), Drop("I1", 1.5 + 0.5j))
    assert after(table, HINT, HINT).hint.pocket == {(0, 0), (2, 0)}


def test_the_steps_of_an_open_position_and_the_matrix_of_the_turn():
    table = after(Table.set(Puzzle.parse("#./#./##", "L4")), HINT)
    assert (note(table)[:26], table.chosen) == ("This can still be finished", None)
    table = after(table, HINT)
    assert (note(table)[:12], table.chosen) == ("Take L4 next", "L4")
    table = after(table, HINT)
    [entry] = table.view().panel
    assert buttons_named(note(table)) == ["turn-left"]
    assert entry.move.linear.tolist() == [[0, -1], [1, 0]]
    assert cornered(moved(table.tile.cells, entry.move)) == table.position.puzzle.region


def test_an_impossible_puzzle_is_said_to_be():
    assert "cannot fill" in note(after(Table.set(Puzzle.parse("####", "O4")), HINT))


def test_giving_up_is_never_called_a_dead_end(monkeypatch):
    monkeypatch.setattr(advice, "SECONDS_TO_SOLVE", 0)
    assert "too big for a quick hint" in note(after(Table.set(katamini.classic("3x20")), HINT))

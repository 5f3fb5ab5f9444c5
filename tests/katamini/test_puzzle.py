from itertools import combinations, repeat

import pytest

from mathgames import IllegalError, PentaBoard, UnreadableError
from mathgames.geometry.cells import neighbours, rectangle
from mathgames.katamini import Puzzle
from mathgames.katamini.board.position import Position
from mathgames.katamini.pieces import BOX, PIECES, area
from mathgames.katamini.tiling import Placement, Tiling


def test_the_box_fills_penta_12():
    assert (len(BOX), area(BOX)) == (16, 60)


@pytest.mark.parametrize(
    ("squares", "free", "fixed"), [(1, 1, 1), (2, 1, 2), (3, 2, 6), (4, 5, 19), (5, 12, 63)]
)
def test_the_pieces_are_all_the_polyominoes(squares, free, fixed):
    """The counts are OEIS A000105 and A001168."""
    pieces = [piece for piece in PIECES.values() if piece.area == squares]
    assert (len(pieces), len({shape for piece in pieces for shape in piece.shapes})) == (
        free,
        fixed,
    )


@pytest.mark.parametrize(
    "text", ["###\n##.", "###/##", "\n    ###\n    ##.\n", "\ufeff###\r\n## \r\n"]
)
def test_the_origin_is_the_bottom_left_of_the_text(text):
    puzzle = Puzzle.parse(text, pieces="i2, L3")
    assert puzzle.region == {(0, 0), (1, 0), (0, 1), (1, 1), (2, 1)}
    assert (str(puzzle), [str(piece) for piece in puzzle.pieces]) == ("###\n##.", ["I2", "L3"])


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda: PentaBoard(13), IllegalError, "no Penta “13”.*from 3 to 12"),
        (lambda: PentaBoard(2), IllegalError, "from 3 to 12"),
        (lambda: PentaBoard("5"), IllegalError, "whole number"),
        (lambda: PentaBoard(4.0), IllegalError, "whole number"),
        (lambda: PentaBoard(3, pieces="I2 Q7"), UnreadableError, "no piece “Q7”.*I1 I2 I3"),
        (lambda: PentaBoard(3, pieces=5), UnreadableError, "pieces must be text"),
        (lambda: PentaBoard(3, pieces="I2"), IllegalError, "cover 2 squares, and there are 15"),
        (lambda: PentaBoard(3, pieces=repeat("I1")), IllegalError, "at most 450"),
        (lambda: PentaBoard(Puzzle.parse("..")), IllegalError, "no square"),
        (lambda: Puzzle.parse("##\n#x"), UnreadableError, "“x” in row 2, column 2"),
        (lambda: Puzzle.parse("#" * 31), IllegalError, "limit is 30"),
        (lambda: Puzzle.parse("#" * 10**7), UnreadableError, "too long"),
    ],
)
def test_bad_input_says_what_is_allowed(attempt, error, message):
    with pytest.raises(error, match=message):
        attempt()


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle.penta(3),
        Puzzle.penta(3, "L3 L4 T4 S4"),
        Puzzle.parse("#", list(PIECES)),
        Puzzle(rectangle(20, 20), BOX * 7),
    ],
)
def test_nothing_touches_in_the_tray(puzzle):
    position = Position.start(puzzle)
    for one, other in combinations({position.board, *(tile.home for tile in position.tiles)}, 2):
        assert not other & {near for cell in one for near in (cell, *neighbours(cell))}


def test_a_tiling_of_more_pieces_than_letters_survives_its_text():
    ones = {Placement(PIECES["I1"], frozenset({cell})) for cell in rectangle(52, 3)}
    tiling = Tiling(tuple(sorted(ones, key=lambda one: min(one.cells)[::-1])))
    assert set(Tiling.parse(str(tiling)).placements) == ones

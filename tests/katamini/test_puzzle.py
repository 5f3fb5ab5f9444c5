from itertools import combinations, repeat

import pytest

from mathgames import IllegalError, PentaBoard, UnreadableError
from mathgames.geometry.cells import bounds, neighbours, rectangle
from mathgames.katamini import Puzzle
from mathgames.katamini.board.table import Table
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
        Puzzle.penta(12),
        Puzzle.parse("#", list(PIECES)),
        Puzzle(rectangle(20, 20), BOX * 7),
    ],
)
def test_nothing_touches_in_the_tray(puzzle):
    view = Table.set(puzzle).view().scene
    boxes = []
    for home, (at, scale) in set(puzzle.tray.places):
        left, bottom, right, top = bounds(home)
        assert not home & {near for cell in puzzle.region for near in (cell, *neighbours(cell))}
        assert view.extent.left <= left < right <= view.extent.right
        assert view.extent.bottom <= bottom < top <= view.extent.top
        boxes.append((at + complex(left, bottom) * scale, at + complex(right, top) * scale))
    for one, other in combinations([*boxes, (0j, complex(*bounds(puzzle.region)[2:]))], 2):
        gaps = one[0] - other[1], other[0] - one[1]
        assert max(part for gap in gaps for part in (gap.real, gap.imag)) > 0.2


def test_a_tiling_of_more_pieces_than_letters_survives_its_text():
    ones = {Placement(PIECES["I1"], frozenset({cell})) for cell in rectangle(52, 3)}
    tiling = Tiling(tuple(sorted(ones, key=lambda one: min(one.cells)[::-1])))
    assert set(Tiling.parse(str(tiling)).placements) == ones

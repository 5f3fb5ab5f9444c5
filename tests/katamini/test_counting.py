import pytest

from mathgames.geometry.cells import rectangle
from mathgames.katamini.pieces import PIECES, read_hand
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.solver import count, limits, sweep, tilings
from mathgames.language.errors import GaveUpError

TWELVE = "F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5"


def box(width, height, pieces):
    return Puzzle(rectangle(width, height), read_hand(pieces))


def dominoes(side):
    return box(side, side, "I2 " * (side * side // 2))


@pytest.mark.parametrize("name", ["counts.jsonl", "positions.jsonl"])
def test_the_reference_counts(cases, name):
    """The three largest take five seconds each, so the fourth and Penta 12 stand for them."""
    distinct = {(case["board"], case["pieces"], case["count"]) for case in cases(name)}
    for board, pieces, expected in sorted(distinct):
        if expected < 7 * 10**10:
            assert count(Puzzle.parse(board, pieces)) == expected, (board, pieces)


def test_penta_12_with_the_box():
    assert count(Puzzle.penta(12)) == 2_134_695_701_192


def test_published_counts_up_to_symmetry(cases):
    puzzles = [Puzzle.parse(case["board"], case["pieces"]) for case in cases("counts.jsonl")[:5]]
    assert [count(puzzle, up_to_symmetry=True) for puzzle in puzzles] == [2, 368, 1010, 2339, 65]


def test_symmetric_tilings_are_not_counted_short():
    assert [count(dominoes(side), up_to_symmetry=True) for side in (2, 4, 6)] == [1, 9, 930]


def test_without_flips_a_mirror_image_counts_once_only_if_the_hand_allows_it():
    assert count(box(4, 4, "T4 " * 4), flips=False) == 2
    assert count(box(4, 4, "T4 " * 4), flips=False, up_to_symmetry=True) == 1
    assert count(box(4, 2, "L4 L4")) == 2
    assert count(box(4, 2, "L4 L4"), flips=False, up_to_symmetry=True) == 1


def test_a_count_goes_past_64_bits():
    assert count(dominoes(14)) == 112_202_208_776_036_178_000_000


def test_a_profile_goes_past_64_bits():
    frame = rectangle(20, 20) - {(x + 1, y + 1) for x, y in rectangle(18, 18)}
    puzzle = Puzzle(frame, read_hand("I5 " * 12 + "V5 V5 L5 L3 I1 I2"))
    assert count(puzzle) == len(list(tilings(puzzle))) > 0


def test_a_stock_goes_past_64_bits():
    # Each piece has a hole of its own shape, and three copies to spare.
    pieces = [piece for piece in PIECES.values() if piece.area >= 4]
    region = {(x + 6 * n, y) for n, piece in enumerate(pieces) for x, y in piece.cells}
    assert count(Puzzle(frozenset(region), tuple(pieces * 4))) == 1


def test_the_size_of_the_batches_changes_nothing(monkeypatch):
    monkeypatch.setattr(sweep, "BATCH", 64)
    monkeypatch.setattr(sweep, "SLAB", 256)
    assert count(box(15, 4, TWELVE)) == 1472


def test_it_gives_up_past_the_time_allowed():
    with pytest.raises(GaveUpError, match=r"after 0\.01 s"):
        count(dominoes(30), seconds=0.01)


def test_it_gives_up_past_the_memory_allowed(monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEGABYTES", 5)
    with pytest.raises(GaveUpError, match="more than 5 MB"):
        count(Puzzle.penta(12))


def test_it_gives_up_past_the_squares_allowed():
    assert count(box(30, 30, "O4 " * 225)) == 1
    with pytest.raises(GaveUpError, match="at most 900 squares, and this board has 960"):
        count(box(32, 30, "O4 " * 240))


@pytest.mark.parametrize(
    ("quiet_seconds", "terminal", "shown"), [(0, True, True), (1e9, True, False), (0, False, False)]
)
def test_only_a_long_count_on_a_screen_has_a_progress_bar(
    monkeypatch, capsys, quiet_seconds, terminal, shown
):
    monkeypatch.setattr("rich.console.Console.is_terminal", terminal)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(limits, "QUIET_SECONDS", quiet_seconds)
    monkeypatch.setattr("threading.Thread.start", lambda _: pytest.fail("Pyodide has no threads"))
    assert count(dominoes(4)) == 36
    out, err = capsys.readouterr()
    assert ("Counting tilings" in out, bool(out), err) == (shown, shown, "")

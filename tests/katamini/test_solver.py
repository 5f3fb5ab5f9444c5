import subprocess
import sys
from collections import Counter
from itertools import islice, permutations, product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathgames.geometry.cells import cornered, rectangle, shifted
from mathgames.katamini.pieces import BOX, PIECES, read_hand
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.solver import count, limits, search, solve, tilings
from mathgames.katamini.solver.search import covers
from mathgames.language.errors import GaveUpError, IllegalError

TURNS = [(1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0)]
MIRRORS = [(-a, -b, c, d) for a, b, c, d in TURNS]
SMALL = [piece for piece in PIECES.values() if piece.area <= 3]


def image(cells, matrix, offset=(0, 0)):
    a, b, c, d = matrix
    return frozenset((a * x + b * y + offset[0], c * x + d * y + offset[1]) for x, y in cells)


def laid_on(cells, matrix, target):
    """The offset that takes the first cell of the image to the target."""
    x, y = min(image(cells, matrix))
    return target[0] - x, target[1] - y


def brute_force(region, hand, matrices):
    """Every tiling, as a set of (piece, cells), with no code in common with the solver."""
    if not region:
        return {frozenset()}
    found = set()
    for piece in set(hand):
        rest = list(hand)
        rest.remove(piece)
        looks = {image(piece.cells, m, laid_on(piece.cells, m, min(region))) for m in matrices}
        for cells in filter(region.issuperset, looks):
            found |= {end | {(piece, cells)} for end in brute_force(region - cells, rest, matrices)}
    return found


def orbits(found, region, matrices):
    motions = [(m, laid_on(region, m, min(region, default=None))) for m in matrices if region]
    motions = [motion for motion in motions if image(region, *motion) == region]
    return {
        frozenset(frozenset((p, image(cells, *m)) for p, cells in tiling) for m in motions)
        for tiling in found
    }


def is_chiral(piece):
    turned = {cornered(image(piece.cells, turn)) for turn in TURNS}
    return cornered(image(piece.cells, MIRRORS[0])) not in turned


def as_set(tiling):
    return frozenset((placement.piece, placement.cells) for placement in tiling.placements)


def assert_fills(puzzle, tiling):
    cells = [cell for placement in tiling.placements for cell in placement.cells]
    assert sorted(cells) == sorted(puzzle.region)
    assert Counter(placement.piece for placement in tiling.placements) <= Counter(puzzle.pieces)
    assert all(cornered(each.cells) in each.piece.shapes for each in tiling.placements)


@st.composite
def puzzles(draw):
    """A small board, often symmetric, and a hand that about fills it."""
    width, height = draw(st.sampled_from([(4, 4), (3, 5), (5, 3), (3, 4), (3, 3), (7, 2), (1, 7)]))
    board = rectangle(width, height)
    holes = draw(st.frozensets(st.sampled_from(sorted(board)), max_size=4))
    for matrix in draw(st.lists(st.sampled_from(TURNS + MIRRORS), max_size=2)):
        holes |= image(holes, matrix, laid_on(board, matrix, (0, 0)))
    region, hand = board - holes, []
    squares = len(region) + draw(st.sampled_from([0, 0, 0, 2, 6]))
    while (missing := squares - sum(piece.area for piece in hand)) > 0:
        choices = [*PIECES.values(), *SMALL * 3, *hand * 3]
        hand.append(draw(st.sampled_from([piece for piece in choices if piece.area <= missing])))
    return Puzzle(image(region, TURNS[0], draw(st.sampled_from([(0, 0), (-3, 2)]))), tuple(hand))


@settings(max_examples=400)
@given(puzzles(), st.booleans())
def test_everything_agrees_with_brute_force(puzzle, flips):
    expected = brute_force(puzzle.region, puzzle.pieces, TURNS + MIRRORS * flips)
    assert Counter(map(as_set, tilings(puzzle, flips=flips))) == Counter(expected)
    solution = solve(puzzle, flips=flips)
    assert as_set(solution) in expected if solution else not expected
    assert count(puzzle, flips=flips) == len(expected)
    mirrors_count = flips or not any(map(is_chiral, puzzle.pieces))
    different = orbits(expected, puzzle.region, TURNS + MIRRORS * mirrors_count)
    assert count(puzzle, flips=flips, up_to_symmetry=True) == len(different)


@settings(max_examples=150)
@given(puzzles())
def test_careful_branching_alone_agrees_with_brute_force(puzzle):
    with patch.object(search, "SCANNING_PATIENCE", 0):
        found = Counter(map(as_set, tilings(puzzle)))
    assert found == Counter(brute_force(puzzle.region, puzzle.pieces, TURNS + MIRRORS))


def test_the_reference_positions(cases):
    for case in cases("positions.jsonl"):
        puzzle = Puzzle.parse(case["board"], case["pieces"])
        found = list(islice(tilings(puzzle), 50))
        assert len(set(map(as_set, found))) == len(found) == min(case["count"], 50), case
        for tiling in found[:3]:
            assert_fills(puzzle, tiling)


def test_restarts_and_forgotten_dead_ends_lose_and_repeat_nothing(monkeypatch, cases):
    monkeypatch.setattr(search, "SCANNING_PATIENCE", 3)
    monkeypatch.setattr(search, "FIRST_PATIENCE", 4)
    monkeypatch.setattr(search, "MOST_DEAD_ENDS", 10)
    for case in cases("positions.jsonl"):
        if 0 < case["count"] < 200:
            found = list(map(as_set, tilings(Puzzle.parse(case["board"], case["pieces"]))))
            assert len(set(found)) == len(found) == case["count"], case


@pytest.mark.parametrize(
    ("board", "pieces", "expected"),
    [("", "", 1), ("", "I2", 1), ("#", "", 0), ("###", "I2", 0), ("##", "X5", 0), ("#.#", "I2", 0)],
)
def test_puzzles_that_are_no_game(board, pieces, expected):
    puzzle = Puzzle.parse(board, pieces)
    assert len(list(tilings(puzzle))) == expected
    assert count(puzzle) == count(puzzle, up_to_symmetry=True) == expected


@pytest.mark.parametrize(
    ("side", "pieces"),
    [
        (30, "I2 " * 450),
        (20, "I1 " * 400),
        (20, "L4 " * 100),
        (20, "I4 L4 T4 S4 O4 " * 20),
        (20, " ".join(map(str, BOX * 7))),
    ],
    ids=["dominoes", "squares", "ells", "tetrominoes", "boxes"],
)
def test_a_big_board_with_many_repeats(side, pieces):
    puzzle = Puzzle(rectangle(side, side), read_hand(pieces))
    assert_fills(puzzle, solve(puzzle))


@pytest.mark.parametrize(
    ("holes", "pieces"),
    [
        ({(0, 0), (19, 19)}, "I2 " * 199),
        ({(18, 19), (19, 18)}, "I2 L3 T4 P5 " * 40),
        ({(10, y) for y in range(20)} | {(0, 0), (1, 0)}, "I4 L4 T4 S4 O4 " * 30),
        ({(17, 19), (17, 18), (18, 17), (19, 17)}, "L3 I3 T4 P5 L5 " * 30),
    ],
    ids=["chessboard", "lone square", "two halves", "pocket"],
)
def test_a_big_board_that_cannot_be_filled(holes, pieces):
    assert solve(Puzzle(rectangle(20, 20) - holes, read_hand(pieces))) is None


def test_an_odd_number_of_tees_is_refuted_by_the_colours():
    hand = read_hand("I4 L4 S4 O4 " * 20 + "T4 " * 19 + "O4")
    assert solve(Puzzle(rectangle(20, 20), hand)) is None


def test_a_far_pocket_with_many_ways_to_start_is_found():
    wall = shifted(rectangle(8, 8), 10, 10) - shifted(rectangle(6, 6), 11, 11)
    assert solve(Puzzle(rectangle(20, 20) - wall, read_hand("L4 " * 110))) is None


def in_space(piece):
    shapes = {
        frozenset(tuple((x, y, 0)[axis] for axis in axes) for x, y in shape)
        for shape in piece.shapes
        for axes in permutations(range(3))
    }
    return sorted(shapes, key=sorted)


def solid_covers(sides, hand):
    region = frozenset(product(*map(range, sides)))
    return covers(region, {piece: in_space(piece) for piece in hand}, Counter(hand), 60)


def test_covers_in_three_dimensions():
    assert len(list(solid_covers((2, 2, 2), read_hand("I2 " * 4)))) == 9
    assert len(list(solid_covers((2, 3, 3), read_hand("I2 " * 9)))) == 229
    cover = next(solid_covers((3, 4, 5), BOX))
    assert sorted(piece for piece, _ in cover) == sorted(BOX)
    assert len({cube for _, cubes in cover for cube in cubes}) == 60


def test_it_gives_up_rather_than_say_no():
    with pytest.raises(GaveUpError, match="not known"):
        solve(Puzzle(rectangle(30, 30), read_hand("I2 " * 450)), seconds=1e-9)


def test_the_time_of_the_consumer_does_not_count(monkeypatch):
    now = [0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    for _ in islice(tilings(Puzzle.penta(12), seconds=1), 5):
        now[0] += 100
    assert now == [500]


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), "5", None, True])
@pytest.mark.parametrize("work", [solve, tilings, count])
def test_seconds_must_be_a_positive_number(work, seconds):
    with pytest.raises(IllegalError, match="above zero"):
        work(Puzzle.penta(3), seconds=seconds)


def test_solving_needs_neither_numpy_nor_rich():
    code = (
        "import sys; from mathgames.katamini import Puzzle, solver;"
        "assert solver.solve(Puzzle.penta(5)); assert not {'numpy', 'rich'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

"""Pieces of one's own, tilings up to symmetry, and moves of tilings."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathgames import AmbiguousError, Exercise, IllegalError, UnreadableError
from mathgames.geometry import Line, reflection, rotation, translation
from mathgames.geometry.cells import rectangle
from mathgames.geometry.symmetry import symmetries
from mathgames.katamini import Puzzle, Tiling, classic, count, solve, tilings
from mathgames.katamini.board.position import arranged
from mathgames.katamini.games import BOARD, open_board
from mathgames.katamini.pieces import PIECES, read_hand
from mathgames.language.voice import Voice
from mathgames.play.saves import loaded
from mathgames.play.screen import Press

RING = "###/#.#/###"
VOICE = Voice.choose("en")


def box(width, height, pieces):
    return Puzzle(rectangle(width, height), read_hand(pieces))


def least(squares):
    return min(squares, key=lambda z: (z.real, z.imag))


def by_brute_force(empty, hand, flips):
    """Every way to cut the squares, with none of the solver's code."""
    if not empty:
        return {frozenset()}
    found, first = set(), least(empty)
    for at, piece in enumerate(hand):
        faces = [piece, [z.conjugate() for z in piece]][: 1 + flips]
        looks = ([z * 1j**turn for z in face] for face in faces for turn in range(4))
        for laid in {frozenset(z - least(look) + first for z in look) for look in looks}:
            if laid <= empty:
                rest = by_brute_force(empty - laid, hand[:at] + hand[at + 1 :], flips)
                found |= {cuts | {laid} for cuts in rest}
    return found


def walked(steps):
    return [sum(steps[:length]) + 0j for length in range(len(steps) + 1)]


@settings(max_examples=25)
@given(
    st.lists(st.lists(st.sampled_from([1, 1, 1j, 1j, -1]), max_size=8), min_size=2, max_size=3),
    st.sampled_from([(3, 3), (2, 5), (4, 2), (8, 1)]),
    st.booleans(),
)
def test_any_pieces_tile_as_brute_force_says(walks, size, flips):
    hand = [*map(walked, walks), [0j], [0j, 1]]
    puzzle = box(*size, [[(z.real, z.imag) for z in piece] for piece in hand])
    expected = by_brute_force({complex(*cell) for cell in puzzle.region}, hand, flips)
    found = list(tilings(puzzle, flips=flips))
    assert len(set(found)) == len(found) == count(puzzle, flips=flips) == len(expected)
    for tiling in found:
        assert Counter(one.piece for one in tiling.placements) <= Counter(puzzle.pieces)
    unlike = list(tilings(puzzle, flips=flips, up_to_symmetry=True))
    assert len(unlike) == count(puzzle, flips=flips, up_to_symmetry=True)


@pytest.mark.parametrize(
    ("puzzle", "published"),
    [(classic("3x20"), 2), (box(4, 4, "I2 " * 8), 9), (Puzzle.parse("."), 1)],
    ids=["pentominoes", "dominoes", "empty"],
)
def test_published_counts_up_to_symmetry(puzzle, published):
    assert len(list(tilings(puzzle, up_to_symmetry=True))) == published


def test_the_images_of_the_unlike_tilings_are_all_the_tilings_once():
    puzzle = Puzzle.penta(3, "I3 " * 5)
    moves = symmetries(puzzle.region)
    families = [{move(one) for move in moves} for one in tilings(puzzle, up_to_symmetry=True)]
    assert set().union(*families) == set(tilings(puzzle))
    assert sorted(map(len, families)) == [1, 1, 2]


def test_up_to_symmetry_the_first_of_a_huge_number_comes_at_once():
    assert next(tilings(Puzzle.penta(12), up_to_symmetry=True)) == solve(Puzzle.penta(12))


def test_a_piece_is_the_same_however_it_is_given():
    cells = [(x + 7, y - 2) for x, y in rectangle(3, 3) - {(1, 1)}]
    hand = read_hand([RING, "\n  ###\n  #.#\n  ###\n", cells])
    assert len(set(hand)) == 1
    assert read_hand(f"a8={RING}") == hand[:1]
    assert read_hand("#/# .#/##") == (PIECES["I2"], PIECES["L3"])


def test_two_puzzles_do_not_mix_up_their_pieces():
    for drawing in "###/###", "######":
        [tile] = Puzzle.parse(drawing, drawing).in_tray()
        assert (tile.name, len({y for _, y in tile.cells})) == ("A6", drawing.count("/") + 1)


def test_a_mirror_image_is_another_piece_only_without_flips():
    assert count(box(4, 2, "L4 ###/..#")) == count(box(4, 2, "L4 L4")) == 2
    assert count(box(4, 2, "L4 ###/..#"), flips=False) == 0


def test_the_largest_hand_has_a_tray_and_a_text():
    puzzle = Puzzle.parse("##", ["/".join(["#" * 10] * 10), "/".join("#" * 10)] * 225)
    assert len({tile.home for tile in puzzle.in_tray()}) == 2
    assert eval(repr(puzzle)) == puzzle


def test_own_pieces_are_played_hinted_and_saved(tmp_path):
    puzzle = Puzzle.parse("##########/" * 3 + "##########", f"I1 I1 ring={RING} ###/###")
    puzzle = Puzzle(puzzle.region, read_hand([*puzzle.pieces, "#" * 10, RING, "###/###"])[::-1])
    session = open_board(VOICE, puzzle, save=tmp_path / "game.json")
    assert session.screen.react(Press("hint")).hint.step == "open"
    session.show(session.screen.resumed(arranged(session.screen.history, solve(puzzle))))
    position = loaded(session.saved(), [BOARD], VOICE).screen.position
    assert (position.solved, position.puzzle, position.tiling) == (True, puzzle, solve(puzzle))


@pytest.mark.parametrize(
    ("pieces", "error", "message"),
    [
        ("#.#", IllegalError, "falls apart"),
        ("#./.#", IllegalError, "falls apart"),
        ("#" * 11, IllegalError, "limit is 10"),
        ([[(0, 0), (10**9, 0)]], IllegalError, "limit is 10"),
        ("#x#", UnreadableError, "Draw it with #"),
        ([[]], UnreadableError, "list its cells"),
        ([[(0, 0.5)]], UnreadableError, "list its cells"),
        ([(0, 0), (1, 0)], UnreadableError, "list its cells"),
        ("L4=####", IllegalError, "“L4” cannot name"),
        ("<b>=##", IllegalError, "cannot name"),
        ("A=## A=###", IllegalError, "“A” cannot name"),
        ("###\n#.#", AmbiguousError, "one piece or several"),
    ],
)
def test_a_bad_piece_says_why(pieces, error, message):
    with pytest.raises(error, match=message):
        Puzzle.parse("###", pieces)


def test_a_question_keeps_to_the_kits_pieces():
    with pytest.raises(UnreadableError, match="no piece"):
        Exercise(kind="penta", board="###/###/###", pieces=f"I1 {RING}")


def test_a_moved_tiling_keeps_its_text():
    tiling = solve(Puzzle.parse("####/####/####", f"I1 I3 {RING}"))
    for move in rotation((0, 0), 90), translation((10**9, 1)), reflection(Line.vertical(2)):
        image = move(tiling)
        assert eval(repr(image), {"Tiling": Tiling, "translation": translation}) == image != tiling
        assert (move**-1)(image) == tiling


@pytest.mark.parametrize(
    "move", [translation((0.5, 0)), rotation((0.5, 0), 90), reflection(Line((0, 0), (2, 1)))]
)
def test_a_tiling_stays_on_the_grid(move):
    with pytest.raises(IllegalError, match="off the grid"):
        move(Tiling.parse("AAB/ABB"))

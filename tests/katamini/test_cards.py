from itertools import combinations

import pytest

from mathgames.katamini.cards import twins
from mathgames.katamini.pieces import BOX, BOX_PENTOMINOES, PENTAMINIS, area
from mathgames.katamini.puzzle import Puzzle
from mathgames.katamini.solver import count, solve
from mathgames.language.errors import IllegalError

NUMBERS = {"easy": range(1, 7), "medium": range(7, 13), "hard": range(13, 19)}
COLOURS = {"blue", "green", "red", "violet", "orange", "yellow", "pink", "teal"}
FACES = [face for number in range(1, 19) for face in twins(number)]


def tilings(face):
    return count(Puzzle.penta(face.start, face.pieces))


def ladders(face):
    """The face's Penta with each set of pentominoes added."""
    others = [piece for piece in BOX_PENTOMINOES if piece not in face.pieces]
    for size in range(len(others) + 1):
        for gift in combinations(others, size):
            yield Puzzle.penta(face.start + size, face.pieces + gift)


def test_there_are_36_different_hands():
    assert len({tuple(sorted(face.pieces)) for face in FACES}) == 36


@pytest.mark.parametrize(("level", "start"), [("easy", 3), ("medium", 4), ("hard", 4)])
def test_twins_match_and_share_out_the_pentaminis(level, start):
    for number in NUMBERS[level]:
        first, second = twins(number)
        for side, face in enumerate((first, second)):
            assert (face.number, face.side, face.level, face.start) == (number, side, level, start)
            assert area(piece for piece in face.pieces if piece.area < 5) == 15
            assert area(face.pieces) == 5 * start
        both = first.pieces + second.pieces
        assert sorted(piece for piece in both if piece.area < 5) == sorted(PENTAMINIS)
        assert all(both.count(piece) <= BOX.count(piece) for piece in both)
        assert first.background == second.background


@pytest.mark.parametrize(
    ("level", "named"),
    [("easy", {"blue", "green"}), ("medium", {"red", "violet"}), ("hard", {"orange"})],
)
def test_a_level_has_six_backgrounds(level, named):
    backgrounds = {face.background for face in FACES if face.level == level}
    assert len(backgrounds) == 6
    assert named <= backgrounds <= COLOURS


def test_number_4_is_blue():
    assert twins(4)[0].background == "blue"


def test_no_hand_can_be_blocked():
    assert [puzzle for face in FACES for puzzle in ladders(face) if not solve(puzzle)] == []


def test_there_are_888_pentas_up_to_penta_6():
    assert sum(puzzle.columns <= 6 for face in FACES for puzzle in ladders(face)) == 888


@pytest.mark.parametrize(("level", "gap"), [("easy", 3), ("medium", 1.5), ("hard", 1.5)])
def test_twins_are_fair(level, gap):
    for number in NUMBERS[level]:
        fewer, more = sorted(map(tilings, twins(number)))
        assert more <= gap * fewer


def test_every_hard_hand_has_fewer_tilings_than_every_medium_one():
    hard, medium = ([tilings(f) for f in FACES if f.level == level] for level in ("hard", "medium"))
    assert max(hard) < min(medium)


@pytest.mark.parametrize("number", [0, 19, -1, 4.0, "4", None, True])
def test_there_is_no_other_card(number):
    with pytest.raises(IllegalError, match="from 1 to 18"):
        twins(number)

from collections import Counter
from itertools import combinations, permutations

import pytest

from mathgames import IllegalError, UnreadableError, koi
from mathgames.koi.pond import POSES, TILES


def tiles_of(pond):
    return Counter(str(pond).split())


@pytest.mark.parametrize("size", range(2, 7))
def test_every_size_has_a_move_and_uses_the_tiles_evenly(size):
    for seed in range(8):
        pond = koi.deal(seed, size=size)
        counts = [tiles_of(pond)[str(tile)] for tile in TILES]
        assert (pond.side, bool(koi.Game(pond).legal_moves())) == (size, True)
        assert max(counts) - min(counts) <= 1
        assert koi.Pond.parse(str(pond)) == koi.Pond.parse(str(pond).replace("\n", " ")) == pond


def test_a_deal_has_a_move_exactly_when_some_layout_has_one():
    for common, rare in combinations(POSES, 2):
        tiles = [f"{common}p"] * 3 + [f"{rare}w"]
        layouts = {" ".join(order) for order in permutations(tiles)}
        pond = koi.deal(0, tiles=tiles)
        assert tiles_of(pond) == Counter(tiles)
        assert bool(koi.Game(pond).legal_moves()) == any(koi.Game(x).legal_moves() for x in layouts)


@pytest.mark.parametrize(("others", "size"), [(34, 6), (7, 3), (300, 2)])
def test_the_only_two_tiles_that_can_be_joined_are_brought_together(others, size):
    tiles = ["r1p"] * others + ["r0w", "m2p"]
    for seed in range(12):
        pond = koi.deal(seed, tiles=tiles, size=size)
        assert [move.token for move in koi.Game(pond).legal_moves()] == ["wall"]
        assert tiles_of(pond) == {"r1p": size * size - 2, "r0w": 1, "m2p": 1}


def test_the_16_tiles_are_dealt_fairly_however_they_are_listed():
    assert koi.deal(7, tiles=", ".join(map(str, reversed(TILES))).upper()) == koi.deal(7)


def test_a_seed_keeps_its_pond_at_other_sizes():
    assert koi.deal(7, size=3) == koi.Pond.parse("r2p m3w r2w/r1w r0w m3p/m1p r3p r3w")


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"size": 7}, IllegalError, "from 2 to 6"),
        ({"size": 1}, IllegalError, "from 2 to 6"),
        ({"size": "4"}, UnreadableError, "whole number"),
        ({"size": 4.5}, UnreadableError, "whole number"),
        ({"tiles": "r0p " * 15}, IllegalError, "the list has 15"),
        ({"tiles": [], "size": 3}, IllegalError, "empty"),
        ({"tiles": "r0p r5p"}, UnreadableError, "“r5p”.*place 2"),
        ({"tiles": 16}, UnreadableError, "tiles must be text"),
        ({"tiles": "r0p " * 999}, UnreadableError, "too long"),
    ],
)
def test_bad_tiles_and_sizes_are_refused(options, error, message):
    with pytest.raises(error, match=message):
        koi.deal(0, **options)


@pytest.mark.parametrize("text", ["r0p", "r0p " * 15, "r0p " * 49, "r0p r0p r0p/r0p r0p r0p"])
def test_a_pond_is_a_square_from_2_to_6(text):
    with pytest.raises(IllegalError, match="2×2 to 6×6"):
        koi.Pond.parse(text)

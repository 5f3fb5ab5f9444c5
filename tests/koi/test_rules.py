from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
import sympy

from mathgames import IllegalError, KoiPond, UnreadableError, koi
from mathgames.koi.pair import Pair
from mathgames.koi.pond import TILES, neighbours, squares
from mathgames.koi.search import outcomes, winning_moves
from tests.support.koi import ending
from tests.support.samples import POND


def test_every_reference_pond(cases):
    for case in cases("ponds.jsonl"):
        game = koi.Game(koi.Pond.parse(case["pond"]))
        assert str(game.pond) == case["pond"]
        assert [str(move) for move in game.legal_moves()] == case["moves"]
        assert [str(move) for move, end in outcomes(game).items() if end.wins] == case["winning"]
        assert list(map(str, winning_moves(game))) == case["winning"]
        assert str(koi.best_move(game)) in (case["winning"] or case["moves"])


def carp(pond, square):
    """Three points of a carp, worked out from the notation alone."""
    pose, turns = pond[square].pose
    centre = complex(2 * "abcd".index(square[0]) - 3, 2 * int(square[1]) - 5)
    points = [complex(-x if pose == "m" else x, y) for x, y in ((0, 0), (1, 0), (1, 1))]
    places = (centre + point * [1, 1j, -1, -1j][int(turns)] for point in points)
    return sympy.Matrix([[int(place.real), int(place.imag), 1] for place in places]).T


def test_the_matrix_takes_the_first_carp_to_the_second():
    pond = koi.Pond.parse(POND)
    for first, second in combinations(squares(4), 2):
        assert pond.relation(first, second).matrix * carp(pond, first) == carp(pond, second)


def test_diagonal_mirror_images_are_axial_but_take_no_wall():
    pond = koi.deal(seed=7)
    pairs = (Pair(pond, *names) for names in neighbours(4))
    pair = next(pair for pair in pairs if pair.is_diagonal and pair.symmetry == "axial")
    assert pair.relation.kind == "reflection"
    with pytest.raises(IllegalError, match=r"is an axial symmetry, but a wall cannot"):
        koi.Game(pond).play(f"wall {pair.first} {pair.second}")


def test_crossing_diagonals_share_their_spot():
    game = koi.Game("r0p r1p r0p r0p/r3w r2w r0p r0p" + "/r0p r0p r0p r0p" * 2).play("lily a4 b3")
    assert game.owed == "lily"
    with pytest.raises(IllegalError, match="already a token"):
        game.play("lily a3 b4")


@pytest.mark.parametrize("seed", range(8))
def test_play_takes_exactly_the_legal_moves_and_the_last_to_place_wins(seed):
    game, rng = koi.Game(koi.deal(seed, fair=False)), Random(seed)
    while game.legal_moves():
        assert game.winner is None
        legal = {str(move) for move in game.legal_moves()}
        for token, (first, second) in product(("wall", "lily"), neighbours(4)):
            if f"{token} {first} {second}" not in legal:
                with pytest.raises(IllegalError):
                    game.play(f"{token} {first} {second}")
        mover, move = game.player, rng.choice(game.legal_moves())
        game = game.play(f"{move.token.upper()} {move.second}  {move.first}")
        same = game.pond[move.first].flower == game.pond[move.second].flower
        assert (game.moves[-1], game.owed) == (move, "wall" if same else "lily")
    assert (game.winner, koi.best_move(game)) == (mover, None)


@pytest.mark.parametrize("seed", [1, 2, 3, 7])
def test_a_deal_is_fair(seed):
    game = koi.Game(koi.deal(seed=seed))
    moves = game.legal_moves()
    tokens = Counter(move.token for move in moves)
    assert sorted(tile for row in game.pond.rows for tile in row) == sorted(TILES)
    assert 8 <= len(moves) <= 13
    assert min(tokens["wall"], tokens["lily"]) >= 3
    assert ending(game)[1] >= 5
    assert 3 * sum(not ending(game.play(move))[0] for move in moves) <= len(moves)


def test_a_seed_keeps_its_pond():
    assert koi.deal(seed=7) == koi.Pond.parse(
        "m0p r3p m1p r1w/m1w m3p r0w m3w/r0p r2w m2p m0w/r3w r2p r1p m2w"
    )


@pytest.mark.parametrize(
    "text",
    [
        POND.upper(),
        POND.replace("\n", " "),
        POND.replace("\n", " / "),
        "\ufeff" + POND.replace("\n", "\r\n\r\n"),
        POND.replace(" ", ","),
    ],
)
def test_a_pond_is_read_liberally(text):
    assert str(koi.Pond.parse(text)) == POND


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda: KoiPond(POND[:-4]), IllegalError, r"16 tiles, in 4 rows of 4.*4 \+ 4 \+ 4 \+ 3"),
        (lambda: KoiPond(""), IllegalError, "16 tiles"),
        (lambda: KoiPond(POND.replace("r2w", "r4w")), UnreadableError, r"“r4w” \(row 2, place 2\)"),
        (lambda: KoiPond(7), UnreadableError, "pond must be text"),
        (lambda: KoiPond(mode="duel"), UnreadableError, "classify, play"),
        (lambda: KoiPond(seed="x"), UnreadableError, "whole number"),
        (lambda: koi.Pond.parse(POND).relation("a2", "e2"), UnreadableError, "a1 to d4"),
        (lambda: koi.Game(POND).play("fence a2 b2"), UnreadableError, "wall a2 b2"),
        (lambda: koi.Game(POND).play("wall a2"), UnreadableError, "two squares"),
        (lambda: koi.Game(POND).play("wall a2 c2"), IllegalError, "not neighbours"),
    ],
)
def test_bad_input_says_what_is_allowed(attempt, error, message):
    with pytest.raises(error, match=message):
        attempt()

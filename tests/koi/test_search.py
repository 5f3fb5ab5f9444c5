"""The search and the rivals, beside a minimax that knows nothing but the rules."""

from functools import cache
from itertools import product

import pytest

from mathgames import UnreadableError, koi
from mathgames.koi import search
from tests.support.koi import crowded, ending


def positions(pond, seed):
    game = koi.Game(pond)
    while move := koi.rival_move(game, "frog", seed):
        yield game
        game = game.play(move)


@pytest.mark.parametrize("seed", range(6))
def test_every_outcome_is_that_of_plain_minimax(seed):
    ponds = (koi.deal(seed), koi.deal(seed, size=3, tiles="r0p r2w r0w m0p r2p"), crowded(2, seed))
    for game in (game for pond in ponds for game in positions(pond, seed)):
        for move, end in search.outcomes(game).items():
            wins, length = ending(game.play(move))
            assert end == (not wins, length + 1)
        for move in (koi.best_move(game), koi.rival_move(game, "dragon", seed)):
            assert search.outcomes(game)[move] == ending(game)


def test_cancelling_spots_changes_no_winner():
    @cache
    def wins(stock, owed):
        return not all(wins(*reply) for reply in search._replies(stock, owed))

    for position in product(product(range(6), repeat=5), ("wall", "lily")):
        assert search._wins(*position) == wins(*position)


@pytest.mark.parametrize("seed", range(3))
def test_the_dragon_never_lets_a_win_go_in_the_most_crowded_pond(seed):
    game = koi.Game(crowded(6, seed))
    assert len(game.legal_moves()) == 110
    dragon = 1 if search.winning_moves(game) else 2
    while move := koi.rival_move(game, "dragon" if game.player == dragon else "heron", seed):
        game = game.play(move)
    assert game.winner == dragon


def test_the_heron_sees_one_move_ahead_and_no_more():
    blunders = 0
    for game in (game for seed in range(25) for game in positions(koi.deal(seed), seed)):
        ends, move = search.outcomes(game), koi.rival_move(game, "heron", 0)
        if (True, 1) in ends.values():
            assert ends[move] == (True, 1)
        if set(ends.values()) != {(False, 2)}:
            assert ends[move] != (False, 2)
        blunders += not ends[move].wins and bool(search.winning_moves(game))
    assert blunders


def test_the_notebooks_puzzle_has_one_answer():
    game = koi.Game(koi.deal(seed=61))
    assert sum(not ending(game.play(move))[0] for move in game.legal_moves()) == 1


def test_the_frog_plays_any_legal_move():
    game = koi.Game(koi.deal(7))
    assert {koi.rival_move(game, "frog", seed) for seed in range(80)} == set(game.legal_moves())
    with pytest.raises(UnreadableError, match="frog, heron, dragon"):
        koi.rival_move(game, "cat")

"""Whole matches, played through the gestures that the screen offers."""

import json
import tomllib
from functools import reduce
from random import Random

import pytest

import mathgames
from mathgames import IllegalError, KoiPond, UnreadableError, koi
from mathgames.drawing import svg
from mathgames.koi.replay import review
from mathgames.play.screen import Press, Tap
from tests.support.koi import answered, blunder, ending, finished, placed
from tests.support.monkey import rampage
from tests.support.pupil import after, note
from tests.support.samples import POND


def opened(*pond, seed=7, **options):
    return KoiPond(*pond, seed=seed, **options)._session.screen


def offered(screen):
    return {button.id for button in screen.view().buttons if button.enabled}


def test_each_mode_keeps_its_progress():
    screen = after(opened(POND, seed=0), Tap("a2"), Tap("b2"), Press("axial"), Press("play"))
    screen = after(screen, Press("play"), Tap("b1"), Tap("c1"), Press("lily"), Press("classify"))
    assert (len(screen.page.found), len(screen.state.match.game.moves)) == (1, 1)
    fresh = after(screen, Press("new"), Press("confirm"))
    assert (fresh.page.pond, fresh.page.found) == (koi.deal(1), frozenset())
    assert after(fresh, Press("undo")).state == screen.state
    assert not after(screen, Press("restart")).page.found


def test_play_first_asks_who_plays_unless_the_teacher_has_said():
    asked = after(opened(), Press("play"))
    assert (asked.state.mode, after(asked, Press("back")).state.mode) == ("rivals", "classify")
    again = after(asked, Tap("frog"), Press("classify"), Press("play"))
    assert (again.state.mode, again.state.match.rival) == ("play", "frog")
    assert after(opened(mode="classify", players="Ada, Sam"), Press("play")).state.mode == "play"


def test_the_picture_of_a_token_plays_it():
    fresh = opened(POND, mode="play")
    assert not fresh.view().offers(Tap("token lily"))
    picked = after(fresh, Tap("b1"), Tap("c1"))
    for token in ("wall", "lily"):
        assert after(picked, Tap(f"token {token}")) == after(picked, Press(token))


@pytest.mark.parametrize("options", [{}, {"mode": "play"}, {"strict": True, "aids": False}])
def test_a_pond_with_no_pair_says_so_and_offers_another(options):
    screen = opened("r0p " * 16, **options)
    assert "new" in note(screen)
    assert after(screen, Press("new")).state.pond == koi.deal(8)


def test_a_match_takes_turns_to_start_and_so_does_the_rematch():
    screen, starters, winners = opened(players="Ada, Sam"), [], []
    while not screen.state.match.is_over:
        screen = after(screen, Press("onwards")) if winners else screen
        starter, game = note(screen)[:3], screen.state.match.game
        assert game.pond == koi.deal(7 + len(starters))
        starters.append(starter)
        winners.append(starter if ending(game)[0] else {"Ada": "Sam", "Sam": "Ada"}[starter])
        screen = finished(screen)
        assert note(screen).startswith(f"{winners[-1]} wins")
    assert starters == ["Ada", "Sam", "Ada"]
    assert screen.state.match.score == (winners.count("Ada"), winners.count("Sam"))
    assert "wins the match, 2\N{EN DASH}1!" in note(screen)
    rematch = after(screen, Press("onwards"))
    assert (rematch.state.match.score, note(rematch)[:10]) == ((0, 0), "Sam starts")


def test_a_teachers_pond_serves_both_games_and_the_match_can_be_drawn():
    screen = after(finished(opened(POND, games=2)), Press("onwards"))
    assert str(screen.state.pond) == POND
    screen = finished(screen)
    assert (screen.state.match.winner, note(screen)[-25:]) == (
        None,
        "The match is a draw, 1\N{EN DASH}1.",
    )


def test_undo_takes_back_the_computers_reply_too_and_redo_brings_it_back():
    start = opened(rival="dragon")
    waiting = placed(after(start, Press("hint"), Press("hint")))
    assert after(waiting, Tap("a1")).page.picked == ()
    screen = answered(waiting)
    assert note(screen).startswith("Dragon joined")
    undone = after(screen, Press("undo"))
    assert (undone.state.match.game, undone.view().timer) == (start.state.match.game, None)
    assert after(undone, Press("redo")).state == screen.state


def test_hints_give_the_number_then_a_tile_then_a_pair_that_wins():
    screen = opened(rival="dragon")
    while not screen.state.match.game_winner:
        game, screen = screen.state.match.game, after(screen, Press("hint"))
        assert (f" {len(game.legal_moves())} " in note(screen), screen.page.hint.shown) == (
            True,
            (),
        )
        screen = after(screen, Press("hint"))
        (tile,) = screen.page.hint.shown
        screen = after(screen, Press("hint"))
        assert "hint" not in offered(screen)
        (move,) = (move for move in game.legal_moves() if move[1:] == screen.page.hint.shown)
        assert tile in move
        screen = answered(placed(screen, lambda _, move=move: move))
    assert note(screen).startswith("You win!")


def test_in_strict_play_nothing_tells_a_pupil_that_they_are_blocked():
    screen = after(opened(POND, strict=True), Tap("a2"), Tap("b2"), Press("wall"))
    assert screen.state.match.game.winner == 1
    assert (screen.state.match.score, note(screen)[:9]) == ((0, 0), "Player 2:")
    assert "No wall left" not in svg.document(screen.view().scene, "en")
    tried = after(screen, Tap("c3"), Tap("d3"))
    assert note(tried) == "No wall here: the fold misses. Player 2, try again."
    assert "Say that you are blocked" in note(after(screen, Press("hint")))
    called = after(tried, Press("blocked"))
    assert note(called).startswith("Player 1 wins! The call was right")


def test_a_false_call_is_warned_of_once_for_each_player_and_then_loses():
    screen = after(placed(opened(strict=True)), Press("blocked"))
    assert (screen.view().note.tone, screen.state.match.to_move) == ("bad", 2)
    screen = placed(after(placed(screen), Press("blocked")))
    missed = screen.state.match.game.legal_moves()[0]
    screen = after(screen, Press("blocked"))
    assert screen.state.match.score == (1, 0)
    assert f"could go between {missed.first} and {missed.second}" in note(screen)
    assert "Player 2 lost by a false call" in note(after(screen, Press("replay")))


@pytest.mark.parametrize("seed", range(6))
def test_the_replay_opens_on_the_losers_last_chance(seed):
    screen = finished(opened(mode="play", seed=seed), lambda game: koi.rival_move(game, "frog", 0))
    game = screen.state.match.game
    wins = [ending(koi.Game(game.pond, game.moves[:n]))[0] for n in range(len(game.moves) + 1)]
    slips = [n for n in range(1, len(wins)) if wins[n - 1] and wins[n]]
    assert [n for n, one in enumerate(review(game), 1) if one.verdict == "slipped"] == slips
    replay = after(screen, Press("replay"))
    if not slips:
        assert "never had a win to lose" in note(replay)
        return
    assert note(replay).startswith(f"Move {slips[-1]} is where Player {game.player} let the win go")
    retried = after(replay, Press("retry")).state.match.game
    assert retried.moves == game.moves[: slips[-1] - 1]
    assert not ending(retried.play(replay.page.moves[slips[-1] - 1].better))[0]


def test_a_lost_game_can_be_won_from_where_it_was_lost():
    lost = finished(opened(rival="dragon"), blunder)
    assert (lost.state.match.score, lost.view().note.tone) == ((0, 1), "info")
    assert finished(after(lost, Press("replay"), Press("retry"))).state.match.score == (1, 0)


@pytest.mark.parametrize(("strict", "hints", "stars"), [(False, 0, 2), (True, 1, 2), (True, 0, 3)])
def test_the_dragon_can_be_beaten_and_the_stars_are_kept(strict, hints, stars):
    lobby = after(opened(mode="rivals", seed=stars + hints), *[Press("strict")] * strict)
    screen = finished(after(lobby, Tap("dragon"), *[Press("hint")] * hints))
    assert (screen.state.stars("dragon"), "New star" in note(screen)) == (1, True)
    screen = finished(after(screen, Press("onwards")))
    screen = finished(after(screen, Press("onwards")))
    assert (screen.state.match.score, screen.state.stars("dragon")) == ((2, 1), stars)
    state = after(screen, Press("rivals"), Press("size 3"), Tap("frog")).state
    assert (state.stars("dragon"), state.stars("frog"), state.pond.side) == (stars, 0, 3)


def test_a_match_won_leads_to_the_next_rival():
    screen = after(finished(opened(rival="frog", games=1)), Press("stronger"))
    assert (screen.state.match.rival, screen.state.match.game.moves) == ("heron", ())


def test_a_tournament_from_toml_has_no_aids():
    options = tomllib.loads("""
        players = "Zoé <b>, {Sam}"
        games = 2
        strict = true
        aids = false
        size = 3
        tiles = "r0p r2w m0p m2w"
    """)
    screen = opened(**options)
    assert note(screen).startswith("Zoé <b> starts")
    assert offered(placed(screen)) == {"blocked"}
    screen = finished(screen)
    assert offered(screen) == {"onwards", "replay"}
    assert "retry" not in offered(after(screen, Press("replay")))
    assert set(str(after(screen, Press("onwards")).state.pond).split()) == {
        *options["tiles"].split()
    }


@pytest.mark.parametrize(
    "options", [{}, {"rival": "heron", "size": 2}, {"strict": True, "size": 3, "aids": False}]
)
def test_whatever_is_pressed_the_game_stays_legal(options):
    for _, screen in rampage(opened(**options), Random(2), 110):
        game = screen.state.match.game
        assert reduce(koi.Game.play, game.moves, koi.Game(game.pond)) == game
        assert getattr(screen.page, "match", screen.state.match) == screen.state.match


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"rival": "cat"}, UnreadableError, "frog, heron, dragon, friend"),
        ({"strict": "false"}, UnreadableError, "strict must be true or false"),
        ({"games": 0}, IllegalError, "from 1 to 9"),
        ({"games": True}, UnreadableError, "whole number"),
        ({"players": "A, B, C"}, UnreadableError, "one or two names"),
        ({"players": "A" * 31}, UnreadableError, "30 characters"),
        ({"players": "A\0"}, UnreadableError, "names"),
        ({"pond": POND, "size": 4}, IllegalError, "not both"),
        ({"size": 9, "lang": "fr"}, IllegalError, "entier de 2 à 6"),
    ],
)
def test_bad_options_say_what_is_allowed(options, error, message):
    with pytest.raises(error, match=message):
        KoiPond(**options)


def test_a_save_holds_its_ponds_and_needs_no_dealer():
    save = json.loads(KoiPond(seed=7, mode="play").saved())
    save["deal"]["seed"] = 8
    assert mathgames.load(json.dumps(save)).pond == koi.deal(7)


@pytest.mark.parametrize(
    "move",
    ["", "blocked", "wall a1 a2", "mode chess", "found b2 c2", "pond r0p", "match cat plain"],
)
def test_a_save_with_a_move_that_cannot_be_played_is_refused(move):
    save = json.loads(KoiPond(seed=7, mode="play").saved()) | {"moves": [move]}
    with pytest.raises(UnreadableError, match=r"Move 1, .* is refused"):
        mathgames.load(json.dumps(save))


@pytest.mark.parametrize("junk", [[[]], {"a": 1}, "?,,", 1.5])
def test_junk_in_any_option_of_a_save_is_refused(junk):
    save = json.loads(KoiPond(seed=7).saved())
    for key in save["deal"]:
        with pytest.raises(UnreadableError, match="cannot be opened"):
            mathgames.load(json.dumps(save | {"deal": save["deal"] | {key: junk}}))

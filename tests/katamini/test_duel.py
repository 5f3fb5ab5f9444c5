from functools import reduce
from itertools import product
from random import Random

import pytest

from mathgames import IllegalError
from mathgames.katamini.duel.rules import PACES, DuelMatch
from mathgames.katamini.pieces import BOX, area
from mathgames.play.screen import Press, Tap
from tests.support.duel import dealt, started, tap_first
from tests.support.monkey import rampage
from tests.support.pupil import after, note, solving


def play_set(match, winners):
    for number, winner in enumerate(winners, 1):
        assert match.phase == "race"
        assert area(match.hand(1)) == area(match.hand(2)) == 5 * match.columns
        match = match.play(f"won {winner}")
        for giver in (3 - winner, winner) if number < len(winners) else ():
            assert (match.phase, match.giver) == ("gift", giver)
            gift = match.on_table[-1]
            match = match.play(f"give {gift}")
            assert match.hand(3 - giver)[-1] == gift
    assert match.columns == 6
    assert sorted(match.hand(1) + match.hand(2)) == sorted(BOX)
    return match


@pytest.mark.parametrize(("number", "races"), [(4, 4), (7, 3), (18, 3)])
def test_most_points_win_a_set_and_a_tie_goes_to_the_winner_of_penta_6(number, races):
    for winners in product((1, 2), repeat=races):
        match = play_set(DuelMatch().play(f"cards {number} 2"), winners)
        ones, twos = winners.count(1), winners.count(2)
        assert match.sets == (winners[-1] if ones == twos else 1 if ones > twos else 2,)


def faces(match):
    return [(face.number, face.side) for face in match.faces]


def test_a_match_that_goes_to_the_decider():
    match = play_set(DuelMatch().play("cards 8 1"), (1, 1, 2)).play("rematch")
    assert faces(match) == [(7, 0), (7, 1)]
    match = play_set(match, (2, 1, 2))
    assert (match.phase, match.winner) == ("decider", None)
    with pytest.raises(IllegalError):
        match.play("decider 9")
    match = match.play("decider 8")
    assert faces(match) == [(8, 1), (8, 0)]
    match = play_set(match, (2, 2, 1))
    assert (match.phase, match.sets, match.winner) == ("over", (1, 2, 2), 2)


def test_two_sets_end_a_match():
    match = play_set(
        play_set(DuelMatch().play("cards 1 1"), (1, 2, 2, 1)).play("rematch"), (1, 1, 1, 2)
    )
    assert (match.phase, match.winner) == ("over", 1)


@pytest.mark.parametrize(
    "moves",
    [
        ["won 1"],
        ["cards 19 1"],
        ["cards 1 1", "give L5"],
        ["cards 1 1", "rematch"],
        ["cards 1 1", "won 1", "won 1"],
        ["cards 1 1", "won 1", "give L5", "give L5"],
    ],
)
def test_the_match_refuses_what_is_out_of_turn(moves):
    match = reduce(DuelMatch.play, moves[:-1], DuelMatch())
    with pytest.raises(ValueError, match=r"\w"):
        match.play(moves[-1])


def finished_by(screen, player, time=0):
    return after(screen, *solving(screen.duel.positions[player - 1], owner=f"{player}:", time=time))


def test_the_draw_follows_the_seed_and_reaches_every_card_of_the_level():
    drawn = {tuple(faces(dealt("race", "hard", seed).duel.match)[0]) for seed in range(40)}
    assert drawn == set(product((13, 15, 17), (0, 1)))
    assert dealt("race").duel == dealt("race").duel


def test_starting_again_by_mistake_can_be_undone():
    screen = finished_by(started(dealt("race")), 1)
    assert after(screen, Press("restart"), Press("undo")).duel == screen.duel


def test_a_whole_match_on_screen():
    screen = dealt("race")
    assert [min(one.puzzle.region)[0] for one in screen.duel.positions] == [0, 8]
    for winner, then in ((1, "rematch"), (2, "decider"), (2, None)):
        for columns in (4, 5, 6):
            screen = finished_by(started(screen), winner)
            if columns < 6:
                assert note(screen).startswith(f"Player {winner}: “Champion du monde !”")
                assert f"Player {3 - winner}, tap a pentomino to give to Player {winner}" in note(
                    screen
                )
                screen = tap_first(tap_first(screen))
        screen = after(screen, Press(then)) if then else screen
    assert (
        note(screen)
        == "Player 2 wins the set, 3\N{EN DASH}0. Player 2 wins the match, 2 sets to 1!"
    )


@pytest.mark.parametrize(("times", "winner"), [((30, 29.9), 1), ((12, 40), 2), ((9, 9), None)])
def test_in_turns_the_shorter_time_wins(times, winner):
    screen = finished_by(started(dealt("turns")), 2, times[0])
    assert note(screen).startswith("Player 1, your turn")
    screen = started(screen)
    assert {target.id[0] for target in screen.view().scene.targets} == {"1"}
    screen = finished_by(screen, 1, times[1])
    assert screen.duel.match.races == ((winner,) if winner else ())
    assert winner or note(screen).startswith("A dead heat")


def test_in_turns_giving_up_loses_to_any_time():
    screen = after(started(dealt("turns")), Press("give-up"), Press("confirm"))
    assert finished_by(started(screen), 1, 999).duel.match.races == (1,)


@pytest.mark.parametrize("pace", PACES)
def test_the_computer_keeps_its_pace_wins_and_gives(pace):
    screen = started(dealt(pace))
    timer = screen.view().timer
    screen = after(screen, Tap(screen.view().scene.targets[0].id), Press("1:turn-left"))
    assert screen.view().timer == timer
    for _ in screen.duel.positions[1].tiles:
        assert screen.view().timer.seconds == PACES[pace]
        screen = after(screen, Press(screen.view().timer.id))
    assert note(screen).startswith("The computer finished first.")
    screen = tap_first(screen)
    screen = after(screen, Press(screen.view().timer.id))
    assert (screen.duel.match.phase, screen.duel.match.columns) == ("race", 5)


@pytest.mark.parametrize("rival", ["race", "turns", "fast"])
def test_whatever_is_pressed_the_tables_show_the_duel(rival):
    for _, screen in rampage(started(dealt(rival, "easy")), Random(5), 200):
        assert tuple(table.position for table in screen.tables) == screen.duel.positions

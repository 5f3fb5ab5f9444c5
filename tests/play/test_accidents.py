"""No slip of a finger costs work, in any game."""

from random import Random

import pytest

import mathgames
from mathgames import (
    KoiPond,
    PentaBoard,
    PentaCollection,
    PentaDuel,
    PentaLadder,
    PentaModels,
    PentaVolume,
    SymmetryLab,
    UnreadableError,
)
from mathgames.language.catalogue import say
from mathgames.play.screen import Press, Tap, Type
from tests.support.duel import dealt, started
from tests.support.koi import answered, finished, placed
from tests.support.monkey import any_gesture
from tests.support.pupil import after, note
from tests.support.samples import POND

UNDO, REDO, BACK = Press("undo"), Press("redo"), Press("back")
#: A game, the button of its menu, two of its choices, and some work on the first.
MENUS = [
    (PentaLadder, "cards", "card 4 1", "card 2 2", "put I1 0 0"),
    (PentaModels, "models", "arrow", "fish", "put I4 0 2"),
    (PentaVolume, "solids", "first-box", "stairs", "put O4 0 0 0"),
]
each_menu = pytest.mark.parametrize(("game", "menu", "first", "second", "work"), MENUS)


def opened(game, *arguments, **options):
    return game(*arguments, **options)._session.screen


def marked(screen):
    targets = screen.view().scene.targets
    return [one.id for one in targets if say(one.name, "fr").endswith(", en cours")]


@each_menu
def test_a_menu_marks_the_work_in_progress_and_goes_on_with_it(game, menu, first, second, work):
    assert (marked(opened(game)), opened(game).view().offers(BACK)) == ([], False)
    working = after(opened(game), Tap(first)).played(work)
    browsing = after(working, Press(menu))
    assert marked(browsing) == [first]
    for way in (BACK, Tap(first)):
        assert (after(browsing, way).history, after(browsing, way).browsing or None) == (
            working.history,
            None,
        )
    slipped = after(browsing, Tap(second), UNDO)
    assert (marked(slipped), slipped.history.state) == ([first], working.history.state)


@each_menu
def test_undoing_the_first_choice_goes_to_the_menu_and_redo_leads_out(
    game, menu, first, second, work
):
    working = after(opened(game), Tap(first)).played(work)
    undone = after(working, UNDO, UNDO)
    assert (undone.view().scene, undone.view().offers(BACK)) == (opened(game).view().scene, False)
    for way in (REDO, Tap(first)):
        assert after(undone, way, REDO).history == working.history


@pytest.mark.parametrize(
    ("game", "given", "menu", "choice"),
    [
        (PentaLadder, 9, "cards", "card 9 1"),
        (PentaModels, "fish", "models", "fish"),
        (PentaVolume, "bed", "solids", "bed"),
    ],
)
def test_a_game_that_a_teacher_chose_is_in_progress_from_the_start(game, given, menu, choice):
    browsing = after(start := opened(game, given), Press(menu))
    assert (marked(browsing), after(browsing, BACK)) == ([choice], start)


def test_the_duels_lobby_goes_back_step_by_step():
    steps = [opened(PentaDuel, seed=1)]
    for choice in ("rival slow", "hard", "draw"):
        steps.append(after(steps[-1], Tap(choice)))
    screen = after(steps[-1], Tap(steps[-1].view().scene.targets[1].id), UNDO)
    for step in steps[:0:-1]:
        assert screen.view().scene == step.view().scene
        screen = after(screen, BACK)
    assert (note(screen), screen.view().offers(BACK)) == ("Who is playing?", False)


def test_a_duel_that_was_left_is_offered_again():
    racing = started(dealt("slow"))
    left = after(racing, Press("restart"))
    assert marked(left) == ["resume"]
    for way in ([BACK], [Tap("resume")], [Tap("rival fast"), BACK, BACK]):
        assert after(left, *way).duel == racing.duel


def test_giving_up_asks_while_the_clock_runs():
    racing = started(dealt("turns"))
    asked = after(racing, Press("give-up"))
    assert (asked.duel, asked.view().clock) == (racing.duel, racing.view().clock)
    assert note(asked).startswith("Give up this race?")
    assert after(asked, Press("cancel")) == racing
    assert after(asked, Press("confirm")).history.last == "give-up"


def test_a_new_pond_asks_if_the_other_tab_has_work_on_this_one():
    fresh = opened(KoiPond, POND, seed=0, mode="classify", rival="friend")
    playing = after(fresh, Press("play"), Tap("b1"), Tap("c1"), Press("lily"))
    classifying = after(fresh, Tap("a2"), Tap("b2"), Press("axial"))
    for screen, tab, words in ((playing, "classify", "A game"), (classifying, "play", "You have")):
        assert after(screen, Press("new")).state.pond != fresh.state.pond
        asked = after(elsewhere := after(screen, Press(tab)), Press("new"))
        assert (note(asked).startswith(words), asked.history) == (True, elsewhere.history)
        assert after(asked, Press("cancel")) == elsewhere
        changed = after(asked, Press("confirm"))
        assert changed.state.pond != fresh.state.pond
        assert after(changed, UNDO).state == elsewhere.state


def test_kois_lobby_goes_on_with_the_match_under_way():
    playing = answered(placed(opened(KoiPond, rival="heron", seed=7)))
    lobby = after(playing, Press("rivals"))
    assert (marked(lobby), marked(after(lobby, Press("strict")))) == (["heron"], [])
    for way in ([BACK], [Tap("heron")], [Tap("frog"), UNDO, BACK]):
        assert after(lobby, *way).state == playing.state
    assert after(opened(KoiPond), Press("rivals"), BACK).state.mode == "classify"


@pytest.mark.parametrize("again", [["replay", "retry"], ["restart"], ["undo"], ["undo", "undo"]])
def test_playing_a_won_game_again_takes_no_star_away(again):
    won = finished(opened(KoiPond, rival="heron", games=1, seed=7))
    screen = after(won, *map(Press, again))
    lobby = after(screen, Press("rivals"))
    assert (screen.state.match.score, lobby.state.stars("heron")) == ((0, 0), 2)
    undone = after(lobby, UNDO)
    assert undone.state == screen.state
    assert after(undone, Press("classify")).state.stars("heron") == 2


def test_playing_again_from_the_replay_can_be_undone():
    won = finished(opened(KoiPond, rival="heron", seed=7))
    assert after(won, Press("replay"), Press("retry"), UNDO).state == won.state


def test_starting_again_after_a_match_goes_to_nil_all_and_a_stored_restart_does_not():
    screen = finished(opened(KoiPond, rival="frog", seed=7))
    while not screen.state.match.is_over:
        screen = finished(after(screen, Press("onwards")))
    again = after(screen, Press("restart"))
    assert (again.state.match.score, again.state.match.rival) == ((0, 0), "frog")
    assert after(again, UNDO).state == screen.state
    assert screen.played("restart").state.match.earlier == screen.state.match.earlier != ()


@pytest.mark.parametrize("move", ["back 0", "back -1", "star frog 4", "star friend 1"])
def test_a_save_cannot_go_back_to_nowhere_or_hold_a_star_that_does_not_exist(move):
    save = KoiPond(mode="play", seed=7).saved().replace('"moves": []', f'"moves": ["{move}"]')
    with pytest.raises(UnreadableError, match="is refused"):
        mathgames.load(save)


def test_the_labs_gallery_goes_on_with_the_figure_in_use():
    searching = after(
        opened(SymmetryLab, "kite", activity="axes").played("drag figure 1 1"), Press("lab.reveal")
    )
    gallery = after(searching, Press("lab.gallery"))
    assert marked(gallery) == ["figure.kite"]
    assert after(gallery, Tap("figure.kite")).history == searching.history


@pytest.mark.parametrize("way_out", ["lab.back", "lab.open.axes"])
def test_a_sketch_that_was_left_is_kept_until_it_is_finished(way_out):
    gallery, corners = Press("lab.gallery"), [Tap(f"point.{at}") for at in ("0.0", "3.0", "0.2")]
    sketching = after(opened(SymmetryLab), gallery, Tap("sketch"), *corners, Type("corners", "(1"))
    left = after(sketching, Press(way_out), gallery)
    assert "sketch" in marked(left)
    again = after(left, Tap("sketch"))
    assert (again.sketch, again.drafts) == (sketching.sketch, sketching.drafts)
    assert marked(after(again, corners[0], gallery)) == []


GAMES = [PentaBoard, PentaCollection, PentaLadder, PentaModels, PentaVolume, KoiPond, SymmetryLab]


@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_button_changes_the_next_view_can_take_back(game):
    screen, lots = opened(game, **({"seed": 3} if game is KoiPond else {})), Random(1)
    for _ in range(50):
        gesture = any_gesture(screen.view(), lots)
        if gesture == Press("hint"):  # slow, and no loss
            continue
        before, screen = screen.history, screen.react(gesture)
        if screen.history.played < before.played:
            assert screen.history.moves == before.moves
            assert screen.view().offers(REDO)
        elif screen.history.played > before.played:
            assert screen.history.states[before.played] == before.state
            assert screen.view().offers(UNDO)


def test_only_turns_and_steps_through_the_history_repeat():
    screens = [*map(opened, GAMES), opened(PentaVolume, "bed"), started(dealt("race"))]
    repeating = {one.id for screen in screens for one in screen.view().buttons if one.repeats}
    assert {"undo", "redo", "turn-left", "turn-x", "2:half-turn"} <= repeating
    assert {one for one in repeating if "turn" not in one and "flip" not in one} == {"undo", "redo"}

"""An ending cheers whoever has truly won, and its main button leads on."""

from functools import cache, reduce

import pytest

from mathgames import (
    KoiPond,
    PentaBoard,
    PentaCollection,
    PentaLadder,
    PentaModels,
    PentaVolume,
    SymmetryLab,
    katamini,
)
from mathgames.drawing import svg
from mathgames.katamini.alone.models import models
from mathgames.katamini.board.position import moves_to_lay
from mathgames.katamini.duel import art
from mathgames.koi.pair import symmetric_pairs
from mathgames.play.controls import next_to_do
from mathgames.play.screen import Press, Tap
from tests.support.duel import dealt, started
from tests.support.koi import finished
from tests.support.pupil import after, note
from tests.support.samples import HAND, POND, TILING

solve = cache(katamini.solve)


def went_on(screen):
    (main,) = (one for one in screen.view().buttons if one.tone == "main")
    return after(screen, Press(main.id))


def filled(screen, position, owner=""):
    moves = (owner + move for move in moves_to_lay(position, solve(position.puzzle)))
    return reduce(lambda screen, move: screen.played(move), moves, screen)


def raced(screen, winners):
    for winner in map(int, winners):
        while screen.duel.match.phase == "gift":
            screen = screen.played(f"give {screen.duel.match.on_table[0]}")
        screen = filled(screen.played("start"), screen.duel.positions[winner - 1], f"{winner} ")
    return screen


def cheered(screen):
    """Who shouts, whether stars fly, and the tone of the note."""
    view = screen.view()
    pictures = [sprite.picture for sprite in view.scene.sprites]
    return [one for one in (1, 2) if art.shout(one) in pictures], len(pictures) > 1, view.note.tone


def test_the_winner_of_a_match_is_cheered_though_the_other_took_the_last_race():
    screen = raced(dealt("race"), "112")
    assert cheered(screen) == ([1], True, "good")
    screen = raced(went_on(screen), "112")
    assert cheered(screen) == ([1], True, "good")
    assert note(screen) == (
        "Player 2 takes the last race. Player 1 wins the set, 2\N{EN DASH}1. "
        "Player 1 wins the match, 2 sets to 0!"
    )
    again = went_on(screen)
    assert (again.duel.rival, note(again)) == ("race", "Agree on a level.")


@pytest.mark.parametrize(
    ("winners", "cheers", "words"),
    [
        ("1", ([1], True, "good"), "You finished first"),
        ("2", ([], False, "info"), "The computer finished first. Tap a pentomino"),
        ("112", ([1], True, "good"), "The computer takes the last race. You win the set"),
        ("221", ([], False, "info"), "You take the last race. The computer wins the set"),
    ],
)
def test_the_computer_is_never_cheered(winners, cheers, words):
    screen = raced(dealt("slow"), winners)
    assert (cheered(screen), note(screen)[: len(words)]) == (cheers, words)


def test_a_lone_player_is_you_from_the_lobby_to_the_end():
    ready = dealt("slow")
    racing = after(started(ready), Tap("1:I1"))
    lost = raced(went_on(raced(ready, "222")), "222")
    for screen in (after(ready, Press("undo")), ready, racing, raced(ready, "1"), lost):
        for lang, name in (("en", "Player"), ("fr", "Joueur")):
            assert name not in note(screen, lang) + svg.document(screen.view().scene, lang)
    assert (cheered(lost), went_on(lost).duel.rival) == (([], False, "info"), "slow")


def test_a_tied_set_says_why_it_was_awarded():
    screen = raced(dealt("race", "easy"), "1122")
    assert note(screen).startswith(
        "2\N{EN DASH}2: a tied set goes to the winner of Penta 6, so Player 2"
    )
    assert note(screen, "fr").startswith("2 à 2 : à égalité")


def test_nobody_is_cheered_for_a_drawn_match_of_koi():
    first = finished(KoiPond(POND, games=2)._session.screen)
    drawn = finished(went_on(first))
    assert (first.view().note.tone, len(first.view().scene.sprites) > 9) == ("good", True)
    assert (drawn.view().note.tone, len(drawn.view().scene.sprites) > 9) == ("info", False)
    assert went_on(drawn).state.match.score == (0, 0)


@pytest.mark.parametrize("aids", [True, False])
def test_a_classified_pond_leads_to_another(aids):
    pond = KoiPond(POND, mode="classify", aids=aids)
    pond.play(*(" ".join(("found", *pair.squares)) for pair in symmetric_pairs(pond.pond)))
    assert went_on(pond._session.screen).state.pond != pond.pond


def test_a_board_leads_to_the_next_penta_or_to_another_try():
    growing, bounded, album = PentaBoard(3), PentaBoard(3, HAND), PentaCollection()
    for game in (growing, bounded, album):
        game.play(TILING)
    assert went_on(growing._session.screen).position.puzzle.columns == 4
    assert went_on(bounded._session.screen).position.laid == ()
    state = went_on(album._session.screen).history.state
    assert (state.position.laid, len(state.found)) == ((), 1)


def test_the_top_of_a_ladder_leads_to_the_cards_where_its_own_starts_anew():
    screen = PentaLadder(7)._session.screen
    while (screen := filled(screen, screen.table.position)).history.state.on_table:
        screen = screen.played(f"take {screen.history.state.on_table[0]}")
    assert after(went_on(screen), Tap("card 7 1")).table.position.puzzle.columns == 4


def test_a_model_a_solid_and_a_search_lead_to_the_next():
    model, solid = PentaModels("arrow"), PentaVolume("first-box")
    model.play(models()["arrow"].tiling)
    assert not model._session.view.offers(Press("onwards"))  # its axis is still to find
    model.play("try horizontal")
    assert went_on(model._session.screen).model.id == "hammer"
    solid.play("turn-x O4", "put O4 0 0 0", "turn-x L3", "turn-z L3", "turn-x L3", "put L3 2 0 0")
    solid.play("put I2 0 1 0", "put I3 0 1 1")
    assert went_on(solid._session.screen).build.solid.id == "3x3x2"
    lab = after(SymmetryLab("flag", activity="axes")._session.screen, Press("lab.check"))
    assert went_on(lab).state.subject.name != "flag"


@pytest.mark.parametrize(
    ("done", "expected"), [("c", "d"), ("cd", "a"), ("acd", "b"), ("abcd", "d")]
)
def test_the_next_to_do_passes_over_what_is_done(done, expected):
    assert next_to_do("abcd", "c", done) == expected

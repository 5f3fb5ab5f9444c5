import pytest

from mathgames.katamini import Puzzle
from mathgames.katamini.board.table import Table
from mathgames.language.voice import Voice
from mathgames.play.screen import Drop, Press, Tap
from mathgames.play.session import Session


def new_session(level="lycee"):
    return Session(Table.set(Puzzle.penta(3)), Voice("en", level))


def test_a_repeated_or_stale_gesture_changes_nothing():
    session = new_session()
    assert session.handle(Tap("L4"), 0)
    assert session.handle(Press("turn-left"), 1)
    after = session.screen
    assert not any(session.handle(Press("turn-left"), frame) for frame in (1, 0, 7))
    assert session.screen is after


@pytest.mark.parametrize("gesture", [Press("turn-left"), Press("undo"), Tap("Z9"), Drop("0,0", 1j)])
def test_a_gesture_that_the_view_does_not_offer_changes_nothing(gesture):
    session = new_session()
    assert not session.handle(gesture, 0)
    assert session.frame == 0


@pytest.mark.parametrize(
    ("level", "readings"),
    [
        ("6e", set()),
        ("5e", {"rule"}),
        ("4e", {"rule"}),
        ("3e", {"rule"}),
        ("lycee", {"rule", "matrix"}),
    ],
)
def test_the_level_sets_what_the_panel_opens_on_and_a_tap_changes_it(level, readings):
    session = new_session(level)
    assert session.readings == readings
    session.handle(Press("matrix"), 0)
    assert session.readings == readings ^ {"matrix"}

from mathgames import koi
from mathgames.play.history import History
from tests.support.samples import POND

START = History.start(koi.Game(POND))


def test_undo_and_redo_stop_at_the_ends():
    history = START.play("lily b1 c1")
    assert history.undo().undo().state == START.state
    assert history.undo().undo().redo().redo() == history


def test_a_new_move_drops_what_was_undone():
    history = START.play("lily b1 c1").undo().play("wall a2 b2")
    assert (history.moves, history.can_redo) == (("wall a2 b2",), False)


def test_starting_again_can_be_undone():
    history = START.play("lily b1 c1")
    again = history.play("restart")
    assert (again.state, again.can_restart) == (START.state, False)
    assert again.undo().state == history.state

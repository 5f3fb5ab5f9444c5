"""The message loop and the panel, which every host shares."""

from hypothesis import given
from hypothesis import strategies as st

from mathgames.geometry.matrices import to_tex
from mathgames.hosts.jupyter.stage import WidgetStage
from mathgames.katamini.games import open_board
from mathgames.language.voice import Voice
from mathgames.web.stage import Stage

NUMBERS = st.fractions(-50, 50, max_denominator=12)


@given(st.tuples(*[st.tuples(NUMBERS, NUMBERS, NUMBERS)] * 3))
def test_a_host_with_no_sympy_writes_a_matrix_as_sympy_does(rows):
    assert to_tex(rows) == WidgetStage.matrix_tex(rows)


def test_what_is_long_is_sent_when_it_changes_and_to_a_page_that_says_hello():
    session, replies = open_board(Voice("en", "lycee")), []
    stage = Stage(session, replies.append)
    for kind, name in (("hello", ""), ("press", "nothing"), ("tap", "L4"), ("hello", "")):
        stage.receive({"kind": kind, "name": name, "frame": session.frame})
    everything = {"prose", "panel", "backdrop"}
    assert [set(reply["parts"]) for reply in replies[:2]] == [everything, set()]
    assert ("prose" in replies[2]["parts"], set(replies[3]["parts"])) == (False, everything)
    assert "<path" in replies[0]["parts"]["backdrop"]

"""What the marking widget does, without its page."""

import subprocess
import sys
from pathlib import Path

import pytest

from mathgames import IllegalError, Marking
from mathgames.classroom.marking.archive import unheeded
from mathgames.classroom.marking_state import MarkingState
from mathgames.exercises import lesson_file
from mathgames.web.marking.requests import Requests
from tests.support.classes import content, handin, put, table, two_questions

pytestmark = pytest.mark.usefixtures("here")


def test_the_first_hand_in_tells_the_lesson_and_a_mended_key_is_taken_up():
    Path("in").mkdir()
    two_questions()
    marking = Marking(handins="in")
    assert marking.marks is None
    put(handin("Ana"))
    assert table(marking.marks) == [("Ana", "marked", 4)]
    assert marking.marks is marking.marks
    two_questions(("= 4", "= 5"))
    assert table(marking.marks) == [("Ana", "marked", 1)]


def test_a_lesson_of_the_course_is_found_and_keeps_its_corrections_in_the_working_folder(here):
    path = lesson_file.course()["mirrors"]
    state = MarkingState("en")
    state.upload_handins([("a", content(handin("Ana", {}, path)))], unheeded)
    assert table(state.marks()) == [("Ana", "marked", 0)]
    assert state.grading.corrections.path.parent == here


def test_a_later_upload_of_the_same_name_replaces_nothing():
    two_questions()
    state, ana, bob = MarkingState("en"), content(handin("Ana")), content(handin("Bob"))
    for work in (ana, bob, ana):
        state.upload_handins([("work.json", work)], unheeded)
    assert [row.copy.files for row in state.marks().rows] == [("work.json",), ("work.json (2)",)]


def test_an_upload_that_is_too_big_or_cut_is_refused():
    requests = Requests(MarkingState("en"), unheeded)
    with pytest.raises(IllegalError, match="at most 200 MB"):
        requests.serve({"do": "announce", "files": [["a.zip", 10**9]]})
    requests.serve({"do": "announce", "files": [["a.json", 10]]})
    requests.incoming.take_chunk(b"short")
    with pytest.raises(IllegalError, match="did not come through"):
        requests.serve({"do": "upload", "slot": "handins"})


def test_marking_loads_nothing_heavy():
    two_questions()
    put(handin("Ana"))
    code = "import sys, mathgames; mathgames.Marking('two', 'in').marks; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "sympy", "matplotlib", "jinja2"}.isdisjoint(loaded)


def test_downloaded_corrections_are_loaded_under_those_made_since():
    def sitting(*marks):
        Path("two.corrections.toml").unlink(missing_ok=True)
        for pupil, points in marks:
            requests.serve({"do": "override", "pupil": pupil, "step": "", "points": points})

    def load(name, content):
        requests.serve({"do": "announce", "files": [[name, len(content)]]})
        requests.incoming.take_chunk(content)
        requests.serve({"do": "upload", "slot": "corrections"})
        return [row.score for row in state.marks().rows]

    two_questions()
    requests = Requests(state := MarkingState("en"), unheeded)
    state.upload_handins([(name, content(handin(name))) for name in ("Ana", "Bob")], unheeded)
    sitting(("Ana", "1"), ("Bob", "1"))
    monday = requests.serve({"do": "download", "kind": "corrections"})
    requests.serve({"do": "override", "pupil": "Ana", "step": "", "points": "3"})
    assert load(*monday) == [3, 1]
    sitting(("Bob", "2"))
    assert load("two.corrections (1).toml", monday.content) == [1, 2]
    with pytest.raises(IllegalError, match="not this lesson’s corrections"):
        load("three.corrections.toml", monday.content)

"""What the marking widget does, without its page."""

import subprocess
import sys
from base64 import b64decode, b64encode
from pathlib import Path

import pytest

from mathgames import Marking
from mathgames.classroom.marking.sources import no_progress
from mathgames.classroom.marking_state import MarkingState
from mathgames.exercises import lesson_file
from mathgames.web.marking.stage import MarkingStage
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
    state.upload_handins([("a", content(handin("Ana", {}, path)))], no_progress)
    assert table(state.marks()) == [("Ana", "marked", 0)]
    assert state.grading.corrections.path.parent == here


def test_a_later_upload_of_the_same_name_replaces_nothing():
    two_questions()
    state, ana, bob = MarkingState("en"), content(handin("Ana")), content(handin("Bob"))
    for work in (ana, bob, ana):
        state.upload_handins([("work.json", work)], no_progress)
    assert [row.copy.files for row in state.marks().rows] == [("work.json",), ("work.json (2)",)]


class Page:
    def __init__(self, state):
        self.replies = []
        self.stage = MarkingStage(state, self.replies.append)

    def ask(self, **request):
        self.stage.receive({"id": 1, "kind": "request", "request": request})
        return self.replies[-1]

    def upload(self, slot, name, content, size=None):
        self.ask(do="announce", files=[[name, size or len(content)]])
        self.stage.receive({"id": 1, "kind": "chunk", "text": b64encode(content).decode()})
        return self.ask(do="upload", slot=slot).get("failure")


def test_an_upload_that_is_too_big_or_cut_is_refused():
    page = Page(MarkingState("en"))
    assert "at most 200 MB" in page.ask(do="announce", files=[["a.zip", 10**9]])["failure"]
    assert "did not come through" in page.upload("handins", "a.json", b"short", size=10)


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
            page.ask(do="override", pupil=pupil, step="", points=points)

    def load(name, content):
        return page.upload("corrections", name, content) or [x.score for x in state.marks().rows]

    two_questions()
    page = Page(state := MarkingState("en"))
    state.upload_handins([(name, content(handin(name))) for name in ("Ana", "Bob")], no_progress)
    sitting(("Ana", "1"), ("Bob", "1"))
    file = page.ask(do="download", kind="corrections")["download"]
    monday = b64decode(file["base64"])
    page.ask(do="override", pupil="Ana", step="", points="3")
    assert load(file["name"], monday) == [3, 1]
    sitting(("Bob", "2"))
    assert load("two.corrections (1).toml", monday) == [1, 2]
    assert "not this lesson’s corrections" in load("three.corrections.toml", monday)

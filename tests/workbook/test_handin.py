"""No answer is lost, whatever happens to the kernel, the disk or the file."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames.language.errors import InputError
from mathgames.play import files
from mathgames.play.screen import Press
from mathgames.workbook import handin_format
from mathgames.workbook.copy_screen import DOWNLOAD
from mathgames.workbook.handin import HandIn
from mathgames.workbook.sign_in import LEAVE
from mathgames.workbook.storage import file_name
from tests.support.books import DATA, SAMPLER, answers, book, give_name, play, the_handin

SAMPLES = [next((DATA / "handins" / one).glob("sampler*.json")) for one in "12"]
each_format = pytest.mark.parametrize("sample", SAMPLES, ids=["format-1", "format-2"])
ANSWERING = f"""
import sys, mathgames
step = mathgames.Workbook({str(SAMPLER)!r}, pupil="Zoé", folder="in")["axes"]
for number in range(int(sys.argv[1]), int(sys.argv[2])):
    step.answer(number)
    print(number, flush=True)
"""


def kernel(first, last):
    command = [sys.executable, "-X", "utf8", "-c", ANSWERING, str(first), str(last)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_kernels_that_write_at_once_lose_nothing(here):
    for process in [kernel(start, start + 40) for start in (0, 40, 80)]:
        process.communicate()
    assert sorted(map(int, answers("axes"))) == list(range(120))


def test_a_kill_loses_no_answer_whose_feedback_was_given(here):
    for start in (0, 1000, 2000, 3000):
        with kernel(start, start + 1000) as process:
            told = [process.stdout.readline().strip() for _ in range(10)]
            process.kill()
            told += process.stdout.read().split()
        assert set(told) <= set(answers("axes"))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a process's files")
def test_a_full_disk_is_said_and_the_answer_is_kept(here):
    import resource

    workbook = book(None)
    give_name(workbook, "Zoé Martin")
    workbook["axes"].answer("2")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        feedback = workbook["axes"].answer("4")
        view = play(workbook["axes"], Press(DOWNLOAD))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert feedback.correct
    assert "not being saved" in feedback.message
    assert (view.note.tone, view.offers(Press(LEAVE))) == ("bad", False)
    assert '"answer": "4"' in view.download.text
    assert answers("axes") == ["2"]
    assert "not being saved" not in workbook["letter"].answer("N").message
    assert answers("axes") == ["2", "4"]


def test_a_folder_that_cannot_be_made_is_said(here):
    Path("in").touch()
    workbook = book(folder="in/deeper")
    assert "not being saved" in workbook["axes"].answer("4").message
    again = book(folder="in/deeper")
    assert (again.score(), "not being saved" in repr(again)) == (2, True)


def test_a_file_that_is_busy_for_a_moment_is_tried_again(monkeypatch):
    monkeypatch.setattr(files, "_PAUSES", (0, 0))
    outcomes = iter([PermissionError(), PermissionError(), None])

    def action():
        if error := next(outcomes):
            raise error
        return "done"

    assert files._patiently(action) == "done"


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "les', b"\0" * 50, b'{"format": 2}'])
@pytest.mark.parametrize("is_open", [False, True])
def test_a_damaged_hand_in_is_set_aside(here, damage, is_open):
    workbook = book()
    workbook["axes"].answer("4")
    the_handin().write_bytes(damage)
    workbook = workbook if is_open else book()
    assert workbook.score() == (2 if is_open else 0)
    assert "has been kept as" in repr(workbook)
    workbook["letter"].answer("N")
    kept, anew = sorted((path.read_bytes() for path in Path("in").glob("sampler*")), key=len)
    assert (kept, b'"answer": "#2"' in anew) == (damage, True)


def test_a_clock_that_is_behind_does_not_reorder_the_answers(here):
    book()["axes"].answer("2")
    path = the_handin()
    path.write_text(re.sub(r'"time": "\d{4}', '"time": "2096', path.read_text("utf-8")), "utf-8")
    book()["axes"].answer("4")
    assert book().score() == 2


@given(st.text(), st.text())
def test_any_name_makes_a_safe_file_name_of_its_own(lesson, pupil):
    name, namesake = (file_name(HandIn(lesson, pupil)) for _ in range(2))
    assert re.fullmatch(r"[A-Za-z0-9][\w-]{15,100}\.json", name, flags=re.ASCII)
    assert name.lower() != namesake.lower()


@each_format
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_hand_in_saved_by_notepad_reads_the_same(sample, encoding):
    saved = sample.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert handin_format.read(saved) == handin_format.read(sample.read_bytes())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.4 \xff", "not a hand-in"),
        (b'{"cells": []}', "not a hand-in"),
        (b'{"a": "\\ud800"}', "not a hand-in"),
        (b'{"a": ' + b"9" * 9000 + b"}", "not a hand-in"),
        (b'{"format": 3, "lesson": "", "pupil": ""}', "newer"),
        (b'{"a": ' + b"[" * 20 + b"]" * 20 + b"}", "nested"),
        (b"[" * 100_000, "nested"),
        (b" " * 4_000_001, "4 MB"),
    ],
    ids=range(9),
)
def test_what_is_no_hand_in_says_why(content, cause):
    with pytest.raises(InputError, match=cause):
        handin_format.read(content)


def test_a_site_says_why_it_cannot_load_an_old_encoding(monkeypatch):
    monkeypatch.setattr("sys.platform", "emscripten")
    with pytest.raises(InputError, match="UTF-8"):
        handin_format.read('{"pupil": "Zoé"}'.encode("cp1252"))


def places(value, path=()):
    yield path
    inner = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if type(value) is list
        else ()
    )
    for key, one in inner:
        yield from places(one, (*path, key))


@pytest.mark.parametrize("junk", [None, -1, 1e400, "", "<b>", [[]], {"x": {}}, True], ids=repr)
def test_no_value_in_a_hand_in_breaks_a_workbook(here, junk):
    work, content = book()._work, SAMPLES[-1].read_bytes()
    for *path, last in filter(None, places(json.loads(content))):
        spot = document = json.loads(content)
        for key in path:
            spot = spot[key]
        spot[last] = junk
        try:
            handin = handin_format.read(json.dumps(document).encode())
        except InputError:
            continue
        work.leave()
        work._follow(handin, None)
        assert 0 <= work.score() <= 5

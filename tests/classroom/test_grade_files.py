"""Folders and zips, and the files in them that are no hand-ins."""

import json
import os
import zipfile
from pathlib import Path

import pytest

from mathgames import IllegalError, UnreadableError, classroom
from mathgames.classroom.grading import Grading
from mathgames.classroom.marking import sources
from mathgames.workbook.handin_format import MOST_BYTES
from tests.support.classes import content, handin, listed, put, said, table, two_questions, zipped

ANA = ("Ana", "marked", 4)
LITTER = (
    ".DS_Store", "a/Thumbs.db", "__MACOSX/._a.json", ".mathgames-x.lock", ".mathgames-1.tmp",
    "two.corrections.toml", ".ipynb_checkpoints/a.json", "~$marks.xlsx", "Desktop.ini",
)  # fmt: skip


@pytest.fixture(autouse=True)
def _lesson(here):
    two_questions()


@pytest.fixture(params=["folder", "zip"])
def grade(request):
    def graded(files, **options):
        if request.param == "zip":
            return classroom.grade("two.toml", put(zipped(files), "class.bin", "."), **options)
        for name, work in files.items():
            put(work, name)
        return classroom.grade("two.toml", "in", **options)

    return graded


def test_hand_ins_are_known_by_content_and_litter_gets_no_row(grade):
    files = {"a/b/photo.jpg": handin("Ana"), "bob": zipped({"x/y.txt": handin("Bob")})}
    assert table(grade(files | dict.fromkeys(LITTER, b"?"))) == [ANA, ("Bob", "marked", 4)]


BAD = {
    "is empty": b"",
    "cut short": b'{"format": 1, "lesson": "two", "pup',
    "not a hand-in": zipped({"[Content_Types].xml": b"<a/>", "word/document.xml": b"<a/>"}),
    "limit of 4 MB": b" " * (MOST_BYTES + 1),
    "nested more than": b"[" * 10**5,
    "zip is cut short": zipped({"a": b"a"})[:-5],
    "another lesson, “other”": b'{"format": 1, "lesson": "other", "pupil": "Bob", "steps": []}',
    "50 versions": json.dumps(
        {"format": 1, "lesson": "two", "pupil": "Bob"}
        | {"steps": [{"id": "a", "question": {"of": n}, "events": []} for n in range(51)]}
    ).encode(),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_gets_its_row_and_stops_nothing(grade, cause):
    marks = grade({"0.json": BAD[cause], "1.json": handin("Ana")})
    assert table(marks) == [ANA, ("0.json", "unreadable", None)]
    assert cause in marks.rows[1].cause


def test_moodle_s_folders_tell_whose_bad_file_it_is_and_who_sent_another_s(grade):
    files = {
        "Zoé Lefèvre_12_assignsubmission_file/essay.pdf": b"%PDF",
        "Bob Roy_13_assignsubmission_file_/x.json": handin("Ana"),
        "Participant_14_assignsubmission_file/x.json": b"",
    }
    marks = grade(files, roster=listed("Ana", "LEFÈVRE Zoé", "ROY Bob"))
    assert [row.status for row in marks.rows] == ["marked", "unreadable", "pending", "unreadable"]
    assert "Bob Roy handed in a file that bears the name of Ana" in said(marks)


def test_a_platform_s_receipts_get_no_row_in_a_gradebook_and_hide_no_absence(grade):
    files = {
        "Quiz_ana_attempt_2026-12-01.txt": b"Name: Ana\nDate Submitted: Tuesday",
        "Ana_12_assignsubmission_onlinetext/onlinetext.html": b"<p>Here it is</p>",
        "index.html": b"<html></html>",
        "metadata.json": b'{"assignment": 12}',
        "timestamp.txt": b"",
        "Ana_12_assignsubmission_file/x.json": handin("Ana"),
    }
    marks = grade(files, roster=listed("Ana", "Bob"))
    assert [line[:10] for line in marks.gradebook("csv").decode().splitlines()[1:]] == [
        "Ana,marked",
        "Bob,absent",
    ]
    assert said(marks).startswith("5 files are set aside")
    assert repr(marks) == "<Marks: 1 copy marked, 1 pupil absent, 0 files unreadable.>"


def test_last_week_s_hand_ins_in_a_shared_folder_do_not_hide_an_absence(grade):
    other = two_questions(name="other.toml")
    files = {f"{name}.json": handin(name, lesson=other) for name in ("Ana", "Bob", "Cleo")}
    marks = grade(files | {"today.json": handin("Ana")}, roster=listed("Ana", "Bob"))
    assert table(marks)[:3] == [ANA, ("Bob", "absent", None), ("Ana.json", "unreadable", None)]
    assert said(marks).startswith("3 files are set aside")


def test_nothing_is_unpacked_to_disk(here):
    put(zipped({"../../a.json": handin("Ana")}), "class.zip", "deep/down")
    before = set(here.rglob("*"))
    assert table(classroom.grade("two.toml", "deep/down/class.zip")) == [ANA]
    assert set(here.rglob("*")) == before


def test_a_zip_past_a_limit_is_refused_before_anything_is_unpacked(monkeypatch):
    monkeypatch.setattr(sources, "MOST_FILES", 5)
    monkeypatch.setattr(sources, "MOST_ZIP_BYTES", 10_000)
    many, large = dict.fromkeys("abcdef", b""), dict.fromkeys("abc", b" " * 4000)
    paths = [put(zipped(files), f"{len(files)}.zip") for files in (many, large)]
    monkeypatch.delattr(zipfile.ZipFile, "open")
    for path, limit in zip(paths, ("entries", "packed or unpacked"), strict=True):
        with pytest.raises(IllegalError, match=f"{path.name} cannot be marked.*{limit}"):
            classroom.grade("two.toml", path)


def test_an_entry_that_is_damaged_or_oddly_packed_gets_its_row():
    files = {"a": b"spoilt", "b": handin("Ana")}
    put(zipped(files, zipfile.ZIP_STORED).replace(b"spoilt", b"SPOILT"), "1.zip")
    put(zipped({"c": b"{}"}, zipfile.ZIP_BZIP2), "2.zip")
    rows = classroom.grade("two.toml", "in").rows
    assert [row.name for row in rows] == ["Ana", "1.zip/a", "2.zip/c"]
    assert ("damaged" in rows[1].cause, "unusual" in rows[2].cause) == (True, True)


@pytest.mark.skipif(os.name != "posix", reason="pipes and links")
def test_pipes_links_and_odd_names_neither_hang_nor_crash():
    put(handin("Ana"))
    os.mkfifo("in/pipe")
    Path("in/loop").symlink_to(".")
    Path("in/lost").symlink_to("nowhere")
    marks = classroom.grade("two.toml", "in")
    assert [row.name for row in marks.rows] == ["Ana", "loop", "lost", "pipe"]


def test_the_lesson_and_the_list_may_lie_among_the_hand_ins():
    put(handin("Ana"), folder=".")
    assert table(classroom.grade("two.toml", ".", listed("Ana"))) == [ANA]


@pytest.mark.parametrize("place", ["nowhere", "x" * 5000, 3])
def test_a_missing_folder_is_named(place):
    with pytest.raises(UnreadableError, match=r"no folder|not the name of a file"):
        classroom.grade("two.toml", place)


def test_following_sees_what_comes_changes_and_goes():
    path, grading = put(handin("Ana", {"a": "key"})), Grading.open("two.toml", "in")
    assert (grading.results().rows[0].score, grading.is_stale()) == (1, False)
    path.write_bytes(content(handin("Ana")))
    assert (grading.is_stale(), grading.results().rows[0].score) == (True, 4)
    path.unlink()
    assert (grading.is_stale(), grading.results().rows) == (True, [])

"""Building over a site: what stays, what goes, and what is never published."""

import re
import shutil
import zipfile
from io import BytesIO
from itertools import count
from pathlib import Path

import pytest

from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.hosts.worker import library, pyodide
from mathgames.workbook.edition import Edition, given_out
from tests.support.outputs import held, quiz, refusal, run

PACK = library.packed


@pytest.fixture(autouse=True)
def _a_new_small_kit_at_each_build(here, monkeypatch):
    versions = count()
    monkeypatch.setattr(library, "packed", lambda: b"%d" % next(versions))
    monkeypatch.setattr(library, "packed_for_teachers", bytes)
    monkeypatch.setattr(pyodide, "fetched", lambda _announce: {"pyodide.js": b""})


def site(*arguments):
    return run("site", *arguments, "--out", "site")


def cards():
    return re.findall(r'<h3><a href="([^"]+).html', Path("site/index.html").read_text("utf-8"))


def published(name):
    return Path(f"site/lessons/{name}.toml").read_text("utf-8")


def test_an_earlier_lesson_keeps_its_card_and_gets_the_new_kit():
    site(quiz(1, name="monday.toml"), quiz(2, name="friday.toml"), "--games")
    monday = published("monday")
    Path("monday.toml").unlink()
    assert "from before: monday, friday" in site(quiz(3))
    assert cards()[:4] == ["lessons/quiz", "lessons/monday", "lessons/friday", "games/penta"]
    assert published("monday") == monday
    (kit,) = Path("site/kit").iterdir()
    assert f"kit/{kit.name}" in Path("site/lessons/monday.html").read_text("utf-8")

    site("--remove", "monday", "--no-games")
    assert cards() == ["lessons/quiz", "lessons/friday"]
    assert [name for name in held("site") if re.search("monday|^games", name)] == []
    assert "Did you mean friday" in refusal("site", "--remove", "fryday", "--out", "site")


def test_a_corrected_lesson_keeps_its_address_and_this_weeks_gets_another():
    site(quiz(1, 2))
    site(quiz(1, 3))
    assert cards() == ["lessons/quiz"]
    output = site(quiz(4, 5))
    assert "quiz.toml is at lessons/quiz-2.html, since" in output
    assert "as before" in site(quiz(4, 6))
    assert cards() == ["lessons/quiz-2", "lessons/quiz"]
    assert ("Twice 3" in published("quiz"), "Twice 6" in published("quiz-2")) == (True, True)
    assert Lesson.open("site/lessons/quiz-2.toml").id == "quiz"
    site("quiz.toml", *(word.strip('"') for word in re.search("--remove .*", output)[0].split()))
    assert (cards(), "Twice 6" in published("quiz")) == (["lessons/quiz"], True)


def test_nothing_of_the_teachers_is_published_once_a_lesson_is_a_test():
    site(quiz(43217))
    assert re.findall("86434|A hint|A note|A comment", published("quiz")) == ["86434", "A hint"]
    site(quiz(43217, mode="test"))
    assert not re.search(b"86434|A hint|A note|A comment", b" ".join(held("site").values()))
    lesson = Lesson.open("quiz.toml")
    assert given_out(lesson, Path("quiz.toml"))(Edition.of(lesson))


@pytest.mark.usefixtures("_course_read_once")
def test_the_shipped_test_is_there_only_if_it_is_named():
    site("--no-games")
    assert cards() == [f"lessons/{path.stem}" for name, path in course().items() if name != "test"]
    run("site", "test", "--out", "other")
    assert Lesson.open("other/lessons/09-test.toml").notes == {}


def test_the_kits_wheel_carries_no_lesson():
    kit = zipfile.ZipFile(BytesIO(PACK()))
    content = b" ".join(map(kit.read, kit.namelist()))
    notes = [text for note in Lesson.open("test").notes.values() for _, text in note.versions]
    assert notes
    assert [note for note in notes if note.encode() in content] == []


def test_what_was_edited_or_added_in_a_site_stays():
    site(quiz(1, name="monday.toml"))
    Path("site/lessons/mine.toml").write_text("mine")
    Path("site/lessons/monday.toml").write_text(edited := published("monday").replace("?", " ?"))
    site(quiz(2))
    assert cards() == ["lessons/quiz", "lessons/monday"]
    assert "monday.toml has been edited" in site("--remove", "monday")
    site("quiz.toml")
    assert (cards(), published("monday"), published("mine")) == (["lessons/quiz"], edited, "mine")
    Path("site/index.html").write_text("Our school")
    assert "index.html has been edited" in refusal("site", "quiz.toml", "--out", "site")


def test_an_earlier_lesson_that_was_spoilt_is_named_with_the_cure():
    site(quiz(1, name="monday.toml"))
    Path("site/lessons/monday.toml").write_text("[[step")
    assert '--remove "monday"' in refusal("site", quiz(2), "--out", "site")


def test_a_folder_that_cannot_be_written_gets_a_plain_error():
    assert "a place that you can write to" in refusal("site", quiz(1), "--out", "quiz.toml")


@pytest.mark.parametrize("out", ["site", "."])
def test_a_site_of_the_release_is_built_over_and_loses_no_lesson_and_no_key(out, here, monkeypatch):
    Path("site/lessons").mkdir(parents=True)
    whole = Path(quiz(43217, name="site/lessons/monday.toml", mode="test")).read_bytes()
    shutil.copy(course()["mirrors"], "site/lessons")
    Path("site/kit/old").mkdir(parents=True)
    for name in ("index.html", "lessons/monday.html", "lessons/02-mirrors.html", "kit/old/play.js"):
        Path("site", name).write_text("old")
    Path("site/.mathgames-site").write_text("".join(f"{name}\n" for name in sorted(held("site"))))
    Path("site/CNAME").write_text("mine")
    lesson = Path(quiz(2)).resolve()
    monkeypatch.chdir("site" if out == "." else ".")
    assert "lessons-from-site" in run("site", lesson, "--out", out)
    monkeypatch.chdir(here)
    assert cards() == ["lessons/quiz", "lessons/02-mirrors", "lessons/monday"]
    files = held("site")
    assert (files["CNAME"], "kit/old/play.js" in files) == (b"mine", False)
    assert not re.search(b"86434|A note", b" ".join(files.values()))
    assert [file.read_bytes() for file in Path("lessons-from-site").glob("*.toml")] == [whole]

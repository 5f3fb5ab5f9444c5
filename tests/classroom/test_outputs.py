"""The manifest of a folder, and the commands that ask it before they write."""

import json
import re
from pathlib import Path

import nbformat
import pytest
from pypdf import PdfReader

from mathgames.classroom import outputs
from mathgames.classroom.outputs import MANIFEST, SITE, Manifest, Purpose
from mathgames.exercises.lesson import Lesson
from mathgames.language.errors import IllegalError
from mathgames.workbook.edition import Edition, given_out
from tests.support.outputs import held, quiz, refusal, run
from tests.support.paper import text_of

pytestmark = pytest.mark.usefixtures("here")

CLASS_A = ["ROY Ana", "MARTIN Léa", "BA Tom", "CHEN Mei"]
CLASS_B = ["JOLY Manon", "MARTIN Léa"]


def roster(name, pupils):
    Path(name).write_text("\n".join(pupils), "utf-8")
    return name


def pdf(name):
    return text_of(*PdfReader(name).pages)


def stays(before):
    now = held()
    return all(now[name] == before[name] for name in before if ".mathgames-" not in name)


def test_its_own_files_are_replaced_and_removed_and_no_other(here):
    Manifest(here).write({"a": b"1", "kit/a/x": b"x", "kit/edited": b"e"}, SITE)
    Path("kit/mine").write_bytes(b"m")
    Path("kit/edited").write_bytes(b"mine now")
    folder = Manifest(here)
    folder.write({"a": b"2"}, SITE)
    (left,) = folder.remove(["kit/a/x", "kit/edited", "kit/mine"], SITE)
    assert "has been edited" in left.say("en")
    assert held("kit") == {"mine": b"m", "edited": b"mine now"}
    assert (Path("a").read_bytes(), Path("kit/a").exists()) == (b"2", False)


@pytest.mark.parametrize("content", [b"mine", b"the same"])
def test_a_teachers_file_is_neither_overwritten_nor_taken_for_the_kits(here, content):
    Path("quiz.toml").write_bytes(content)
    with pytest.raises(IllegalError, match=r"quiz\.toml exists"):
        Manifest(here).write({"index.html": b"", "quiz.toml": b"the same"}, SITE)
    assert held() == {"quiz.toml": content}


@pytest.mark.parametrize(
    "text", ["", "[]", '{"a": 1}', '{"a": [[1, 2], []]}', "[" * 10**5], ids=len
)
def test_with_a_damaged_manifest_every_file_is_the_users(here, text):
    Manifest(here).write({"a": b""}, SITE)
    Path(MANIFEST).write_text(text)
    assert "no record" in Manifest(here).obstacle("a", SITE).say("en")


def test_a_manifest_removes_nothing_outside_its_folder(here):
    Path("precious").touch()
    Path("out").mkdir()
    names = ["../precious", str(here / "precious"), "", ".", "\0", "x" * 5000]
    Path("out", MANIFEST).write_text(json.dumps(dict.fromkeys(names, (SITE, ()))))
    Path("out/.mathgames-site").write_text("\n".join(names))
    Manifest(here / "out").remove(names, SITE)
    assert Path("precious").exists()


def test_a_run_that_was_cut_short_can_be_made_again(here, monkeypatch):
    def until_b(path, content, whole=outputs.replace_whole):
        if path.name == "b":
            raise OSError(28, "No space left")
        whole(path, content)

    purpose = Purpose("marks")
    Manifest(here).write({"a": b"1", "b": b"1"}, purpose)
    with monkeypatch.context() as patch:
        patch.setattr(outputs, "replace_whole", until_b)
        with pytest.raises(IllegalError, match="No space left"):
            Manifest(here).write({"a": b"2", "b": b"2"}, purpose)
    Manifest(here).write({"a": b"3", "b": b"3"}, purpose)
    assert Path("a").read_bytes() + Path("b").read_bytes() == b"33"


# print


def test_the_same_class_is_printed_again_in_its_place():
    run("print", quiz(1, 2), "--roster", roster("5A.txt", CLASS_A))
    output = run("print", quiz(1, 3), "--roster", roster("new.txt", [*CLASS_A[1:], "ROUX Zoé"]))
    assert "instead" not in output
    assert all(words in pdf("quiz.pdf") for words in ("Zoé", "Twice 3"))
    assert "Martin" not in Path(MANIFEST).read_text().title()


@pytest.mark.parametrize(("name", "sheets"), [("5B.txt", "quiz-5B"), ("list.txt", "quiz-list")])
def test_another_class_gets_sheets_of_its_own(name, sheets):
    run("print", quiz(1), "--roster", roster("list.txt", CLASS_A))
    roster(name, CLASS_B)
    before = held()
    for _ in range(2):
        output = run("print", "quiz.toml", "--roster", name)
        assert "quiz.pdf was made for another class" in output
        assert f"Writing to {sheets}.pdf instead" in output
    assert stays(before)
    assert held().keys() - before.keys() == {f"{sheets}.pdf", f"{sheets}-key.pdf"}
    assert "Manon" in pdf(f"{sheets}.pdf")
    assert "another class" in refusal("print", "quiz.toml", "--roster", name, "--out", "quiz.pdf")
    assert "quiz-2.pdf" in run("print", "quiz.toml")


def test_this_weeks_quiz_leaves_last_weeks_sheets_and_key():
    run("print", quiz(1, 2, 3))
    assert "quiz-2.pdf" in run("print", quiz(1, 5, 6))
    assert "Twice 2" in pdf("quiz-key.pdf")
    assert "Twice 5" in pdf("quiz-2-key.pdf")


def test_a_key_that_was_annotated_or_printed_by_the_release_stays():
    run("print", quiz(1))
    with Path("quiz-key.pdf").open("ab") as key:
        key.write(b"% a note in the margin\n")
    before = held()
    assert "quiz-key.pdf has been edited" in refusal("print", "quiz.toml", "--out", ".")
    assert "quiz-2.pdf" in run("print", "quiz.toml")
    Path(MANIFEST).unlink()
    assert "quiz-3.pdf" in run("print", "quiz.toml")
    assert stays(before)


def test_the_pupils_copy_of_a_test_prints_no_false_key():
    run("notebook", quiz(1, mode="test"))
    assert "has no key" in refusal("print", "quiz.pupils.toml")


# notebook and new


def lesson_of(notebook):
    code = nbformat.read(notebook, as_version=4).cells[1].source
    return Path(notebook).with_name(re.search(r'Workbook\("(.*?)"', code)[1]).read_text("utf-8")


def test_a_notebook_opens_the_pupils_copy_beside_it():
    output = run("notebook", quiz(617, mode="test"), "--out", "5A/a.ipynb")
    assert output.splitlines()[1:3] == [
        f"  {Path('5A', x)}" for x in ("a.ipynb", "quiz.pupils.toml")
    ]
    assert "Keep quiz.toml to yourself" in output
    assert "Twice 617" in lesson_of("5A/a.ipynb")
    assert not re.search("1234|A hint|A note|A comment", lesson_of("5A/a.ipynb"))
    lesson = Lesson.open("quiz.toml")
    assert given_out(lesson, Path("quiz.toml"))(Edition.of(lesson))


def test_a_correction_reaches_a_notebook_that_was_added_to():
    run("notebook", quiz(1, 2))
    Path("quiz.ipynb").write_text(mine := Path("quiz.ipynb").read_text().replace("# quiz", "# 5A"))
    quiz(1, 3)
    assert "has been edited" in refusal("notebook", "quiz.toml", "--out", "quiz.ipynb")
    assert "Writing to quiz-2.ipynb" in run("notebook", "quiz.toml")
    assert Path("quiz.ipynb").read_text() == mine
    assert "Twice 3" in lesson_of("quiz.ipynb")


def test_this_weeks_notebook_leaves_last_weeks():
    run("notebook", quiz(1, 2))
    run("notebook", quiz(3, 4))
    assert "Twice 1" in lesson_of("quiz.ipynb")
    assert "Twice 3" in lesson_of("quiz-2.ipynb")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_new_lesson_has_an_id_of_its_own(lang):
    paths = [Path(week, "l’été {n°1}.toml") for week in "ab"]
    for path in paths:
        run("new", path, "--lang", lang)
    first, second = (Lesson.open(path).id for path in paths)
    assert first != second
    assert re.fullmatch("l-été-n-1-[0-9a-f]{6}", first)

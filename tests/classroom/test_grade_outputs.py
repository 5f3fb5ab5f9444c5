"""Where the marks go, when a teacher uses the same names again and again."""

import shutil
from pathlib import Path

import pytest

from mathgames.classroom import outputs
from mathgames.cli import grade as command
from tests.support.classes import handin, listed, put, two_questions, zipped
from tests.support.outputs import held, quiz, refusal, run

CLASS_A = ("Ana Roy", "Léa Martin", "Tom Ba", "Mei Chen")
USUAL = Path("marks/two-in")


@pytest.fixture(autouse=True)
def _class(here):
    two_questions()
    listed(*CLASS_A, name="5A.csv")
    for name in CLASS_A:
        put(handin(name), f"{name}.json")


def grade(*options, handins="in"):
    return run("grade", "two.toml", handins, *options)


def marks_in(folder):
    return Path(folder, "marks.csv").read_text("utf-8")


def test_the_same_class_is_marked_again_in_its_place():
    grade()
    Path("in/Tom Ba.json").unlink()
    put(handin("Zoé Roux"))
    two_questions(("symetry", "symmetry"))
    assert "instead" not in grade("--roster", "5A.csv", "--scale", "20")
    assert list(Path("marks").iterdir()) == [USUAL]
    assert "Zoé Roux" in marks_in(USUAL)


def test_5bs_folder_of_the_same_name_leaves_5as_marks():
    grade()
    before = held(USUAL)
    put(handin("Léa Martin"), folder="5B/in")
    for _ in range(2):
        assert f"Writing to {USUAL}-5B instead" in grade(handins="5B/in")
    assert held(USUAL) == before
    assert "another class" in refusal(
        "grade", "two.toml", "5B/in", "--out", USUAL, "--mark", "Léa Martin", "-", "1"
    )


def test_one_zip_name_serves_for_class_after_class():
    for name in CLASS_A[:3]:
        Path("in.zip").write_bytes(zipped({"a.json": handin(name)}))
        grade(handins="in.zip")
    for name, ending in zip(CLASS_A, ("", "-2", "-3"), strict=False):
        assert name in marks_in(f"{USUAL}{ending}")


def test_one_folder_for_the_school_is_marked_list_by_list():
    put(handin("Manon Joly"))
    grade("--roster", "5A.csv")
    before = held(USUAL)
    assert f"{USUAL}-5B" in grade("--roster", listed("Manon Joly", name="5B.csv"))
    assert held(USUAL) == before


@pytest.mark.parametrize("numbers", [(1, 2), (3, 4)], ids=["sat again", "other questions"])
def test_this_weeks_quiz_leaves_last_weeks_marks(numbers):
    put(handin("Ana Roy", {"1": "key"}, quiz(1, 2)), "a.json", "work")
    run("grade", "quiz.toml", "work")
    before = held("marks/quiz-work")
    name = "a.json" if numbers == (1, 2) else "b.json"
    put(handin("Ana Roy", {"2": "key"}, quiz(*numbers)), name, "work")
    assert "quiz-work-2" in run("grade", "quiz.toml", "work")
    assert held("marks/quiz-work") == before


def test_an_edited_gradebook_stays():
    grade()
    (USUAL / "pronote.csv").write_text("with my remarks")
    before = held(USUAL)
    assert "pronote.csv has been edited" in refusal("grade", "two.toml", "in", "--out", USUAL)
    assert f"Writing to {USUAL}-2" in grade()
    assert held(USUAL) == before


def test_a_moodle_csv_of_the_teachers_is_never_deleted():
    grade("--out", ".")
    Path("moodle.csv").write_text("mine")
    assert "moodle.csv is still there, and does not hold these marks" in grade("--out", ".")
    arguments = ("grade", "two.toml", "in", "--roster", "5A.csv", "--out", ".")
    assert "moodle.csv exists" in refusal(*arguments)
    assert Path("moodle.csv").read_text() == "mine"


@pytest.mark.parametrize(("edit", "words"), [(b"", "has been removed"), (b"x", "is still there")])
def test_its_own_gradebook_is_not_left_out_of_date_in_silence(edit, words):
    grade("--roster", "5A.csv")
    book = USUAL / "moodle.csv"
    book.write_bytes(book.read_bytes() + edit)
    assert words in grade()
    assert book.exists() == bool(edit)


def test_a_gradebook_that_is_open_is_told_and_written_next_time(monkeypatch):
    def locked(act):
        def attempt(path, *arguments, **options):
            if path.name == "pronote.csv":
                raise PermissionError(13, "In use")
            return act(path, *arguments, **options)

        return attempt

    grade()
    put(handin("Zoé Roux"))
    with monkeypatch.context() as patch:
        patch.setattr(outputs, "replace_whole", locked(outputs.replace_whole))
        patch.setattr(Path, "unlink", locked(Path.unlink))
        assert "pronote.csv is still there" in grade()
    assert "Zoé Roux" in marks_in(USUAL)
    grade()
    assert "Zoé Roux" in (USUAL / "pronote.csv").read_text("utf-8")


def test_a_folder_of_the_release_is_left_whole_and_its_files_get_no_row():
    names = ("report.html", "pronote.csv", "moodle.csv", "marks.csv", "marks.xlsx")
    for folder in (USUAL, "in/old"):
        for name in names:
            put(b"5A's marks", name, folder)
        put("\n".join(names).encode(), ".mathgames-written", folder)
    before = held(USUAL)
    assert "has no record" in refusal("grade", "two.toml", "in", "--out", USUAL)
    output = grade()
    assert (f"Writing to {USUAL}-2" in output, "old/" in output) == (True, False)
    assert held(USUAL) == before


def test_the_kits_outputs_among_the_hand_ins_are_not_read():
    alone = grade().split("The report")[0]
    grade("--out", "in/marks")
    run("notebook", "two.toml", "--out", "in/two.ipynb")
    run("print", "two.toml", "--out", "in")
    Path("in/marks/marks.csv").write_text("edited")
    put(b"Ana Roy.json", ".mathgames-written")
    assert grade().split("The report")[0] == alone


def test_a_live_report_moves_on_when_the_next_class_takes_the_folder(monkeypatch):
    def wait(_seconds):
        if not Path("in/Ana Roy.json").exists():
            raise KeyboardInterrupt
        shutil.rmtree("in")
        put(handin("Manon Joly"))

    monkeypatch.setattr(command.time, "sleep", wait)
    assert "two-in-2/report.html\nIt reloads" in grade("--watch")
    assert "Ana Roy" in (USUAL / "report.html").read_text("utf-8")
    assert "Manon Joly" in marks_in(f"{USUAL}-2")

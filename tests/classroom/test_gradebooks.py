import csv
import io
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from mathgames import IllegalError, UnreadableError, classroom
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import say
from mathgames.workbook.storage import HandInFolder
from mathgames.workbook.work import LessonWork
from tests.support.classes import handin, listed, put, two_questions

NAMES = ("ZED Léa", "Absent Al", "Broken Bo", "Zero Zia")
TRICKS = ("=1+1", "+33 6", "-2+3", "@SUM(A1)", "a;=2+2", "<b>Zoé", "\t=3+3\x01")


@pytest.fixture
def _class(here):
    two_questions()
    put(handin("Léa Zed", {"a": ["(0, 0)", "key"]}))
    put(b"", "broken bo.json")
    put(handin("Zia Zero", {}))


pytestmark = pytest.mark.usefixtures("_class")


def book(kind, **options):
    return classroom.grade("two.toml", "in", listed(*NAMES), **options).gradebook(kind)


def lines(content, separator=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def sheet(content):
    return CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_index(0).to_python()


def test_pronote_keeps_to_the_list_and_its_order():
    assert book("pronote", lang="fr").decode().splitlines() == [
        "\ufeffÉlève;Note /20;Remarque",
        "ZED Léa;5;",
        "Absent Al;Abs;absent",
        "Broken Bo;;illisible",
        "Zero Zia;0;",
    ]


def test_a_copy_with_no_pupil_holds_back_every_absence():
    put(handin("Nina Neat"))
    assert lines(book("pronote"), ";")[2] == ["Absent Al", "", "à trancher"]
    assert lines(book("csv"))[-1] == ["Nina Neat", "marked", *"4444", "1", "3", "name to settle"]


@pytest.mark.parametrize(
    ("scale", "mark"), [(10, "2,5"), (100, "25"), (0.5, "0,13"), ("7.5", "1,88")]
)
def test_any_scale_and_a_half_goes_up(scale, mark):
    assert lines(book("pronote", scale=scale), ";")[1][1] == mark


@pytest.mark.parametrize("scale", [0, -1, "twenty", float("nan"), True])
def test_a_scale_is_a_number_above_zero(scale):
    with pytest.raises(UnreadableError, match="A scale is"):
        book("csv", scale=scale)


def test_moodle_gets_only_known_pupils_who_have_a_mark():
    assert [line[:2] for line in lines(book("moodle", scale=10, lang="fr"))] == [
        ["Email address", "two"],
        ["p0@example.org", "2.5"],
        ["p3@example.org", "0"],
    ]


def test_moodle_needs_something_other_than_names():
    Path("ids.csv").write_text("Name,ID number\nLéa Zed,007")
    assert lines(classroom.grade("two.toml", "in", "ids.csv").gradebook("moodle"))[1][:2] == [
        "007",
        "1",
    ]
    with pytest.raises(IllegalError, match="e-mail, id or username"):
        classroom.grade("two.toml", "in").gradebook("moodle")


def test_the_csv_and_the_workbook_hold_every_row_and_question():
    assert sheet(book("xlsx", scale=20)) == [
        ["Name", "Status", "Mark /20", "First try /20", "Points", "Out of", "a", "b", "Remark"],
        ["ZED Léa", "marked", 5, 0, 1, 4, 1, 0, ""],
        ["Absent Al", "absent", "", "", "", "", "", "", ""],
        ["Broken Bo", "unreadable", "", "", "", "", "", "", "The file is empty."],
        ["Zero Zia", "marked", 0, 0, 0, 4, 0, 0, ""],
    ]
    as_text = [
        [f"{x:g}" if isinstance(x, float) else x for x in row] for row in sheet(book("xlsx"))
    ]
    assert lines(book("csv")) == as_text


def test_a_name_stays_text():
    for name in TRICKS:
        put(handin(name), folder="tricks")
    marks = classroom.grade("two.toml", "tricks")
    assert {row[0] for row in sheet(marks.gradebook("xlsx"))} >= set(TRICKS[:-1])
    for kind in ("csv", "pronote"):
        for separator in ",;":
            cells = [cell for line in lines(marks.gradebook(kind), separator) for cell in line]
            assert [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))] == []
    assert "'=1+1" in [line[0] for line in lines(marks.gradebook("csv"))]


def test_a_pupil_is_shown_the_mark_that_the_gradebook_gets():
    two_questions(("points = 3", "points = 2.625"), name="eighths.toml")
    lesson = Lesson.open("eighths.toml")
    work = LessonWork(lesson, lesson.voice("en"), HandInFolder(Path("own")), "Ana")
    work.start("Ana")
    exercise = work.exercise(lesson.graded[1])
    work.put(exercise.answered(exercise.question.key))
    assert "2.63" in say(work.tally, "en")
    assert b"Ana,marked,2.63," in classroom.grade("eighths.toml", "own").gradebook("csv")

"""Hand-ins of each format, frozen as the kit wrote them, open whole."""

import shutil
from pathlib import Path

import pytest

from mathgames import Course, Workbook
from mathgames.play.screen import Press, Type, Upload
from mathgames.workbook import handin_format
from mathgames.workbook.copy_screen import DOWNLOAD, UPLOAD
from mathgames.workbook.sign_in import CODE, LEAVE, MINE, NOTED, UNLOCK
from tests.support.books import (
    AS_TEST,
    DATA,
    FIRST_COURSE,
    answers,
    book,
    edited,
    give_name,
    play,
    said,
    sheet,
    the_handin,
)

pytestmark = pytest.mark.usefixtures("here", "_course_read_once")

FROZEN, ZOE = DATA / "handins", "Zoé Lefèvre"


def put_in(pattern):
    Path("in").mkdir()
    return [Path(shutil.copy(path, "in")) for path in FROZEN.glob(pattern)]


@pytest.mark.parametrize("version", "12")
def test_answers_hints_solutions_and_drafts_come_back(version):
    (path,) = put_in(f"{version}/sampler*")
    before, workbook = path.read_bytes(), book()
    axes, carps = sheet(workbook["axes"]), sheet(workbook["carps.2"])
    assert (workbook.score(), workbook["strip"].score()) == (4, 1)
    assert (axes.editor.draft, axes.attempts.hints, carps.attempts.saw_solution) == ("1/", 1, True)
    assert path.read_bytes() == before
    workbook["axes"].answer("8")
    assert (answers("axes"), book().score()) == (["5/2", "hint", "4", "8"], 2)


@pytest.mark.parametrize("path", sorted(FROZEN.glob("2/*.json")), ids=lambda path: path.name)
def test_format_2_is_written_as_it_was(path):
    assert handin_format.write(handin_format.read(path.read_bytes())) == path.read_text("utf-8")


def test_every_kind_theme_and_level_of_format_1_keeps_full_marks():
    put_in("1/themes*")
    assert Workbook(DATA / "lessons" / "1" / "themes.toml", ZOE, "in").score() == 120


@pytest.mark.parametrize("name", FIRST_COURSE)
def test_the_course_in_format_1_keeps_full_marks(name):
    put_in(f"1/course/{name}_*")
    assert Workbook(name, ZOE, "in").score() == FIRST_COURSE[name]


def test_the_whole_course_in_format_1_is_offered_as_one_pupils():
    put_in("1/course/*")
    view = play(Course(folder="in"), Press(f"{MINE}0"))
    done = [one.id.removeprefix("lesson:") for one in view.buttons if one.tone == "good"]
    assert done[:8] == list(FIRST_COURSE)[:8]


def test_a_test_in_format_1_opens_by_its_name_once_and_is_given_a_code():
    put_in("1/course/test_*")
    workbook = Workbook("test", folder="in")
    give_name(workbook, "zoe lefevre")
    code = play(workbook, Press(f"{MINE}0")).badge
    play(workbook, Press(NOTED), Press(LEAVE))
    assert not give_name(workbook, ZOE).offers(Press(f"{MINE}0"))
    play(workbook, Type(CODE, code), Press(UNLOCK))
    assert (workbook.score(), the_handin().exists()) == (20, True)


def test_a_file_in_format_1_is_loaded():
    workbook = book(None)
    play(workbook, Upload(UPLOAD, next(FROZEN.glob("1/sampler*")).read_bytes()))
    assert workbook.score() == 4


def test_a_closed_test_in_format_2_keeps_its_code_and_its_mark():
    (path,) = put_in("2/closed*")
    workbook = book(None, edited(AS_TEST, ('id = "sampler"', 'id = "closed"')))
    give_name(workbook, ZOE)
    view = play(workbook, Type(CODE, "3454"), Press(UNLOCK), Press(DOWNLOAD))
    assert "is handed in" in said(view.heading)
    assert (workbook.score(), view.download.text) == (2, path.read_text("utf-8"))

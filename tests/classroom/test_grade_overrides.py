"""The teacher's own marks, and the file that keeps them."""

import os
import shutil
import time
from fractions import Fraction
from pathlib import Path

import pytest

from mathgames import classroom
from mathgames.classroom.grading import Grading
from tests.classroom.test_grade_changes import LENGTH, LETTER, PAGE, POINT, lesson
from tests.support.classes import (
    answering,
    handin,
    listed,
    put,
    said,
    settle,
    table,
    two_questions,
)

ZOE, KEPT = "LEFÈVRE Zoé", Path("two.corrections.toml")


@pytest.fixture(autouse=True)
def _lesson(here):
    two_questions()


def grading(*names):
    return Grading.open("two.toml", "in", listed(*names) if names else None)


def grade(*names):
    return classroom.grade("two.toml", "in", listed(*names) if names else None)


def override(names, *what):
    marking = grading(*names)
    marking.override(marking.results(), *what)


def test_an_override_follows_its_copy_and_not_a_namesake_of_another_class():
    path, comment = put(handin("Zozo", {"a": "key"})), 'said "four"\n\\ \x7f\x1b'
    override([ZOE], "Zozo", "b", "1/3", comment)
    settle(grading(ZOE), ZOE)
    (row,) = grade(ZOE).rows
    assert (row.points, row.cells[1].comment) == (Fraction(4, 3), comment)
    path.unlink()
    put(handin("Zozo", {"a": "key"}))
    assert (table(grade()), said(grade())) == ([("Zozo", "marked", 1)], "")


def test_an_absent_pupil_can_be_marked_and_made_absent_again():
    put(b"", ".DS_Store")
    override(["Ana"], "Ana", "", "2.5")
    assert table(grade("Ana")) == [("Ana", "marked", 2.5)]
    override(["Ana"], "Ana", "", "auto")
    assert table(grade("Ana")) == [("Ana", "absent", None)]


@pytest.mark.parametrize("step", ["b", ""])
@pytest.mark.parametrize(("option", "mark"), [("Give", 20), ("Drop", 10)])
def test_an_override_waits_when_the_points_change(step, option, mark):
    put(handin("Ana", {"a": "key"}))
    override([], "Ana", step, "3" if step else "4")
    two_questions(("points = 3", "points = 1"))
    marks = grade()
    assert marks.rows[0].out_of(20) is None
    assert f"which is now out of {1 if step else 2}" in said(marks)
    settle(grading(), option)
    assert grade().rows[0].out_of(20) == mark


def test_one_of_format_1_that_is_now_past_the_points_waits_too():
    work = handin("Ana", {"a": "key"})
    put(work)
    entry = f'pupil = "Ana"\nstep = "b"\nattempt = "{min(work.event_ids)}"\npoints = 3'
    KEPT.write_text(f"format = 1\n[[mark]]\n{entry}")
    two_questions(("points = 3", "points = 1"))
    assert table(grade()) == [("Ana", "pending", None)]


def test_a_bonus_is_written_with_what_it_is_out_of():
    put(handin("Ana"))
    KEPT.write_text('[[mark]]\npupil = "Ana"\npoints = 5\nout_of = 4')
    assert table(grade()) == [("Ana", "marked", 5)]


@pytest.mark.parametrize("is_back", [True, False])
def test_last_week_s_zero_does_not_land_on_this_week_s_quiz(is_back):
    put(handin("Bob"))
    override(["Ana", "Bob"], "Ana", "", "0")
    assert table(grade("Ana", "Bob"))[0] == ("Ana", "marked", 0)
    shutil.rmtree("in")
    for name in ("Ana", "Bob")[not is_back :]:
        put(handin(name))
    marks = grade("Ana", "Bob")
    assert table(marks)[0] == (("Ana", "marked", 4) if is_back else ("Ana", "absent", None))
    assert said(marks) == ""


def test_a_zero_for_want_of_a_copy_is_asked_about_when_the_copy_comes():
    put(handin("Bob"))
    override(["Ana", "Bob"], "Ana", "", "0")
    put(handin("Ana"))
    assert "perhaps not for this work" in said(grade("Ana", "Bob"))
    settle(grading("Ana", "Bob"), "Drop")
    assert table(grade("Ana", "Bob"))[0] == ("Ana", "marked", 4)


def test_a_zero_by_name_alone_waits_for_work_begun_long_after_it_even_once_the_file_grows():
    KEPT.write_text('format = 1\n[[mark]]\npupil = "Ana"\npoints = 0')
    os.utime(KEPT, (time.time() - 7 * 86_400,) * 2)
    put(handin("Ana"))
    put(handin("Bob"))
    override([], "Bob", "a", "0")
    assert table(grade()) == [("Ana", "pending", None), ("Bob", "marked", 3)]


def test_an_override_follows_its_question_when_steps_move_or_are_reworded():
    lesson(POINT, LENGTH, LETTER)
    put(handin("Ana", {"2": "30"}))
    override([], "Ana", "2", "0.5")
    lesson(PAGE, LETTER, POINT, LENGTH.replace("Convert", "Turn"))
    (row,) = grade().rows
    assert [cell.points for cell in row.cells] == [0, 0, 0.5]


def test_it_does_not_cover_an_answer_to_another_question():
    work = handin("Ana", {"a": "(0, 0)"})
    put(work)
    override([], "Ana", "a", "0")
    two_questions(("x = 1", "x = 2"))
    put(answering(work, {"a": "key"}))
    assert table(grade()) == [("Ana", "pending", None)]


def test_a_corrections_file_among_the_hand_ins_is_not_obeyed():
    put(handin("Ana", {}))
    put(b'[[mark]]\npupil = "Ana"\npoints = 4', KEPT.name)
    assert table(grade()) == [("Ana", "marked", 0)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_what_was_written_by_hand_is_obeyed_and_kept(encoding):
    put(handin("Zoé"))
    text = '# déjà vu\r\n[[mark]]\r\npupil = "zoe"\r\nstep = "b"\r\npoints = "0,5"\r\n'
    KEPT.write_bytes(f'{text}[[mark]]\npupil = "Zed"\npoints = 1'.encode(encoding))
    marking = grading()
    marking.override(marking.results(), "Zoé", "a", "0")
    assert table(grade()) == [("Zoé", "marked", 0.5)]
    assert "“Zed” fits no pupil" in said(grade())
    assert KEPT.read_text("utf-8").count("# déjà vu\n") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 3", "needs a newer"),
        ('[mark]\npupil = "A"', "double brackets"),
        ('[[mark]]\npupil = "A"\npoint = 1', r"\[\[mark\]\] number 1.*Did you mean points"),
        ('[[mark]]\npupil = "A"\npoints = -1', "points"),
        ('[[mark]]\npupil = "A"\npoints = nan', "points"),
        ('[[mark]]\npupil = "A"\npoints = 1,5', "line 3.*decimal point"),
        ('[[name]]\ntyped = "A"', "either pupil or choice"),
        ('[[mark]]\npupil = "A"\npoints = 1\nmade = "soon"', "not a date"),
        ('[[decision]]\nquery = "A"', "query and choice"),
        ("#" * 1_000_001, "limit of 1 MB"),
    ],
    ids=range(10),
)
def test_a_faulty_corrections_file_is_named_and_left_alone(text, message):
    put(handin("Ana"))
    marking = grading()
    results = marking.results()
    KEPT.write_text(text)
    for action in (grade, lambda: marking.override(results, "Ana", "a", "1")):
        with pytest.raises(ValueError, match=f"{KEPT}.*{message}"):
            action()
    assert KEPT.read_text() == text


def test_a_zero_given_before_any_copy_came_is_asked_about_in_a_class():
    put(b"", ".DS_Store")
    override(["Ana", "Bob"], "Ana", "", "0")
    put(handin("Bob"))
    assert table(grade("Ana", "Bob"))[0] == ("Ana", "pending", None)

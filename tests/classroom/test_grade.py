"""Marking: which answer counts, and what is pointed out."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mathgames import IllegalError, Workbook, classroom
from mathgames.classroom.report.page import class_report
from mathgames.exercises.attempts import Draft, Event, after
from mathgames.exercises.lesson import Lesson
from mathgames.workbook.pupils_copy import pupils_copy
from tests.support.books import DATA, FIRST_COURSE, SAMPLER
from tests.support.classes import (
    AS_TEST,
    QUIZ,
    content,
    handin,
    listed,
    put,
    said,
    table,
    two_questions,
)


@pytest.fixture(autouse=True)
def _lesson(here):
    two_questions()


def grade(**options):
    return classroom.grade("two.toml", "in", **options)


def leaving(work, text):
    (record,) = work.records
    left = replace(record, draft=Draft(text, "en"), drafted=after([record.touched]))
    return replace(work, records=(left,))


def test_a_workbook_and_its_marking_agree():
    book = Workbook(QUIZ, pupil="Zoé", folder="in")
    for step, answer in {"point": "(-1, 2)", "flag": "(4, 1) (1, 1) (0, 0)", "axes": "4"}.items():
        book[step].answer(answer)
    (row,) = classroom.grade(QUIZ, "in").rows
    assert (row.name, row.status, row.score) == ("Zoé", "marked", book.score())
    assert row.score == pytest.approx(1 + 4 / 3)


@pytest.mark.parametrize(
    ("lesson", "score"),
    [
        (SAMPLER.with_name("themes.toml"), 120),
        *FIRST_COURSE.items(),
    ],
)
def test_hand_ins_of_format_1_keep_their_marks(lesson, score):
    (row,) = classroom.grade(lesson, DATA / "handins" / "1").results.pupils
    assert (row.status, row.score, row.total) == ("marked", score, score)


def test_the_sampler_of_format_1_is_marked():
    (row,) = classroom.grade(SAMPLER, DATA / "handins" / "1").results.pupils
    assert (row.name, row.status) == ("Zoé", "marked")
    assert [cell.flag for cell in row.cells if cell.flag] == []


def test_absent_unreadable_and_zero_are_three_results():
    put(handin("Ana", {"a": "(0, 0)"}))
    put(content(handin("Bob"))[:150], "x.json")
    marks = grade(roster=listed("Cleo", "Bob", "Ana"))
    assert table(marks) == [
        ("Cleo", "absent", None),
        ("Bob", "unreadable", None),
        ("Ana", "marked", 0),
    ]
    assert "cut short" in marks.rows[1].cause
    assert repr(marks) == "<Marks: 1 copy marked, 1 pupil absent, 1 file unreadable.>"


@pytest.mark.parametrize(
    ("events", "score", "state"),
    [
        (["4"], 3, "right"),
        (["2", "hint", "4"], 3, "mended"),
        (["4", "2"], 0, "wrong"),
        (["2", "solution", "4"], 0, "wrong"),
        (["4", "solution", "2"], 3, "right"),
        (["hint"], 0, "blank"),
    ],
)
def test_the_last_answer_before_the_solution_counts(events, score, state):
    put(handin("Ana", {"b": events}))
    (row,) = grade().rows
    assert (row.score, row.cells[1].outcome.state) == (score, state)


def test_a_challenge_is_outside_the_total():
    two_questions(("points = 3", "points = 3\nchallenge = true"))
    put(handin("Ana"))
    (row,) = grade().rows
    assert (row.score, row.total, row.cells[1].points) == (1, 1, 3)


def test_no_mark_or_key_in_a_hand_in_is_trusted_and_nothing_is_run():
    forged = json.loads(content(handin("Ana", {"a": "(0, 0)", "b": "7"}))) | {"score": 4}
    first, second = forged["steps"]
    first["events"][0] |= {"correct": True, "answer": "__import__('os').mkdir('ran')"}
    second["events"][0] |= {"correct": True, "points": 3}
    forged["editions"][0]["steps"][1] |= {"answer": 7, "points": "0"}
    put(json.dumps(forged).encode(), "a.json")
    assert table(grade()) == [("Ana", "marked", 0)]
    assert not Path("ran").exists()


def test_in_practice_the_first_try_has_its_own_mark_and_a_lesson_may_count_it():
    put(handin("Ana", {"a": "key", "b": ["1", "2", "3", "4"]}))
    (row,) = grade().rows
    assert (row.out_of(20), row.first_out_of(20)) == (20, 5)
    two_questions(('[[step]]\nid = "a"', 'attempt = "first"\n[[step]]\nid = "a"'))
    assert grade().rows[0].out_of(20) == 5


@pytest.mark.parametrize(("draft", "score"), [("", 0), ("5", 0), ("4", 3), ("four-ish?", 0)])
@pytest.mark.parametrize("checked", ["4", "2"])
def test_in_a_test_what_the_pupil_sees_is_what_counts(checked, draft, score):
    two_questions(AS_TEST)
    put(leaving(handin("Ana", {"b": checked}), draft))
    marks = grade()
    assert marks.rows[0].score == score
    assert ("rubbed the answer out" in said(marks)) == (draft in ("", "four-ish?"))


def test_practice_answers_never_count_as_a_test_s():
    put(handin("Ana"))
    put(handin("Bob"))
    two_questions(AS_TEST)
    put(handin("Ana", {"a": "key"}))
    marks = grade(roster=listed("Ana", "Bob"))
    assert table(marks)[:2] == [("Ana", "marked", 1), ("Bob", "unreadable", None)]
    assert "It was done as practice, and this lesson is a test" in marks.rows[1].cause


def test_a_class_that_sat_a_test_as_practice_was_not_absent():
    for name in "ABC":
        put(handin(name))
    two_questions(AS_TEST)
    assert {row.status for row in grade(roster=listed(*"ABC")).rows} == {"unreadable"}


def test_a_test_that_becomes_practice_is_marked_as_it_was_sat():
    two_questions(AS_TEST)
    put(leaving(handin("Ana", {"b": "4"}), ""))
    two_questions()
    assert table(grade()) == [("Ana", "marked", 0)]


def test_the_pupils_copy_of_a_test_marks_nothing():
    two_questions(AS_TEST)
    put(handin("Ana"))
    Path("copy.toml").write_text(pupils_copy(Lesson.open("two.toml")), "utf-8")
    with pytest.raises(IllegalError, match="has no key"):
        classroom.grade("copy.toml", "in")


def test_a_renamed_lesson_is_told_with_its_cure():
    put(handin("Ana"))
    assert 'write id = "two"' in said(classroom.grade(two_questions(name="new.toml"), "in"))


def test_a_right_answer_that_was_never_checked_is_pointed_out():
    put(leaving(handin("Ana", {"b": "hint"}), "4"))
    marks = grade()
    assert marks.rows[0].score == 0
    assert "Ana left a right answer to question 2" in said(marks)


def test_a_file_that_was_passed_on_is_pointed_out():
    work = handin("Ana")
    put(work)
    put(replace(work, pupil="Bob"))
    marks = grade()
    assert table(marks) == [("Ana", "marked", 4), ("Bob", "marked", 4)]
    assert "Bob holds the very attempts of Ana" in said(marks)


def test_variants_tell_whose_copy_it_was_at_first():
    two_questions(('"x = 1"', '"x = 1"\nvary = true'))
    put(replace(handin("Ana Roy", {"a": "key"}), pupil="Bob Vidal"))
    put(handin("cleo petit", {"a": "key"}))
    told = said(grade(roster=listed("ROY Ana", "VIDAL Bob", "PETIT Cléo")))
    assert told == "The copy of VIDAL Bob has the variants that were drawn for ROY Ana."


def test_endless_unreadable_attempts_are_not_waded_through():
    work = handin("Ana")
    first, second = work.records
    junk = (Event(after([]), f"{n}", "fr", "answer", f"(1,1,1,1,1,1,1,1,{n})") for n in range(5000))
    put(replace(work, records=(replace(first, events=tuple(junk)), second)))
    marks = grade()
    assert [cell.flag for cell in marks.rows[0].cells] == ["waiting", ""]
    assert "question 1 does not fit your lesson, or cannot be read back" in said(marks)


def test_a_lesson_with_no_question_is_refused():
    Path("page.toml").write_text('[[step]]\ntext = "Hello"')
    with pytest.raises(IllegalError, match="nothing to mark"):
        classroom.grade("page.toml", ".")


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.sampled_from(["of", "move", "kind", "text"]), VALUES)
def test_whatever_one_question_holds_the_others_are_marked(key, value):
    odd = json.loads(content(handin("Ana")))
    odd["steps"][0]["question"][key] = value
    put(json.dumps(odd).encode(), "a.json")
    (row,) = grade().rows
    assert (row.status, row.points, row.total, row.cells[0].flag) == ("pending", 3, 4, "waiting")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(
    st.sampled_from([0, 1]),
    st.sampled_from(["question", "draw", "vary", "text", "picture", "title", "id"]),
    VALUES | st.fixed_dictionaries({"kind": VALUES, "text": VALUES}),
)
def test_whatever_a_hand_in_says_of_the_lesson_its_total_is_never_lowered(place, key, value):
    odd = json.loads(content(handin("Ana", {"a": "(0, 0)", "b": "7"})))
    odd["editions"][0]["steps"][place][key] = value
    put(json.dumps(odd).encode(), "a.json")
    marks = grade()
    assert marks.rows[0].total == 4 or marks.rows[0].status == "unreadable"
    assert "<html" in class_report(marks.results, None)

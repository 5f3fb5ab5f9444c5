"""Marking: what counts, what is merged, and what is flagged."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mathgames import IllegalError, Workbook, classroom
from mathgames.classroom.marking.notices import notices
from mathgames.language.catalogue import say
from mathgames.workbook.handin import Draft
from tests.support.books import DATA, SAMPLER
from tests.support.classes import QUIZ, content, handin, listed, put, table, two_questions


@pytest.fixture(autouse=True)
def _lesson(here):
    two_questions()


def grade(**options):
    return classroom.grade("two.toml", "in", **options)


def said(marks):
    return "\n".join(say(notice.text, "en") for notice in notices(marks.results))


def test_a_workbook_and_its_marking_agree():
    book = Workbook(QUIZ, pupil="Zoé", folder="in")
    for step, answer in {"point": "(-1, 2)", "flag": "(4, 1) (1, 1) (0, 0)", "axes": "4"}.items():
        book[step].answer(answer)
    (row,) = classroom.grade(QUIZ, "in").rows
    assert (row.name, row.status, row.score) == ("Zoé", "marked", book.score())
    assert row.score == pytest.approx(1 + 4 / 3)


def test_the_stored_sample_of_a_hand_in_is_marked():
    (row,) = classroom.grade(SAMPLER, DATA / "handins" / "1").rows
    assert (row.name, row.status) == ("Zoé", "marked")
    assert not any(cell.outcome.is_flagged for cell in row.cells)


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
    second["question"]["answer"] = 7
    put(json.dumps(forged).encode(), "a.json")
    assert table(grade()) == [("Ana", "marked", 0)]
    assert not Path("ran").exists()


def test_two_hand_ins_are_merged_by_attempt_and_reported():
    early = handin("Ana Roy", {"a": "(-1, 2)", "b": "2"})
    late = handin("ROY ana", {"b": "4"})
    for name, work in {"z.json": early, "again.json": early, "b/a.json": late}.items():
        put(work, name)
    marks = grade()
    assert table(marks) == [("Ana Roy", "marked", 4)]
    assert marks.rows[0].cells[1].outcome.tries == 2
    assert said(marks) == "Ana Roy: 3 files were merged (again.json, b/a.json, z.json)."


@pytest.mark.parametrize(
    ("change", "score"),
    [(("symetry", "symmetry"), 4), (("points = 3", "points = 0.5"), 1.5), (("= 4", "= 5"), 1)],
)
def test_a_mended_typo_points_or_key_spoil_nothing(change, score):
    put(handin("Ana"))
    two_questions(change)
    marks = grade()
    assert (marks.rows[0].score, said(marks)) == (score, "")


def test_a_changed_question_is_flagged_and_left_out_of_the_total():
    put(handin("Ana"))
    two_questions(("a square", "a rectangle"), ("= 4", "= 2"))
    put(handin("Bob", {"a": "key", "b": "4"}))
    marks = grade()
    assert [(row.score, row.out_of(20)) for row in marks.rows] == [(1, 20), (1, 5)]
    assert "Question 2 (“b”) has changed" in said(marks)
    assert said(marks).endswith("total of: Ana.")


def test_opening_the_new_question_does_not_turn_the_flag_into_a_zero():
    put(handin("Ana"), "before.json")
    two_questions(("x = 1", "x = 2"))
    put(handin("Ana", {"a": "hint"}), "after.json")
    assert grade().rows[0].cells[0].outcome.state == "changed"


def test_a_renamed_step_or_lesson_is_told_with_its_cure():
    put(handin("Ana"))
    two_questions(('id = "b"', 'id = "c"'))
    assert "no longer has a step “b”" in said(grade())
    assert 'write id = "two"' in said(classroom.grade(two_questions(name="new.toml"), "in"))


def test_a_right_answer_that_was_never_checked_is_pointed_out():
    work = handin("Ana", {"b": "hint"})
    (record,) = work.records
    put(replace(work, records=(replace(record, draft=Draft(record.touched, "4")),)))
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
    assert (row.score, row.total, row.cells[0].outcome.is_flagged) == (3, 3, True)

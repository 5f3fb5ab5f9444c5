"""Whose copy is it?"""

import json
import re
from dataclasses import replace
from datetime import timedelta

import pytest

from mathgames import classroom
from mathgames.classroom.grading import Grading
from mathgames.classroom.marking.corrections import ASK, Choice
from mathgames.classroom.marking.matching import Register
from tests.support.classes import (
    AS_TEST,
    CLASS,
    answering,
    content,
    handin,
    listed,
    put,
    said,
    settle,
    table,
    two_questions,
)

ZOE, AHEAD = "LEFÈVRE Zoé", timedelta(days=400)


@pytest.fixture(autouse=True)
def _lesson(here):
    two_questions()


def grading(*names):
    return Grading.open("two.toml", "in", listed(*names) if names else None)


def grade(*names):
    return classroom.grade("two.toml", "in", listed(*names) if names else None)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("zoe lefevre", ZOE),
        ("Lefe\u0300vre,  ZOÉ", ZOE),
        ("P16@example.org", ZOE),
        ("jean noel n’diaye", "N'DIAYE Jean-Noël"),
        ("Jean-Noël Ndiaye", "N'DIAYE Jean-Noël"),
        ("Erwan Legoff", "LE GOFF Erwan"),
        ("Emma Costa-Da Silva", "DA SILVA COSTA Emma"),
        ("Elif Y\u0131lmaz", "YILMAZ Elif"),
    ],
)
def test_a_name_is_matched_across_accents_case_hyphens_and_order(typed, name):
    put(handin(typed))
    assert [row for row in table(grade(*CLASS)) if row[1] != "absent"] == [(name, "marked", 4)]


@pytest.mark.parametrize(
    "typed", ["Zoé Lefebvre", "Zoé", "zoe l.", "Zoé-Marie Lefèvre", "Zeo Lefevre"]
)
def test_a_near_name_is_offered_and_never_guessed(typed):
    put(handin(typed))
    results = grade(*CLASS).results
    assert results.doubts[0].candidates[0] == ZOE
    assert {row.status for row in results.listed} == {"pending"}
    assert (results.rows[-1].name, results.rows[-1].score) == (typed, 4)


def test_other_names_and_other_scripts_stay_apart():
    register = Register(classroom.read_roster(listed(*CLASS, "किरण", "करण", "王芳")))
    assert register.near("Baptiste Lemoine") == register.matches("王伟") == []
    assert register.matches("करण") == ["करण"]


def test_a_choice_survives_new_answers_new_file_names_and_can_be_undone():
    first = handin("Zozo", {})
    path, marking = put(first), grading(ZOE)
    settle(marking, ZOE)
    path.unlink()
    put(answering(first, {"b": "4"}), "renamed")
    assert table(grade(ZOE)) == [(ZOE, "marked", 3)]
    marking.corrections.add(Choice("Zozo", first.copy, choice=ASK))
    assert len(grade(ZOE).results.doubts) == 1


def test_a_choice_is_for_one_copy_and_not_for_all_of_that_name():
    put(handin("Léa", {}), "1.json")
    settle(grading(ZOE), "Leave it out")
    put(handin("Léa"), "2.json")
    marks = grade(ZOE)
    assert table(marks) == [(ZOE, "pending", None), ("Léa", "marked", 4)]
    assert "You left out a copy of Léa (1.json)" in said(marks)


def test_an_option_that_the_class_has_outgrown_is_refused():
    put(handin("Zozo"))
    marking = grading(ZOE)
    with pytest.raises(ValueError, match="has changed meanwhile"):
        marking.settle(marking.results(), "0123")


@pytest.mark.parametrize("names", [("Léa Martin", "Léa Martin"), ("Léa Martin", "Martin Léa")])
def test_namesakes_on_the_list_are_neither_guessed_nor_merged(names):
    put(handin("Léa Martin"), "1.json")
    put(handin("Léa Martin", {"a": "key"}), "2.json")
    marking = grading(*names)
    doubts = marking.results().doubts
    assert [doubt.reason for doubt in doubts] == ["double", "double"]
    for label in doubts[0].candidates[::-1]:
        settle(marking, f"It is {label}")
    assert [row.score for row in grade(*names).rows] == [1, 4]


def test_two_of_one_first_name_from_two_tablets_stay_two_and_nobody_is_absent():
    put(handin("Léa"))
    put(handin("Léa", {"a": "key", "b": "7"}))
    names = ("MARTIN Léa", "PETIT Léa", "ROY Ana")
    marks = grade(*names)
    assert [row.score for row in marks.rows] == [None, None, None, 4, 1]
    assert b"Abs" not in marks.gradebook("pronote")
    assert re.search(r"4 / 4, 2 questions answered, from 20\d\d-.*\n.*\n1 / 4, 2 ", said(marks))
    settle(grading(*names), "It is PETIT")
    settle(grading(*names), "It is MARTIN")
    assert [row[1:] for row in table(grade(*names))] == [
        ("marked", 1),
        ("marked", 4),
        ("absent", None),
    ]


def test_in_format_1_too_a_name_alone_joins_nothing():
    for number, answers in enumerate([{"b": "4"}, {"b": "7"}]):
        old = json.loads(content(handin("Léa", answers))) | {"format": 1}
        del old["steps"][0]["edition"]
        put(json.dumps(old).encode(), f"{number}.json")
    assert table(grade()) == [("Léa", "marked", 3), ("Léa", "marked", 0)]


def test_the_files_of_one_copy_are_merged_and_reported():
    early = handin("Ana Roy", {"a": "(-1, 2)", "b": "2"})
    late = answering(early, {"b": "4"})
    for name, work in {"z.json": early, "again.json": early, "b/a.json": late}.items():
        put(work, name)
    marks = grade()
    assert table(marks) == [("Ana Roy", "marked", 4)]
    assert marks.rows[0].cells[1].outcome.tries == 2
    assert said(marks) == "Ana Roy: 3 files were merged (again.json, b/a.json, z.json)."


def test_a_copy_that_was_loaded_into_another_is_the_same_pupil_s():
    start = handin("Ana", {"a": "key"}, owner="tablet")
    put(start)
    put(handin("Ana", {"b": "4"}, owner="home").merged(start))
    put(handin("Ana", {}, owner="opened and left"))
    assert table(grade("Ana")) == [("Ana", "marked", 4)]


@pytest.mark.parametrize("names", [(), ("Ana",)])
@pytest.mark.parametrize(
    ("option", "scores"), [("It is", [4]), ("Another", [1, 3]), ("Leave", [1])]
)
def test_two_copies_of_one_name_are_the_teacher_s_to_settle(names, option, scores):
    put(handin("Ana", {"a": "key"}))
    put(handin("Ana", {"b": "4"}))
    marking = grading(*names)
    assert [doubt.reason for doubt in marking.results().doubts] == ["twice", "twice"]
    settle(marking, "It is")
    assert marking.results().rows[0].status == "pending"
    settle(marking, option)
    assert [row.score for row in marking.results().rows] == scores


def ahead(work, since):
    """As if the work that came since had been done on a machine whose clock is far ahead."""

    def moved(event):
        return event if event.id in since.event_ids else event._replace(time=event.time + AHEAD)

    records = (replace(one, events=tuple(map(moved, one.events))) for one in work.records)
    return replace(work, records=tuple(records))


@pytest.mark.parametrize(("option", "score"), [("File 1", 4), ("File 2", 1)])
def test_no_clock_decides_between_two_ways_that_one_copy_went(option, score):
    start = handin("Ana", {"b": "1"})
    put(ahead(answering(start, {"a": "key", "b": "2"}), start), "monday.json")
    put(answering(start, {"b": "4"}), "tuesday.json")
    marks = grade()
    assert table(marks) == [("Ana", "pending", None)]
    assert re.search(
        r"question 2 in several.*\nFile 1: 3 / 4.*tuesday.*\nFile 2: 1 / 4", said(marks)
    )
    settle(grading(), option)
    assert table(grade()) == [("Ana", "marked", score)]


def test_two_ways_that_do_not_meet_or_earn_the_same_need_no_question():
    start = handin("Ana", {"b": "1"})
    put(answering(start, {"a": "key", "b": "2"}), "1.json")
    put(answering(start, {"b": "3"}), "2.json")
    assert table(grade()) == [("Ana", "marked", 1)]


def test_work_on_a_test_after_it_was_handed_in_never_counts_unasked():
    two_questions(AS_TEST)
    sat = handin("Ana", {"a": "key"})
    put(sat, "before.json")
    put(replace(sat, closed=sat.touched), "handed-in.json")
    assert table(grade()) == [("Ana", "marked", 1)]
    put(answering(sat, {"b": "4"}), "at-home.json")
    assert table(grade()) == [("Ana", "pending", None)]
    settle(grading(), "File 1")
    assert table(grade()) == [("Ana", "marked", 1)]


@pytest.mark.parametrize(("option", "status"), [("Leave it out", "absent"), (ZOE, "unreadable")])
def test_nobody_is_absent_while_a_damaged_hand_in_has_no_pupil(option, status):
    put(content(handin("Zoé Lefèvre"))[:20], "work.json")
    assert table(grade(ZOE))[0] == (ZOE, "pending", None)
    settle(grading(ZOE), option)
    assert table(grade(ZOE)) == [(ZOE, status, None)]


def test_what_is_left_out_of_one_class_is_still_marked_in_its_own():
    put(handin("Ana"))
    put(handin("Zozo"))
    settle(grading("Ana"), "Leave it out")
    settle(grading(ZOE), "Leave it out")
    settle(grading(ZOE), ZOE)
    assert table(grade("Ana")) + table(grade(ZOE)) == [("Ana", "marked", 4), (ZOE, "marked", 4)]

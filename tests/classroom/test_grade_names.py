"""Whose copy is it? And what the teacher decides, which must last."""

import shutil
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from mathgames import classroom
from mathgames.classroom.grading import Grading, row_named
from mathgames.classroom.marking.names import Register
from tests.classroom.test_grade import said
from tests.support.books import DATA
from tests.support.classes import CLASS, handin, listed, put, table, two_questions

ZOE, KEPT = "LEFÈVRE Zoé", Path("two.corrections.toml")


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
    assert (row_named(results, ZOE).status, row_named(results, ZOE).standing) == (
        "absent",
        "awaited",
    )
    assert (results.rows[-1].name, results.rows[-1].score) == (typed, 4)


def test_other_names_and_other_scripts_stay_apart():
    register = Register(classroom.read_roster(listed(*CLASS, "किरण", "करण", "王芳")))
    assert register.near("Baptiste Lemoine") == register.matches("王伟") == []
    assert register.matches("करण") == ["करण"]


def test_a_choice_survives_new_answers_new_file_names_and_can_be_undone():
    first = handin("Zozo", {"a": "key"})
    path, marking = put(first), grading(ZOE)
    marking.settle(marking.results().doubts[0].copy, ZOE)
    path.unlink()
    put(first.merged(handin("Zozo", {"b": "4"}).records), "renamed")
    assert table(grade(ZOE)) == [(ZOE, "marked", 4)]
    marking.settle(marking.results().settled[0][0], choice="ask")
    assert len(grade(ZOE).results.doubts) == 1


@pytest.mark.parametrize("names", [("Léa Martin", "Léa Martin"), ("Léa Martin", "Martin Léa")])
def test_namesakes_on_the_list_are_neither_guessed_nor_merged(names):
    put(handin("Léa Martin"), "1.json")
    put(handin("Léa Martin", {"a": "key"}), "2.json")
    marking = grading(*names)
    doubts = marking.results().doubts
    assert [doubt.reason for doubt in doubts] == ["double", "double"]
    for doubt, label in zip(doubts, doubts[0].candidates[::-1], strict=True):
        marking.settle(doubt.copy, label)
    assert [row.score for row in grade(*names).rows] == [1, 4]


def test_two_owners_who_share_an_attempt_are_one_pupil():
    start = handin("Ana", {"a": "key"}, owner="tablet")
    put(start)
    put(replace(start, owner="home").merged(handin("Ana", {"b": "4"}).records))
    put(handin("Ana", {}, owner="opened and left"))
    assert table(grade("Ana")) == [("Ana", "marked", 4)]


@pytest.mark.parametrize("names", [(), ("Ana",)])
@pytest.mark.parametrize(("choice", "scores"), [("", [4]), ("apart", [1, 3]), ("ignore", [1])])
def test_two_owners_who_share_nothing_are_the_teacher_s_to_settle(names, choice, scores):
    put(handin("Ana", {"a": "key"}, owner="one"))
    put(handin("Ana", {"b": "4"}, owner="two"))
    marking = grading(*names)
    assert [doubt.reason for doubt in marking.results().doubts] == ["twice", "twice"]
    marking.settle(marking.results().doubts[1].copy, "" if choice else "Ana", choice)
    for doubt in marking.results().doubts:
        marking.settle(doubt.copy, "Ana")
    assert [row.score for row in marking.results().rows] == scores


def test_an_override_follows_its_copy_and_not_a_namesake_of_another_class():
    path, marking = put(handin("Zozo", {"a": "key"})), grading(ZOE)
    marking.override(marking.results().rows[1], "b", "1/3", 'said "four"\n\\ \x7f')
    marking.settle(marking.results().doubts[0].copy, ZOE)
    (row,) = grade(ZOE).rows
    assert (row.points, row.cells[1].comment) == (Fraction(4, 3), 'said "four"\n\\ \x7f')
    path.unlink()
    put(handin("Zozo", {"a": "key"}))
    assert (table(grade()), said(grade())) == ([("Zozo", "marked", 1)], "")


def test_an_absent_pupil_can_be_marked_and_made_absent_again():
    put(b"", ".DS_Store")
    marking = grading("Ana")
    marking.override(marking.results().rows[0], "", "2.5")
    assert table(grade("Ana")) == [("Ana", "marked", 2.5)]
    marking.override(marking.results().rows[0], "", "auto")
    assert table(grade("Ana")) == [("Ana", "absent", None)]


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
    marking.override(marking.results().rows[0], "a", "0")
    assert table(grade()) == [("Zoé", "marked", 0.5)]
    assert "“Zed” fits no pupil" in said(grade())
    assert KEPT.read_text("utf-8").startswith("# déjà vu\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 2", "needs a newer"),
        ('[mark]\npupil = "A"', "double brackets"),
        ('[[mark]]\npupil = "A"\npoint = 1', r"\[\[mark\]\] number 1.*Did you mean points"),
        ('[[mark]]\npupil = "A"\npoints = -1', "points"),
        ('[[mark]]\npupil = "A"\npoints = nan', "points"),
        ('[[mark]]\npupil = "A"\npoints = 1,5', "line 3.*decimal point"),
        ('[[name]]\ntyped = "A"', "either pupil or choice"),
        ("#" * 1_000_001, "limit of 1 MB"),
    ],
    ids=range(8),
)
def test_a_faulty_corrections_file_is_named_and_left_alone(text, message):
    put(handin("Ana"))
    marking = grading()
    (row,) = marking.results().rows
    KEPT.write_text(text)
    for action in (grade, lambda: marking.override(row, "a", "1")):
        with pytest.raises(ValueError, match=f"{KEPT}.*{message}"):
            action()
    assert KEPT.read_text() == text


def test_the_stored_sample_of_format_1():
    shutil.copytree(DATA / "corrections" / "1", ".", dirs_exist_ok=True)
    assert table(classroom.grade("two.toml", "in", "list.csv")) == [
        (ZOE, "marked", 2.5),
        ("ROY Ana", "marked", 3),
        ("Visitor", "marked", 4),
    ]

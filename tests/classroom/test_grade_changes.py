"""A lesson that changes after it was sat."""

import json
import shutil
from pathlib import Path

import pytest

from mathgames import Workbook, classroom
from mathgames.classroom.grading import Grading
from mathgames.classroom.marking.corrections import ASK, Decision
from mathgames.classroom.marking.queries import queries
from mathgames.language.catalogue import say
from mathgames.workbook.edition import GIVEN_OUT
from tests.support.books import DATA
from tests.support.classes import (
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

POINT = '[[step]]\nkind = "image"\nof = "(3, 2)"\naxis = "x = 1"\n'
LENGTH = '[[step]]\nkind = "number"\ntext = "Convert 3 m to cm."\nanswer = 300\n'
LETTER = '[[step]]\nkind = "choice"\ntext = "Which?"\nchoices = ["F", "N", "G"]\nanswer = "N"\n'
DRAWN = '[[step]]\nkind = "image"\nlevel = "5e"\ncount = 2\n'
PAGE = '[[step]]\ntext = "Read this first."\n'
IN_MM = LENGTH.replace("cm", "mm").replace("300", "3000")


@pytest.fixture(autouse=True)
def _lesson(here):
    two_questions()


def lesson(*steps):
    Path("two.toml").write_text("".join(steps), "utf-8")


def grade(**options):
    return classroom.grade("two.toml", "in", **options)


def grading():
    return Grading.open("two.toml", "in")


def out_of_20():
    return [row.out_of(20) for row in grade().rows]


@pytest.mark.parametrize(
    "steps",
    [
        (PAGE, POINT, LENGTH, LETTER, DRAWN),
        (DRAWN, LETTER, PAGE, LENGTH, POINT),
        (LENGTH, POINT + 'id = "named"\n', DRAWN, LETTER),
    ],
)
def test_pages_order_and_ids_change_no_mark(steps):
    lesson(POINT, LENGTH, LETTER, DRAWN)
    book = Workbook("two.toml", pupil="Ana Roy", folder="in")
    for step in book:
        book[step].answer("7" if step == "2" else book[step]._exercise().question.key)
    lesson(*steps)
    marks = grade()
    assert (table(marks), marks.rows[0].total, said(marks)) == ([("Ana Roy", "marked", 4)], 5, "")


def in_format_1(answers):
    """Ana's hand-in as the first release wrote it; gives one of its attempts."""
    old = json.loads(content(handin("Ana", answers)))
    steps = [{key: one[key] for key in ("id", "question", "events")} for one in old["steps"]]
    put(json.dumps({"format": 1, "lesson": "two", "pupil": "Ana", "steps": steps}).encode(), "a")
    return steps[0]["events"][0]["id"]


@pytest.mark.parametrize(
    "steps", [(PAGE, LENGTH, POINT), (PAGE, PAGE, LENGTH.replace("Convert", "Turn"), POINT)]
)
def test_in_format_1_too_marks_and_overrides_follow_their_question(steps):
    lesson(POINT, LENGTH)
    attempt = in_format_1({"1": "(0, 0)", "2": "key"})
    entry = f'[[mark]]\npupil = "Ana"\nstep = "1"\nattempt = "{attempt}"\npoints = 0.5'
    Path("two.corrections.toml").write_text(entry)
    lesson(*steps)
    assert table(grade()) == [("Ana", "marked", 1.5)]


def test_format_1_cannot_tell_a_new_question_from_a_blank_so_the_teacher_is_asked():
    lesson(POINT)
    in_format_1({"1": "key"})
    lesson(POINT, LENGTH)
    assert (out_of_20(), "unless you added it later" in said(grade())) == ([10], True)
    settle(grading(), "Leave it out")
    assert out_of_20() == [20]


@pytest.mark.parametrize(
    ("change", "score"),
    [(("symetry", "symmetry"), 4), (("points = 3", "points = 0.5"), 1.5), (("= 4", "= 5"), 1)],
)
def test_a_mended_typo_points_or_key_ask_nothing_of_a_right_answer(change, score):
    put(handin("Ana"))
    two_questions(change)
    marks = grade()
    assert (marks.rows[0].score, queries(marks.results)) == (score, [])


def test_a_question_added_later_is_no_zero_for_those_who_never_saw_it():
    lesson(POINT)
    put(handin("Ana", {"1": "key"}))
    lesson(LENGTH, POINT)
    put(handin("Bob", {"2": "key"}))
    assert out_of_20() == [20, 10]
    assert said(grade()) == "Question 1 was added later, and is left out of the total of: Ana."


def test_a_changed_question_is_left_out_for_all_who_had_it_whether_they_answered_or_not():
    for name, answers in {"Ana": {"a": "key"}, "Bob": {"a": "(0, 0)"}, "Cleo": {}}.items():
        put(handin(name, answers | {"b": "4"}))
    two_questions(("x = 1", "x = 2"))
    put(handin("Dan", {"b": "4"}))
    assert out_of_20() == [20, 20, 20, 15]
    assert said(grade()).endswith("is left out of the total of: Ana, Bob, Cleo.")


@pytest.mark.parametrize(("again", "mark"), [("hint", 20), ("(0, 0)", 15), ("key", 20)])
def test_only_an_answer_to_the_new_question_takes_the_place_of_the_old(again, mark):
    work = handin("Ana")
    two_questions(("x = 1", "x = 2"))
    put(answering(work, {"a": again}))
    assert out_of_20() == [mark]


@pytest.fixture
def _reworded():
    lesson(POINT, LENGTH)
    for name, answer in {"Ana": "300", "Bob": "300", "Cleo": "30", "Dan": "3000"}.items():
        put(handin(name, {"1": "key", "2": answer}))
    put(handin("Eve", {"1": "key"}))
    lesson(POINT, IN_MM)


@pytest.mark.usefixtures("_reworded")
def test_after_a_rewording_the_wrong_answers_wait_in_one_query():
    marks = grade(roster=listed("Ana", "Bob", "Cleo", "Dan", "Eve"))
    assert [row.score for row in marks.rows] == [None, None, None, 2, None]
    assert marks.gradebook("pronote").decode().splitlines()[1] == "Ana;;à trancher"
    assert len(marks.gradebook("moodle").splitlines()) == 2
    (query,) = queries(marks.results)
    assert [one.text for one in query.wordings] == ["Convert 3 m to cm.", "Convert 3 m to mm."]
    assert "3 m to <mark>cm</mark>." in marks.report()
    assert [say(option.label, "en") for option in query.options] == [
        "It asks the same: they stay wrong",
        "“300” was right then (2 pupils)",
        "“30” was right then (1 pupil)",
        "Leave it out for all who had it so",
    ]


@pytest.mark.usefixtures("_reworded")
@pytest.mark.parametrize(
    ("option", "marks"),
    [("It asks", [10, 10, 10, 20, 10]), ("“300”", [20, 20, 10, 20, 10]), ("Leave", [20] * 5)],
)
def test_they_are_settled_at_once_and_that_can_be_undone(option, marks):
    settle(marking := grading(), option)
    assert out_of_20() == marks
    assert "<html" in grade().report()
    (decision,) = marking.results().decided.values()
    marking.corrections.add(Decision(decision.query, ASK))
    assert out_of_20() == [None, None, None, 20, None]


@pytest.mark.usefixtures("_reworded")
def test_a_decision_does_not_hold_for_a_further_rewording():
    settle(grading(), "It asks")
    lesson(POINT, IN_MM.replace("3 m", "30 dm"))
    assert out_of_20() == [None, None, None, 20, None]


def test_a_choice_is_followed_by_its_text():
    lesson(LETTER)
    put(handin("Ana", {"1": "N"}))
    put(handin("Bob", {"1": "G"}))
    lesson(LETTER.replace('["F", "N", "G"]', '["N", "F"]'))
    assert out_of_20() == [20, None]
    settle(grading(), "“G” was right")
    assert out_of_20() == [20, 20]


def spoil_the_record(work):
    work["steps"][1]["question"]["text"] = "Something else"


def spoil_both(work):
    work["steps"][0]["question"]["of"] = "(9; 9)"
    work["editions"][0]["steps"][0]["question"]["of"] = "(9; 9)"


def delete_both(work):
    del work["steps"][1], work["editions"][0]["steps"][1]


def pass_for_format_1(work):
    spoil_the_record(work)
    work["format"] = 1
    for record in work["steps"]:
        del record["edition"]


@pytest.mark.parametrize("spoil", [spoil_the_record, spoil_both, delete_both, pass_for_format_1])
def test_a_hand_in_can_never_lower_its_own_total(spoil):
    wrong = {"a": "(0, 0)", "b": "4"} if spoil is spoil_both else {"a": "key", "b": "7"}
    work = json.loads(content(handin("Ana", wrong)))
    spoil(work)
    put(json.dumps(work).encode(), "ana.json")
    (row,) = grade().rows
    assert (row.status, row.total, row.out_of(20)) == ("pending", 4, None)
    settle(grading(), "It asks" if spoil is pass_for_format_1 else "Count it")
    assert out_of_20() == [15 if spoil is spoil_both else 5]


def test_an_edition_that_was_given_out_by_other_means_is_asked_about_once():
    put(handin("Ana"))
    put(handin("Bob", {}))
    Path(GIVEN_OUT).unlink()
    two_questions(("x = 1", "x = 2"))
    (query,) = queries(grade().results)
    assert [("x = 1" in " ".join(one.text.split()), bool(one.scene)) for one in query.wordings] == [
        (True, True),
        (False, True),
    ]
    settle(grading(), "Leave it out")
    assert out_of_20() == [20, 0]


def test_a_step_that_is_gone_is_told():
    put(handin("Ana"))
    lesson(POINT)
    assert out_of_20() == [20]
    assert "no longer has the step that was “b”" in said(grade())


@pytest.mark.parametrize(
    "this_week",
    [
        (LETTER, LENGTH),
        (POINT, LETTER, LENGTH),
        (
            POINT.replace("x = 1", "x = 2"),
            LENGTH.replace("Convert 3 m to cm", "How many has a square"),
        ),
    ],
)
def test_last_week_s_work_in_the_same_folder_is_asked_about(this_week):
    put(handin("Ana"))
    put(handin("Bob"))
    lesson(*this_week)
    put(handin("Ana", {"1": "key"}))
    marking = Grading.open("two.toml", "in", listed("Ana", "Bob"))
    assert [row.status for row in marking.results().rows] == ["pending"] * 2
    settle(marking, "Yes: set them aside")
    assert table(marking.results())[:2] == [("Ana", "marked", 1), ("Bob", "absent", None)]


def test_a_pupil_who_came_back_to_a_lesson_that_was_all_reworded_loses_nothing():
    lesson(LENGTH, LETTER)
    put(handin("Ana", {"1": "300"}))
    lesson(LENGTH.replace("Convert 3 m to cm", "How long"), LETTER.replace("Which", "Pick one"))
    put(handin("Ana", {"2": "N"}))
    for option in ("No: the lesson was edited", "It is Ana", "It is Ana"):
        settle(grading(), option)
    assert table(grade()) == [("Ana", "marked", 2)]


def test_whoever_came_back_after_a_question_was_added_has_had_it():
    lesson(POINT, LENGTH)
    work = handin("Ana", {"1": "key"})
    lesson(POINT, LENGTH, LETTER)
    put(answering(work, {"2": "300"}))
    assert (grade().rows[0].points, grade().rows[0].total) == (2, 3)


def test_a_draft_that_the_teacher_tried_was_not_given_out():
    lesson(POINT)
    Workbook("two.toml", pupil="Teacher", folder="try")["1"].answer("(0, 0)")
    Workbook("two.toml", pupil="Early Bird", folder="in")["1"].answer("(-1, 2)")
    lesson(POINT, LENGTH)
    Workbook("two.toml", pupil="Ana", folder="in")["1"].answer("(-1, 2)")
    (file,) = Path("in").glob("two_Ana*")
    work = json.loads(file.read_bytes())
    del work["editions"][0]["steps"][1]
    file.write_text(json.dumps(work))
    assert out_of_20() == [None, 20]


@pytest.mark.parametrize(
    ("choices", "key", "marks"),
    [
        ('["G", "N", "F"]', "N", [20, 0]),
        ('["F", "NN", "G"]', "NN", [20, None]),
        ('["F", "T", "O"]', "O", [None, None]),
    ],
)
def test_choices_that_are_reordered_mended_or_replaced(choices, key, marks):
    lesson(LETTER)
    put(handin("Ana", {"1": "N"}))
    put(handin("Bob", {"1": "G"}))
    lesson(LETTER.replace('answer = "N"', f'answer = "{key}"').replace('["F", "N", "G"]', choices))
    assert out_of_20() == marks


@pytest.mark.parametrize(
    ("version", "marks"),
    [
        ("1", [("LEFÈVRE Zoé", 2.5), ("ROY Ana", 3), ("Visitor", 4)]),
        ("2", [("LEFÈVRE Zoé", 3.5), ("ROY Ana", 3), ("VIDAL Tom", 3)]),
    ],
)
def test_the_stored_corrections_hold_and_can_be_added_to(version, marks):
    shutil.copytree(DATA / "corrections" / version, ".", dirs_exist_ok=True)
    marking = Grading.open("two.toml", "in", "list.csv")
    for _ in range(2):
        assert [(row.name, row.score) for row in marking.results().rows] == marks
        marking.corrections.add(Decision("another class’s", "omit"))

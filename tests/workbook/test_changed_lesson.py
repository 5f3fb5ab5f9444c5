"""What a pupil finds when the lesson has changed since they worked on it."""

from pathlib import Path

import pytest

from mathgames.play.screen import Press, Upload
from mathgames.workbook.copy_screen import AGAIN, CONFIRM, HAND_IN, UPLOAD
from mathgames.workbook.sign_in import LEAVE
from tests.support.books import (
    AS_TEST,
    all_answers,
    answers,
    book,
    edited,
    give_name,
    handins,
    play,
    said,
    sheet,
    start_test,
    the_handin,
)

pytestmark = pytest.mark.usefixtures("here")

PAGE = 'text = "Read this first."'
SQUARE = 'kind = "number"\ntext = "How many axes has a square?"\nanswer = 4'
HEXAGON = 'kind = "number"\ntext = "Count the sides of a hexagon."\nanswer = 6'
IMAGE = 'kind = "image"\nof = "(3, 2)"\naxis = "x = 1"'
VARIED = 'kind = "image"\nof = "(4, 1)"\ncentre = "(1, 0)"\nvary = true'
DRAWN = 'kind = "pair"\ncount = 2'


def quiz(*steps):
    Path("quiz.toml").write_text("".join(f"[[step]]\n{step}\n" for step in steps))
    return book(lesson="quiz.toml")


def finish(workbook):
    for step in workbook:
        assert workbook[step].answer(sheet(workbook[step]).question.key)


@pytest.mark.parametrize(
    "steps",
    [
        (PAGE, SQUARE, HEXAGON, IMAGE, VARIED, DRAWN),
        (SQUARE, PAGE, HEXAGON, PAGE, IMAGE, VARIED, PAGE, DRAWN),
        (HEXAGON, SQUARE, VARIED, IMAGE, DRAWN),
        (DRAWN, VARIED, IMAGE, HEXAGON, SQUARE),
    ],
    ids=range(4),
)
def test_inserting_pages_and_reordering_steps_with_no_id_loses_nothing(steps):
    finish(quiz(SQUARE, HEXAGON, IMAGE, VARIED, DRAWN))
    assert quiz(*steps).score() == 6


def test_work_goes_on_across_editions_and_the_hand_in_keeps_each():
    quiz(SQUARE, HEXAGON)["1"].answer("4")
    later = quiz(PAGE, IMAGE, HEXAGON, SQUARE)
    assert [sheet(later[step]).editor.draft for step in ("3", "4")] == ["", "4"]
    later["3"].answer("6")
    assert quiz(SQUARE, HEXAGON).score() == 2
    assert [len(edition["steps"]) for edition in handins()[0]["editions"]] == [2, 4]


def test_a_changed_question_starts_afresh_and_the_others_stay():
    finish(quiz(SQUARE, IMAGE))
    changed = quiz(SQUARE, IMAGE.replace("x = 1", "x = 2"))
    assert (changed.score(), sheet(changed["2"]).events) == (1, ())
    assert changed["2"].answer("(1, 2)")
    assert len(answers("2")) == 2


@pytest.mark.parametrize(
    ("old", "new", "score"),
    [
        ("has a square?", "does a square have, in all?", 2),
        ("points = 2", "points = 0.5", 0.5),
        ("answer = 4", "answer = 8", 0),
    ],
)
def test_an_answer_is_put_to_the_question_as_it_is_now_worded(old, new, score):
    book()["axes"].answer("4")
    mended = book(lesson=edited((old, new)))
    assert (mended["axes"].score(), sheet(mended["axes"]).editor.draft) == (score, "4")
    mended["axes"].answer("3")
    assert book(lesson="edited.toml").score() == 0
    assert answers("axes") == ["4", "3"]


def test_last_weeks_quiz_under_the_same_id_is_another_copy():
    finish(quiz(SQUARE, IMAGE))
    this_week = quiz(HEXAGON, VARIED)
    assert this_week.score() == 0
    this_week["1"].answer("6")
    assert [len(given) for _, given in all_answers()] == [2, 1]


def test_last_weeks_closed_test_does_not_shut_out_this_weeks():
    last_week = book(lesson=edited(AS_TEST))
    last_week["axes"].answer("4")
    assert not play(last_week, Press(HAND_IN), Press(CONFIRM)).offers(Press(AGAIN))
    this_week = book(lesson=edited(AS_TEST, ("count = 2", "count = 3")))
    play(this_week, Press(AGAIN), Press("go:3"))
    this_week["axes"].answer("3")
    assert all_answers() == [("Zoé", ["4"]), ("Zoé", ["3"])]
    assert book(lesson="edited.toml")._session.view.offers(Press(HAND_IN))


def test_the_hand_in_records_the_lesson_but_no_key_hint_or_note():
    book(lesson=edited(AS_TEST))["letter"].answer("M")
    (edition,) = handins()[0]["editions"]
    assert (edition["mode"], len(edition["steps"])) == ("test", 7)
    assert edition["steps"][0]["page"]["picture"] == "AA.BB/A...B"
    hidden = ("'answer'", "diagonals", "Fold a", "teacher alone")
    assert [word for word in hidden if word in str(edition)] == []


def test_answers_given_in_practice_never_show_in_the_test():
    book("Zoé Martin")["axes"].answer("4")
    practised, lesson = the_handin().read_bytes(), edited(AS_TEST)
    named = book("Zoé Martin", lesson)
    assert (named.score(), sheet(named["axes"]).editor.draft) == (0, "")
    assert "done as practice" in said(play(named, Upload(UPLOAD, practised)).note.text)
    asked = book(None, lesson)
    start_test(asked, "Zoé Martin")
    assert asked.score() == 0
    assert book("Zoé Martin").score() == 2


def test_a_test_is_not_opened_by_turning_it_into_practice():
    test = book(None, edited(AS_TEST))
    start_test(test, "Zoé Martin")
    test["axes"].answer("4")
    play(test, Press(LEAVE))
    assert "0 / 5" in said(give_name(book(None), "Zoé Martin").title)

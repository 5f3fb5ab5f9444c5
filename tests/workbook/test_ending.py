"""A lesson's last page, its reviews, and the course that brings misses back."""

import re
import shutil
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from mathgames import Course, Workbook, classroom
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from mathgames.exercises.screen import HINT, SOLUTION
from mathgames.hosts.worker import activities, inside
from mathgames.language.errors import InputError
from mathgames.play.screen import Arrive, Press, Type
from mathgames.workbook import reviews
from mathgames.workbook.copy_screen import LAST_LESSON, NEXT_LESSON
from mathgames.workbook.course_screen import CLOSE, REVIEW, SKILLS
from mathgames.workbook.ending import MISTAKES, PRACTISE
from mathgames.workbook.games import try_step
from mathgames.workbook.lesson_screen import open_lesson
from mathgames.workbook.pupils_copy import pupils_copy
from mathgames.workbook.review_screen import BACK, FINISH, FOLLOWING, PracticeScreen
from mathgames.workbook.sign_in import ANEW, LEAVE, MINE, START
from mathgames.workbook.skills import Progress
from tests.support.books import DATA, choosing, give_name, play, said, sheet, the_handin
from tests.support.monkey import any_gesture

pytestmark = pytest.mark.usefixtures("here", "_course_read_once")

ZOE, END = "Zoé Martin", Press("go:5")
QUIZ = """
title = "Mine"
level = "5e"
step = [
  { kind = "image", of = "(3, 2)", axis = "x = 1" },
  { kind = "image", of = "(3, 2)", centre = "(1, 1)" },
  { kind = "number", text = "Axes of a square?", answer = 4, skill = "count axes" },
  { kind = "number", text = "Corners of a triangle?", answer = 3 },
]
"""
RIGHT, WRONG = ("(-1, 2)", "(-1, 0)", "4", "3"), ("(1, 2)", "(0, 0)", "2", "9")


def quiz(pattern="", head="", pupil=ZOE):
    """For each step: right, wrong, mended, right with a hint, the solution, or blank."""
    Path("quiz.toml").write_text(head + QUIZ, "utf-8")
    book = Workbook("quiz.toml", pupil, "in")
    for step, how, right, wrong in zip(book, pattern, RIGHT, WRONG, strict=False):
        play(book[step], *map(Press, {"h": [HINT], "s": [SOLUTION] * 2}.get(how, [])))
        for answer in {"r": [right], "h": [right], "w": [wrong], "m": [wrong, right]}.get(how, []):
            book[step].answer(answer)
    return book


def cards(view):
    found = (one for one in view.buttons if one.id.startswith("skill:"))
    return {said(one.label).partition("\n")[2]: one.tone for one in found}


def main(view):
    return [one.id for one in view.buttons if one.tone == "main"]


def enter(front, text):
    (form,) = front._session.view.forms
    return play(front, Type(form.rows[0][0].id, text), Press("check"))


def days_pass(days):
    def earlier(time):
        return (datetime.fromisoformat(time[0]) - timedelta(days)).isoformat()

    for path in (*Path("in").glob("*.json"), *Path("in").glob("*.reviews")):
        path.write_text(re.sub(r"\d{4}-[\d-]+T[\d:.+]+", earlier, path.read_text("utf-8")), "utf-8")


@pytest.mark.parametrize(
    ("pattern", "verdict", "best"),
    [
        ("", "Not finished yet", ["go:1:again"]),
        ("rrr-", "Not finished yet", ["go:4:again"]),
        ("ssss", "That was a hard one", [MISTAKES]),
        ("wwww", "That was a hard one", [MISTAKES]),
        ("rrws", "A good start", [MISTAKES]),
        ("rrrs", "Good work", [MISTAKES]),
        ("rrrr", "Everything is right. Well done!", []),
    ],
)
def test_the_verdict_is_true_for_every_score(pattern, verdict, best):
    view = play(quiz(pattern), END)
    assert verdict in said(view.prose)
    assert ("Bravo" in view.prose.say("fr")) == (pattern == "rrrr")
    assert main(view) == best


def test_a_lesson_with_no_question_or_no_points_ends_truly():
    Path("read.toml").write_text('[[step]]\ntext = "Read."')
    assert "reached the end" in said(play(Workbook("read.toml", ZOE), Press("go:2")).prose)
    Path("free.toml").write_text('step = [{kind = "number", text = "2?", answer = 2, points = 0}]')
    book = Workbook("free.toml", ZOE)
    book["1"].answer(3)
    assert "a hard one" in said(play(book, Press("go:2")).prose)


def test_a_teachers_lesson_has_skills_and_only_an_unaided_answer_shows_one():
    assert cards(play(quiz("hrw-"), END)) == {
        "draw the image after a half-turn": "good",
        "draw a mirror image": "half",
        "count axes": "bad",
        "answer the questions of “Mine”": "",
    }


def test_the_end_of_a_test_tells_nothing():
    ends = [play(quiz(how * 4, 'mode = "test"', how), END) for how in "rw"]
    assert ends[0].prose == ends[1].prose
    assert ends[0].buttons == ends[1].buttons
    assert not cards(ends[0])


def test_each_mistake_is_shown_as_it_was_made_and_cannot_be_changed():
    book = quiz("mrws")
    stored = the_handin().read_bytes()
    view = play(book, END, Press(MISTAKES))
    assert (view.note.tone, view.forms) == ("bad", ())
    assert said(view.note.text).startswith("You answered A′(1, 2).")
    assert not view.offers(Press("go:1:again"))
    view = play(book, Press(FOLLOWING))
    assert "mistake at step 3" in said(view.prose)
    assert view.offers(Press("go:3:again"))
    assert "solution to step 4" in said(play(book, Press(FOLLOWING)).prose)
    assert play(book, Press(FINISH)).offers(Press(MISTAKES))
    assert the_handin().read_bytes() == stored


def test_a_fresh_question_fills_a_card_for_good_and_changes_no_mark():
    book = quiz("srrr")
    stored = the_handin().read_bytes()
    play(book, END, Press(PRACTISE))
    fresh = book._session.screen.inner.review.exercise.question
    assert fresh.posed != sheet(book["1"]).question.posed
    assert fresh.theme == "point-axis"
    assert enter(book, fresh.key).note.tone == "good"
    assert "1 of 1 right" in said(play(book, Press(FINISH)).note.text)

    view = play(quiz(), END)
    assert set(cards(view).values()) == {"good"}
    assert not view.offers(Press(PRACTISE))
    assert the_handin().read_bytes() == stored
    marks = classroom.grade("quiz.toml", "in")
    assert [(row.name, row.score) for row in marks.rows] == [(ZOE, 3)]
    assert cards(play(quiz("srrr", pupil="Ali Ben"), END))["draw a mirror image"] == "bad"


def test_practice_keeps_back_the_solution_of_a_question_that_is_still_open():
    book = quiz("rrws")
    assert not play(book, END, Press("skill:2")).offers(Press(SOLUTION))
    enter(book, "5")
    enter(book, "4")
    assert cards(play(book, Press(BACK)))["count axes"] == "bad"
    assert play(book, Press("skill:3")).offers(Press(SOLUTION))
    assert book.score() == 2


def test_reviews_in_format_1_still_count():
    shutil.copytree(DATA / "reviews" / "1", "in")
    assert cards(play(quiz(), END))["count axes"] == "good"


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format": 1, "questions": {"a": [[1]]}}', '{"format": 2}']
)
def test_damaged_reviews_start_anew_and_those_of_a_later_release_are_left_alone(text):
    shutil.copytree(DATA / "reviews" / "1", "in")
    (path,) = Path("in").glob("*.reviews")
    path.write_text(text)
    book, is_later = quiz(), "2" in text
    assert cards(play(book, END))["count axes"] == "bad"
    play(book, Press("skill:2"))
    enter(book, "4")
    assert ("could not be saved" in said(play(book, Press(FINISH)).note.text)) == is_later
    assert (path.read_text() == text) == is_later


@pytest.mark.parametrize("name", [name for name in course() if name != "test"])
def test_a_miss_on_any_shipped_question_leads_to_another_on_its_skill(name):
    def asked(exercise):
        return {**exercise.question.posed, "order": None}, exercise.step.keys.get("picture")

    work, miss = Workbook(name, ZOE, "in")._work, reviews.Result(datetime.now(), False)
    for step in work.lesson.graded:
        missed = Progress(work, step, (miss,))
        assert "answer the questions" not in said(missed.skill)
        fresh, own = PracticeScreen.on([missed]).exercise, work.exercise(step)
        assert asked(fresh) != asked(own), step.id
        assert fresh.question.mark(fresh.question.key, work.voice).correct
        assert step.kind != "number" or fresh.question.key != own.question.key


@pytest.mark.parametrize(("choices", "moves"), [(["one", "two"], True), (["$1$", "$2$"], False)])
def test_a_teachers_choices_come_back_in_another_order_unless_they_go_by_letter(choices, moves):
    more = [f"other {number}" for number in range(4)]
    step = {"kind": "choice", "text": "?", "choices": choices + more, "answer": "A"}
    book = Workbook(Lesson("quiz", [step]), ZOE, "in")
    book["1"].answer("B")
    view = play(book, Press("go:2"), Press(PRACTISE))
    order = [one.id for one in view.buttons if one.group == "choice"]
    assert (order != sorted(order)) == moves
    assert play(book, Press("#1")).note.tone == "good"


def test_a_teacher_gives_a_like_in_french_which_check_proves_and_a_test_withholds():
    step = {"type": "nombre", "texte": "2 + 2 ?", "réponse": 4}
    lesson = Lesson("quiz", [step | {"bis": {"texte": "3 + 4 ?", "réponse": 7}}])
    book = Workbook(lesson, ZOE, "in")
    book["1"].answer(5)
    assert said(play(book, Press("go:2"), Press(PRACTISE)).heading).startswith("3 + 4")
    assert enter(book, "7").note.tone == "good"
    test = Lesson("quiz", lesson.keys["step"], mode="test")
    assert "again" not in pupils_copy(test)
    for faulty, cure in (({"texte": "3 + 4 ?"}, "again.*answer"), ("3 + 4 ?", "again.answer")):
        Lesson("quiz", [step | {"bis": faulty}]).save("faulty.toml")
        with pytest.raises(InputError, match=cure):
            Lesson.open("faulty.toml", try_step)


def test_no_gesture_in_a_review_fails_or_changes_a_mark():
    book, lots = quiz("smss"), Random(1)
    for opening in (MISTAKES, PRACTISE, "skill:0") * 15:
        view = play(book, END, Press(opening))
        while view.offers(Press(BACK)) and lots.random() < 0.9:
            gesture = any_gesture(view, lots)
            if not getattr(gesture, "button", "").startswith("book:"):
                view = play(book, gesture)
    assert book.score() == 1


def test_after_a_right_answer_only_the_way_on_stands_out():
    view = play(quiz(), Press("go:3"), Type("answer", "4"), Press("check"))
    assert [one.id for one in view.buttons if one.tone == "main"] == ["book:onward"]


# The next lesson


def test_a_workbook_opens_the_next_lesson_for_the_same_pupil():
    book = Workbook("pentas", folder="in")
    give_name(book, ZOE)
    book["area"].answer(5)
    view = play(book, Press("go:17"), Press(NEXT_LESSON), Press("go:2"), Press("#3"))
    assert re.match(f"Mirrors.*\n{ZOE} · 1 / 17", said(view.title))
    assert book.score() == 1
    assert "Pentas" in said(play(book, Press(LAST_LESSON)).title)
    assert "1 / 17" in said(play(book, Press(NEXT_LESSON)).title)


@pytest.mark.parametrize("gesture", [Press(LEAVE), Arrive("reload")])
def test_the_next_pupil_cannot_go_back_into_the_last_ones_lesson(gesture):
    book = Workbook("pentas", folder="in")
    give_name(book, ZOE)
    view = play(book, Press("go:17"), Press(NEXT_LESSON), gesture, Press(LAST_LESSON))
    assert view.offers(Press(START))


def test_the_teachers_copy_of_the_next_lesson_is_opened_or_its_fault_is_told():
    shutil.copy(course()["pentas"], ".")
    book = Workbook("01-pentas.toml", ZOE)
    Path("02-mirrors.toml").write_text("[[step]")
    assert "02-mirrors.toml" in said(play(book, Press("go:17"), Press(NEXT_LESSON)).note.text)
    Path("02-mirrors.toml").write_text(QUIZ)
    assert said(play(book, Press(NEXT_LESSON)).title).startswith("Mine")


def test_nothing_follows_a_teachers_lesson_the_last_lesson_or_one_that_is_served():
    assert not play(quiz(head='id = "pentas"'), END).offers(Press(NEXT_LESSON))
    assert not play(Workbook("counting", ZOE), Press("go:18")).offers(Press(NEXT_LESSON))
    served = open_lesson(Workbook("pentas", ZOE)._work)
    assert served.handle(Press("go:17"), served.frame)
    assert not served.view.offers(Press(NEXT_LESSON))


def test_a_site_leads_on_only_to_a_lesson_that_it_has_and_keeps_reviews():
    lessons = {name: Lesson.open(name) for name in ("pentas", "mirrors", "koi")}
    orders = [activities.lesson(name, one, None, lessons).order for name, one in lessons.items()]
    assert [one["next"] and one["next"]["page"] for one in orders] == ["mirrors.html", None, None]
    kept = inside.KeptFiles(Path("kept"), {})
    Path(f"kept/.mathgames-0{reviews.SUFFIX}").write_text("{}")
    assert list(kept.changed().values()) == ["{}"]


# The course


def test_the_course_brings_a_miss_back_after_two_days_and_a_week_later():
    def after(days, answer=None):
        days_pass(days)
        front = Course(ZOE, "in")
        is_due = front._session.view.offers(Press(REVIEW))
        if answer:
            assert "area of this piece" in said(play(front, Press(REVIEW)).heading)
            enter(front, answer)
            assert not play(front, Press(FINISH)).offers(Press(REVIEW))
        return is_due

    book = Workbook("pentas", ZOE, "in")
    book["penta-area"].answer(20)
    book["area"].answer(6)
    # Its like, whose area is 7, takes turns with it.
    assert [after(1), after(1, "5"), after(2, "5"), after(6)] == [False, True, True, False]
    assert [after(1, "7"), after(100)] == [True, False]
    assert Workbook("pentas", ZOE, "in").score() == 1


def test_a_namesake_has_neither_the_reviews_nor_the_open_question_of_another():
    Workbook("pentas", ZOE, "in")["area"].answer(6)
    days_pass(3)
    front = Course(folder="in")
    play(front, Press(f"{MINE}0"), Press(REVIEW), Type("answer", "1"))
    assert play(front, *choosing("lang", "fr")).forms[0].rows[0][0].text == "1"
    play(front, Press(LEAVE))
    give_name(front, ZOE)
    view = play(front, Press(ANEW))
    assert view.offers(Press("lesson:pentas"))
    assert not view.offers(Press(REVIEW))


def test_the_course_shows_skills_marks_what_is_begun_and_goes_on_where_it_was():
    Workbook("pentas", ZOE, "in")["area"].answer(5)
    Workbook("test", ZOE, "in")["carps.1"].answer("axial")
    front = Course(ZOE, "in")
    assert "in progress" in said(front._session.view.buttons[0].label)
    view = play(front, Press("lesson:pentas"), Press("go:17"), Press(CLOSE), Press("lesson:pentas"))
    assert view.offers(Press(NEXT_LESSON))
    assert "Mirrors" in said(play(front, Press(NEXT_LESSON)).title)
    skills = cards(play(front, Press(CLOSE), Press(SKILLS)))
    assert (skills["measure an area in squares"], len(skills)) == ("half", 4)
    assert play(front, Press("skill:0")).offers(Press(BACK))

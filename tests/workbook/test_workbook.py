from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from mathgames import Exercise, IllegalError, UnreadableError, Workbook
from mathgames.exercises.kinds.number.question import NumberQuestion
from mathgames.exercises.screen import HINT, SOLUTION
from mathgames.play.screen import Press, Type, Upload
from mathgames.workbook.copy_screen import DOWNLOAD, HAND_IN, UPLOAD
from mathgames.workbook.lesson_screen import NEXT
from tests.support.books import (
    AS_TEST,
    SAMPLER,
    answers,
    book,
    choosing,
    edited,
    play,
    said,
    sheet,
    the_handin,
)
from tests.support.monkey import rampage
from tests.support.pupil import solving

pytestmark = pytest.mark.usefixtures("here")


def test_answers_come_back_and_the_last_readable_one_counts():
    first = book()
    assert not first["axes"].answer("2").correct
    assert first["axes"].answer("8/2").correct
    assert not first["axes"].answer("four or so").readable
    assert answers("axes") == ["2", "4"]
    again = book()
    assert (again["axes"].score(), again.score(), type(again.score())) == (2, 2, float)
    assert again._session.view.buttons[3].pressed  # it opens on the step after


def test_nothing_is_written_until_there_is_something_to_keep(here):
    play(book(), Press(NEXT), Press(NEXT))
    assert list(here.iterdir()) == []


def test_full_marks_leave_the_challenge_apart():
    workbook = book()
    assert list(workbook) == ["axes", "letter", "carps.1", "carps.2", "strip"]
    for step in workbook:
        assert workbook[step].answer(sheet(workbook[step]).question.key).correct
    assert workbook.score() == 5
    end = said(play(workbook, Press("go:8")).prose)
    assert "5 out of 5 points" in end
    assert "1 point from the challenges" in end
    assert play(workbook, Press(DOWNLOAD)).download.text == the_handin().read_text("utf-8")


def test_the_solution_freezes_the_score_even_in_another_kernel():
    one, other = book(), book()
    one["axes"].answer("2")
    assert "no more points" in said(play(one["axes"], Press(SOLUTION)).note.text)
    assert answers("axes") == ["2"]
    assert play(one["axes"], Press(SOLUTION)).forms[0].rows[0][0].text == "4"
    assert other["axes"].answer("4").correct
    assert (one.score(), other.score(), answers("axes")) == (0, 0, ["2", "solution", "4"])


def test_a_hint_is_recorded_and_costs_nothing():
    cell = book()["axes"]
    assert said(play(cell, Press(HINT)).note.text) == "Fold a square sheet."
    play(cell, Type("answer", "4"), Press("check"), Press("check"))
    assert (cell.score(), answers("axes")) == (2, ["hint", "4"])


def test_what_is_half_done_comes_back():
    workbook = book()
    play(workbook["axes"], Type("answer", "1/"), Press("check"))
    position = sheet(workbook["strip"]).editor.table.position
    *start, _last = solving(position)
    play(workbook["strip"], *start)
    again = book()
    assert sheet(again["axes"]).editor.draft == "1/"
    assert len(sheet(again["strip"]).editor.table.position.tiling.placements) == 2
    assert answers("axes") == answers("strip") == []


def test_a_test_tells_nothing():
    workbook = book(lesson=edited(AS_TEST))
    views = []
    for answer in ("2", "4"):
        feedback = workbook["axes"].answer(answer)
        assert (feedback.readable, feedback.correct, feedback.mistake) == (True, None, None)
        assert f"noted: {answer}" in feedback.message
        view = play(workbook, Press("go:3"))
        views.append((view.buttons, view.badge, view.title, view.note.tone))
    assert views[0] == views[1]
    assert not {HINT, SOLUTION} & {button.id for button in view.buttons}
    assert "out of" not in said(play(workbook, Press("go:8")).prose)
    assert workbook.score() == 2


@pytest.mark.parametrize(
    ("checked", "left", "score", "blank"),
    [("4", "", 0, "3, 4"), ("4", "3", 0, "4, 5"), ("3", "4", 2, "4, 5"), ("4", "4/", 0, "3, 4")],
)
def test_in_a_test_what_counts_is_what_the_pupil_sees(checked, left, score, blank):
    lesson = edited(AS_TEST)
    workbook = book(lesson=lesson)
    play(workbook, Press("go:3"), Type("answer", checked), Press("check"), Type("answer", left))
    assert f"waiting for you: {blank}" in said(play(workbook, Press("go:8")).prose)
    assert f"no answer: {blank}" in said(play(workbook, Press(HAND_IN)).note.text)
    again = book(lesson=lesson)
    assert (workbook.score(), again.score()) == (score, score)
    assert sheet(again["axes"]).editor.draft == left


def test_in_a_test_a_tiling_that_is_taken_apart_earns_nothing():
    cell = book(lesson=edited(AS_TEST))["strip"]
    play(cell, *solving(sheet(cell).editor.table.position))
    assert cell.score() == 1
    play(cell, Press("undo"))
    assert (cell.score(), book(lesson="edited.toml")["strip"].score()) == (0, 0)


@pytest.mark.parametrize(("tries", "score"), [(["2", "4"], 0), (["4", "2"], 2), (["?", "4"], 2)])
def test_a_lesson_may_say_that_the_first_attempt_counts(tries, score):
    lesson = edited(('level = "5e"', 'attempt = "first"'))
    workbook = book(lesson=lesson)
    for answer in tries:
        view = play(workbook["axes"], Type("answer", answer), Press("check"))
    assert (workbook.score(), book(lesson=lesson).score()) == (score, score)
    assert said(view.badge) == f"{score} / 2 points · first try"
    assert ("Only the first try" in said(view.note.text)) == (score == 0)


def test_a_test_has_no_first_attempt():
    with pytest.raises(UnreadableError, match="Remove attempt"):
        book(lesson=edited(('level = "5e"', 'mode = "test"\nattempt = "first"')))


def test_only_the_feedback_of_a_right_answer_is_true():
    for exercise in (Exercise("number", text="How many?", answer=4), book()["axes"]):
        assert [bool(exercise.answer(one)) for one in ("2", "?", "4")] == [False, False, True]
    assert not book("Ali", edited(AS_TEST))["axes"].answer("4")  # a test does not tell


@pytest.fixture
def spoil(monkeypatch):
    """Makes a text one that no screen can draw."""

    def spoil(text):
        pose = NumberQuestion.pose

        class Undrawable:
            draft, submits = text, False

            def view(self, reveal):
                raise ZeroDivisionError

        def posed(question, draft, voice):
            return Undrawable() if draft == text else pose(question, draft, voice)

        monkeypatch.setattr(NumberQuestion, "pose", posed)

    return spoil


def test_a_stored_draft_that_cannot_be_drawn_locks_nobody_out(spoil):
    play(book()["axes"], Type("answer", "4"), Press("check"), Type("answer", "13"))
    spoil("13")
    cell = book()["axes"]
    assert (cell.score(), sheet(cell).editor.draft) == (2, "")
    assert play(cell, Type("answer", "2"), Press("check")).note.tone == "bad"
    assert answers("axes") == ["4", "2"]


def test_what_cannot_be_drawn_is_not_stored(spoil):
    spoil("13")
    cell = book()["axes"]
    with pytest.raises(ZeroDivisionError):
        cell.answer("13")
    assert cell.answer("4")
    assert answers("axes") == ["4"]


def test_a_vanishing_vector_in_a_stored_draft_locks_nobody_out():
    figures = 'of = "(0, 0) (2, 0) (0, 1)"\nto = "(3, 0) (5, 0) (3, 1)"'
    Path("slide.toml").write_text(f'[[step]]\nid = "a"\nkind = "identify"\n{figures}')
    cell = book(lesson="slide.toml")["a"]
    cell.answer("vector (1; 0)")
    draft = '"draft": {"time": "2096-01-01", "text": "vector (1e-17; 0)"}, "events"'
    the_handin().write_text(the_handin().read_text("utf-8").replace('"events"', draft), "utf-8")
    again = book(lesson="slide.toml")
    assert again._repr_svg_().startswith("<svg")
    assert again["a"].answer("vector (3; 0)")


def test_each_pupil_has_questions_of_their_own_however_the_name_is_typed():
    def questions(pupil):
        workbook = book(pupil)
        return str([sheet(workbook[step]).question.posed for step in workbook])

    assert questions("Zoé Martin") == questions("MARTIN  zoe")
    assert len({questions(f"Pupil {number}") for number in range(20)}) == 20


def test_a_posed_variant_outlives_its_generator(monkeypatch):
    cell = book()["carps.1"]
    posed = sheet(cell).question.posed
    cell.answer(sheet(cell).question.key)
    monkeypatch.setattr("mathgames.exercises.step.name_parts", lambda pupil: ["another seed"])
    assert (sheet(book()["carps.1"]).question.posed, book().score()) == (posed, 1)


def test_work_goes_on_on_another_machine():
    school = book()
    school["axes"].answer("4")
    file = play(school, Press(DOWNLOAD)).download.text.encode()
    home = book(None, folder="home")
    assert play(home, Upload(UPLOAD, file), Upload(UPLOAD, file)).note.tone == "good"
    assert the_handin("home").read_bytes() == file
    home["letter"].answer("N")
    play(school, Upload(UPLOAD, the_handin("home").read_bytes()))
    assert (school.score(), answers("axes")) == (3, ["4"])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Zoé"', '"Ali"', "work of “Ali”"),
        ('"sampler"', '"x"', "another lesson"),
        ("]}", "", "cut"),
    ],
)
def test_a_file_that_is_not_this_work_changes_nothing(old, new, cause):
    workbook = book()
    workbook["axes"].answer("4")
    before = the_handin().read_text("utf-8")
    view = play(workbook, Upload(UPLOAD, before.replace(old, new).encode()))
    assert cause in said(view.note.text)
    assert the_handin().read_text("utf-8") == before


def test_the_language_can_be_changed_in_mid_lesson():
    workbook = book(lang="en")
    workbook["axes"].answer("1.5")
    play(workbook, *choosing("lang", "fr"))
    assert "ce n’est pas 1,5" in repr(workbook["axes"])
    assert sheet(workbook["axes"]).question.read("2,5", "fr") == str(Fraction(5, 2))


@pytest.mark.parametrize("changes", [(), (AS_TEST,)], ids=["practice", "test"])
def test_the_notes_for_the_teacher_never_show_and_no_press_breaks_a_workbook(changes):
    screen = book(None, edited(*changes))._session.screen
    for _, after in rampage(screen, Random(1), 200):
        assert "teacher alone" not in said(after.view().prose)
    assert list(Path("in").glob("*.json"))


def test_bad_arguments_say_what_is_allowed():
    with pytest.raises(UnreadableError, match=r"no step “axis”.*Did you mean axes"):
        book()["axis"]
    with pytest.raises(IllegalError, match="not a question"):
        book()["welcome"].score()
    with pytest.raises(UnreadableError, match="Type your name"):
        Workbook(SAMPLER, pupil=" ")
    with pytest.raises(UnreadableError, match="no lesson nowhere"):
        Workbook("nowhere.toml")

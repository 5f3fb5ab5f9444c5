from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from mathgames.exercises.book import FINISH, NEXT
from mathgames.exercises.leaf import DOWNLOAD, LANGUAGE, NAME, RENAME, START, UPLOAD

from mathgames import IllegalError, UnreadableError, Workbook
from mathgames.exercises.sheet import HINT, SOLUTION
from mathgames.language.catalogue import say
from mathgames.play.screen import Press, Type, Upload
from tests.support.books import SAMPLER, answers, book, edited, play, sheet, the_handin
from tests.support.monkey import rampage
from tests.support.pupil import solving

pytestmark = pytest.mark.usefixtures("here")
AS_TEST = ('level = "5e"', 'mode = "test"')


def said(text):
    return say(text, "en")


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
    assert play(workbook, Press(FINISH)).download.text == the_handin().read_text("utf-8")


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
    position = sheet(workbook["strip"]).task.table.position
    *start, _last = solving(position)
    play(workbook["strip"], *start)
    again = book()
    assert sheet(again["axes"]).task.draft == "1/"
    assert len(sheet(again["strip"]).task.table.position.tiling.placements) == 2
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


def test_in_a_test_a_change_that_is_not_checked_is_pointed_out():
    workbook = book(lesson=edited(AS_TEST))
    play(workbook, Press("go:3"), Type("answer", "3"), Press("check"), Type("answer", "4"))
    assert "waiting for you: 3, 4" in said(play(workbook, Press("go:8")).prose)


def test_a_name_typed_again_in_other_capitals_or_loaded_finds_its_work():
    book("Zoé Martin")["axes"].answer("4")
    file, workbook = the_handin().read_bytes(), book(None)
    play(workbook, Type(NAME, "zoé MARTIN"), Press(START))
    assert workbook.score() == 2
    elsewhere = book(None, folder="home")
    play(elsewhere, Type(NAME, "Ali"), Press(START), Press(RENAME), Upload(UPLOAD, file))
    assert elsewhere.score() == 2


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


@pytest.mark.parametrize(
    ("old", "new", "score"),
    [
        ("How many axes has a square?", "How many axes has a sqaure ?", 2),
        ("points = 2", "points = 0.5", 0.5),
        ("answer = 4", "answer = 8", 0),
        ("has a square", "has a rectangle", 0),
        ("has a square", "has not a square", 0),
    ],
)
def test_a_mended_lesson_keeps_the_answers_and_a_changed_question_starts_afresh(old, new, score):
    book()["axes"].answer("4")
    mended = book(lesson=edited((old, new)))
    assert mended["axes"].score() == score
    mended["axes"].answer("3")
    assert {"3", "4"} <= set(answers("axes"))


def test_the_name_is_asked_once_and_the_next_pupil_changes_it():
    workbook = book(None)
    assert not workbook["axes"].answer("4").readable
    assert play(workbook, Press(START)).note.tone == "bad"
    play(workbook, Type(NAME, " Zoé\t Martin "), Press(START))
    assert workbook["axes"].answer("4").correct
    again = book(None)
    assert said(again._session.view.title) == "A bit of everything\nZoé Martin · 2 / 5 points"
    play(again, Press(RENAME), Type(NAME, "Ali"), Press(START))
    assert (again.score(), book(None).score(), book("Zoé Martin").score()) == (0, 0, 2)


def test_the_hub_says_who_the_pupil_is(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "zoe.m")
    view = book(None)._session.view
    assert "zoe.m" in said(view.title)
    assert not view.offers(Press(RENAME))


def test_an_owner_sees_neither_the_name_nor_the_work_of_another():
    first = book(None, owner="one")
    play(first, Type(NAME, "Zoé"), Press(START))
    first["axes"].answer("4")
    second = book(None, owner="two")
    play(second, Type(NAME, "Zoé"), Press(START))
    second["axes"].answer("3")
    assert (book(None, owner="one").score(), book(None, owner="two").score()) == (2, 0)


def test_work_goes_on_on_another_machine():
    school = book()
    school["axes"].answer("4")
    file = play(school, Press(DOWNLOAD)).download.text.encode()
    home = book(None, folder="home")
    assert play(home, Upload(UPLOAD, file), Upload(UPLOAD, file)).note.tone == "good"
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
    play(workbook, Press(LANGUAGE))
    assert "ce n’est pas 1,5" in repr(workbook["axes"])
    assert sheet(workbook["axes"]).question.read("2,5", "fr") == str(Fraction(5, 2))


def test_the_notes_for_the_teacher_never_show_and_no_press_breaks_a_workbook():
    screen = book(None)._session.screen
    for _, after in rampage(screen, Random(1), 400):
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

"""Whose work is it, where pupils share a machine and sometimes a name."""

import json
from pathlib import Path

import pytest

from mathgames import Course, Workbook
from mathgames.hosts.jupyter.front import still
from mathgames.hosts.jupyter.stage import CanvasStage
from mathgames.language.errors import AmbiguousError
from mathgames.play.screen import Arrive, Press, Type, Upload
from mathgames.web import protocol
from mathgames.web.stage import Stage
from mathgames.workbook.copy_screen import CONFIRM, DOWNLOAD, HAND_IN, NOT_YET, STRANDED, UPLOAD
from mathgames.workbook.course_screen import CLOSE
from mathgames.workbook.sign_in import ANEW, CODE, FAMILY, GIVEN, LEAVE, MINE, NOTED, START, UNLOCK
from tests.support.books import (
    AS_TEST,
    DATA,
    all_answers,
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

pytestmark = pytest.mark.usefixtures("here", "_course_read_once")
LEA = "Léa Roux"


def practice(name=None, answer=None, **options):
    workbook = book(None, **options)
    if name:
        give_name(workbook, name)
    if answer:
        workbook["axes"].answer(answer)
    return workbook


def paper(**options):
    """The test, as a notebook that has just been run shows it."""
    return book(None, edited(AS_TEST), **options)


def sat(name=LEA, answer="4", **options):
    """A test with one answer, and its code."""
    workbook = paper(**options)
    code = start_test(workbook, name)
    workbook["axes"].answer(answer)
    return workbook, code


def on_screen(front):
    return json.dumps(protocol.write_view(front._session.view, "en"), ensure_ascii=False)


def asks_who(front):
    return front._session.view.offers(Type(GIVEN, ""))


# Names


def test_both_names_are_asked_before_any_work():
    workbook = practice()
    assert not workbook["axes"].answer("4").readable
    assert play(workbook, Press(START)).note.tone == "bad"
    assert "family name" in said(give_name(workbook, "Léa").note.text)
    assert handins() == []
    play(workbook, Type(GIVEN, " Léa\t"), Type(FAMILY, " Roux "), Press(START))
    assert all_answers() == [(LEA, [])]  # she was there, so she is not absent


def test_a_pupil_with_one_name_puts_a_dash():
    practice("Sukarno -")
    assert all_answers() == [("Sukarno", [])]


def test_the_next_pupil_is_asked_and_the_last_one_comes_back_with_one_press():
    practice(LEA, "4")
    workbook = practice()
    assert (asks_who(workbook), workbook.score()) == (True, 0)
    assert f"I am {LEA}" in on_screen(workbook)
    assert "2 / 5" in said(play(workbook, Press(f"{MINE}0")).title)
    play(workbook, Press(LEAVE))
    give_name(workbook, "Ali Ben")
    workbook["axes"].answer("3")
    assert all_answers() == [(LEA, ["4"]), ("Ali Ben", ["3"])]


def test_a_namesake_gets_a_copy_of_her_own_and_each_finds_hers_again():
    practice(LEA, "4")
    second = practice(LEA)
    assert second.score() == 0
    play(second, Press(ANEW))
    second["axes"].answer("3")
    assert all_answers() == [(LEA, ["4"]), (LEA, ["3"])]
    for place, score in enumerate((0, 2)):  # the latest comes first
        again = practice(LEA)
        play(again, Press(f"{MINE}{place}"))
        assert again.score() == score


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("Zoé Lefèvre", "Zoe Lefevre"),
        ("Zoé Lefèvre", "Lefèvre Zoé"),
        ("Zoé Lefèvre", "LEFEVRE zoe"),
        ("Jean-Luc N’Diaye", "jean luc n'diaye"),
        ("Søren Møller", "Soren Moller"),
        ("王 芳", "芳 王"),
        ("Marie-Charlotte de la Tour-Maubourg de Saint-Exupéry",) * 2,
    ],
)
def test_a_name_spelt_another_way_is_offered_its_work(stored, typed):
    practice(stored, "4")
    workbook = practice(typed)
    assert f"{stored}\n1 question" in said(workbook._session.view.buttons[0].label)
    assert f"{stored} · 2 / 5" in said(play(workbook, Press(f"{MINE}0")).title)
    assert len(handins()) == 1


def test_another_name_is_offered_nothing():
    practice("Zoé Lefèvre", "4")
    for name in ("Zoé Lefebvre", "Zoé Anne Lefèvre"):
        assert f"{name} · 0 / 5" in on_screen(practice(name))


def test_a_pupil_whom_the_program_names_is_offered_the_work_under_a_like_name():
    book("Zoé Lefèvre")["axes"].answer("4")
    assert book("zoé LEFÈVRE").score() == 2
    workbook = book("Lefevre Zoe")
    assert workbook.score() == 0
    play(workbook, Press(f"{MINE}0"))
    assert workbook.score() == 2


def test_the_hub_says_who_the_pupil_is(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "zoe.m")
    view = paper()._session.view
    assert said(view.title).endswith("zoe.m")
    assert not view.offers(Press(LEAVE))
    assert not view.offers(Arrive("another tab"))


def test_an_owner_sees_neither_the_name_nor_the_work_of_another():
    practice(LEA, "4", owner="one")
    second = practice(owner="two")
    assert LEA not in on_screen(second)
    assert "0 / 5" in said(give_name(second, LEA).title)
    assert LEA in on_screen(practice(owner="one"))


def test_nbgrader_marks_the_only_copy_and_does_not_choose_between_two(monkeypatch):
    workbook, _ = sat()
    play(workbook, Press(LEAVE))
    give_name(workbook, LEA)
    play(workbook, Press(ANEW))  # a false start, which stays blank
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert paper().score() == 2
    monkeypatch.delenv("NBGRADER_EXECUTION")
    sat("Ali Ben")
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    with pytest.raises(AmbiguousError, match="several copies"):
        paper()


# Tests


def test_the_next_pupil_sees_nothing_of_the_last_ones_test():
    sat()
    workbook = paper()
    assert asks_who(workbook)
    assert "Léa" not in on_screen(workbook)
    start_test(workbook, "Ali Ben")
    assert (workbook.score(), sheet(workbook["axes"]).editor.draft) == (0, "")


def test_an_unfinished_test_reopens_with_its_code_alone():
    _, code = sat()
    workbook = paper()
    assert not give_name(workbook, "roux lea").offers(Press(f"{MINE}0"))
    for wrong in ("", f"{(int(code) + 1) % 10**4:04}"):
        assert play(workbook, Type(CODE, wrong), Press(UNLOCK)).note.tone == "bad"
        assert workbook.score() == 0
    view = play(workbook, Type(CODE, " ".join(code)), Press(UNLOCK))
    assert (workbook.score(), said(view.title).endswith(f"{LEA} · code {code}")) == (2, True)


def test_with_no_code_a_new_copy_starts_and_both_are_kept():
    sat()
    before, workbook = the_handin(), paper()
    content = before.read_bytes()
    give_name(workbook, LEA)
    play(workbook, Press(ANEW), Press(NOTED))
    assert workbook.score() == 0
    workbook["axes"].answer("3")
    assert all_answers() == [(LEA, ["4"]), (LEA, ["3"])]
    assert before.read_bytes() == content


def test_in_a_browser_the_unfinished_copy_is_given_once_the_new_one_is_handed_in(monkeypatch):
    sat()
    first, workbook = the_handin().read_text("utf-8"), paper()
    give_name(workbook, LEA)
    stranded = Press(f"{STRANDED}0")
    monkeypatch.setattr("mathgames.workbook.work.IS_IN_BROWSER", True)
    assert not play(workbook, Press(ANEW), Press(NOTED)).offers(stranded)
    assert play(workbook, Press(HAND_IN), Press(CONFIRM), stranded).download.text == first
    monkeypatch.setattr("mathgames.workbook.work.IS_IN_BROWSER", False)
    assert not play(workbook, Press(DOWNLOAD)).offers(stranded)


def test_a_test_that_is_handed_in_is_closed():
    workbook, code = sat()
    play(workbook, Press(HAND_IN), Press(NOT_YET))
    assert handins()[0]["closed"] is None
    receipt = play(workbook, Press(HAND_IN), Press(CONFIRM))
    assert "is handed in" in said(receipt.heading)
    assert "takes no more answers" in workbook["axes"].answer("3").message
    assert not workbook["axes"]._session.view.forms
    play(workbook, Press(receipt.timer.id))
    assert (asks_who(workbook), "Léa" in on_screen(workbook)) == (True, False)

    assert "already handed in" in said(give_name(workbook, LEA).heading)
    view = play(workbook, Type(CODE, code), Press(UNLOCK), Press(DOWNLOAD))
    assert not view.offers(Press("go:3"))
    assert json.loads(view.download.text)["closed"]
    assert all_answers() == [(LEA, ["4"])]


def test_a_test_that_is_closed_in_one_kernel_takes_nothing_from_another():
    old, code = sat()
    new = paper()
    give_name(new, LEA)
    play(old, Press("go:3"))
    play(new, Type(CODE, code), Press(UNLOCK), Press(HAND_IN), Press(CONFIRM))
    closed = the_handin().read_bytes()
    assert "is handed in" in said(play(old, Type("answer", "3")).heading)
    assert (the_handin().read_bytes(), old.score()) == (closed, 2)


def test_a_test_found_in_the_downloads_needs_its_code():
    workbook, code = sat()
    file, elsewhere = play(workbook, Press(DOWNLOAD)).download.text.encode(), paper(folder="other")
    play(elsewhere, Upload(UPLOAD, file))
    assert (elsewhere.score(), handins("other")) == (0, [])
    play(elsewhere, Type(CODE, code), Press(UNLOCK))
    assert (elsewhere.score(), handins("other")) == (2, handins())


# Old tabs and saved notebooks


def test_an_old_notebook_writes_only_into_its_own_copy():
    old, _ = sat()
    new = paper()
    give_name(new, LEA)
    play(new, Press(ANEW), Press(NOTED))
    new["axes"].answer("3")
    old["axes"].answer("5")
    sat("Ali Ben", "6")
    assert "Ali" not in said(play(old, Press("go:3")).title)
    assert all_answers() == [(LEA, ["4", "5"]), (LEA, ["3"]), ("Ali Ben", ["6"])]


def test_a_gesture_from_an_old_tab_lands_in_nobodys_copy():
    workbook = paper()
    session = workbook._session
    stage = Stage(session, id)
    play(workbook, Arrive("new tab"))
    start_test(workbook, LEA)
    play(workbook, Press("go:3"), Type("answer", "4"))
    stage.receive({"kind": "press", "name": "check", "frame": session.frame, "page": "old tab"})
    stage.close()
    assert (asks_who(workbook), all_answers()) == (True, [(LEA, [])])


def test_every_cell_follows_the_change_of_pupil():
    workbook, _ = sat()
    cell = workbook["axes"]
    play(workbook["letter"], Press(HAND_IN))
    play(workbook, Press(LEAVE))
    assert asks_who(cell)
    start_test(cell, "Ali Ben")
    assert cell._session.view.forms[0].rows[0][0].text == ""
    assert not workbook["letter"]._session.view.offers(Press(CONFIRM))
    assert workbook._session.view.offers(Press("go:1"))


def saved(front):
    """What a notebook can keep of it: the still picture, and the state of its widgets."""
    stage = CanvasStage(front._session)
    stage.receive({"kind": "hello", "page": front._session.view.page})
    states = [widget.get_state(drop_defaults=True) for widget in stage.grid.children]
    stage.close()
    return still(front._session, ""), [
        {k: v for k, v in one.items() if "IPY_MODEL" not in str(v)} for one in states
    ]


@pytest.mark.parametrize("pupil", [None, LEA])
def test_what_a_notebook_saves_of_a_test_tells_no_name_and_no_answer(pupil):
    steps = (DATA / "lessons" / "1" / "themes.toml").read_text("utf-8").split("[[step]]")[1:]
    one_of_each = {step.split("kind")[1].split("\n")[0]: f"[[step]]{step}" for step in steps}
    lesson = edited(AS_TEST, ("challenge = true", "".join(["\n", *one_of_each.values()])))
    workbook = book(pupil, lesson)
    if not pupil:
        give_name(workbook, LEA)
        assert "Roux" not in str(saved(workbook))
        play(workbook, Press(NOTED))
    for cell in (workbook[step] for step in workbook):
        blank = saved(cell)
        assert cell.answer(sheet(cell).question.key).readable
        assert saved(cell) == blank
        assert "Roux" not in str(blank)
    play(workbook, Press(HAND_IN), Press(CONFIRM))
    assert "Roux" not in str(saved(workbook))


# The course


def test_the_course_asks_once_and_writes_only_the_lessons_that_are_opened():
    course = Course(folder="in")
    give_name(course, LEA)
    assert LEA in said(play(course, Press("lesson:mirrors")).title)
    assert [one["lesson"] for one in handins()] == ["mirrors"]
    play(course, Press(LEAVE))
    assert asks_who(course)


def test_namesakes_in_the_course_are_told_apart():
    for lesson in ("pentas", "koi"):
        workbook = Workbook(lesson, LEA, "in")
        cell = workbook[next(iter(workbook))]
        cell.answer(sheet(cell).question.key)
    course = Course(folder="in")
    give_name(course, LEA)
    play(course, Press(ANEW), Press("lesson:mirrors"), Press(LEAVE))
    offers = [said(one.label) for one in give_name(course, LEA).buttons if MINE in one.id]
    assert [offer.splitlines()[-1][:11] for offer in offers] == ["0 questions", "2 questions"]


@pytest.mark.parametrize("gesture", [Press(LEAVE), Arrive("reload")])
def test_the_test_of_the_course_is_locked_when_its_pupil_goes(gesture):
    course = Course(folder="in")
    give_name(course, LEA)
    code = play(course, Press("lesson:test")).badge
    assert play(course, Press(NOTED), Press(CLOSE), Press("lesson:test")).offers(Press("go:1"))
    play(course, gesture)
    give_name(course, LEA)
    assert not play(course, Press("lesson:test")).offers(Press("go:1"))
    assert play(course, Type(CODE, code), Press(UNLOCK)).offers(Press("go:1"))
    assert len(list(Path("in").glob("*.json"))) == 1

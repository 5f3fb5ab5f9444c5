"""Written answers, from the pupil's box to the teacher's mark and back to the pupil's page."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from mathgames import Exercise, Workbook, classroom
from mathgames.classroom.grading import Grading
from mathgames.classroom.marking.written_answers import alike, piles, pupils_of
from mathgames.classroom.report.page import marking_written
from mathgames.cli import main
from mathgames.exercises.lesson import Lesson
from mathgames.language.errors import InputError
from mathgames.play.screen import Press, Type
from mathgames.workbook.pupils_copy import pupils_copy
from tests.support import classes
from tests.support.books import play, said, the_handin
from tests.support.classes import table, two_questions
from tests.support.kinds import survives_a_monkey
from tests.support.paper import printed, sizes, text_of

NUMBER = 'kind = "number"\ntext = "How many axes of symetry has a square?"\nanswer = 4'
WRITTEN = NUMBER, 'kind = "written"\ntext = "Why is it no axis?"\nanswer = "The halves miss."'


@pytest.fixture(autouse=True)
def _lesson(here):
    two_questions(WRITTEN)


def write(pupil, text, folder="in"):
    """The first question right, and the box left as it is."""
    book = Workbook("two.toml", pupil=pupil, folder=folder)
    book["a"].answer("(-1, 2)")
    play(book["b"], Type("written", text))
    return book


def mark(points, comment="", group=0):
    grading = Grading.open("two.toml", "in")
    (pile,) = piles(results := grading.results())
    grading.mark_written(results, [one.id for one in pile.groups[group]], points, comment)


def marks():
    return classroom.grade("two.toml", "in")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Car les deux moitiés ne se superposent pas.", "les deux moities ne se superpose pas"),
        ("C’est une symétrie centrale", "Symetrie centralle !"),
        ("Because the halves do not match", "the halves\ndo NOT match."),
    ],
)
def test_like_answers_are_grouped(one, other):
    assert alike([one, other, other]) == [[other, one]]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Les moitiés se superposent", "Les moitiés ne se superposent pas"),
        ("It is a symmetry", "It isn't a symmetry"),
        ("C’est une symétrie axiale", "C’est une symétrie centrale"),
        ("It is symmetric", "It is asymmetric"),
        ("It takes A to B", "It takes B to A"),
        ("OA = OB", "OA = OB'"),
        ("The centre is A", "The centre is L"),
        ("The ratio is 2", "The ratio is -2"),
        ("k = 1,5", "k = 15"),
        ("AB < CD", "AB > CD"),
        ("?", "because"),
    ],
)
def test_answers_that_say_something_else_are_not(one, other):
    assert len(alike([one, other])) == 2


def test_the_pupil_is_told_who_marks_and_sees_no_zero():
    book = write("Zoé", "They do not\nmatch")
    again = Workbook("two.toml", pupil="Zoé", folder="in")._session.view
    assert again.forms[0].rows[0][0].text == "They do not\nmatch"
    view = play(book, Press("go:2"), Press("check"))
    assert (view.note.tone, said(view.badge)) == ("info", "3 points")
    assert "for your teacher to read and mark" in said(view.note.text)
    assert "sheet:solution" not in [button.id for button in view.buttons]
    assert "1 / 1 point · 3 points to be marked" in said(view.title)
    prose = said(play(book, Press("go:3")).prose)
    assert "All that is marked so far is right" in prose
    assert "**1 out of 1 point**. Your teacher will read and mark what you wrote at step 2" in prose
    with pytest.raises(InputError, match="no mark until the teacher gives one"):
        book.score()


def test_what_is_empty_too_long_or_no_text_is_no_answer():
    exercise = Exercise("rédaction", texte="Why?", réponse="So.", lignes=3)
    assert not any(exercise.answer(one).readable for one in (" \n", "a" * 1001, 3, None))
    assert exercise.answer(" So.\r\n\r\n\r\n\x1b ok ").correct is None
    assert exercise.last_answer == "So.\n\nok"
    survives_a_monkey(exercise._exercise().question, gestures=15)
    for keys, fault in (({"solution": "So."}, "as answer"), ({"lines": 21}, "from 2 to 20")):
        with pytest.raises(InputError, match=fault):
            Exercise("written", text="Why?", **keys)


@pytest.mark.parametrize("changes", [(), (classes.AS_TEST,)])
def test_the_model_answer_is_in_the_key_alone_and_the_sheet_is_ruled(changes):
    two_questions(WRITTEN, ("points = 3", "points = 3\nlines = 9"), *changes)
    write("Zoé", "So.")
    copy = pupils_copy(Lesson.open("two.toml"))
    assert "halves" not in copy + the_handin().read_text("utf-8")
    assert Lesson.parse(copy, "copy.toml").steps[1].question.lines == 9
    sheet = printed("out.pdf", "two.toml")
    rules = [size for page in sheet for size in sizes(page) if size[0] > 150 and size[1] < 1]
    assert len(rules) >= 9
    assert "halves" not in text_of(*sheet)
    (key,) = set(Path().glob("*.pdf")) - {Path("out.pdf")}
    assert "The halves miss." in text_of(*PdfReader(key).pages)


def test_a_mark_is_pending_everywhere_until_its_group_is_marked():
    write("Ana", "The halves don't match.")
    write("Bob", "the halves don’t match")
    write("Cyd", "<b>It *is* one</b> $x$")
    write("Dan", " ")
    before = marks()
    assert [row.score for row in before.rows] == [None, None, None, 1]
    assert "Ana;;à corriger" in before.gradebook("pronote").decode()
    assert "Ana,to mark,,,,,1,," in before.gradebook("csv").decode()
    assert "3 written answers wait" in classes.said(before)
    for page in (before.report(), marking_written(before.results, {})):
        assert "&lt;b&gt;It *is* one&lt;/b&gt; $x$" in page

    mark("2.5", "Say <how> you fold.")
    assert [row.score for row in marks().rows] == [3.5, 3.5, None, 1]
    (pile,) = piles(marks().results)
    assert (2.5, "Say <how> you fold.") in pile.offered
    mark("0")
    after = marks()
    assert [row.cells[1].outcome.state for row in after.rows] == [*["partly"] * 2, "wrong", "blank"]
    assert after.report().count("Say &lt;how&gt; you fold.") == 2
    assert classes.said(after) == ""


@pytest.mark.parametrize("new", ["They miss.", ""])
def test_a_changed_answer_is_pending_again(new):
    write("Zoé", "It is one.")
    grading = Grading.open("two.toml", "in")
    (shown,) = piles(grading.results())[0].waiting
    mark("1", "Fold it.")
    write("Zoé", "It is  one. ")
    assert table(marks()) == [("Zoé", "marked", 2)]
    write("Zoé", new)
    assert table(marks()) == [("Zoé", "pending", None)]
    assert "Fold it." not in marks().report()
    assert "changed since you gave it 1" in marking_written(marks().results, {})
    with pytest.raises(InputError, match="class has"):
        grading.mark_written(grading.results(), [shown.id], "3")
    mark("3")
    assert table(marks()) == [("Zoé", "marked", 4)]


def test_a_mark_outlives_a_rewording_but_not_other_points():
    write("Ana", "They miss.")
    mark("2")
    write("Bob", "It is one.")
    two_questions(WRITTEN, ("Why is it no axis?", "Why is it not an axis?"))
    assert table(marks()) == [("Ana", "marked", 3), ("Bob", "pending", None)]
    assert "asked as: Why is it no axis?" in marking_written(marks().results, {})
    two_questions(WRITTEN, ("points = 3", "points = 6"))
    assert sorted(pupils_of(piles(marks().results)[0].waiting)) == ["Ana", "Bob"]


def test_two_files_with_two_texts_are_settled_before_one_is_marked():
    book = Workbook("two.toml", pupil="Zoé", folder="in")
    book["b"].answer("At first.")
    shutil.copytree("in", "home")
    book["b"].answer("At school.")
    Workbook("two.toml", pupil="Zoé", folder="home")["b"].answer("At home.")
    the_handin("home").rename("in/home.json")
    assert piles(marks().results) == []
    assert {"At school.", "At home."} <= set(classes.said(marks()).splitlines())
    classes.settle(Grading.open("two.toml", "in"), "File 1")
    assert len(piles(marks().results)[0].waiting) == 1


def test_a_form_gives_a_used_mark_and_refuses_too_many_points():
    write("Zoé", "They miss.")
    grading = Grading.open("two.toml", "in")
    (answer,) = piles(results := grading.results())[0].waiting
    ticked = {f"answer:{answer.id}": "on"}
    for form, fault in (
        ({"points": "2"}, "No answer is ticked"),
        (ticked | {"points": "4"}, "is 3"),
    ):
        with pytest.raises(InputError, match=fault):
            grading.take_written(results, form)
    grading.take_written(results, ticked | {"given": "3/2 Say how.", "comment": "Good start."})
    (cell,) = marks().rows[0].cells[1:]
    assert (cell.points, cell.comment) == (1.5, "Say how. Good start.")


def test_the_command_asks_for_each_group_and_reuses_a_comment():
    for pupil, text in (("Ana", "They miss."), ("Bob", "they miss"), ("Cyd", "No"), ("Dan", "Yes")):
        write(pupil, text)
    typed = ["/", "9", "3", "Good.", "2", "1", "0", "", ""]
    done = CliRunner().invoke(main, "grade two.toml in --settle", input="\n".join(typed) + "\n")
    assert "The halves miss." in done.output
    assert "The most that can be given here is 3" in done.output
    given = [(row.cells[1].points, row.cells[1].comment) for row in marks().rows]
    assert given == [(3, "Good."), (2, "Good."), (0, ""), (None, "")]

"""What the class report says."""

import re
import shutil
from html import unescape
from pathlib import Path

import pytest

import mathgames
from mathgames import classroom
from mathgames.classroom.report.findings import Needs, most_failed
from mathgames.classroom.report.showing import rich
from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import catalogue, say
from tests.support.classes import AS_TEST, QUIZ, TRAPS, handin, listed, put, two_questions

PACKAGE = Path(mathgames.__file__).parent
PAGE = '[[step]]\ntext = "Hello"\n'
SLID, SLID_TOO = TRAPS["flag"][1][0], TRAPS["centre"][1][1]


@pytest.fixture
def marks(here):
    shutil.copy(QUIZ, ".")
    put(handin("Ana", {step.id: "key" for step in Lesson.open(QUIZ).graded}, QUIZ))
    put(handin("Bob", {"flag": [SLID, "key"], "axes": "7", "letter": "M"}, QUIZ))
    put(handin("Cleo", {"flag": SLID, "centre": SLID_TOO, "axes": ["7", "9", "2"]}, QUIZ))
    put(handin("Dan", {"centre": SLID_TOO, "axes": "8"}, QUIZ))
    return classroom.grade("quiz.toml", "in", listed("Ana", "Bob", "Cleo", "Dan", "Eve"))


def text_of(report, part):
    html = re.search(rf'id="{part}">(.*?)</section>', report, re.DOTALL)[1]
    return " ".join(unescape(re.sub("<dialog.*?</dialog>|<[^>]*>", " ", html, flags=re.S)).split())


def test_questions_are_ranked_with_their_mistakes_and_blank_is_not_wrong(marks):
    failed = {one.step.id: one for one in most_failed(marks.results)}
    assert list(failed)[:4] == ["centre", "axes", "letter", "flag"]
    flag = failed["flag"]
    assert (flag.wrong, flag.blank, flag.mended, flag.pupils) == (["Cleo"], ["Dan"], ["Bob"], 4)
    named = {
        step: [(say(x.name, "en"), x.pupils) for x in failed[step].mistakes] for step in failed
    }
    assert named["flag"] == [("Translation instead", {"Bob": False, "Cleo": True})]
    assert named["axes"] == [("The same wrong answer", {"Bob": True, "Cleo": False})]
    assert (failed["axes"].others, "strip" in failed) == (["Dan"], False)


def test_nine_of_eleven_wrong_in_assorted_ways_stand_out(here):
    two_questions(("points = 3", "points = 1"), ('[[step]]\nid = "a"', PAGE + '[[step]]\nid = "a"'))
    for number, name in enumerate("ABCDEFGHIJK"):
        put(handin(name, {"a": "key", "b": "4" if number > 8 else str(10 + number)}))
    report = classroom.grade("two.toml", "in").report()
    assert text_of(report, "tomorrow").startswith(
        "To go over tomorrow 9 of 11 Question 3 9 wrong Project How many axes of symetry"
    )
    assert "See first All have half marks or more. The lowest: A 1 / 2" in text_of(report, "help")
    assert re.search(r"Pupil Mark First try 2 3 A", text_of(report, "grid"))


@pytest.mark.parametrize(
    ("answers", "worry"),
    [
        ({"b": "4"}, "1 of 2 left blank"),
        (
            {"a": ["(0, 0)", "(0, 1)", "(0, 2)", "(0, 3)", "key"], "b": "4"},
            "5 tries or more on question 1",
        ),
        ({"a": "key", "b": ["1", "4"]}, "under half marks at the first attempt"),
    ],
)
def test_a_good_mark_hides_no_trouble(here, answers, worry):
    two_questions()
    put(handin("Ana", answers))
    needs = Needs(classroom.grade("two.toml", "in").results)
    assert [say(one, "en") for row in needs.struggling for one in needs.worries(row)] == [worry]


def test_in_a_test_a_change_of_mind_is_no_failure(here):
    two_questions(AS_TEST)
    put(handin("Ana", {"a": "key", "b": ["1", "2", "3", "5", "4"]}))
    marks = classroom.grade("two.toml", "in")
    assert (most_failed(marks.results), Needs(marks.results).struggling) == ([], [])
    assert b"First try" not in marks.gradebook("csv")


def test_who_needs_help_with_what(marks):
    needs = Needs(marks.results)
    assert [row.name for row in needs.struggling] == ["Dan", "Cleo", "Bob"]
    assert needs.ready == ["Ana"]
    groups = {say(topic, "en"): names for topic, names in needs.groups}
    assert groups["Figure about a centre"] == ["Cleo", "Dan"]
    assert groups["Figure in an upright axis"] == ["Cleo"]
    assert needs.columns[1] == (4, 1, 2, 1, 0)
    assert needs.mean * 11 * 4 == 11 + 2 + 1


def test_a_pupil_s_page_has_first_and_last_attempts_and_names_nobody_else(marks):
    page = re.search(r'id="pupil-3">(.*?)</details>', marks.report(), re.DOTALL)[1]
    text = " ".join(unescape(re.sub("<[^>]*>", " ", page)).split())
    assert "First attempt: ✗ 7 Last answer: 2 3 attempts" in text
    assert re.search(r"Right answer: A..\(4, 1\), B..\(1, 1\)", text)
    assert page.count('class="scene"') == 2
    assert [name for name in ("Ana", "Bob", "Cleo", "Dan", "Eve") if name in text] == ["Cleo"]


def test_users_text_stays_text(here):
    two_questions(("How many", "<script>{{ 7 * 7 }}</script> $<i>$ How many"))
    put(handin('<b>Zoé</b>" onclick="x', {"b": "2"}))
    put(b"", "<img src=x>.json")
    report = classroom.grade("two.toml", "in").report()
    assert not re.search(r'<b>Zoé|<img src=x|" onclick|<script>{{|<script>49', report)
    assert "&lt;b&gt;Zoé" in report
    assert "{{ 7 * 7 }}" in report


def test_an_empty_class_and_a_lesson_worth_nothing_have_a_report(here):
    two_questions(("points = 3", "points = 0"), ('"x = 1"', '"x = 1"\nchallenge = true'))
    put(b"", ".DS_Store")
    assert "No hand-in of this lesson" in classroom.grade("two.toml", "in").report()
    put(handin("Ana"))
    assert 'id="pupil-1"' in classroom.grade("two.toml", "in")._repr_html_().replace("&quot;", '"')


@pytest.mark.parametrize("name", lesson_file.course())
@pytest.mark.usefixtures("_course_read_once")
def test_the_keys_of_the_course_earn_full_marks_and_can_be_reported(here, name):
    path = lesson_file.course()[name]
    lesson = Lesson.open(path)
    put(handin("Ana", {step.id: "key" for step in lesson.graded}, path))
    marks = classroom.grade(name, "in", lang="fr")
    assert marks.rows[0].points == lesson.total
    assert "Toutes les questions ont été réussies" in marks.report()


def test_maths_is_drawn():
    html = rich(
        r"**So** $\begin{pmatrix} 1 & 0 \\ 0 & \frac12 \end{pmatrix}$ and $\nonsense$", "en"
    )
    assert html.startswith("<strong>So</strong> <svg")
    assert 'aria-label="( row 1: 1, 0; row 2: 0, 1 over 2 )"' in html
    assert html.endswith(r"<code>\nonsense</code>")


@pytest.mark.parametrize(
    ("topic", "folder", "built"),
    [("report", "classroom", "state_"), ("marking", "web/marking", "get_")],
)
def test_the_templates_and_the_catalogue_agree(topic, folder, built):
    files = [*(PACKAGE / folder).rglob("*.html"), *(PACKAGE / folder).rglob("*.py")]
    files.append(PACKAGE / "web" / "teacher.py")  # which the builder shares
    source = "\n".join(path.read_text("utf-8") for path in files)
    keys = {key.split(".")[1] for key in catalogue("en") if key.startswith(f"{topic}.")}
    assert set(re.findall(r"""\bt\(["'](\w+)["'][,)]""", source)) <= keys
    unused = (key for key in keys if not re.search(rf"""["'.]{key}["']""", source))
    assert [key for key in unused if not key.startswith((built, "flagged_"))] == []

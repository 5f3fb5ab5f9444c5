"""What the class report says."""

import re
import shutil
from html import unescape
from pathlib import Path

import pytest

import mathgames
from mathgames import classroom
from mathgames.classroom.report.maths import rich
from mathgames.classroom.report.mistakes import commonest
from mathgames.classroom.report.needs import Needs
from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import catalogue, say
from tests.support.classes import QUIZ, TRAPS, handin, listed, put, two_questions

PACKAGE = Path(mathgames.__file__).parent
SLID, SLID_TOO = TRAPS["flag"][1][0], TRAPS["centre"][1][1]


@pytest.fixture
def marks(here):
    shutil.copy(QUIZ, ".")
    put(handin("Ana", {step.id: "key" for step in Lesson.open(QUIZ).graded}, QUIZ))
    put(handin("Bob", {"flag": [SLID, "key"], "axes": "7", "letter": "M"}, QUIZ))
    put(handin("Cleo", {"flag": SLID, "centre": SLID_TOO, "axes": ["7", "9", "2"]}, QUIZ))
    put(handin("Dan", {"centre": SLID_TOO, "axes": "8"}, QUIZ))
    return classroom.grade("quiz.toml", "in", listed("Ana", "Bob", "Cleo", "Dan", "Eve"))


def test_a_mistake_counts_each_pupil_once_across_questions_and_attempts(marks):
    found = [(say(x.name, "en"), x.numbers, x.still, x.mended) for x in commonest(marks.results)]
    assert found == [
        ("Slid instead", [2, 4], ["Cleo", "Dan"], ["Bob"]),
        ("The same wrong answer", [7], ["Bob"], ["Cleo"]),
        ("Chose “M”", [8], ["Bob"], []),
    ]


def test_who_needs_help_with_what(marks):
    needs = Needs(marks.results)
    assert [row.name for row in needs.struggling] == ["Dan", "Cleo", "Bob"]
    assert needs.ready == ["Ana"]
    groups = {say(topic, "en"): names for topic, names in needs.groups}
    assert groups["Figure about a centre"] == ["Cleo", "Dan"]
    assert groups["Figure in an upright axis"] == ["Cleo"]
    assert needs.columns[1] == (4, 1, 2, 1)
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
def test_the_keys_of_the_course_earn_full_marks_and_can_be_reported(here, name):
    path = lesson_file.course()[name]
    lesson = Lesson.open(path)
    put(handin("Ana", {step.id: "key" for step in lesson.graded}, path))
    marks = classroom.grade(name, "in", lang="fr")
    assert marks.rows[0].points == lesson.total
    assert "Aucune erreur ne se détache" in marks.report()


def test_maths_is_drawn():
    html = rich(r"**So** $\begin{pmatrix} 1 & 0 \\ 0 & \frac12 \end{pmatrix}$ and $\nonsense$")
    assert html.startswith("<strong>So</strong> <svg")
    assert 'aria-label="( row 1: 1, 0; row 2: 0, 1 over 2 )"' in html
    assert html.endswith(r"<code>\nonsense</code>")


@pytest.mark.parametrize(
    ("topic", "folder", "built"),
    [("report", "classroom/report", "state_"), ("marking", "widgets", "get_")],
)
def test_the_templates_and_the_catalogue_agree(topic, folder, built):
    files = [*(PACKAGE / folder).rglob("*.html"), *(PACKAGE / folder).rglob("*.py")]
    source = "\n".join(path.read_text("utf-8") for path in files)
    keys = {key.split(".")[1] for key in catalogue("en") if key.startswith(f"{topic}.")}
    assert set(re.findall(r"""\bt\(["'](\w+)["'][,)]""", source)) <= keys
    unused = (key for key in keys if not re.search(rf"""["'.]{key}["']""", source))
    assert [key for key in unused if not key.startswith((built, "flagged_"))] == []

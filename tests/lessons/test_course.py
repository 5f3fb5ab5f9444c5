"""Every shipped lesson can be finished, can be failed, and is whole in both languages."""

import re
import tomllib
from collections import Counter
from itertools import product

import pytest

from mathgames import Course, Workbook
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import NOTES, course
from mathgames.exercises.notebook import notebook
from mathgames.language.catalogue import say
from mathgames.language.voice import Voice
from mathgames.play.screen import Press
from mathgames.workbook.course_screen import CLOSE
from tests.support.books import choosing, give_name, play, sheet

pytestmark = pytest.mark.usefixtures("here", "_course_read_once")
each_lesson = pytest.mark.parametrize("name", course())


def slips(key):
    """Answers that are near the key; one of them is readable and wrong, whatever the kind."""
    yield re.sub(r"\d", lambda digit: str(int(digit[0]) + 1), key, count=1)
    yield key.replace("A", ".")
    yield key.replace("+", ".", 1)
    yield from ("#1", "#2", "axial", "central", "none", "vertical", "a1 a2", "lily a1 a2")
    yield from ("axis x = 0", "#+", "#.+/#..", key + "+")
    yield key.translate(str.maketrans("bd", "db"))
    yield from ("A", "[AB]", "1, 2", "1", "2")
    yield " then ".join("centre A" for _ in key.split(" then "))


def finish(book, lang):
    for step in book:
        question = sheet(book[step]).question
        assert book[step].answer(say(question.shown(question.key), lang)).readable
        book[step].assert_correct()


@each_lesson
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_lesson_is_finished_with_full_marks(name, lang):
    book, lesson = Workbook(name, pupil=f"Zoé {lang}", lang=lang), Lesson.open(name)
    finish(book, lang)
    for number in range(len(lesson.steps) + 1):
        assert play(book, Press(f"go:{number + 1}")).buttons[number].pressed
    assert Workbook(name, pupil=f"Zoé {lang}").score() == lesson.total > 0


@each_lesson
def test_a_wrong_answer_to_each_step_loses_marks(name):
    book = Workbook(name, pupil="Ali")
    for step in Lesson.open(name).graded:
        if step.question and step.question.posed == {"make": "frieze"}:
            continue  # free play
        cell = book[step.id]
        tries = (cell.answer(slip).readable for slip in slips(sheet(cell).question.key))
        assert any(is_read and cell.score() < step.points for is_read in tries), step.id


def texts(value):
    if isinstance(value, dict) and value.keys() & {"fr", "en"}:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts(inner)


@each_lesson
def test_a_lesson_is_whole(name):
    path, lesson = course()[name], Lesson.open(name)
    assert (lesson.id, tuple(lesson.notes)) == (name, NOTES)
    assert lesson.is_test or any(step.challenge for step in lesson.steps)
    for text in texts(tomllib.loads(path.read_text("utf-8"))):
        assert text.keys() == {"fr", "en"}
        assert not re.search(r"""['"]|\w[?!;:](\s|$)""", re.sub(r"\$.*?\$", "", text["fr"])), text
    assert path.with_suffix(".ipynb").read_text("utf-8") == notebook(lesson, path.name, None)


@pytest.mark.parametrize("name", [name for name in course() if name != "test"])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_timing_takes_each_step_in_turn_and_makes_55_minutes(name, lang):
    lesson = Lesson.open(name)
    timing = say(lesson.notes["timing"], lang).replace("\u00a0", " ")
    assert sum(map(int, re.findall(r"(\d+) min", timing))) == 55
    spans = re.findall(r"min \((?:\w+ )?(\d+)(?: \w+ (\d+))?\)", timing)
    timed = [n for first, last in spans for n in range(int(first), int(last or first) + 1)]
    assert timed == [n for n, step in enumerate(lesson.steps, 1) if not step.challenge]


def test_the_right_choice_has_no_favourite_place():
    graded = (step for name in course() for step in Lesson.open(name).graded)
    places = Counter(step.question.key for step in graded if step.kind == "choice")
    assert max(places.values()) < places.total() / 2


@each_lesson
def test_a_wrong_choice_or_number_leads_somewhere(name):
    for step in Lesson.open(name).graded:
        if step.kind in ("choice", "number"):
            assert step.hints or len(step.question.why) > 1, step.id


@each_lesson
def test_no_equation_of_a_line_is_set_before_the_lycee(name):
    lesson = Lesson.open(name)
    for step, pupil in product(lesson.graded if lesson.level != "lycee" else (), "abc"):
        prompt = step.question_for(name, pupil).prompt(Voice("fr", lesson.level))
        assert not re.search(r"[xy]\s=", say(prompt, "fr")), step.id


def test_the_solution_gives_the_reason_and_does_not_cheer():
    book = Workbook("pentas", pupil="Zoé")
    reason = "There are 5 rows of 4 squares: 5 × 4 = 20."
    assert book["penta-area"].answer(20).message == f"Yes, it is 20. {reason}"
    solution = sheet(book["penta-area"]).question.solution(Voice("en", "6e"))
    assert say(solution, "en") == f"The answer is 20. {reason}"


def test_no_two_pupils_of_a_class_sit_the_same_test():
    steps = Lesson.open("test").graded
    papers = {str([one.question_for("test", str(n)).posed for one in steps]) for n in range(30)}
    assert len(papers) == 30


def test_a_learner_sees_what_is_done_and_what_comes_next():
    front = Course()
    give_name(front, "Zoé Martin")
    assert "Pentas and area" in repr(front)
    play(front, Press("lesson:pentas"))
    finish(Workbook("pentas", "Zoé Martin"), "en")
    view = play(front, Press(CLOSE))
    assert [card.tone for card in view.buttons[:3]] == ["good", "main", ""]
    assert "15 / 15 points · ✓ finished" in say(view.buttons[0].label, "en")
    play(front, *choosing("lang", "fr"))
    assert "Miroirs" in repr(front)
    assert play(front, Press("lesson:mirrors")).voice.level == "6e"

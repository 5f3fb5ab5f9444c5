"""The lesson file that pupils get: the same questions, and nothing that is the teacher's."""

import re
import tomllib
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mathgames import Workbook, classroom
from mathgames.exercises import lesson_file
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_text import lesson_text
from mathgames.exercises.step import UngradedStep, posed
from mathgames.language.catalogue import say
from mathgames.language.errors import IllegalError
from mathgames.workbook.edition import Edition
from mathgames.workbook.pupils_copy import pupils_copy

DATA = Path(__file__).parents[1] / "data" / "lessons"
FILES = [*lesson_file.course().values(), *sorted(DATA.rglob("*.toml"))]
SECRETS = """
# SECRET comment
pupils_copy = false
notes.aims = "SECRET aim"

[[step]]
kind = "number"
text = "How many?"  # SECRET
answer = 73519
within = 0.375
why.2 = "HIDDEN reason"
hints = ["HIDDEN hint"]
solution = "HIDDEN way"
picture = { kind = "identify", of = "(1, 1) (4, 1) (1, 3)", axis = "x = -1" }

[[step]]
kind = "choice"
text = "Which?"
choices = ["M", "N", "S"]
answer = ["N", "S"]
why = ["HIDDEN", "", ""]
vary = true

[[step]]
kind = "identify"
of = "(1, 1) (4, 1) (1, 3)"
axis = "y = -1"
"""


def in_mode(text, mode):
    return f'mode = "{mode}"\n' + re.sub(r"(?m)^mode = \"(test|practice)\".*", "", text)


def copy_of(lesson):
    return Lesson.parse(pupils_copy(lesson).encode(), "another name.toml")


def asked(lesson, step, pupil):
    question, voice = step.question_for(lesson.id, pupil), lesson.voice()
    words = [say(text, lang) for text in step.wording(question, voice) for lang in ("fr", "en")]
    return posed(question), words, step.picture, step.points, step.level


@pytest.mark.usefixtures("_course_read_once")
@pytest.mark.parametrize("mode", ["practice", "test"])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_it_poses_the_same_questions_and_its_work_earns_the_same_marks(file, mode, here):
    Path(file.name).write_text(in_mode(file.read_text("utf-8"), mode), "utf-8")
    lesson = Lesson.open(file.name)
    Path("copy.toml").write_text(pupils_copy(lesson), "utf-8")
    copy = Lesson.open("copy.toml")
    assert (copy.notes, copy.pupils_copy) == ({}, True)
    for name in {one.name for one in fields(Lesson) if one.compare} - {"steps", "title"}:
        assert name in ("notes", "pupils_copy") or getattr(copy, name) == getattr(lesson, name)
    assert Edition.of(copy) == Edition.of(lesson)
    for ours, theirs in zip(lesson.steps, copy.steps, strict=True):
        if isinstance(ours, UngradedStep):
            assert theirs == ours
            continue
        assert (theirs.hints, theirs.solution) == (
            ((), None) if mode == "test" else (ours.hints, ours.solution)
        )
        for pupil in ("Zoé Lefèvre", "Ana Roy"):
            assert asked(copy, theirs, pupil) == asked(lesson, ours, pupil)

    book, earned = Workbook("copy.toml", pupil="Zoé Lefèvre"), {}
    keyed = [step for step in lesson.graded if step.question_for(lesson.id, "").KIND != "written"]
    for step in keyed[:: len(keyed) // 10 + 1]:
        book[step.id].answer(step.question_for(lesson.id, "Zoé Lefèvre").key)
        earned[step.id] = step.points
    (row,) = classroom.grade(file.name, "hand-ins").rows
    assert {cell.step.id: cell.points for cell in row.cells if cell.points != 0} == {
        name: points for name, points in earned.items() if points
    }
    assert row.status == "marked"


def test_practice_keeps_its_feedback_and_loses_notes_and_comments():
    text = pupils_copy(Lesson.parse(SECRETS.encode(), "quiz.toml"))
    assert ("SECRET" in text, text.count("HIDDEN")) == (False, 4)
    assert tomllib.loads(text)["pupils_copy"] is True


def test_a_test_tells_nothing_of_its_key():
    lesson = Lesson.parse(in_mode(SECRETS, "test").encode(), "quiz.toml")
    text = pupils_copy(lesson)
    assert not re.search("SECRET|HIDDEN|73519|375|answer|axis|why|within", text)
    other_key = SECRETS.replace("73519", "4").replace('["N", "S"]', '["M"]')
    assert pupils_copy(Lesson.parse(in_mode(other_key, "test").encode(), "quiz.toml")) == text
    assert copy_of(lesson).graded[1].question.takes_several
    assert tomllib.loads(pupils_copy(copy_of(lesson))) == tomllib.loads(text)
    with pytest.raises(IllegalError, match="has no key"):
        copy_of(lesson).require_key()


@example("\x1b\x7f\x00")
@given(st.text(st.characters(max_codepoint=0xA0) | st.sampled_from("\"'\\\x1b\u2028é王")))
def test_any_text_comes_through(text):
    keys = {"id": "1", "text": text, "title": {"fr": text}}
    assert tomllib.loads(lesson_text({"id": "a"}, [keys]))["step"] == [keys]

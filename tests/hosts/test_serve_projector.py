"""What the projector makes of a class's answers, for every kind of question."""

import re
from contextlib import suppress
from random import Random

import pytest

from mathgames.drawing import svg
from mathgames.exercises.attempts import Answer
from mathgames.exercises.kinds import KINDS
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import CHECK, Reveal
from mathgames.exercises.step import Step
from mathgames.hosts.server.pace import Answered, Standing
from mathgames.hosts.server.projector import Wanted, project
from mathgames.language.errors import InputError
from mathgames.language.voice import Voice
from mathgames.play.screen import Press
from tests.support.books import DATA
from tests.support.monkey import any_gesture

VOICE = Voice("en", "lycee")
LESSON = Lesson.open(DATA / "lessons" / "paper.toml")
POINT = Step.read({"kind": "image", "of": "(3, 2)", "axis": "x = 1"}, "lycee")


def pupil(step, *typed, name="Zoé Martin", question=None):
    question = question or step.question
    texts = (question.read(one, "en") for one in typed)
    answers = [Answer(text, question.mark(text, VOICE)) for text in texts]
    return Standing(name, 0, 0, None, {step.id: Answered(question, answers[0], answers[-1])})


def some_answers(question, gestures=12):
    editor, lots, found = question.pose("", VOICE), Random(1), {question.key} - {""}
    for _ in range(gestures):
        if (gesture := any_gesture(editor.view(Reveal()), lots)) != Press(CHECK):
            editor = editor.react(gesture)
        with suppress(InputError):
            found.add(question.read(editor.draft, "en"))
    return sorted(found)


def marks_in(picture):
    return set(re.findall(r"<path [^>]*>|<text .*?</text>", picture))


def test_the_lesson_has_every_kind_that_a_file_can_hold():
    assert {step.kind for step in LESSON.graded} == set(KINDS) - {"own"}


@pytest.mark.parametrize("step", LESSON.graded, ids=lambda step: f"{step.id}-{step.kind}")
def test_all_that_pupils_drew_is_on_the_figure_and_nothing_else(step):
    answers = some_answers(step.question)
    pupils = [pupil(step, one) for one in (*answers, answers[0])]
    (version,) = project(step, pupils, VOICE, Wanted()).versions
    counts = sorted(row.pupils for row in version.rows if row.pupils)
    assert counts == [1] * (len(answers) - 1) + [2]
    assert (version.key, {row.verdict for row in version.rows}) == ("", {""})
    scenes = [step.question.pose(one, VOICE).view(Reveal()).scene for one in answers]
    if scenes[0].name:
        drawn = "".join(svg.fragment(scene.at_rest(), "en") for scene in scenes)
        assert marks_in(version.figures[""]) == marks_in(drawn)
    else:
        assert bool(version.figures) == bool(step.picture)


def test_a_common_answer_is_darker_and_one_can_be_picked():
    pupils = [pupil(POINT, "(0, 0)"), *[pupil(POINT, "(0, 0)", "(-1, 2)")] * 3]
    (version,) = project(POINT, pupils, VOICE, Wanted()).versions
    assert set(re.findall(r'<g opacity="(.*?)"', version.figures[""])) == {"0.51", "0.84"}
    (alone,) = project(POINT, pupils, VOICE, Wanted(only=version.rows[1].id)).versions
    (first,) = project(POINT, pupils, VOICE, Wanted(first=True)).versions
    assert (alone.figures, [row.pupils for row in first.rows]) == (first.figures, [4])


def test_right_and_wrong_are_drawn_apart_when_asked_for():
    pupils = [pupil(POINT, one) for one in ("(0, 0)", "(-1, 2)", "(0, 0)")]
    assert project(POINT, pupils, VOICE, Wanted()).right is None
    marked = project(POINT, pupils, VOICE, Wanted(marked=True))
    (version,) = marked.versions
    assert [(row.pupils, row.verdict) for row in version.rows] == [(2, "wrong"), (1, "right")]
    assert (marked.right, list(version.figures)) == (1, ["right", "wrong"])


def test_a_shuffled_choice_is_one_question_and_lists_what_nobody_chose():
    keys = {"kind": "choice", "text": "Which?", "choices": ["M", "N", "T"], "answer": "N"}
    step = Step.read(keys | {"vary": True}, "5e")
    posed = [step.question_for("quiz", f"Pupil {number}") for number in range(6)]
    assert len({one.order for one in posed}) > 1
    pupils = [pupil(step, "T", question=one) for one in posed]
    (version,) = project(step, pupils, VOICE, Wanted()).versions
    assert [(row.words, row.pupils) for row in version.rows] == [("M", 0), ("N", 0), ("T", 6)]


def test_each_version_of_a_question_has_its_own_figure():
    step = Step.read({**POINT.keys, "vary": True}, "lycee")
    posed = [step.question_for("quiz", f"Pupil {number}") for number in range(9)]
    pupils = [pupil(step, one.key, question=one) for one in posed]
    pages = [project(step, pupils, VOICE, Wanted(marked=True, page=page)) for page in (0, 1)]
    figures = {version.figures["right"] for page in pages for version in page.versions}
    assert len(figures) == len({str(one.posed) for one in posed}) > 6
    assert (pages[0].pages, pages[0].right) == (2, 9)


def test_a_written_answer_stays_text_and_names_nobody():
    step = Step.read({"kind": "written", "text": "Why?"}, "5e")
    pupils = [pupil(step, "<b>ZOE</b> le dit"), pupil(step, "comme Zoé", name="Yann Le Gall")]
    projection = project(step, pupils, VOICE, Wanted(marked=True))
    said = [row.words.striptags() for row in projection.versions[0].rows]
    assert (said, projection.right) == (["<b>…</b> le dit", "comme …"], None)


def test_constructions_that_lead_to_one_point_are_one_answer():
    step = Step.read({"kind": "image", "paper": "plain", "of": "(3, 2)", "axis": "x = 1"}, "6e")
    pupils = [
        pupil(step, f"(-1, 2) | {strokes}") for strokes in ("L0@3000,2000", "C2000@1000,2000")
    ]
    (version,) = project(step, pupils, VOICE, Wanted()).versions
    assert [row.pupils for row in version.rows] == [2]

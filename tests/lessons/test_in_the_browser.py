"""A lesson with a mouse, and the test on a tablet. test_course.py plays all through the session."""

import uuid

import pytest
from playwright.sync_api import expect

from mathgames import Workbook
from mathgames.exercises.lesson import Lesson
from tests.support.learner import Learner

NAME = "Zoé Martin"
TABLET = {"width": 768, "height": 1024, "has_touch": True}


@pytest.mark.parametrize(
    ("how", "screen", "name"),
    [("click", {}, "half-turn"), ("tap", TABLET, "test")],
    ids=["mouse", "touch"],
)
def test_a_lesson_of_the_course_is_played_to_full_marks(lab, how, screen, name):
    folder = lab.folder / uuid.uuid4().hex
    learner = Learner(lab.open(f"Course(folder={str(folder)!r})", **screen), NAME, how)
    game = learner.game
    game.give_name(NAME, how)
    lesson = Lesson.open(name)
    learner.press("book:language")
    learner.press(f"lesson:{name}")
    if lesson.is_test:
        learner.press("book:noted")
    learner.go_through(lesson, "fr")
    expect(game.root.locator(".mg-prose h2")).to_contain_text(
        "Te voilà au bout" if lesson.is_test else "Bravo"
    )
    learner.press("course:close")
    expect(game.element(f"lesson:{name}")).to_contain_text("✓")
    assert Workbook(name, NAME, folder).score() == lesson.total

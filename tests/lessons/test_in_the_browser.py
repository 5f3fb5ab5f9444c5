"""One lesson, with a mouse. test_course.py plays them all through the session."""

import uuid

from playwright.sync_api import expect

from mathgames import Workbook
from mathgames.exercises.lesson import Lesson
from tests.support.learner import Learner

NAME = "Zoé Martin"


def test_a_lesson_of_the_course_is_played_to_full_marks(lab):
    folder, lesson = lab.folder / uuid.uuid4().hex, Lesson.open("half-turn")
    game = lab.open(f"Course(folder={str(folder)!r})").game().give_name(NAME)
    game.click("settings", "settings:lang:fr", "lesson:half-turn")
    Learner(game, NAME).go_through(lesson, "fr")
    expect(game.root.locator(".mg-prose h2")).to_contain_text("Bravo")
    game.click("course:close")
    expect(game.element("lesson:half-turn")).to_contain_text("✓")
    assert Workbook("half-turn", NAME, folder).score() == lesson.total

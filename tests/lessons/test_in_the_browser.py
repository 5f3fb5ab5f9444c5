"""The whole course in JupyterLab: half of it with a mouse, and half on a tablet."""

import uuid

import pytest
from playwright.sync_api import expect

from mathgames import Workbook
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_file import course
from tests.support.learner import Learner

NAME = "Zoé Martin"
TABLET = {"width": 768, "height": 1024, "has_touch": True}
LAST_PAGE = {"en": "Well done!", "fr": "Bravo"}
NAMES = list(course())


@pytest.mark.parametrize(
    ("how", "screen", "names"),
    [("click", {}, NAMES[::2]), ("tap", TABLET, NAMES[1::2])],
    ids=["mouse", "touch"],
)
def test_every_lesson_is_played_to_full_marks(lab, how, screen, names):
    folder = lab.folder / uuid.uuid4().hex
    learner = Learner(lab.open(f"Course(folder={str(folder)!r})", **screen), NAME, how)
    game = learner.game
    game.give_name(NAME, how)
    for number, name in enumerate(names):
        lesson, lang = Lesson.open(name), ("fr", "en")[number % 2]
        learner.press("book:language")
        learner.press(f"lesson:{name}")
        if lesson.is_test:
            learner.press("book:noted")
        learner.go_through(lesson, lang)
        expect(game.root.locator(".mg-prose h2")).to_contain_text(LAST_PAGE[lang])
        learner.press("course:close")
        expect(game.element(f"lesson:{name}")).to_contain_text("✓")
        assert Workbook(name, NAME, folder).score() == lesson.total

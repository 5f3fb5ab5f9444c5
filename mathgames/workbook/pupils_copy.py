"""A lesson as pupils may read it: no notes and no comments, and for a test nothing of its key."""

from typing import Any

import tomlkit

from mathgames.exercises.lesson import Lesson
from mathgames.exercises.page import Page
from mathgames.exercises.step import Step
from mathgames.workbook.edition import public_picture


def pupils_copy(lesson: Lesson) -> str:
    """The text of a lesson file, whose hand-ins are marked against the teacher's own."""
    head = {"id": lesson.id, "title": lesson.id, "pupils_copy": True} | dict(lesson.keys)
    if isinstance(lesson.title, str):
        head["title"] = lesson.title
    firsts = (
        one for one in lesson.steps if not (isinstance(one, Step) and one.draw and one.draw.turn)
    )
    steps = [_without_key(step) if lesson.is_test else dict(step.keys) for step in firsts]
    kept = {key: value for key, value in head.items() if key not in ("notes", "step")}
    return tomlkit.dumps(kept | {"step": steps})


def _without_key(step: Step | Page) -> dict[str, Any]:
    keys = dict(step.keys)
    if "picture" in keys:
        keys["picture"] = public_picture(keys["picture"])
    if isinstance(step, Page):
        return keys
    withheld = ("hints", "solution", *step.question.READERS)
    kept = {key: value for key, value in keys.items() if key not in withheld}
    return kept if step.draw else kept | dict(step.question.public)

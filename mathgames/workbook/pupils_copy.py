"""A lesson as pupils may read it: no notes and no comments, and for a test nothing of its key."""

from typing import Any

from mathgames.exercises.lesson import Lesson
from mathgames.exercises.lesson_text import lesson_text
from mathgames.exercises.picture import public_picture
from mathgames.exercises.step import STEP_KEYS, Step, UngradedStep


def pupils_copy(lesson: Lesson) -> str:
    """The text of a lesson file, whose hand-ins are marked against the teacher's own."""
    lesson_text({}, (step.keys for step in lesson.steps))  # so that no check is quietly left out
    # By default these two come from the file's name, which the copy does not share.
    named = {"id": lesson.id, "title": lesson.keys.get("title", lesson.title)}
    head = {**lesson.keys, **named, "pupils_copy": True}
    firsts = (
        one for one in lesson.steps if not (isinstance(one, Step) and one.draw and one.draw.turn)
    )
    steps = [_without_key(step) if lesson.is_test else _for_practice(step) for step in firsts]
    kept = {key: value for key, value in head.items() if key not in ("notes", "step")}
    return lesson_text(kept, steps)


def _for_practice(step: Step | UngradedStep) -> dict[str, Any]:
    declared = step.question.KEYS if isinstance(step, Step) and step.question.IS_WRITTEN else ()
    withheld = [key.name for key in declared if key.secret]
    return {key: value for key, value in step.keys.items() if key not in withheld}


def _without_key(step: Step | UngradedStep) -> dict[str, Any]:
    keys = dict(step.keys)
    if "picture" in keys:
        keys["picture"] = public_picture(keys["picture"])
    if isinstance(step, UngradedStep):
        return keys
    secrets = (key.name for key in STEP_KEYS if key.secret)
    withheld = ("again", *secrets, *step.question.key_names())  # `public` gives some back
    kept = {key: value for key, value in keys.items() if key not in withheld}
    return kept if step.draw else kept | dict(step.question.public)

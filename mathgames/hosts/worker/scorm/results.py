"""What a platform is told of a pupil's work: a score, whether it is final, and each answer."""

import re
from collections.abc import Iterator
from fractions import Fraction

from mathgames.exercises.step import Step
from mathgames.hosts.worker.scorm.suspend_data import is_gone
from mathgames.language.catalogue import say
from mathgames.language.french import unaccented
from mathgames.play.screen import LONGEST_FIELD
from mathgames.web.protocol import Json
from mathgames.workbook.edition import is_number
from mathgames.workbook.work import LessonWork

_LONGEST_RESPONSE = 255
_RESULTS: dict[object, str] = {None: "neutral", 0: "wrong", 1: "correct"}


def results(work: LessonWork, has_seen_end: bool) -> Json:
    """A platform shows its pupil what it is told, so a test tells no mark until it is handed in."""
    lesson, changed = work.lesson, changed_steps(work)
    is_secret = lesson.is_test and not work.is_closed
    unmarked = {step.id for step in lesson.graded if work.is_pending(step) or step in changed}
    known = () if is_secret else (step for step in lesson.graded if step.id not in unmarked)
    marks = {step.id: work.credit(step) for step in known}

    asked = [step for step in lesson.graded if not step.challenge]
    counted = [(step, marks[step.id]) for step in asked if step.id in marks]
    has_score = work.is_closed or any(credit is not None for _, credit in counted)
    is_answered = all(credit is not None for _, credit in counted) if asked else has_seen_end
    is_finished = work.is_closed if lesson.is_test else is_answered
    return {
        "score": _percent(counted, bool(lesson.total)) if has_score else None,
        "isComplete": is_finished and len(counted) == len(asked),
        "interactions": [
            one for step in lesson.graded for one in _interactions(work, step, marks.get(step.id))
        ],
    }


def changed_steps(work: LessonWork) -> list[Step]:
    """Those that were changed after the pupil's answer, and have had no other since."""
    gone = {record.step for record in work.handin.records if is_gone(record)} if work.handin else ()
    steps = (step for step in work.lesson.graded if step.id in gone)
    return [step for step in steps if work.credit(step) is None and not work.is_pending(step)]


def _percent(counted: list[tuple[Step, Fraction | None]], has_points: bool) -> float | None:
    """Of their points; or of the questions, in a lesson that gives no points."""
    weighed = [(step.points if has_points else Fraction(1), credit) for step, credit in counted]
    total = sum(weight for weight, _ in weighed)
    earned = sum(weight * (credit or 0) for weight, credit in weighed)
    return float(round(100 * earned / total, 2)) if total else None


def _interactions(work: LessonWork, step: Step, credit: Fraction | None) -> Iterator[Json]:
    """Always as many, since they are known by their place. A written answer needs several."""
    name = str(work.lesson.number_of(step))
    if not is_number(step.id):
        name += "_" + re.sub(r"[^A-Za-z0-9]+", "-", unaccented(step.id))
    response = _response(work, step)
    starts = range(0, LONGEST_FIELD if step.question.IS_WRITTEN else 1, _LONGEST_RESPONSE)
    for part, start in enumerate(starts, 1):
        yield {
            "id": f"{name}_{part}" if start else name,
            "response": response[start : start + _LONGEST_RESPONSE],
            "result": _RESULTS.get(credit) or f"{float(credit or 0):.2f}",
        }


def _response(work: LessonWork, step: Step) -> str:
    """On one line, and with no sign that a browser would count as two."""
    if not (work.is_touched(step) and (answer := work.exercise(step).attempts.counted)):
        return ""
    shown = say(work.exercise(step).question.shown(answer.text), work.voice.lang)
    return re.sub("[^\0-\uffff]", "\ufffd", " ".join(shown.split()))

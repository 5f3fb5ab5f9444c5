"""One pupil's worksheet."""

from collections.abc import Iterable

from mathgames.classroom.paper.document import Content, Node, node
from mathgames.classroom.paper.lessons.answers import answers
from mathgames.classroom.paper.lessons.content import (
    GUTTER,
    TO_DRAW_IN,
    TO_LOOK_AT,
    WIDTH,
    aside,
    at_true_scale,
    heading,
    pages,
    pictured,
    told,
    true_unit,
    unit_of,
    worded,
)
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.drawing.scene import Scene
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import rounded
from mathgames.exercises.ungraded import UngradedStep
from mathgames.language.catalogue import Phrase, say

SCENE_SIZE, PICTURE_SIZE = (110, 72), (85, 55)
NARROWEST_COLUMN = 62
SHORT_READING = 90  # one no higher than this stays on one page


def worksheet(lesson: Lesson, pupil: str, questions: Iterable[Posed], lang: str) -> Node:
    """With no name, it has a line to write one on. Games are left out."""
    body, posed = _top(lesson, pupil, lang), iter(questions)
    for step in lesson.steps:
        if not isinstance(step, UngradedStep):
            body.append(_question(next(posed)))
        elif not step.game:
            body += _reading(step, lang)
    return pages(body, " · ".join(filter(None, (pupil, say(lesson.title, lang)))), lang)


def _top(lesson: Lesson, pupil: str, lang: str) -> list[Node]:
    total = Phrase("paper.sheet.total", total=rounded(lesson.total)).say(lang)
    title = node("h1", *worded(lesson.title, lang))
    name = node("heading", pupil) if pupil else node("blank", height=6)
    name_label, date_label = (Phrase(f"paper.sheet.{one}").say(lang) for one in ("name", "date"))
    date = node("div", date_label), node("blank", width=28, height=6)
    return [
        node("line", title, node("heading", total if lesson.total else ""), wide=0),
        node("line", node("div", name_label), name, *date, wide=1),
    ]


def _reading(page: UngradedStep, lang: str) -> list[Node]:
    title, text = worded(page.title, lang), told(page.text, lang)
    top = [node("line", node("heading", *title), wide=0)] if title else []
    if page.picture is not None:
        return [_beside(top, text, _illustration(page.picture, lang), ())]
    return [node("section", *top, *text, most=SHORT_READING)] if top or text else []


def _beside(
    top: Iterable[Content], words: Iterable[Content], figure: Node, room: Iterable[Content]
) -> Node:
    return node("beside", node("div", *top), node("div", *words), figure, node("div", *room))


def _illustration(scene: Scene, lang: str) -> Node:
    return pictured(scene, unit_of(scene, PICTURE_SIZE, TO_LOOK_AT), lang)


def _question(posed: Posed) -> Node:
    """Beside its scene, if there is room."""
    lang, scene = posed.voice.lang, posed.scene or posed.step.picture
    asked = [one for text in posed.wording for one in worded(text, lang)]
    asked += aside(posed.paper.instruction, lang)
    top = [heading(posed), *told(posed.step.intro, lang)]
    if scene is None:
        return node("section", *top, *asked, *answers(posed))
    if posed.scene and posed.step.picture:  # apart, so that the squares keep their size
        top.append(node("centred", _illustration(posed.step.picture, lang)))
    if posed.scene and posed.paper.is_true_scale:
        unit, figure = true_unit(scene), at_true_scale(scene, lang)
    else:
        unit = unit_of(scene, SCENE_SIZE, TO_DRAW_IN if posed.scene else TO_LOOK_AT)
        figure = pictured(scene, unit, lang)
    room = WIDTH - scene.extent.width * unit - GUTTER
    if room >= NARROWEST_COLUMN and not posed.question.IS_WRITTEN:
        return _beside(top, asked, figure, answers(posed))
    return node("section", *top, *asked, node("centred", figure), *answers(posed))

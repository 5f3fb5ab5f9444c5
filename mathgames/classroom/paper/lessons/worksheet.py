"""One pupil's worksheet."""

from collections.abc import Sequence

from mathgames.classroom.paper.document import Content, Node, node
from mathgames.classroom.paper.lessons.answers import answers
from mathgames.classroom.paper.lessons.bulk import SURELY_FITS, height_of
from mathgames.classroom.paper.lessons.content import (
    GUTTER,
    TO_DRAW_IN,
    TO_LOOK_AT,
    WIDTH,
    aside,
    heading,
    pages,
    pictured,
    ruler,
    scale_note,
    told,
    true_unit,
    unit_of,
    worded,
)
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.drawing.scene import Scene
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import rounded
from mathgames.exercises.step import UngradedStep
from mathgames.language.catalogue import Phrase, say

SCENE_SIZE, PICTURE_SIZE = (110, 72), (85, 55)
#: A scene this many times as wide as it is high takes the width of the page, with larger squares.
STRIP, STRIP_SQUARES = 2.1, (5, 14)
NARROWEST_COLUMN = 62
OVERHANG = 30  # how far words may run below the figure that they are beside
SHORT_READING = 90  # one no higher than this stays on one page


def worksheet(lesson: Lesson, pupil: str, questions: Sequence[Posed], lang: str) -> Node:
    """With no name, it has a line to write one on. Games are left out."""
    body, posed = _top(lesson, pupil, lang) + ruler(questions, lang), iter(questions)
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
        return [_illustrated(top, text, _illustration(page.picture, lang), ())]
    return [node("section", *top, *text, most=SHORT_READING)] if top or text else []


def _illustrated(
    top: Sequence[Content], words: Sequence[Content], figure: Node, room: Sequence[Content]
) -> Node:
    """The words and the room to answer are beside the figure, if they fit there."""
    width, height = (float(figure.options[side]) for side in ("width", "height"))
    column, most = WIDTH - width - GUTTER, min(height + OVERHANG, SURELY_FITS)
    if column < NARROWEST_COLUMN or height_of((*words, *room), column) > most:
        return _one_below_another(top, words, figure, room)
    above, asked, below = (node("div", *parts) for parts in (top, words, room))
    return node("beside", above, asked, figure, below, width=width)


def _one_below_another(
    top: Sequence[Content], words: Sequence[Content], figure: Node, room: Sequence[Content]
) -> Node:
    return node("section", *top, *words, node("centred", figure), *room)


def _illustration(scene: Scene, lang: str) -> Node:
    return pictured(scene, unit_of(scene, PICTURE_SIZE, TO_LOOK_AT), lang)


def _question(posed: Posed) -> Node:
    lang, scene = posed.voice.lang, posed.scene or posed.step.picture
    asked = [one for text in posed.wording for one in worded(text, lang)]
    asked += (*aside(posed.paper.instruction, lang), *scale_note(posed))
    top = [heading(posed), *told(posed.step.intro, lang)]
    if scene is None:
        return node("section", *top, *asked, *answers(posed))
    if posed.scene and posed.step.picture:  # apart, so that the squares keep their size
        top.append(node("centred", _illustration(posed.step.picture, lang)))
    figure = pictured(scene, _unit(posed, scene), lang)
    arranged = _one_below_another if posed.question.IS_WRITTEN else _illustrated
    return arranged(top, asked, figure, list(answers(posed)))


def _unit(posed: Posed, scene: Scene) -> float:
    if not posed.scene:
        return unit_of(scene, SCENE_SIZE, TO_LOOK_AT)
    if posed.paper.is_true_scale:
        return true_unit(scene)
    if scene.extent.width >= STRIP * scene.extent.height:
        return unit_of(scene, (WIDTH, SCENE_SIZE[1]), STRIP_SQUARES)
    return unit_of(scene, SCENE_SIZE, TO_DRAW_IN)

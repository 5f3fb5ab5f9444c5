"""One pupil's worksheet."""

from collections.abc import Iterator

from mathgames.classroom.paper.layout.boxes import Box, beside, rule, spread, stacked
from mathgames.classroom.paper.layout.fonts import HEADING, TITLE, Font
from mathgames.classroom.paper.layout.text import line, paragraph
from mathgames.classroom.paper.lessons.answers import answers
from mathgames.classroom.paper.lessons.content import TO_DRAW_IN, TO_LOOK_AT, pictured, told, worded
from mathgames.classroom.paper.lessons.frame import GUTTER, PageFrame, together
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.screen import rounded
from mathgames.exercises.ungraded import UngradedStep
from mathgames.language.catalogue import Phrase, say
from mathgames.language.voice import Voice

SCENE_SIZE, PICTURE_SIZE = (110, 72), (85, 55)
NARROWEST_COLUMN = 62
INSTRUCTION = Font(9.5, italic=True)


def worksheet(lesson: Lesson, pupil: str, voice: Voice, frame: PageFrame) -> Iterator[Box]:
    """With no name, it has a line to write one on. Games are left out."""
    questions = iter(Posed.all_of(lesson, pupil, voice))
    boxes = _top(lesson, pupil, frame)
    for step in lesson.steps:
        if not isinstance(step, UngradedStep):
            boxes += _question(next(questions), frame)
        elif not step.game:
            boxes += _reading(step, frame)
    return frame.pages(boxes, " · ".join(filter(None, (pupil, say(lesson.title, frame.lang)))))


def _top(lesson: Lesson, pupil: str, frame: PageFrame) -> list[Box]:
    lang, width = frame.lang, frame.width
    total = Phrase("paper.sheet.total", total=rounded(lesson.total)).say(lang)
    mark = line(total, HEADING) if lesson.total else Box()
    label = line(Phrase("paper.sheet.name").say(lang))
    date = beside([line(Phrase("paper.sheet.date").say(lang)), rule(28, 6)], 2)
    room = width - label.width - date.width - 2 - GUTTER
    name = paragraph(pupil, room, HEADING) if pupil else rule(room, 6)
    title = stacked(worded(lesson.title, lang, width - mark.width - GUTTER, TITLE))
    return [spread(title, mark, width), spread(beside([label, name], 2), date, width).padded(top=3)]


def _reading(page: UngradedStep, frame: PageFrame) -> list[Box]:
    lang, width = frame.lang, frame.width
    title = [one.kept() for one in worded(page.title, lang, width, HEADING)]
    top = [rule(width, 3).padded(bottom=1.5).kept(), *title, Box(0, 1 if title else 0).kept()]
    if page.picture is None:
        text = told(page.text, lang, width)
        return [*top, *_short_together(text)] if text or title else []
    picture = pictured(page.picture, *PICTURE_SIZE, TO_LOOK_AT)
    column = stacked(told(page.text, lang, width - picture.width - GUTTER))
    if column.height < picture.height + 25:
        return [*top, spread(column, picture, width, align=0)]
    return [
        *top,
        *_short_together([*told(page.text, lang, width), picture.centred(width).padded(top=2)]),
    ]


def _short_together(lines: list[Box]) -> list[Box]:
    return together(lines) if sum(one.height for one in lines) < 90 else lines or [Box()]


def _question(posed: Posed, frame: PageFrame) -> list[Box]:
    """Beside its scene if there is room, and on one page if it can be."""
    width, scene = frame.width, posed.scene or posed.step.picture
    intro = told(posed.step.intro, frame.lang, width)
    top = [frame.heading(posed, width), *intro, Box(0, 1.5 if intro else 0)]
    if scene is None:
        return together([*top, *_asked(posed, width), *answers(posed, width)])
    if posed.scene and posed.step.picture:  # apart, so that the squares keep their size
        above = pictured(posed.step.picture, *PICTURE_SIZE, TO_LOOK_AT)
        top.append(above.centred(width).padded(bottom=2))
    squares = TO_DRAW_IN if posed.scene else TO_LOOK_AT
    if posed.paper.is_true_scale:
        squares = (10, 10)
    picture = pictured(scene, *SCENE_SIZE, squares).within(width, frame.height * 0.7)
    room = width - picture.width - GUTTER
    if room >= NARROWEST_COLUMN and not posed.question.IS_WRITTEN:
        column = stacked([*_asked(posed, room), *answers(posed, room)])
        if column.height < picture.height + 25:
            return together([*top, spread(column, picture, width, align=0)])
    below = picture.centred(width).padded(top=2)
    return together([*top, *_asked(posed, width), below, *answers(posed, width)])


def _asked(posed: Posed, width: float) -> list[Box]:
    lang = posed.voice.lang
    texts = [one for text in posed.wording for one in worded(text, lang, width)]
    how = worded(posed.paper.instruction, lang, width, INSTRUCTION)
    return [*texts, *([Box(0, 1), *how] if how else [])]

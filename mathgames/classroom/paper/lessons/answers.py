"""Room to answer: boxes to tick, lines and matrices to fill. In a key, they are filled."""

from dataclasses import replace

from mathgames.classroom.paper.layout.boxes import Box, beside, drawn, frame, rows_of, rule, stacked
from mathgames.classroom.paper.layout.fonts import BODY, Font
from mathgames.classroom.paper.layout.maths import matrix
from mathgames.classroom.paper.layout.text import line, paragraph
from mathgames.classroom.paper.lessons.content import worded
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import box, polyline
from mathgames.drawing.scene import Extent
from mathgames.language.catalogue import Text, say
from mathgames.play.screen import Form

HANDWRITING = 9  # the height of a line of it
LONG_ANSWER = 15  # an example of more characters than this calls for two lines
_TICK_BOX = 7


def answers(posed: Posed, width: float, font: Font = BODY) -> list[Box]:
    """A key has only what is ticked."""
    lang = posed.voice.lang
    options = [
        _option(label, ticked, lang, width, font)
        for label, ticked in posed.paper.options
        if ticked or not posed.is_solved
    ]
    in_a_row = sum(one.width + 8 for one in options) <= width + 8
    are_short = all(one.width < width / 4 for one in options)
    rows = rows_of(options, width, 8) if in_a_row or are_short else options
    forms = [
        _form(form, lang, width, font, is_solved=posed.is_solved) for form in posed.paper.forms
    ]
    return [row.padded(top=1.8) for row in (*rows, *rows_of(forms, width, 6))]


def _option(label: Text, ticked: bool, lang: str, width: float, font: Font) -> Box:
    square = Shape(box(2 + 2j, 4, 4, 0.5), stroke=palette.INK, width=0.3)
    tick = Shape(polyline(0.7 + 2j, 1.7 + 0.8j, 3.8 + 4j), stroke=palette.GOOD, width=0.7)
    sign = drawn([square, tick][: 1 + ticked], Extent(0, 0, 4, 4))
    sign = Box(_TICK_BOX, sign.height, ((0, sign),), baseline=3.3)
    return beside([sign, stacked(worded(label, lang, width - _TICK_BOX, font))])


def _form(form: Form, lang: str, width: float, font: Font, *, is_solved: bool) -> Box:
    label = paragraph(say(form.label, lang), width, replace(font, bold=False))
    if form.bracketed:
        cells = [
            [line(field.text, font) if is_solved else frame(12, HANDWRITING) for field in row]
            for row in form.rows
        ]
        return beside([label, matrix(cells, font)], 2)
    ((field,),) = form.rows
    room = min(width - label.width - 2, 45)
    if is_solved:
        return stacked(rows_of([label, paragraph(field.text, width, font)], width, 2))
    if field.lines > 1 or len(say(field.example, lang)) > LONG_ANSWER:
        return stacked([label, *[rule(width, HANDWRITING)] * max(field.lines, 2)]).padded(top=1)
    return beside([label, rule(room, HANDWRITING - 2)], 2)

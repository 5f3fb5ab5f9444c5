"""Room to answer: boxes to tick, lines and matrices to fill. In a key, they are filled."""

from collections.abc import Iterator
from itertools import groupby

from mathgames.classroom.paper.document import Node, node
from mathgames.classroom.paper.lessons.bulk import width_of
from mathgames.classroom.paper.lessons.content import worded
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.language.catalogue import say
from mathgames.play.screen import Form

HANDWRITING = 9  # the height of a line of it
LONG_ANSWER = 15  # an answer of more characters than this has lines of its own
SHORT_OPTION = 38  # options no wider than this share a row


def answers(posed: Posed) -> Iterator[Node]:
    """A key has only what is ticked."""
    lang, is_solved = posed.voice.lang, posed.is_solved
    options = [
        node("option", node("answer" if ticked else "div", *worded(label, lang)), ticked=ticked)
        for label, ticked in posed.paper.options
        if ticked or not is_solved
    ]
    if options:
        yield node("options", *options, in_rows=max(map(width_of, options)) <= SHORT_OPTION)
    forms = (_form(form, lang, is_solved=is_solved) for form in posed.paper.forms)
    for are_short, some in groupby(forms, lambda form: form.kind == "form"):
        yield node("forms" if are_short else "div", *some)


def _form(form: Form, lang: str, *, is_solved: bool) -> Node:
    label = say(form.label, lang)
    if form.bracketed:
        fields = (field for row in form.rows for field in row)
        cells = (node("answer", field.text) if is_solved else node("cell") for field in fields)
        matrix = node("matrix", *cells, columns=len(form.rows[0]))
        return node("form", label, matrix)
    ((field,),) = form.rows
    if is_solved:
        if len(field.text) > LONG_ANSWER:
            return node("div", node("p", label), node("answer", node("p", field.text)))
        return node("form", label, node("answer", field.text))
    if field.lines > 1 or len(say(field.example, lang)) > LONG_ANSWER:
        lines = [node("blank", height=HANDWRITING)] * max(field.lines, 2)
        return node("ruled", node("p", label), *lines)
    return node("form", label, node("blank", width=45, height=HANDWRITING - 3))

"""A lesson on paper: worksheets, and a key that is a file of its own, lest it be handed out."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby

from mathgames.classroom.paper.document import (
    SURELY_FITS,
    Content,
    Document,
    Node,
    height_of,
    node,
    width_of,
)
from mathgames.classroom.paper.pictures import drawn, for_print, prose, scale_check
from mathgames.drawing.marks import Label
from mathgames.drawing.scene import NO_SCENE, Scene
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.question import PaperForm, Question
from mathgames.exercises.screen import rounded
from mathgames.exercises.step import Step, UngradedStep
from mathgames.exercises.texts import Translated, has_markup
from mathgames.language.catalogue import Joined, Phrase, Text, say
from mathgames.language.errors import IllegalError
from mathgames.language.voice import Voice
from mathgames.play.screen import Form

#: What both A4 and Letter leave to a figure.
WIDTH, HEIGHT = 182, 200
GUTTER = 6
#: The least and the most that the side of a square measures.
TO_DRAW_IN, TO_LOOK_AT = (5, 9), (0, 6)
CENTIMETRE = 10
SMALLEST_LETTER = 2.5
LONGEST_NAME = 90
MOST_PUPILS = 500


@dataclass(frozen=True)
class Posed:
    """A question as one pupil gets it, on a worksheet or in a key."""

    number: int
    step: Step
    question: Question
    voice: Voice
    is_solved: bool = False

    @classmethod
    def all_of(cls, lesson: Lesson, voice: Voice) -> "list[Posed]":
        """As the teacher wrote them, under the numbers by which their marks are entered."""
        return [
            cls(number, step, step.question, replace(voice, level=step.level or voice.level))
            for number, step in enumerate(lesson.steps, 1)
            if isinstance(step, Step)
        ]

    def for_pupil(self, lesson_id: str, pupil: str) -> "Posed":
        if not (self.step.varies and pupil):
            return self
        return replace(self, question=self.step.question_for(lesson_id, pupil))

    @property
    def wording(self) -> tuple[Text, ...]:
        return self.step.wording(self.question, self.voice)

    @cached_property
    def paper(self) -> PaperForm:
        return self.question.on_paper(self.voice, self.is_solved)

    @property
    def scene(self) -> Scene | None:
        """The question's own, beside which its step may have a picture."""
        return None if self.paper.scene == NO_SCENE else self.paper.scene

    @property
    def is_reduced(self) -> bool:
        """Whether its figure, which is to be measured, is too large for the page."""
        return self.paper.is_true_scale and _true_unit(self.paper.scene) < CENTIMETRE

    @property
    def scale_note(self) -> tuple[Node, ...]:
        return _aside(Phrase("paper.sheet.reduced"), self.voice.lang) if self.is_reduced else ()

    @property
    def solution(self) -> Text:
        """Where the teacher gives the key, only the teacher's own words add anything."""
        text = self.step.solution or self.paper.solution or self.question.solution(self.voice)
        return "" if self.step.is_worded and not isinstance(text, Translated) else text


# The two documents.


def require_printable(lesson: Lesson, pupils: Sequence[str]) -> None:
    lesson.require_key()
    if len(pupils) > MOST_PUPILS:
        raise IllegalError(Phrase("paper.too_many", count=len(pupils), most=MOST_PUPILS))


def key_name(stem: str, lang: str) -> str:
    return Phrase("paper.key.file", stem=stem).say(lang)


def documents(lesson: Lesson, pupils: Iterable[str], voice: Voice) -> tuple[Document, Document]:
    """With no pupil, one worksheet that has no name."""
    lang, written = voice.lang, Posed.all_of(lesson, voice)
    names, sheets, own, reduced = [], [], [], set[int]()
    for pupil in pupils:  # the sheet and its key together, while their drawings are in the caches
        questions = [one.for_pupil(lesson.id, pupil) for one in written]
        names.append(pupil)
        sheets.append([_worksheet(lesson, pupil, questions, lang)])
        own += _solved([one for one in questions if one.step.varies], pupil, pupil)
        reduced.update(one.number for one in questions if one.is_reduced)
    if names:
        shared = [one for one in written if not one.step.varies]
        parts = _solved(shared, Phrase("paper.key.shared").say(lang)) + own
    else:
        sheets, parts = [[_worksheet(lesson, "", written, lang)]], _solved(written)
        reduced.update(one.number for one in written if one.is_reduced)
    title = Phrase("paper.key.title", title=lesson.title).say(lang)
    warnings = tuple(Phrase("paper.too_large", number=number) for number in sorted(reduced))
    return (
        Document(say(lesson.title, lang), lang, sheets, names, warnings),
        Document(title, lang, [[_key(lesson, title, _ruler(written, lang) + parts, lang)]], names),
    )


# What both share: texts and scenes, headings and pages.


def worded(text: Text, lang: str) -> tuple[Content, ...]:
    """As on screen, what the teacher wrote may be Markdown, and the kit's own words are not."""
    words = say(text, lang)
    if isinstance(text, Translated) and has_markup(words):
        return prose(words)
    return (node("p", words),) if words else ()


def told(text: Text, lang: str) -> tuple[Content, ...]:
    """Prose, less any paragraph about the screen: one that says to press **Check**."""
    verbs = Phrase("paper.press").say(lang).replace(", ", "|")
    button = Phrase("button.check").say(lang)
    order = re.compile(rf"\b(?:{verbs})\b[^.!?]*\*\*{button}\*\*", re.IGNORECASE)
    parts = say(text, lang).split("\n\n")
    return prose("\n\n".join(part for part in parts if not order.search(part)))


def _aside(text: Text, lang: str) -> tuple[Node, ...]:
    words = worded(text, lang)
    return (node("aside", *words),) if words else ()


def _unit_of(scene: Scene, room: tuple[float, float], squares: tuple[int, int]) -> float:
    """To fit a room if its squares allow. Those to draw in are whole mm, for a ruler."""
    (least, most), fitting = squares, _fitting(scene, *room)
    unit = max(least, min(math.floor(fitting), most)) if least else min(fitting, most)
    return min(unit, _fitting(scene, WIDTH, HEIGHT))


def _true_unit(scene: Scene) -> float:
    """A centimetre, unless the page is too small."""
    return min(CENTIMETRE, _fitting(scene, WIDTH, HEIGHT))


def _fitting(scene: Scene, width: float, height: float) -> float:
    return min(width / scene.extent.width, height / scene.extent.height)


def _pictured(scene: Scene, unit: float, lang: str) -> Node:
    marks = for_print(scene.at_rest())
    legible = (_legible(mark, unit) if isinstance(mark, Label) else mark for mark in marks)
    return drawn(legible, scene.extent, unit, lang, overrun=0)


def _ruler(questions: Iterable[Posed], lang: str) -> list[Node]:
    """To check the printer by, if any figure is to be measured."""
    is_needed = any(one.paper.is_true_scale for one in questions)
    return [node("centred", scale_check(lang))] if is_needed else []


@lru_cache(maxsize=1024)
def _legible(label: Label, unit: float) -> Label:
    """Small letters grow, by no more than the room around them is likely to allow."""
    return replace(label, size=max(label.size, min(label.size * 1.35, SMALLEST_LETTER / unit)))


def _heading(posed: Posed, label: Node | None = None) -> Node:
    step, lang = posed.step, posed.voice.lang
    key = "paper.sheet.worth" if posed.is_solved else "paper.sheet.mark"
    worth = Phrase("paper.sheet.challenge") if step.challenge else None
    worth = worth or Phrase(key, count=rounded(step.points))
    title = label or node("heading", *worded(step.title, lang))
    number = node("heading", f"{posed.number}.")
    return node("line", number, title, node("note", worth.say(lang)), wide=1)


def _cut_short(text: str) -> Node:
    short = text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}…"
    return node("small", short.replace("\n", " "))


def pages(body: Iterable[Content], name: str, lang: str) -> Node:
    folio = Phrase("paper.sheet.page", number="#").say(lang)
    return node("pages", _cut_short(name), node("div", *body), folio=folio)


# Room to answer: boxes to tick, lines and matrices to fill. In a key, they are filled.

HANDWRITING = 9  # the height of a line of it
LONG_ANSWER = 15  # an answer of more characters than this has lines of its own
SHORT_OPTION = 38  # options no wider than this share a row


def _answers(posed: Posed) -> Iterator[Node]:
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


# One pupil's worksheet.

SCENE_SIZE, PICTURE_SIZE = (110, 72), (85, 55)
#: A scene this many times as wide as it is high takes the width of the page, with larger squares.
STRIP, STRIP_SQUARES = 2.1, (5, 14)
NARROWEST_COLUMN = 62
OVERHANG = 30  # how far words may run below the figure that they are beside
SHORT_READING = 90  # one no higher than this stays on one page


def _worksheet(lesson: Lesson, pupil: str, questions: Sequence[Posed], lang: str) -> Node:
    """With no name, it has a line to write one on. Games are left out."""
    body, posed = _top(lesson, pupil, lang) + _ruler(questions, lang), iter(questions)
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
    return _pictured(scene, _unit_of(scene, PICTURE_SIZE, TO_LOOK_AT), lang)


def _question(posed: Posed) -> Node:
    lang, scene = posed.voice.lang, posed.scene or posed.step.picture
    asked = [one for text in posed.wording for one in worded(text, lang)]
    asked += (*_aside(posed.paper.instruction, lang), *posed.scale_note)
    top = [_heading(posed), *told(posed.step.intro, lang)]
    if scene is None:
        return node("section", *top, *asked, *_answers(posed))
    if posed.scene and posed.step.picture:  # apart, so that the squares keep their size
        top.append(node("centred", _illustration(posed.step.picture, lang)))
    figure = _pictured(scene, _unit(posed, scene), lang)
    arranged = _one_below_another if posed.question.IS_WRITTEN else _illustrated
    return arranged(top, asked, figure, list(_answers(posed)))


def _unit(posed: Posed, scene: Scene) -> float:
    if not posed.scene:
        return _unit_of(scene, SCENE_SIZE, TO_LOOK_AT)
    if posed.paper.is_true_scale:
        return _true_unit(scene)
    if scene.extent.width >= STRIP * scene.extent.height:
        return _unit_of(scene, (WIDTH, SCENE_SIZE[1]), STRIP_SQUARES)
    return _unit_of(scene, SCENE_SIZE, TO_DRAW_IN)


# The key: the notes, the answers that all share, then each pupil's own.

COLUMN = (WIDTH - GUTTER) / 2
KEY_SCENE_SIZE = (COLUMN, 52)
MOST_WORDS = SURELY_FITS - 15  # the height of those of an entry that shares its row


def _key(lesson: Lesson, title: str, parts: Iterable[Node], lang: str) -> Node:
    body = node("h1", *prose(title)), node("key", *_notes(lesson, lang), *parts)
    return pages(body, title, lang)


def _solved(questions: Sequence[Posed], title: str = "", pupil: str = "") -> list[Node]:
    """The answers to some questions, under a title."""
    entries = [_entry(replace(one, is_solved=True), pupil) for one in questions]
    parts = [node("h2", title)] if title and entries else []
    for are_halves, some in groupby(entries, lambda one: one.kind == "entry"):
        run = list(some)
        parts += [node("entries", *run)] if are_halves else run
    return parts


def _notes(lesson: Lesson, lang: str) -> Iterator[Content]:
    steps = enumerate(lesson.steps, 1)
    if games := tuple(
        number for number, step in steps if isinstance(step, UngradedStep) and step.game
    ):
        yield from _aside(
            Phrase("paper.key.games", count=len(games), steps=Joined(games, ", ")), lang
        )
    for name, text in lesson.notes.items():
        yield node("h3", Phrase(f"paper.notes.{name}").say(lang))
        yield from prose(text.say(lang))


def _entry(posed: Posed, pupil: str) -> Node:
    """One pupil's has their name, since a page may start with it, and no worked solution.

    A figure at true scale keeps it, so that the key can be laid over the pupil's work.
    """
    lang, scene, is_true_scale = posed.voice.lang, posed.scene, posed.paper.is_true_scale
    parts: list[Content] = [_heading(posed, _cut_short(pupil) if pupil else None)]
    parts += [one for text in posed.wording for one in worded(text, lang)]
    parts += [*_answers(posed), node("answer", *worded(posed.paper.remark, lang))]
    below = () if pupil else _aside(posed.solution, lang)
    is_half = not is_true_scale and height_of((*parts, *below), COLUMN) <= MOST_WORDS
    if scene:
        unit = _true_unit(scene) if is_true_scale else _unit_of(scene, KEY_SCENE_SIZE, TO_LOOK_AT)
        parts += [*posed.scale_note, node("centred", _pictured(scene, unit, lang))]
    return node("entry" if is_half else "section", *parts, *below)

"""The teacher's key: the notes, the answers that all share, then each pupil's own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from mathgames.classroom.paper.document import Content, Node, node
from mathgames.classroom.paper.lessons.answers import answers
from mathgames.classroom.paper.lessons.bulk import SURELY_FITS, height_of
from mathgames.classroom.paper.lessons.content import (
    GUTTER,
    TO_LOOK_AT,
    WIDTH,
    aside,
    cut_short,
    heading,
    pages,
    pictured,
    scale_note,
    true_unit,
    unit_of,
    worded,
)
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.classroom.paper.prose import prose
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.step import UngradedStep
from mathgames.language.catalogue import Joined, Phrase

COLUMN = (WIDTH - GUTTER) / 2
SCENE_SIZE = (COLUMN, 52)
MOST_WORDS = SURELY_FITS - 15  # the height of those of an entry that shares its row


def key(lesson: Lesson, title: str, parts: Iterable[Node], lang: str) -> Node:
    body = node("h1", *prose(title)), node("key", *_notes(lesson, lang), *parts)
    return pages(body, title, lang)


def solved(questions: Sequence[Posed], title: str = "", pupil: str = "") -> list[Node]:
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
        yield from aside(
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
    parts: list[Content] = [heading(posed, cut_short(pupil) if pupil else None)]
    parts += [one for text in posed.wording for one in worded(text, lang)]
    parts += [*answers(posed), node("answer", *worded(posed.paper.remark, lang))]
    below = () if pupil else aside(posed.solution, lang)
    is_half = not is_true_scale and height_of((*parts, *below), COLUMN) <= MOST_WORDS
    if scene:
        unit = true_unit(scene) if is_true_scale else unit_of(scene, SCENE_SIZE, TO_LOOK_AT)
        parts += [*scale_note(posed), node("centred", pictured(scene, unit, lang))]
    return node("entry" if is_half else "section", *parts, *below)

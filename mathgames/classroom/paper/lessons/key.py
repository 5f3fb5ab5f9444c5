"""The teacher's key: the notes, the answers that all share, then each pupil's own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from mathgames.classroom.paper.layout.boxes import Box, beside, stacked
from mathgames.classroom.paper.layout.fonts import HEADING, TITLE, Font
from mathgames.classroom.paper.layout.prose import prose
from mathgames.classroom.paper.layout.text import paragraph
from mathgames.classroom.paper.lessons.answers import answers
from mathgames.classroom.paper.lessons.content import TO_LOOK_AT, pictured, worded
from mathgames.classroom.paper.lessons.frame import GUTTER, PageFrame, cut_short
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.exercises.lesson import Lesson
from mathgames.exercises.ungraded import UngradedStep
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.voice import Voice

TEXT, SOLUTION, ANSWER = Font(9), Font(9, italic=True), Font(9, bold=True)
SCENE_HEIGHT = 52


def key(
    lesson: Lesson, pupils: Iterable[str] | None, voice: Voice, frame: PageFrame
) -> Iterator[Box]:
    title = Phrase("paper.key.title", title=lesson.title).say(frame.lang)
    shared = [one for one in Posed.all_of(lesson, "", voice) if pupils is None or not one.varies]
    boxes = chain(
        prose(title, frame.width, TITLE),
        _notes(lesson, frame),
        [_section(Phrase("paper.key.shared").say(frame.lang), frame)] if pupils and shared else [],
        _entries(shared, frame),
        chain.from_iterable(_own(lesson, pupil, voice, frame) for pupil in pupils or ()),
    )
    return frame.pages(boxes, title)


def _notes(lesson: Lesson, frame: PageFrame) -> Iterator[Box]:
    steps = enumerate(lesson.steps, 1)
    if games := tuple(
        number for number, step in steps if isinstance(step, UngradedStep) and step.game
    ):
        left_out = Phrase("paper.key.games", count=len(games), steps=Joined(games, ", "))
        yield paragraph(left_out.say(frame.lang), frame.width, SOLUTION)
    for name, text in lesson.notes.items():
        heading = Phrase(f"paper.notes.{name}").say(frame.lang)
        yield paragraph(heading, frame.width, ANSWER).padded(top=2).kept()
        yield from prose(text.say(frame.lang), frame.width, TEXT)


def _own(lesson: Lesson, pupil: str, voice: Voice, frame: PageFrame) -> list[Box]:
    own = [one for one in Posed.all_of(lesson, pupil, voice) if one.varies]
    entries = _entries(own, frame, pupil)
    return [_section(pupil, frame), *entries] if own else []


def _section(title: str, frame: PageFrame) -> Box:
    return paragraph(title, frame.width, replace(HEADING, size=14)).padded(top=7).kept()


def _entries(questions: list[Posed], frame: PageFrame, pupil: str = "") -> Iterator[Box]:
    """Two to a row, but for one so long that it must run on from page to page."""
    half, waiting = (frame.width - GUTTER) / 2, list[Box]()
    for posed in (replace(one, is_solved=True) for one in questions):
        entry = stacked(_entry(posed, half, frame, pupil))
        is_long = entry.height > frame.height * 0.7
        waiting += [] if is_long else [entry]
        if waiting and (is_long or len(waiting) == 2):
            yield beside(waiting, GUTTER, align=0)
            waiting = []
        if is_long:
            yield from _entry(posed, frame.width, frame, pupil)
    yield from waiting


def _entry(posed: Posed, width: float, frame: PageFrame, pupil: str) -> list[Box]:
    """One pupil's has their name, since a page may start with it, and no worked solution."""
    lang, scene = frame.lang, posed.scene
    boxes = [frame.heading(posed, width, cut_short(pupil, width / 2) if pupil else None)]
    boxes += [one for text in posed.wording for one in worded(text, lang, width, TEXT)]
    boxes += answers(posed, width, ANSWER)
    boxes += worded(posed.paper.remark, lang, width, ANSWER)
    if scene:
        boxes.append(
            pictured(scene, width, SCENE_HEIGHT, TO_LOOK_AT).centred(width).padded(top=1.5)
        )
    if not pupil and posed.solution:
        boxes += [Box(0, 1.5), *worded(posed.solution, lang, width, SOLUTION)]
    return boxes

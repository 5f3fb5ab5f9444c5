"""A class's worksheets, and their key: a file of its own, lest it be handed out by mistake."""

from collections.abc import Iterable, Sequence

from mathgames.classroom.paper.document import Document
from mathgames.classroom.paper.lessons.content import is_reduced, ruler
from mathgames.classroom.paper.lessons.key import key, solved
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.classroom.paper.lessons.worksheet import worksheet
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError
from mathgames.language.voice import Voice

MOST_PUPILS = 500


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
        sheets.append([worksheet(lesson, pupil, questions, lang)])
        own += solved([one for one in questions if one.varies], pupil, pupil)
        reduced.update(one.number for one in questions if is_reduced(one))
    if names:
        shared = [one for one in written if not one.varies]
        parts = solved(shared, Phrase("paper.key.shared").say(lang)) + own
    else:
        sheets, parts = [[worksheet(lesson, "", written, lang)]], solved(written)
        reduced.update(one.number for one in written if is_reduced(one))
    title = Phrase("paper.key.title", title=lesson.title).say(lang)
    warnings = tuple(Phrase("paper.too_large", number=number) for number in sorted(reduced))
    return (
        Document(say(lesson.title, lang), lang, sheets, names, warnings),
        Document(title, lang, [[key(lesson, title, ruler(written, lang) + parts, lang)]], names),
    )

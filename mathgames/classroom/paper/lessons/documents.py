"""A class's worksheets, and their key: a file of its own, lest it be handed out by mistake."""

from collections.abc import Iterable, Iterator, Sequence

from mathgames.classroom.paper.document import Document
from mathgames.classroom.paper.lessons.content import CENTIMETRE, true_unit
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
        reduced.update(_reduced(questions))
    if names:
        shared = [one for one in written if not one.varies]
        parts = solved(shared, Phrase("paper.key.shared").say(lang)) + own
    else:
        sheets, parts = [[worksheet(lesson, "", written, lang)]], solved(written)
        reduced.update(_reduced(written))
    title = Phrase("paper.key.title", title=lesson.title).say(lang)
    warnings = tuple(Phrase("paper.too_large", number=number) for number in sorted(reduced))
    return (
        Document(say(lesson.title, lang), lang, sheets, names, warnings),
        Document(title, lang, [[key(lesson, title, parts, lang)]], names),
    )


def _reduced(questions: Iterable[Posed]) -> Iterator[int]:
    for posed in questions:
        if posed.paper.is_true_scale and true_unit(posed.paper.scene) < CENTIMETRE:
            yield posed.number

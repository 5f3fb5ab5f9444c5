"""What in a lesson's texts would not be shown or printed as its author meant it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from mathgames.drawing.formula import typeset
from mathgames.drawing.formula.mathml import is_command
from mathgames.exercises.faults import Fault, Faults
from mathgames.exercises.question import Keys
from mathgames.exercises.spans import formulas, outside
from mathgames.exercises.spelling import Spelt, spelt_lesson
from mathgames.exercises.texts import read_text
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import InputError, UnreadableError, quote
from mathgames.language.locale import LANGUAGES

_TEXTS = ("title", "summary", "notes", "intro", "text", "choices", "why", "hints", "solution")


def misprints(lesson: Keys, name: str) -> list[Fault]:
    """From the file's tables, so that they are found beside its other faults."""
    faults = Faults()
    for place, table in _tables(lesson):
        model = ["answer"] if table.keys.get("kind") == "written" else []
        for key in filter(table.keys.__contains__, (*_TEXTS, "again", *model)):
            for text in _texts(table.keys[key]):
                with faults.at(name, *place, table.name_of(key)):
                    _proofread(text)
    return faults.found


def _tables(lesson: Keys) -> Iterator[tuple[tuple[Text, ...], Spelt]]:
    head, steps = spelt_lesson(lesson)
    yield (), head
    for number, step in enumerate(steps, 1):
        if "id" in step.keys:
            name = quote(str(step.keys["id"]))
            yield (Phrase("lesson.named_step", number=number, id=name),), step
        else:
            yield (Phrase("lesson.step", number=number),), step


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from _texts([one for key, one in value.items() if key != "picture"])
    elif isinstance(value, list):
        for one in value:
            yield from _texts(one)
    elif isinstance(value, str):
        with suppress(InputError):  # which the lesson's own reader reports
            yield read_text(value).say(LANGUAGES[0])


def _proofread(text: str) -> None:
    faults = Faults()
    for span in formulas(text):
        with faults.at():
            typeset(span.content, display=span.kind == "display")
    faults.found += (Fault((), UnreadableError(cause)) for cause in _strays(text))
    faults.raise_any()


def _strays(text: str) -> Iterator[Phrase]:
    words = " ".join(outside(text))
    commands = re.findall(r"\\[a-zA-Z]{2,}", words)
    if command := next(filter(is_command, commands), None):
        yield Phrase("lesson.bare_command", command=command)
    for name in re.findall(r"!\[[^\[\]]*\]\(([^()\s]+\.\w{3,4})\)", words):
        yield Phrase("lesson.picture_file", name=quote(name))

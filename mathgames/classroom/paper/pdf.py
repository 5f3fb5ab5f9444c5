"""A document as a PDF, set by typst. It gets one fixed program, and the document as JSON."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import typst

from mathgames.classroom.outputs import OutputFile, file_stem
from mathgames.classroom.paper.document import SIZES, Document, Svg
from mathgames.classroom.paper.lessons import documents, key_name, require_printable
from mathgames.drawing.fonts import FAMILY, fonts_for
from mathgames.drawing.marks import FONT
from mathgames.exercises.lesson import Lesson
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import one_of, quote

NO_LETTER = "□"
_PROGRAM = Path(__file__).with_name("pages.typ")


class Pdf(NamedTuple):
    content: bytes
    warnings: tuple[Phrase, ...]

    @property
    def pages(self) -> int:
        return len(re.findall(rb"<<\s*/Type\s*/Page\b", self.content))


def lesson_as_pdf(
    lesson: Lesson, pupils: Sequence[str] = (), lang: str | None = None, size: str = "a4"
) -> tuple[OutputFile, OutputFile]:
    """The worksheets, with the warnings of both files, and their key."""
    require_printable(lesson, pupils)
    voice, stem, size = lesson.voice(lang), file_stem(lesson.id), one_of("size", size, SIZES)
    sheets, key = typeset_all(documents(lesson, pupils, voice), size)
    return (
        OutputFile(f"{stem}.pdf", sheets.content, warnings_of((sheets, key))),
        OutputFile(f"{key_name(stem, voice.lang)}.pdf", key.content),
    )


def warnings_of(files: Iterable[Pdf]) -> tuple[Phrase, ...]:
    return tuple(dict.fromkeys(warning for file in files for warning in file.warnings))


def typeset_all(several: Iterable[Document], size: str, *, duplex: bool = False) -> list[Pdf]:
    with ThreadPoolExecutor() as threads:  # typst lets go of Python's lock
        return list(threads.map(partial(typeset, size=size, duplex=duplex), several))


def typeset(document: Document, size: str, *, duplex: bool = False) -> Pdf:
    """With `duplex`, each booklet starts on the front of a sheet."""
    inputs = _as_json(document)
    fonts, families, missing = fonts_for(set(re.findall("[^ -~]", "".join(inputs.values()))))
    if missing:
        squares = dict.fromkeys(map(ord, missing), NO_LETTER)
        inputs = {name: text.translate(squares) for name, text in inputs.items()}
    inputs["settings"] = json.dumps({"size": SIZES[size], "duplex": duplex, "fonts": families})
    compiler = typst.Compiler(_PROGRAM, _PROGRAM.parent, fonts, sys_inputs=inputs)
    content = compiler.compile(format="pdf", pdf_tags=False)
    assert isinstance(content, bytes)
    return Pdf(content, (*document.warnings, *_unprintable(document.pupils, missing)))


def _as_json(document: Document) -> dict[str, str]:
    """In the tree, a number stands for each SVG."""
    numbers: dict[Svg, int] = {}
    tree = json.dumps(
        (document.title, document.lang, document.booklets),
        default=lambda svg: numbers.setdefault(svg, len(numbers)),
        ensure_ascii=False,
    )
    svgs = [one.text.replace(f'font-family="{FONT}"', f'font-family="{FAMILY}"') for one in numbers]
    return {"document": tree, "svgs": json.dumps(svgs, ensure_ascii=False)}


def _unprintable(pupils: Sequence[str], missing: set[str]) -> Iterator[Phrase]:
    yield from (Phrase("paper.no_font", name=name) for name in pupils if missing & set(name))
    if elsewhere := missing.difference(*pupils):
        yield Phrase("paper.no_font", name=quote("".join(sorted(elsewhere))))

"""A document as a PDF, set by typst. It gets one fixed program, and the document as JSON."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from struct import error as struct_error
from typing import NamedTuple

import typst
from fontTools.ttLib import TTFont, TTLibError

from mathgames.classroom.outputs import OutputFile, file_stem
from mathgames.classroom.paper.document import SIZES, Document, Svg
from mathgames.classroom.paper.lessons import documents, key_name, require_printable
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
    fonts, families, missing = _fonts_for(set(re.findall("[^ -~]", "".join(inputs.values()))))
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


# The fonts that have the letters of a document.

#: matplotlib carries this font, so a page is the same on every machine.
FAMILY = "DejaVu Sans"
#: TeX's fonts and the last resort hold other signs than they claim.
_MISLEADING = ("cm", "Last Resort", "LastResort", "STIXNonUnicode", "STIXSize", ".")


def _fonts_for(letters: set[str]) -> tuple[typst.Fonts, list[str], set[str]]:
    """With their families, in the order that they are tried, and the letters that none has.

    The machine's own fonts are slow to list, so they are a last recourse.
    """
    families, missing = [FAMILY], letters - _letters(str(_folder() / "DejaVuSans.ttf"), 0)
    if not missing:
        return _fonts(with_system=False), families, missing
    for family, has in _installed():
        if missing & has:
            families.append(family)
            missing -= has
        if not missing:
            break
    return _fonts(with_system=True), families, missing


def _installed() -> Iterator[tuple[str, frozenset[str]]]:
    """Each family by its plainest face, those without serifs first."""
    faces = sorted(
        _fonts(with_system=True).fonts(),
        key=lambda one: (one.style != "normal", abs(one.weight - 400), "Sans" not in one.family),
    )
    seen = {FAMILY}
    for face in faces:
        if face.path and face.family not in seen and not face.family.startswith(_MISLEADING):
            seen.add(face.family)
            yield face.family, _letters(face.path, face.index)


@cache
def _fonts(*, with_system: bool) -> typst.Fonts:
    return typst.Fonts(with_system, include_embedded_fonts=False, font_paths=[_folder()])


def _folder() -> Path:
    """Found without importing matplotlib, which is slow."""
    spec = find_spec("matplotlib")
    assert spec
    assert spec.origin
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"


def _letters(path: str, index: int) -> frozenset[str]:
    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            font.setGlyphOrder([])  # the glyphs' names are slow to read, and of no use here
            return frozenset(map(chr, font.getBestCmap() or ()))
    except (OSError, TTLibError, LookupError, ValueError, AssertionError, struct_error):
        return frozenset()  # a damaged font

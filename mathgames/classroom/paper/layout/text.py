"""Words and formulas, broken into lines."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TypeAlias

from mathgames.classroom.paper.layout.boxes import Box, SetText, beside, stacked
from mathgames.classroom.paper.layout.fonts import BODY, Font, printable

#: Text in one font, or something that is already set, such as a formula.
Run: TypeAlias = SetText | Box

ASCENT, LEADING = 1.02, 1.38  # in ems
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f\xad\u200b-\u200f\ufe0f]")
#: A word with the space after it. A point such as (3, 2) and an equation stay on one line.
_WORD = re.compile(r"\n|(?:\([^()\n]{1,16}\)| [=+−×] |[^ \n])+ ?| ")


def line(text: str, font: Font = BODY) -> Box:
    """One line, however long."""
    text = printable(_plain(text).replace("\n", " "))
    parts = ((font.em * ASCENT * 1j, SetText(text, font)),)
    return Box(font.width(text), font.em * LEADING, parts, font.em * ASCENT)


def paragraph(text: str, width: float, font: Font = BODY) -> Box:
    return stacked(lines([SetText(text, font)], width))


def lines(runs: Iterable[Run], width: float) -> list[Box]:
    filled: list[list[Run]] = [[]]
    used = 0.0
    for word in _words(runs, width):
        if word is None or (filled[-1] and used + _width(word, trimmed=True) > width):
            filled.append([])
            used = 0
        filled[-1] += word or []
        used += _width(word or [])
    return [_set(one) for one in filled if one]


def _plain(text: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFC", text).replace("\t", " "))


def _words(runs: Iterable[Run], width: float) -> Iterator[list[Run] | None]:
    """What stays on one line, such as a formula and its comma; None is a line break."""
    word: list[Run] = []
    for piece in _pieces(runs, width):
        text = piece.text if isinstance(piece, SetText) else ""
        if text == "\n" or _width([*word, piece], trimmed=True) > width:
            yield word
            word = []
        if text == "\n":
            yield None
            continue
        word.append(piece)
        if text.endswith(" "):
            yield word
            word = []
    yield word


def _pieces(runs: Iterable[Run], width: float) -> Iterator[Run]:
    for run in runs:
        if isinstance(run, Box):
            yield run.within(width)
            continue
        for word in _WORD.findall(_plain(run.text)):
            fits = run.font.width(word) <= width
            yield from (
                SetText(part, run.font) for part in ([word] if fits else _cut(word, width, run))
            )


def _cut(word: str, width: float, run: SetText) -> Iterator[str]:
    start, used = 0, 0.0
    for index, sign in enumerate(word):
        if used + run.font.width(sign) > width and index > start:
            yield word[start:index]
            start, used = index, 0
        used += run.font.width(sign)
    yield word[start:]


def _width(word: list[Run], *, trimmed: bool = False) -> float:
    total = sum(run.width if isinstance(run, Box) else run.font.width(run.text) for run in word)
    if trimmed and word and isinstance(last := word[-1], SetText) and last.text.endswith(" "):
        return total - last.font.width(" ")
    return total


def _set(runs: list[Run]) -> Box:
    """Neighbours in one font become one piece of text, which a reader can search and copy."""
    if isinstance(last := runs[-1], SetText):
        runs = [*runs[:-1], SetText(last.text.rstrip(" "), last.font)]
    boxes: list[Box] = []
    for font, group in groupby(runs, lambda run: run.font if isinstance(run, SetText) else None):
        if font:
            boxes.append(line("".join(run.text for run in group if isinstance(run, SetText)), font))
        else:
            boxes += [run for run in group if isinstance(run, Box)]
    return beside(boxes)

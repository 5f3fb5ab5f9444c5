"""What is to be printed, as a tree of plain data. Lengths are in mm.

Each kind of node is a function of pages.typ. Those that a lesson uses are also in pages.css.
"""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from mathgames.language.catalogue import Phrase

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}

#: Control codes, and what else no font draws or no XML holds.
UNSEEN = re.compile("[\0-\b\v-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\ud800-\udfff\ufe0f\ufffe\uffff]")
#: A point such as (3, 2), an equation, or a length.
_ONE_LINE = re.compile(r"\([^()\n]{1,16}\)| [=+−×] |\d [cm]m\b")
_LONG_WORD = re.compile(r"[^ \n]{28,}")


@dataclass(frozen=True)
class Svg:
    """A file holds it once, however often it is drawn."""

    text: str


class Node(NamedTuple):
    kind: str
    children: "tuple[Content, ...]"
    options: dict[str, float | str]


Content: TypeAlias = Node | Svg | str
#: Pages that one person gets, or that share their sheets when both sides are printed.
Booklet: TypeAlias = Sequence[Node]


class Document(NamedTuple):
    title: str
    lang: str
    booklets: Sequence[Booklet]
    pupils: Sequence[str] = ()
    warnings: tuple[Phrase, ...] = ()


def node(kind: str, *children: Content, **options: float | str) -> Node:
    parts = (_breakable(one) if isinstance(one, str) else one for one in children)
    return Node(kind, tuple(parts), options)


def row(*parts: Content, gap: float = 0, align: str = "top") -> Node:
    """Side by side, aligned by their "top", "horizon" or "bottom"."""
    return node("row", *parts, gap=gap, align=align)


def stack(*parts: Content, gap: float = 0, align: str = "left") -> Node:
    return node("stack", *parts, gap=gap, align=align)


@lru_cache(maxsize=4096)
def _breakable(text: str) -> str:
    """A line may end inside a word that is too long for it, but not inside a point."""
    text = UNSEEN.sub("", unicodedata.normalize("NFC", text).replace("\t", " "))
    text = _LONG_WORD.sub(lambda word: "\u200b".join(re.findall(".{1,7}", word[0])), text)
    return _ONE_LINE.sub(lambda found: found[0].replace(" ", "\u00a0"), text)


# Roughly how much room some nodes take, to choose how to arrange them. typst could measure them,
# but that would double the time that a class takes to print.

EM, LETTER, LINE = 3.7, 2, 5
#: What is reckoned no higher fits a page, even in bold and with each line half empty.
SURELY_FITS = 105
_WIDE = re.compile("[A-Zmw@%\u2e80-\U0010ffff]")  # these count twice
_RUNS = ("p", "h3", "small", "th", "td", "form", "line")


def width_of(part: Content) -> float:
    """On one line."""
    if not isinstance(part, Node):
        return (len(part) + len(_WIDE.findall(part))) * LETTER if isinstance(part, str) else 0
    width = float(part.options.get("width", 0))
    return width * EM if part.kind == "formula" else width + sum(map(width_of, part.children))


def height_of(parts: Iterable[Content], width: float) -> float:
    return sum(_height(part, width) for part in parts)


def _height(part: Content, width: float) -> float:
    """Each run of text counts for its lines, and for what in it is higher than a line."""
    if not isinstance(part, Node):
        return part.count("\n") * LINE if isinstance(part, str) else 0
    height = float(part.options.get("height", 0))
    if part.kind == "formula":
        return max(0, height * EM - LINE)
    lines = math.ceil(width_of(part) / width) if part.kind in _RUNS else part.kind == "hr"
    return height + lines * LINE + height_of(part.children, width)

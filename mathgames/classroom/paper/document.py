"""What is to be printed, as a tree of plain data. Lengths are in mm.

Each kind of node is a function of pages.typ. Those that a lesson uses are also in pages.css.
"""

import re
import unicodedata
from collections.abc import Sequence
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


class Printout(NamedTuple):
    """A file to offer, and what the teacher must know before printing it."""

    name: str
    content: bytes
    warnings: tuple[Phrase, ...]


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

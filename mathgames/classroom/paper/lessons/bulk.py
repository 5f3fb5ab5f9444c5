"""Roughly how much room some nodes take, to choose how to arrange them.

typst could measure them, but that would double the time that a class takes to print.
"""

import math
import re
from collections.abc import Iterable

from mathgames.classroom.paper.document import Content, Node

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

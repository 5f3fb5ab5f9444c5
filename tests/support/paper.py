"""Runs `mathgames print`, and reads back what is on the pages, in millimetres."""

from typing import NamedTuple

from click.testing import CliRunner
from pypdf import PdfReader

from mathgames.cli import main

MM = 25.4 / 72


class Written(NamedTuple):
    text: str
    x: float
    y: float
    size: float  # in points


def run(*arguments):
    return CliRunner().invoke(main, ["print", *map(str, arguments)], catch_exceptions=False)


def printed(path, *arguments):
    result = run(*arguments, "-o", path)
    assert result.exit_code == 0, result.output
    return PdfReader(path).pages


def size_of(page):
    return round(float(page.mediabox.width) * MM, 1), round(float(page.mediabox.height) * MM, 1)


def text_of(*pages):
    return " ".join(word for page in pages for word in page.extract_text().split())


def writing(page):
    found = []

    def note(text, outer, inner, _font, size):
        if text.strip():
            x, y = outer[4] + inner[4], outer[5] + inner[5]
            found.append(Written(text.strip(), x * MM, y * MM, size))

    page.extract_text(visitor_text=note)
    return found


def frames(page):
    """The (left, bottom, right, top) of each path that is painted."""
    found, numbers = [], []
    for operands, operator in page.get_contents().operations:
        if operator in (b"m", b"l", b"c"):
            numbers += [float(number) * MM for number in operands]
        elif operator in (b"S", b"f", b"B", b"n") and numbers:
            xs, ys, numbers = numbers[::2], numbers[1::2], []
            found.append((min(xs), min(ys), max(xs), max(ys)))
    return found[1:]  # after the page's own white


def sizes(page):
    return [(round(x2 - x1, 1), round(y2 - y1, 1)) for x1, y1, x2, y2 in frames(page)]

"""Runs `mathgames print`, and reads back what is on the pages, in millimetres."""

from io import BytesIO
from itertools import combinations
from typing import NamedTuple

import pypdfium2 as pdfium
from click.testing import CliRunner
from PIL import ImageOps
from pypdf import PdfReader

from mathgames.classroom.paper.document import Node
from mathgames.cli import main

MM = 25.4 / 72


class Written(NamedTuple):
    text: str
    frame: tuple  # left, bottom, right, top
    size: float  # in points
    is_prose: bool  # and no label of a figure


def run(*arguments):
    return CliRunner().invoke(main, ["print", *map(str, arguments)], catch_exceptions=False)


def printed(path, *arguments):
    result = run(*arguments, "-o", path)
    assert result.exit_code == 0, result.output
    return PdfReader(path).pages


def pages_in(printout):
    return PdfReader(BytesIO(printout.content)).pages


def size_of(page):
    return round(float(page.mediabox.width) * MM, 1), round(float(page.mediabox.height) * MM, 1)


def text_of(*pages):
    return " ".join(word for page in pages for word in page.extract_text().split())


def words_in(*parts):
    """Those of a document's nodes, before they are set."""
    texts = (words_in(*one.children) if isinstance(one, Node) else one for one in parts)
    return " ".join(" ".join(one for one in texts if isinstance(one, str)).split())


def in_pdfium(page):
    """pypdf's page, as Chromium's reader has it."""
    return pdfium.PdfDocument(page.pdf.stream.getvalue())[page.page_number]


def writing(page):
    return [written for _, written in _texts(in_pdfium(page))]


def _texts(page):
    letters = page.get_textpage()
    for one in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT], 1, textpage=letters):
        scale, frame = abs(one.get_matrix().a), tuple(side * MM for side in one.get_bounds())
        yield one, Written(one.extract().strip(), frame, one.get_font_size() * scale, scale == 1)


def clear_margin(page):
    """The least distance from any ink to the edge."""
    picture = ImageOps.invert(in_pdfium(page).render(4 * MM, grayscale=True).to_pil())
    left, top, right, bottom = picture.getbbox()
    return min(left, top, picture.width - right, picture.height - bottom) / 4


def assert_tidy(page):
    """Nothing is in the margins, and no prose lies on other prose or on a drawing."""
    assert clear_margin(page) > 9.5
    page = in_pdfium(page)
    prose = [(one, written) for one, written in _texts(page) if written.is_prose and written.text]
    for (_, first), (_, second) in combinations(prose, 2):
        (a, b, c, d), (e, f, g, h) = first.frame, second.frame
        assert min(min(c, g) - max(a, e), min(d, h) - max(b, f)) < 0.5, (first, second)
    for one, _ in prose:
        pdfium.raw.FPDFPageObj_SetIsActive(one, False)
    rest = page.render(4 * MM, grayscale=True).to_pil()
    for _, written in prose:
        left, bottom, right, top = (4 * side for side in written.frame)
        if right - left > 4 and top - bottom > 4:
            under = rest.crop(
                (left + 1, rest.height - top + 1, right - 1, rest.height - bottom - 1)
            )
            assert under.getextrema()[0] > 240, written


def frames(page):
    """The (left, bottom, right, top) of each path that is painted, without its line's width."""
    found, points, matrices = [], [], [pdfium.PdfMatrix()]
    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            matrices.append(matrices[-1])
        elif operator == b"Q":
            matrices.pop()
        elif operator == b"cm":
            matrices[-1] = pdfium.PdfMatrix(*map(float, operands)).multiply(matrices[-1])
        elif operator in (b"m", b"l", b"c"):
            points += map(matrices[-1].on_point, operands[::2], operands[1::2])
        elif operator in (b"S", b"f", b"B", b"n") and points:
            (xs, ys), points = zip(*points, strict=True), []
            if operator != b"n":
                found.append((min(xs) * MM, min(ys) * MM, max(xs) * MM, max(ys) * MM))
    return found


def sizes(page):
    return [(round(x2 - x1, 1), round(y2 - y1, 1)) for x1, y1, x2, y2 in frames(page)]

"""A teacher's prose as HTML, with its formulas drawn, since the report has no MathJax."""

import re
from functools import lru_cache
from html import escape, unescape

from markupsafe import Markup
from matplotlib.path import Path
from matplotlib.textpath import TextPath

from mathgames.classroom.paper.layout.boxes import Box, Drawing, Words, beside
from mathgames.classroom.paper.layout.fonts import BODY, MM_PER_POINT
from mathgames.classroom.paper.layout.maths import formula
from mathgames.classroom.paper.layout.text import line
from mathgames.drawing import svg
from mathgames.exercises import prose

_FORMULA = re.compile(r"\\\(([^<>]*?)\\\)|\\\[([^<>]*?)\\\]")
_LETTERS = {Path.MOVETO: "M", Path.LINETO: "L", Path.CURVE3: "Q", Path.CURVE4: "C"}


@lru_cache(maxsize=2048)
def rich(text: str) -> Markup:
    html = prose.to_html(text).strip()
    if html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1:
        html = html[3:-4]
    return Markup(_FORMULA.sub(lambda found: _drawn(unescape(found[1] or found[2] or "")), html))


def _drawn(tex: str) -> str:
    runs = [run if isinstance(run, Box) else line(run.text, run.font) for run in formula(tex, BODY)]
    rise = max((run.baseline for run in runs), default=0)
    box = beside([run.padded(top=rise - run.baseline) for run in runs])
    inks = (
        f'<g transform="translate({at.real:.2f} {at.imag:.2f}) scale({zoom:g} {-zoom:g})">'
        f"{_outline(ink) if isinstance(ink, Words) else _lines(ink)}</g>"
        for ink, at, zoom in box.inks()
    )
    height, drop = box.height / BODY.em, (rise - box.height) / BODY.em
    return (
        f'<svg class="maths" role="img" aria-label="{escape(tex)}" '
        f'viewBox="0 0 {box.width:.2f} {box.height:.2f}" '
        f'style="height:{height * 0.92:.2f}em;vertical-align:{drop * 0.92:.2f}em">'
        f"{''.join(inks)}</svg>"
    )


def _lines(drawing: Drawing) -> str:
    corner = f"{-drawing.extent.left:g} {-drawing.extent.top:g}"
    return f'<g transform="translate({corner})">{svg.fragment(drawing.picture, "en")}</g>'


def _outline(words: Words) -> str:
    if not words.is_tex:
        size = f'font-size="{words.font.em:.2f}"'
        return f'<text transform="scale(1 -1)" {size}>{escape(words.text)}</text>'
    segments = TextPath((0, 0), words.text, prop=words.font.properties()).iter_segments()
    steps = (
        _LETTERS[code] + " ".join(f"{x * MM_PER_POINT:.2f}" for x in points)
        for points, code in segments
        if code in _LETTERS
    )
    return f'<path d="{"".join(steps)}"/>'

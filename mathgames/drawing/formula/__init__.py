"""A formula in TeX, set by ziamath as one outline, for a page or for paper."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from threading import Lock
from xml.etree.ElementTree import Element

from mathgames.drawing.formula.mathml import FormulaError, to_mathml
from mathgames.drawing.formula.speech import spoken
from mathgames.drawing.path import Path, Spot, Step, joined, polygon
from mathgames.drawing.scene import Extent
from mathgames.language.catalogue import Phrase, Text, say
from mathgames.language.errors import quote

#: The font's letters are smaller than those of the sans-serif text around them.
ZOOM = 1.15
LARGEST = 200  # ems, across or down
_EM = 14  # in ziamath's pixels, so that a space of 1cm is about that on paper
_ZIAMATH = Lock()  # its font keeps state while it sets a formula

#: What a site's build has `noted`, so that a first view need not wait for ziamath and its font.
READY: dict[str, str] = {}
_NOTES: ContextVar[dict[str, str]] = ContextVar("notes")


@dataclass(frozen=True)
class Formula:
    """Lengths are in ems of the text around it, and y goes up from the baseline."""

    outline: Path
    extent: Extent
    name: Text  # as it is read aloud

    def svg(self, lang: str) -> str:
        """To stand in a line of HTML, in the size and the colour of that line."""
        left, bottom, _, top = self.extent
        width, height = self.extent.width, self.extent.height
        return (
            f'<svg class="maths" role="img" aria-label="{escape(say(self.name, lang))}" '
            f'viewBox="{left:.3f} {-top:.3f} {width:.3f} {height:.3f}" '
            f'style="width:{width:.3f}em;max-width:100%;vertical-align:{bottom:.3f}em;'
            f'overflow:visible"><path fill="currentColor" transform="scale(1 -1)" '
            f'd="{self.outline.svg}"/></svg>'
        )


@lru_cache(maxsize=1024)
def typeset(tex: str, *, display: bool = False) -> Formula:
    """Or a FormulaError, which names what could not be set as it was meant."""
    mathml = to_mathml(tex, display=display)
    outline, advance = _drawn(mathml, tex)
    spots = [0j, complex(advance, 0.5), *(at for _, spots in outline.steps for at in spots)]
    across, up = [at.real for at in spots], [at.imag for at in spots]
    extent = Extent(min(across), min(up), max(across), max(up))
    if max(extent.width, extent.height) > LARGEST:
        raise FormulaError(Phrase("formula.too_big", formula=quote(tex)))
    return Formula(outline, extent, spoken(mathml))


def to_svg(tex: str, lang: str, *, display: bool = False) -> str:
    """A formula that cannot be set is shown as it was typed."""
    key = f"{lang} {display:d} {tex}"
    svg = _NOTES.get({})[key] = READY.get(key) or _to_svg(tex, lang, display)
    return svg


@contextmanager
def noted() -> Iterator[dict[str, str]]:
    """All that `to_svg` gives meanwhile, in the form that READY takes."""
    token = _NOTES.set({})
    try:
        yield _NOTES.get()
    finally:
        _NOTES.reset(token)


def _to_svg(tex: str, lang: str, display: bool) -> str:
    with suppress(FormulaError):
        svg = typeset(tex, display=display).svg(lang)
        centred = f'<span style="display:block;margin:.4em 0;text-align:center">{svg}</span>'
        return centred if display else svg
    return f"<code>{escape(tex)}</code>"


def _drawn(mathml: Element, tex: str) -> tuple[Path, float]:
    """Only numbers are taken from ziamath's SVG, so nothing that was typed can reach a page."""
    from ziamath.config import config
    from ziamath.zmath import Math

    with _ZIAMATH:
        config.svg2 = False  # plain paths, in place of symbols with ids
        try:
            math = Math(deepcopy(mathml), size=_EM)
            svg = math.svgxml()
        except (ArithmeticError, AssertionError, AttributeError, LookupError, ValueError) as error:
            raise FormulaError(Phrase("formula.unreadable", formula=quote(tex))) from error
        for sign in "".join(mathml.itertext()):
            if not math.font.glyphindex(sign):
                raise FormulaError(Phrase("formula.sign_missing", sign=sign, formula=quote(tex)))
    scale = ZOOM / _EM
    outline = joined(map(_filled, svg.iterfind(".//*")))
    return outline.mapped(scale, -scale * 1j, 0), math.node.bbox.xmax * scale


def _filled(shape: Element) -> Path:
    """A letter, a bar, the frame of \\boxed or the stroke of \\cancel, as an area to fill."""
    pen = float(shape.get("stroke-width", 0))
    if shape.tag == "rect":
        x, y, width, height = (float(shape.attrib[key]) for key in ("x", "y", "width", "height"))
        corners = [
            complex(x + width * i, y + height * j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))
        ]
        if not pen:
            return polygon(*corners)
        return joined(_stroke(corners[side - 1], corners[side], pen) for side in range(4))
    steps = tuple(_steps(shape.get("d", "")))
    return _stroke(steps[0][1][0], steps[1][1][0], pen) if pen else Path(steps)


def _stroke(start: Spot, end: Spot, pen: float) -> Path:
    """It winds as the letters do, or it would leave a hole where it crosses one."""
    along = (end - start) / abs(end - start) * pen / 2
    start, end, aside = start - along, end + along, along * 1j
    return polygon(start - aside, end - aside, end + aside, start + aside)


def _steps(path: str) -> Iterator[Step]:
    last = 0j
    for verb, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        numbers = [float(number) for number in text.split()]
        spots = tuple(map(complex, numbers[::2], numbers[1::2]))
        if verb == "Q":  # the same curve, as a cubic
            handle, end = spots
            verb, spots = "C", ((last + 2 * handle) / 3, (end + 2 * handle) / 3, end)
        last = spots[-1] if spots else last
        yield verb, spots

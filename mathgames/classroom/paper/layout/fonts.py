"""Fonts, and how wide their letters are."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.ft2font import FT2Font

from mathgames.drawing import palette
from mathgames.drawing.artist import FAMILY

MM_PER_POINT = 25.4 / 72
MONOSPACE = "DejaVu Sans Mono"
NO_LETTER = "□"


@dataclass(frozen=True)
class Font:
    size: float = 10.5  # in points
    bold: bool = False
    italic: bool = False
    colour: str = palette.INK
    family: str = FAMILY

    @property
    def em(self) -> float:
        return self.size * MM_PER_POINT

    def width(self, text: str) -> float:
        return self.em * sum(_advance(sign, self.family, self.bold) for sign in text)

    def properties(self, text: str = "") -> FontProperties:
        """With the installed fonts that have the letters which this one lacks."""
        others = {_family_with(sign, self.family) for sign in text} - {None, self.family}
        return FontProperties(
            family=[self.family, *sorted(map(str, others))],
            style="oblique" if self.italic else "normal",
            weight="bold" if self.bold else "normal",
            size=self.size,
        )


BODY = Font()
SMALL = Font(8, colour=palette.SOFT_INK)
HEADING = Font(12, bold=True)
TITLE = Font(17, bold=True)


def printable(text: str) -> str:
    """The text with a square for each letter that no installed font has."""
    return "".join(sign if _family_with(sign, FAMILY) else NO_LETTER for sign in text)


@cache
def _family_with(sign: str, preferred: str) -> str | None:
    if _face(preferred, bold=False).get_char_index(ord(sign)):
        return preferred
    families = (FAMILY, *_embeddable_families())
    return next((one for one in families if _face(one, False).get_char_index(ord(sign))), None)


@cache
def _embeddable_families() -> list[str]:
    """TrueType only; TeX's fonts and the last resort hold other signs than they claim."""
    return sorted(
        {
            entry.name
            for entry in fontManager.ttflist
            if Path(entry.fname).suffix.lower() in (".ttf", ".ttc")
            and (entry.style, entry.weight) == ("normal", 400)
            and not entry.name.startswith(("cm", "Last Resort", "STIXNonUnicode", "STIXSize", "."))
        }
    )


@cache
def _advance(sign: str, family: str, bold: bool) -> float:
    """In ems."""
    home = _family_with(sign, family) or family
    face = _face(home, bold and home == family)
    face.set_size(100, 72)
    index = face.get_char_index(ord(sign))
    return face.load_glyph(index).linearHoriAdvance / 65536 / 100


def _face(family: str, bold: bool) -> FT2Font:
    weight = "bold" if bold else "normal"
    return get_font(findfont(FontProperties(family=[family], style="normal", weight=weight)))

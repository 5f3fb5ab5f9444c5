"""The fonts that have the letters of a document or a picture."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from struct import error as struct_error
from typing import NamedTuple

import typst
from fontTools.ttLib import TTFont, TTLibError

#: matplotlib carries this font, so a page is the same on every machine.
FAMILY = "DejaVu Sans"
#: TeX's fonts and the last resort hold other signs than they claim.
_MISLEADING = ("cm", "Last Resort", "LastResort", "STIXNonUnicode", "STIXSize", ".")

_CARRIED = ("DejaVu", "STIXGeneral")


class Choice(NamedTuple):
    fonts: typst.Fonts
    families: list[str]  # in the order that they are tried
    missing: set[str]  # the letters that none has


def fonts_for(letters: set[str]) -> Choice:
    """The machine's own fonts are slow to list, so they are a last recourse."""
    families, missing = [FAMILY], letters - _letters(str(_folder() / "DejaVuSans.ttf"), 0)
    if not missing:
        return Choice(_fonts(with_system=False), families, missing)
    for family, has in _installed():
        if missing & has:
            families.append(family)
            missing -= has
        if not missing:
            break
    return Choice(_fonts(with_system=True), families, missing)


def carried_files() -> list[str]:
    """Those of the fonts that every machine has."""
    return [str(one) for one in _folder().glob("*.ttf") if one.name.startswith(_CARRIED)]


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

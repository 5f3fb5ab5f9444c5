"""A screen's colours, made fit for a printer and a photocopier."""

from dataclasses import replace
from functools import lru_cache

from mathgames.drawing import palette
from mathgames.drawing.marks import Inset, Mark, Picture, Shape

#: The lightest grey, from 0 for black to 1 for white, that survives a photocopier.
PALEST_LINE, PALEST_OUTLINE = 0.72, 0.3


def for_print(picture: Picture) -> Picture:
    return tuple(map(_printed, picture))


def _printed(mark: Mark) -> Mark:
    if isinstance(mark, Inset):
        return replace(mark, picture=for_print(mark.picture))
    if not isinstance(mark, Shape):
        return mark
    fill, stroke = _inks(mark.fill, mark.stroke)
    if (fill, stroke) == (mark.fill, mark.stroke):
        return mark
    return Shape(mark.path, fill, stroke, mark.width, mark.dash, mark.opacity)


@lru_cache(maxsize=256)
def _inks(fill: str | None, stroke: str | None) -> tuple[str | None, str | None]:
    fill = palette.WHITE if fill == palette.PAPER else fill
    if stroke in (palette.PAPER, palette.WHITE):  # a halo
        stroke = palette.WHITE
    elif stroke == palette.SOFT_INK:  # axes, which must stand out from the darkened grid
        stroke = palette.INK
    elif stroke and stroke != fill:
        palest = PALEST_OUTLINE if fill else PALEST_LINE
        stroke = palette.darker(stroke, palest / max(palest, _grey(stroke)))
    return fill, stroke


def _grey(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255

"""The texts and scenes of a lesson, as boxes."""

import math
import re
from dataclasses import replace

from mathgames.classroom.paper.ink import for_print
from mathgames.classroom.paper.layout.boxes import Box, SetText, drawn
from mathgames.classroom.paper.layout.fonts import BODY, Font
from mathgames.classroom.paper.layout.prose import prose
from mathgames.classroom.paper.layout.text import lines
from mathgames.drawing.marks import Label, Mark
from mathgames.drawing.scene import Scene
from mathgames.exercises.texts import Translated, has_markup
from mathgames.language.catalogue import Phrase, Text, say

#: The least and the most that the side of a square measures, in mm.
TO_DRAW_IN, TO_LOOK_AT = (5, 9), (0, 6)
SMALLEST_LETTER = 2.5


def worded(text: Text, lang: str, width: float, font: Font = BODY) -> list[Box]:
    """As on screen, what the teacher wrote may be Markdown, and the kit's own words are not."""
    words = say(text, lang)
    if isinstance(text, Translated) and has_markup(words):
        return prose(words, width, font)
    return lines([SetText(words, font)], width)


def told(text: Text, lang: str, width: float) -> list[Box]:
    """Prose, less any paragraph about the screen: one that says to press **Check**."""
    verbs = Phrase("paper.press").say(lang).replace(", ", "|")
    button = Phrase("button.check").say(lang)
    order = re.compile(rf"\b(?:{verbs})\b[^.!?]*\*\*{button}\*\*", re.IGNORECASE)
    parts = say(text, lang).split("\n\n")
    return prose("\n\n".join(part for part in parts if not order.search(part)), width)


def pictured(scene: Scene, width: float, height: float, squares: tuple[int, int]) -> Box:
    """Within a size if its squares allow. Those to draw in are whole mm, for a ruler."""
    extent, (least, most) = scene.extent, squares
    fitting = min(width / extent.width, height / extent.height, most)
    unit = max(least, math.floor(fitting)) if least else fitting
    marks = (_legible(mark, unit) for mark in for_print(scene.at_rest()))
    return drawn(marks, extent, unit, clipped=True)


def _legible(mark: Mark, unit: float) -> Mark:
    """Small letters grow, by no more than the room around them is likely to allow."""
    if not isinstance(mark, Label):
        return mark
    return replace(mark, size=max(mark.size, min(mark.size * 1.35, SMALLEST_LETTER / unit)))

"""What the sheets of both games share. They fit A4 and Letter alike, so one drawing serves both."""

from mathgames.classroom.paper.layout.boxes import Box, beside, drawn, spread, stacked
from mathgames.classroom.paper.layout.fonts import HEADING, SMALL, TITLE
from mathgames.classroom.paper.layout.pages import page
from mathgames.classroom.paper.layout.text import line, paragraph
from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import Path, joined, polyline
from mathgames.drawing.scene import Extent
from mathgames.language.catalogue import Phrase

WIDTH, HEIGHT = 190, 259
FOOT = 6


def sheet(body: Box, name: str, lang: str, *, landscape: bool = False) -> Box:
    """The body in the middle of a page, above its name and a ruler to check the scale by."""
    width, height = (HEIGHT, WIDTH) if landscape else (WIDTH, HEIGHT)
    check = beside([line(Phrase("paper.scale").say(lang), SMALL), _ruler()], 2)
    foot = spread(line(name, SMALL), check, width)
    return page(body.centred(width, height - FOOT), foot, width, height)


def captioned(title: Phrase, advice: Phrase, body: Box, lang: str, width: float = WIDTH) -> Box:
    words = stacked([line(title.say(lang), HEADING), paragraph(advice.say(lang), width)], 1)
    return stacked([words, body.centred(width)], 5)


def rules_page(game: str, blocks: list[Box], lang: str) -> Box:
    body = stacked([line(game, TITLE).padded(bottom=3), *blocks])
    foot = line(Phrase("paper.ours").say(lang), SMALL)
    return page(body.within(WIDTH, HEIGHT - FOOT), foot, WIDTH, HEIGHT)


def cut(outline: Path, unit: float) -> Shape:
    """Where the scissors go."""
    return Shape(outline, stroke=palette.INK, width=0.25 / unit)


def _ruler() -> Box:
    ticks = joined(polyline(x, x + 2j) for x in range(0, 51, 10))
    return drawn([cut(polyline(0, 50) + ticks, 1)], Extent(0, 0, 50, 2))

"""What worksheets and keys share: margins, headings and page numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mathgames.classroom.paper.layout.boxes import Box, beside, rule, spread, stacked
from mathgames.classroom.paper.layout.fonts import HEADING, SMALL, Font
from mathgames.classroom.paper.layout.pages import SIZES, page, paginated
from mathgames.classroom.paper.layout.text import line
from mathgames.classroom.paper.lessons.content import worded
from mathgames.classroom.paper.lessons.posed import Posed
from mathgames.exercises.screen import rounded
from mathgames.language.catalogue import Phrase, say

SIDE_MARGIN, TOP_MARGIN, FOOT = 14, 12, 7
GUTTER = 6


@dataclass(frozen=True)
class PageFrame:
    size: str
    lang: str

    @property
    def width(self) -> float:
        return SIZES[self.size][0] - 2 * SIDE_MARGIN

    @property
    def height(self) -> float:
        return SIZES[self.size][1] - 2 * TOP_MARGIN - FOOT

    def pages(self, boxes: Iterable[Box], name: str) -> Iterator[Box]:
        """Each says whose it is, in case the sheets come apart."""
        for number, body in enumerate(paginated(boxes, self.width, self.height), 1):
            folio = line(Phrase("paper.sheet.page", number=number).say(self.lang), SMALL)
            foot = spread(cut_short(name, self.width - folio.width - GUTTER), folio, self.width)
            yield page(body, foot, self.width, self.height + FOOT)

    def heading(self, posed: Posed, width: float, label: Box | None = None) -> Box:
        step, lang = posed.step, self.lang
        key = "paper.sheet.worth" if posed.is_solved else "paper.sheet.mark"
        worth = Phrase(key, count=rounded(step.points)).say(lang)
        if step.challenge:
            worth = say(Phrase("paper.sheet.challenge"), lang)
        number, right = line(f"{posed.number}.", HEADING), line(worth, Font(9.5))
        title = worded(step.title, lang, width - number.width - right.width - GUTTER, HEADING)
        across = spread(beside([number, label or stacked(title)], 2), right, width)
        return stacked([rule(width, 3), across], 1.5).padded(bottom=1).kept()


def together(boxes: list[Box]) -> list[Box]:
    return [*(one.kept() for one in boxes[:-1]), *boxes[-1:]]


def cut_short(text: str, width: float) -> Box:
    text = text[:300]
    while SMALL.width(text) > width:
        text = text[:-2] + "…"
    return line(text, SMALL)

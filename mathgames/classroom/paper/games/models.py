"""Katamini's models, as large as the printed pieces, and their solutions."""

from collections.abc import Iterator, Sequence

from mathgames.classroom.paper.games.katamini import NAME, SQUARE
from mathgames.classroom.paper.games.sheet import FOOT, HEIGHT, WIDTH, captioned, sheet
from mathgames.classroom.paper.layout.boxes import Box, beside, drawn, rows_of, stacked
from mathgames.classroom.paper.layout.fonts import HEADING, SMALL, Font
from mathgames.classroom.paper.layout.pages import Booklet
from mathgames.classroom.paper.layout.text import line, paragraph
from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import around
from mathgames.drawing.scene import Extent
from mathgames.geometry.cells import bounds
from mathgames.katamini import art
from mathgames.katamini.alone.models import TRIALS, Model, models
from mathgames.language.catalogue import Phrase

SHEETS = 21
GAP = 4
CAPTION = 12


def model_sheets(lang: str) -> Iterator[Booklet]:
    for number, group in enumerate(groups(), 1):
        landscape = not _fit(group, landscape=False)
        boxes = [_model(model, lang) for model in group]
        width = max(one.width for one in boxes)
        if landscape:
            body = beside(boxes, min(20, HEIGHT - sum(one.width for one in boxes)), align=0)
        else:
            gap = min(20, HEIGHT - FOOT - sum(one.height for one in boxes))
            body = stacked((one.centred(width) for one in boxes), gap)
        name = Phrase("paper.models.sheet", number=number, total=SHEETS).say(lang)
        yield [sheet(body, name, lang, landscape=landscape)]


def groups() -> list[list[Model]]:
    """One or two models for each sheet, as nearly as can be from easy to hard."""
    return next(_groupings(list(models().values()), SHEETS))


def _groupings(left: list[Model], sheets: int) -> Iterator[list[list[Model]]]:
    if len(left) == sheets:
        yield [[model] for model in left]
    elif len(left) <= 2 * sheets:
        first, *rest = left
        for group in ([first, other] for other in rest):
            if _fit(group, landscape=False) or _fit(group, landscape=True):
                others = [model for model in rest if model is not group[1]]
                yield from ([group, *more] for more in _groupings(others, sheets - 1))
        yield from ([[first], *more] for more in _groupings(rest, sheets - 1))


def _fit(group: Sequence[Model], *, landscape: bool) -> bool:
    frames = [bounds(model.puzzle.region) for model in group]
    widths = [one.width * SQUARE for one in frames]
    heights = [one.height * SQUARE + CAPTION for one in frames]
    gaps = GAP * (len(group) - 1)
    if landscape:
        return sum(widths) + gaps <= HEIGHT and max(heights) <= WIDTH - FOOT
    return max(widths) <= WIDTH and sum(heights) + gaps <= HEIGHT - FOOT


def _title(model: Model, lang: str) -> str:
    return f"{list(models()).index(model.id) + 1}. {model.name.say(lang)}"


def _model(model: Model, lang: str) -> Box:
    region = model.puzzle.region
    marks = (
        Shape(art.squares(region, 1), palette.GRID, palette.SOFT_INK, 0.01),
        Shape(around(region, 0, 0), stroke=palette.INK, width=0.045),
    )
    figure = drawn(marks, Extent(*bounds(region)), SQUARE)
    codes = line("  ".join(map(str, model.puzzle.pieces)), Font(10))
    caption = stacked([line(_title(model, lang), HEADING), codes]).within(figure.width)
    return stacked([caption.padded(bottom=CAPTION - caption.height), figure])


def solutions(lang: str) -> Iterator[Booklet]:
    boxes = [_solution(model, lang) for model in models().values()]
    title, advice = Phrase("paper.models.solutions"), Phrase("paper.models.advice")
    halves = (stacked(rows_of(some, WIDTH, 2, align=0), 3) for some in (boxes[:20], boxes[20:]))
    yield [sheet(captioned(title, advice, half, lang), NAME, lang) for half in halves]


def _solution(model: Model, lang: str) -> Box:
    width, region = (WIDTH - 6) / 4, model.puzzle.region
    marks = (
        Shape(around(one.cells, 0, 0), one.piece.colour, palette.INK, 0.09)
        for one in model.tiling.placements
    )
    found = [
        Phrase(f"paper.models.{name}").say(lang) for name in TRIALS if name in model.symmetries
    ]
    return stacked(
        [
            line(_title(model, lang), Font(9, bold=True)).within(width).padded(bottom=1),
            drawn(marks, Extent(*bounds(region)), 3.6).padded(bottom=1),
            paragraph(", ".join(found), width, SMALL),
            Box(width),
        ]
    )

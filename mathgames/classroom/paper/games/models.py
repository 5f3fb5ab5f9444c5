"""Katamini's models, as large as the printed pieces, and their solutions."""

from collections.abc import Iterator, Sequence

from mathgames.classroom.paper.document import Booklet, Node, node, row, stack
from mathgames.classroom.paper.games.katamini import NAME, SQUARE
from mathgames.classroom.paper.games.sheet import FOOT, HEIGHT, WIDTH, captioned, in_rows, sheet
from mathgames.classroom.paper.pictures import drawn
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
        figures, (widths, heights) = [_model(model, lang) for model in group], _sizes(group)
        if landscape:
            body = row(*figures, gap=min(20, HEIGHT - sum(widths)))
        else:
            body = stack(*figures, gap=min(20, HEIGHT - FOOT - sum(heights)), align="center")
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


def _sizes(group: Sequence[Model]) -> tuple[list[int], list[int]]:
    """Their widths, and their heights with their captions."""
    frames = [bounds(model.puzzle.region) for model in group]
    return [one.width * SQUARE for one in frames], [one.height * SQUARE + CAPTION for one in frames]


def _fit(group: Sequence[Model], *, landscape: bool) -> bool:
    widths, heights = _sizes(group)
    gaps = GAP * (len(group) - 1)
    if landscape:
        return sum(widths) + gaps <= HEIGHT and max(heights) <= WIDTH - FOOT
    return max(widths) <= WIDTH and sum(heights) + gaps <= HEIGHT - FOOT


def _title(model: Model, lang: str) -> str:
    return f"{list(models()).index(model.id) + 1}. {model.name.say(lang)}"


def _model(model: Model, lang: str) -> Node:
    region = model.puzzle.region
    marks = (
        Shape(art.squares(region, 1), palette.GRID, palette.SOFT_INK, 0.01),
        Shape(around(region, 0, 0), stroke=palette.INK, width=0.045),
    )
    codes = node("note", "  ".join(map(str, model.puzzle.pieces)))
    words = node("fitted", stack(node("heading", _title(model, lang)), codes))
    caption = node("box", words, width=bounds(region).width * SQUARE, height=CAPTION)
    return stack(caption, drawn(marks, Extent(*bounds(region)), SQUARE, lang))


def solutions(lang: str) -> Iterator[Booklet]:
    boxes = [_solution(model, lang) for model in models().values()]
    title, advice = Phrase("paper.models.solutions"), Phrase("paper.models.advice")
    halves = (in_rows(some, 4, gap=2) for some in (boxes[:20], boxes[20:]))
    yield [sheet(captioned(title, advice, half, lang), NAME, lang) for half in halves]


def _solution(model: Model, lang: str) -> Node:
    width, region = (WIDTH - 6) / 4, model.puzzle.region
    marks = (
        Shape(around(one.cells, 0, 0), one.piece.colour, palette.INK, 0.09)
        for one in model.tiling.placements
    )
    found = [
        Phrase(f"paper.models.{name}").say(lang) for name in TRIALS if name in model.symmetries
    ]
    title = node("fitted", node("key", node("strong", _title(model, lang))))
    figure = drawn(marks, Extent(*bounds(region)), 3.6, lang)
    return node("box", stack(title, figure, node("small", ", ".join(found)), gap=1), width=width)

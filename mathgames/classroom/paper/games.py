"""Both games to cut out. The sheets fit A4 and Letter alike, so one drawing serves both."""

from collections.abc import Callable, Iterator, Sequence

from mathgames.classroom.paper.document import Booklet, Content, Node, node, row, stack
from mathgames.classroom.paper.pictures import cut, drawn, for_print, prose, scale_check
from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.path import around, box, circle
from mathgames.drawing.scene import Extent
from mathgames.geometry.cells import bounds, rectangle
from mathgames.katamini import art, card_art
from mathgames.katamini.alone.models import TRIALS, Model, models
from mathgames.katamini.cards import NUMBERS, Face, twins
from mathgames.katamini.duel.rules import back_of
from mathgames.katamini.pieces import ROWS, Piece, read_hand
from mathgames.katamini.puzzle import PENTAS
from mathgames.koi import art as koi_art
from mathgames.koi.pond import POSES, SIDE, TILES, PondTile
from mathgames.language.catalogue import Phrase

WIDTH, HEIGHT = 190, 259
FOOT = 6


def _sheet(body: Node, name: str, lang: str, *, landscape: bool = False) -> Node:
    """The body in the middle of a page, above its name and a ruler to check the scale by."""
    width, height = (HEIGHT, WIDTH) if landscape else (WIDTH, HEIGHT)
    foot = node("line", node("small", name), scale_check(lang), wide=0)
    return node("sheet", body, foot, width=width, height=height)


def _captioned(title: Phrase, advice: Phrase, body: Node, lang: str, width: float = WIDTH) -> Node:
    words = stack(node("heading", title.say(lang)), advice.say(lang), gap=1)
    return stack(node("box", words, width=width), body, gap=5, align="center")


def _rules_page(game: str, blocks: Sequence[Content], lang: str) -> Node:
    body = node("box", stack(node("h1", game), node("div", *blocks), gap=3), width=WIDTH)
    foot = node("small", Phrase("paper.ours").say(lang))
    return node("sheet", body, foot, width=WIDTH, height=HEIGHT, align="top")


def _in_rows(parts: Sequence[Node], columns: int, gap: float = 0, align: str = "top") -> Node:
    starts = range(0, len(parts), columns)
    return stack(*(row(*parts[at : at + columns], gap=gap, align=align) for at in starts), gap=gap)


# Katamini's rules, board, sliders, pieces and cards.

KATAMINI = "Katamini"
SQUARE = 16  # mm: the largest whole number at which the models fit their 21 sheets upright
CARD_UNIT = 7.7
BLEED = 0.2  # how far a card's back overruns its front, since printers are never quite true
_ROWS_OF_PIECES = ("I1 I1 I2 I3 I4", "L3 L4 T4 S4", "L5 Y5 U5", "O4 N5 P5 V5")


def _katamini_rules(lang: str) -> Iterator[Booklet]:
    first = prose(Phrase("paper.katamini.rules").say(lang))
    second = prose(Phrase("paper.katamini.making").say(lang))
    making = stack(node("div", *second), _box_of_pieces(9, lang), _warning(lang), gap=7)
    yield [_rules_page(KATAMINI, first, lang), _rules_page(KATAMINI, [making], lang)]


def _board(lang: str) -> Iterator[Booklet]:
    columns = PENTAS[-1]
    cells = rectangle(columns, ROWS)
    edge = box(complex(columns, ROWS + 0.5) / 2, columns + 0.6, ROWS + 1.1, 0.25)
    marks: Picture = (
        Shape(edge, art.WOOD),
        cut(edge, SQUARE),
        Shape(art.squares(cells, 1), palette.WHITE, art.DARK_WOOD, 0.02),
        *(Label(x + 1, complex(x + 0.5, ROWS + 0.4), 0.45, bold=True) for x in range(columns)),
    )
    wood = drawn(marks, Extent(-0.3, -0.3, columns + 0.3, ROWS + 0.8), SQUARE, lang)
    slider = drawn(art.slider(0), Extent(-0.45, -0.2, 0.9, ROWS + 1), SQUARE, lang)
    title, advice = Phrase("paper.katamini.board"), Phrase("paper.katamini.board_advice")
    body = _captioned(
        title, advice, row(wood, slider, slider, gap=5, align="horizon"), lang, HEIGHT
    )
    yield [_sheet(body, KATAMINI, lang, landscape=True)]


def _pieces(lang: str) -> Iterator[Booklet]:
    laid = _box_of_pieces(SQUARE, lang)
    title, advice = Phrase("paper.katamini.pieces"), Phrase("paper.katamini.pieces_advice")
    body = stack(_captioned(title, advice, laid, lang), _warning(lang), gap=15)
    yield [_sheet(body, KATAMINI, lang)]


def _box_of_pieces(unit: float, lang: str) -> Node:
    rows = ([_piece(one, unit, lang) for one in read_hand(codes)] for codes in _ROWS_OF_PIECES)
    return stack(*(row(*pieces, gap=3) for pieces in rows), gap=0.625 * unit)


def _piece(piece: Piece, unit: float, lang: str) -> Node:
    """Unlike on screen, it fills its squares, so that pieces cut along their outlines touch."""
    outline = around(piece.cells, 0, 0)
    marks = (
        Shape(art.squares(piece.cells, 1), piece.colour, palette.darker(piece.colour, 0.8), 0.012),
        cut(outline, unit),
        Label(piece.code, art.middle(piece.anchor), max(0.38, min(0.62, 2.6 / unit)), bold=True),
    )
    return drawn(marks, Extent(*bounds(piece.cells)), unit, lang)


def _cards(lang: str) -> Iterator[Booklet]:
    """Nine to a sheet. Turning it over on its long edge swaps left and right, so the backs do."""
    fronts = [face for number in NUMBERS[::2] for face in twins(number)]
    rows = [fronts[start : start + 3] for start in range(0, len(fronts), 3)]
    for number, some in enumerate((rows[:3], rows[3:]), 1):
        backs = [[twins(back_of(face.number))[face.side] for face in one[::-1]] for one in some]
        yield [
            _card_page(some, Phrase("paper.katamini.fronts", number=number), lang, is_back=False),
            _card_page(backs, Phrase("paper.katamini.backs", number=number), lang, is_back=True),
        ]


def _card_page(rows: list[list[Face]], caption: Phrase, lang: str, *, is_back: bool) -> Node:
    laid = stack(*(row(*(_card(face, lang, is_back=is_back) for face in one)) for one in rows))
    words = node("box", node("fitted", node("small", caption.say(lang))), width=170, height=6)
    return _sheet(stack(words, laid, align="center"), KATAMINI, lang)


def _card(face: Face, lang: str, *, is_back: bool) -> Node:
    scene = card_art.card(face)
    width, height = scene.extent.width, scene.extent.height
    room = Extent(*(side + BLEED * (1 if side > 0 else -1) for side in scene.extent))
    bleed = Shape(box(0, room.width, room.height), card_art.BORDERS[face.level])
    edge = cut(box(0, width, height, 0.7), CARD_UNIT)
    face_up = for_print(scene.ground)
    return drawn((bleed, *face_up) if is_back else (*face_up, edge), room, CARD_UNIT, lang)


def _warning(lang: str) -> Node:
    words = node("strong", Phrase("paper.katamini.warning").say(lang))
    return node("framed", row(node("sign", "⚠"), words, gap=3, align="horizon"))


# Katamini's models, as large as the printed pieces, and their solutions.

SHEETS = 21
GAP = 4
CAPTION = 12


def _model_sheets(lang: str) -> Iterator[Booklet]:
    for number, group in enumerate(_groups(), 1):
        landscape = not _fit(group, landscape=False)
        figures, (widths, heights) = [_model(model, lang) for model in group], _sizes(group)
        if landscape:
            body = row(*figures, gap=min(20, HEIGHT - sum(widths)))
        else:
            body = stack(*figures, gap=min(20, HEIGHT - FOOT - sum(heights)), align="center")
        name = Phrase("paper.models.sheet", number=number, total=SHEETS).say(lang)
        yield [_sheet(body, name, lang, landscape=landscape)]


def _groups() -> list[list[Model]]:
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


def _solutions(lang: str) -> Iterator[Booklet]:
    boxes = [_solution(model, lang) for model in models().values()]
    title, advice = Phrase("paper.models.solutions"), Phrase("paper.models.advice")
    halves = (_in_rows(some, 4, gap=2) for some in (boxes[:20], boxes[20:]))
    yield [_sheet(_captioned(title, advice, half, lang), KATAMINI, lang) for half in halves]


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


# Koi's rules, tiles and tokens.

KOI = "Koi"
KOI_UNIT = 21  # mm: half the side of a tile
#: Enough for any pond. Walls join tiles within two families of 8, and 8 squares share at most 10
#: sides. Each tile has two half-turn images, which makes 16 pairs.
WALLS, LILIES = 20, 16


def _koi_rules(lang: str) -> Iterator[Booklet]:
    examples = [
        _example("r0p m0p", koi_art.WALL, Phrase("paper.koi.wall"), lang),
        _example("r0p r2w", koi_art.LILY, Phrase("paper.koi.lily"), lang),
        _example("r0w r1p", (), Phrase("paper.koi.neither"), lang),
    ]
    aim, how = (node("div", *prose(Phrase(f"paper.koi.{x}").say(lang))) for x in ("aim", "rules"))
    yield [_rules_page(KOI, [stack(aim, row(*examples, gap=8), how, gap=5)], lang)]


def _koi_tiles(lang: str) -> Iterator[Booklet]:
    """They touch, so that a few straight cuts part them all."""
    pond = _in_rows(
        [drawn(_tile(one, KOI_UNIT), Extent(-1, -1, 1, 1), KOI_UNIT, lang) for one in TILES], SIDE
    )
    wall_marks = (*koi_art.WALL, cut(box(0, 0.4, 1.9), KOI_UNIT))
    wall = drawn(wall_marks, Extent(-0.2, -0.95, 0.2, 0.95), KOI_UNIT * 0.72, lang)
    lily_marks = (*koi_art.LILY, cut(circle(0, 0.33), KOI_UNIT))
    lily = drawn(lily_marks, Extent(-0.33, -0.33, 0.33, 0.33), KOI_UNIT, lang)
    tokens = row(row(*[wall] * WALLS), _in_rows([lily] * LILIES, 4, gap=1), gap=4, align="horizon")
    title = Phrase("paper.koi.tiles")
    advice = Phrase("paper.koi.advice", walls=WALLS, lilies=LILIES)
    yield [_sheet(_captioned(title, advice, stack(pond, tokens, gap=4), lang), KOI, lang)]


def _tile(tile: PondTile, unit: float) -> Picture:
    return (
        Shape(box(0, 2, 2), koi_art.WATER),
        *placed(koi_art.FLOWERS[tile.flower], koi_art.FLOWER_CORNER, 0.2),
        *koi_art.posed(koi_art.CARP, POSES[tile.pose]),
        cut(box(0, 2, 2), unit),
    )


def _example(codes: str, token: Picture, caption: Phrase, lang: str) -> Node:
    unit = 14.5
    left, right = (_tile(PondTile(code[:2], code[2]), unit) for code in codes.split())
    pair = drawn((*placed(left, -1), *placed(right, 1), *token), Extent(-2, -1, 2, 1), unit, lang)
    return node("box", stack(pair, node("note", caption.say(lang)), gap=2), width=4 * unit)


#: The parts of each game, in the order of printing. Cards start on an odd page, for their backs.
GAMES: dict[str, dict[str, Callable[[str], Iterator[Booklet]]]] = {
    "katamini": {
        "rules": _katamini_rules,
        "board": _board,
        "pieces": _pieces,
        "cards": _cards,
        "models": _model_sheets,
        "solutions": _solutions,
    },
    "koi": {"rules": _koi_rules, "pieces": _koi_tiles},
}

"""Katamini's rules, board, sliders, pieces and cards."""

from collections.abc import Iterator

from mathgames.classroom.paper.document import Booklet, Node, node, row, stack
from mathgames.classroom.paper.games.sheet import HEIGHT, captioned, rules_page, sheet
from mathgames.classroom.paper.ink import for_print
from mathgames.classroom.paper.pictures import cut, drawn
from mathgames.classroom.paper.prose import prose
from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import around, box
from mathgames.drawing.scene import Extent
from mathgames.geometry.cells import bounds, rectangle
from mathgames.katamini import art, card_art
from mathgames.katamini.cards import NUMBERS, Face, twins
from mathgames.katamini.duel.rules import back_of
from mathgames.katamini.pieces import ROWS, Piece, read_hand
from mathgames.katamini.puzzle import PENTAS
from mathgames.language.catalogue import Phrase

NAME = "Katamini"
SQUARE = 16  # mm: the largest whole number at which the models fit their 21 sheets upright
CARD_UNIT = 7.7
BLEED = 0.2  # how far a card's back overruns its front, since printers are never quite true
_ROWS_OF_PIECES = ("I1 I1 I2 I3 I4", "L3 L4 T4 S4", "L5 Y5 U5", "O4 N5 P5 V5")


def rules(lang: str) -> Iterator[Booklet]:
    first = prose(Phrase("paper.katamini.rules").say(lang))
    second = prose(Phrase("paper.katamini.making").say(lang))
    making = stack(node("div", *second), _box_of_pieces(9, lang), _warning(lang), gap=7)
    yield [rules_page(NAME, first, lang), rules_page(NAME, [making], lang)]


def board(lang: str) -> Iterator[Booklet]:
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
    body = captioned(title, advice, row(wood, slider, slider, gap=5, align="horizon"), lang, HEIGHT)
    yield [sheet(body, NAME, lang, landscape=True)]


def pieces(lang: str) -> Iterator[Booklet]:
    laid = _box_of_pieces(SQUARE, lang)
    title, advice = Phrase("paper.katamini.pieces"), Phrase("paper.katamini.pieces_advice")
    body = stack(captioned(title, advice, laid, lang), _warning(lang), gap=15)
    yield [sheet(body, NAME, lang)]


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


def cards(lang: str) -> Iterator[Booklet]:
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
    return sheet(stack(words, laid, align="center"), NAME, lang)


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

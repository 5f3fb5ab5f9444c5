"""Katamini's rules, board, sliders, pieces and cards."""

from collections.abc import Iterator

from mathgames.classroom.paper.games.sheet import HEIGHT, WIDTH, captioned, cut, rules_page, sheet
from mathgames.classroom.paper.ink import for_print
from mathgames.classroom.paper.layout.boxes import Box, beside, drawn, frame, rows_of, stacked
from mathgames.classroom.paper.layout.fonts import BODY, SMALL, Font
from mathgames.classroom.paper.layout.pages import Booklet
from mathgames.classroom.paper.layout.prose import prose
from mathgames.classroom.paper.layout.text import line, paragraph
from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import around, box
from mathgames.drawing.scene import Extent
from mathgames.geometry.cells import bounds, rectangle
from mathgames.katamini import art, card_art
from mathgames.katamini.cards import NUMBERS, Face, twins
from mathgames.katamini.duel.rules import back_of
from mathgames.katamini.pieces import BOX, ROWS, Piece, read_hand
from mathgames.katamini.puzzle import PENTAS
from mathgames.language.catalogue import Phrase

NAME = "Katamini"
SQUARE = 16  # mm: the largest whole number at which the models fit their 21 sheets upright
CARD_UNIT = 7.7
BLEED = 0.2  # how far a card's back overruns its front, since printers are never quite true
_ROWS_OF_PIECES = ("I1 I1 I2 I3 I4", "L3 L4 T4 S4", "L5 Y5 U5", "O4 N5 P5 V5")


def rules(lang: str) -> Iterator[Booklet]:
    first = prose(Phrase("paper.katamini.rules").say(lang), WIDTH)
    second = prose(Phrase("paper.katamini.making").say(lang), WIDTH)
    key = rows_of((_piece(piece, 9) for piece in BOX), WIDTH, 6, align=1)
    contents = stacked(key, 4).padded(top=6, bottom=8)
    yield [
        rules_page(NAME, first, lang),
        rules_page(NAME, [*second, contents, _warning(lang)], lang),
    ]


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
    wood = drawn(marks, Extent(-0.3, -0.3, columns + 0.3, ROWS + 0.8), SQUARE)
    slider = drawn(art.slider(0), Extent(-0.45, -0.2, 0.9, ROWS + 1), SQUARE)
    title, advice = Phrase("paper.katamini.board"), Phrase("paper.katamini.board_advice")
    body = captioned(title, advice, beside([wood, slider, slider], 5, align=0.5), lang, HEIGHT)
    yield [sheet(body, NAME, lang, landscape=True)]


def pieces(lang: str) -> Iterator[Booklet]:
    rows = ([_piece(piece, SQUARE) for piece in read_hand(codes)] for codes in _ROWS_OF_PIECES)
    laid = stacked((beside(row, 3, align=0) for row in rows), 10).padded(top=5, bottom=10)
    title, advice = Phrase("paper.katamini.pieces"), Phrase("paper.katamini.pieces_advice")
    body = stacked([captioned(title, advice, laid, lang), _warning(lang)], 5)
    yield [sheet(body, NAME, lang)]


def _piece(piece: Piece, unit: float) -> Box:
    """Unlike on screen, it fills its squares, so that pieces cut along their outlines touch."""
    outline = around(piece.cells, 0, 0)
    marks = (
        Shape(art.squares(piece.cells, 1), piece.colour, palette.darker(piece.colour, 0.8), 0.012),
        cut(outline, unit),
        Label(piece.code, art.middle(piece.anchor), max(0.38, min(0.62, 2.6 / unit)), bold=True),
    )
    return drawn(marks, Extent(*bounds(piece.cells)), unit)


def cards(lang: str) -> Iterator[Booklet]:
    """Nine to a sheet. Turning it over on its long edge swaps left and right, so the backs do."""
    fronts = [face for number in NUMBERS[::2] for face in twins(number)]
    rows = [fronts[start : start + 3] for start in range(0, len(fronts), 3)]
    for number, some in enumerate((rows[:3], rows[3:]), 1):
        backs = [[twins(back_of(face.number))[face.side] for face in row[::-1]] for row in some]
        yield [
            _card_page(some, Phrase("paper.katamini.fronts", number=number), lang, is_back=False),
            _card_page(backs, Phrase("paper.katamini.backs", number=number), lang, is_back=True),
        ]


def _card_page(rows: list[list[Face]], caption: Phrase, lang: str, *, is_back: bool) -> Box:
    grid = stacked(beside([_card(face, is_back=is_back) for face in row]) for row in rows)
    words = line(caption.say(lang), SMALL).within(grid.width)
    return sheet(stacked([words.padded(bottom=6 - words.height), grid]), NAME, lang)


def _card(face: Face, *, is_back: bool) -> Box:
    scene = card_art.card(face)
    width, height = scene.extent.width, scene.extent.height
    room = Extent(*(side + BLEED * (1 if side > 0 else -1) for side in scene.extent))
    bleed = Shape(box(0, room.width, room.height), card_art.BORDERS[face.level])
    edge = cut(box(0, width, height, 0.7), CARD_UNIT)
    face_up = for_print(scene.ground)
    return drawn((bleed, *face_up) if is_back else (*face_up, edge), room, CARD_UNIT)


def _warning(lang: str) -> Box:
    words = paragraph(Phrase("paper.katamini.warning").say(lang), WIDTH - 18, Font(bold=True))
    inside = beside([line("⚠", Font(BODY.size * 2)), words], 3, align=0.5).centred(WIDTH, 15)
    return inside.over(frame(WIDTH, inside.height, stroke=0.5))

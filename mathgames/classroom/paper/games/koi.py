"""Koi's rules, tiles and tokens."""

from collections.abc import Iterator

from mathgames.classroom.paper.games.sheet import WIDTH, captioned, cut, rules_page, sheet
from mathgames.classroom.paper.layout.boxes import Box, beside, drawn, rows_of, stacked
from mathgames.classroom.paper.layout.fonts import Font
from mathgames.classroom.paper.layout.pages import Booklet
from mathgames.classroom.paper.layout.prose import prose
from mathgames.classroom.paper.layout.text import paragraph
from mathgames.drawing.marks import Picture, Shape, placed
from mathgames.drawing.path import box, circle
from mathgames.drawing.scene import Extent
from mathgames.koi import art
from mathgames.koi.pond import POSES, SIDE, TILES, PondTile
from mathgames.language.catalogue import Phrase

NAME = "Koi"
UNIT = 21  # mm: half the side of a tile
#: Enough for any pond. Walls join tiles within two families of 8, and 8 squares share at most 10
#: sides. Each tile has two half-turn images, which makes 16 pairs.
WALLS, LILIES = 20, 16


def rules(lang: str) -> Iterator[Booklet]:
    examples = [
        _example("r0p m0p", art.WALL, Phrase("paper.koi.wall"), lang),
        _example("r0p r2w", art.LILY, Phrase("paper.koi.lily"), lang),
        _example("r0w r1p", (), Phrase("paper.koi.neither"), lang),
    ]
    blocks = [
        *prose(Phrase("paper.koi.aim").say(lang), WIDTH),
        beside(examples, 8, align=0).padded(top=5, bottom=6),
        *prose(Phrase("paper.koi.rules").say(lang), WIDTH),
    ]
    yield [rules_page(NAME, blocks, lang)]


def tiles(lang: str) -> Iterator[Booklet]:
    """They touch, so that a few straight cuts part them all."""
    pond = stacked(rows_of((_tile(tile, UNIT) for tile in TILES), 2 * UNIT * SIDE, 0))
    wall = drawn(
        (*art.WALL, cut(box(0, 0.4, 1.9), UNIT)), Extent(-0.2, -0.95, 0.2, 0.95), UNIT * 0.72
    )
    lily = drawn((*art.LILY, cut(circle(0, 0.33), UNIT)), Extent(-0.33, -0.33, 0.33, 0.33), UNIT)
    lilies = stacked(rows_of([lily] * LILIES, 4 * lily.width + 3, 1), 1)
    tokens = beside([beside([wall] * WALLS), lilies], 4, align=0.5)
    title, advice = (
        Phrase("paper.koi.tiles"),
        Phrase("paper.koi.advice", walls=WALLS, lilies=LILIES),
    )
    yield [sheet(captioned(title, advice, stacked([pond, tokens], 4), lang), NAME, lang)]


def _tile(tile: PondTile, unit: float) -> Box:
    marks = (
        Shape(box(0, 2, 2), art.WATER),
        *placed(art.FLOWERS[tile.flower], art.FLOWER_CORNER, 0.2),
        *art.posed(art.CARP, POSES[tile.pose]),
        cut(box(0, 2, 2), unit),
    )
    return drawn(marks, Extent(-1, -1, 1, 1), unit)


def _example(codes: str, token: Picture, caption: Phrase, lang: str) -> Box:
    unit = 14.5
    pair = beside([_tile(PondTile(code[:2], code[2]), unit) for code in codes.split()])
    picture = drawn(token, Extent(-2, -1, 2, 1), unit).over(pair)
    return stacked([picture, paragraph(caption.say(lang), pair.width, Font(9.5))], 2)

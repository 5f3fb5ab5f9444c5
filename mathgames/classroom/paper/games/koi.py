"""Koi's rules, tiles and tokens."""

from collections.abc import Iterator

from mathgames.classroom.paper.document import Booklet, Node, node, row, stack
from mathgames.classroom.paper.games.sheet import captioned, in_rows, rules_page, sheet
from mathgames.classroom.paper.pictures import cut, drawn
from mathgames.classroom.paper.prose import prose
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
    aim, how = (node("div", *prose(Phrase(f"paper.koi.{x}").say(lang))) for x in ("aim", "rules"))
    yield [rules_page(NAME, [stack(aim, row(*examples, gap=8), how, gap=5)], lang)]


def tiles(lang: str) -> Iterator[Booklet]:
    """They touch, so that a few straight cuts part them all."""
    pond = in_rows(
        [drawn(_tile(one, UNIT), Extent(-1, -1, 1, 1), UNIT, lang) for one in TILES], SIDE
    )
    wall_marks = (*art.WALL, cut(box(0, 0.4, 1.9), UNIT))
    wall = drawn(wall_marks, Extent(-0.2, -0.95, 0.2, 0.95), UNIT * 0.72, lang)
    lily_marks = (*art.LILY, cut(circle(0, 0.33), UNIT))
    lily = drawn(lily_marks, Extent(-0.33, -0.33, 0.33, 0.33), UNIT, lang)
    tokens = row(row(*[wall] * WALLS), in_rows([lily] * LILIES, 4, gap=1), gap=4, align="horizon")
    title, advice = (
        Phrase("paper.koi.tiles"),
        Phrase("paper.koi.advice", walls=WALLS, lilies=LILIES),
    )
    yield [sheet(captioned(title, advice, stack(pond, tokens, gap=4), lang), NAME, lang)]


def _tile(tile: PondTile, unit: float) -> Picture:
    return (
        Shape(box(0, 2, 2), art.WATER),
        *placed(art.FLOWERS[tile.flower], art.FLOWER_CORNER, 0.2),
        *art.posed(art.CARP, POSES[tile.pose]),
        cut(box(0, 2, 2), unit),
    )


def _example(codes: str, token: Picture, caption: Phrase, lang: str) -> Node:
    unit = 14.5
    left, right = (_tile(PondTile(code[:2], code[2]), unit) for code in codes.split())
    pair = drawn((*placed(left, -1), *placed(right, 1), *token), Extent(-2, -1, 2, 1), unit, lang)
    return node("box", stack(pair, node("note", caption.say(lang)), gap=2), width=4 * unit)

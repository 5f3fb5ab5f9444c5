"""The picture of a position: the board in its axes, and the pieces on it or in the tray."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.scene import Extent, Scene
from mathgames.geometry.cells import Cells, bounds
from mathgames.katamini import art
from mathgames.katamini.tray import Tile
from mathgames.language.catalogue import Phrase

SMALLEST = complex(13, 8)  # a tiny puzzle is not blown up to fill the screen


def bare(board: Cells, region: Cells, columns: int | None, tiles: Sequence[Tile]) -> Scene:
    """The board and the tray, with no piece and no slider."""
    homes = frozenset(tile.home for tile in tiles)
    extent = extent_of(board, homes)
    ground = table_top(extent, board, region, homes)
    name = Phrase("penta.name", n=columns) if columns else Phrase("penta.region")
    return Scene(name, extent, (*ground, *_pile_counts(tiles)))


def still(board: Cells, region: Cells, columns: int | None, tiles: Sequence[Tile]) -> Scene:
    scene = bare(board, region, columns, tiles)
    slider = art.slider(columns, columns) if columns else ()
    pieces = (mark for tile in in_sight(tiles) for mark in picture(tile))
    return Scene(scene.name, scene.extent, (*scene.ground, *slider, *pieces))


def picture(tile: Tile) -> Picture:
    return art.piece(tile.piece, tile.cells, tile.anchor)


def in_sight(tiles: Sequence[Tile]) -> list[Tile]:
    """Every piece but those under the top of a pile."""
    tops = {tile.home: tile for tile in reversed(tiles) if tile.is_home}
    return [tile for tile in tiles if not tile.is_home or tops[tile.home] is tile]


def _pile_counts(tiles: Sequence[Tile]) -> Picture:
    piles = Counter(tile.home for tile in tiles if tile.is_home)
    return tuple(
        Label(f"×{count}", complex(box.right + 0.5, box.top - 0.3), 0.42, bold=True)
        for box, count in ((bounds(home), count) for home, count in piles.items())
        if count > 1
    )


@lru_cache(maxsize=32)
def extent_of(board: Cells, homes: frozenset[Cells]) -> Extent:
    frame, everything = bounds(board), bounds(board.union(*homes, {(0, 0)}))
    right, top = max(everything.right + 0.9, frame.right + 1.5), frame.top + 1.5
    bottom = everything.bottom - (0.7 if everything.bottom else 1.2)
    spare_x = max(0, SMALLEST.real - (right + 1.2)) / 2
    spare_y = max(0, SMALLEST.imag - (top - bottom)) / 2
    return Extent(-1.2 - spare_x, bottom - spare_y, right + spare_x, top + spare_y)


@lru_cache(maxsize=32)
def table_top(extent: Extent, board: Cells, region: Cells, homes: frozenset[Cells]) -> Picture:
    """Graph paper, the hollows of the tray, the board and its axes."""
    return (
        graph_paper(extent),
        *(art.hollow(home) for home in sorted(homes, key=min)),
        *art.board(board, region),
        *axes(extent),
    )


def graph_paper(extent: Extent) -> Shape:
    return guides.grid(extent, palette.GRID, 0.03)


def axes(extent: Extent) -> Picture:
    size = max(0.4, extent.width / 56, extent.height / 38)
    step = 1 if size < 0.55 else 5
    inner = Extent(-0.2, extent.bottom + 0.3, extent.right - 0.25, extent.top - 0.3)
    xs = [x for x in guides.multiples(0.5, inner.right - 0.5) if x % step == 0]
    ys = [y for y in guides.multiples(inner.bottom, inner.top - 0.3) if y % step == 0]
    return (*guides.axes(inner, size), *guides.graduations(xs, ys, -0.65 - 0.58j, size))

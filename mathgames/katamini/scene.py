"""The picture of a position: the board in its axes, and the pieces on it or in the tray."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.path import box
from mathgames.drawing.scene import Extent, Scene
from mathgames.geometry.cells import Cells, bounds
from mathgames.katamini import art
from mathgames.katamini.layout import HEADROOM, MARGIN, Place, Tray
from mathgames.katamini.tray import Tile
from mathgames.language.catalogue import Phrase


def bare(region: Cells, columns: int | None, tray: Tray, tiles: Sequence[Tile] = ()) -> Scene:
    """The board and the tray, with no piece and no slider."""
    extent = extent_of(region, tray)
    name = Phrase("penta.name", n=columns) if columns else Phrase("penta.region")
    return Scene(name, extent, (*_table_top(region, tray), *_pile_counts(tiles)))


def still(region: Cells, columns: int | None, tray: Tray, tiles: Sequence[Tile]) -> Scene:
    scene = bare(region, columns, tray, tiles)
    slider = art.slider(columns, columns) if columns else ()
    pieces = (mark for tile in in_sight(tiles) for mark in picture(tile))
    return Scene(scene.name, scene.extent, (*scene.ground, *slider, *pieces))


def picture(tile: Tile) -> Picture:
    whole = art.piece(tile.piece, tile.cells, tile.anchor)
    return placed(whole, *tile.place.shrunk) if tile.is_home else whole


def in_sight(tiles: Sequence[Tile]) -> list[Tile]:
    """Every piece but those under the top of a pile."""
    tops = {tile.place: tile for tile in reversed(tiles) if tile.is_home}
    return [tile for tile in tiles if not tile.is_home or tops[tile.place] is tile]


def _pile_counts(tiles: Sequence[Tile]) -> Picture:
    piles = Counter(tile.place for tile in tiles if tile.is_home)
    return tuple(
        Label(f"×{count}", _corner(place) + 0.45 - 0.2j, 0.36, bold=True, room=0.8)
        for place, count in piles.items()
        if count > 1
    )


def _corner(place: Place) -> complex:
    home, (at, scale) = bounds(place.home), place.shrunk
    return at + complex(home.right, home.top) * scale


@lru_cache(maxsize=32)
def extent_of(region: Cells, tray: Tray) -> Extent:
    board, homes = bounds(region), bounds(region.union(*(one.home for one in tray.places)))
    return Extent(
        tray.sides[0],
        min(-MARGIN, tray.room.bottom - 0.1, homes.bottom),
        max(tray.sides[1], homes.right),
        max(board.top + HEADROOM, tray.room.top + 0.1, homes.top),
    )


@lru_cache(maxsize=32)
def _table_top(region: Cells, tray: Tray) -> Picture:
    extent = extent_of(region, tray)
    is_across = tray.room.left < extent.left + 0.5  # the y axis, which then stops above the tray
    ruled = extent._replace(bottom=-0.5) if is_across else extent
    return (graph_paper(extent), *hollowed(tray), *art.board(region, region), *axes(ruled))


def hollowed(tray: Tray) -> Picture:
    """The tray, with the place that each piece leaves in it."""
    room = tray.room
    floor = Shape(box(room.middle, room.width, room.height, 0.25), palette.WHITE, opacity=0.6)
    hollows = (art.hollow(home).placed(*shrunk) for home, shrunk in dict.fromkeys(tray.places))
    return floor, *hollows


def graph_paper(extent: Extent) -> Shape:
    return guides.grid(extent, palette.GRID, 0.03)


def axes(extent: Extent) -> Picture:
    size = max(0.32, extent.width / 56, extent.height / 38)
    step = 1 if size < 0.55 else 5
    inner = Extent(-0.2, extent.bottom + 0.3, extent.right - 0.25, extent.top - 0.2)
    xs = [x for x in guides.multiples(0.5, inner.right - 0.5) if x % step == 0]
    ys = [y for y in guides.multiples(inner.bottom, inner.top - 0.3) if y % step == 0]
    corner = complex(-0.56 if extent.left < -0.75 else 0.22, -0.54)  # inside, if there is no margin
    return (*guides.axes(inner, size), *guides.graduations(xs, ys, corner, size))

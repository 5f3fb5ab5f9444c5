"""What can be picked on the board: pieces, squares, the slider and its notches."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from mathgames.drawing.path import box
from mathgames.drawing.scene import Aim, Drag, Target
from mathgames.geometry.cells import Cell, Cells, bounds
from mathgames.katamini import art, scene
from mathgames.katamini.board.position import Position
from mathgames.katamini.landing import fits, slide_onto
from mathgames.katamini.layout import Tray
from mathgames.katamini.pieces import BOX_PENTOMINOES, ROWS, Hand
from mathgames.katamini.tray import Tile
from mathgames.language.catalogue import Joined, Phrase

SLIDER = "slider"
REACH = 0.45  # around a miniature; where two reach, the nearer is picked


def square_id(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def pieces(position: Position, chosen: str | None) -> Iterator[Target]:
    for tile in scene.in_sight(position.tiles):
        handle = art.middle(tile.anchor)
        snaps = tuple(handle + complex(*slide) for slide in position.slides(tile))
        is_shrunk = tile.is_home and tile.name != chosen
        where = "tray" if tile.is_home else "hand" if tile.name == position.loose else "board"
        yield replace(
            _piece(tile, _piece_name(tile.piece.code, where, tile.cells), "pieces", is_shrunk),
            chosen=tile.name == chosen,
            sheer=tile.name == position.loose or (tile.is_home and not is_shrunk),
            drag=Drag(handle, snaps),
        )


def _piece(tile: Tile, name: Phrase, group: str, is_shrunk: bool = True) -> Target:
    shrunk = tile.place.shrunk if is_shrunk else None
    reach = REACH / shrunk.scale if shrunk else 0.05
    picture = art.piece(tile.piece, tile.cells, tile.anchor)
    return Target(tile.name, name, art.outline(tile.cells), group, picture, reach, shrunk=shrunk)


@lru_cache(maxsize=256)
def _piece_name(code: str, where: str, cells: Cells) -> Phrase:
    """Where the piece is and how it lies, row by row, for those who cannot see it."""
    left, bottom, _, top = bounds(cells)
    rows = (
        " ".join(str(x - left + 1) for x, y in sorted(cells) if y == row)
        for row in reversed(range(bottom, top))
    )
    place = Phrase(f"penta.in_{where}", column=left + 1, row=bottom + 1)
    return Phrase("penta.piece", piece=code, place=place, rows=Joined(tuple(rows), " / "))


def squares(position: Position, tile: Tile | None) -> Iterator[Target]:
    region = position.puzzle.region
    aims = _aims(tile, region, position.room_for(tile)) if tile else {}
    for cell in sorted(region):
        cover = position.covering.get(cell)
        yield _square(cell, cover.piece.code if cover else None, aims.get(cell))


@lru_cache(maxsize=1024)
def _square(cell: Cell, cover: str | None, aim: Aim | None) -> Target:
    state = Phrase("penta.under", piece=cover) if cover else Phrase("penta.empty")
    name = Phrase("penta.square", column=cell[0] + 1, row=cell[1] + 1, state=state)
    return Target(square_id(cell), name, box(art.middle(cell), 1, 1), group="squares", aim=aim)


@lru_cache(maxsize=16)
def _aims(tile: Tile, region: Cells, room: Cells) -> Mapping[Cell, Aim]:
    handle = art.middle(tile.anchor)
    slides = {cell: slide_onto(tile.cells, tile.anchor, cell, room) for cell in region}
    return {
        cell: Aim(tile.name, handle + complex(*slide), fits(tile.cells, slide, room))
        for cell, slide in slides.items()
    }


def slider(position: Position, columns: int, *, chosen: bool) -> Target:
    return Target(
        SLIDER,
        Phrase("penta.slider", n=columns),
        art.slider_outline(columns),
        group=SLIDER,
        picture=art.slider(columns),
        reach=0.05,  # short of the middle of the next column
        chosen=chosen,
        drag=Drag(columns, tuple(map(complex, position.notches))),
    )


def notch_id(columns: int) -> str:
    return f"notch {columns}"


def notches(position: Position) -> Iterator[Target]:
    """The columns, each of which closes the board after itself."""
    for columns in position.notches:
        outline = box(complex(columns - 0.5, ROWS / 2), 1, ROWS)
        name = Phrase("penta.name", n=columns)
        yield Target(notch_id(columns), name, outline, "squares", aim=Aim(SLIDER, columns, True))


def read_square(target: str) -> Cell:
    x, y = target.split(",")
    return int(x), int(y)


def read_notch(target: str) -> int:
    return int(target.removeprefix("notch "))


def offered(pieces: Hand, tray: Tray) -> tuple[Target, ...]:
    """Pentominoes to choose from, in a tray that has a place for each of the box's."""
    places = dict(zip(BOX_PENTOMINOES, tray.places, strict=True))
    tiles = (Tile(piece.code, piece, places[piece]) for piece in pieces)
    return tuple(_piece(one, Phrase("ladder.pentomino", piece=one.name), "offer") for one in tiles)

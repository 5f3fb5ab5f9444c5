"""What can be picked on the board: pieces, squares, the slider and its notches."""

from collections.abc import Iterator
from dataclasses import replace

from mathgames.drawing.path import box
from mathgames.drawing.scene import Aim, Drag, Target
from mathgames.geometry.cells import Cell, bounds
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
        yield replace(
            _piece(tile, _piece_name(position, tile), "pieces", is_shrunk),
            chosen=tile.name == chosen,
            sheer=tile.name == position.loose or (tile.is_home and not is_shrunk),
            drag=Drag(handle, snaps),
        )


def _piece(tile: Tile, name: Phrase, group: str, is_shrunk: bool = True) -> Target:
    shrunk = tile.place.shrunk if is_shrunk else None
    reach = REACH / shrunk.scale if shrunk else 0.05
    picture = art.piece(tile.piece, tile.cells, tile.anchor)
    return Target(tile.name, name, art.outline(tile.cells), group, picture, reach, shrunk=shrunk)


def _piece_name(position: Position, tile: Tile) -> Phrase:
    """Where the piece is and how it lies, row by row, for those who cannot see it."""
    where = "tray" if tile.is_home else "hand" if tile.name == position.loose else "board"
    left, bottom, _, top = bounds(tile.cells)
    rows = (
        " ".join(str(x - left + 1) for x, y in sorted(tile.cells) if y == row)
        for row in reversed(range(bottom, top))
    )
    place = Phrase(f"penta.in_{where}", column=left + 1, row=bottom + 1)
    return Phrase(
        "penta.piece", piece=tile.piece.code, place=place, rows=Joined(tuple(rows), " / ")
    )


def squares(position: Position, tile: Tile | None) -> Iterator[Target]:
    aims = _aims(position, tile) if tile else {}
    for cell in sorted(position.puzzle.region):
        cover = position.covering.get(cell)
        state = Phrase("penta.under", piece=cover.piece.code) if cover else Phrase("penta.empty")
        name = Phrase("penta.square", column=cell[0] + 1, row=cell[1] + 1, state=state)
        outline = box(art.middle(cell), 1, 1)
        yield Target(square_id(cell), name, outline, group="squares", aim=aims.get(cell))


def _aims(position: Position, tile: Tile) -> dict[Cell, Aim]:
    room, handle = position.room_for(tile), art.middle(tile.anchor)
    slides = {
        cell: slide_onto(tile.cells, tile.anchor, cell, room) for cell in position.puzzle.region
    }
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

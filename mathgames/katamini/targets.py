"""What can be picked on the board: pieces, squares, the slider and its notches."""

from collections.abc import Iterator

from mathgames.drawing.path import box
from mathgames.drawing.scene import Aim, Drag, Target
from mathgames.geometry.cells import Cell, bounds
from mathgames.katamini import art, scene
from mathgames.katamini.position import Position
from mathgames.katamini.puzzle import ROWS
from mathgames.katamini.tile import Tile
from mathgames.language.catalogue import Joined, Phrase

SLIDER = "slider"


def square_id(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def pieces(position: Position, chosen: str | None) -> Iterator[Target]:
    for tile in scene.in_sight(position):
        handle = art.middle(tile.anchor)
        snaps = tuple(handle + complex(*slide) for slide in position.slides(tile))
        yield Target(
            tile.name,
            _piece_name(position, tile),
            art.outline(tile.cells),
            group="pieces",
            picture=scene.picture(tile),
            reach=0.45 if tile.is_home else 0.05,
            chosen=tile.name == chosen,
            sheer=tile.name == position.loose,
            drag=Drag(handle, snaps),
        )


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


def landings(position: Position, tile: Tile) -> dict[Cell, Cell]:
    """The slide that a tap on each square asks for.

    The piece's marked square goes there if that fits; else the nearest of its others that does.
    """
    x, y = tile.anchor
    fitting = set(position.slides(tile))
    grips = sorted(tile.cells, key=lambda cell: ((cell[0] - x) ** 2 + (cell[1] - y) ** 2, cell))
    found = {}
    for square in position.puzzle.region:
        slides = [(square[0] - grip[0], square[1] - grip[1]) for grip in grips]
        found[square] = next((slide for slide in slides if slide in fitting), slides[0])
    return found


def squares(position: Position, tile: Tile | None) -> Iterator[Target]:
    aims = _aims(position, tile) if tile else {}
    for cell in sorted(position.puzzle.region):
        cover = position.covering.get(cell)
        state = Phrase("penta.under", piece=cover.piece.code) if cover else Phrase("penta.empty")
        name = Phrase("penta.square", column=cell[0] + 1, row=cell[1] + 1, state=state)
        outline = box(art.middle(cell), 1, 1)
        yield Target(square_id(cell), name, outline, group="squares", aim=aims.get(cell))


def _aims(position: Position, tile: Tile) -> dict[Cell, Aim]:
    fitting = set(position.slides(tile))
    return {
        square: Aim(tile.name, art.middle(tile.anchor) + complex(*slide), slide in fitting)
        for square, slide in landings(position, tile).items()
    }


def slider(position: Position, columns: int, *, chosen: bool) -> Target:
    return Target(
        SLIDER,
        Phrase("penta.slider", n=columns),
        art.slider_outline(columns, ROWS),
        group=SLIDER,
        picture=art.slider(columns, ROWS, movable=True),
        reach=0.1,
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

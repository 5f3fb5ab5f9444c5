"""Pentominoes laid out below a finished board, for one to be chosen."""

from mathgames.drawing.scene import Target
from mathgames.geometry.cells import Cells
from mathgames.katamini import art
from mathgames.katamini.board import tray
from mathgames.katamini.board.tile import Tile
from mathgames.katamini.pieces import BOX_PENTOMINOES, Hand
from mathgames.language.catalogue import Phrase


def places(pieces: Hand) -> tuple[Cells, ...]:
    """Each keeps its place when another is taken."""
    homes = dict(zip(BOX_PENTOMINOES, tray.shelved(BOX_PENTOMINOES, 0, 13), strict=True))
    return tuple(homes[piece] for piece in pieces)


def targets(pieces: Hand) -> tuple[Target, ...]:
    tiles = (
        Tile(piece.code, piece, home) for piece, home in zip(pieces, places(pieces), strict=True)
    )
    return tuple(
        Target(
            tile.name,
            Phrase("ladder.pentomino", piece=tile.name),
            art.outline(tile.cells),
            group="offer",
            picture=art.piece(tile.piece, tile.cells, tile.anchor),
            reach=0.45,
        )
        for tile in tiles
    )

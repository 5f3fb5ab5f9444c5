"""The moves that bring pieces to given squares."""

from itertools import product

from mathgames.geometry.cells import Cells, bounds, cornered
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.tile import TWISTS, Tile
from mathgames.katamini.tiling import Tiling
from mathgames.play.history import History


def twists_towards(tile: Tile, cells: Cells) -> tuple[str, ...]:
    """The fewest turns and flips that give a piece the look of these squares."""
    recipes = (recipe for length in range(3) for recipe in product(TWISTS, repeat=length))
    return next(one for one in recipes if cornered(tile.twisted(one).cells) == cornered(cells))


def moves_towards(tile: Tile, cells: Cells) -> list[str]:
    box = bounds(cells)
    twists = (f"{twist} {tile.name}" for twist in twists_towards(tile, cells))
    return [*twists, f"put {tile.name} {box.left} {box.bottom}"]


def arranged(history: History[Position], tiling: Tiling) -> History[Position]:
    """Lay as much of a tiling as the tray and the board allow."""
    for placement in tiling.placements:
        position = history.state
        tile = next((t for t in position.tiles if t.is_home and t.piece == placement.piece), None)
        if tile and placement.cells <= position.empty:
            for move in moves_towards(tile, placement.cells):
                history = history.play(move)
    return history

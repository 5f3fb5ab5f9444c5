"""Positions that several tests play."""

from mathgames.katamini import Puzzle
from mathgames.katamini.arranging import twists_towards
from mathgames.katamini.position import Position
from mathgames.katamini.tiling import Tiling

POND = "r1p m1p r0p m3p\nr3p r2w r1w m0p\nr3w m1w m3w r0w\nm2p m2w m0w r2p"

HAND = "L3 L4 T4 S4"
TILING = Tiling.parse("BBD/BDD/BDC/ACC/AAC")


def penta_3_plan():
    """For each piece of the hand: its name, the buttons that turn it, and its squares."""
    tiles = Position.start(Puzzle.penta(3, HAND)).named
    for placement in TILING.placements:
        tile = tiles[placement.piece.code]
        yield tile.name, twists_towards(tile, placement.cells), placement.cells

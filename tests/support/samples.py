"""Positions that several tests play."""

from mathgames.katamini import Puzzle
from mathgames.katamini.board.position import Position
from mathgames.katamini.tiling import Tiling
from tests.support.pupil import plan

POND = "r1p m1p r0p m3p\nr3p r2w r1w m0p\nr3w m1w m3w r0w\nm2p m2w m0w r2p"

HAND = "L3 L4 T4 S4"
TILING = Tiling.parse("BBD/BDD/BDC/ACC/AAC")


def penta_3_plan():
    return plan(Position.start(Puzzle.penta(3, HAND)), TILING)

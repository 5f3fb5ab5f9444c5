"""O, I and J, whose images make a matrix, and the letter F that shows what it does."""

from mathgames.drawing.marks import Picture
from mathgames.geometry import Affine, Point
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.plane.pencil import Pencil

FRAME = (ORIGIN, EAST, NORTH)
LETTER = tuple(
    Point(x, y) / 20
    for x, y in zip(
        (4, 8, 8, 13, 13, 8, 8, 16, 16, 4), (3, 3, 8, 8, 11, 11, 14, 14, 18, 18), strict=True
    )
)


def arrows(pencil: Pencil, move: Affine) -> Picture:
    origin, east, north = map(move, FRAME)
    return (*pencil.arrow(origin, east), *pencil.arrow(origin, north))


def lettered(pencil: Pencil, move: Affine, dash: float = 0) -> Picture:
    return (*pencil.figure([move(corner) for corner in LETTER], dash), *arrows(pencil, move))

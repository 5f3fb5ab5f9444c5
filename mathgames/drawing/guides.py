"""The marks of a geometry lesson: grids, axes, mirrors, centres, ticks and crosses."""

import math
from collections.abc import Iterable

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import (
    Path,
    Spot,
    arrow,
    circle,
    joined,
    polar,
    polyline,
    spot,
    unit_vector,
)
from mathgames.drawing.scene import Extent
from mathgames.geometry import Isometry, Point


def multiples(low: float, high: float, step: int = 1) -> range:
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def grid(extent: Iterable[float], colour: str, width: float, step: int = 1) -> Shape:
    """The lines of graph paper, between a left, a bottom, a right and a top."""
    left, bottom, right, top = extent
    uprights = (polyline(complex(x, bottom), complex(x, top)) for x in multiples(left, right, step))
    levels = (polyline(complex(left, y), complex(right, y)) for y in multiples(bottom, top, step))
    return Shape(joined((*uprights, *levels)), stroke=colour, width=width)


def triangles(extent: Extent, colour: str, width: float, step: int = 1) -> Shape:
    """The lines of triangular paper, which has a node at the origin."""
    row, reach = step * math.sqrt(3) / 2, math.ceil((extent.width + extent.height) / step)
    chords = (
        extent.chord(way * 1j * row * (round((extent.middle / way).imag / row) + rank), way)
        for way in (1, polar(1, 60), polar(1, 120))
        for rank in range(-reach, reach)
    )
    return Shape(joined(polyline(*ends) for ends in chords), stroke=colour, width=width)


def axes(extent: Extent, size: float) -> Picture:
    """Both axes across an extent, with their arrows and letters."""
    east, north = complex(extent.right, 0), complex(0, extent.top)
    lines = arrow(extent.left, east, size / 2) + arrow(extent.bottom * 1j, north, size / 2)
    return (
        Shape(lines, stroke=palette.SOFT_INK, width=size / 11),
        Label("x", east + size * (-0.2 + 0.9j), size * 1.1, palette.SOFT_INK, bold=True),
        Label("y", north + size * (0.9 - 0.1j), size * 1.1, palette.SOFT_INK, bold=True),
    )


def graduations(xs: Iterable[int], ys: Iterable[int], corner: Spot, size: float) -> Picture:
    """Numbers along the row and the column that meet at a corner."""
    return (
        *(Label(x, complex(x, corner.imag), size, palette.SOFT_INK) for x in xs),
        *(Label(y, complex(corner.real, y), size, palette.SOFT_INK) for y in ys),
    )


def guide(move: Isometry, near: Point, length: float, size: float) -> Picture:
    """What a move is made about: its centre, or the stretch of its axis near a point."""
    if move.centre:
        dot = circle(spot(move.centre), size)
        return (Shape(dot, fill=palette.GUIDE, stroke=palette.WHITE, width=size * 0.55),)
    if move.axis:
        foot, direction = spot(move.axis.foot(near)), spot(move.axis.direction)
        half = unit_vector(direction) * length / 2
        return haloed(polyline(foot - half, foot + half), palette.GUIDE, size * 0.5, size * 1.5)
    return ()


def haloed(path: Path, colour: str, width: float, dash: float = 0) -> tuple[Shape, ...]:
    """A stroke that reads on any background."""
    return (
        Shape(path, stroke=palette.WHITE, width=width * 2, opacity=0.85),
        Shape(path, stroke=colour, width=width, dash=dash),
    )


def cross(at: Spot, size: float) -> tuple[Shape, ...]:
    strokes = (polyline(at - size * arm, at + size * arm) for arm in (1 + 1j, 1 - 1j))
    return haloed(joined(strokes), palette.BAD, size * 0.55)


def tick(at: Spot, size: float) -> tuple[Shape, ...]:
    stroke = polyline(*(at + size * place for place in (-1.1, -0.3 - 0.8j, 1.1 + 0.9j)))
    return haloed(stroke, palette.GOOD, size * 0.55)

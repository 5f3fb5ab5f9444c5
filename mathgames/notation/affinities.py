"""Stretches, shears and projections in words: the moves that keep a line and change shapes."""

from mathgames.geometry.affine import Affine
from mathgames.geometry.line import Line
from mathgames.geometry.moves import affinity, stretch
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point
from mathgames.notation.lines import lines_in, write_line
from mathgames.notation.numbers import number
from mathgames.notation.points import write_point
from mathgames.notation.text import NotUnderstoodError
from mathgames.notation.words import GAP, SIGNED, SURD, Words, the_one

AFFINITIES = ("stretch", "shear", "projection")

_HEADINGS = {"HORIZONTAL|SIDEWAYS": EAST, "VERTICAL|UPDOWN": NORTH}


def affinity_in(words: Words) -> Affine:
    """With no direction, a stretch or a projection is at right angles to its axis."""
    kind, *others = (kind for kind in AFFINITIES if words.drop(kind.upper()))
    starts = words.points(after=rf"\bFROM{GAP}")
    ends = words.points(after=r">[~ ]*") if starts else []
    ways = words.points(after=rf"\bVECTOR{GAP}")
    if words.has("=|XAXIS|YAXIS|RISING|FALLING"):  # the axis needs no point
        ways += words.points()
    ways += [way for names, way in _HEADINGS.items() if words.drop(names)]
    words.take("(?<=RATIO )=")
    sizes = words.take(rf"RATIO{GAP}({SURD}|{SIGNED})")
    axes = lines_in(words, alone=False)
    ratios = [number(found[1], words.lang) for found in sizes or words.take(f"({SIGNED})")]
    is_square = words.drop("AXIAL")  # "orthogonal"
    words.drop("FIXED")
    words.finish()
    if not axes and ways in ([EAST], [NORTH]) and kind != "projection":
        axes = [Line(ORIGIN, ways[0] if kind == "shear" else ways[0].turned())]
    axis = the_one(axes, "axis")
    way = the_one(ways, "vector") if ways else None
    if others or len(starts) != len(ends) or (is_square and way and way.dot(axis.direction)):
        raise NotUnderstoodError
    if starts:
        move = affinity(axis, the_one(starts, "vector"), the_one(ends, "vector"))
        if move.kind != kind or ratios or ways:
            raise NotUnderstoodError
        return move
    if kind != "shear":
        is_flat = kind == "projection"
        return stretch(axis, the_one(ratios + [ORIGIN.x] * is_flat, "ratio"), way)
    # Only along an upright or a level axis does a factor say which way a shear leans.
    if all(axis.direction) or (way and way.cross(axis.direction)):
        raise NotUnderstoodError
    start = off_axis(axis)
    return affinity(axis, start, start + axis.direction * the_one(ratios, "ratio"))


def write_affinity(move: Affine) -> str | None:
    """None for any other move."""
    axis, way = move.axis, move.direction
    if not (axis and way and move.kind in AFFINITIES):
        return None
    text, start = f"{move.kind} axis {write_line(axis)}", off_axis(axis)
    if move.kind == "shear":
        return f"{text} takes {write_point(start)} to {write_point(move(start))}"
    text += f" ratio {move.determinant}" if move.determinant else ""
    return f"{text} vector {write_point(way)}" if way.dot(axis.direction) else text


def off_axis(axis: Line) -> Point:
    """The point by whose image a shear is told."""
    return axis.point + (EAST if axis.direction == NORTH else NORTH)

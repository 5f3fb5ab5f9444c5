"""Lines: by an equation, by two points, by a point and an angle, or by name."""

import re
from fractions import Fraction

from mathgames.geometry.line import Line
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point
from mathgames.notation.numbers import equation, write_number
from mathgames.notation.text import FUNCTIONS, NotUnderstoodError, balanced, reader
from mathgames.notation.words import (
    GAP,
    Sentence,
    bare_angles,
    directed,
    marked_angles,
    the_one,
    ways_in,
)

SLOPES = "ANGLE|DEGREES|PI"

_THROUGH_ORIGIN = {"XAXIS": EAST, "YAXIS": NORTH, "RISING": Point(1, 1), "FALLING": Point(1, -1)}
_UPRIGHT = {"HORIZONTAL": EAST, "VERTICAL": NORTH}
#: A stretch of maths. It stops at a second number, as in "y = 0 6 RIGHT", but not in "1 1/2".
_MATHS = re.compile(
    rf"(?:[-+*/()=xy {FUNCTIONS}]|\.?[0-9]++(?:[.,][0-9]++)?+(?! [0-9]++(?!/)))++"
    r"(?:[0-9]+(?:[.,][0-9]+)?)?"
)


@reader("notation.not_a.line")
def read_line(text: str, lang: str | None) -> Line:
    """A line, such as x = 1, y = −x + 2, (0, 0) (1, 2), 30° through (1, 2) or the x-axis."""
    return the_one(lines_in(Sentence(text, lang, is_line=True)), "axis")


def write_line(line: Line) -> str:
    if line.direction == NORTH:
        return f"x = {write_number(line.point.x)}"
    slope, height = line.direction.y, line.point.y
    if not slope:
        return f"y = {write_number(height)}"
    term = f"({slope})x"
    if isinstance(slope, Fraction):
        top = {1: "x", -1: "-x"}.get(slope.numerator, f"{slope.numerator}x")
        term = top if slope.denominator == 1 else f"{top}/{slope.denominator}"
    return f"y = {term} + {height}".replace("+ -", "- ") if height else f"y = {term}"


def lines_in(words: Sentence, *, alone: bool = True) -> list[Line]:
    """Take out each line that a sentence gives; `alone` if it should hold nothing else."""
    points = words.points()
    # The line's own name, as in "(Δ) : x = 1".
    words.take(rf"\(?NAME ?\)?(?= ?[:~,] | LINE| [xy])|(?<=LINE ){GAP}\(? ?NAME ?\)?$")
    lines = _at_angles(words, points) + _equations(words) + _named(words)
    ways = [name for name in (*_UPRIGHT, "SLANTED") if words.drop(name)]
    if not lines and len(points) == 2:
        lines = [Line(*points)]
    elif not lines and len(points) == 1 and ways and ways[0] in _UPRIGHT:
        lines = [Line(points[0], points[0] + _UPRIGHT[ways[0]])]
    words.drop("LINE|ABOUT|ACROSS|FROM")
    if alone:
        if not lines:  # so that "the line (d)" is asked for its equation
            words.drop("NAME")
        words.finish()
    if any(not lines or lines[0].foot(point) != point for point in points):
        raise NotUnderstoodError
    for name in ways if lines else ():
        slope = next((key for key, way in _UPRIGHT.items() if way == lines[0].direction), "SLANTED")
        if name != slope:
            raise words.refusal(name)
    return lines


def _at_angles(words: Sentence, points: list[Point]) -> list[Line]:
    """From the x-axis, and through the origin unless a point is given."""
    if not words.has(SLOPES):
        return []
    angles, ways = marked_angles(words) + bare_angles(words, f"ANGLE{GAP}=? ?"), ways_in(words)
    slopes = [directed(*one, ways) for one in angles]
    if not (slopes and all(slope % 90 for slope in slopes)):  # "axis 180°" may mean a half-turn
        raise NotUnderstoodError
    words.drop("ANGLE|SLANTED|XAXIS|HORIZONTAL")
    return [Line.at_angle(points[0] if points else ORIGIN, slope) for slope in slopes]


def _equations(words: Sentence) -> list[Line]:
    equations = [maths for maths in _MATHS.findall(words.text) if maths.count("=") == 1]
    for maths in equations:
        words.text = words.text.replace(maths, " ~ ", 1)
    return [line_with(*equation(balanced(maths), "xy")) for maths in equations]


def _named(words: Sentence) -> list[Line]:
    names = [name for name in _THROUGH_ORIGIN if words.drop(name)]
    names += [f"{found[1].upper()}AXIS" for found in words.take(rf"LINE{GAP}([xy])\b")]
    return [Line(ORIGIN, _THROUGH_ORIGIN[name]) for name in names]


def line_with(a: Exact, b: Exact, c: Exact) -> Line:
    """That of ax + by + c = 0."""
    if not (a or b):
        raise NotUnderstoodError
    return Line((0, -c / b), (1, -(a + c) / b)) if b else Line.vertical(-c / a)

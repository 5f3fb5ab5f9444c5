"""Lines: by an equation, by two points or by name."""

import re
from fractions import Fraction

from mathgames.geometry.line import Line
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point
from mathgames.notation.formulas import difference, formula
from mathgames.notation.numbers import write_number
from mathgames.notation.text import NotUnderstoodError, balanced, reader
from mathgames.notation.words import GAP, Words, the_one

_THROUGH_ORIGIN = {"XAXIS": EAST, "YAXIS": NORTH, "RISING": Point(1, 1), "FALLING": Point(1, -1)}
_UPRIGHT = {"HORIZONTAL": EAST, "VERTICAL": NORTH}
#: A stretch of maths. It stops at a second number, as in "y = 0 6 RIGHT", but not in "1 1/2".
_MATHS = re.compile(
    r"(?:[-+*/()=xy ]|\.?[0-9]++(?:[.,][0-9]++)?+(?! [0-9]++(?!/)))++(?:[0-9]+(?:[.,][0-9]+)?)?"
)


@reader("notation.not_a.line")
def read_line(text: str, lang: str | None) -> Line:
    """A line, such as x = 1, y = −x + 2, (0, 0) (1, 2) or the x-axis."""
    return the_one(lines_in(Words(text, lang)), "axis")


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


def lines_in(words: Words, *, alone: bool = True) -> list[Line]:
    """Take out each line that a sentence gives; `alone` if it should hold nothing else."""
    points = words.points()
    # The line's own name, as in "(Δ) : x = 1".
    words.take(rf"\(?NAME ?\)?(?= ?[:~,] | LINE| [xy])|(?<=LINE ){GAP}\(? ?NAME ?\)?$")
    lines = _equations(words) + _named(words)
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


def _equations(words: Words) -> list[Line]:
    equations = [maths for maths in _MATHS.findall(words.text) if maths.count("=") == 1]
    for equation in equations:
        words.text = words.text.replace(equation, " ~ ", 1)
    return [_solutions(*balanced(equation).split("=")) for equation in equations]


def _named(words: Words) -> list[Line]:
    names = [name for name in _THROUGH_ORIGIN if words.drop(name)]
    names += [f"{found[1].upper()}AXIS" for found in words.take(rf"LINE{GAP}([xy])\b")]
    return [Line(ORIGIN, _THROUGH_ORIGIN[name]) for name in names]


def _solutions(left: str, right: str) -> Line:
    zero = difference(formula(left), formula(right))
    if zero.b:
        return Line((0, -zero.c / zero.b), (1, -(zero.a + zero.c) / zero.b))
    if zero.a:
        return Line.vertical(-zero.c / zero.a)
    raise NotUnderstoodError

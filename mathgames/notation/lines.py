"""Lines: by an equation, by two points or by name."""

import re

from mathgames.geometry.line import Line
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point
from mathgames.notation.formulas import difference, formula
from mathgames.notation.numbers import write_number
from mathgames.notation.points import named_points
from mathgames.notation.text import NotUnderstoodError, folded, reader, unwrapped

_THROUGH_ORIGIN = {
    r"x[- ]?axis|(?:des )?(?:abscisses?|x)|ox": EAST,
    r"y[- ]?axis|(?:des )?(?:ordonnees?|y)|oy": NORTH,
    r"(?:premiere|1e?re) bissectrice": Point(1, 1),
    r"(?:seconde|deuxieme|2n?de|2e(?:me)?) bissectrice": Point(1, -1),
}
_INTRODUCTION = re.compile(
    r"(?:(?:the|la|line|mirror|droite|axis|axe|with|of|equation|through|passant|par|points|les"
    r"|verticale?|horizontale?)\b|[ld]'|\([dδ]\)|[dδ](?= ?:)|[ :])*"
)


@reader("notation.not_a.line")
def read_line(text: str, lang: str | None) -> Line:
    """A line, such as x = 1, y = −x + 2, (0, 0) (1, 2) or the x-axis."""
    return line(folded(text), lang)


def write_line(line: Line) -> str:
    if line.direction == NORTH:
        return f"x = {write_number(line.point.x)}"
    slope, height = line.direction.y, line.point.y
    if not slope:
        return f"y = {write_number(height)}"
    top = {1: "x", -1: "-x"}.get(slope.numerator, f"{slope.numerator}x")
    term = top if slope.denominator == 1 else f"{top}/{slope.denominator}"
    return f"y = {term} {'-' if height < 0 else '+'} {abs(height)}" if height else f"y = {term}"


def line(words: str, lang: str | None) -> Line:
    words = unwrapped(_INTRODUCTION.sub("", words.strip(), count=1))
    for name, direction in _THROUGH_ORIGIN.items():
        if re.fullmatch(name, words):
            return Line(ORIGIN, direction)
    if words.count("=") == 1:
        return _solutions(*words.split("="))
    match named_points(words, lang):
        case (_, first), (_, second):
            return Line(first, second)
    raise NotUnderstoodError


def _solutions(left: str, right: str) -> Line:
    zero = difference(formula(left), formula(right))
    if zero.b:
        return Line((0, -zero.c / zero.b), (1, -(zero.a + zero.c) / zero.b))
    if zero.a:
        return Line.vertical(-zero.c / zero.a)
    raise NotUnderstoodError

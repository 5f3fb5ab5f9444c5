"""The figures of the square grid, and the reader of any figure whose symmetries are sought."""

import math
import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

from mathgames.exercises.kinds.symmetries.drawing import MOST_TURNS, Drawing
from mathgames.exercises.kinds.symmetries.pattern import Direction, Pattern, direction, spread
from mathgames.exercises.squares import PLAIN, named_squares, read_signs
from mathgames.geometry import Figure, Point
from mathgames.geometry.cells import Cell, bounds
from mathgames.geometry.figure import bends, sides_of
from mathgames.geometry.folds import DIRECTIONS
from mathgames.geometry.numbers import height
from mathgames.geometry.symmetry import from_middle, linear_symmetries, own_symmetries
from mathgames.katamini.grid import write_grid
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, quote
from mathgames.notation import read_points, write_points
from mathgames.notation.objects import (
    is_array,
    is_sympy,
    items_of,
    point_of,
    points_in,
)
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.diagram_text import LONGEST, read_diagram
from mathgames.plane.shapes import QUESTION_SHAPES, regular_shape

LONGEST_SIDE = 16
MOST_CORNERS = 24
MOST_MARKINGS = 4

#: What tells that a text is more than a list of corners.
_HAS_PARTS = re.compile(r"[A-Z][0-9']{0,3}[A-Z]|\b(?:circle|cercle|polygone?|segment)\b|\[\(")


class Mosaic(Pattern):
    def __init__(self, signs: dict[Cell, str]) -> None:
        box = bounds(signs)
        self.signs = {(x - box.left, y - box.bottom): sign for (x, y), sign in signs.items()}
        self.family = "markings" if len(set(signs.values())) > 1 else "squares"
        self.side = max(box.width, box.height)
        self.vectors, self.symmetries = list(from_middle(signs)), list(linear_symmetries(signs))
        self.pivot, self.text = Point(box.width / 2, box.height / 2), write_grid(self.signs)
        self.middle = self.pivot

    @cached_property
    def outline(self) -> Pattern:
        return Mosaic(dict.fromkeys(self.signs, PLAIN)) if self.family == "markings" else self


class Polygon(Pattern):
    family = "polygon"

    def __init__(self, corners: Iterable[Point]) -> None:
        figure = Figure(*corners)
        kept, self.symmetries = bends(figure.corners), own_symmetries(figure)
        unit = math.lcm(*(height(part % 1) for corner in figure.corners for part in corner))
        count, xs, ys = (
            len(kept),
            [int(x * unit) for x, _ in kept],
            [int(y * unit) for _, y in kept],
        )
        # Its place is never shown, and far from the origin floats could not draw it.
        start = Point(min(xs) // unit, min(ys) // unit)
        self.corners, self.text = [one - start for one in kept], write_points(figure.corners)
        self.middle = Point(sum(xs), sum(ys)) / (count * unit)
        self.pivot = self.middle - start
        self.side = -(-int(max(spread(xs), spread(ys))) // unit)
        self.vectors = [
            (count * x - sum(xs), count * y - sum(ys)) for x, y in zip(xs, ys, strict=True)
        ]

    @property
    def suspects(self) -> list[Direction]:
        """An axis leaves a polygon by a corner, or by the middle of a side."""
        middles = [(x + u, y + v) for (x, y), (u, v) in sides_of(self.vectors)]
        through = (direction(*vector) for vector in self.vectors + middles if any(vector))
        return list(dict.fromkeys((*through, *DIRECTIONS.values())))


def read_pattern(figure: Any) -> Pattern:
    subject = _in_text(figure) if isinstance(figure, str) else _pattern(figure)
    if subject.side > LONGEST_SIDE:
        raise IllegalError(Phrase("symmetries.too_big", most=LONGEST_SIDE))
    return subject


@lru_cache(maxsize=64)  # a class shares few figures, and those with surds are slow to read
def _in_text(text: str) -> Pattern:
    if shape := regular_shape(text):
        if (sides := len(shape.corners)) > MOST_TURNS:
            raise IllegalError(Phrase("symmetries.too_round", most=MOST_TURNS))
        return Drawing(Diagram(parts=(Part.through(shape.corners),)), f"regular-{sides}")
    try:
        return _pattern(QUESTION_SHAPES.get(text.strip().lower(), text))
    except InputError:
        if "(" not in text or not _HAS_PARTS.search(text[:LONGEST]):
            raise
    return Drawing(read_diagram(text))


def _pattern(figure: Any) -> Pattern:
    if is_array(figure) or isinstance(figure, Figure) or is_sympy(figure, "Polygon"):
        figure = points_in(figure) if is_array(figure) else items_of(figure)
    is_listed = isinstance(figure, list | tuple)
    return _polygon(figure) if is_listed or "(" in str(figure)[:20] else _mosaic(figure)


def _polygon(given: Any) -> Pattern:
    corners = given if isinstance(given, list | tuple) else read_points(given)
    if not 3 <= len(corners) <= MOST_CORNERS:
        raise IllegalError(Phrase("error.corners", found=len(corners), most=MOST_CORNERS))
    if given is corners:  # so that it has the limits of the text that it is kept as
        return _polygon(write_points(map(point_of, corners)))
    if len(set(corners)) < len(corners):
        raise IllegalError(Phrase("error.crossing"))
    if all(corner.is_rational for corner in corners):
        return Polygon(corners)
    return Drawing(Diagram(parts=(Part.through(tuple(corners)).checked(),)))


def _mosaic(figure: object) -> Mosaic:
    cells = named_squares(figure, QUESTION_SHAPES)
    signs = dict.fromkeys(cells, PLAIN) if cells else read_signs("figure", figure)
    markings = set(signs.values()) - {PLAIN}
    is_sound = all(sign.isalnum() or sign in "+*" for sign in markings)
    if not signs or not is_sound or len(markings) > MOST_MARKINGS:
        raise UnreadableError(Phrase("symmetries.figure", value=quote(figure), most=MOST_MARKINGS))
    return Mosaic(signs if len(set(signs.values())) > 1 else dict.fromkeys(signs, PLAIN))

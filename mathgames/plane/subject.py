"""What a question moves: a point, a segment, a polygon or a piece made of squares."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_uppercase
from typing import Any

from mathgames import notation
from mathgames.drawing.marks import Picture
from mathgames.geometry import Affine, Figure, Point, translation
from mathgames.geometry.cells import Cells, middle, outlines
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.notation.objects import (
    coordinates_of,
    is_array,
    items_of,
    point_of,
    points_in,
)
from mathgames.plane.diagram import NO_DIAGRAM, Diagram, Named
from mathgames.plane.paper import HALF
from mathgames.plane.pencil import Pencil

MOST_POINTS, MOST_SQUARES = 12, 24
TO_MIDDLE = Point(HALF, HALF)  # from the bottom left corner of a square, which names it


@dataclass(frozen=True)
class Subject:
    points: tuple[Point, ...]  # its corners, or the middles of its squares
    names: tuple[str, ...] = ()  # none, or one for each corner
    is_piece: bool = False

    @classmethod
    def through(cls, value: Any) -> "Subject":
        """From points in any form."""
        names, points = zip(*named_points(value, None), strict=True)
        if len(points) > MOST_POINTS:
            raise IllegalError(Phrase("plane.too_many_points", most=MOST_POINTS))
        if len(set(points)) < len(points):
            raise IllegalError(Phrase("plane.same_point"))
        if any(names) and len(set(filter(None, names))) < len(names):
            raise UnreadableError(Phrase("plane.names"))
        corners = Figure(*points).corners if len(points) > 2 else points
        return cls(corners, names if any(names) else ())

    @classmethod
    def piece(cls, cells: Cells) -> "Subject":
        if len(cells) > MOST_SQUARES:
            raise IllegalError(Phrase("plane.too_many_squares", most=MOST_SQUARES))
        return cls(tuple(map(middle, sorted(cells))), is_piece=True)

    def placed(self, at: Point | None) -> "Subject":
        """A piece with the bottom left corner of its box at a point."""
        if not self.is_piece and at is None:
            return self
        if not self.is_piece or (at and (at.x % 1 or at.y % 1)):
            raise IllegalError(Phrase("plane.at"))
        return self.moved(translation(at or Point(1, 1)))

    def moved(self, move: Affine) -> "Subject":
        return replace(self, points=tuple(map(move, self.points)))

    def unnamed(self) -> "Subject":
        return replace(self, names=())

    def outlined(self) -> "Subject":
        """A piece as a polygon; anything else as it is."""
        if not self.is_piece:
            return self
        outline, *others = outlines(self.cells)
        if others or len(set(outline)) < len(outline) or len(outline) > MOST_POINTS:
            raise IllegalError(Phrase("plane.no_outline", most=MOST_POINTS))
        return Subject(self.corners)

    def in_order_of(self, other: "Subject") -> tuple[Point, ...]:
        """The corners, matched by name with those of another figure if both have the same."""
        if self.names and set(self.names) == set(other.names):
            return tuple(self.points[self.names.index(name)] for name in other.names)
        return self.points

    @property
    def cells(self) -> Cells:
        return frozenset((math.floor(x), math.floor(y)) for x, y in self.points)

    @property
    def corners(self) -> tuple[Point, ...]:
        if not self.is_piece:
            return self.points
        return tuple(Point(*corner) for loop in outlines(self.cells) for corner in loop)

    @property
    def diagram(self) -> Diagram:
        """Its corners, which are A, B, C… if they have no names; a piece has none."""
        named = tuple(zip(self.names or ascii_uppercase, self.points, strict=False))
        return NO_DIAGRAM if self.is_piece else Diagram(named)

    def written(self) -> str:
        names = self.names or [""] * len(self.points)
        return " ".join(map(str.__add__, names, map(notation.write_point, self.points)))

    def drawn(self, pencil: Pencil, mark: str = "", dash: float = 0) -> Picture:
        """`mark` follows the name of each corner."""
        if self.is_piece:
            return pencil.squares(self.points, dash)
        names = [name + mark for name in self.names] or [""] * len(self.points)
        dots = pencil.dots(self.points, names) if self.names or len(names) < 3 else ()
        return (*pencil.figure(self.points, dash), *dots)


#: An answer is read, then marked, then shown; and a class gives the same few.
_read_named_points = lru_cache(maxsize=1024)(notation.read_named_points)


def named_points(value: Any, lang: str | None, count: int | None = None) -> Named:
    """The points in a text, a pair, a figure, a matrix, or a list. `count` are expected."""
    if isinstance(value, str):
        return _read_named_points(value, lang)
    if is_array(value):
        return tuple(("", point) for point in points_in(value, count))
    parts = (items_of(value) or coordinates_of(value))[: 2 * MOST_SQUARES + 1]
    if not parts:
        raise UnreadableError(Phrase("notation.not_a.points", text=quote(value)))
    if all(map(_is_number, parts)):
        return (("", point_of(parts if isinstance(value, Iterator) else value, lang)),)
    return tuple(
        one
        for part in parts
        for one in (
            named_points(part, lang) if isinstance(part, str) else [("", point_of(part, lang))]
        )
    )


def _is_number(part: object) -> bool:
    if isinstance(part, str):
        return not re.search(r"[(\[;|]|, ", part)
    return not (isinstance(part, Iterable) or is_array(part))

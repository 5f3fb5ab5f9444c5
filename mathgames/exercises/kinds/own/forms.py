"""What an answer can be: how it is read, stored, shown, and handed to a check."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from mathgames import notation
from mathgames.geometry import Affine, Line, Point
from mathgames.geometry.affine import rule_of
from mathgames.geometry.matrices import to_sympy
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import UnreadableError, quote
from mathgames.notation.objects import (
    coordinates_of,
    is_array,
    items_of,
    line_of,
    number_of,
    point_of,
    points_in,
)
from mathgames.plane.moves import as_isometry
from mathgames.plane.values import move_of


class AnswerForm(NamedTuple):
    of_text: Callable[[str, str | None], Any]
    of_value: Callable[[Any], Any]
    write: Callable[[Any], str]
    shown: Callable[[Any], Text]
    for_check: Callable[[Any], object]


def _points_of(value: Any) -> tuple[Point, ...]:
    points = tuple(points_in(value) if is_array(value) else map(point_of, items_of(value)))
    if not points:
        raise UnreadableError(Phrase("notation.not_a.points", text=quote(value)))
    return points


def _matrix_of(value: Any) -> notation.Matrix:
    """Of any size, where the other kinds need no more than a corner."""
    given = value.rows if isinstance(value, Affine) else items_of(value)
    rows = tuple(tuple(map(number_of, coordinates_of(row))) for row in given)
    if not rows or not all(rows):
        raise UnreadableError(Phrase("notation.not_a.matrix", text=quote(value)))
    if len(set(map(len, rows))) > 1:
        raise UnreadableError(Phrase("notation.ragged"))
    return rows


def _matrix_shown(rows: notation.Matrix) -> Text:
    spaced = tuple(Joined(row, "\u00a0") for row in rows)
    return Phrase("matrix.bracketed", rows=Joined(spaced, " ; "))


def _sympy_number(number: Exact) -> object:
    return to_sympy(((number,),))[0]


def _sympy_point(point: Point) -> object:
    return _point_class()(*map(_sympy_number, point))


@cache
def _point_class() -> Callable[..., object]:
    """sympy's own equals no pair, so the check `point == (1, 2)` would fail every pupil."""
    import sympy

    class Point2D(sympy.Point2D):  # type: ignore[misc]
        def __eq__(self, other: Any) -> bool:
            is_pair = isinstance(other, tuple | list | Point | sympy.Point)
            return is_pair and tuple(self) == tuple(other)

        def __hash__(self) -> int:
            return hash(self.args)

    return Point2D


def _sympy_line(line: Line) -> object:
    import sympy

    return sympy.Line(_sympy_point(line.point), _sympy_point(line.point + line.direction))


FORMS = {
    "number": AnswerForm(
        notation.read_number, number_of, notation.write_number, lambda number: number, _sympy_number
    ),
    "point": AnswerForm(
        notation.read_point, point_of, notation.write_point, lambda point: point, _sympy_point
    ),
    "points": AnswerForm(
        notation.read_points,
        _points_of,
        notation.write_points,
        Joined,
        lambda points: list(map(_sympy_point, points)),
    ),
    "line": AnswerForm(
        notation.read_line, line_of, notation.write_line, lambda line: line, _sympy_line
    ),
    "matrix": AnswerForm(
        notation.read_matrix, _matrix_of, notation.write_matrix, _matrix_shown, to_sympy
    ),
    "move": AnswerForm(
        lambda text, lang: as_isometry(notation.read_move(text, lang)),
        lambda value: as_isometry(move_of(value)),
        notation.write_move,
        rule_of,
        lambda move: move,
    ),
}

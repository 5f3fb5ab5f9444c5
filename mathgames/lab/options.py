"""What a lab can be given, as objects or as the plain values of a lesson file, as moves."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from mathgames.geometry import Affine, Figure
from mathgames.geometry.figure import MOST_CORNERS
from mathgames.katamini.pieces import Piece
from mathgames.lab.chain import MOST_MOVES
from mathgames.lab.context import spell
from mathgames.lab.figure import CARP, NAMES, LabFigure
from mathgames.lab.state import ACTIVITIES, LabState
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, one_of, quote
from mathgames.language.french import Words, english
from mathgames.notation import read_moves, read_points
from mathgames.notation.functions import is_function
from mathgames.notation.objects import (
    is_array,
    items_of,
    point_of,
    points_in,
)
from mathgames.plane.moves import rational_isometry
from mathgames.plane.shapes import regular_shape
from mathgames.plane.values import affine_of, is_move, move_of

_BY_SPELLING = {name.lower(): name for name in NAMES}


def opening(
    figure: object, moves: object, matrix: object, activity: object, first_tab: str
) -> LabState:
    """The state that a lab opens on: the activity named, or else the one that was given data."""
    opened = first_tab if activity is None else one_of("activity", activity, ACTIVITIES)
    state = LabState.opening(LabFigure.named("rectangle" if opened == "axes" else CARP), opened)
    for given, to_move in ((figure, figure_move), (moves, tools_move), (matrix, matrix_move)):
        if given is not None:
            state = state.play(to_move(given))
    return (state if activity is None else state.play(f"open {opened}")).begun()


def tabs(activities: object) -> tuple[str, ...]:
    names = activities.replace(",", " ").split() if isinstance(activities, str) else activities
    listed = _listed(names, len(ACTIVITIES)) or [activities]
    return tuple(one_of("activities", english(name, ACTIVITIES), ACTIVITIES) for name in listed)


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise UnreadableError(Phrase("lab.error.switch", name=name, value=quote(value)))
    return value


def figure_move(figure: object) -> str:
    figure = regular_shape(figure) or english(figure, NAMES)
    if isinstance(figure, str | Piece) and str(figure).strip().lower() in _BY_SPELLING:
        return f"figure {_BY_SPELLING[str(figure).strip().lower()]}"
    if isinstance(figure, str) and ("(" in figure or "[" in figure):
        figure = read_points(figure, None)
    if not isinstance(figure, Figure):
        corners = points_in(figure) if is_array(figure) else items_of(figure)[: MOST_CORNERS + 1]
        if not corners:
            names = Words(NAMES)
            raise UnreadableError(Phrase("lab.error.figure", value=quote(figure), allowed=names))
        figure = Figure(*map(point_of, corners))
    return f"polygon {spell(figure.corners)}"


def tools_move(given: object, lang: str | None = None) -> str:
    """From one move or several, in the order that they are made."""
    items = given if is_array(given) or is_function(given) else _items(given, MOST_MOVES)
    listed = items if isinstance(items, list) and not _is_one(items) else [items]
    moves = [rational_isometry(move) for one in listed for move in _moves(one, lang)]
    if len(moves) > MOST_MOVES:
        raise IllegalError(Phrase("lab.error.many_moves", most=MOST_MOVES))
    return "tools " + " ".join(spell((move.east, move.north, move.origin)) for move in moves)


def matrix_move(given: Any) -> str:
    move = affine_of(given)
    return f"entries {spell((move.east, move.north, move.origin))}"


def _moves(given: Any, lang: str | None) -> Iterable[Affine]:
    if isinstance(given, str):
        return read_moves(given, lang)
    if not _is_one(given):
        raise UnreadableError(Phrase("lab.error.move", value=quote(given)))
    return [move_of(given)]


def _is_one(given: Any) -> bool:
    """A move or a matrix of any size; not a list of moves, some of them matrices."""
    if is_array(given) or is_move(given):
        return True
    row = next(iter(_listed(given, 3)), None)
    entries = _listed(row.tolist() if row is not None and hasattr(row, "tolist") else row, 3)
    return bool(entries) and not _listed(entries[0], 3)


def _listed(given: object, most: int) -> list[Any]:
    """The items of a list; none for what is no list."""
    items = _items(given, most)
    return items if isinstance(items, list) else []


def _items(given: object, most: int) -> object:
    """A list, cut one item past its limit; what is no list stays as it is."""
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        return given
    return list(islice(given, most + 1))

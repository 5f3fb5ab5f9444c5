"""What a lab can be given, as objects or as the plain values of a lesson file, as moves."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice, repeat
from typing import Any

from mathgames.geometry import Affine, Figure, Point
from mathgames.geometry.figure import MOST_CORNERS
from mathgames.geometry.point import ORIGIN
from mathgames.katamini.pieces import Piece
from mathgames.lab.activity import spell
from mathgames.lab.chain import MOST_MOVES
from mathgames.lab.figure import NAMES, LabFigure
from mathgames.lab.state import ACTIVITIES, PAPERS, LabState
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, InputError, UnreadableError, one_of, quote
from mathgames.language.french import Words, english
from mathgames.notation import read_moves, read_named_points, read_number
from mathgames.notation.functions import is_function
from mathgames.notation.objects import is_array, items_of, point_of, points_in
from mathgames.plane import diagram
from mathgames.plane.diagram import POINT_NAME, Diagram, primed
from mathgames.plane.diagram_text import read_diagram, read_parts, write_diagram, write_parts
from mathgames.plane.moves import affine_of, is_move, move_of
from mathgames.plane.paper import TRIANGULAR, from_steps
from mathgames.plane.shapes import regular_sides
from mathgames.plane.terms import Cited, read_in_terms

_BY_SPELLING = {name.lower(): name for name in NAMES}


def opening(given: Mapping[str, object], activity: object, first_tab: str) -> list[str]:
    """The moves that set a lab up, on the activity named, or else the one that was given data."""
    opened = first_tab if activity is None else one_of("activity", activity, ACTIVITIES)
    moves = [f"open {opened}", *(["figure rectangle"] if opened == "axes" else [])]
    state = LabState.after(moves)
    # Each is read in the terms of those before it.
    for name, to_move in (
        ("paper", paper_move),
        ("figure", figure_move),
        ("of", parts_move),
        ("moves", tools_move),
        ("matrix", matrix_move),
    ):
        if given[name] is not None:
            moves.append(to_move(given[name], state))
            state = state.play(moves[-1])
    return moves if activity is None else [*moves, f"open {opened}"]


def tabs(activities: object) -> tuple[str, ...]:
    names = activities.replace(",", " ").split() if isinstance(activities, str) else activities
    listed = _listed(names, len(ACTIVITIES)) or [activities]
    return tuple(one_of("activities", english(name, ACTIVITIES), ACTIVITIES) for name in listed)


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise UnreadableError(Phrase("lab.error.switch", name=name, value=quote(value)))
    return value


def paper_move(paper: object, _state: LabState) -> str:
    return f"paper {one_of('paper', english(paper, PAPERS), PAPERS)}"


def figure_move(figure: object, state: LabState) -> str:
    if (sides := regular_sides(figure)) is not None:
        return f"figure regular-{sides}"
    figure = english(figure, NAMES)
    if isinstance(figure, str | Piece) and str(figure).strip().lower() in _BY_SPELLING:
        return f"figure {_BY_SPELLING[str(figure).strip().lower()]}"
    if isinstance(figure, str) and ("(" in figure or "[" in figure):
        return written_move(figure, state.ruling)
    if isinstance(figure, Diagram):
        return f"diagram {write_diagram(figure)}"
    if isinstance(figure, Figure):
        return _polygon_move(figure.corners)
    corners = points_in(figure) if is_array(figure) else items_of(figure)[: MOST_CORNERS + 1]
    if not corners:
        raise UnreadableError(Phrase("lab.error.figure", value=quote(figure), allowed=Words(NAMES)))
    return _polygon_move([from_steps(point_of(corner), state.ruling) for corner in corners])


def written_move(text: str, ruling: str, lang: str | None = None) -> str:
    """Three points or more, and nothing else, are the corners of a polygon."""
    try:
        names, points = zip(*read_named_points(text, lang), strict=True)
    except InputError:
        if not re.search(r"[^\W\d]", text):
            raise
        names = points = ()
    are_named = len(set(names)) == len(names) and all(re.fullmatch(POINT_NAME, x) for x in names)
    if are_named and len(points) < 3:
        return f"diagram {write_diagram(read_diagram(text, ruling))}"
    move = _polygon_move([from_steps(point, ruling) for point in points])
    return move.replace("polygon", f"lettered {primed(','.join(names))}") if are_named else move


def _polygon_move(corners: Sequence[Point]) -> str:
    most = diagram.MOST_CORNERS
    if len(corners) > most and not all(corner.is_rational for corner in corners):
        raise IllegalError(Phrase("lab.error.many_surds", most=most))
    return f"polygon {spell(Figure(*corners).corners)}"


def parts_move(parts: object, state: LabState) -> str:
    """None is the whole figure."""
    if parts is None:
        return "of"
    figure = state.subject.diagram
    if not figure:
        raise IllegalError(Phrase("lab.error.of"))
    return f"of {write_parts(read_parts(parts, figure, state.ruling).parts, figure)}"


def tools_move(given: object, state: LabState, lang: str | None = None) -> str:
    """From one move or several, in the order that they are made."""
    items = given if is_array(given) or is_function(given) else _items(given, MOST_MOVES)
    listed = items if isinstance(items, list) and not _is_one(items) else [items]
    moves = [move for one in listed for move in _moves(one, state, lang)]
    if len(moves) > MOST_MOVES:
        raise IllegalError(Phrase("lab.error.many_moves", most=MOST_MOVES))
    return "tools " + " ".join(spell(move.columns) for move in moves)


def matrix_move(given: Any, _state: LabState | None = None) -> str:
    return f"entries {spell(affine_of(given).columns)}"


def _moves(given: Any, state: LabState, lang: str | None) -> Iterable[Affine]:
    if not isinstance(given, str):
        if not _is_one(given):
            raise UnreadableError(Phrase("lab.error.move", value=quote(given)))
        return [move_of(given)]
    cited = _cited(given, state.subject, lang)
    for move, names in zip(cited.value, cited.names or repeat(()), strict=False):
        # There a figure's coordinates count steps, and those of a move would not.
        if state.ruling == TRIANGULAR and not any(names) and (move.flips or move.origin != ORIGIN):
            raise IllegalError(Phrase("lab.error.by_names"))
    return tuple(cited.value)


def _cited(text: str, subject: LabFigure, lang: str | None) -> Cited:
    """By the figure's names; or else by coordinates, which are read in the writer's language."""
    is_own = bool(subject.diagram or subject.names)
    try:
        if (cited := read_in_terms("move", text, subject.terms, is_own=is_own)).names:
            return cited
    except InputError:
        with suppress(InputError):
            return Cited(read_moves(text, lang))
        raise
    return Cited(read_moves(text, lang))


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


def amount_move(name: str, text: str, lang: str) -> str:
    amount = read_number(text.strip().removesuffix("°") if "(" not in text else text, lang)
    return f"set tool.{name.partition('.')[2]}.amount {amount}"


def entries_move(move: Affine, drafts: Mapping[str, str], lang: str) -> str:
    """To the matrix that has the typed entries in place of its own."""
    rows = [list(row) for row in move.rows]
    for name, text in drafts.items():
        _, row, column = name.split(".")
        rows[int(row) - 1][int(column) - 1] = read_number(text, lang)
    return matrix_move(rows)

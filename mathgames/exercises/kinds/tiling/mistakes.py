"""The wrong rule that gives a pupil's tile or move. The most specific is looked for first."""

from collections.abc import Callable

from mathgames.exercises.kinds.identify.pairing import kind_of
from mathgames.exercises.kinds.tiling.problem import Chain, Route, is_among
from mathgames.geometry import Isometry, Line, Point, reflection, rotation


def in_tile(chain: Chain, leg: int, given: int) -> str | None:
    """For a wrong tile, the one before it being right."""
    patch, start, move = chain.patch, chain.stops[leg], chain.moves[leg]
    here, there = patch.tiles[start].centre, patch.tiles[given].centre
    if given == start:
        return "unmoved"
    if patch.takes(move.inverse(), start, given):
        return "forwards" if chain.is_backwards else "wrong-way" if move.centre else "backwards"
    if move.centre:
        return _about(chain, leg, move.centre, given)
    if move.axis:
        return None if move.vector else _across(move.axis, here, there)
    if chain.steps[leg].tiles[1:] == (given,) and not chain.is_backwards:
        return "arrow-end"
    return "wrong-distance" if _is_along(there - here, move.origin) else None


def _across(axis: Line, here: Point, there: Point) -> str | None:
    way, before, after = there - here, axis.side(here), axis.side(there)
    if not before:
        return None
    if before * after > 0:
        return "same-side"
    if not way.dot(axis.direction):
        return "wrong-distance"
    if all(axis.direction) and not all(way):
        return "upright"
    return "not-perpendicular" if before == -after else None


def _about(chain: Chain, leg: int, centre: Point, given: int) -> str | None:
    patch, start = chain.patch, chain.stops[leg]
    here, there = (patch.tiles[number].centre - centre for number in (start, given))
    if chain.moves[leg].is_half_turn:
        mirrors = map(reflection, (Line.vertical(centre.x), Line.horizontal(centre.y)))
        if any(patch.takes(mirror, start, given) for mirror in mirrors):
            return "reflected"
        if _is_along(there, -here):
            return "wrong-distance"
    turns = (rotation(centre, angle) for angle in (*patch.pattern.angles, 180))
    return "wrong-angle" if any(patch.takes(turn, start, given) for turn in turns) else None


def _is_along(vector: Point, other: Point) -> bool:
    return not vector.cross(other) and vector.dot(other) > 0


def in_move(route: Route, leg: int, move: Isometry) -> tuple[str | None, Isometry]:
    """For a move that is not accepted, with the right one to draw beside it.

    A pupil is only ever sent towards a move that the lettered points can name.
    """
    start, end = route.stops[leg : leg + 2]
    rights = [named.move for named in route.answers[leg]]
    if route.kinds and not is_among(route.kinds, move):
        return "not-asked", rights[0]
    if route.patch.takes(move, start, end):
        return "motif", rights[0]
    for mistake, is_near in _NEAR_MISSES.items():
        for right in rights:
            if is_near(move, right):
                return mistake, right
    fitting = route.patch.moves_between(start, end)
    is_hopeless = not any(is_among((kind_of(move),), right) for right in fitting)
    return "wrong-kind" if is_hopeless else None, rights[0]


_NEAR_MISSES: dict[str, Callable[[Isometry, Isometry], object]] = {
    "wrong-way": lambda move, right: move.centre and move.inverse() == right,
    "backwards": lambda move, right: move.inverse() == right,
    "wrong-angle": lambda move, right: move.centre and move.centre == right.centre,
    "wrong-centre": lambda move, right: move.centre and right.centre and move.east == right.east,
    "wrong-axis": lambda move, right: kind_of(move) == kind_of(right) == "axis",
    "wrong-vector": lambda move, right: kind_of(move) == kind_of(right) == "vector",
}

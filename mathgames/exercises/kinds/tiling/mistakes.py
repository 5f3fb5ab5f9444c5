"""The wrong rule that gives a pupil's tile or move. The most specific is looked for first."""

from mathgames.exercises.kinds.identify.pairing import kind_of
from mathgames.exercises.kinds.tiling.problem import Chain, Route, is_among
from mathgames.geometry import Isometry, Line, Point, reflection, rotation


def in_tile(chain: Chain, leg: int, given: int) -> str | None:
    """For a wrong tile, the one before it being right."""
    patch, start, move = chain.patch, chain.stops[leg], chain.moves[leg]
    here, there = patch.tiles[start].centre, patch.tiles[given].centre
    if given == start:
        return "unmoved"
    if patch.covered(move.inverse(), start) == given:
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
        if any(patch.covered(mirror, start) == given for mirror in mirrors):
            return "reflected"
        if _is_along(there, -here):
            return "wrong-distance"
    turns = (rotation(centre, angle) for angle in (*patch.pattern.angles, 180))
    return "wrong-angle" if any(patch.covered(turn, start) == given for turn in turns) else None


def _is_along(vector: Point, other: Point) -> bool:
    return not vector.cross(other) and vector.dot(other) > 0


def in_move(route: Route, leg: int, move: Isometry) -> str | None:
    """For a move that is not accepted."""
    start, end = route.stops[leg : leg + 2]
    fitting, kind = route.patch.moves_between(start, end), kind_of(move)
    if move in fitting or (route.kinds and not is_among(route.kinds, move)):
        return "not-asked"
    if route.patch.covered(move, start) == end:
        return "motif"
    if not move.flips and move.inverse() in fitting:
        return "wrong-way" if move.centre else "backwards"
    if move.centre and any(right.centre == move.centre for right in fitting):
        return "wrong-angle"
    if kind == "identity":
        return None
    alike = [right for right in fitting if is_among((kind,), right)]
    if not alike:
        return "wrong-kind"
    if move.centre:
        return "wrong-centre" if any(right.east == move.east for right in alike) else None
    return None if kind == "glide" else f"wrong-{kind}"

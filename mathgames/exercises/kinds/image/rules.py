"""The wrong rules that pupils follow, and which of them an answer shows."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.suspects import code_of, suspects
from mathgames.exercises.plane.moves import crossed, linear_part
from mathgames.exercises.plane.slips import Slip, likeliest
from mathgames.exercises.plane.subject import centroid
from mathgames.geometry import Isometry, Point
from mathgames.geometry.cells import SQUARE_SYMMETRIES

Points = tuple[Point, ...]


class Rank(IntEnum):
    """The fewer answers a rule would fit, the more it says."""

    EXACT = 0
    FIXED_POINT = 1
    ALONG_A_LINE = 2
    ANYWHERE = 3
    FLIPPED_AND_SLID = 4
    ANY_ORDER = 5
    POINT_BY_POINT = 6


def slip_in(task: Construction, places: Places) -> Slip | None:
    """The wrong rule behind a wrong answer that is complete, if one stands out."""
    answer = tuple(place for place in places if place)
    return likeliest(_slips(task, answer)) if len(answer) == len(places) else None


def _slips(task: Construction, answer: Points) -> Iterator[Slip]:
    """Every wrong rule that would give this answer, the most specific first."""
    subject = task.subject
    for code, move, first in suspects(task):
        if first in answer and task.is_same(tuple(map(move, subject.points)), answer):
            yield Slip(code, Rank.EXACT, None if code in ("touching", "centre-moved") else move)
    if len(answer) != len(subject.points):
        return
    trios = zip(subject.points, task.image, answer, strict=True)
    wrong = [] if subject.is_piece else [trio for trio in trios if trio[1] != trio[2]]
    if wrong and all(start == end for start, end, _ in wrong):
        yield Slip("moved-fixed-point", Rank.FIXED_POINT)
    if len(answer) > 1:
        yield from sorted(_of_whole_figure(task, answer), key=lambda slip: slip.rank)
    if wrong and set(answer) == set(task.image):
        yield Slip("names-mixed", Rank.ANY_ORDER)
    if wrong and (each := _of_each_point(task, [(start, given) for start, _, given in wrong])):
        yield Slip(each, Rank.POINT_BY_POINT)


def _of_whole_figure(task: Construction, answer: Points) -> Iterator[Slip]:
    points, own, is_piece = task.subject.points, linear_part(task.move), task.subject.is_piece
    look = _look(answer, is_piece)
    for linear, other in _looks(_look(points, is_piece), own, is_piece):
        if other == look:
            shift = centroid(answer) - linear(centroid(points))
            move = Isometry(linear.east, linear.north, shift)
            yield _shifted(task, move) if linear == own else _turned(task, move)
    if task.family == "centre" and not task.subject.is_piece and _is_resized(points, answer):
        yield Slip("resized", Rank.ANYWHERE)


def _look(points: Points, is_piece: bool) -> Points:
    """What is left of a figure when its place is forgotten."""
    ordered = sorted(points) if is_piece else points
    return tuple(point - ordered[0] for point in ordered)


@lru_cache(maxsize=256)
def _looks(look: Points, own: Isometry, is_piece: bool) -> tuple[tuple[Isometry, Points], ...]:
    linears = dict.fromkeys((own, *SQUARE_SYMMETRIES, crossed(own)))
    return tuple((one, _look(tuple(map(one, look)), is_piece)) for one in linears)


def _shifted(task: Construction, move: Isometry) -> Slip:
    """The figure is the right way round."""
    off, axis = move.origin - task.move.origin, task.mirror
    if axis:
        if not off.dot(axis.direction):
            return Slip("wrong-distance", Rank.ALONG_A_LINE)
        if not off.cross(axis.direction):
            return Slip("drifted", Rank.ALONG_A_LINE)
    codes = {"centre": "wrong-centre", "rotation": "wrong-centre", "vector": "wrong-vector"}
    code = codes.get(task.family)
    return Slip(code or "misplaced", Rank.ANYWHERE, move if code else None)


def _turned(task: Construction, move: Isometry) -> Slip:
    rank = Rank.FLIPPED_AND_SLID if move.kind == "glide reflection" else Rank.ANYWHERE
    return Slip(code_of(task.move, linear_part(move)), rank, move)


def _is_resized(points: Points, answer: Points) -> bool:
    side = points[1] - points[0]
    scale = (answer[1] - answer[0]).dot(side) / side.dot(side)
    copy = tuple(answer[0] + (point - points[0]) * scale for point in points)
    return abs(scale) not in (0, 1) and copy == answer


def _of_each_point(task: Construction, wrong: list[tuple[Point, Point]]) -> str | None:
    axis, centre = task.mirror, task.centre
    if axis:
        if not any((given - start).dot(axis.direction) for start, given in wrong):
            return "wrong-distance"
        if all((start + given) / 2 in axis for start, given in wrong):
            is_lone = task.family == "axis" and len(task.image) == 1
            return "drifted" if is_lone else "not-perpendicular"
    if task.family == "centre" and centre:
        aligned = (
            start != centre and not (start - centre).cross(given - centre) for start, given in wrong
        )
        return "resized" if all(aligned) else None
    return None

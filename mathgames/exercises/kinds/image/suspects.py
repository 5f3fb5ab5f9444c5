"""The wrong rules that give one answer each, such as a half-turn about the origin."""

from collections.abc import Iterator
from functools import lru_cache

from mathgames.exercises.kinds.image.construction import Construction
from mathgames.geometry import Isometry, Line, Point, translation
from mathgames.geometry.isometry import IDENTITY, about, composed
from mathgames.geometry.point import ORIGIN
from mathgames.plane.moves import (
    FALLING,
    HALF_TURN,
    LEFT_TURN,
    RIGHT_TURN,
    RISING,
    SIDEWAYS,
    UPSIDE_DOWN,
    crossed,
    linear_part,
)

Suspect = tuple[str, Isometry]


@lru_cache(maxsize=256)
def suspects(task: Construction) -> tuple[tuple[str, Isometry, Point], ...]:
    """Each rule's code, its move, and where that sends the first point."""
    first = task.subject.points[0]
    return tuple((code, move, move(first)) for code, move in _suspects(task))


def tells_rules_apart(task: Construction) -> bool:
    """Whether no wrong rule gives the right answer, and no two give the same."""
    codes: dict[frozenset[Point], str] = {frozenset(task.image): ""}
    for code, move in _suspects(task):
        image = frozenset(map(move, task.subject.points))
        if move != task.move and codes.setdefault(image, code) != code:
            return False
    return True


def code_of(move: Isometry, linear: Isometry) -> str:
    """What it is to turn or flip a figure this way, where a move does it another."""
    if linear == IDENTITY:
        return "slid"
    if linear.is_half_turn:
        return "half-turn"
    if not linear.flips:
        return "wrong-way" if linear == linear_part(move).inverse() else "quarter-turn"
    if not move.flips:
        return "reflected"
    return "upright" if move.east.y and not linear.east.y else "other-axis"


def _suspects(task: Construction) -> Iterator[Suspect]:
    move, points, sees_origin = task.move, task.subject.points, task.coordinates is not False
    yield "unmoved", IDENTITY
    if task.family == "composition":
        yield "order-swapped", composed(task.steps[::-1])
        yield from (("one-move", step) for step in task.steps)
    elif task.mirror:
        yield from _in_a_line(task, task.mirror)
        yield from _in_other_lines(move, task.mirror) if sees_origin else ()
    elif vector := move.vector:
        yield from [("no-slide", translation(-vector) @ move)] if move.flips else _slides(vector)
    elif centre := task.centre:
        yield from _about_the_centre(move, centre, is_figure=len(points) > 1)
        if sees_origin:
            yield "wrong-centre", linear_part(move)
        if len(points) == 1:
            yield "centre-moved", translation(linear_part(move)(centre - points[0]))


def _in_a_line(task: Construction, axis: Line) -> Iterator[Suspect]:
    move, corners = task.move, task.subject.corners
    sides = list(map(axis.side, corners))
    if min(sides) > 0 or max(sides) < 0:
        nearest = corners[sides.index(min(sides, key=abs))]
        gap = (nearest - move(nearest)) / 2
        yield "touching", Isometry(move.east, move.north, move.origin + gap)
    if task.family == "slanted" and len(corners) == 1:
        yield "upright", about(corners[0] + Point(sides[0] / axis.direction.y, 0), SIDEWAYS)
        yield "upright", about(corners[0] - Point(0, sides[0]), UPSIDE_DOWN)


@lru_cache(maxsize=256)
def _in_other_lines(move: Isometry, axis: Line) -> tuple[Suspect, ...]:
    """What the coordinate axes suggest."""
    found = [("half-turn", about(centre, HALF_TURN)) for centre in (axis.point, ORIGIN)]
    found += [("other-axis", about(axis.point, crossed(move))), ("other-axis", linear_part(move))]
    if not move.east.y:  # y = 1 for x = 1
        found.append(("other-axis", about(RISING(axis.point), crossed(move))))
    elif axis.point == ORIGIN:
        found += [("upright", flip) for flip in (SIDEWAYS, UPSIDE_DOWN)]
    return tuple(found)


@lru_cache(maxsize=256)
def _about_the_centre(move: Isometry, centre: Point, *, is_figure: bool) -> tuple[Suspect, ...]:
    flips = (SIDEWAYS, UPSIDE_DOWN, *((RISING, FALLING) if is_figure else ()))
    others = (one for one in (*flips, HALF_TURN, LEFT_TURN, RIGHT_TURN) if one != linear_part(move))
    return tuple((code_of(move, other), about(centre, other)) for other in others)


def _slides(vector: Point) -> list[Suspect]:
    x, y = vector
    halves = [("one-sign", translation(slide)) for slide in ((-x, y), (x, -y)) if x and y]
    return [("backwards", translation(-vector)), ("swapped", translation((y, x))), *halves]

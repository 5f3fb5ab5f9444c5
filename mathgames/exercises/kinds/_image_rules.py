"""The wrong rules that pupils follow, and which of them an answer shows."""

from collections.abc import Iterator
from enum import IntEnum

from mathgames.exercises.kinds._image_construction import Construction, Places
from mathgames.exercises.plane.moves import (
    FALLING,
    HALF_TURN,
    LEFT_TURN,
    RIGHT_TURN,
    RISING,
    SIDEWAYS,
    UPSIDE_DOWN,
    about,
    composed,
    crossed,
    linear_part,
)
from mathgames.exercises.plane.slips import Slip, likeliest
from mathgames.exercises.plane.subject import centroid
from mathgames.geometry import Isometry, Line, Point, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.geometry.isometry import IDENTITY
from mathgames.geometry.point import ORIGIN

Points = tuple[Point, ...]
Suspects = Iterator[tuple[str, Isometry]]


class Rank(IntEnum):
    """The fewer answers a rule would fit, the more it says."""

    EXACT = 0
    FIXED_POINT = 1
    ALONG_A_LINE = 2
    ANYWHERE = 3
    ANY_ORDER = 4
    POINT_BY_POINT = 5


def slip_in(task: Construction, places: Places) -> Slip | None:
    """The wrong rule behind a wrong answer that is complete, if one stands out."""
    answer = tuple(place for place in places if place)
    return likeliest(_slips(task, answer)) if len(answer) == len(places) else None


def tells_rules_apart(task: Construction) -> bool:
    """Whether no wrong rule gives the right answer, and no two give the same."""
    codes: dict[frozenset[Point], str] = {frozenset(task.image): ""}
    for code, move in _suspects(task):
        image = frozenset(map(move, task.subject.points))
        if move != task.move and codes.setdefault(image, code) != code:
            return False
    return True


def _slips(task: Construction, answer: Points) -> Iterator[Slip]:
    """Every wrong rule that would give this answer, the most specific first."""
    subject = task.subject
    for code, move in _suspects(task):
        if task.is_same(tuple(map(move, subject.points)), answer):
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


def _suspects(task: Construction) -> Suspects:
    """The rules that give one answer each."""
    move = task.move
    yield "unmoved", IDENTITY
    if task.family == "composition":
        yield "order-swapped", composed(task.steps[::-1])
        yield from (("one-move", step) for step in task.steps)
    elif task.family == "glide" and move.vector:
        yield "no-slide", translation(-move.vector) @ move
    elif move.axis:
        yield from _in_a_line(task, move.axis)
    elif move.centre:
        yield from _about_a_centre(task, move.centre)
    elif move.vector:
        x, y = move.vector
        yield "backwards", translation((-x, -y))
        yield "swapped", translation((y, x))
        yield from (("one-sign", translation(slide)) for slide in ((-x, y), (x, -y)) if x and y)


def _in_a_line(task: Construction, axis: Line) -> Suspects:
    move, points, way = task.move, task.subject.points, axis.direction
    sides = list(map(axis.side, points))
    if min(sides) > 0 or max(sides) < 0:
        nearest = min(points, key=lambda point: abs(axis.side(point)))
        yield "touching", translation((nearest - move(nearest)) / 2) @ move
    if task.family == "slanted" and len(points) == 1:
        yield "upright", about(points[0] + Point(sides[0] / way.y, 0), SIDEWAYS)
        yield "upright", about(points[0] - Point(0, sides[0]), UPSIDE_DOWN)
    if task.coordinates is False:
        return
    yield from (("half-turn", about(centre, HALF_TURN)) for centre in (axis.point, ORIGIN))
    yield "other-axis", about(axis.point, crossed(move))
    yield "other-axis", linear_part(move)
    if task.family == "axis":  # y = 1 for x = 1
        yield "other-axis", about(RISING(axis.point), crossed(move))
    elif axis.point == ORIGIN:
        yield from (("upright", flip) for flip in (SIDEWAYS, UPSIDE_DOWN))


def _about_a_centre(task: Construction, centre: Point) -> Suspects:
    points, linear = task.subject.points, linear_part(task.move)
    flips = (SIDEWAYS, UPSIDE_DOWN, *((RISING, FALLING) if len(points) > 1 else ()))
    for other in (*flips, HALF_TURN, LEFT_TURN, RIGHT_TURN):
        if other != linear:
            yield _code_of(task, other), about(centre, other)
    if task.coordinates is not False:
        yield "wrong-centre", linear
    if len(points) == 1 and centre != points[0]:
        yield "centre-moved", translation(linear(centre - points[0]))


def _of_whole_figure(task: Construction, answer: Points) -> Iterator[Slip]:
    points, own = task.subject.points, linear_part(task.move)
    start, end = centroid(points), centroid(answer)
    for linear in dict.fromkeys((own, *SQUARE_SYMMETRIES, crossed(own))):
        move = Isometry(linear.east, linear.north, end - linear(start))
        if all(move(point) in answer for point in points) and task.is_same(
            tuple(map(move, points)), answer
        ):
            yield _shifted(task, move) if linear == own else _turned(task, move)
    if task.family == "centre" and not task.subject.is_piece and _is_resized(points, answer):
        yield Slip("resized", Rank.ANYWHERE)


def _shifted(task: Construction, move: Isometry) -> Slip:
    """The figure is the right way round."""
    off, axis = move.origin - task.move.origin, task.move.axis
    if task.family in ("axis", "slanted") and axis:
        if not off.dot(axis.direction):
            return Slip("wrong-distance", Rank.ALONG_A_LINE)
        if not off.cross(axis.direction):
            return Slip("drifted", Rank.ALONG_A_LINE)
    codes = {"centre": "wrong-centre", "rotation": "wrong-centre", "vector": "wrong-vector"}
    code = codes.get(task.family)
    return Slip(code or "misplaced", Rank.ANYWHERE, move if code else None)


def _turned(task: Construction, move: Isometry) -> Slip:
    return Slip(_code_of(task, linear_part(move)), Rank.ANYWHERE, move)


def _code_of(task: Construction, linear: Isometry) -> str:
    """What it is to turn or flip the figure this way, where the move does it another."""
    if linear == IDENTITY:
        return "slid"
    if linear.is_half_turn:
        return "half-turn"
    if not linear.flips:
        is_back = task.family == "rotation" and linear @ linear_part(task.move) == IDENTITY
        return "wrong-way" if is_back else "quarter-turn"
    if not task.move.flips:
        return "reflected"
    return "upright" if task.move.east.y and not linear.east.y else "other-axis"


def _is_resized(points: Points, answer: Points) -> bool:
    side = points[1] - points[0]
    scale = (answer[1] - answer[0]).dot(side) / side.dot(side)
    copy = tuple(answer[0] + (point - points[0]) * scale for point in points)
    return abs(scale) not in (0, 1) and copy == answer


def _of_each_point(task: Construction, wrong: list[tuple[Point, Point]]) -> str | None:
    axis, centre = task.move.axis, task.move.centre
    if task.family in ("axis", "slanted") and axis:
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

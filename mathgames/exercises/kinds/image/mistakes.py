"""The wrong rules that pupils follow, which of them an answer shows, and on which point."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from operator import eq, ne
from typing import NamedTuple

from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.geometry import Isometry, Line, Point, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES, Cells, cornered
from mathgames.geometry.moves import IDENTITY, about, composed
from mathgames.geometry.point import ORIGIN, centroid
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
from mathgames.plane.slips import Slip, likeliest
from mathgames.plane.subject import Subject

Suspect = tuple[str, Isometry]

Points = tuple[Point, ...]
Trip = tuple[Point, Point]  # a point of the subject, and where the pupil put its image


@lru_cache(maxsize=256)
def suspects(construction: Construction) -> tuple[tuple[str, Isometry, Point], ...]:
    """Each rule's code, its move, and where that sends the first point."""
    first = construction.subject.points[0]
    return tuple((code, move, move(first)) for code, move in _suspects(construction))


def tells_rules_apart(construction: Construction) -> bool:
    """Whether no wrong rule gives the right answer, and no two give the same."""
    codes: dict[frozenset[Point], str] = {frozenset(construction.image): ""}
    for code, move in _suspects(construction):
        image = frozenset(map(move, construction.subject.points))
        if move != construction.move and codes.setdefault(image, code) != code:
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


def _suspects(construction: Construction) -> Iterator[Suspect]:
    move, points, sees_origin = (
        construction.move,
        construction.subject.points,
        construction.coordinates is not False,
    )
    yield "unmoved", IDENTITY
    if construction.family == "composition":
        yield "order-swapped", composed(construction.steps[::-1])
        yield from (("one-move", step) for step in construction.steps)
    elif construction.mirror:
        yield from _in_a_line(construction, construction.mirror)
        yield from _in_other_lines(move, construction.mirror) if sees_origin else ()
    elif vector := move.vector:
        yield from [("no-slide", translation(-vector) @ move)] if move.flips else _slides(vector)
    elif centre := construction.centre:
        yield from _about_the_centre(move, centre, is_figure=len(points) > 1)
        if sees_origin:
            yield "wrong-centre", linear_part(move)
        if len(points) == 1:
            yield "centre-moved", translation(linear_part(move)(centre - points[0]))


def _in_a_line(construction: Construction, axis: Line) -> Iterator[Suspect]:
    move, corners = construction.move, construction.subject.corners
    sides = list(map(axis.side, corners))
    if min(sides) > 0 or max(sides) < 0:
        nearest = corners[sides.index(min(sides, key=abs))]
        gap = (nearest - move(nearest)) / 2
        yield "touching", Isometry(move.east, move.north, move.origin + gap)
    if construction.family == "slanted" and len(corners) == 1:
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


class Rank(IntEnum):
    """The fewer answers a rule would fit, the more it says."""

    EXACT = 0
    FIXED_POINT = 1
    ALONG_A_LINE = 2
    ANYWHERE = 3
    FLIPPED_AND_SLID = 4
    ANY_ORDER = 5
    POINT_BY_POINT = 6


class Miss(NamedTuple):
    """The point of the subject on which a wrong answer is explained, in words and on the paper."""

    at: int  # its rank in the subject
    given: Point | None  # None for a square, if nothing tells which of the pupil's stands for it


def slip_in(construction: Construction, places: Places) -> Slip | None:
    """The wrong rule behind a wrong answer that is complete, if one stands out."""
    answer = tuple(place for place in places if place)
    return likeliest(_slips(construction, answer)) if len(answer) == len(places) else None


def miss_in(construction: Construction, places: Places, slip: Slip | None) -> Miss | None:
    """Of the points whose image is misplaced, the one that has furthest to go."""
    starts, image = construction.subject.points, construction.image
    if construction.subject.is_piece:
        coloured = set(filter(None, places))
        strays = list(coloured.difference(image))
        wrong = [at for at, end in enumerate(image) if strays and end not in coloured]
    else:
        wrong = [at for at, place in enumerate(places) if place and place != image[at]]
    if not wrong:
        return None
    at = max(wrong, key=construction.lengths.__getitem__)
    if not construction.subject.is_piece:
        return Miss(at, places[at])
    if slip and slip.move:
        return Miss(at, slip.move(starts[at]))
    if shift := shift_of(construction, places):
        return Miss(at, image[at] + shift)
    return Miss(at, strays[0] if len(strays) == len(wrong) == 1 else None)


def shift_of(construction: Construction, places: Places) -> Point | None:
    """How far a figure is from its place, if it is the image but for that."""
    answer, is_piece = tuple(place for place in places if place), construction.subject.is_piece
    if len(answer) > 1 and _look(answer, is_piece) == _look(construction.image, is_piece):
        return min(answer) - min(construction.image)
    return None


def _slips(construction: Construction, answer: Points) -> Iterator[Slip]:
    """Every wrong rule that would give this answer, the most specific first."""
    subject = construction.subject
    for code, move, first in suspects(construction):
        if first in answer and construction.is_same(tuple(map(move, subject.points)), answer):
            yield Slip(code, Rank.EXACT, None if code in ("touching", "centre-moved") else move)
    if len(answer) != len(subject.points):
        return
    trios = zip(subject.points, construction.image, answer, strict=True)
    wrong = [] if subject.is_piece else [(start, at) for start, end, at in trios if at != end]
    is_drawn = construction.family in (
        "axis",
        "slanted",
        "centre",
        "rotation",
    )  # its axis or its centre
    if wrong and is_drawn and all(construction.move(start) == start for start, _ in wrong):
        yield Slip("moved-fixed-point", Rank.FIXED_POINT)
    if len(answer) > 1:
        yield from sorted(_of_whole_figure(construction, answer), key=lambda slip: slip.rank)
    if wrong and set(answer) == set(construction.image):
        yield Slip("names-mixed", Rank.ANY_ORDER)
    if wrong and (each := _of_each_point(construction, wrong)):
        yield Slip(each, Rank.POINT_BY_POINT)


def _of_whole_figure(construction: Construction, answer: Points) -> Iterator[Slip]:
    own, is_piece = linear_part(construction.move), construction.subject.is_piece
    look = _look(answer, is_piece)
    for linear, other in _looks(construction):
        if other == look:
            shift = centroid(answer) - linear(centroid(construction.subject.points))
            move = Isometry(linear.east, linear.north, shift)
            yield _shifted(construction, move) if linear == own else _turned(construction, move)
    if construction.family == "centre" and not is_piece and _is_resized(construction.image, answer):
        yield Slip("resized", Rank.ANYWHERE)


def _look(points: Points, is_piece: bool) -> Points | Cells:
    """What is left of a figure when its place is forgotten."""
    if is_piece:
        return cornered(Subject(points).cells)
    return tuple(point - points[0] for point in points)


@lru_cache(maxsize=256)
def _looks(construction: Construction) -> tuple[tuple[Isometry, Points | Cells], ...]:
    own, points, is_piece = (
        linear_part(construction.move),
        construction.subject.points,
        construction.subject.is_piece,
    )
    linears = dict.fromkeys((own, *SQUARE_SYMMETRIES, crossed(own) if own.flips else own.inverse()))
    return tuple((one, _look(tuple(map(one, points)), is_piece)) for one in linears)


def _shifted(construction: Construction, move: Isometry) -> Slip:
    """The figure is the right way round."""
    if construction.mirror:
        trips = ((start, move(start)) for start in construction.subject.points)
        if code := _in_line(trips, construction.mirror.foot):
            return Slip(code, Rank.ALONG_A_LINE)
        if not (move.origin - construction.move.origin).cross(construction.mirror.direction):
            return Slip("drifted", Rank.ALONG_A_LINE)
    codes = {"centre": "wrong-centre", "rotation": "wrong-centre", "vector": "wrong-vector"}
    code = codes.get(construction.family)
    return Slip(code or "misplaced", Rank.ANYWHERE, move if code else None)


def _turned(construction: Construction, move: Isometry) -> Slip:
    code, is_glide = code_of(construction.move, linear_part(move)), move.kind == "glide reflection"
    if code == "other-axis" and is_glide:
        code = "wrong-flip"  # no mirror gives this figure
    elif code in ("other-axis", "upright") and construction.family == "composition":
        code = "wrong-flip"  # no one axis was to be used
    return Slip(code, Rank.FLIPPED_AND_SLID if is_glide else Rank.ANYWHERE, move)


def _is_resized(image: Points, answer: Points) -> bool:
    """One stray end changes the length of a segment, but that is not what went wrong."""
    side = image[1] - image[0]
    scale = (answer[1] - answer[0]).dot(side) / side.dot(side)
    copy = (answer[0] + (point - image[0]) * scale for point in image)
    return (
        abs(scale) not in (0, 1) and all(map(eq, copy, answer)) and sum(map(ne, image, answer)) > 1
    )


def _of_each_point(construction: Construction, wrong: list[Trip]) -> str | None:
    axis, centre = construction.mirror, construction.centre
    if axis:
        if all((start + given) / 2 in axis for start, given in wrong):
            is_lone = construction.family == "axis" and len(construction.image) == 1
            return "drifted" if is_lone else "not-perpendicular"
        return _in_line(wrong, axis.foot)
    if construction.family == "centre" and centre:
        return _in_line(wrong, lambda _: centre)
    return None


def _in_line(trips: Iterable[Trip], pivot_of: Callable[[Point], Point]) -> str | None:
    """The rule of answers that each lie on the line from their point to its pivot."""
    codes = set()
    for start, given in trips:
        pivot = pivot_of(start)
        arm, other = start - pivot, given - pivot
        if start == pivot or arm.cross(other):
            return None
        codes.add("same-side" if arm.dot(other) > 0 else "wrong-distance")
    return codes.pop() if len(codes) == 1 else None

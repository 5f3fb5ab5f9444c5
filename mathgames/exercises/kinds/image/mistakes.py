"""The wrong rules that pupils follow, which of them an answer shows, and on which point."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from operator import eq, ne
from typing import NamedTuple

from mathgames.exercises.feedback import Slip, likeliest
from mathgames.exercises.kinds.image.construction import Construction, Places
from mathgames.exercises.kinds.image.plain.rules import rule_in
from mathgames.geometry import Affine, Isometry, Line, Point, homothety, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES, Cells, cornered
from mathgames.geometry.moves import IDENTITY, about, composed
from mathgames.geometry.numbers import Exact, rounded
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
from mathgames.plane.subject import Subject

Suspect = tuple[str, Affine]

Points = tuple[Point, ...]
Trip = tuple[Point, Point]  # a point of the subject, and where the pupil put its image

_NEAR = Fraction(1, 20)  # to a number, for one that is rounded from it


@lru_cache(maxsize=256)
def suspects(construction: Construction) -> tuple[tuple[str, Affine, Point], ...]:
    """Each rule's code, its move, and where that sends the first point."""
    first, found = construction.subject.points[0], list(_suspects(construction))
    if construction.known:  # the others are told by a centre or an axis, which is hidden
        found = [one for one in found if one[0] == "unmoved"]
    if construction.is_backwards:
        stated = composed(construction.steps)
        found = [("forwards", stated), *(one for one in found if one[1] != stated)]
    return tuple((code, move, move(first)) for code, move in found)


def exact_slips(construction: Construction, fits: Callable[[Affine], bool]) -> Iterator[Slip]:
    """The wrong rules whose moves give an answer."""
    for code, move, _ in suspects(construction):
        if fits(move):
            yield _exact(code, move)


def _exact(code: str, move: Affine) -> Slip:
    return Slip(code, Rank.EXACT, None if code in ("touching", "centre-moved") else move)


def tells_rules_apart(construction: Construction) -> bool:
    """Whether no wrong rule gives the right answer, and no two give the same."""
    codes: dict[frozenset[Point], str] = {frozenset(construction.image): ""}
    for code, move, _ in suspects(construction):
        image = frozenset(map(move, construction.subject.points))
        if move != construction.move and codes.setdefault(image, code) != code:
            return False
    return True


def code_of(move: Affine, linear: Affine) -> str:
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
    move, points = construction.move, construction.subject.points
    sees_origin = construction.coordinates is not False
    yield "unmoved", IDENTITY
    if construction.family == "composition":
        yield "order-swapped", composed(construction.route[::-1])
        yield from (("one-move", step) for step in construction.route)
    elif construction.mirror:
        yield from _in_a_line(construction, construction.mirror)
        if sees_origin and not construction.free:  # too many of them would fit a line by chance
            yield from _in_other_lines(move, construction.mirror)
    elif vector := move.vector:
        yield from _slides(move, vector, has_squares=not construction.has_instruments)
    elif construction.family == "matrix" and not construction.is_backwards:
        (a, c), (b, d), origin = move.columns
        yield "transposed", Affine(Point(a, b), Point(c, d), origin)
    elif centre := construction.centre:
        if construction.family == "homothety":
            yield from _other_ratios(centre, move.east.x, is_backwards=construction.is_backwards)
        else:
            yield from _about_the_centre(move, centre, is_figure=len(points) > 1)
        if sees_origin:
            yield "wrong-centre", linear_part(move)
        if len(points) == 1 and not construction.is_turn:  # at 60°, it is the wrong way round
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
def _in_other_lines(move: Affine, axis: Line) -> tuple[Suspect, ...]:
    """What the coordinate axes suggest."""
    found: list[Suspect] = [
        ("half-turn", about(centre, HALF_TURN)) for centre in (axis.point, ORIGIN)
    ]
    found += [("other-axis", about(axis.point, crossed(move))), ("other-axis", linear_part(move))]
    if not move.east.y:  # y = 1 for x = 1
        found.append(("other-axis", about(RISING(axis.point), crossed(move))))
    elif axis.point == ORIGIN:
        found += [("upright", flip) for flip in (SIDEWAYS, UPSIDE_DOWN)]
    return tuple(found)


@lru_cache(maxsize=256)
def _about_the_centre(move: Affine, centre: Point, *, is_figure: bool) -> tuple[Suspect, ...]:
    flips = (SIDEWAYS, UPSIDE_DOWN, *((RISING, FALLING) if is_figure else ()))
    own = linear_part(move)
    if move.degrees and move.degrees % 90:  # nobody takes a turn of 60° for a flip
        flips = ()
    linears = dict.fromkeys((*flips, HALF_TURN, LEFT_TURN, RIGHT_TURN, own.inverse()))
    return tuple((code_of(move, other), about(centre, other)) for other in linears if other != own)


def _other_ratios(centre: Point, ratio: Exact, *, is_backwards: bool) -> Iterator[Suspect]:
    yield "sign-lost" if ratio < 0 else "crossed-centre", homothety(centre, -ratio)
    if not is_backwards:
        yield "ratio-inverted", homothety(centre, 1 / ratio)
        yield "from-the-point", homothety(centre, ratio + 1)


def _slides(move: Affine, vector: Point, *, has_squares: bool) -> list[Suspect]:
    x, y = vector
    if move.flips:
        return [("no-slide", translation(-vector) @ move)]
    if not has_squares:
        return [("backwards", translation(-vector))]
    halves = [("one-sign", translation(slide)) for slide in ((-x, y), (x, -y)) if x and y]
    return [("backwards", translation(-vector)), ("swapped", translation((y, x))), *halves]


class Rank(IntEnum):
    """The fewer answers a rule would fit, the more it says."""

    NEARLY = 0
    EXACT = 1
    FIXED_POINT = 2
    RIGHT_CENTRE = 3
    ALONG_A_LINE = 4
    ANYWHERE = 5
    FLIPPED_AND_SLID = 6
    ANY_ORDER = 7
    POINT_BY_POINT = 8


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
        found = construction.matches(places, image)
        wrong = [at for at, x in enumerate(places) if x not in (None, image[at]) and not found[at]]
    if not wrong:
        return None
    at = max(wrong, key=construction.lengths.__getitem__)
    if not construction.subject.is_piece:
        return Miss(at, None if at in construction.free else places[at])
    if slip and slip.move:
        return Miss(at, slip.move(starts[at]))
    if shift := shift_of(construction, places):
        return Miss(at, image[at] + shift)
    return Miss(at, strays[0] if len(strays) == len(wrong) == 1 else None)


def shift_of(construction: Construction, places: Places) -> Point | None:
    """How far a figure is from its place, if it is the image but for that."""
    answer, is_piece = tuple(place for place in places if place), construction.subject.is_piece
    is_figure = len(answer) > 1 and not construction.free
    if is_figure and _look(answer, is_piece) == _look(construction.image, is_piece):
        return min(answer) - min(construction.image)
    return None


def _slips(construction: Construction, answer: Points) -> Iterator[Slip]:
    """Every wrong rule that would give this answer, the most specific first."""
    subject, is_loose = construction.subject, construction.is_loose
    has_decimals = not (construction.free or construction.has_instruments)
    if has_decimals and _is_badly_rounded(construction, answer):
        yield Slip("rounding", Rank.NEARLY)
    for code, move, first in suspects(construction):
        may_fit = is_loose or first in answer
        if may_fit and construction.is_same(answer, tuple(map(move, subject.points))):
            yield _exact(code, move)
    if len(answer) == len(subject.points) and not is_loose:
        yield from _rougher_slips(construction, answer)
    is_measured = construction.has_instruments and not construction.free
    if is_measured and (measured := rule_in(construction, answer)):
        yield Slip(measured, Rank.POINT_BY_POINT)


def _rougher_slips(construction: Construction, answer: Points) -> Iterator[Slip]:
    subject = construction.subject
    trios = zip(subject.points, construction.image, answer, strict=True)
    wrong = [] if subject.is_piece else [(start, at) for start, end, at in trios if at != end]
    is_drawn = construction.mirror or construction.centre
    if wrong and is_drawn and all(construction.move(start) == start for start, _ in wrong):
        yield Slip("moved-fixed-point", Rank.FIXED_POINT)
    if other := _about_its_centre(construction, answer):
        yield other
    if len(answer) > 1:
        yield from sorted(_of_whole_figure(construction, answer), key=lambda slip: slip.rank)
    if wrong and set(answer) == set(construction.image):
        yield Slip("names-mixed", Rank.ANY_ORDER)
    if wrong and (each := _of_each_point(construction, wrong)):
        yield Slip(each, Rank.POINT_BY_POINT)


def _is_badly_rounded(construction: Construction, answer: Points) -> bool:
    """Whether it is the image but for its last decimal, or is rounded where it must be exact."""
    decimals = construction.decimals
    if decimals is None and all(point.is_rational for point in construction.image):
        return False

    def is_near(given: Exact, exact: Exact) -> bool:
        if decimals is None:
            return given == exact or (isinstance(given, Fraction) and abs(given - exact) < _NEAR)
        return abs(given - exact) < Fraction(1, 10**decimals) or given == rounded(exact, 0)

    pairs = zip(answer, construction.image, strict=True)
    return all(all(map(is_near, given, exact)) for given, exact in pairs)


def _about_its_centre(construction: Construction, answer: Points) -> Slip | None:
    """The same sort of move about the right centre, by another angle or ratio."""
    centre, points = construction.centre, construction.subject.points
    is_homothety = construction.family == "homothety"
    if not (centre and (is_homothety or construction.is_turn)):
        return None
    arm, other = (one[construction.example] - centre for one in (points, answer))
    east = Point(arm.dot(other), arm.cross(other)) / (arm.dot(arm) or 1)
    move = about(centre, Affine(east, east.turned()))
    is_alike = bool(east.x and not east.y) if is_homothety else east.dot(east) == 1
    if not is_alike or tuple(map(move, points)) != answer:
        return None
    return Slip("wrong-ratio" if is_homothety else "wrong-angle", Rank.RIGHT_CENTRE, move)


def _of_whole_figure(construction: Construction, answer: Points) -> Iterator[Slip]:
    own, is_piece = linear_part(construction.move), construction.subject.is_piece
    look = _look(answer, is_piece)
    for linear, other in _looks(construction):
        if other == look:
            shift = centroid(answer) - linear(centroid(construction.subject.points))
            move = Affine(linear.east, linear.north, shift)
            yield _shifted(construction, move) if linear == own else _turned(construction, move)
    if construction.family == "centre" and not is_piece and _is_resized(construction.image, answer):
        yield Slip("resized", Rank.ANYWHERE)


def _look(points: Points, is_piece: bool) -> Points | Cells:
    """What is left of a figure when its place is forgotten."""
    if is_piece:
        return cornered(Subject(points).cells)
    return tuple(point - points[0] for point in points)


@lru_cache(maxsize=256)
def _looks(construction: Construction) -> tuple[tuple[Affine, Points | Cells], ...]:
    own, points = linear_part(construction.move), construction.subject.points
    if isinstance(own, Isometry):
        others = [*SQUARE_SYMMETRIES, crossed(own) if own.flips else own.inverse()]
    else:
        others = [IDENTITY, HALF_TURN] if construction.family == "homothety" else []
    linears = dict.fromkeys((own, *others))
    if construction.subject.is_piece:
        return tuple((one, _look(tuple(map(one, points)), is_piece=True)) for one in linears)
    arms = [point - points[0] for point in points]
    return tuple((one, tuple(map(one.on_vector, arms))) for one in linears)


def _shifted(construction: Construction, move: Affine) -> Slip:
    """The figure is the right way round."""
    if construction.mirror:
        trips = ((start, move(start)) for start in construction.subject.points)
        if code := _in_line(trips, construction.mirror.foot):
            return Slip(code, Rank.ALONG_A_LINE)
        if not (move.origin - construction.move.origin).cross(construction.mirror.direction):
            return Slip("drifted", Rank.ALONG_A_LINE)
    if construction.centre or construction.family == "vector":
        return Slip("wrong-centre" if construction.centre else "wrong-vector", Rank.ANYWHERE, move)
    return Slip("misplaced", Rank.ANYWHERE)


def _turned(construction: Construction, move: Affine) -> Slip:
    if construction.family == "homothety":
        return Slip("same-size", Rank.ANYWHERE)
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

"""The wrong rules that show in a construction, where nothing is truer than the tolerance."""

from typing import NamedTuple

from mathgames.drawing.path import Spot, spot, unit_vector
from mathgames.exercises.kinds.image.construction import Construction
from mathgames.geometry import Point

#: Their sentences are in the catalogue of the instruments.
MEASURED = (
    *("imprecise", "wrong-distance", "wrong-length", "not-parallel", "not-aligned"),
    *("length-changed", "other-crossing"),
)
_ROUGHLY = 2.5  # tolerances, within which a point is only imprecise


class _Trip(NamedTuple):
    start: Spot
    end: Spot
    given: Spot  # for that end


def rule_in(construction: Construction, answer: tuple[Point, ...]) -> str | None:
    """That of the whole figure, or else the one that all of its wrong points share."""
    points = (construction.subject.points, construction.image, answer)
    trips = [_Trip(*map(spot, trio)) for trio in zip(*points, strict=True)]
    near = construction.tolerance
    wrong = [trip for trip in trips if abs(trip.given - trip.end) > near]
    if all(abs(trip.given - trip.end) <= _ROUGHLY * near for trip in wrong):
        return "imprecise"
    if all(any(abs(other.given - trip.end) <= near for other in trips) for trip in trips):
        return "names-mixed"
    if construction.move.ratio == 1 and not construction.known and _is_slid(trips, near):
        return "slid"
    codes = {_of_point(construction, trip) for trip in wrong}
    return codes.pop() if len(codes) == 1 else None


def _is_slid(trips: list[_Trip], near: float) -> bool:
    """Whether the answer faces as the figure does, and its image plainly does not."""
    mine, right = [x.given - x.start for x in trips], [x.end - x.start for x in trips]
    is_turned = any(abs(way - right[0]) > 3 * near for way in right)
    return is_turned and all(abs(way - mine[0]) <= near for way in mine)


def _of_point(construction: Construction, trip: _Trip) -> str | None:
    if construction.known:
        return _from_known(construction, trip)
    if trip.start == trip.end:
        return None
    if construction.centre:
        return _about_centre(construction, spot(construction.centre), trip)
    near, way = construction.tolerance, trip.end - trip.start
    length, gone = abs(way), (trip.given - trip.start) / unit_vector(way)
    if construction.mirror and abs(gone.imag) <= near:
        return "same-side" if gone.real < length / 2 - near else "wrong-distance"
    if construction.mirror:
        return "not-perpendicular" if abs(gone.real - length) <= near else None
    if construction.family != "vector" or gone.real <= near:
        return None
    if abs(gone.imag) <= near:
        return "wrong-length" if abs(abs(gone) - length) > near else None
    return "not-parallel" if abs(abs(gone) - length) <= near else None


def _about_centre(construction: Construction, centre: Spot, trip: _Trip) -> str | None:
    near, arm = construction.tolerance, trip.end - centre
    gone = (trip.given - centre) / unit_vector(arm)
    is_in_line, is_as_far = abs(gone.imag) <= near, abs(abs(gone) - abs(arm)) <= near
    if is_in_line and gone.real > near:
        return None if is_as_far else "wrong-distance"
    if construction.family == "rotation":
        return "wrong-angle" if is_as_far else None
    if is_in_line:
        return "same-side" if construction.family == "centre" and gone.real < -near else None
    return "not-aligned" if is_as_far else None


def _from_known(construction: Construction, trip: _Trip) -> str | None:
    first, second, *_ = images = list(map(spot, construction.known_images.values()))
    near, way = construction.tolerance, second - first
    if abs(first + way * ((trip.end - first) / way).conjugate() - trip.given) <= near:
        return "other-crossing"
    changes = (abs(abs(trip.given - at) - abs(trip.end - at)) for at in images)
    return "length-changed" if max(changes) > near else None

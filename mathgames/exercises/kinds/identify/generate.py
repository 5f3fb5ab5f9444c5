"""Identify questions generated at random, and what makes two of them equally hard."""

from collections.abc import Hashable
from random import Random

from mathgames.exercises import generating
from mathgames.exercises.generating import PIECES, PLAIN_MIDDLE, TRIANGLES
from mathgames.exercises.kinds.identify.pairing import Pairing
from mathgames.geometry.numbers import rational
from mathgames.geometry.point import ORIGIN, centroid
from mathgames.plane.moves import hardness
from mathgames.plane.paper import USUAL


def profile_of(pairing: Pairing) -> Hashable:
    source, key = pairing.source, pairing.key
    element = key.centre or key.vector or (key.axis.point if key.axis else ORIGIN)
    return (
        (len(source.points), bool(source.names), pairing.find, pairing.coordinates),
        hardness(key, pairing.coordinates is not False),
        len(pairing.moves),
        max(rational(number).denominator for number in element),
        _are_apart(pairing),
    )


def is_fair(pairing: Pairing, level: str) -> bool:
    """Whether it is as hard as the questions that are drawn, and no more."""
    return (
        len(pairing.source.points) > 2
        and not pairing.source.names
        and pairing.find == _asked_at(level)
        and len(pairing.moves) == 1
        and _are_apart(pairing)
        and (pairing.exercise.is_within(USUAL) if level == "6e" else pairing.exercise.is_usual)
    )


def drawn(lots: Random, level: str, theme: str) -> Pairing:
    middle = PLAIN_MIDDLE if level == "6e" else ORIGIN

    def make() -> Pairing:
        source = generating.any_subject(lots, (*TRIANGLES, *PIECES), middle).outlined()
        target = source.moved(generating.any_move(lots, theme, middle)).points
        return Pairing.of(source, target, _asked_at(level), None)

    return generating.until_fit(make, lambda pairing: is_fair(pairing, level))


def variant(lots: Random, pairing: Pairing) -> Pairing:
    profile, bounds = profile_of(pairing), pairing.exercise.bounds

    def make() -> Pairing:
        source, (move,) = generating.shaken(lots, pairing.source, (pairing.key,))
        return Pairing.of(source, source.moved(move).points, pairing.find, pairing.coordinates)

    def fits(other: Pairing) -> bool:
        has_room = other.exercise.is_within((bounds.width + 2, bounds.height + 1))
        return has_room and other != pairing and profile_of(other) == profile

    return generating.first_fit(make, fits, generating.VARIANT_TRIES) or pairing


def _asked_at(level: str) -> str | None:
    return "axis" if level == "6e" else None


def _are_apart(pairing: Pairing) -> bool:
    """Whether a straight line would pass between the figures, with a square's room or more."""
    source, target = pairing.source.points, pairing.target
    way = centroid(target) - centroid(source)
    gap = min(map(way.dot, target)) - max(map(way.dot, source))
    return gap > 0 and gap * gap >= way.dot(way)

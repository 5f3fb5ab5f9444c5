"""Image questions generated at random, and what makes two of them equally hard."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random

from mathgames.exercises import generating
from mathgames.exercises.generating import PIECES, PLAIN_MIDDLE, TRIANGLES
from mathgames.exercises.kinds.image.construction import Construction
from mathgames.exercises.kinds.image.mistakes import tells_rules_apart
from mathgames.geometry.numbers import rational
from mathgames.geometry.point import ORIGIN
from mathgames.plane.moves import FAMILIES, hardness
from mathgames.plane.paper import USUAL

_SHAPES = {"point": ("(0;0)",), "figure": TRIANGLES, "piece": PIECES}
THEMES = {
    f"{shape}-{family}": level
    for family, level in FAMILIES.items()
    for shape in _SHAPES
    if family != "glide"
}


def theme_of(construction: Construction) -> str:
    shape = {0: "piece", 1: "point"}.get(len(construction.subject.names), "figure")
    return f"{shape}-{construction.family}"


def profile_of(construction: Construction) -> Hashable:
    points, image = construction.subject.points, construction.image
    numbers = [number for point in (*points, *image) for number in point]
    is_read = construction.coordinates is not False
    return (
        (theme_of(construction), len(points), construction.coordinates),
        tuple(hardness(step, is_read) for step in construction.steps),
        sum(start == end for start, end in zip(points, image, strict=True)),
        _straddles(construction),
        max(rational(number).denominator for number in numbers),
        is_read and min(numbers) < 0,
        _is_far(construction),
    )


def is_fair(construction: Construction) -> bool:
    """Whether it is as hard as the questions that are drawn, and no more."""
    points, image = construction.subject.points, construction.image
    distances = (end - start for start in points for end in image)
    return (
        len(points) in ((5,) if construction.subject.is_piece else (1, 3))
        and all(gap.dot(gap) >= 8 for gap in distances)
        and not _straddles(construction)
        and (
            construction.exercise.is_within(USUAL)
            if construction.coordinates is False
            else construction.exercise.is_usual
        )
        and (construction.subject.is_piece or all(map(construction.exercise.has_node, image)))
    )


def drawn(lots: Random, level: str, theme: str) -> Construction:
    shape, family = theme.split("-")
    is_plain = level == "6e" or shape == "piece"
    middle = PLAIN_MIDDLE if is_plain else ORIGIN

    def make() -> Construction:
        subject = generating.any_subject(lots, _SHAPES[shape], middle)
        move = generating.any_move(lots, family, middle)
        return Construction.of(subject, (move,), False if is_plain else None)

    return generating.until_fit(
        make, lambda construction: is_fair(construction) and tells_rules_apart(construction)
    )


def variant(lots: Random, construction: Construction) -> Construction:
    profile, is_telling = profile_of(construction), tells_rules_apart(construction)
    room = (construction.exercise.bounds.width + 2, construction.exercise.bounds.height + 1)

    def make() -> Construction:
        subject, steps = generating.shaken(lots, construction.subject, construction.steps)
        return replace(construction, subject=subject, steps=steps)

    def fits(other: Construction) -> bool:
        return (
            other != construction
            and other.exercise.is_within(room)
            and profile_of(other) == profile
            and (tells_rules_apart(other) or not is_telling)
        )

    return generating.first_fit(make, fits, generating.VARIANT_TRIES) or construction


def _straddles(construction: Construction) -> bool:
    axis = construction.mirror
    sides = [axis.side(point) for point in construction.subject.points] if axis else [0]
    return min(sides) < 0 < max(sides)


def _is_far(construction: Construction) -> bool:
    """Whether some point has many squares to count."""
    journeys = (
        end - start
        for start, end in zip(construction.subject.points, construction.image, strict=True)
    )
    return any(abs(x) + abs(y) > 10 for x, y in journeys)

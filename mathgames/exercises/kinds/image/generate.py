"""Image questions generated at random, and what makes two of them equally hard."""

import math
from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from random import Random

from mathgames.exercises import generating
from mathgames.exercises.generating import PIECES, PLAIN_MIDDLE, TRIANGLES
from mathgames.exercises.keys import values_in
from mathgames.exercises.kinds.image.construction import Construction
from mathgames.exercises.kinds.image.keys import KEYS, checked, construction_of
from mathgames.exercises.kinds.image.mistakes import tells_rules_apart
from mathgames.geometry import Affine, Isometry, Point, homothety, translation
from mathgames.geometry.moves import about, carried
from mathgames.geometry.point import ORIGIN, centroid
from mathgames.plane.diagram import Part
from mathgames.plane.moves import FAMILIES, Moves, hardness, has_plain_centre
from mathgames.plane.paper import PRINTABLE, TRIANGULAR, USUAL, from_steps, symmetries_of, to_steps
from mathgames.play.randomness import any_of

_SHAPES = {"point": ("(0;0)",), "figure": TRIANGLES, "piece": PIECES}
_SMALL_SHAPES = _SHAPES | {"figure": generating.SMALL_TRIANGLES}
#: Those of a regular polygon that are asked about.
_PARTS = ("{0}", "[{0}{1}]", "[O{0})", "({0}{1})", "O{0}{1}")

#: A turn is by an angle that is no multiple of 90°.
LATE_THEMES = dict.fromkeys(
    ("point-homothety", "figure-homothety", "point-turn", "figure-turn", "name-turn"), ("3e",)
)
THEMES = {
    f"{shape}-{family}": level
    for family, level in FAMILIES.items()
    for shape in _SHAPES
    if family != "glide"
} | dict.fromkeys(LATE_THEMES, "3e")


def theme_of(construction: Construction) -> str:
    shape = {0: "piece", 1: "point"}.get(len(construction.subject.names), "figure")
    family = "turn" if construction.is_turn else construction.family
    return f"{'name' if construction.is_naming else shape}-{family}"


def profile_of(construction: Construction) -> Hashable:
    points, image = construction.subject.points, construction.image
    is_read = construction.coordinates is not False
    shared = (
        (theme_of(construction), len(points), construction.coordinates),
        (construction.ruling, construction.is_backwards, construction.decimals),
        (construction.within, construction.known),
        tuple(_hardness(step, is_read, construction) for step in construction.steps),
        sum(start == end for start, end in zip(points, image, strict=True)),
    )
    if construction.figure:
        return (*shared, _look_of_figure(construction), construction.needs_numbers)
    numbers = [number for point in (*points, *image) for number in point]
    return (
        *shared,
        _straddles(construction),
        max(number.denominator if isinstance(number, Fraction) else math.inf for number in numbers),
        is_read and min(numbers) < 0,
        _is_far(construction),
    )


def is_fair(construction: Construction, _level: str) -> bool:
    """Whether it is as hard as the questions that are drawn, and no more."""
    points, image = construction.subject.points, construction.image
    if construction.is_backwards or construction.decimals is not None:
        return False
    if construction.is_naming:
        is_polygon = len(construction.figure.points) - 1 in map(len, generating.POLYGONS)
        return is_polygon and construction.is_turn and any(construction.lengths)
    least = 8 if theme_of(construction) not in LATE_THEMES else 2
    distances = (end - start for start in points for end in image)
    return (
        len(points) in ((5,) if construction.subject.is_piece else (1, 3))
        and all(gap.dot(gap) >= least for gap in distances)
        and not _straddles(construction)
        and (
            construction.sheet.is_within(USUAL)
            if construction.coordinates is False
            else construction.sheet.is_usual
        )
        and (construction.subject.is_piece or all(map(construction.sheet.has_node, image)))
    )


def drawn(lots: Random, level: str, theme: str) -> Construction:
    shape, family = theme.split("-")
    is_plain = level == "6e" or shape == "piece"
    middle = PLAIN_MIDDLE if is_plain else ORIGIN

    def make() -> Construction:
        if family == "turn":
            return _any_name(lots) if shape == "name" else _any_turn(lots, shape)
        if family == "homothety":
            return _any_homothety(lots, shape)
        subject = generating.any_subject(lots, _SHAPES[shape], middle)
        move = generating.any_move(lots, family, middle)
        return Construction.of(subject, (move,), False if is_plain else None)

    return generating.until_fit(make, lambda one: is_fair(one, level) and tells_rules_apart(one))


def variant(lots: Random, construction: Construction) -> Construction:
    profile, is_telling = profile_of(construction), tells_rules_apart(construction)
    room = (construction.sheet.bounds.width + 2, construction.sheet.bounds.height + 1)
    if construction.has_instruments and construction.sheet.is_within(PRINTABLE):
        room = (min(room[0], PRINTABLE[0]), min(room[1] + 2, PRINTABLE[1]))

    def make() -> Construction:
        if construction.figure:
            return checked(_turned_figure(lots, _other_part(lots, construction)))
        subject, steps = generating.repositioned(lots, construction.subject, construction.steps)
        return replace(construction, subject=subject, steps=_kept(construction, steps))

    def fits(other: Construction) -> bool:
        return (
            other != construction
            and other.sheet.is_within(room)
            and profile_of(other) == profile
            and (tells_rules_apart(other) or not is_telling)
        )

    return generating.first_fit(make, fits, generating.VARIANT_TRIES) or construction


# The late themes


def _any_homothety(lots: Random, shape: str) -> Construction:
    """What is enlarged is small, and what is reduced is its image."""
    move = homothety(generating.any_point(lots, 5, 3), any_of(generating.RATIOS, lots))
    subject = generating.any_subject(lots, _SMALL_SHAPES[shape], ORIGIN)
    if abs(move.east.x) < 1:
        subject = subject.moved(move.inverse())
    return Construction.of(subject, (move,), None)


def _any_turn(lots: Random, shape: str) -> Construction:
    corners = generating.any_subject(lots, _SMALL_SHAPES[shape], ORIGIN)
    corners = replace(corners, names=tuple("ABC"[: len(corners.points)]))
    keys = {"figure": "O(0; 0)", "of": corners.written(), "paper": TRIANGULAR, "centre": "O"}
    return construction_of(values_in(KEYS, {**keys, "angle": any_of((60, -60, 120, -120), lots)}))


def _any_name(lots: Random) -> Construction:
    corners = any_of(generating.POLYGONS, lots)
    count = len(corners)
    first, turns = any_of(range(count), lots), any_of((1, 2, -1, -2), lots)
    radii = " ".join(f"[O{corner}]" for corner in corners)
    keys = {
        "figure": f"O(0; 0) A(0; 3), regular {corners} centre O, {radii}",
        "of": any_of(_PARTS, lots).format(corners[first - 1], corners[first]),
        "paper": "plain",
        "centre": "O",
    }
    return construction_of(values_in(KEYS, {**keys, "angle": 360 // count * turns, "name": True}))


# Variants


def _kept(construction: Construction, steps: Moves) -> Moves:
    """A matrix is what its question is about, so only the points vary."""
    is_matrix = construction.family == "matrix" and not has_plain_centre(construction.move)
    return construction.steps if is_matrix else steps


def _turned_figure(lots: Random, construction: Construction) -> Construction:
    """The whole figure, turned or flipped on its paper, and shifted a little."""
    figure, ruling = construction.figure, construction.ruling
    middle = to_steps(centroid(construction.subject.points + construction.image), ruling)
    pivot = from_steps(Point(round(middle.x), round(middle.y)), ruling)
    whole = about(pivot, any_of(symmetries_of(ruling), lots))
    if not construction.is_naming:
        whole = translation(from_steps(generating.any_point(lots, 2, 2), ruling)) @ whole
    steps = tuple(carried(step, whole) for step in construction.steps)
    asked = tuple(figure.image_of(part, whole) for part in construction.asked)
    return replace(construction, steps=_kept(construction, steps)).asking(whole(figure), asked)


def _other_part(lots: Random, construction: Construction) -> Construction:
    """Where a name is asked for, another part of the same shape, so that the answers differ."""
    figure, part = construction.figure, construction.asked[0]
    if not construction.is_naming:
        return construction
    if part.name or not figure.letters_of(part):
        alike = [one for one in figure.parts if one.sort == part.sort and figure.has_name(one)]
        return construction.asking(figure, (any_of(alike or [part], lots),))
    points: list[Point] = []
    for corner in part.points:
        gaps = [math.dist(corner, earlier) for earlier in part.points]
        fitting = [
            point
            for point in figure.names
            if all(map(math.isclose, (math.dist(point, one) for one in points), gaps))
        ]
        points.append(any_of(fitting or [corner], lots))
    return construction.asking(figure, (Part(part.sort, tuple(points)).checked(),))


# What makes it hard


def _hardness(move: Affine, is_read: bool, construction: Construction) -> Hashable:
    """On triangular paper, the three ways of the ruled lines are alike."""
    if construction.ruling == TRIANGULAR:
        return move.kind, move.ratio, move.degrees and abs(move.degrees)
    size = None if isinstance(move, Isometry) else (move.ratio, move.determinant)
    return hardness(move, is_read), size


def _look_of_figure(construction: Construction) -> Hashable:
    """What is left when it is turned or flipped, and when another like part is asked about."""
    figure = construction.figure
    places = [point for _, point in figure.points]
    gaps = ((point - start).dot(point - start) for start in places[:2] for point in places)
    sorts = (tuple(part.sort for part in parts) for parts in (figure.parts, construction.asked))
    return tuple(figure.names.values()), tuple(gaps), *sorts, construction.names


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

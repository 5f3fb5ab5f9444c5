"""Identify questions generated at random, and what makes two of them equally hard."""

from collections.abc import Hashable
from fractions import Fraction
from random import Random

from mathgames.exercises import generating
from mathgames.exercises.generating import PIECES, PLAIN_MIDDLE, RATIOS, SMALL_TRIANGLES, TRIANGLES
from mathgames.exercises.kinds.identify.pairing import RESIZINGS, Pairing, kind_of
from mathgames.geometry import Affine, Isometry, homothety, rotation, similarity, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.geometry.numbers import height
from mathgames.geometry.point import ORIGIN, centroid
from mathgames.plane.diagram_text import read_diagram
from mathgames.plane.moves import FAMILIES, family, hardness
from mathgames.plane.paper import PLAIN, SQUARED, USUAL, symmetries_of
from mathgames.plane.subject import Subject
from mathgames.play.randomness import any_of

LATE_THEMES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("turn", "angles", "homothety", "figure"), ("3e",)),
    **dict.fromkeys(("similarity", "matrix"), ()),
}
THEMES = FAMILIES | {theme: "3e" if levels else "lycee" for theme, levels in LATE_THEMES.items()}
TRIES = 12  # for a variant that is only placed elsewhere

_ANGLES = tuple(way * size for size in range(50, 160, 10) for way in (1, -1) if size != 90)
_ASKED = {"turn": "rotation", "figure": "rotation", "similarity": "similarity"}


def theme_of(pairing: Pairing) -> str:
    if pairing.matrix or pairing.figure:
        return "matrix" if pairing.matrix else "figure"
    if (kind := kind_of(pairing.key)) in RESIZINGS:
        return kind
    return "turn" if kind == "rotation" and not pairing.is_rational else family(pairing.key)


def profile_of(pairing: Pairing) -> Hashable:
    source, key = pairing.source, pairing.key
    asked = (len(source.points), bool(source.names), pairing.find, pairing.coordinates)
    if pairing.has_any_angle:
        sizes = sorted(map(abs, (*key.east, *key.north))) if not pairing.figure else ()
        return asked, theme_of(pairing), kind_of(key), len(pairing.moves), *sizes
    element = key.centre or key.vector or (key.axis.point if key.axis else ORIGIN)
    return (
        asked,
        hardness(key, pairing.coordinates is not False),
        len(pairing.moves),
        max(height(number % 1) for number in element),
        _are_apart(pairing),
    )


def is_fair(pairing: Pairing, level: str) -> bool:
    """Whether it is as hard as the questions that are drawn, and no more."""
    if (theme := theme_of(pairing)) in LATE_THEMES:
        return _is_fair_late(pairing, theme)
    return (
        pairing.is_rational
        and len(pairing.source.points) > 2
        and not pairing.source.names
        and pairing.find == _asked_at(level)
        and len(pairing.moves) == 1
        and _are_apart(pairing)
        and (pairing.sheet.is_within(USUAL) if level == "6e" else pairing.sheet.is_usual)
    )


def drawn(lots: Random, level: str, theme: str) -> Pairing:
    if theme in LATE_THEMES:
        return generating.until_fit(
            lambda: _any_late(lots, theme), lambda pairing: is_fair(pairing, level)
        )
    middle = PLAIN_MIDDLE if level == "6e" else ORIGIN

    def make() -> Pairing:
        source = generating.any_subject(lots, (*TRIANGLES, *PIECES), middle).outlined()
        target = source.moved(generating.any_move(lots, theme, middle)).points
        return Pairing(source, target, _asked_at(level)).checked()

    return generating.until_fit(make, lambda pairing: is_fair(pairing, level))


def drawn_turns(lots: Random, level: str) -> tuple[Pairing, tuple[Fraction, ...]]:
    """A turn, and angles to choose from: its own, its supplement and the long way, either way."""
    pairing = drawn(lots, level, "turn")
    size = abs(pairing.key.degrees or Fraction())
    sizes = sorted((size, 180 - size, 360 - size))
    return pairing, tuple(way * one for one in sizes for way in (1, -1))


def any_placing(lots: Random, pairing: Pairing) -> Isometry:
    """A move of the whole question that leaves it on its ruled lines."""
    linear = any_of(symmetries_of(pairing.ruling), lots)
    is_free = pairing.ruling == SQUARED and not pairing.matrix
    return translation(generating.any_point(lots, 2, 1)) @ linear if is_free else linear


def variant(lots: Random, pairing: Pairing) -> Pairing:
    profile, bounds = profile_of(pairing), pairing.sheet.bounds

    def make() -> Pairing:
        if pairing.has_any_angle:
            return pairing.moved_by(any_placing(lots, pairing))
        source, (move,) = generating.repositioned(lots, pairing.source, (pairing.key,))
        asked = (pairing.find, pairing.coordinates)
        target = source.moved(move).points
        return Pairing(source, target, *asked, sequence=pairing.sequence).checked()

    def fits(other: Pairing) -> bool:
        has_room = other.sheet.is_within((bounds.width + 2, bounds.height + 1))
        return has_room and other != pairing and profile_of(other) == profile

    tries = TRIES if pairing.has_any_angle else generating.VARIANT_TRIES
    return generating.first_fit(make, fits, tries) or pairing


def _is_fair_late(pairing: Pairing, theme: str) -> bool:
    key, corners = pairing.key, pairing.source.points
    if pairing.find != _ASKED.get(theme) or len(corners) != 3 or len(pairing.moves) > 1:
        return False
    if theme == "matrix":
        return key.origin == ORIGIN
    if theme == "figure":
        return key.centre in corners
    if theme == "homothety":
        return key.ratio in RATIOS and pairing.sheet.is_usual and _are_apart(pairing)
    is_read = key.degrees in _ANGLES if theme == "turn" else key.ratio == 2
    return is_read and key.centre in corners and pairing.sheet.is_usual


def _any_late(lots: Random, theme: str) -> Pairing:
    """With no instruments, the centre of a turn can be found only if it is a corner."""
    if theme == "matrix":
        return Pairing.of_matrix(_any_linear(lots))
    if theme == "figure":
        return _in_a_polygon(lots)
    source = generating.any_subject(lots, TRIANGLES if theme == "turn" else SMALL_TRIANGLES, ORIGIN)
    corner = any_of(source.points, lots)
    if theme == "homothety":
        ratio = any_of(RATIOS, lots)
        move = homothety(generating.any_point(lots, 5, 3), ratio)
        source = source.moved(move.inverse()) if abs(ratio) < 1 else source
    elif theme == "turn":
        move = rotation(corner, any_of(_ANGLES, lots))
    else:
        move = similarity(corner, 2, any_of((90, -90), lots))
    return Pairing(source, source.moved(move).points, _ASKED.get(theme)).checked()


def _any_linear(lots: Random) -> Affine:
    moves = (
        any_of(SQUARE_SYMMETRIES[1:], lots),
        rotation(ORIGIN, any_of((30, 45, 60, -30, -45, -60, 120, 135, 150), lots)),
        homothety(ORIGIN, any_of(RATIOS, lots)),
        generating.any_distortion(lots),
    )
    return any_of(moves, lots)


def _in_a_polygon(lots: Random) -> Pairing:
    """From one of the triangles about the centre of a regular polygon to another."""
    letters = any_of(generating.POLYGONS, lots)
    spokes = " ".join(f"[O{letter}]" for letter in letters)
    figure = read_diagram(f"O(0, 0) A(4, 0), regular {letters} centre O, {spokes}")
    start = any_of(range(len(letters)), lots)
    end = start + any_of(range(2, len(letters) - 1), lots)
    first, second = (figure.points_in("O" + (3 * letters)[at : at + 2]) for at in (start, end))
    return Pairing(Subject(first), second, "rotation", None, figure, PLAIN).checked()


def _asked_at(level: str) -> str | None:
    return "axis" if level == "6e" else None


def _are_apart(pairing: Pairing) -> bool:
    """Whether a straight line would pass between the figures, with a square's room or more."""
    source, target = pairing.source.points, pairing.target
    way = centroid(target) - centroid(source)
    gap = min(map(way.dot, target)) - max(map(way.dot, source))
    return gap > 0 and gap * gap >= way.dot(way)

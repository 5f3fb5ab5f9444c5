"""Matrix questions generated at random, and what makes two of them equally hard."""

from collections.abc import Hashable
from fractions import Fraction
from random import Random

from mathgames.exercises import generating
from mathgames.exercises.kinds.matrix.problem import UNIT_SQUARE, Problem
from mathgames.geometry import Affine, Isometry, homothety, rotation, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.geometry.moves import carried, composed
from mathgames.geometry.point import ORIGIN
from mathgames.plane.moves import LEFT_TURN, RIGHT_TURN, Moves, family
from mathgames.play.randomness import any_of

LATE_THEMES: dict[str, tuple[str, ...]] = dict.fromkeys(
    ("turn", "homothety", "distortion", "unit-square", "space"), ()
)
THEMES = dict.fromkeys(
    ("reflection", "rotation", "composition", "translation", "shifted", *LATE_THEMES), "lycee"
)

_MIRRORS = SQUARE_SYMMETRIES[4:]
_FURTHEST = 4  # that a drawn move sends the origin, up or down or across
_ANGLES = tuple(
    angle for angle in range(-165, 180, 15) if angle % 90 and not (angle % 30 and angle % 45)
)


def theme_of(problem: Problem) -> str:
    move = problem.move
    if problem.source:
        return "unit-square"
    if len(problem.steps) > 1:
        return "composition"
    if move.origin != ORIGIN:
        return "translation" if move.kind == "translation" else "shifted"
    if move.kind == "rotation" and not move.is_rational:
        return "turn"
    return move.kind if move.keeps_angles else "distortion"


def profile_of(problem: Problem) -> Hashable:
    steps = tuple(
        (family(step), _sizes(step), sum(map(bool, step.origin))) for step in problem.steps
    )
    commutes = composed(problem.steps[::-1]) == problem.move
    entries = (entry for row in problem.rows for entry in row)
    denominator = max(x.denominator if isinstance(x, Fraction) else 0 for x in entries)
    return problem.size, steps, commutes, denominator, problem.decimals, problem.source


def is_fair(problem: Problem, _level: str) -> bool:
    """Whether it is as hard as the questions that are drawn, and no more."""
    theme, entries = theme_of(problem), [entry for row in problem.rows for entry in row]
    is_shifted = theme in ("translation", "shifted")
    if problem.size != (3 if is_shifted else 2) or problem.decimals is not None:
        return False
    if theme == "turn":
        return problem.move.degrees in _ANGLES
    if theme in LATE_THEMES:
        is_plain = all(not 2 * entry % 1 and abs(entry) <= _FURTHEST for entry in entries)
        return is_plain and problem.source in (None, UNIT_SQUARE)
    return (
        len(problem.steps) <= 2
        and all(isinstance(step, Isometry) for step in problem.steps)
        and all(not entry % 1 and abs(entry) <= _FURTHEST for entry in entries)
        and problem.tells_rules_apart
        and (theme != "translation" or len({0, *map(abs, problem.move.origin)}) == 3)
    )


def drawn(lots: Random, level: str, theme: str) -> Problem:
    def make() -> Problem:
        source = UNIT_SQUARE if theme == "unit-square" else None
        return Problem.of(_any_steps(lots, theme), None, None, source)

    return generating.until_fit(make, lambda one: theme_of(one) == theme and is_fair(one, level))


def variant(lots: Random, problem: Problem) -> Problem:
    profile = profile_of(problem)

    def make() -> Problem:
        whole = any_of(SQUARE_SYMMETRIES, lots)
        if problem.size == 3 and lots.random() < 0.8:
            whole = translation(generating.any_point(lots, 1, 1)) @ whole
        steps = tuple(carried(step, whole) for step in problem.steps)
        return Problem.of(steps, problem.size, problem.decimals, problem.source)

    def fits(other: Problem) -> bool:
        """What a released theme draws must not change, though it be the same matrix."""
        is_new = other.rows != problem.rows or theme_of(problem) not in LATE_THEMES
        return is_new and profile_of(other) == profile

    return generating.first_fit(make, fits, 30) or problem


def _sizes(step: Affine) -> Hashable:
    """What is left of its columns when the axes are swapped or reversed."""
    return tuple(sorted(map(abs, (*step.east, *step.north))))


def _any_steps(lots: Random, theme: str) -> Moves:
    turns = (LEFT_TURN, RIGHT_TURN)
    if theme in LATE_THEMES:
        return (_any_late_move(lots, theme),)
    if theme == "translation":
        return (translation(generating.any_point(lots, _FURTHEST, 2)),)
    if theme == "shifted":
        return (generating.any_move(lots, any_of(("axis", "centre", "slanted"), lots), ORIGIN),)
    choices = {"reflection": _MIRRORS, "rotation": turns}.get(theme, (*_MIRRORS, *turns))
    return tuple(any_of(choices, lots) for _ in range(1 + (theme == "composition")))


def _any_late_move(lots: Random, theme: str) -> Affine:
    if theme == "turn":
        return rotation(ORIGIN, any_of(_ANGLES, lots))
    if theme == "homothety":
        return homothety(ORIGIN, any_of(generating.RATIOS, lots))
    if theme == "distortion":
        return generating.any_distortion(lots)
    while True:
        move = Affine(generating.any_point(lots, 3, 2), generating.any_point(lots, 3, 2))
        if abs(move.determinant) > 2 and move.east.y != move.north.x:
            return move

"""Matrix questions generated at random, and what makes two of them equally hard."""

from collections.abc import Hashable
from random import Random

from mathgames.exercises import generating
from mathgames.exercises.kinds.matrix.problem import Problem
from mathgames.geometry import Isometry, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.geometry.moves import composed
from mathgames.geometry.numbers import rational
from mathgames.geometry.point import ORIGIN
from mathgames.plane.moves import LEFT_TURN, RIGHT_TURN, family
from mathgames.play.randomness import any_of

THEMES = dict.fromkeys(("reflection", "rotation", "composition", "translation", "shifted"), "lycee")

_MIRRORS = SQUARE_SYMMETRIES[4:]
_FURTHEST = 4  # that a drawn move sends the origin, up or down or across


def theme_of(problem: Problem) -> str:
    move = problem.move
    if len(problem.steps) > 1:
        return "composition"
    return move.kind if move.origin == ORIGIN or move.kind == "translation" else "shifted"


def profile_of(problem: Problem) -> Hashable:
    steps = tuple(
        (family(step), min(map(abs, step.east)), sum(map(bool, step.origin)))
        for step in problem.steps
    )
    commutes = composed(problem.steps[::-1]) == problem.move
    denominator = max(rational(entry).denominator for row in problem.rows for entry in row)
    return problem.size, steps, commutes, denominator


def is_fair(problem: Problem) -> bool:
    """Whether it is as hard as the questions that are drawn, and no more."""
    theme, entries = theme_of(problem), [entry for row in problem.rows for entry in row]
    is_shifted = theme in ("translation", "shifted")
    return (
        problem.size == (3 if is_shifted else 2)
        and len(problem.steps) <= 2
        and all(not entry % 1 and abs(entry) <= _FURTHEST for entry in entries)
        and problem.tells_rules_apart
        and (theme != "translation" or len({0, *map(abs, problem.move.origin)}) == 3)
    )


def drawn(lots: Random, theme: str) -> Problem:
    def make() -> Problem:
        return Problem.of(_any_steps(lots, theme), None)

    return generating.until_fit(
        make, lambda problem: theme_of(problem) == theme and is_fair(problem)
    )


def variant(lots: Random, problem: Problem) -> Problem:
    profile = profile_of(problem)

    def make() -> Problem:
        whole = any_of(SQUARE_SYMMETRIES, lots)
        if problem.size == 3 and lots.random() < 0.8:
            whole = translation(generating.any_point(lots, 1, 1)) @ whole
        steps = tuple(whole @ step @ whole.inverse() for step in problem.steps)
        return Problem.of(steps, problem.size)

    return generating.first_fit(make, lambda other: profile_of(other) == profile, 30) or problem


def _any_steps(lots: Random, theme: str) -> tuple[Isometry, ...]:
    turns = (LEFT_TURN, RIGHT_TURN)
    if theme == "translation":
        return (translation(generating.any_point(lots, _FURTHEST, 2)),)
    if theme == "shifted":
        return (generating.any_move(lots, any_of(("axis", "centre", "slanted"), lots), ORIGIN),)
    choices = {"reflection": _MIRRORS, "rotation": turns}.get(theme, (*_MIRRORS, *turns))
    return tuple(any_of(choices, lots) for _ in range(1 + (theme == "composition")))

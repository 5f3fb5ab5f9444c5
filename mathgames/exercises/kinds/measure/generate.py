"""Measure questions generated at random, and what makes two of them equally hard."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from random import Random

from mathgames.exercises import generating
from mathgames.exercises.kinds.measure.problem import PRE_IMAGE, RATIO, Problem
from mathgames.exercises.question import Keys
from mathgames.geometry import homothety
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import ORIGIN
from mathgames.language.voice import Voice
from mathgames.plane.moves import family
from mathgames.play.randomness import any_of, shuffled

THEMES = {"kept": "6e", **dict.fromkeys(("length", "area", "angle", RATIO, "sort"), "3e")}

_SIZES = ("2", "3", "4", "3/2", "5/2", "1/2", "3/4")
_RATIOS = tuple(sign * Fraction(size) for size in _SIZES for sign in (1, -1))
_PARTS = {"length": ("[AB]", "[BC]", "[AC]"), "area": ("ABC",), "angle": ("angle ABC", "angle BAC")}
_ISOMETRIES = {"axis": "axis x = 0", "centre": "centre O", "rotation": "rotation 90 O"}
#: Ratios to sort: one is drawn from each.
_SORTS = (
    ("2", "3", "4"),
    ("-2", "-3", "-5/2"),
    ("1/2", "2/5", "2/3"),
    ("-1/2", "-3/4", "-1/3"),
    ("5/4", "4/3", "6/5", "-7/6"),
    ("4/5", "9/10", "6/7", "-1"),
)


def theme_of(problem: Problem) -> str:
    if problem.find == RATIO:
        return RATIO
    return "kept" if problem.size == 1 else problem.measure


def profile_of(problem: Problem) -> Hashable:
    numbers = (_denominator(one) for one in (problem.value, problem.other, problem.ratio))
    size = (problem.size > 1, problem.ratio < 0) if problem.find == RATIO else problem.ratio
    return problem.figure, problem.part, problem.find, problem.decimals, size, *numbers


def is_fair(problem: Problem, level: str) -> bool:
    """Whether it is as hard as the questions that are drawn, and no more."""
    if problem.steps[1:] or problem.decimals is not None:
        return False
    if problem.size == 1:
        return family(problem.move) in _taught(level)
    are_short = all(_denominator(100 * x) == 1 for x in (problem.value, problem.other))
    return problem.ratio in _RATIOS and are_short and problem.value != problem.size


def any_keys(lots: Random, level: str, theme: str) -> Keys:
    """Those of a question, which may not be fair."""
    if theme == "sort":
        return {"ratios": shuffled([any_of(one, lots) for one in _SORTS], lots)}
    measure = theme if theme in _PARTS else any_of(list(_PARTS)[: 2 + (theme == "kept")], lots)
    value = any_of(range(25, 80, 5) if measure == "angle" else range(2, 13), lots)
    keys = {"of": any_of(_PARTS[measure], lots), "value": value, "unit": "cm"}
    if theme == "kept":
        return {**keys, "move": _ISOMETRIES[any_of(_taught(level), lots)]}
    ratio = any_of(_RATIOS, lots)
    other = value * abs(ratio) ** (2 if measure == "area" else 1)
    if theme == RATIO:
        return {**keys, "to": other, "negative": ratio < 0}
    is_back = measure != "angle" and lots.random() < 0.3
    return {**keys, "ratio": ratio, **({"find": PRE_IMAGE, "value": other} if is_back else {})}


def variant(lots: Random, problem: Problem) -> Problem:
    """Other numbers, with as many decimals; and another ratio, if that is the answer."""
    profile = profile_of(problem)

    def make() -> Problem:
        step = Fraction(1, _denominator(problem.value) or 1)
        other = replace(problem, value=problem.value + step * any_of(range(-9, 10), lots))
        if problem.find == RATIO:
            ratio = any_of((*_RATIOS, problem.ratio), lots)
            other = replace(other, steps=(homothety(problem.move.centre or ORIGIN, ratio),))
        return other.checked()

    def fits(other: Problem) -> bool:
        return other.value > 0 and other.value != problem.value and profile_of(other) == profile

    return generating.first_fit(make, fits, generating.VARIANT_TRIES) or problem


def _taught(level: str) -> list[str]:
    return list(filter(Voice("en", level).knows, _ISOMETRIES))


def _denominator(number: Exact) -> int:
    return number.denominator if isinstance(number, Fraction) else 0

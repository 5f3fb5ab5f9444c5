"""Answers that are rounded where a question says so, and are exact everywhere else."""

from fractions import Fraction

from mathgames.exercises.keys import Key
from mathgames.geometry.numbers import Exact, Irrational, rounded
from mathgames.language.catalogue import Phrase

ROUND_KEY = Key.whole_number("round", (0, 1, 2, 3, 4), "image.key.round")

_FINEST = 9  # decimals, past which a pupil's floats are noise


def how_to_round(decimals: int) -> Phrase:
    return Phrase("image.round" if decimals else "image.round_whole", count=decimals)


def as_asked(right: Exact, decimals: int | None) -> Exact:
    return right if decimals is None else rounded(right, decimals)


def agrees(given: Exact, right: Exact, decimals: int | None) -> bool:
    """More decimals than are asked for will do, if they are right too."""
    if decimals is None or given == right:
        return given == right
    is_rounded = any(given == rounded(right, places) for places in range(decimals, _FINEST))
    return is_rounded or abs(float(given) - float(right)) < 5 * 10**-_FINEST


def is_close(given: Exact, right: Exact, decimals: int | None) -> bool:
    """Whether it is wrong only by being rounded badly, or rounded where it should be exact."""
    gap = abs(float(given) - float(right))
    if decimals is not None:
        return gap < 10.0**-decimals
    has_no_end = isinstance(right, Irrational) or 10**_FINEST % right.denominator > 0
    return has_no_end and isinstance(given, Fraction) and gap < min(0.05, abs(float(right)) / 10)

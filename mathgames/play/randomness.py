"""Random choices that a seed repeats on every machine."""

from collections.abc import Iterable, Sequence
from numbers import Integral
from random import Random
from typing import TypeVar

from mathgames.language.catalogue import Phrase
from mathgames.language.errors import UnreadableError, quote

T = TypeVar("T")
#: The source of all that differs from run to run. Tests seed it.
_fresh = Random()


def choose_seed(seed: object) -> int:
    """The seed that was given, or a fresh one for None."""
    if seed is None:
        return any_seed(_fresh)
    if not isinstance(seed, Integral):
        raise UnreadableError(Phrase("error.seed", value=quote(seed)))
    return int(seed)


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    # Python promises the same numbers in every version for random() alone, not for shuffle().
    return sorted(items, key=lambda _: rng.random())


def any_of(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def any_seed(rng: Random) -> int:
    return any_of(range(10**9), rng)

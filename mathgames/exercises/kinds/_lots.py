"""Lots that a seed repeats in every version of Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def any_of(items: Sequence[T], lots: Random) -> T:
    return items[int(lots.random() * len(items))]


def any_seed(lots: Random) -> int:
    return any_of(range(10**9), lots)

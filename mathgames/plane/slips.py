"""Choosing among the wrong rules that fit an answer."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from mathgames.geometry import Affine


class Slip(NamedTuple):
    code: str
    rank: int  # the lower, the more specific
    move: Affine | None = None  # what the pupil did, where that is worth drawing


def likeliest(slips: Iterable[Slip]) -> Slip | None:
    """Of slips in order of rank, the first; but none if another rule fits just as well."""
    for _, rivals in groupby(slips, key=lambda slip: slip.rank):
        first, *others = rivals
        return first if all(other.code == first.code for other in others) else None
    return None

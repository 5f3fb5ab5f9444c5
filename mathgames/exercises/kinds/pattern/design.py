"""A pupil's own frieze or rosette: a few carps, and the moves that repeat them.

A carp has no symmetry, and each has its own colour. So a symmetry of the whole takes a carp to one
of its own copies, and the whole has the moves that made it and no other.
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from mathgames.exercises.kinds.pattern.findings import Findings
from mathgames.exercises.kinds.pattern.ornament import ORDERS, SEVEN, SORTS, Ornament
from mathgames.exercises.question import LONGEST_ANSWER
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, quote, short_text

MOST_CARPS = 3
SIZES = (0.8, 1.15, 1.55)
TURN = 30
#: How far a carp may go from the middle, across and up, in quarters.
REACH = {"frieze": (8, 8), "rosette": (14, 14)}
MIRROR = "axes"

_CARP = re.compile(r"\bcarp (-?[0-9]{1,2}) (-?[0-9]{1,2}) ([0-9]{1,3}) ([1-3])\b")
_FRIEZES = sorted(map(Ornament, SEVEN.values()), key=lambda one: len(one.sorts))


class Carp(NamedTuple):
    x: int  # in quarters, from the middle
    y: int
    heading: int  # in degrees
    size: int  # from 1


#: Where each new carp appears.
FRESH = {
    "frieze": (Carp(3, 6, 300, 2), Carp(-2, 2, 30, 1), Carp(-6, 8, 90, 1)),
    "rosette": (Carp(7, 14, 300, 3), Carp(3, 7, 180, 1), Carp(-1, 11, 0, 1)),
}


@dataclass(frozen=True)
class Design:
    order: int  # 0 for a frieze
    chosen: frozenset[str]  # of SORTS for a frieze; for a rosette, MIRROR or nothing
    carps: tuple[Carp, ...]

    @classmethod
    def read(cls, answer: object, sort: str) -> "Design":
        text = short_text("answer", answer, LONGEST_ANSWER)
        carps = tuple(Carp(*map(int, found)) for found in _CARP.findall(text)) or FRESH[sort][:1]
        numbers, sorts = (("order",), (MIRROR,)) if sort == "rosette" else ((), tuple(SORTS))
        found, (across, up) = Findings.read(_CARP.sub("", text), "en", numbers, sorts), REACH[sort]
        order = found.numbers.get("order", 0)
        are_inside = all(abs(one.x) <= across and abs(one.y) <= up for one in carps)
        if (numbers and order not in ORDERS) or carps[MOST_CARPS:] or not are_inside:
            limits = {"least": ORDERS[0], "most": ORDERS[-1], "carps": MOST_CARPS}
            raise IllegalError(Phrase("pattern.make.unreadable", value=quote(answer), **limits))
        return cls(int(order), found.sorts or frozenset(), carps)

    def __str__(self) -> str:
        moves = [f"order {self.order}"] * bool(self.order) + (sorted(self.chosen) or ["none"])
        return ", ".join((*moves, *("carp {} {} {} {}".format(*one) for one in self.carps)))

    @property
    def sort(self) -> str:
        return "rosette" if self.order else "frieze"

    @property
    def ornament(self) -> Ornament:
        """One with the same moves: of the seven friezes, the least that has all those chosen."""
        if self.order:
            return Ornament(("bd" if self.chosen else "b",), self.order)
        return next(one for one in _FRIEZES if self.chosen <= one.sorts)

    def with_carp(self, rank: int, carp: Carp | None) -> "Design":
        middle = (carp,) if carp else ()
        return replace(self, carps=(*self.carps[:rank], *middle, *self.carps[rank + 1 :]))

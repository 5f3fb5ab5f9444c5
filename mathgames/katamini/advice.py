"""What to do next in a position, flat or in volume, worked out in a second at most."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from operator import or_
from typing import Any, Literal, TypeAlias

from mathgames.geometry.cells import neighbours, parts
from mathgames.katamini.landing import fits, offset
from mathgames.katamini.pieces import Piece
from mathgames.katamini.solver.search import covers
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import GaveUpError
from mathgames.play.screen import Button, Note

Space: TypeAlias = frozenset[Any]  # of squares or of cubes
Lay: TypeAlias = tuple[Piece, Space]
Plan: TypeAlias = frozenset[Lay]  # a whole solution, the pieces already laid included

SECONDS_TO_SOLVE = 0.6
SECONDS_TO_EXPLAIN = 0.4
SECONDS_A_GUESS = 0.1


@dataclass(frozen=True)
class Situation:
    empty: Space
    laid: tuple[Lay, ...]
    spare: tuple[Piece, ...]
    shapes: Callable[[Piece], Sequence[Space]]

    def finish(self, seconds: float) -> Plan | None:
        """A way to fill what is empty, None if there is none, or a GaveUpError."""
        stock = Counter(self.spare)
        shapes = {piece: self.shapes(piece) for piece in stock}
        rest = next(covers(self.empty, shapes, stock, max(seconds, 0.001)), None)
        return None if rest is None else frozenset((*self.laid, *rest))

    def without(self, lay: Lay) -> "Situation":
        laid = tuple(other for other in self.laid if other != lay)
        return Situation(self.empty | lay[1], laid, (*self.spare, lay[0]), self.shapes)

    def follows(self, plan: Plan) -> bool:
        rest = plan.difference(self.laid)
        has_pieces = Counter(piece for piece, _ in rest) <= Counter(self.spare)
        planned = {cell for _, cells in rest for cell in cells}
        return has_pieces and planned == self.empty and plan.issuperset(self.laid)


@dataclass(frozen=True)
class Advice:
    verdict: Literal["open", "stuck", "unknown"]
    lay: Lay | None  # to put down if the position is open, else to take back
    plan: Plan
    pocket: Space = frozenset()


def advise(situation: Situation, plan: Plan) -> Advice:
    """Keep to the plan while the pupil does, so that one hint never undoes another."""
    if not situation.follows(plan):
        try:
            found = situation.finish(SECONDS_TO_SOLVE)
        except GaveUpError:
            return _take_back(Advice("unknown", None, plan), situation)
        if found is None:
            return _take_back(Advice("stuck", None, plan, _pocket(situation)), situation)
        plan = found
    lowest = min(plan.difference(situation.laid), key=lambda lay: min(c[::-1] for c in lay[1]))
    return Advice("open", lowest, plan)


def _pocket(situation: Situation) -> Space:
    """The smallest space that can be shown to be hopeless: one part, or the smallest together."""
    deadline = time.monotonic() + SECONDS_TO_EXPLAIN / 2
    alone = sorted(parts(situation.empty), key=len)
    for part in sorted(dict.fromkeys((*alone, *accumulate(alone, or_))), key=len):
        try:
            if replace(situation, empty=part).finish(deadline - time.monotonic()) is None:
                return _out_of_reach(situation, part) or part
        except GaveUpError:
            break
    return situation.empty


def _out_of_reach(situation: Situation, part: Space) -> Space:
    """The cells of a part that no piece left can cover."""
    shapes = [shape for piece in set(situation.spare) for shape in situation.shapes(piece)]
    return frozenset(cell for cell in part if not any(_reaches(s, cell, part) for s in shapes))


def _reaches(shape: Space, cell: tuple[int, ...], room: Space) -> bool:
    return any(fits(shape, offset(grip, cell), room) for grip in shape)


def _take_back(advice: Advice, situation: Situation) -> Advice:
    """A piece whose removal is enough, if one is soon found; else the likeliest."""
    rim = {near for cell in advice.pocket for near in neighbours(cell)}
    suspects = sorted(situation.laid, key=lambda lay: (lay in advice.plan, rim.isdisjoint(lay[1])))
    deadline = time.monotonic() + SECONDS_TO_EXPLAIN / 2
    for lay in suspects:
        if time.monotonic() > deadline:
            break
        try:
            if plan := situation.without(lay).finish(SECONDS_A_GUESS):
                return replace(advice, lay=lay, plan=plan)
        except GaveUpError:
            continue
    return replace(advice, lay=next(iter(suspects), None))


# Hints, given one step at a time so that the pupil does what is left.

_STEPS = {
    "open": ("open", "piece", "twist", "place"),
    "stuck": ("stuck", "pocket", "take_back"),
    "unknown": ("unknown", "take_back"),
}


def hint_button(*, enabled: bool) -> Button:
    return Button("hint", Phrase("button.hint"), key="i", enabled=enabled, group="mode")


@dataclass(frozen=True)
class HintSteps:
    plan: Plan = frozenset()
    advice: Advice | None = None
    asks: int = 0

    def asked(self, situation: Situation) -> "HintSteps":
        advice = self.advice or advise(situation, self.plan)
        return HintSteps(advice.plan, advice, self.asks + 1)

    def silenced(self) -> "HintSteps":
        """After the board has changed."""
        return replace(self, advice=None, asks=0)

    @property
    def step(self) -> str | None:
        if not self.advice:
            return None
        if not self.advice.lay:  # nothing is laid, so nothing can be taken back
            return "impossible" if self.advice.verdict == "stuck" else "beyond"
        return _STEPS[self.advice.verdict][: self.asks][-1]

    @property
    def lay(self) -> Lay | None:
        """The piece and the place that the hint is about, once it has named the piece."""
        named = self.step in ("piece", "twist", "place", "take_back")
        return self.advice.lay if self.advice and named else None

    @property
    def pocket(self) -> Space:
        is_shown = self.advice and self.step in ("pocket", "take_back")
        return self.advice.pocket if self.advice and is_shown else frozenset()

    @property
    def shows_twists(self) -> bool:
        return self.step in ("twist", "place")

    def note(self, twists: Sequence[str]) -> Note:
        """What to say, given the buttons that the piece still needs."""
        step = "twisted" if self.step == "twist" and not twists else self.step
        step = "twist_and_place" if step == "place" and twists else step
        buttons = (Phrase("common.quoted", text=Phrase(f"button.{name}")) for name in twists)
        piece = self.lay[0].code if self.lay else ""
        text = Phrase(f"hint.{step}", piece=piece, buttons=Joined(tuple(buttons), " → "))
        return Note(text, "bad" if step in ("stuck", "pocket", "impossible") else "info")


NO_HINT = HintSteps()

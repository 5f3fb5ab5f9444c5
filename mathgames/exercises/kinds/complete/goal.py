"""The fewest squares that make a figure symmetric, what is wrong with others, and new figures."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from random import Random

from mathgames.exercises.squares import grown
from mathgames.geometry.cells import Bounds, Cell, Cells, bounds, cornered, rectangle, shifted
from mathgames.geometry.folds import (
    AXES,
    CENTRE,
    RISING,
    Fold,
    Linear,
    all_turned,
    folds_of,
    nearest_folds,
    overlaps,
    slant,
    way_after,
)
from mathgames.play.randomness import any_of

MARGIN = 2
SQUARES = range(7, 11)
ROOM = rectangle(5, 5)
TALLEST_SHEET = 6 + 2 * MARGIN  # so that a finger can hit a square


@dataclass(frozen=True)
class Goal:
    figure: Cells
    ways: tuple[str, ...]
    given: Fold | None = None  # else the pupil chooses, among those ways

    @cached_property
    def best(self) -> list[Fold]:
        """A symmetric whole holds the image of the figure, so no fewer squares than these do."""
        return [self.given] if self.given else nearest_folds(self.figure, self.ways)

    def needed(self, fold: Fold) -> Cells:
        return fold.image(self.figure) - self.figure

    @cached_property
    def key(self) -> Cells:
        return self.needed(self.best[0])

    @property
    def sort(self) -> str:
        return "centre" if self.ways == (CENTRE,) else "axis"

    @cached_property
    def sheet(self) -> Bounds:
        """Room for every shortest answer; with no axis given, as much on all four sides."""
        reach = bounds(self.figure.union(*map(self.needed, self.best)))
        box = reach if self.given else bounds(self.figure)
        margin = max(MARGIN, *(abs(one - other) for one, other in zip(reach, box, strict=True)))
        return Bounds(box.left - margin, box.bottom - margin, box.right + margin, box.top + margin)

    def allows(self, fold: Fold) -> bool:
        return fold == self.given if self.given else fold.way in self.ways

    def reached(self, added: Cells) -> Fold | None:
        """The symmetry asked for, if these squares give it."""
        return next(filter(self.allows, folds_of(self.figure | added, self.ways)), None)

    def diagnosis(self, added: Cells) -> tuple[str | None, Fold | None]:
        """The one wrong rule that gives these squares, and the symmetry that they make instead."""
        if self.given and added <= self.key:
            return None, None
        rules: dict[str, Fold | None] = {
            self._confusion(fold): fold
            for fold in folds_of(self.figure | added)
            if self.needed(fold) == added
        }
        if self._is_slid(added):
            rules["slid"] = None
        return next(iter(rules.items())) if len(rules) == 1 else (None, None)

    def lacking(self, added: Cells) -> Cell | None:
        """With a given axis or centre, the square that a wrong one was most likely meant to be."""
        pairs = product(added - self.key, self.key - added) if self.given else ()
        gaps = ((abs(x - u) + abs(y - v), (u, v)) for (x, y), (u, v) in pairs)
        return min(gaps, default=(0, None))[1]

    def _confusion(self, fold: Fold) -> str:
        if (fold.way == CENTRE) != (self.sort == "centre"):
            return "swapped"
        if slant(self.ways[0]) == RISING != slant(fold.way):
            return "upright"
        return f"wrong-{self.sort}"

    def _is_slid(self, added: Cells) -> bool:
        """Whether they copy the figure, or its squares with no partner, as they lie."""
        if not self.given or len(added) < 2 or cornered(added) == cornered(self.key):
            return False
        copy = cornered(added)
        is_copy = copy in (cornered(self.figure), cornered(self.given.image(self.key)))
        return is_copy and copy != cornered(self.given.image(added))


def any_goal(lots: Random, level: str, theme: str) -> Goal:
    ways = AXES if theme.endswith("axis") else (CENTRE,)
    way = any_of(AXES[:2] if level == "6e" and ways == AXES else ways, lots)
    while True:
        figure = cornered(grown(lots, ROOM, any_of(SQUARES, lots), lambda cell: {cell}))
        goal = Goal(figure, ways)
        if theme.startswith("given"):
            goal = Goal(figure, (way,), any_of(sorted(overlaps(figure, (way,))), lots))
        if goal.best[0].way == way and is_fair(goal, level) and _is_telling(goal):
            return goal


def is_fair(goal: Goal, level: str) -> bool:
    """A level sets how many squares are missing, and slanted axes wait for 5e."""
    counts = (3, 4) if goal.given else (1, 2) if level == "6e" else (2, 3)
    is_taught = level != "6e" or goal.best[0].way in AXES[:2]
    is_small = len(goal.figure) in SQUARES and goal.sheet.height <= TALLEST_SHEET
    return is_taught and is_small and len(goal.key) in counts


def _is_telling(goal: Goal) -> bool:
    """Whether no other symmetry, and no slide, would give the right squares too."""
    fold = goal.best[0]
    is_alone = list(folds_of(goal.figure | goal.key)) == [fold]
    differs = not goal.given or cornered(fold.image(goal.key)) != cornered(goal.key)
    return is_alone and differs and not any(folds_of(goal.figure))


def turned_goal(goal: Goal, turn: Linear) -> Goal:
    figure = all_turned(goal.figure, turn)
    left, bottom, _, _ = bounds(figure)
    ways = (way_after(goal.ways[0], turn),) if len(goal.ways) == 1 else goal.ways
    given = goal.given.after(turn, -left, -bottom) if goal.given else None
    return Goal(shifted(figure, -left, -bottom), ways, given)

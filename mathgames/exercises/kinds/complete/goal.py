"""The fewest squares that make a figure symmetric, and what is wrong with others."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

from mathgames.geometry.cells import Bounds, Cell, Cells, bounds, cornered
from mathgames.geometry.folds import CENTRE, RISING, Fold, folds_of, nearest_folds, slant

MARGIN = 2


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
    def exercise(self) -> Bounds:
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

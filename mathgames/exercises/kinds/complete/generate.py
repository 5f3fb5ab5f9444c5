"""Figures to complete: those of a level, and a given one turned another way."""

from random import Random

from mathgames.exercises.kinds.complete.goal import MARGIN, Goal
from mathgames.exercises.squares import grown
from mathgames.geometry.cells import bounds, cornered, rectangle, shifted
from mathgames.geometry.folds import AXES, CENTRE, Turn, all_turned, folds_of, overlaps, way_after
from mathgames.play.randomness import any_of

SQUARES = range(7, 11)
ROOM = rectangle(5, 5)
TALLEST_SHEET = 6 + 2 * MARGIN  # so that a finger can hit a square


def drawn(lots: Random, level: str, theme: str) -> Goal:
    ways = AXES if theme.endswith("axis") else (CENTRE,)
    way = any_of(AXES[:2] if level == "6e" and ways == AXES else ways, lots)
    while True:
        figure = cornered(grown(lots, ROOM, any_of(SQUARES, lots), lambda cell: {cell}))
        goal = Goal(figure, ways)
        if theme.startswith("given"):
            goal = Goal(figure, (way,), any_of(sorted(overlaps(figure, (way,))), lots))
        if goal.best[0].way == way and suits(goal, level) and _is_telling(goal):
            return goal


def suits(goal: Goal, level: str) -> bool:
    """A level sets how many squares are missing, and slanted axes wait for 5e."""
    counts = (3, 4) if goal.given else (1, 2) if level == "6e" else (2, 3)
    is_taught = level != "6e" or goal.best[0].way in AXES[:2]
    is_small = len(goal.figure) in SQUARES and goal.exercise.height <= TALLEST_SHEET
    return is_taught and is_small and len(goal.key) in counts


def _is_telling(goal: Goal) -> bool:
    """Whether no other symmetry, and no slide, would give the right squares too."""
    fold = goal.best[0]
    is_alone = list(folds_of(goal.figure | goal.key)) == [fold]
    differs = not goal.given or cornered(fold.image(goal.key)) != cornered(goal.key)
    return is_alone and differs and not any(folds_of(goal.figure))


def turned(goal: Goal, turn: Turn) -> Goal:
    figure = all_turned(goal.figure, turn)
    left, bottom, _, _ = bounds(figure)
    ways = (way_after(goal.ways[0], turn),) if len(goal.ways) == 1 else goal.ways
    given = goal.given.after(turn, -left, -bottom) if goal.given else None
    return Goal(shifted(figure, -left, -bottom), ways, given)

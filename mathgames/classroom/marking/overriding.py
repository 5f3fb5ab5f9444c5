"""The teacher's marks, put in place of the kit's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from mathgames.classroom.marking.corrections import Override
from mathgames.classroom.marking.names import name_key
from mathgames.classroom.marking.replay import BLANK
from mathgames.classroom.marking.rows import Cell, Row
from mathgames.exercises.lesson import Lesson


def overridden(
    rows: Sequence[Row], overrides: Sequence[Override], lesson: Lesson
) -> tuple[list[Row], list[Override]]:
    """The new rows, and the overrides that fit no pupil or no step."""
    new, unused = list(rows), []
    finder, steps = Finder(rows if overrides else ()), {"", *(step.id for step in lesson.graded)}
    latest: dict[int, dict[str, Override]] = defaultdict(dict)
    for override in overrides:
        place = finder.place(override.pupil, override.attempt)
        if place is None or override.step not in steps:
            unused.append(override)
        else:
            latest[place][override.step] = override
    for place, by_step in latest.items():
        new[place] = _with(rows[place], by_step, lesson)
    return new, unused


class Finder:
    """Finds a row by an attempt, which outlasts the settling of a name, or else by its name."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._by_name: dict[str, list[int]] = defaultdict(list)
        self._by_attempt: dict[str, list[int]] = defaultdict(list)
        for place, row in enumerate(rows):
            if not row.is_file:
                self._by_name[name_key(row.label)].append(place)
            for attempt in row.copy.attempts if row.copy else ():
                self._by_attempt[attempt].append(place)

    def place(self, name: str, attempt: str = "") -> int | None:
        named = self._by_name.get(name_key(name), [])
        places = self._by_attempt.get(attempt, []) if attempt else named
        if len(places) > 1:
            places = [place for place in places if self._rows[place].label == name]
        return places[0] if len(places) == 1 else None


def _with(row: Row, by_step: dict[str, Override], lesson: Lesson) -> Row:
    """A pupil with no hand-in, who worked on paper, is marked from then on."""
    if not row.cells and all(override.points is None for override in by_step.values()):
        return row
    cells = []
    for cell in row.cells or [Cell(step, BLANK) for step in lesson.graded]:
        own = by_step.get(cell.step.id)
        cells.append(replace(cell, override=own.points, comment=own.comment) if own else cell)
    row = replace(row, status="marked", cells=tuple(cells), refused=None)
    whole = by_step.get("")
    return replace(row, override=whole.points, comment=whole.comment) if whole else row

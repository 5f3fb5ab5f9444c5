"""Filling pages. A page is a box, printed in the middle of its sheet."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import TypeAlias

from mathgames.classroom.paper.layout.boxes import Box, stacked

#: Pages that one person gets, or that share their sheets when both sides are printed.
Booklet: TypeAlias = Iterable[Box]

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
SHORTEST_START = 25


def paginated(boxes: Iterable[Box], width: float, height: float) -> Iterator[Box]:
    """Columns no higher than a page. What is to be kept together is, if a page can hold it."""
    column: list[Box] = []
    used = 0.0
    for group in _groups(one.within(width, height) for one in boxes):
        whole = stacked(group)
        for one in [whole] if whole.height <= height else _loosened(group, height):
            if used + one.height > height + 1e-6:
                yield stacked(column)
                column, used = [], 0
            column.append(one)
            used += one.height
    yield stacked(column)


def _loosened(group: list[Box], height: float) -> list[Box]:
    """A group too high for a page still keeps its heading with what follows."""
    count = 1 + sum(y < SHORTEST_START for y in accumulate(one.height for one in group))
    start = stacked(group[:count])
    return [start, *group[count:]] if start.height <= height else group


def page(body: Box, foot: Box, width: float, height: float) -> Box:
    return Box(width, height, ((0, body), ((height - foot.height) * 1j, foot)))


def _groups(boxes: Iterable[Box]) -> Iterator[list[Box]]:
    group: list[Box] = []
    for one in boxes:
        group.append(one)
        if not one.keeps_next:
            yield group
            group = []
    if group:
        yield group

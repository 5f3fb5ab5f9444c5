"""Filling pages. A page is a box, printed in the middle of its sheet."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from mathgames.classroom.paper.layout.boxes import Box, stacked

#: Pages that one person gets, or that share their sheets when both sides are printed.
Booklet: TypeAlias = list[Box]

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


def paginated(boxes: Iterable[Box], width: float, height: float) -> list[Box]:
    """Columns no higher than a page. What is to be kept together is, if a page can hold it."""
    pages: list[list[Box]] = [[]]
    used = 0.0
    for group in _groups(one.within(width, height) for one in boxes):
        whole = stacked(group)
        for one in [whole] if whole.height <= height else group:
            if used + one.height > height + 1e-6:
                pages.append([])
                used = 0
            pages[-1].append(one)
            used += one.height
    return [stacked(page) for page in pages]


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

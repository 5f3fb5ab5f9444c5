"""Where a tap puts a piece, on the board or in volume."""

from functools import lru_cache
from operator import add, sub
from typing import cast

from mathgames.geometry.cells import AnyCell


def offset(start: AnyCell, end: AnyCell) -> AnyCell:
    return cast(AnyCell, tuple(map(sub, end, start)))


def fits(cells: frozenset[AnyCell], slide: AnyCell, room: frozenset[AnyCell]) -> bool:
    return all(tuple(map(add, cell, slide)) in room for cell in cells)


def slide_onto(
    cells: frozenset[AnyCell], anchor: AnyCell, place: AnyCell, room: frozenset[AnyCell]
) -> AnyCell:
    """The piece's marked cell goes to the place if that fits; else the nearest other that does."""
    grips = _grips(cells, anchor)
    slides = (offset(grip, place) for grip in grips if place in room)
    return next((slide for slide in slides if fits(cells, slide, room)), offset(grips[0], place))


@lru_cache(maxsize=64)  # a view asks where the piece in hand would go from every square
def _grips(cells: frozenset[AnyCell], anchor: AnyCell) -> list[AnyCell]:
    return sorted(cells, key=lambda cell: (sum(part**2 for part in offset(anchor, cell)), cell))

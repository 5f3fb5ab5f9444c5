"""Where a tap puts a piece, on the board or in volume."""

from typing import cast

from mathgames.geometry.cells import AnyCell


def offset(start: AnyCell, end: AnyCell) -> AnyCell:
    return cast(AnyCell, tuple(to - at for at, to in zip(start, end, strict=True)))


def fits(cells: frozenset[AnyCell], slide: AnyCell, room: frozenset[AnyCell]) -> bool:
    return all(tuple(map(sum, zip(cell, slide, strict=True))) in room for cell in cells)


def slide_onto(
    cells: frozenset[AnyCell], anchor: AnyCell, place: AnyCell, room: frozenset[AnyCell]
) -> AnyCell:
    """The piece's marked cell goes to the place if that fits; else the nearest other that does."""
    grips = sorted(cells, key=lambda cell: (sum(part**2 for part in offset(anchor, cell)), cell))
    slides = [offset(grip, place) for grip in grips]
    return next((slide for slide in slides if fits(cells, slide, room)), slides[0])

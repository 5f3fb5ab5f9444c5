"""How the instruments are laid, one after the other, to construct the image of a point."""

from collections.abc import Iterator

from mathgames.drawing.path import Spot, spot, unit_vector
from mathgames.exercises.kinds.image.construction import Construction
from mathgames.geometry import Affine, Isometry, Point, reflection, translation
from mathgames.plane.instruments import Compass, Instrument, Parallel, Protractor, Ruler, SetSquare


def method_for(construction: Construction, start: Point) -> tuple[Instrument, ...]:
    """Two for each move, whose strokes meet where it takes the point."""
    if construction.known:
        end = spot(construction.move(start))
        return tuple(Compass(spot(at), end) for at in construction.known_images.values())[:2]
    laid: list[Instrument] = []
    for move, arrow in _simple_moves(construction):
        if move(start) != start:
            laid += _for_one(move, start, arrow)
        start = move(start)
    return tuple(laid)


def _simple_moves(construction: Construction) -> Iterator[tuple[Affine, Spot]]:
    """A glide is two. Each comes with the start of its arrow, if it has one."""
    arrows = construction.arrows(construction.sheet)[:: -1 if construction.is_backwards else 1]
    for move, arrow in zip(construction.route, arrows, strict=True):
        tail = spot(arrow[0]) if arrow else 0
        if move.axis and move.vector:
            yield from ((reflection(move.axis), tail), (translation(move.vector), tail))
        else:
            yield move, tail


def _for_one(move: Affine, point: Point, arrow: Spot) -> tuple[Instrument, Instrument]:
    start, end = spot(point), spot(move(point))
    if move.axis:
        foot = (start + end) / 2
        return SetSquare(foot, start, unit_vector(spot(move.axis.direction))), Compass(foot, end)
    if not move.centre:
        return Parallel(arrow, start, unit_vector(end - start)), Compass(start, end)
    centre = spot(move.centre)
    return (
        Protractor(centre, end, start) if move.east.y else Ruler(centre, start),
        Compass(centre, end) if isinstance(move, Isometry) else Ruler(centre, end),
    )

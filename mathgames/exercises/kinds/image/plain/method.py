"""How the instruments are laid to construct the image of a point, and how that is told."""

from collections.abc import Iterator

from mathgames.drawing.path import Spot, spot, unit_vector
from mathgames.exercises.kinds.image import words
from mathgames.exercises.kinds.image.construction import Construction
from mathgames.geometry import Affine, Isometry, Point, reflection, translation
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice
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


def hints(construction: Construction, voice: Voice) -> tuple[Text, ...]:
    """An idea, and then each instrument."""
    usual, way = words.hints(construction, voice), _way(construction, voice)
    idea = Phrase("instruments.way.known.idea") if construction.known else usual[0]
    return (idea, *way) if way else usual


def solution(construction: Construction, voice: Voice) -> Text:
    if not (way := _way(construction, voice)):
        return words.solution(construction, voice)
    more = Phrase("image.solved.points" if construction.free else "image.solved.corners")
    return Joined((*way, more) if construction.image[1:] else way)


def _way(construction: Construction, voice: Voice) -> tuple[Text, ...]:
    """A sentence for each instrument; none for several moves, or for a point that stays."""
    start = construction.subject.points[construction.example]
    values = words.values_of(construction, voice)
    method = "turn" if construction.family == "rotation" else words.method_of(construction)
    if construction.known:
        pairs = zip(("first", "second"), construction.known_names, strict=False)
        return tuple(
            Phrase(f"instruments.way.known.{step}", point=point, image=image, **values)
            for step, (point, image) in pairs
        )
    if method == "steps" or not (laid := method_for(construction, start)):
        return ()
    values |= {"far": laid[-1].measure}
    return tuple(Phrase(f"instruments.way.{method}.{x}", **values) for x in ("first", "second"))

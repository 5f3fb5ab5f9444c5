"""Two carps: dealing them, and what is drawn to show how one truly goes onto the other."""

from random import Random

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import (
    Spot,
    arrow,
    circle,
    joined,
    polyline,
    spot,
    turning_arrow,
    unit_vector,
)
from mathgames.drawing.scene import Sprite
from mathgames.geometry import Point
from mathgames.koi import deal
from mathgames.koi.pair import NEITHER, Pair
from mathgames.koi.pond import neighbours
from mathgames.koi.verdict import Verdict
from mathgames.play.randomness import any_seed, shuffled

_NOSE_AND_TAIL = (Point(-0.2, 0.8), Point(0.6, -0.6))


def _matches(pair: Pair) -> list[tuple[Spot, Spot]]:
    first, second = pair.pond.carp(pair.first), pair.pond.carp(pair.second)
    return [(spot(first(point)), spot(second(point))) for point in _NOSE_AND_TAIL]


def links(pair: Pair, colour: str = palette.INK) -> Picture:
    """Nose to nose, and tail to tail."""
    matches = _matches(pair)
    ends = joined(circle(end, 0.06) for match in matches for end in match)
    lines = joined(polyline(*match) for match in matches)
    return *guides.haloed(lines, colour, 0.04), Shape(ends, colour)


def midpoints(pair: Pair) -> Picture:
    dots = joined(circle((start + end) / 2, 0.1) for start, end in _matches(pair))
    return (Shape(dots, palette.GOLD, palette.INK, 0.04),)


def true_way(pair: Pair) -> Picture:
    """The one move between the carps: its axis, its centre and its arrow, as it has them."""
    move, start = pair.relation, spot(pair.pond.centre(pair.first))
    marks = links(pair, palette.GOOD) if pair.symmetry != NEITHER else ()
    if move.axis:
        foot, way = spot(move.axis.foot(pair.spot)), spot(move.axis.direction)
        half = unit_vector(way) * 2.2
        marks += guides.haloed(polyline(foot - half, foot + half), palette.GOOD, 0.07, 0.2)
    if move.vector:
        middle, half = spot(pair.spot), spot(move.vector) / 2
        marks += guides.haloed(arrow(middle - half, middle + half, 0.3), palette.GOOD, 0.09)
    if move.centre:
        marks += (Shape(circle(spot(move.centre), 0.14), palette.GOOD, palette.WHITE, 0.06),)
    if move.centre and not move.is_half_turn:
        marks += _quarter_turn(spot(move.centre), start, spot(move.east))
    return marks


def _quarter_turn(centre: Spot, start: Spot, turn: Spot) -> Picture:
    arms = polyline(start, centre, centre + (start - centre) * turn)
    bend = turning_arrow(centre, start - centre, 90 * turn.imag, 0.3)
    return *guides.haloed(arms, palette.GOOD, 0.03), *guides.haloed(bend, palette.GOOD, 0.09)


def explained(verdict: Verdict) -> tuple[Sprite, ...]:
    """The pupil's idea is tried; after a wrong one, the true move is drawn beside it."""
    sprites = verdict.sprites()
    return sprites if verdict.correct else (*sprites, afterwards(sprites, true_way(verdict.pair)))


def afterwards(sprites: tuple[Sprite, ...], picture: Picture) -> Sprite:
    end = max(sprite.delay + sprite.duration for sprite in sprites)
    return Sprite(picture, delay=end + 0.4, duration=0, waits_unseen=True)


def dealt(lots: Random, symmetry: str, trap: str, is_diagonal: bool) -> Pair:
    """Two neighbours with a symmetry; with neither, their relation is of the kind `trap`."""
    while True:
        pond = deal(any_seed(lots), fair=False)
        for squares in shuffled(neighbours(pond.side), lots):
            pair = Pair(pond, *squares)
            is_like = (pair.symmetry, pair.is_diagonal) == (symmetry, is_diagonal)
            if is_like and (symmetry != NEITHER or pair.relation.kind == trap):
                return pair

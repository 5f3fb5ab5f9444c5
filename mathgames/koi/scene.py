"""The picture of a pond, with its tokens and the tiles to pick."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from mathgames.drawing import guides, palette, svg
from mathgames.drawing.marks import Label, Mark, Picture, Shape, placed
from mathgames.drawing.path import box, circle, joined, polyline, spot
from mathgames.drawing.scene import Extent, Scene, Target
from mathgames.koi import art
from mathgames.koi.game import SYMMETRY_OF, Move
from mathgames.koi.pair import CENTRAL, Pair
from mathgames.koi.pond import Pond, Square, squares
from mathgames.language.catalogue import Phrase

NAME = Phrase("koi.pond")


def extent(pond: Pond) -> Extent:
    return Extent(-pond.side - 0.7, -pond.side - 0.65, pond.side + 0.6, pond.side + 0.6)


def still_svg(pond: Pond, moves: Iterable[Move] = ()) -> str:
    return svg.document(Scene(NAME, extent(pond), (*water(pond), *tokens(pond, moves))))


@lru_cache(maxsize=16)
def water(pond: Pond) -> Picture:
    """The tiles in their axes."""
    side = pond.side
    marks, size = range(-side, side + 1, 2), 0.11 + 0.04 * side
    return (
        *guides.axes(Extent(0, 0, side + 0.5, side + 0.45), size),
        Shape(box(0, 2 * side + 0.16, 2 * side + 0.16, 0.2), art.DEEP_WATER),
        *(mark for square in squares(side) for mark in _tile(pond, square)),
        *guides.graduations(marks, marks, complex(-side - 0.38, -side - 0.35), size),
    )


def _tile(pond: Pond, square: Square) -> Iterator[Mark]:
    centre = spot(pond.centre(square))
    yield Shape(art.tile_outline(centre), art.WATER)
    yield Label(square, centre + 0.7 - 0.79j, max(0.22, 0.046 * pond.side), "#1f5c6b")
    yield from placed(art.FLOWERS[pond[square].flower], centre + art.FLOWER_CORNER, 0.2)
    yield from art.posed(art.CARP, pond.carp(square))


def tokens(pond: Pond, moves: Iterable[Move]) -> Picture:
    pairs = ((Pair(pond, move.first, move.second), SYMMETRY_OF[move.token]) for move in moves)
    return tuple(mark for pair, symmetry in pairs for mark in token(pair, symmetry))


def token(pair: Pair, symmetry: str) -> Picture:
    """A lily or a wall; diagonal mirror images, which get no wall, get a short axis."""
    at = spot(pair.spot)
    towards = spot(pair.pond.centre(pair.second)) - at
    towards /= abs(towards)
    ends = (at - towards * 0.38, at + towards * 0.38)
    # Stalks tell which two tiles a token joins, where four meet at its corner.
    stalks = polyline(*ends) + joined(circle(end, 0.035) for end in ends)
    if symmetry == CENTRAL:
        return (*guides.haloed(stalks, palette.darker(art.LEAF), 0.06), *placed(art.LILY, at))
    if pair.is_diagonal:
        return guides.haloed(polyline(at - towards * 0.6j, at + towards * 0.6j), palette.INK, 0.07)
    return placed(art.WALL, at, towards * 0.9)


def frames(pond: Pond, picked: Iterable[Square]) -> Picture:
    """A heavy line around each picked tile."""
    outlines = joined(art.tile_outline(spot(pond.centre(square))) for square in picked)
    return Shape(outlines, stroke=palette.INK, width=0.15), Shape(
        outlines, stroke=palette.GOLD, width=0.08
    )


def rings(pond: Pond, pointed: Iterable[Square], colour: str) -> Picture:
    """A dashed line around each tile that the game points at."""
    outlines = joined(box(spot(pond.centre(square)), 2, 2, 0.16) for square in pointed)
    return guides.haloed(outlines, colour, 0.1, 0.22) if outlines.steps else ()


def advice(pond: Pond, played: Move, better: Move) -> Picture:
    """A cross on a token, and a tick where one should have gone."""
    wrong, right = (Pair(pond, *move[1:]) for move in (played, better))
    # Two crossing diagonals share their spot, so each sign goes on a tile of its own pair.
    own = (min({*one[1:]} - {*other[1:]}) for one, other in ((played, better), (better, played)))
    cross_at, tick_at = (spot(pond.centre(square)) + 0.6 + 0.6j for square in own)
    discs = circle(cross_at, 0.3) + circle(tick_at, 0.3)
    return (
        *(() if wrong.spot == right.spot else token(right, SYMMETRY_OF[better.token])),
        Shape(discs, palette.WHITE, palette.SOFT_INK, 0.03),
        *guides.cross(cross_at, 0.13),
        *guides.tick(tick_at, 0.15),
    )


def veil(pond: Pond, clear: Collection[Square]) -> Shape:
    """Mist over every tile but a few."""
    others = (square for square in squares(pond.side) if square not in clear)
    outlines = joined(box(spot(pond.centre(square)), 2, 2) for square in others)
    return Shape(outlines, palette.PAPER, opacity=0.62)


def tile_name(pond: Pond, square: Square) -> Phrase:
    pose, flower = pond[square]
    return Phrase(
        "koi.tile",
        square=square,
        heading=Phrase(f"koi.heading.{pose[1]}"),
        bend=Phrase(f"koi.bend.{pose[0]}"),
        flower=Phrase(f"koi.flower.{flower}"),
    )


def tile_targets(pond: Pond, picked: Collection[Square]) -> tuple[Target, ...]:
    return tuple(
        Target(
            square,
            tile_name(pond, square),
            art.tile_outline(spot(pond.centre(square))),
            group="tiles",
            reach=0.04,
            chosen=square in picked,
        )
        for square in squares(pond.side)
    )

"""What is drawn over a pond: frames, rings, advice, and the tiles to pick."""

from collections.abc import Collection, Iterable

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import box, circle, joined, spot
from mathgames.drawing.scene import Target
from mathgames.koi import art
from mathgames.koi.game import SYMMETRY_OF, Move
from mathgames.koi.pair import Pair
from mathgames.koi.pond import Pond, Square, squares
from mathgames.language.catalogue import Phrase

NAME = Phrase("koi.pond")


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
        *(() if wrong.spot == right.spot else right.token(SYMMETRY_OF[better.token])),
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

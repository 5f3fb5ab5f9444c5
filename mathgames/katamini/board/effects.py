"""What is drawn over a position to show the last gesture."""

from dataclasses import dataclass

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Spot, polyline
from mathgames.drawing.scene import Sprite
from mathgames.geometry import Isometry, translation
from mathgames.geometry.cells import Cells, bounds
from mathgames.katamini import art
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.tile import Tile
from mathgames.language.catalogue import Phrase


@dataclass(frozen=True)
class Refusal:
    """A move that was not played."""

    reason: Phrase
    tried: Cells = frozenset()
    wrong: Cells = frozenset()


def flight(start: Spot, end: Spot) -> Isometry:
    return translation((round((end - start).real, 2), round((end - start).imag, 2)))


def chosen_piece(
    position: Position, tile: Tile, motion: Isometry | None, refusal: Refusal | None
) -> tuple[Sprite, ...]:
    """The piece in hand as it arrives, between the trace and the guide of its last move."""
    under, over = _last_move(position, tile)
    hovering = tile.name == position.loose
    picture = art.in_hand(tile.piece, tile.cells, tile.anchor, hovering=hovering)
    # A refused piece stays a moment where it was dropped, under its crosses.
    piece = Sprite(picture, motion, 0.45 if refusal else 0, duration=0.4, target=tile.name)
    if refusal:
        tried = (art.trace(refusal.tried, palette.BAD),) if refusal.tried else ()
        return piece, Sprite((*tried, *art.crosses(refusal.wrong)))
    misfit = position.misfit(tile, tile.cells) if position.hovers(tile) else None
    crosses = Sprite(
        art.crosses(misfit.cells if misfit else frozenset()), delay=0.4, waits_unseen=True
    )
    return Sprite(under), piece, crosses, Sprite(over)


def _last_move(position: Position, tile: Tile) -> tuple[Picture, Picture]:
    if not position.last or position.last.tile != tile.name:
        return (), ()
    move = position.last.move
    before, box = tile.after(move.inverse()), bounds(tile.cells)
    trace = art.trace(before.cells, palette.GUIDE)
    if move.kind == "translation":
        path = polyline(art.middle(before.anchor), art.middle(tile.anchor))
        return (trace, Shape(path, stroke=palette.GUIDE, opacity=0.55, dash=0.16)), ()
    return (trace,), guides.guide(move, box.middle, max(box.width, box.height) + 1.6, 0.15)

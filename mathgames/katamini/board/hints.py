"""How a hint looks on the board."""

from dataclasses import replace
from operator import attrgetter

from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.scene import Sprite
from mathgames.katamini import art
from mathgames.katamini.advice import HintSteps, Situation
from mathgames.katamini.board.position import Position, twists_towards
from mathgames.katamini.tray import Tile
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Entry, View


def situation(position: Position) -> Situation:
    laid = tuple((tile.piece, tile.cells) for tile in position.laid)
    spare = tuple(tile.piece for tile in position.waiting)
    return Situation(position.empty, laid, spare, attrgetter("shapes"))


def subject(hint: HintSteps, position: Position) -> Tile | None:
    """The piece that the hint names: the one in hand, if it has twins."""
    if not hint.lay:
        return None
    piece, cells = hint.lay
    twins = (tile for tile in position.waiting if tile.piece == piece)
    return position.covering.get(min(cells)) or min(twins, key=lambda tile: tile.is_home)


def shown(view: View, hint: HintSteps, position: Position) -> View:
    if not hint.step:
        return view
    tile = subject(hint, position)
    cells = hint.lay[1] if hint.lay else frozenset()
    twists = twists_towards(tile, cells) if tile and hint.shows_twists else ()
    marks = art.hatching(hint.pocket) if hint.pocket else ()
    if tile and hint.step == "place":
        marks = (
            Shape(art.outline(cells), tile.piece.colour, opacity=0.45),
            art.trace(cells, palette.INK),
        )
    scene = replace(view.scene, sprites=(Sprite(marks), *view.scene.sprites))
    panel = (_twist_entry(tile, twists),) if tile and twists else view.panel
    return replace(view, scene=scene, note=hint.note(twists), panel=panel)


def _twist_entry(tile: Tile, twists: tuple[str, ...]) -> Entry:
    needed = tile.twisted(twists).pose @ tile.pose.inverse()
    return Entry(Phrase("hint.entry", piece=tile.piece.code), needed)

"""What one player at the board is shown."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mathgames.drawing import icons
from mathgames.drawing.confetti import confetti
from mathgames.drawing.path import spot
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.geometry.cells import bounds
from mathgames.katamini import art
from mathgames.katamini.board import effects, hints, scene, targets
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.tile import TWISTS
from mathgames.katamini.coach import hint_button
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.controls import history_buttons
from mathgames.play.screen import Button, Entry, Note, View

if TYPE_CHECKING:
    from mathgames.katamini.board.table import Table

_TWIST_ICONS = (
    icons.TURN_LEFT,
    icons.TURN_RIGHT,
    icons.HALF_TURN,
    icons.FLIP_SIDEWAYS,
    icons.FLIP_UPSIDE_DOWN,
)


def table_view(table: "Table[Any]") -> View:
    hint = (hint_button(enabled=not table.position.solved),) if table.gives_hints else ()
    view = View(
        _scene(table),
        _note(table),
        (*hint, *_piece_buttons(table), *history_buttons(table.history)),
        Phrase("penta.help"),
        _panel(table.position),
        _focus(table),
    )
    return view if table.refusal else hints.shown(view, table.coach, table.position)


def _scene(table: "Table[Any]") -> Scene:
    position = table.position
    bare, columns = scene.bare(position), position.puzzle.columns
    ground = bare.ground
    picks = [*targets.pieces(position, table.chosen), *_board_targets(table)]
    if columns and table.slider_moves:
        picks.append(targets.slider(position, columns, chosen=table.chosen == targets.SLIDER))
    elif columns:
        ground += art.slider(columns, columns)
    return replace(bare, ground=ground, targets=tuple(picks), sprites=_sprites(table))


def _board_targets(table: "Table[Any]") -> list[Target]:
    if table.chosen == targets.SLIDER:
        return list(targets.notches(table.position))
    return list(targets.squares(table.position, table.tile))


def _sprites(table: "Table[Any]") -> tuple[Sprite, ...]:
    position, tile = table.position, table.tile
    if tile and table.just_solved:
        box = bounds(position.puzzle.region)
        last_piece = Sprite(scene.picture(tile), table.motion, target=tile.name)
        return last_piece, *confetti(spot(box.middle), max(box.width, box.height) / 2 + 2)
    return effects.chosen_piece(position, tile, table.motion, table.refusal) if tile else ()


def _note(table: "Table[Any]") -> Note:
    position, tile, columns = table.position, table.tile, table.position.puzzle.columns
    if table.refusal:
        return Note(table.refusal.reason, "bad")
    if table.chosen == targets.SLIDER:
        return Note(Phrase("penta.slide_slider"))
    if position.solved:
        won = Phrase("penta.solved", n=columns) if columns else Phrase("penta.filled")
        can_grow = table.slider_moves and columns != position.notches[-1]
        return Note(Joined((won, Phrase("penta.go_on"))) if can_grow else won, "good")
    if tile and tile not in position.laid:
        chosen = "penta.chosen" if table.flips else "penta.chosen_no_flips"
        key = "penta.hovers" if position.hovers(tile) else chosen
        return Note(Phrase(key, piece=tile.piece.code))
    if position.laid:
        return Note(Phrase("penta.left", count=len(position.empty)))
    return Note(Phrase("penta.start", n=columns) if columns else Phrase("penta.start_region"))


def _piece_buttons(table: "Table[Any]") -> tuple[Button, ...]:
    tile = table.tile
    twists = (
        Button(name, Phrase(f"button.{name}"), icon, key, enabled=tile is not None)
        for name, icon, key in zip(TWISTS, _TWIST_ICONS, "rthfg", strict=True)
        if table.flips or not name.startswith("flip")
    )
    is_out = tile is not None and not tile.is_home
    return *twists, Button("remove", Phrase("button.remove"), icons.PUT_AWAY, "Delete", is_out)


def _panel(position: Position) -> tuple[Entry, ...]:
    if not position.last:
        return ()
    tile = position.named[position.last.tile]
    return (
        Entry(Phrase("penta.last_move", piece=tile.piece.code), position.last.move),
        Entry(Phrase("penta.all_moves"), tile.pose),
    )


def _focus(table: "Table[Any]") -> str | None:
    """From a piece the keyboard goes to the board, and from the board to the next piece."""
    position, tile = table.position, table.tile
    if table.refusal:
        return None
    if table.chosen == targets.SLIDER:
        return targets.notch_id(position.puzzle.columns or 0)
    if tile and not table.motion:
        return targets.square_id(min(position.room_for(tile), default=tile.anchor))
    return next((waiting.name for waiting in position.tiles if waiting.is_home), None)

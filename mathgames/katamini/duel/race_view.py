"""What the players are shown during a race."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from mathgames.drawing import icons
from mathgames.drawing.scene import Scene, Target
from mathgames.katamini.board import scene
from mathgames.katamini.board.tile import TWISTS
from mathgames.katamini.duel import arena
from mathgames.katamini.duel.game import Duel
from mathgames.katamini.duel.referee import PLAYERS
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.history import RESTART
from mathgames.play.screen import Button, Clock, Entry, Note, View

if TYPE_CHECKING:
    from mathgames.katamini.duel.screen import DuelScreen


def race_view(screen: "DuelScreen") -> View:
    duel = screen.duel
    pupils = [player for player in duel.racers if not duel.is_computer(player)]
    views = {
        player: _owned(screen.tables[player - 1].view(), player, has_keys=player == pupils[-1])
        for player in pupils
    }
    hollows = frozenset(tile.home for one in duel.racers for tile in duel.positions[one - 1].tiles)
    watched = (
        tile
        for player, position in zip(PLAYERS, duel.positions, strict=True)
        if player not in pupils
        for tile in (position.tiles if player in duel.racers else position.laid)
    )
    ground = (
        *arena.ground(duel, hollows),
        *(mark for tile in watched for mark in scene.picture(tile)),
    )
    targets = tuple(target for view in views.values() for target in view.scene.targets)
    sprites = tuple(sprite for view in views.values() for sprite in view.scene.sprites)
    give_up = Button("give-up", Phrase("button.give-up"), icons.NEITHER, group="history")
    leave = Button(RESTART, Phrase("button.leave"), group="mode")
    buttons = tuple(button for view in views.values() for button in view.buttons)
    in_turns = duel.rival == "turns"
    clock = Clock(f"{duel.match.columns} {len(duel.times)}", duel.clock / 10)
    return View(
        Scene(Phrase("duel.name"), arena.extent(duel), ground, targets, sprites),
        _note(screen, views),
        (*buttons, give_up if in_turns else leave),
        Phrase("duel.help_race" if len(pupils) == 2 else "penta.help"),
        tuple(_last_moves(duel)),
        views[pupils[-1]].focus,
        clock=clock if in_turns else None,
        shared=len(pupils) == 2,
    )


def _owned(view: View, player: int, *, has_keys: bool) -> View:
    """One player's view of their end, with every id marked as theirs."""

    def own(name: str) -> str:
        return f"{player}:{name}"

    def target(one: Target) -> Target:
        name = Joined((Phrase("player", player=player), one.name), ", ")
        aim = one.aim and replace(one.aim, target=own(one.aim.target))
        return replace(one, id=own(one.id), name=name, group=own(one.group), aim=aim)

    sprites = (replace(one, target=one.target and own(one.target)) for one in view.scene.sprites)
    buttons = (
        replace(button, id=own(button.id), owner=player, key=button.key * has_keys)
        for button in view.buttons
        if button.id in (*TWISTS, "remove")
    )
    owned = replace(
        view.scene, targets=tuple(map(target, view.scene.targets)), sprites=tuple(sprites)
    )
    return replace(view, scene=owned, buttons=tuple(buttons), focus=view.focus and own(view.focus))


def _note(screen: "DuelScreen", views: dict[int, View]) -> Note:
    if screen.mover not in views:
        return Note(Phrase("duel.go", n=screen.duel.match.columns))
    note = views[screen.mover].note
    return replace(
        note, text=Phrase("duel.says", name=arena.name(screen.duel, screen.mover), text=note.text)
    )


def _last_moves(duel: Duel) -> Iterator[Entry]:
    for player, position in zip(PLAYERS, duel.positions, strict=True):
        if (last := position.last) and player in duel.racers:
            piece = position.named[last.tile].piece.code
            yield Entry(Phrase("duel.says", name=arena.name(duel, player), text=piece), last.move)

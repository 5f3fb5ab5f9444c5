"""What the players are shown once they have their cards."""

from dataclasses import replace
from typing import TYPE_CHECKING

from mathgames.drawing import icons
from mathgames.drawing.confetti import confetti
from mathgames.drawing.path import spot
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.geometry.cells import bounds
from mathgames.katamini.board import offer, scene
from mathgames.katamini.board.tile import TWISTS
from mathgames.katamini.duel import arena, rival
from mathgames.katamini.duel.game import Duel
from mathgames.katamini.duel.referee import PLAYERS, other
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.controls import history_buttons
from mathgames.play.screen import Button, Clock, Entry, Note, Timer, View

if TYPE_CHECKING:
    from mathgames.katamini.duel.screen import DuelScreen

_SET_NAMES = ("first", "rematch", "decider")


def race_view(screen: "DuelScreen") -> View:
    duel, match = screen.duel, screen.duel.match
    view = _race(screen) if duel.running else _pause(screen)
    set_number = len(match.sets) - (match.phase not in ("race", "gift"))
    heading = Phrase(f"duel.set.{_SET_NAMES[set_number]}", n=match.columns)
    return replace(view, heading=heading, timer=view.timer or rival.timer(duel))


def _race(screen: "DuelScreen") -> View:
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
    buttons = tuple(button for view in views.values() for button in view.buttons)
    return View(
        Scene(Phrase("duel.name"), arena.extent(duel), ground, targets, sprites),
        _race_note(screen, views),
        (*buttons, give_up) if duel.rival == "turns" else buttons,
        Phrase("duel.help_race" if len(pupils) == 2 else "penta.help"),
        tuple(_last_moves(duel)),
        views[pupils[-1]].focus,
        clock=Clock(f"{duel.match.columns} {len(duel.times)}", duel.clock / 10)
        if duel.rival == "turns"
        else None,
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


def _race_note(screen: "DuelScreen", views: dict[int, View]) -> Note:
    if screen.mover not in views:
        return Note(Phrase("duel.go", n=screen.duel.match.columns))
    note = views[screen.mover].note
    return replace(
        note, text=Phrase("duel.says", name=arena.name(screen.duel, screen.mover), text=note.text)
    )


def _last_moves(duel: Duel) -> list[Entry]:
    return [
        Entry(
            Phrase(
                "duel.says",
                name=arena.name(duel, player),
                text=position.named[last.tile].piece.code,
            ),
            last.move,
        )
        for player, position in zip(PLAYERS, duel.positions, strict=True)
        if (last := position.last)
    ]


def _pause(screen: "DuelScreen") -> View:
    """Before a race, the trays are empty, so that nobody thinks ahead; after it, the gifts."""
    duel, match = screen.duel, screen.duel.match
    gives = match.phase == "gift"
    choices = offer.targets(match.on_table) if gives else ()
    laid = (
        mark
        for position in duel.positions
        for tile in position.laid
        for mark in scene.picture(tile)
    )
    ground = (*arena.ground(duel, frozenset()), *laid)
    if gives and duel.is_computer(match.giver):
        ground, choices = (*ground, *(mark for one in choices for mark in one.picture)), ()
    buttons = _pause_buttons(screen)
    return View(
        Scene(Phrase("duel.name"), arena.extent(duel), ground, choices, _pause_sprites(screen)),
        _pause_note(screen),
        buttons,
        Phrase("duel.help_race" if duel.rival == "race" else "duel.help"),
        focus=choices[0].id if choices else buttons[0].id,
        timer=Timer(f"count {screen.countdown}", 1) if screen.countdown else None,
    )


def _pause_sprites(screen: "DuelScreen") -> tuple[Sprite, ...]:
    if screen.countdown:
        return (Sprite(arena.big_number(screen.countdown)),)
    if screen.duel.match.phase == "race":
        return ()
    winner = screen.duel.match.races[-1]
    region = screen.duel.positions[winner - 1].puzzle.region
    stars = confetti(spot(bounds(region).middle), 4.5) if screen.mover else ()
    return Sprite(arena.shout(winner)), *stars


def _pause_buttons(screen: "DuelScreen") -> tuple[Button, ...]:
    phase, history = screen.duel.match.phase, screen.history
    step = {"race": "top", "rematch": "rematch", "decider": "decider"}.get(phase)
    go_on = (
        (Button(step, Phrase(f"button.{step}"), icons.GO, enabled=not screen.countdown),)
        if step
        else ()
    )
    undo, _, restart = history_buttons(history)
    # A slip in choosing can be taken back; a race cannot.
    last_move = history.moves[history.played - 1]
    can_undo = last_move.split()[0] in ("give", "cards") and not screen.countdown
    return *go_on, replace(undo, enabled=can_undo), restart


def _pause_note(screen: "DuelScreen") -> Note:
    duel, match = screen.duel, screen.duel.match
    if screen.countdown:
        return Note(Joined((screen.countdown, "…"), ""))
    if match.phase == "race":
        dead_heat = [Phrase("duel.dead_heat")] * (len(duel.times) == 2)
        key = "duel.ready_turn" if duel.rival == "turns" else "duel.ready"
        return Note(
            Joined(
                (*dead_heat, Phrase(key, name=arena.name(duel, duel.racers[0]), n=match.columns))
            )
        )
    champion = Phrase("duel.champion", name=arena.name(duel, match.races[-1]))
    if match.phase != "gift":
        result = Phrase(f"duel.result.{match.phase}", name=arena.name(duel, match.sets[-1]))
        return Note(Joined((champion, result)), "good")
    key = "duel.computer_gives" if duel.is_computer(match.giver) else "duel.give"
    gift = Phrase(
        key, giver=arena.name(duel, match.giver), taker=arena.name(duel, other(match.giver))
    )
    return Note(gift) if match.giver == match.races[-1] else Note(Joined((champion, gift)), "good")

"""What the players are shown between races."""

from dataclasses import replace
from typing import TYPE_CHECKING

from mathgames.drawing import icons
from mathgames.drawing.confetti import confetti
from mathgames.drawing.path import spot
from mathgames.drawing.scene import Scene, Sprite
from mathgames.geometry.cells import bounds
from mathgames.katamini.board import offer, scene
from mathgames.katamini.duel import arena
from mathgames.katamini.duel.game import Duel
from mathgames.katamini.duel.referee import other
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.controls import history_buttons
from mathgames.play.screen import Button, Note, Timer, View

if TYPE_CHECKING:
    from mathgames.katamini.duel.screen import DuelScreen

_HELP = {"race": "duel.help_race", "turns": "duel.help_turns"}


def pause_view(screen: "DuelScreen") -> View:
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
    buttons = _buttons(screen)
    return View(
        Scene(Phrase("duel.name"), arena.extent(duel), ground, choices, _sprites(screen)),
        _note(screen),
        buttons,
        Phrase(_HELP.get(duel.rival or "", "duel.help")),
        focus=choices[0].id if choices else buttons[0].id,
        timer=Timer(f"count {screen.countdown}", 1) if screen.countdown else None,
    )


def _sprites(screen: "DuelScreen") -> tuple[Sprite, ...]:
    if screen.countdown:
        return (Sprite(arena.big_number(screen.countdown)),)
    if screen.duel.match.phase == "race":
        return ()
    winner = screen.duel.match.races[-1]
    region = screen.duel.positions[winner - 1].puzzle.region
    stars = confetti(spot(bounds(region).middle), 4.5) if screen.mover else ()
    return Sprite(arena.shout(winner)), *stars


def _buttons(screen: "DuelScreen") -> tuple[Button, ...]:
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


def _note(screen: "DuelScreen") -> Note:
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
    gift = Phrase(key, giver=arena.name(duel, match.giver), taker=_taker(duel))
    return Note(gift) if match.giver == match.races[-1] else Note(Joined((champion, gift)), "good")


def _taker(duel: Duel) -> Phrase:
    taker = other(duel.match.giver)
    return Phrase("duel.to_computer" if duel.is_computer(taker) else "duel.to_player", player=taker)

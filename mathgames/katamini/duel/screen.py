"""A duel on screen: what each gesture does, and what the players see."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from random import Random

from mathgames.drawing import icons
from mathgames.drawing.confetti import confetti
from mathgames.drawing.menu import menu
from mathgames.drawing.path import spot
from mathgames.drawing.scene import Scene, Sprite, Target
from mathgames.geometry.cells import bounds
from mathgames.katamini import scene
from mathgames.katamini.board import targets
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.cards import LEVELS
from mathgames.katamini.duel import art, commentary, lobby, rival
from mathgames.katamini.duel.rules import COMPUTER, PLAYERS, Duel
from mathgames.katamini.pieces import PIECES
from mathgames.katamini.tray import TWISTS
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.controls import (
    BACK,
    HISTORY_BUTTONS,
    ONWARDS,
    asking,
    history_buttons,
    menu_buttons,
    travel,
)
from mathgames.play.history import RESTART, History
from mathgames.play.randomness import shuffled
from mathgames.play.screen import Button, Clock, Entry, Gesture, Note, Press, Timer, View

COUNTDOWN = 3
_SET_NAMES = ("first", "rematch", "decider")
_GIVE_UP = Button("give-up", Phrase("button.give-up"), icons.NEITHER, group="history")


@dataclass(frozen=True)
class DuelScreen:
    history: History[Duel]
    seed: int
    level: str | None = None
    drawn: tuple[int, int] | None = None  # the card's odd number, and which twin it is
    countdown: int = 0
    tables: tuple[Table[Position], ...] = ()  # what each player has in hand
    mover: int = 0  # who made the last gesture, if one of the players did
    is_asking: bool = False  # whether to give up

    @property
    def duel(self) -> Duel:
        return self.history.state

    @property
    def left_match(self) -> Duel | None:
        """The one that was just left before its end."""
        before = self.history.undo().state
        is_left = self.history.last == RESTART and before.positions and not before.match.winner
        return before if is_left else None

    def resumed(self, history: History[Duel]) -> "DuelScreen":
        positions = history.state.positions
        tables = (
            Table(History.start(one), gives_hints=False, chosen=one.loose) for one in positions
        )
        return DuelScreen(history, self.seed, tables=tuple(tables))

    def view(self) -> View:
        duel, match = self.duel, self.duel.match
        if not duel.positions:
            return _lobby_view(self)
        view = _race_view(self) if duel.running else _pause_view(self)
        if self.is_asking:
            view = asking(view, Phrase("duel.ask.give_up"), _GIVE_UP)
        set_on_show = len(match.sets) - (match.phase not in ("race", "gift"))
        heading = Phrase(f"duel.set.{_SET_NAMES[set_on_show]}", n=match.columns)
        return replace(view, heading=heading, timer=view.timer or rival.timer(duel))

    def react(self, gesture: Gesture) -> "DuelScreen":
        name = gesture.button if isinstance(gesture, Press) else gesture.target
        match name.split(":"):
            case [player, own]:
                bare = (
                    replace(gesture, button=own)
                    if isinstance(gesture, Press)
                    else replace(gesture, target=own)
                )
                table = self.tables[int(player) - 1].react(bare)
                clock = [f"clock {round(gesture.time * 10)}"] * (self.duel.rival == "turns")
                return self._at_table(int(player), table, clock * bool(table.history.moves))
            case ["undo"] if self.history.last.startswith("cards"):
                face = self.duel.match.faces[0]
                drawn = min(self.duel.match.sides), face.side + 1
                return replace(self.resumed(self.history.undo()), level=face.level, drawn=drawn)
            case [button] if button in HISTORY_BUTTONS:
                return self.resumed(travel(self.history, button))
            case _:
                return self._command(name) if self.duel.positions else self._in_lobby(name)

    def played(self, move: str) -> "DuelScreen":
        after, (player, _, own) = self._played(move), move.partition(" ")
        if player not in ("1", "2"):
            return after
        return self._at_table(int(player), self.tables[int(player) - 1].played(own), [])

    def _in_lobby(self, name: str) -> "DuelScreen":
        if name in LEVELS:
            return replace(self, level=name)
        if name == "draw":
            deck = product(LEVELS[self.level or ""][::2], (1, 2))
            return replace(self, drawn=shuffled(deck, self._rng())[0])
        return self._step_back() if name in ("back", "resume") else self._played(name)

    def _command(self, name: str) -> "DuelScreen":
        match name.split():
            case ["give-up" | "cancel" as button]:
                tables = tuple(map(_calm, self.tables))
                return replace(self, tables=tables, is_asking=button == "give-up")
            case ["confirm"]:
                return replace(self._played("give-up"), mover=self.duel.racers[0])
            case ["onwards"]:
                return self._played(RESTART, f"rival {self.duel.rival}")
            case ["top"]:
                return replace(self, countdown=COUNTDOWN, mover=0)
            case ["count", _]:
                return (
                    replace(self, countdown=self.countdown - 1)
                    if self.countdown > 1
                    else self._played("start")
                )
            case ["rival", step] if step == "gift" or step.isdigit():
                return self._rival_acts()
            case ["decider"]:
                return self._played(f"decider {shuffled(self.duel.match.sides, self._rng())[0]}")
            case [code] if code in PIECES:
                return self._played(f"give {code}")
        return self._played(name)

    def _step_back(self) -> "DuelScreen":
        if self.drawn:
            return replace(self, drawn=None)
        return replace(self, level=None) if self.level else self.resumed(self.history.undo())

    def _rng(self) -> Random:
        return Random(f"{self.seed} {self.history.played}")

    def _played(self, *moves: str) -> "DuelScreen":
        return self.resumed(reduce(History.play, moves, self.history))

    def _rival_acts(self) -> "DuelScreen":
        after = self._played(*rival.moves(self.duel))
        if not after.duel.running:
            return replace(after, mover=COMPUTER if self.duel.running else 0)
        return replace(after, tables=(_calm(self.tables[0]), after.tables[1]), mover=self.mover)

    def _at_table(self, player: int, table: Table[Position], first: list[str]) -> "DuelScreen":
        """Hand to the duel the moves that a player's own table has made."""
        moves = [f"{player} {move}" for move in table.history.moves]
        after = replace(self._played(*first, *moves), mover=player)
        if not after.duel.running:
            return after
        mine = replace(table, history=History.start(table.position))
        tables = (mine, _calm(self.tables[1])) if player == 1 else (_calm(self.tables[0]), mine)
        return replace(after, tables=tables)


def _calm(table: Table[Position]) -> Table[Position]:
    """So that one player's move does not play the other's animation again."""
    return replace(table, motion=None)


# Before a match: the rival, the level, the draw, and the side of the card.


def _lobby_view(screen: DuelScreen) -> View:
    if not screen.duel.rival:
        step, options = "rival", [*lobby.resumption(screen.left_match), *lobby.rivals()]
    elif not screen.level:
        step, options = "level", [lobby.level_card(level) for level in LEVELS]
    elif not screen.drawn:
        step, options = "draw", [lobby.deck(screen.level)]
    else:
        number, twin = screen.drawn
        step, options = "side", [lobby.side(number, twin), lobby.side(number + 1, twin)]
    question = (
        commentary.to_players(screen.duel, step) if screen.duel.rival else Phrase("duel.ask.rival")
    )
    back = BACK if screen.left_match else replace(BACK, label=Phrase("button.step_back"))
    return View(
        menu(question, options, 3),
        Note(question),
        menu_buttons(screen.history, back if screen.history.can_undo else None),
        Phrase("duel.help"),
        focus=options[0].id,
    )


# What the players are shown during a race.


def _race_view(screen: DuelScreen) -> View:
    duel = screen.duel
    pupils = [player for player in duel.racers if not duel.is_computer(player)]
    views = {
        player: _owned(
            screen.tables[player - 1].view(), duel, player, has_keys=player == pupils[-1]
        )
        for player in pupils
    }
    trays = [duel.positions[one - 1].tray for one in duel.racers]
    watched = (
        tile
        for player, position in zip(PLAYERS, duel.positions, strict=True)
        if player not in pupils
        for tile in (position.tiles if player in duel.racers else position.laid)
    )
    ground = (
        *art.ground(duel, trays),
        *(mark for tile in watched for mark in scene.picture(tile)),
    )
    targets = tuple(target for view in views.values() for target in view.scene.targets)
    sprites = tuple(sprite for view in views.values() for sprite in view.scene.sprites)
    leave = Button(RESTART, Phrase("button.leave"), group="mode")
    buttons = tuple(button for view in views.values() for button in view.buttons)
    in_turns = duel.rival == "turns"
    clock = Clock(f"{duel.match.columns} {len(duel.times)}", duel.clock / 10)
    return View(
        Scene(Phrase("duel.name"), art.extent(), ground, targets, sprites),
        _race_note(screen, views),
        (*buttons, _GIVE_UP if in_turns else leave),
        Phrase("duel.help_race" if len(pupils) == 2 else "penta.help"),
        tuple(_last_moves(duel)),
        views[pupils[-1]].focus,
        clock=clock if in_turns else None,
        shared=len(pupils) == 2,
    )


def _owned(view: View, duel: Duel, player: int, *, has_keys: bool) -> View:
    """One player's view of their end, with every id marked as theirs."""

    def own(name: str) -> str:
        return f"{player}:{name}"

    def target(one: Target) -> Target:
        name = Joined((art.name(duel, player), one.name), ", ")
        aim = one.aim and replace(one.aim, target=own(one.aim.target))
        return replace(one, id=own(one.id), name=name, group=own(one.group), aim=aim)

    sprites = (replace(one, target=one.target and own(one.target)) for one in view.scene.sprites)
    owner = 0 if duel.is_you(player) else player
    buttons = (
        replace(button, id=own(button.id), owner=owner, key=button.key * has_keys)
        for button in view.buttons
        if button.id in (*TWISTS, "remove")
    )
    owned = replace(
        view.scene, targets=tuple(map(target, view.scene.targets)), sprites=tuple(sprites)
    )
    return replace(view, scene=owned, buttons=tuple(buttons), focus=view.focus and own(view.focus))


def _race_note(screen: DuelScreen, views: dict[int, View]) -> Note:
    if screen.mover not in views:
        return Note(commentary.to_players(screen.duel, "go"))
    note = views[screen.mover].note
    if screen.duel.is_you(screen.mover):
        return note
    return replace(
        note, text=Phrase("duel.says", name=art.name(screen.duel, screen.mover), text=note.text)
    )


def _last_moves(duel: Duel) -> Iterator[Entry]:
    for player, position in zip(PLAYERS, duel.positions, strict=True):
        if (last := position.last) and player in duel.racers:
            piece = position.named[last.tile].piece.code
            yield Entry(Phrase("duel.says", name=art.name(duel, player), text=piece), last.move)


# What the players are shown between races.

_HELP = {"race": "duel.help_race", "turns": "duel.help_turns"}
_WAYS_ON = {
    "race": Button("top", Phrase("button.top"), icons.GO),
    "rematch": Button("rematch", Phrase("button.rematch"), icons.GO),
    "decider": Button("decider", Phrase("button.decider"), icons.GO),
    "over": Button(ONWARDS, Phrase("button.new_match"), icons.GO),
}


def _pause_view(screen: DuelScreen) -> View:
    """Before a race, the trays are empty, so that nobody thinks ahead; after it, the gifts."""
    duel, match = screen.duel, screen.duel.match
    gives = match.phase == "gift"
    choices = targets.offered(match.on_table, art.gifts()) if gives else ()
    laid = (
        mark
        for position in duel.positions
        for tile in position.laid
        for mark in scene.picture(tile)
    )
    ground = (*art.ground(duel), *laid)
    if gives and duel.is_computer(match.giver):
        ground, choices = (*ground, *(mark for one in choices for mark in one.lying)), ()
    buttons = _pause_buttons(screen)
    return View(
        Scene(Phrase("duel.name"), art.extent(), ground, choices, _pause_sprites(screen)),
        _pause_note(screen),
        buttons,
        Phrase(_HELP.get(duel.rival or "", "duel.help")),
        focus=choices[0].id if choices else buttons[0].id,
        timer=Timer(f"count {screen.countdown}", 1) if screen.countdown else None,
    )


def _pause_sprites(screen: DuelScreen) -> tuple[Sprite, ...]:
    if screen.countdown:
        return (Sprite(art.big_number(screen.countdown)),)
    if screen.duel.match.phase == "race" or screen.duel.is_computer(screen.duel.match.victor):
        return ()
    winner = screen.duel.match.victor
    region = screen.duel.positions[winner - 1].puzzle.region
    stars = confetti(spot(bounds(region).middle), 4.5) if screen.mover else ()
    return Sprite(art.shout(winner)), *stars


def _pause_buttons(screen: DuelScreen) -> tuple[Button, ...]:
    phase, history = screen.duel.match.phase, screen.history
    go_on = _WAYS_ON.get(phase)
    ways = [replace(go_on, tone="main", enabled=not screen.countdown)] if go_on else []
    undo, _, restart = history_buttons(history)
    # A slip in choosing can be taken back; a race cannot.
    can_undo = history.last.startswith(("give ", "cards")) and not screen.countdown
    return *ways, replace(undo, enabled=can_undo), restart


def _pause_note(screen: DuelScreen) -> Note:
    if screen.countdown:
        return Note(Joined((screen.countdown, "…"), ""))
    return commentary.between_races(screen.duel)

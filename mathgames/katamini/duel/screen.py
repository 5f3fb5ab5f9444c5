"""A duel on screen: what each gesture does, and what the players see."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from random import Random

from mathgames.drawing import icons, palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.menu import MenuItem, menu
from mathgames.drawing.path import arrow, box, circle, joined, polar, polyline, spot
from mathgames.drawing.players import PLAYER_COLOURS, player_badge
from mathgames.drawing.scene import Extent, Scene, Sprite, Target
from mathgames.geometry.cells import bounds
from mathgames.katamini import card_art, scene
from mathgames.katamini.board import targets
from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.cards import LEVELS, twins
from mathgames.katamini.duel import art, rival
from mathgames.katamini.duel.rules import COMPUTER, PACES, PLAYERS, Duel, other
from mathgames.katamini.pieces import PIECES
from mathgames.katamini.tray import TWISTS
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.controls import HISTORY_BUTTONS, history_buttons, travel
from mathgames.play.history import RESTART, History
from mathgames.play.randomness import shuffled
from mathgames.play.screen import Button, Clock, Entry, Gesture, Note, Press, Timer, View

COUNTDOWN = 3
_SET_NAMES = ("first", "rematch", "decider")


@dataclass(frozen=True)
class DuelScreen:
    history: History[Duel]
    seed: int
    level: str | None = None
    drawn: tuple[int, int] | None = None  # the card's odd number, and which twin it is
    countdown: int = 0
    tables: tuple[Table[Position], ...] = ()  # what each player has in hand
    mover: int = 0  # who made the last gesture, if one of the players did

    @property
    def duel(self) -> Duel:
        return self.history.state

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
            case [button] if button in HISTORY_BUTTONS:
                return self.resumed(travel(self.history, button))
            case _:
                return self._command(name)

    def played(self, move: str) -> "DuelScreen":
        after, (player, _, own) = self._played(move), move.partition(" ")
        if player not in ("1", "2"):
            return after
        return self._at_table(int(player), self.tables[int(player) - 1].played(own), [])

    def _command(self, name: str) -> "DuelScreen":
        match name.split():
            case [level] if level in LEVELS:
                return replace(self, level=level)
            case ["draw"]:
                deck = product(LEVELS[self.level or ""][::2], (1, 2))
                return replace(self, drawn=shuffled(deck, self._rng())[0])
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

_ICON = Extent(-2.4, -1.3, 2.4, 1.3)


def _lobby_view(screen: DuelScreen) -> View:
    if not screen.duel.rival:
        step, options = "rival", _rivals()
    elif not screen.level:
        step, options = "level", [_level(level) for level in LEVELS]
    elif not screen.drawn:
        step, options = "draw", [_deck(screen.level)]
    else:
        number, twin = screen.drawn
        step, options = "side", [_side(number, twin), _side(number + 1, twin)]
    question = Phrase(f"duel.ask.{step}")
    undo, _, restart = history_buttons(screen.history)
    return View(
        menu(question, options, 3),
        Note(question),
        (undo, restart),
        Phrase("duel.help"),
        focus=options[0].id,
    )


def _rivals() -> list[MenuItem]:
    two = (*player_badge(1, -1.5, 0.7), *player_badge(2, 1.5, 0.7))
    clash = Shape(arrow(-0.65, -0.1, 0.3) + arrow(0.65, 0.1, 0.3), stroke=palette.INK, width=0.1)
    hands = polyline(polar(0.35, 90), 0, polar(0.26, -20))
    watch = Shape(
        circle(0, 0.52) + hands + polyline(-0.15 + 0.7j, 0.15 + 0.7j),
        stroke=palette.INK,
        width=0.09,
    )
    pictures = {pace: _computer(speed) for speed, pace in enumerate(PACES, 1)}
    return [
        MenuItem(f"rival {name}", Phrase(f"duel.rival.{name}"), Scene("", _ICON, picture))
        for name, picture in (pictures | {"race": (*two, clash), "turns": (*two, watch)}).items()
    ]


def _computer(speed: int) -> Picture:
    colour = PLAYER_COLOURS[2]
    streaks = (polyline(complex(-1.9, y), complex(-1.1, y)) for y in (-0.1, 0.25, -0.45)[:speed])
    return (
        Shape(joined(streaks) + polyline(0.5j, 0.9j), stroke=colour, width=0.13),
        Shape(box(-0.1j, 1.7, 1.4, 0.35) + circle(0.95j, 0.16), colour),
        Shape(circle(-0.38, 0.2) + circle(0.38, 0.2) + box(-0.48j, 0.8, 0.12, 0.06), palette.WHITE),
    )


def _level(level: str) -> MenuItem:
    first = Label(Phrase("penta.name", n=twins(LEVELS[level][0])[0].start), -0.5j, 1.2, bold=True)
    picture = Scene("", card_art.EXTENT, (*card_art.blank(level), first))
    return MenuItem(level, Phrase(f"button.{level}"), picture)


def _deck(level: str) -> MenuItem:
    pile = (
        mark for tilt in (14, 7, 0) for mark in placed(card_art.blank(level), 0, polar(0.8, tilt))
    )
    picture = Scene("", card_art.EXTENT, (*pile, Label("?", -0.4j, 4, bold=True)))
    return MenuItem("draw", Phrase("duel.draw"), picture)


def _side(number: int, twin: int) -> MenuItem:
    card = card_art.card(twins(number)[twin - 1])
    return MenuItem(f"cards {number} {twin}", card.name, card, captioned=False)


# What the players are shown during a race.


def _race_view(screen: DuelScreen) -> View:
    duel = screen.duel
    pupils = [player for player in duel.racers if not duel.is_computer(player)]
    views = {
        player: _owned(screen.tables[player - 1].view(), player, has_keys=player == pupils[-1])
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
    give_up = Button("give-up", Phrase("button.give-up"), icons.NEITHER, group="history")
    leave = Button(RESTART, Phrase("button.leave"), group="mode")
    buttons = tuple(button for view in views.values() for button in view.buttons)
    in_turns = duel.rival == "turns"
    clock = Clock(f"{duel.match.columns} {len(duel.times)}", duel.clock / 10)
    return View(
        Scene(Phrase("duel.name"), art.EXTENT, ground, targets, sprites),
        _race_note(screen, views),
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


def _race_note(screen: DuelScreen, views: dict[int, View]) -> Note:
    if screen.mover not in views:
        return Note(Phrase("duel.go", n=screen.duel.match.columns))
    note = views[screen.mover].note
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
        Scene(Phrase("duel.name"), art.EXTENT, ground, choices, _pause_sprites(screen)),
        _pause_note(screen),
        buttons,
        Phrase(_HELP.get(duel.rival or "", "duel.help")),
        focus=choices[0].id if choices else buttons[0].id,
        timer=Timer(f"count {screen.countdown}", 1) if screen.countdown else None,
    )


def _pause_sprites(screen: DuelScreen) -> tuple[Sprite, ...]:
    if screen.countdown:
        return (Sprite(art.big_number(screen.countdown)),)
    if screen.duel.match.phase == "race":
        return ()
    winner = screen.duel.match.races[-1]
    region = screen.duel.positions[winner - 1].puzzle.region
    stars = confetti(spot(bounds(region).middle), 4.5) if screen.mover else ()
    return Sprite(art.shout(winner)), *stars


def _pause_buttons(screen: DuelScreen) -> tuple[Button, ...]:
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


def _pause_note(screen: DuelScreen) -> Note:
    duel, match = screen.duel, screen.duel.match
    if screen.countdown:
        return Note(Joined((screen.countdown, "…"), ""))
    if match.phase == "race":
        dead_heat = [Phrase("duel.dead_heat")] * (len(duel.times) == 2)
        key = "duel.ready_turn" if duel.rival == "turns" else "duel.ready"
        return Note(
            Joined((*dead_heat, Phrase(key, name=art.name(duel, duel.racers[0]), n=match.columns)))
        )
    champion = Phrase("duel.champion", name=art.name(duel, match.races[-1]))
    if match.phase != "gift":
        result = Phrase(f"duel.result.{match.phase}", name=art.name(duel, match.sets[-1]))
        return Note(Joined((champion, result)), "good")
    key = "duel.computer_gives" if duel.is_computer(match.giver) else "duel.give"
    gift = Phrase(key, giver=art.name(duel, match.giver), taker=_taker(duel))
    return Note(gift) if match.giver == match.races[-1] else Note(Joined((champion, gift)), "good")


def _taker(duel: Duel) -> Phrase:
    taker = other(duel.match.giver)
    return Phrase("duel.to_computer" if duel.is_computer(taker) else "duel.to_player", player=taker)

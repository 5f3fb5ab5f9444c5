"""What each gesture does in a duel."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from random import Random

from mathgames.katamini.board.position import Position
from mathgames.katamini.board.table import Table
from mathgames.katamini.cards import LEVELS
from mathgames.katamini.duel import rival
from mathgames.katamini.duel.game import COMPUTER, Duel
from mathgames.katamini.duel.lobby import lobby_view
from mathgames.katamini.duel.pause_view import pause_view
from mathgames.katamini.duel.race_view import race_view
from mathgames.katamini.pieces import PIECES
from mathgames.language.catalogue import Phrase
from mathgames.play.controls import HISTORY_BUTTONS, travel
from mathgames.play.history import History
from mathgames.play.randomness import shuffled
from mathgames.play.screen import Gesture, Press, View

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
            return lobby_view(self)
        view = race_view(self) if duel.running else pause_view(self)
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
                return self._at_table(int(player), bare)
            case [button] if button in HISTORY_BUTTONS:
                return self.resumed(travel(self.history, button))
            case _:
                return self._command(name)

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

    def _at_table(self, player: int, gesture: Gesture) -> "DuelScreen":
        """Let the player's own table turn the gesture into moves, and hand those to the duel."""
        table = self.tables[player - 1].react(gesture)
        moves = [f"{player} {move}" for move in table.history.moves]
        if moves and self.duel.rival == "turns":
            moves.insert(0, f"clock {round(gesture.time * 10)}")
        after = replace(self._played(*moves), mover=player)
        if not after.duel.running:
            return after
        mine = replace(table, history=History.start(table.position))
        tables = (mine, _calm(self.tables[1])) if player == 1 else (_calm(self.tables[0]), mine)
        return replace(after, tables=tables)


def _calm(table: Table[Position]) -> Table[Position]:
    """So that one player's move does not play the other's animation again."""
    return replace(table, motion=None)

"""What each gesture does in a game."""

from dataclasses import dataclass, replace

from mathgames.koi.cast import Cast
from mathgames.koi.duel_view import duel_view
from mathgames.koi.game import Move
from mathgames.koi.hints import TILE, Hint, hint_for
from mathgames.koi.match import Match
from mathgames.koi.pair import Pair
from mathgames.koi.picking import Picked, pick, too_far
from mathgames.koi.rivals import rival_move
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Gesture, Press, View


@dataclass(frozen=True)
class Attempt:
    """The token that has just been tried, and why it was refused if it was."""

    pair: Pair
    move: Move
    objection: Phrase | None


@dataclass(frozen=True)
class Duel:
    match: Match
    names: tuple[str, ...] = ()
    seed: int = 0  # of the computer's random choices
    picked: Picked = ()
    attempt: Attempt | None = None
    hint: Hint | None = None
    was_too_far: bool = False
    played: str | None = None  # the move that the last gesture made

    @property
    def cast(self) -> Cast:
        return Cast(self.match, self.names)

    def view(self) -> View:
        return duel_view(self)

    def react(self, gesture: Gesture) -> "Duel":
        calm = replace(self, attempt=None, was_too_far=False, played=None)
        match gesture:
            case Press("hint"):
                return calm._hinted()
            case Press("blocked"):
                return calm._play("blocked")
            case Press("wall" | "lily" as token):
                return calm._try(token)
            case Press(_):
                return calm._reply()
        return calm if self.match.awaits_computer else calm._tapped(gesture.target)

    def _tapped(self, square: str) -> "Duel":
        picked, owed = pick(self.picked, square), self.match.game.owed
        duel = replace(self, picked=picked, was_too_far=too_far(self.picked, square))
        return duel._try(owed) if len(picked) == 2 and owed else duel

    def _try(self, token: str) -> "Duel":
        pair = Pair(self.match.game.pond, *self.picked)
        move = Move(token, *pair.squares)
        attempt = Attempt(pair, move, self.match.game.fault(move))
        return replace(self if attempt.objection else self._play(str(move)), attempt=attempt)

    def _reply(self) -> "Duel":
        move = rival_move(self.match.game, self.match.rival, self.seed)
        return replace(self, picked=(move.first, move.second))._try(move.token) if move else self

    def _hinted(self) -> "Duel":
        hint = self.hint.further() if self.hint else hint_for(self.match.game)
        counts = hint.step == TILE or self.match.strict  # where even the number is the answer
        duel = self._play("hint") if counts and not self.match.hinted else self
        return replace(duel, picked=(), hint=hint)

    def _play(self, move: str) -> "Duel":
        return Duel(self.match.play(move), self.names, self.seed, played=move)

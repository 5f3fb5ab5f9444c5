"""Two players on one screen."""

from dataclasses import dataclass, replace

from mathgames.drawing.confetti import confetti
from mathgames.drawing.marks import Picture
from mathgames.drawing.path import spot
from mathgames.drawing.players import player_badge
from mathgames.drawing.scene import Scene, Sprite
from mathgames.koi import art, ghost, scene, signs
from mathgames.koi.game import SYMMETRY_OF, WALL, Game, Move
from mathgames.koi.pair import Pair
from mathgames.koi.picking import Picked, pick, too_far
from mathgames.koi.verdict import relation_entry
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.controls import HISTORY_BUTTONS, history_buttons, travel
from mathgames.play.history import History
from mathgames.play.screen import Button, Entry, Gesture, Note, Press, View


@dataclass(frozen=True)
class Attempt:
    """The token that has just been tried, and why it was refused if it was."""

    pair: Pair
    move: Move
    objection: Phrase | None


@dataclass(frozen=True)
class Duel:
    history: History[Game]
    picked: Picked = ()
    attempt: Attempt | None = None
    was_too_far: bool = False

    @property
    def game(self) -> Game:
        return self.history.state

    def react(self, gesture: Gesture) -> "Duel":
        if isinstance(gesture, Press):
            if gesture.button in HISTORY_BUTTONS:
                return Duel(travel(self.history, gesture.button))
            return self._try(gesture.button)
        picked = pick(self.picked, gesture.target)
        duel = Duel(self.history, picked, was_too_far=too_far(self.picked, gesture.target))
        return duel._try(self.game.owed) if len(picked) == 2 and self.game.owed else duel

    def _try(self, token: str) -> "Duel":
        pair = Pair(self.game.pond, *self.picked)
        move = Move(token, *pair.squares)
        attempt = Attempt(pair, move, self.game.objection(move))
        if attempt.objection:
            return replace(self, attempt=attempt)
        return Duel(self.history.play(str(move)), attempt=attempt)

    def view(self) -> View:
        chooses = len(self.picked) == 2 and not self.game.owed
        tokens = (
            Button(token, Phrase(f"button.{token}"), art.TOKEN_ICONS[token], symmetry[0], chooses)
            for token, symmetry in SYMMETRY_OF.items()
            if not self.game.owed
        )
        buttons = (*tokens, *history_buttons(self.history))
        focus = WALL if chooses else None
        return View(
            self._scene(), self._note(), buttons, Phrase("koi.play.help"), self._panel(), focus
        )

    def _scene(self) -> Scene:
        game, pond = self.game, self.game.pond
        ground = (
            *scene.water(pond),
            *scene.frames(pond, self.picked),
            *scene.tokens(pond, game.moves),
            *self._owners(),
            *signs.turn(game),
        )
        targets = () if self._is_over else scene.tile_targets(pond, self.picked)
        return Scene(scene.NAME, signs.extent(pond), ground, targets, self._sprites())

    @property
    def _is_over(self) -> bool:
        return not self.game.legal_moves()

    def _owners(self) -> Picture:
        pairs = (Pair(self.game.pond, move.first, move.second) for move in self.game.moves)
        badges = (player_badge(1 + n % 2, spot(pair.spot), 0.14) for n, pair in enumerate(pairs))
        return tuple(mark for badge in badges for mark in badge)

    def _sprites(self) -> tuple[Sprite, ...]:
        if not self.attempt:
            return ()
        pair, symmetry = self.attempt.pair, SYMMETRY_OF[self.attempt.move.token]
        trial = ghost.trials(pair, symmetry)
        if self.attempt.objection:
            spot_is_taken = any(move.spot == self.attempt.move.spot for move in self.game.moves)
            return () if spot_is_taken else trial
        passing = (replace(sprite, fades_after=sprite.fades_after or 0.6) for sprite in trial[1:2])
        return *passing, *(confetti(0, pair.pond.side) if self.game.winner else ())

    def _note(self) -> Note:
        game = self.game
        player = Phrase("player", player=game.player)
        if self.attempt and self.attempt.objection:
            again = Phrase("koi.play.again", player=player)
            return Note(Joined((self.attempt.objection, again)), "bad")
        if game.winner:
            return Note(
                Phrase(f"koi.play.won_{game.owed}", winner=game.winner, loser=game.player), "good"
            )
        if self._is_over:
            return Note(Phrase("koi.play.no_move"))
        if len(self.picked) == 2:
            return Note(Phrase("koi.play.choose", player=player))
        if self.was_too_far:
            return Note(Phrase("koi.too_far", first=self.picked[0]))
        return Note(Phrase(f"koi.play.{game.owed or 'start'}", player=player))

    def _panel(self) -> tuple[Entry, ...]:
        """The pair that was refused, then every token from the newest."""
        refused = (
            [relation_entry(self.attempt.pair)] if self.attempt and self.attempt.objection else []
        )
        placed = [
            Entry(
                Phrase(
                    "koi.play.entry",
                    number=number,
                    token=Phrase(f"button.{token}"),
                    first=a,
                    second=b,
                ),
                self.game.pond.relation(a, b),
            )
            for number, (token, a, b) in enumerate(self.game.moves, 1)
        ]
        return *refused, *reversed(placed)

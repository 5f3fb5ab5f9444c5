"""After a game: each move again, opening on the one where the win was lost."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Mark, Shape
from mathgames.drawing.players import player_badge
from mathgames.drawing.scene import Scene, Target
from mathgames.koi import art, scene, signs
from mathgames.koi.cast import Cast
from mathgames.koi.duel_view import token_entries
from mathgames.koi.game import Game
from mathgames.koi.review import Judged, review, turning_point
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.screen import Button, Gesture, Note, Press, View

ROWS = 7  # of the list of moves, each tall enough for a finger
ROW_HEIGHT = 8 / ROWS


@dataclass(frozen=True)
class Replay:
    cast: Cast
    moves: tuple[Judged, ...]
    decisive: int | None  # the move where the win was lost
    number: int  # of the move on show, from 1

    @classmethod
    def of(cls, cast: Cast) -> "Replay":
        game = cast.match.game
        moves = review(game)
        if not game.winner:  # lost by a false call, which is no move
            return cls(cast, moves, None, len(moves))
        decisive = turning_point(moves, loser=game.player)
        return cls(cast, moves, decisive, decisive or 1)

    def react(self, gesture: Gesture) -> "Replay":
        if isinstance(gesture, Press):
            return replace(self, number=self.number + (1 if gesture.button == "later" else -1))
        return replace(self, number=int(gesture.target.removeprefix("move ")))

    def view(self) -> View:
        match, number, last = self.cast.match, self.number, len(self.moves)
        game = Game(match.game.pond, match.game.moves[:number])
        is_own = not match.is_computer(match.seat(number))
        buttons = (
            Button("earlier", Phrase("koi.button.earlier"), icons.BACK, "p", number > 1),
            Button("later", Phrase("koi.button.later"), icons.GO, "n", number < last),
            Button("retry", Phrase("koi.button.retry"), icons.UNDO, "t", is_own),
            Button("back", Phrase("button.back"), art.CLOSE, "r", group="history"),
        )
        panel = tuple(token_entries(game))
        return View(self._scene(game), self._note(), buttons, "", panel, focus=f"move {number}")

    def _note(self) -> Note:
        match, (_, verdict, better) = self.cast.match, self.moves[self.number - 1]
        key = "decisive" if self.number == self.decisive else verdict
        parts = [self.cast.about(match.seat(self.number), key, number=self.number)]
        if better:
            token, first, second = better
            parts.append(Phrase(f"koi.replay.better_{token}", first=first, second=second))
        if not match.game.winner and self.number == len(self.moves):
            parts.append(self.cast.about(match.to_move, "gave_up"))
        elif match.game.winner and not self.decisive and self.number == 1:
            parts.append(self.cast.about(match.to_move, "no_chance"))
        return Note(Joined(tuple(parts)), "bad" if better else "info")

    def _scene(self, game: Game) -> Scene:
        pond, (move, _, better) = game.pond, self.moves[self.number - 1]
        card = signs.Card(pond)
        first = max(1, min(self.number - ROWS // 2, len(self.moves) - ROWS + 1))
        numbers = range(first, min(first + ROWS, len(self.moves) + 1))
        heights = {number: 4 - (number - first + 0.5) * ROW_HEIGHT for number in numbers}
        ground = (
            *scene.water(pond),
            *([scene.veil(pond, {*move[1:], *better[1:]})] if better else []),
            *scene.frames(pond, move[1:]),
            *scene.rings(pond, better[1:] if better else (), palette.GOOD),
            *self.cast.tokens(game.moves),
            *(scene.advice(pond, move, better) if better else ()),
            *(mark for number, y in heights.items() for mark in self._row(card, number, y)),
        )
        targets = (self._target(card, number, y) for number, y in heights.items())
        return Scene(scene.NAME, signs.extent(pond), ground, tuple(targets))

    def _row(self, card: signs.Card, number: int, y: float) -> Iterator[Mark]:
        (token, first, second), verdict, _ = self.moves[number - 1]
        edge = (palette.INK, 0.09) if number == self.number else (palette.HOLLOW, 0.04)
        plate = card.plate(y, ROW_HEIGHT - 0.14, *edge)
        yield replace(plate, fill="#fde4df") if number == self.decisive else plate
        yield card.text(number, complex(-1.45, y), 0.34, bold=True)
        yield from card.icon(player_badge(self.cast.match.seat(number), 0, 1), -0.9 + y * 1j, 0.24)
        yield from card.icon(art.TOKEN_ICONS[token], complex(-0.3, y), 0.28)
        yield card.text(f"{first} {second}", complex(0.52, y), 0.32)
        sign: dict[str, tuple[Shape, ...]] = {
            "kept": guides.tick(0, 1),
            "slipped": guides.cross(0, 1),
        }
        yield from card.icon(sign.get(verdict, ()), complex(1.38, y), 0.17)

    def _target(self, card: signs.Card, number: int, y: float) -> Target:
        seat, verdict = self.cast.match.seat(number), self.moves[number - 1].verdict
        name = self.cast.about(seat, verdict, number=number)
        outline = card.plate(y, ROW_HEIGHT).path
        return Target(f"move {number}", name, outline, "moves", chosen=number == self.number)

"""After a game: each move again, opening on the one where the win was lost."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Mark, Shape
from mathgames.drawing.players import player_badge
from mathgames.drawing.scene import Scene, Target
from mathgames.koi import art, scene, scoreboard
from mathgames.koi.game import Game, Move
from mathgames.koi.match_screen import token_entries
from mathgames.koi.players import Players
from mathgames.koi.search import best_move, winning_moves
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.screen import Button, Gesture, Note, Press, View


class Judged(NamedTuple):
    move: Move
    #: The win was "kept", the win "slipped" away, or there was no win to be had.
    verdict: Literal["kept", "slipped", "hopeless"]
    better: Move | None = None


def review(game: Game) -> tuple[Judged, ...]:
    before = (Game(game.pond, game.moves[:count]) for count in range(len(game.moves)))
    return tuple(map(_judge, before, game.moves))


def _judge(game: Game, move: Move) -> Judged:
    winning = winning_moves(game)
    if winning and move not in winning:
        return Judged(move, "slipped", best_move(game))
    return Judged(move, "kept" if winning else "hopeless")


def turning_point(moves: tuple[Judged, ...], loser: int) -> int | None:
    """The number of the last move with which the loser, player 1 or 2, let a win go."""
    own = range(loser, len(moves) + 1, 2)
    return max((number for number in own if moves[number - 1].verdict == "slipped"), default=None)


# Stepping through the judged moves.

ROWS = 7  # of the list of moves, each tall enough for a finger
ROW_HEIGHT = 8 / ROWS


@dataclass(frozen=True)
class Replay:
    players: Players
    moves: tuple[Judged, ...]
    decisive: int | None  # the move where the win was lost
    number: int  # of the move on show, from 1

    @classmethod
    def of(cls, players: Players) -> "Replay":
        game = players.match.game
        moves = review(game)
        if not game.winner:  # lost by a false call, which is no move
            return cls(players, moves, None, len(moves))
        decisive = turning_point(moves, loser=game.player)
        return cls(players, moves, decisive, decisive or 1)

    def react(self, gesture: Gesture) -> "Replay":
        if isinstance(gesture, Press):
            return replace(self, number=self.number + (1 if gesture.button == "later" else -1))
        return replace(self, number=int(gesture.target.removeprefix("move ")))

    def view(self) -> View:
        match, number, last = self.players.match, self.number, len(self.moves)
        game = Game(match.game.pond, match.game.moves[:number])
        is_own = not match.is_computer(match.seat(number))
        buttons = (
            Button(
                "earlier", Phrase("koi.button.earlier"), icons.BACK, "p", number > 1, repeats=True
            ),
            Button("later", Phrase("koi.button.later"), icons.GO, "n", number < last, repeats=True),
            Button("retry", Phrase("koi.button.retry"), icons.UNDO, "t", is_own),
            Button("back", Phrase("button.back"), art.CLOSE, "r", group="history"),
        )
        panel = tuple(token_entries(game))
        return View(self._scene(game), self._note(), buttons, "", panel, focus=f"move {number}")

    def _note(self) -> Note:
        match, (_, verdict, better) = self.players.match, self.moves[self.number - 1]
        key = "decisive" if self.number == self.decisive else verdict
        parts = [self.players.about(match.seat(self.number), key, number=self.number)]
        if better:
            token, first, second = better
            parts.append(Phrase(f"koi.replay.better_{token}", first=first, second=second))
        if not match.game.winner and self.number == len(self.moves):
            parts.append(self.players.about(match.to_move, "gave_up"))
        elif match.game.winner and not self.decisive and self.number == 1:
            parts.append(self.players.about(match.to_move, "no_chance"))
        return Note(Joined(tuple(parts)), "bad" if better else "info")

    def _scene(self, game: Game) -> Scene:
        pond, (move, _, better) = game.pond, self.moves[self.number - 1]
        board = scoreboard.Scoreboard(pond)
        first = max(1, min(self.number - ROWS // 2, len(self.moves) - ROWS + 1))
        numbers = range(first, min(first + ROWS, len(self.moves) + 1))
        heights = {number: 4 - (number - first + 0.5) * ROW_HEIGHT for number in numbers}
        ground = (
            *pond.picture,
            *([scene.veil(pond, {*move[1:], *better[1:]})] if better else []),
            *scene.frames(pond, move[1:]),
            *scene.rings(pond, better[1:] if better else (), palette.GOOD),
            *self.players.tokens(game.moves),
            *(scene.advice(pond, move, better) if better else ()),
            *(mark for number, y in heights.items() for mark in self._row(board, number, y)),
        )
        targets = (self._target(board, number, y) for number, y in heights.items())
        return Scene(scene.NAME, scoreboard.extent(pond), ground, tuple(targets))

    def _row(self, board: scoreboard.Scoreboard, number: int, y: float) -> Iterator[Mark]:
        (token, first, second), verdict, _ = self.moves[number - 1]
        edge = (palette.INK, 0.09) if number == self.number else (palette.HOLLOW, 0.04)
        plate = board.plate(y, ROW_HEIGHT - 0.14, *edge)
        yield replace(plate, fill="#fde4df") if number == self.decisive else plate
        yield board.text(number, complex(-1.45, y), 0.34, bold=True)
        yield from board.icon(
            player_badge(self.players.match.seat(number), 0, 1), -0.9 + y * 1j, 0.24
        )
        yield from board.icon(art.TOKEN_ICONS[token], complex(-0.3, y), 0.28)
        yield board.text(f"{first} {second}", complex(0.52, y), 0.32)
        sign: dict[str, tuple[Shape, ...]] = {
            "kept": guides.tick(0, 1),
            "slipped": guides.cross(0, 1),
        }
        yield from board.icon(sign.get(verdict, ()), complex(1.38, y), 0.17)

    def _target(self, board: scoreboard.Scoreboard, number: int, y: float) -> Target:
        seat, verdict = self.players.match.seat(number), self.moves[number - 1].verdict
        name = self.players.about(seat, verdict, number=number)
        outline = board.plate(y, ROW_HEIGHT).path
        return Target(f"move {number}", name, outline, "moves", chosen=number == self.number)

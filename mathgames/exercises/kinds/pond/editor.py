"""Laying tokens in a pond with two taps each."""

from dataclasses import dataclass

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import circle, joined, polyline, spot
from mathgames.drawing.scene import Scene, Sprite
from mathgames.exercises import carps
from mathgames.exercises.kinds.pond.goals import Search, Squares, Win, read_pairs, write_pairs
from mathgames.exercises.question import CHECK, Reveal, check_button
from mathgames.koi import art, scene, scoreboard
from mathgames.koi.game import SYMMETRY_OF, WALL, Move, draw_tokens
from mathgames.koi.pair import Pair, Picked, pick, too_far
from mathgames.koi.pond import Pond
from mathgames.koi.verdict import Verdict
from mathgames.language.catalogue import Phrase
from mathgames.plane.controls import erase_button
from mathgames.play.screen import Button, Gesture, Note, Press, View


@dataclass(frozen=True)
class SearchEditor:
    goal: Search
    pairs: frozenset[Squares]
    picked: Picked = ()
    was_too_far: bool = False

    @property
    def draft(self) -> str:
        return write_pairs(self.pairs)

    def react(self, gesture: Gesture) -> "SearchEditor":
        if isinstance(gesture, Press):
            return SearchEditor(self.goal, frozenset())
        picked = pick(self.picked, gesture.target)
        if len(picked) == 2:
            return SearchEditor(self.goal, self.pairs ^ {(min(picked), max(picked))})
        return SearchEditor(self.goal, self.pairs, picked, too_far(self.picked, gesture.target))

    def view(self, reveal: Reveal) -> View:
        pond, token = self.goal.pond, self.goal.token
        moves = [Move(token, *squares) for squares in sorted(self.pairs)]
        ground = (*pond.picture, *scene.frames(pond, self.picked), *draw_tokens(pond, moves))
        if reveal.hints >= 3:
            ground += _highlighted(pond, sorted(self.goal.right)[:1])
        sprites = self._marks() if reveal.marked and not self.picked else ()
        targets = scene.tile_targets(pond, self.picked)
        return View(
            Scene(scene.NAME, pond.extent, ground, targets, sprites),
            _second(self.picked, self.was_too_far) or self._note(),
            (check_button(bool(self.pairs)), erase_button(bool(self.pairs))),
            Phrase(f"pond.help.{token}"),
        )

    def _note(self) -> Note:
        if self.pairs:
            return Note(Phrase("pond.laid", count=len(self.pairs), pairs=self.draft))
        return Note(Phrase("pond.start"))

    def _marks(self) -> tuple[Sprite, ...]:
        goal = self.goal
        culprit, _ = goal.diagnosis(self.pairs)
        trial = _tried(culprit, goal.token) if culprit else ()
        signed = self.pairs - {culprit.squares} if culprit and len(trial) > 1 else self.pairs
        verdicts = (_sign(goal.pond, one, one in goal.right) for one in sorted(signed))
        return *trial, Sprite(sum(verdicts, ()), duration=0)


@dataclass(frozen=True)
class WinEditor:
    goal: Win
    picked: Picked = ()
    token: str | None = None
    was_too_far: bool = False

    @classmethod
    def holding(cls, goal: Win, draft: str) -> "WinEditor":
        if not draft:
            return cls(goal, token=goal.game.owed)
        tokens, pairs = read_pairs(goal.game.pond, draft)
        return cls(goal, min(pairs), min(tokens, default=goal.game.owed))

    @property
    def move(self) -> Move | None:
        is_whole = len(self.picked) == 2
        return Move(self.token, *sorted(self.picked)) if self.token and is_whole else None

    @property
    def draft(self) -> str:
        return str(self.move or " ".join(sorted(self.picked))) if len(self.picked) == 2 else ""

    def react(self, gesture: Gesture) -> "WinEditor":
        if isinstance(gesture, Press):
            return WinEditor(self.goal, self.picked, gesture.button)
        picked, token = pick(self.picked, gesture.target), self.goal.game.owed
        return WinEditor(self.goal, picked, token, too_far(self.picked, gesture.target))

    def view(self, reveal: Reveal) -> View:
        game, move, pond = self.goal.game, self.move, self.goal.game.pond
        tokens = draw_tokens(pond, (*game.moves, *([move] if move else [])))
        ground = (*pond.picture, *scene.frames(pond, self.picked), *tokens, *scoreboard.turn(game))
        if reveal.hints >= 2:
            ground += _highlighted(pond, [(one.first, one.second) for one in game.legal_moves()])
        sprites = self._marks(move) if reveal.marked and move else ()
        targets, has_pair = scene.tile_targets(pond, self.picked), len(self.picked) == 2
        choices = (
            Button(x, Phrase(f"button.{x}"), art.TOKEN_ICONS[x], key[0], has_pair, x == self.token)
            for x, key in SYMMETRY_OF.items()
            if not game.owed
        )
        return View(
            Scene(scene.NAME, scoreboard.extent(pond), ground, targets, sprites),
            _second(self.picked, self.was_too_far) or self._note(),
            (*choices, check_button(move is not None)),
            Phrase("koi.play.help"),
            focus=CHECK if move else WALL if has_pair else None,
        )

    def _note(self) -> Note:
        if self.move:
            return Note(Phrase("pond.ready"))
        return Note(Phrase("pond.which_token" if self.picked else "pond.start"))

    def _marks(self, move: Move) -> tuple[Sprite, ...]:
        pond, squares = self.goal.game.pond, (move.first, move.second)
        sign = Sprite(_sign(pond, squares, move in self.goal.right), duration=0)
        if reply := self.goal.refutation(move):
            answer = (
                *_highlighted(pond, [(reply.first, reply.second)]),
                *draw_tokens(pond, [reply]),
            )
            return sign, carps.afterwards((sign,), answer)
        is_tried = self.goal.is_misjudged(move)
        return *(_tried(Pair(pond, *squares), move.token) if is_tried else ()), sign


def _tried(pair: Pair, token: str) -> tuple[Sprite, ...]:
    """A trial that would land is left out: its tick would seem to be the mark."""
    verdict = Verdict(pair, SYMMETRY_OF[token])
    return (Sprite(carps.true_way(pair)),) if verdict.correct else carps.explained(verdict)


def _second(picked: Picked, was_too_far: bool) -> Note | None:
    if len(picked) != 1:
        return None
    return Note(Phrase("koi.too_far" if was_too_far else "koi.second", first=picked[0]))


def _sign(pond: Pond, squares: Squares, is_right: bool) -> Picture:
    """A tick or a cross, towards the first tile, since two diagonals share their corner."""
    at = spot(Pair(pond, *squares).spot) * 0.7 + spot(pond.centre(squares[0])) * 0.3
    disc = Shape(circle(at, 0.25), palette.WHITE, palette.GOOD if is_right else palette.BAD, 0.04)
    return disc, *(guides.tick(at, 0.12) if is_right else guides.cross(at, 0.1))


def _highlighted(pond: Pond, pairs: list[Squares]) -> Picture:
    """A broad pale stroke from one carp to the other."""
    strokes = joined(polyline(*(spot(pond.centre(square)) for square in one)) for one in pairs)
    return (Shape(strokes, stroke=palette.GOLD, width=0.8, opacity=0.55),)

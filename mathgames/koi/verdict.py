"""Saying axial, central or neither of a pair: shared by the game and the exercise."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Path, circle, polygon, spot
from mathgames.drawing.scene import Sprite
from mathgames.geometry import Isometry, Line, Point
from mathgames.koi import art
from mathgames.koi.pair import AXIAL, CENTRAL, NEITHER, Pair
from mathgames.koi.pond import squares
from mathgames.language.catalogue import Phrase
from mathgames.play.screen import Button, Entry, Note


def answer_buttons(*, enabled: bool = True) -> tuple[Button, ...]:
    pictures = {AXIAL: icons.FLIP_SIDEWAYS, CENTRAL: icons.HALF_TURN, NEITHER: icons.NEITHER}
    return tuple(
        Button(answer, Phrase(f"button.{answer}"), icon, answer[0], enabled)
        for answer, icon in pictures.items()
    )


def relation_entry(pair: Pair) -> Entry:
    title = Phrase("koi.relation", first=pair.first, second=pair.second)
    return Entry(title, pair.relation, untaught=Phrase("koi.unnamed"))


@dataclass(frozen=True)
class Verdict:
    pair: Pair
    answer: str

    @property
    def correct(self) -> bool:
        return self.answer == self.pair.symmetry

    @property
    def mistake(self) -> str | None:
        return self.pair.mistake(self.answer)

    @property
    def reason(self) -> Phrase:
        truth = self.pair.symmetry
        if self.correct:
            diagonal_mirror = truth == AXIAL and self.pair.is_diagonal
            return Phrase(f"pair.right.{'diagonal' if diagonal_mirror else truth}")
        if self.answer == NEITHER:
            return Phrase(f"pair.missed.{truth}")
        if self.mistake == "swapped":
            return Phrase(f"pair.swapped.{self.answer}")
        return Phrase(f"pair.wrong.{self.mistake or self.answer}")

    @property
    def note(self) -> Note:
        return Note(self.reason, "good" if self.correct else "bad")

    @property
    def tried(self) -> tuple[str, ...]:
        """The pupil's own idea is tried; "neither" is put to the test that matters, or to both."""
        if self.answer != NEITHER:
            return (self.answer,)
        return (AXIAL, CENTRAL) if self.correct else (self.pair.symmetry,)

    def sprites(self) -> tuple[Sprite, ...]:
        return trials(self.pair, *self.tried)


# The pond folds or makes its half-turn, and a ghost of the first carp lands or misses.

PAUSE = 0.25  # seconds, to see the axis or the centre before anything moves
TRAVEL = 1.1
LINGER = 0.5
ONE_TRIAL = PAUSE + TRAVEL + LINGER + 0.4


@lru_cache(maxsize=64)
def trials(pair: Pair, *symmetries: str) -> tuple[Sprite, ...]:
    """Try each symmetry in turn; the ghost of the last one stays."""
    sprites: list[Sprite] = []
    for number, symmetry in enumerate(symmetries):
        is_last = number == len(symmetries) - 1
        for sprite in _trial(pair, symmetry):
            later = replace(sprite, delay=sprite.delay + number * ONE_TRIAL, waits_unseen=True)
            ends = PAUSE + TRAVEL + LINGER - sprite.delay - sprite.duration
            sprites.append(later if is_last else replace(later, fades_after=ends))
    return tuple(sprites)


def _trial(pair: Pair, symmetry: str) -> Iterator[Sprite]:
    move = pair.trial(symmetry)
    ghost = art.posed(art.GHOST, move @ pair.pond.carp(pair.first))
    yield Sprite(_tracing_paper(pair, move), move, PAUSE, TRAVEL, fades_after=0)
    yield Sprite(ghost, move, PAUSE, TRAVEL)
    yield Sprite(guides.guide(move, pair.spot, 5, 0.13), duration=0)
    yield Sprite(_verdict(pair, lands=symmetry == pair.symmetry), delay=PAUSE + TRAVEL, duration=0)


def _verdict(pair: Pair, *, lands: bool) -> Picture:
    at = spot(pair.pond.centre(pair.second)) + 0.68 + 0.68j
    disc = Shape(circle(at, 0.27), palette.WHITE, palette.GOOD if lands else palette.BAD, 0.04)
    return disc, *(guides.tick(at, 0.13) if lands else guides.cross(at, 0.11))


def _tracing_paper(pair: Pair, move: Isometry) -> Picture:
    """The part of the pond that moves, where it ends: all of it, or one side of the fold."""
    pond, axis = pair.pond, move.axis
    corners = [Point(x, y) * pond.side for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    moving = squares(pond.side)
    if axis:
        inside = pond.centre(pair.first)
        corners = list(_cut(corners, axis, inside))
        moving = tuple(one for one in moving if axis.side(pond.centre(one)) * axis.side(inside) > 0)
    sheet: Path = polygon(*(spot(move(corner)) for corner in corners))
    return (
        Shape(sheet, palette.WHITE, opacity=0.5),
        Shape(sheet, stroke=palette.GUIDE, width=0.04),
        *(mark for one in moving for mark in art.posed(art.SHADOW, move @ pond.carp(one))),
    )


def _cut(corners: list[Point], axis: Line, inside: Point) -> Iterator[Point]:
    """The corners of what a convex outline has on one side of a line."""
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        from_start, from_end = axis.side(start), axis.side(end)
        if from_start * axis.side(inside) >= 0:
            yield start
        if from_start * from_end < 0:
            yield start + (end - start) * (from_start / (from_start - from_end))

"""A move, named so that it can stand within a sentence and be typed back."""

from dataclasses import dataclass

from mathgames.exercises.plane.moves import Moves
from mathgames.geometry import (
    Isometry,
    Point,
    wording,
)
from mathgames.language.catalogue import Joined, Phrase, Text


@dataclass(frozen=True)
class Unbroken:
    """A point, which must not be cut by the end of a line."""

    point: Point

    def say(self, lang: str) -> str:
        return self.point.say(lang).replace(" ", "\u00a0")


def named_moves(moves: Moves) -> Text:
    """Such as "the reflection in the line x = 1", to stand within a sentence."""
    first, *others = map(_named, moves)
    return Joined((first, *(Phrase("plane.then", move=other) for other in others)), ", ")


def shown_move(move: Isometry) -> Text:
    """A move as a pupil would type it."""
    is_unnamed = move.centre and move.east.x and move.east.y
    return wording.rule(move) if is_unnamed else _named(move)


def _named(move: Isometry) -> Phrase:
    axis, centre, vector = move.axis, move.centre, move.vector
    if axis and vector:
        return Phrase("plane.move.glide", axis=axis, vector=Unbroken(vector))
    if axis:
        return Phrase("plane.move.axis", axis=axis)
    if vector:
        return Phrase("plane.move.vector", vector=Unbroken(vector))
    if not centre:
        return Phrase("plane.move.identity")
    if move.is_half_turn:
        return Phrase("plane.move.centre", centre=Unbroken(centre))
    if move.east.x:
        return Phrase("plane.move.rule", rule=wording.rule(move))
    return Phrase("plane.move.rotation", centre=Unbroken(centre), way=way_of(move))


def way_of(turn: Isometry) -> Phrase:
    return Phrase("geometry.anticlockwise" if turn.east.y > 0 else "geometry.clockwise")


def steps_of(vector: Point) -> Text:
    """Such as "2 to the right, 1 up"."""
    legs = tuple(
        Phrase(f"geometry.step.{forward if length > 0 else back}", length=abs(length))
        for length, forward, back in ((vector.x, "right", "left"), (vector.y, "up", "down"))
        if length
    )
    return Joined(legs, ", ") if legs else Phrase("plane.no_step")

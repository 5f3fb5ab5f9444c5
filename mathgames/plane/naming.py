"""Moves, worded so that they can stand within a sentence and be typed back."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from mathgames.geometry import Isometry, Point
from mathgames.geometry.affine import rule_of
from mathgames.geometry.wording import legs_of, way_of
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves


@dataclass(frozen=True)
class Unbroken:
    """A point, which must not be cut by the end of a line."""

    point: Point
    name: str = ""

    def say(self, lang: str) -> str:
        return self.name + self.point.say(lang).replace(" ", "\u00a0")


def named_moves(moves: Moves, names: Sequence[Names] = ()) -> Text:
    """Such as "the reflection in the line x = 1", to stand within a sentence."""
    first, *others = (_named(move, given or Names()) for move, given in zip_longest(moves, names))
    return Joined((first, *(Phrase("plane.then", move=other) for other in others)), ", ")


def shown_move(move: Isometry) -> Text:
    """A move as a pupil would type it."""
    is_unnamed = move.centre and move.east.x and move.east.y
    return rule_of(move) if is_unnamed else _named(move, Names())


def _named(move: Isometry, names: Names) -> Phrase:
    if move.axis:
        line = Phrase("plane.named_line", name=names.axis, line=move.axis)
        axis: Text = line if names.axis else move.axis
        if not move.vector:
            return Phrase("plane.move.axis", axis=axis)
        return Phrase("plane.move.glide", axis=axis, vector=Unbroken(move.vector, names.vector))
    if move.vector:
        return Phrase("plane.move.vector", vector=Unbroken(move.vector, names.vector))
    if not move.centre:
        return Phrase("plane.move.identity")
    centre = Unbroken(move.centre, names.centre)
    if move.is_half_turn:
        return Phrase("plane.move.centre", centre=centre)
    if move.east.x:
        return Phrase("plane.move.rule", rule=rule_of(move))
    return Phrase("plane.move.rotation", centre=centre, way=way_of(move.east))


def too_far(offset: Point) -> Text:
    """Such as "1 square too far to the left and 2 squares too high"."""
    first, *others = (Phrase(f"plane.too.{way}", count=length) for way, length in legs_of(offset))
    return Phrase("plane.and", first=first, second=others[0]) if others else first

"""Moves, worded so that they can stand within a sentence and be typed back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from mathgames.geometry import Affine, Isometry, Line, Point
from mathgames.geometry.affine import rule_of
from mathgames.geometry.point import ORIGIN
from mathgames.geometry.wording import legs_of, way_of
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.diagram import Diagram, Part
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves, has_plain_centre


@dataclass(frozen=True)
class Unbroken:
    """A point, which must not be cut by the end of a line."""

    point: Point
    name: str = ""

    def say(self, lang: str) -> str:
        return self.name + self.point.say(lang).replace(" ", "\u00a0")


def named_moves(moves: Moves, names: Sequence[Names] = (), *, by_name: bool = False) -> Text:
    """Such as "the reflection in the line x = 1". `by_name`, what has a name has no coordinates."""
    pairs = zip_longest(moves, names)
    first, *others = (_named(move, given or Names(), by_name) for move, given in pairs)
    return Joined((first, *(Phrase("plane.then", move=other) for other in others)), ", ")


def shown_move(move: Affine) -> Text:
    """A move as a pupil would type it."""
    is_unnamed = move.centre and not has_plain_centre(move)
    return rule_of(move) if is_unnamed else _named(move, Names(), by_name=False)


def _named(move: Affine, names: Names, by_name: bool) -> Phrase:
    if move.centre and (has_plain_centre(move) or names.takes):
        is_enough = by_name and names.centre
        return _about(
            move, names.centre if is_enough else Unbroken(move.centre, names.centre), names
        )
    if not isinstance(move, Isometry):
        if move.origin != ORIGIN:
            return Phrase("plane.move.map", rule=rule_of(move))
        rows = tuple(Joined(row[:2], "\u00a0") for row in move.rows[:2])
        return Phrase("plane.move.matrix", rows=Joined(rows, "\u00a0;\u00a0"))
    vector = "".join(names.takes) or Unbroken(move.vector or ORIGIN, names.vector)
    if move.axis:
        line = (
            names.axis if by_name else Phrase("plane.named_line", name=names.axis, line=move.axis)
        )
        axis: Text = line if names.axis else move.axis
        if not move.vector:
            return Phrase("plane.move.axis", axis=axis)
        return Phrase("plane.move.glide", axis=axis, vector=vector)
    if names.takes:
        return Phrase("plane.move.takes.vector", start=names.takes[0], end=names.takes[1])
    if move.vector:
        return Phrase("plane.move.vector", vector=vector)
    if not move.centre:
        return Phrase("plane.move.identity")
    return Phrase("plane.move.rule", rule=rule_of(move))


def _about(move: Affine, centre: Text, names: Names) -> Phrase:
    if names.takes:
        kind, (start, end) = "rotation" if isinstance(move, Isometry) else "homothety", names.takes
        return Phrase(f"plane.move.takes.{kind}", centre=centre, start=start, end=end)
    if move.is_half_turn:
        return Phrase("plane.move.centre", centre=centre)
    if not move.degrees:
        return Phrase("plane.move.homothety", centre=centre, ratio=move.east.x)
    turn: dict[str, Text] = {"centre": centre, "way": way_of(move.east)}
    if move.ratio and move.ratio != 1:
        return Phrase("plane.move.similarity", degrees=abs(move.degrees), ratio=move.ratio, **turn)
    if move.east.x:
        return Phrase("plane.move.turn", degrees=abs(move.degrees), **turn)
    return Phrase("plane.move.rotation", **turn)


def given_in(figure: Diagram) -> Phrase:
    """The coordinates of its points, and what its other names stand for."""
    points = (Unbroken(point, name) for name, point in figure.points)
    parts = (
        Phrase("plane.named_line", name=part.name, line=_meaning(figure, part))
        for part in figure.parts
        if part.name
    )
    return Phrase("diagram.givens", givens=Joined((*points, *parts), ", "))


def _meaning(figure: Diagram, part: Part) -> Text:
    return Line(*part.points) if part.sort == "line" else figure.told(replace(part, name=""))


def too_far(offset: Point) -> Text:
    """Such as "1 square too far to the left and 2 squares too high"."""
    first, *others = (Phrase(f"plane.too.{way}", count=length) for way, length in legs_of(offset))
    return Phrase("plane.and", first=first, second=others[0]) if others else first

"""An isometry in words, and as a rule."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from mathgames.geometry.formula import Formula
from mathgames.geometry.line import Line
from mathgames.geometry.point import EAST, NORTH, Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    from mathgames.geometry.isometry import Isometry


def rule(move: "Isometry") -> Phrase:
    x, y = (Formula(*map(Fraction, row)) for row in move.rows[:2])
    return Phrase("geometry.rule", x=x, y=y)


def is_taught(move: "Isometry", voice: Voice) -> bool:
    """Whether pupils of this level have a name for the move."""
    if move.kind == "reflection" or move.is_half_turn:
        return True
    return voice.knows(
        {"translation": "vector", "glide reflection": "glide"}.get(move.kind, "rotation")
    )


def describe(move: "Isometry", voice: Voice) -> Phrase:
    """The move by its name if the level knows it, else in everyday words."""
    axis, centre, vector = move.axis, move.centre, move.vector
    named = is_taught(move, voice)
    if axis and vector:
        glide = Phrase("geometry.glide", axis=axis, vector=vector)
        return glide if named else Phrase("geometry.flip_and_slide")
    if axis:
        return Phrase("geometry.reflection", axis=_axis(axis, voice))
    if centre:
        return _rotation(move, centre, voice)
    if vector:
        slide = Phrase("geometry.slide", steps=steps_of(vector))
        return Phrase("geometry.translation", vector=vector) if named else slide
    return Phrase("geometry.identity")


def _axis(axis: Line, voice: Voice) -> Text:
    if voice.knows("coordinates"):
        return Phrase("geometry.axis.equation", line=axis)
    slant = {EAST: "horizontal", NORTH: "vertical"}.get(axis.direction, "slanted")
    return Phrase(f"geometry.axis.{slant}")


def _rotation(move: "Isometry", centre: Point, voice: Voice) -> Phrase:
    key = "geometry.the_point" if voice.knows("coordinates") else "geometry.a_point"
    about = Phrase(key, point=centre)
    if move.is_half_turn:
        return Phrase("geometry.half_turn", centre=about)
    cosine, way = move.east.x, way_of(move)
    if cosine == 0:
        return Phrase("geometry.quarter_turn", centre=about, way=way)
    # No other rational rotation has a whole number of degrees, so the sentence says "about".
    degrees = Fraction(round(math.degrees(math.acos(cosine)) * 10), 10)
    return Phrase("geometry.rotation", centre=about, way=way, degrees=degrees)


def way_of(turn: "Isometry") -> Phrase:
    return Phrase("geometry.anticlockwise" if turn.east.y > 0 else "geometry.clockwise")


def steps_of(vector: Point) -> Text:
    """Such as "2 to the right, 1 up"."""
    legs = tuple(Phrase(f"geometry.step.{way}", length=length) for way, length in legs_of(vector))
    return Joined(legs, ", ") if legs else Phrase("geometry.no_step")


def legs_of(vector: Point) -> list[tuple[str, Fraction]]:
    legs = ((vector.x, "right", "left"), (vector.y, "up", "down"))
    return [(ahead if length > 0 else back, abs(length)) for length, ahead, back in legs if length]

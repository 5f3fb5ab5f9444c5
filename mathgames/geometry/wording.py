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
    return voice.has_reached("4e" if move.kind == "translation" else "lycee")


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
        return Phrase("geometry.translation", vector=vector) if named else _slide(vector)
    return Phrase("geometry.identity")


def _knows_coordinates(voice: Voice) -> bool:
    return voice.has_reached("5e")


def _axis(axis: Line, voice: Voice) -> Text:
    if _knows_coordinates(voice):
        return Phrase("geometry.axis.equation", line=axis)
    slant = {EAST: "horizontal", NORTH: "vertical"}.get(axis.direction, "slanted")
    return Phrase(f"geometry.axis.{slant}")


def _rotation(move: "Isometry", centre: Point, voice: Voice) -> Phrase:
    key = "geometry.the_point" if _knows_coordinates(voice) else "geometry.a_point"
    about = Phrase(key, point=centre)
    if move.is_half_turn:
        return Phrase("geometry.half_turn", centre=about)
    cosine, sine = move.east
    way = Phrase("geometry.anticlockwise" if sine > 0 else "geometry.clockwise")
    if cosine == 0:
        return Phrase("geometry.quarter_turn", centre=about, way=way)
    # No other rational rotation has a whole number of degrees, so the sentence says "about".
    degrees = Fraction(round(math.degrees(math.acos(cosine)) * 10), 10)
    return Phrase("geometry.rotation", centre=about, way=way, degrees=degrees)


def _slide(vector: Point) -> Phrase:
    legs = (
        Phrase(f"geometry.step.{forward if length > 0 else back}", length=abs(length))
        for length, forward, back in ((vector.x, "right", "left"), (vector.y, "up", "down"))
        if length
    )
    return Phrase("geometry.slide", steps=Joined(tuple(legs), ", "))

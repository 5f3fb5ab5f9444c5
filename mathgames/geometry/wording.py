"""The parts of a move in words, with only the notions that a level knows."""

from fractions import Fraction

from mathgames.geometry.line import Line
from mathgames.geometry.numbers import Exact
from mathgames.geometry.point import EAST, NORTH, Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice


def axis_of(axis: Line, voice: Voice) -> Text:
    if voice.knows("coordinates"):
        return Phrase("geometry.axis.equation", line=axis)
    slant = {EAST: "horizontal", NORTH: "vertical"}.get(axis.direction, "slanted")
    return Phrase(f"geometry.axis.{slant}")


def turn_about(centre: Text, heading: Point, voice: Voice) -> Phrase:
    """The rotation that takes the x-axis to a heading."""
    key = "geometry.the_point" if voice.knows("coordinates") else "geometry.a_point"
    about, way = Phrase(key, point=centre), way_of(heading)
    if not heading.y:
        return Phrase("geometry.half_turn", centre=about)
    if not heading.x:
        return Phrase("geometry.quarter_turn", centre=about, way=way)
    return Phrase("geometry.rotation", centre=about, way=way, angle=angle_of(heading))


def angle_of(heading: Point) -> Phrase:
    """Such as "by 72°" or "by about 53.1°", whichever way it is from the x-axis."""
    degrees = heading.degrees
    return by_degrees(abs(heading.rough_degrees) if degrees is None else abs(degrees))


def by_degrees(degrees: Fraction | float) -> Phrase:
    if isinstance(degrees, Fraction):
        return Phrase("geometry.angle.exact", degrees=degrees)
    return Phrase("geometry.angle.rounded", degrees=Fraction(round(degrees * 10), 10))


def way_of(heading: Point) -> Phrase:
    return Phrase("geometry.anticlockwise" if heading.y > 0 else "geometry.clockwise")


def resizing(areas: Exact) -> Phrase:
    """What a similarity does, for those who have no name for it."""
    return Phrase("geometry.larger" if areas > 1 else "geometry.smaller")


def steps_of(vector: Point) -> Text:
    """Such as "2 to the right, 1 up"."""
    legs = tuple(Phrase(f"geometry.step.{way}", length=length) for way, length in legs_of(vector))
    return Joined(legs, ", ") if legs else Phrase("geometry.no_step")


def legs_of(vector: Point) -> list[tuple[str, Exact]]:
    legs = ((vector.x, "right", "left"), (vector.y, "up", "down"))
    return [(ahead if length > 0 else back, abs(length)) for length, ahead, back in legs if length]

"""The angles in a sentence, and which way they turn."""

import re
from fractions import Fraction
from typing import TypeAlias

from mathgames.geometry.numbers import turning_angle
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import AmbiguousError, UnreadableError
from mathgames.notation.rationals import fraction
from mathgames.notation.text import reader
from mathgames.notation.words import GAP, SIGNED, Words, the_one

TURNS = "TURN|ANGLE|DEGREES|PI|RIGHTANGLE|CLOCKWISE|ANTICLOCKWISE"

#: What it was given as (a "share" of a turn, or else its first sign), and its degrees.
Angle: TypeAlias = tuple[str, Fraction]


@reader("notation.not_a.number")
def read_angle(text: str, lang: str | None) -> Fraction:
    """In degrees, with the sign of its way: "320° clockwise" is −320."""
    words = Words(text, lang)
    angles, ways = marked_angles(words) + bare_angles(words), ways_in(words)
    words.drop("TURN|ANGLE")
    words.finish()
    given_as, degrees = the_one(angles, "angle")
    directed(given_as, degrees, ways)  # which refuses one whose way is in doubt
    return degrees * min(ways, default=1)


def marked_angles(words: Words) -> list[Angle]:
    """Each angle that says its unit."""
    if re.search(rf"ABOUT{GAP}{SIGNED} DEGREES", words.text):
        raise UnreadableError(Phrase("notation.rounded"))
    angles = [("share", Fraction(90)) for _ in words.take("RIGHTANGLE")]
    for found in words.take(rf"({SIGNED}|[-+])?[ *]*PI(?: ?/ ?([1-9][0-9]{{0,2}}))?(?: RADIANS)?"):
        given = found[1] or "1"
        count = fraction(given + "1" * (given in "+-"), words.lang)
        angles.append((given[0], 180 * count / int(found[2] or 1)))
    for found in words.take(rf"({SIGNED}) DEGREES"):
        angles.append((found[1][0], fraction(found[1], words.lang)))
    for found in words.take(rf"((?:[-+] ?)?(?<![0-9.,])[1-3]/[24]|0[.,](?:25|75|5)){GAP}TURN"):
        angles.append(_bare_angle(found[1], words.lang))
    return angles


def bare_angles(words: Words, after: str = "") -> list[Angle]:
    """Each number that is left, or that follows a pattern, as an angle."""
    return [_bare_angle(found[1], words.lang) for found in words.take(f"{after}({SIGNED})")]


def _bare_angle(text: str, lang: str | None) -> Angle:
    size = fraction(text, lang)
    return ("share", 360 * size) if 0 < abs(size) < 1 else (text[0], size)


def ways_in(words: Words) -> set[int]:
    """1 for anticlockwise and −1 for clockwise, as many as are said."""
    against = words.take(rf"AGAINST(?:{GAP}\b(ANTI)?CLOCKWISE)+")
    ways = {-1 if found[1] else 1 for found in against}
    for way, names in ((1, "ANTICLOCKWISE|LEFT"), (-1, "CLOCKWISE|RIGHT")):
        if words.drop(names):
            ways.add(way)
    return ways


def directed(given_as: str, degrees: Fraction, ways: set[int]) -> Fraction:
    """An angle in degrees turns anticlockwise unless it says otherwise; a quarter turn must say."""
    if not degrees % 180:
        return degrees % 360
    if len(ways) > 1 or (given_as == "share" and not ways):
        raise AmbiguousError(Phrase("notation.which.way"))
    if ways and (degrees < 0 or (given_as == "+" and -1 in ways)):
        raise AmbiguousError(Phrase("notation.which.sign"))
    return turning_angle(degrees) * min(ways, default=1) % 360

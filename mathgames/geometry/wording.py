"""Expressions such as 4 − x, and the parts of a move in words, as a level knows them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from mathgames.geometry.numbers import Exact, Irrational
from mathgames.geometry.point import Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.numbers import is_short_decimal, spell_number
from mathgames.language.voice import Voice


@dataclass(frozen=True)
class LinearExpression:
    """The expression ax + by + c."""

    a: Exact
    b: Exact
    c: Exact

    def say(self, lang: str) -> str:
        return spell_sum(((self.a, "x"), (self.b, "y"), (self.c, "")), lang)


def spell_sum(multiples: Iterable[tuple[Exact, str]], lang: str) -> str:
    """Of some letters, each with its factor; a number alone has the letter ""."""
    terms = [_signed(factor, letter, lang) for factor, letter in multiples if factor]
    if [term[0] for term in terms] == ["−", "+"]:
        terms.reverse()  # 4 − x, rather than −x + 4
    text = "".join(f" {term[0]} {term[1:]}" for term in terms)
    return ("−" if text.startswith(" −") else "") + text[3:] or "0"


def _signed(factor: Exact, letter: str, lang: str) -> str:
    if isinstance(factor, Irrational) and factor.is_brief and not letter:
        text = factor.say(lang)  # a sum, whose first sign need not be that of the whole
        return text if text[0] == "−" else "+" + text
    return ("−" if factor < 0 else "+") + _term(abs(factor), letter, lang)


def _term(factor: Exact, letter: str, lang: str) -> str:
    if isinstance(factor, Irrational):
        text = factor.say(lang)
        is_bare = not letter or (text.endswith(")") and len(factor.terms) == 1)
        return text + letter if is_bare else f"({text}){letter}"
    if letter and not is_short_decimal(factor):
        return f"{_term(Fraction(factor.numerator), letter, lang)}/{factor.denominator}"
    return letter if letter and factor == 1 else spell_number(factor, lang) + letter


# Moves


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

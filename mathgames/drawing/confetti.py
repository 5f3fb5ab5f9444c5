"""A small celebration."""

from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import Spot, polar, polygon
from mathgames.drawing.scene import Sprite
from mathgames.geometry import translation

_COLOURS = (palette.GOLD, palette.RED, palette.BLUE, palette.GREEN, palette.VIOLET)
_GOLDEN_ANGLE = 137.5  # spreads any number of stars evenly, with no dice
_STARS = 36


def star(centre: Spot, radius: float, tilt: float = 0) -> Shape:
    tips = (polar(radius / (1 + tip % 2), 90 + tilt + 36 * tip) for tip in range(10))
    outline = polygon(*(centre + tip for tip in tips))
    return Shape(outline, palette.GOLD, palette.darker(palette.GOLD), radius / 9)


def confetti(centre: Spot, radius: float) -> tuple[Sprite, ...]:
    """Stars that burst from a spot and fade."""
    return tuple(_flying_star(centre, radius, number) for number in range(_STARS))


def _flying_star(centre: Spot, radius: float, number: int) -> Sprite:
    flight = polar(radius * (0.35 + 0.65 * number / _STARS), number * _GOLDEN_ANGLE)
    outline = star(centre + flight, radius / 13, tilt=number * 17).path
    return Sprite(
        (Shape(outline, _COLOURS[number % len(_COLOURS)], palette.WHITE, radius / 120),),
        translation((flight.real, flight.imag)),
        delay=0.25 + number % 4 / 14,
        duration=0.8,
        waits_unseen=True,
        fades_after=0.5,
    )

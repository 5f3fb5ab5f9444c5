"""How a card looks: a border for its level, a background to find its twin by, and a number."""

from functools import cache

from mathgames.drawing import palette
from mathgames.drawing.confetti import star
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import box, circle
from mathgames.drawing.scene import Extent, Scene
from mathgames.katamini import art, tray
from mathgames.katamini.cards import Face
from mathgames.language.catalogue import Phrase

BORDERS = {"easy": "#f5c211", "medium": "#2563c9", "hard": "#d2302a"}
BACKGROUNDS = {
    "blue": "#c3dafc",
    "green": "#c5eabc",
    "red": "#f9bdb6",
    "violet": "#ddccf7",
    "orange": "#fdd6a6",
    "yellow": "#fdf3b0",
    "pink": "#fdd9ec",
    "teal": "#b5ebe4",
}
EXTENT = Extent(-3.5, -5, 3.5, 5)


def blank(level: str, background: str = palette.WHITE) -> Picture:
    """A card with no piece on it. Stars tell the level to those who cannot see the border."""
    stars = list(BORDERS).index(level) + 1
    return (
        Shape(box(0, 7, 10, 0.7), BORDERS[level]),
        Shape(box(0, 6.1, 9.1, 0.4), background),
        *(star(2.35 - 1.15 * number + 3.65j, 0.55) for number in range(stars)),
    )


@cache
def card(face: Face) -> Scene:
    hand = art.mosaic(list(zip(face.pieces, tray.shelved(face.pieces, 0, 7), strict=True)))
    ground = (
        *blank(face.level, BACKGROUNDS[face.background]),
        Shape(circle(-1.95 + 3.5j, 0.9), palette.WHITE),
        Label(face.number, -1.95 + 3.5j, 1.15, bold=True),
        *hand.fitted(-0.95j, 5.6, 6.6),
    )
    codes = " ".join(map(str, face.pieces))
    return Scene(Phrase("ladder.card", number=face.number, pieces=codes), EXTENT, ground)

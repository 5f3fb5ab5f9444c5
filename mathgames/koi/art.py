"""The carp, the flowers and the tokens, each drawn around the origin of a tile 2 wide."""

from dataclasses import replace
from functools import cache

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture, Shape, placed
from mathgames.drawing.path import (
    Path,
    Spot,
    arc,
    blob,
    box,
    circle,
    joined,
    polar,
    polygon,
    polyline,
)
from mathgames.geometry import Isometry

WATER = "#bfe6ea"
DEEP_WATER = "#2f7f92"
SCALES = "#f9772b"
FINS = "#ffd0a1"
CARP_EDGE = "#7a2e0b"
STONE = "#7d8790"
LEAF = "#3fa75a"
PETAL = "#f2609e"

# The carp r0 swims up, with its tail curled to the right and a patch on its left flank.
_BODY = blob(
    -0.2 + 0.8j, -0.39 + 0.66j, -0.47 + 0.36j, -0.45 + 0.02j, -0.32 - 0.3j, -0.08 - 0.5j,
    0.3 - 0.53j, 0.3 - 0.41j, 0.08 - 0.29j, 0.01 - 0.02j, 0.05 + 0.36j, -0.02 + 0.66j,
)  # fmt: skip
_TAIL = blob(
    0.2 - 0.47j, 0.33 - 0.24j, 0.66 - 0.08j, 0.66 - 0.08j, 0.53 - 0.39j,
    0.62 - 0.64j, 0.62 - 0.64j, 0.38 - 0.62j,
)  # fmt: skip
_FINS = blob(0.02 + 0.42j, 0.22 + 0.34j, 0.34 + 0.1j, 0.02 + 0.18j) + blob(
    -0.44 + 0.42j, -0.64 + 0.32j, -0.74 + 0.08j, -0.44 + 0.18j
)
_HEAD = blob(-0.2 + 0.78j, -0.38 + 0.65j, -0.43 + 0.45j, -0.21 + 0.39j, 0.02 + 0.45j, -0.03 + 0.65j)
_PATCH = blob(
    -0.45 + 0.2j, -0.29 + 0.19j, -0.21 + 0.02j, -0.26 - 0.14j, -0.39 - 0.15j, -0.45 + 0.02j
)
_EYES = circle(-0.32 + 0.59j, 0.042) + circle(-0.09 + 0.59j, 0.042)

CARP = (
    Shape(_TAIL + _FINS, FINS, CARP_EDGE, 0.028),
    Shape(_BODY, SCALES),
    Shape(_HEAD, palette.WHITE),
    Shape(_PATCH + _EYES, palette.INK),
    Shape(_BODY, stroke=CARP_EDGE, width=0.032),
)
GHOST = (
    Shape(_TAIL + _FINS, palette.WHITE, opacity=0.4),
    Shape(_BODY, palette.WHITE, opacity=0.5),
    Shape(_TAIL + _FINS + _BODY, stroke=palette.GUIDE, width=0.045),
    Shape(_PATCH + _EYES, palette.GUIDE, opacity=0.85),
)
SHADOW = (Shape(_TAIL, DEEP_WATER, opacity=0.35), Shape(_BODY, DEEP_WATER, opacity=0.35))

_HEART = Shape(circle(0, 0.26), palette.GOLD, palette.darker(palette.GOLD), 0.06)
_ROUND_PETALS = joined(circle(polar(0.55, 90 + 72 * petal), 0.42) for petal in range(5))
_SHARP_PETALS = polygon(*(polar(0.52 if tip % 2 else 1.1, 22.5 * tip) for tip in range(16)))
#: Round or pointed as well as pink or white, so that they read in grey.
FLOWERS = {
    "p": (Shape(_ROUND_PETALS, PETAL, palette.darker(PETAL), 0.08), _HEART),
    "w": (Shape(_SHARP_PETALS, palette.WHITE, palette.SOFT_INK, 0.08), _HEART),
}
FLOWER_CORNER = -0.71 + 0.71j

#: A wall that stands on the y-axis.
WALL = tuple(
    Shape(box(step * 0.36j, 0.24, 0.36, 0.07), STONE, palette.darker(STONE, 0.5), 0.035)
    for step in range(-2, 3)
)
_PAD = polygon(0.1, *(polar(1, 22 + 316 * step / 24) for step in range(25)))
_VEINS = joined(polyline(0, polar(0.68, angle)) for angle in (65, 122, 180, 238, 295))
LILY = placed(
    (
        Shape(_PAD, LEAF, palette.darker(LEAF, 0.5), 0.12),
        Shape(_VEINS, stroke="#c4ecb8", width=0.08),
    ),
    0,
    polar(0.27, 65),
)
#: Both tokens between −1 and 1, for buttons and the scoreboard.
TOKEN_ICONS = {"wall": placed(WALL[1:4], 0, 1.75), "lily": placed(LILY, 0, 3.2)}
BULB = (
    Shape(circle(0.3j, 0.6), palette.GOLD),
    Shape(arc(0.3j, 0.6, -60, 240) + box(-0.45j, 0.6, 0.44), stroke="currentColor", width=0.15),
    Shape(polyline(-0.18 - 0.92j, 0.18 - 0.92j), stroke="currentColor", width=0.15),
)
CLOSE = (
    Shape(
        polyline(-0.6 - 0.6j, 0.6 + 0.6j) + polyline(-0.6 + 0.6j, 0.6 - 0.6j),
        stroke="currentColor",
        width=0.17,
    ),
)
LENS = (
    Shape(
        circle(-0.2 + 0.2j, 0.6) + polyline(0.25 - 0.25j, 0.8 - 0.8j),
        stroke="currentColor",
        width=0.19,
    ),
)


@cache
def posed(shapes: tuple[Shape, ...], move: Isometry) -> tuple[Shape, ...]:
    return tuple(replace(shape, path=shape.path.moved(move)) for shape in shapes)


def tile_outline(centre: Spot) -> Path:
    return box(centre, 1.92, 1.92, 0.14)


# The three rivals, each drawn between −1 and 1.


def _solid(path: Path, colour: str) -> Shape:
    return Shape(path, colour, palette.darker(colour, 0.5), 0.045)


def _twice(path: Path) -> Path:
    """A feature and its mirror image."""
    return path + path.mapped(-1, 1j, 0)


def _eyes(at: Spot, radius: float, colour: str = palette.WHITE) -> Picture:
    return (
        Shape(_twice(circle(at, radius)), colour, palette.INK, 0.025),
        Shape(_twice(circle(at - radius / 5, radius * 0.55)), palette.INK),
        Shape(_twice(circle(at + radius * 0.25j, radius * 0.18)), palette.WHITE),
    )


_FROG = (
    _solid(_twice(circle(0.46 + 0.42j, 0.33)), palette.GREEN),
    _solid(blob(0.4j, 0.7 + 0.24j, 0.95 - 0.25j, 0.6 - 0.66j, -0.76j,
                -0.6 - 0.66j, -0.95 - 0.25j, -0.7 + 0.24j), palette.GREEN),
    *_eyes(0.46 + 0.45j, 0.22),
    Shape(_twice(circle(0.68 - 0.2j, 0.12)), palette.PINK),
    Shape(_twice(circle(0.1 + 0.02j, 0.03)), palette.INK),
    Shape(arc(0.25j, 0.7, 222, 318), stroke=palette.INK, width=0.06),
)  # fmt: skip
_HERON = (
    Shape(arc(0.5 + 0.05j, 0.65, 100, 40) + arc(0.4 - 0.05j, 0.65, 95, 28),
          stroke=palette.INK, width=0.07),
    _solid(polygon(-0.15 + 0.55j, -1 + 0.2j, -0.12 + 0.25j), palette.GOLD),
    _solid(blob(0.15 + 0.76j, 0.52 + 0.55j, 0.52 + 0.15j, 0.3 - 0.2j, 0.55 - 0.5j, 0.85 - 0.9j,
                0.85 - 0.9j, -0.05 - 0.9j, -0.05 - 0.9j, -0.15 - 0.35j, 0.1 + 0.12j,
                -0.17 + 0.27j, -0.17 + 0.56j), "#d5e0ea"),
    Shape(blob(-0.08 + 0.64j, 0.18 + 0.77j, 0.52 + 0.58j, 0.2 + 0.63j), palette.INK),
    Shape(circle(0.1 + 0.47j, 0.11), palette.GOLD, palette.INK, 0.025),
    Shape(circle(0.08 + 0.47j, 0.055), palette.INK),
    Shape(polyline(0.02 - 0.3j, 0.03 - 0.45j) + polyline(0.12 - 0.55j, 0.14 - 0.72j),
          stroke=palette.SOFT_INK),
)  # fmt: skip
_DRAGON = (
    _solid(_twice(polygon(0.2 + 0.5j, 0.62 + 1j, 0.52 + 0.35j)), palette.GOLD),
    _solid(_twice(polygon(0.5 + 0.4j, 0.98 + 0.5j, 0.75 + 0.18j, 0.98 + 0.02j, 0.68 - 0.08j,
                          0.82 - 0.32j, 0.4 - 0.25j)), palette.ORANGE),
    _solid(blob(0.62j, 0.52 + 0.46j, 0.62, 0.42 - 0.5j, -0.42 - 0.5j, -0.62, -0.52 + 0.46j),
           palette.RED),
    Shape(_twice(polygon(0.16 - 0.7j, 0.27 - 0.97j, 0.37 - 0.62j)), palette.WHITE, palette.INK,
          0.03),
    _solid(blob(-0.15j, 0.42 - 0.24j, 0.48 - 0.6j, -0.76j, -0.48 - 0.6j, -0.42 - 0.24j), "#ffb08f"),
    Shape(_twice(circle(0.18 - 0.4j, 0.06)), palette.INK),
    *_eyes(0.28 + 0.13j, 0.16, palette.GOLD),
    Shape(_twice(polyline(0.1 + 0.23j, 0.47 + 0.37j)), stroke=palette.INK, width=0.08),
    Shape(_twice(arc(0.52 - 0.85j, 0.4, 100, 0)), stroke=palette.darker(palette.GOLD, 0.8)),
)  # fmt: skip

FACES: dict[str, Picture] = {"frog": _FROG, "heron": _HERON, "dragon": _DRAGON}

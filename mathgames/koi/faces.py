"""The three rivals, each drawn between −1 and 1."""

from mathgames.drawing import palette
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import Path, Spot, arc, blob, circle, polygon, polyline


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

"""What a picture is made of: shapes, labels and images, painted in order."""

import math
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from mathgames.drawing import palette
from mathgames.drawing.path import Path, Spot
from mathgames.language.catalogue import Text

FONT = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif"
#: Browsers round tiny font sizes, so painters write this much larger and scale down.
FONT_ZOOM = 100


@dataclass(frozen=True)
class Shape:
    path: Path
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.05
    dash: float = 0
    opacity: float = 1

    def placed(self, at: Spot, scale: complex) -> "Shape":
        path, size = self.path.mapped(scale, scale * 1j, at), abs(scale)
        return Shape(
            path, self.fill, self.stroke, self.width * size, self.dash * size, self.opacity
        )


@dataclass(frozen=True)
class Label:
    """One line of text, centred on a spot."""

    text: Text
    at: Spot
    size: float
    colour: str = palette.INK
    bold: bool = False
    room: float = math.inf  # the width that it shrinks to keep within

    def size_of(self, words: str) -> float:
        """Painters cannot measure text, so this counts on letters of a generous width."""
        return min(self.size, self.room / max(1, len(words)) / (0.62 if self.bold else 0.56))

    @property
    def baseline(self) -> Spot:
        return self.at - 0.35j * self.size

    def placed(self, at: Spot, scale: complex) -> "Label":
        return replace(
            self, at=at + self.at * scale, size=self.size * abs(scale), room=self.room * abs(scale)
        )


@dataclass(frozen=True)
class Image:
    """Pixels, upright and centred on a spot."""

    data: str = field(repr=False)  # a PNG or a JPEG, as an address that holds it
    at: Spot
    width: float
    height: float

    def placed(self, at: Spot, scale: complex) -> "Image":
        size = abs(scale)
        return Image(self.data, at + self.at * scale, self.width * size, self.height * size)


@dataclass(frozen=True)
class Inset:
    """Another picture, cut to a rectangle of its plane, scaled, and put with its origin `at`."""

    picture: "Picture"
    corners: tuple[Spot, Spot]  # bottom left, and top right
    at: Spot
    scale: float

    def placed(self, at: Spot, scale: complex) -> "Inset":
        return replace(self, at=at + self.at * scale, scale=self.scale * abs(scale))


Mark: TypeAlias = Shape | Label | Image | Inset
Picture: TypeAlias = tuple[Mark, ...]


def placed(picture: Picture, at: Spot, scale: complex = 1) -> Picture:
    """A picture drawn around the origin, scaled (or turned) and put somewhere."""
    return tuple(mark.placed(at, scale) for mark in picture)

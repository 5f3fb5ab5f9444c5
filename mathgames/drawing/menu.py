"""A scene of pictures to choose from."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mathgames.drawing import guides, icons, palette
from mathgames.drawing.marks import Label, Mark, Shape, placed
from mathgames.drawing.path import Spot, box, circle
from mathgames.drawing.scene import IS_NARROW, Extent, Scene, Target
from mathgames.language.catalogue import Joined, Phrase, Text

EXTENT, NARROW_EXTENT = Extent(0, 0, 23, 14.5), Extent(0, 0, 14.5, 17)
LARGEST_PLATE = complex(7.4, 10)
_GO_ON = (
    Shape(circle(0, 2), palette.GUIDE, palette.WHITE, 0.3),
    replace(icons.GO[0], fill=palette.WHITE, stroke=palette.WHITE),
)


@dataclass(frozen=True)
class MenuItem:
    id: str
    name: Text
    picture: Scene
    captioned: bool = True
    done: bool = False
    in_progress: bool = False  # choosing it goes on with the work


def menu(name: Text, options: Sequence[MenuItem], columns: int) -> Scene:
    extent = EXTENT
    if IS_NARROW.get():
        extent, columns = NARROW_EXTENT, columns * 2 // 3
    rows = max(1, math.ceil(len(options) / columns))
    width = min(LARGEST_PLATE.real, extent.width / columns)
    height = min(LARGEST_PLATE.imag, extent.height / rows)
    ground: list[Mark] = []
    targets = []
    for number, option in enumerate(options):
        row, column = divmod(number, columns)
        across = min(columns, len(options) - row * columns)
        at = extent.middle + complex(
            (column - (across - 1) / 2) * width, ((rows - 1) / 2 - row) * height
        )
        outline = box(at, width - 0.2, height - 0.2, 0.3)
        plate = Shape(outline, palette.WHITE, "#b9ad92")
        if option.in_progress:
            plate = Shape(outline, "#efe8ff", palette.GUIDE, 0.14)
        ground += [plate, *_contents(option, at, width, height)]
        states = [Phrase("menu.done")] * option.done + [
            Phrase("menu.in_progress")
        ] * option.in_progress
        spoken = Joined((option.name, *states), ", ")
        targets.append(Target(option.id, spoken, outline, group="menu"))
    return Scene(name, extent, tuple(ground), tuple(targets))


def _contents(option: MenuItem, at: Spot, width: float, height: float) -> Iterator[Mark]:
    margin, size = 0.2 + width / 12, min(0.6, width / 7.8)
    caption = 1.7 * size * option.captioned
    yield from option.picture.fitted(at + caption * 0.5j, width - margin, height - margin - caption)
    if option.captioned:
        yield Label(
            option.name,
            at - (height / 2 - 0.2 - size) * 1j,
            size,
            bold=width > 4,
            room=width - 0.45,
        )
    if option.done:
        yield from guides.tick(at + complex(width / 2 - 0.55, height / 2 - 0.55), 0.26)
    if option.in_progress:
        yield from placed(_GO_ON, at + complex(0.5 - width / 2, height / 2 - 0.5), 0.22)

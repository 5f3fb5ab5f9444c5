"""Several scenes in one."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.marks import Inset, Label, Shape
from mathgames.drawing.path import Path, Spot, box
from mathgames.drawing.scene import Extent, Scene
from mathgames.language.catalogue import Joined, Text

#: The width for a height of 1 that suits a laptop and a phone alike.
WINDOW = 4 / 3
_SHARE = 0.45  # of a scene's area, which a picture beside it takes
_GAP, _CAPTION = 0.5, 1.4
_CELL_AREA = 60


class Card(NamedTuple):
    caption: Text
    scene: Scene


def illustrated(scene: Scene, picture: Scene | None) -> Scene:
    """With a picture to its left or above it. Nothing of its own moves, so it plays as before."""
    if not (picture and scene.name):
        return picture or scene
    own, seen = scene.extent, _drawn_part(picture)
    scale = math.sqrt(_SHARE * own.width * own.height / (seen.width * seen.height))
    aside, above = min(scale, own.height / seen.height), min(scale, own.width / seen.width)
    left = own._replace(left=own.left - seen.width * aside - _GAP, right=own.left)
    top = own._replace(bottom=own.top, top=own.top + seen.height * above + _GAP)
    wide, tall = own._replace(left=left.left), own._replace(top=top.top)
    is_aside = _zoom(wide.width, wide.height) >= _zoom(tall.width, tall.height)
    extent, room, scale = (wide, left, aside) if is_aside else (tall, top, above)
    paper = Shape(box(room.middle, room.width, room.height), palette.PAPER)
    return replace(
        scene,
        name=Joined((picture.name, scene.name), " · "),
        extent=extent,
        ground=(*scene.ground, paper, _inset(picture, seen, room.middle, scale)),
    )


def gallery(name: Text, cards: Sequence[Card], window: float = WINDOW) -> tuple[Scene, list[Path]]:
    """In the rows that fill a window best, with the outline of each card.

    Scenes of one name are drawn to one scale, so that their sizes can be compared.
    """
    parts = [(card, _drawn_part(card.scene)) for card in cards]
    from statistics import median  # which is slow to load, and seldom needed

    aspect = min(max(median(seen.width / seen.height for _, seen in parts), 0.8), 3)
    width, height = math.sqrt(_CELL_AREA * aspect), math.sqrt(_CELL_AREA / aspect)
    across, down = width + 2 * _GAP, height + _CAPTION + 1.5 * _GAP
    shapes = ((columns, math.ceil(len(cards) / columns)) for columns in range(1, len(cards) + 1))
    columns, rows = max(shapes, key=lambda one: _zoom(one[0] * across, one[1] * down, window))
    marks, outlines = list[Shape | Label | Inset](), []
    for place, (card, seen) in enumerate(parts):
        alike = (part for other, part in parts if other.scene.name == card.scene.name)
        scale = min(min(width / part.width, height / part.height) for part in alike)
        middle = complex((place % columns + 0.5) * across, -(place // columns + 0.5) * down)
        outlines.append(box(middle, across - _GAP, down - _GAP, 0.4))
        marks += (
            Shape(outlines[-1], palette.PAPER, palette.SOFT_INK, 0.06),
            Label(card.caption, middle + 0.5j * height, 1.1, bold=True),
            _inset(card.scene, seen, middle - 0.5j * (_CAPTION - _GAP / 2), scale),
        )
    return Scene(name, Extent(0, -rows * down, columns * across, 0), tuple(marks)), outlines


def _zoom(width: float, height: float, window: float = WINDOW) -> float:
    return min(window / width, 1 / height)


def _inset(scene: Scene, seen: Extent, middle: Spot, scale: float) -> Inset:
    corners = complex(seen.left, seen.bottom), complex(seen.right, seen.top)
    return Inset(scene.ground, corners, middle - seen.middle * scale, scale)


def _drawn_part(scene: Scene) -> Extent:
    """Its extent, less any margin around its shapes."""
    shapes = (mark for mark in scene.ground if isinstance(mark, Shape))
    spots = [spot for shape in shapes for _, some in shape.path.steps for spot in some]
    if not spots:
        return scene.extent
    xs, ys = [spot.real for spot in spots], [spot.imag for spot in spots]
    left, bottom, right, top = scene.extent
    return Extent(max(left, min(xs)), max(bottom, min(ys)), min(right, max(xs)), min(top, max(ys)))

"""Rectangles of ink, and ways to put them together. In a box, y goes down from its top."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from mathgames.classroom.paper.layout.fonts import Font
from mathgames.drawing import palette
from mathgames.drawing.marks import Mark, Picture, Shape
from mathgames.drawing.path import Spot, box, polyline
from mathgames.drawing.scene import Extent


@dataclass(frozen=True)
class SetText:
    """Text that starts on its baseline."""

    text: str
    font: Font


@dataclass(frozen=True)
class Drawing:
    """A picture in its own units, y upwards, whose extent starts at its top left corner."""

    picture: Picture
    extent: Extent
    clipped: bool = False


Ink: TypeAlias = SetText | Drawing


@dataclass(frozen=True)
class Box:
    width: float = 0
    height: float = 0
    parts: "tuple[tuple[Spot, Box | Ink], ...]" = ()
    baseline: float = 0
    scale: float = 1  # of its parts
    keeps_next: bool = False  # a page does not end on it

    def inks(self, at: Spot = 0, scale: float = 1) -> Iterator[tuple[Ink, Spot, float]]:
        scale *= self.scale
        for offset, part in self.parts:
            if isinstance(part, Box):
                yield from part.inks(at + offset * scale, scale)
            else:
                yield part, at + offset * scale, scale

    def within(self, width: float, height: float = float("inf")) -> "Box":
        """Shrunk, if it must be."""
        if self.width <= width and self.height <= height:
            return self
        by = min(width / max(self.width, width), height / max(self.height, 1e-9))
        width, height, baseline = self.width * by, self.height * by, self.baseline * by
        return Box(width, height, ((0, self),), baseline, by, self.keeps_next)

    def padded(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        width, height = self.width + left + right, self.height + top + bottom
        parts = ((complex(left, top), self),)
        return Box(width, height, parts, self.baseline + top, keeps_next=self.keeps_next)

    def centred(self, width: float, height: float | None = None) -> "Box":
        across, down = (width - self.width) / 2, ((height or self.height) - self.height) / 2
        return self.padded(across, down, across, down)

    def kept(self) -> "Box":
        return replace(self, keeps_next=True)

    def over(self, ground: "Box") -> "Box":
        return replace(
            Box(self.width, self.height, ((0, ground), (0, self))), baseline=self.baseline
        )


def drawn(marks: Iterable[Mark], extent: Extent, unit: float = 1, *, clipped: bool = False) -> Box:
    """A picture at so many millimetres to its unit."""
    parts = ((0, Drawing(tuple(marks), extent, clipped)),)
    return Box(extent.width * unit, extent.height * unit, parts, extent.height * unit, unit)


def frame(width: float, height: float, fill: str | None = None, stroke: float = 0.25) -> Box:
    extent = Extent(0, 0, width, height)
    outline = box(extent.middle, width, height, min(1.2, height / 6))
    return drawn([Shape(outline, fill, palette.SOFT_INK, stroke)], extent)


def rule(width: float, height: float = 0, dash: float = 0) -> Box:
    """A line, with room above it."""
    line = Shape(polyline(0, width), stroke=palette.SOFT_INK, width=0.2, dash=dash)
    return drawn([line], Extent(0, 0, width, height))


def stacked(boxes: Iterable[Box], gap: float = 0) -> Box:
    """One below the other; the baseline is that of the first."""
    rows, parts, y = list(boxes), [], 0.0
    for one in rows:
        parts.append((y * 1j, one))
        y += one.height + gap
    if not rows:
        return Box()
    return Box(max(one.width for one in rows), y - gap, tuple(parts), rows[0].baseline)


def beside(boxes: Sequence[Box], gap: float = 0, align: float | None = None) -> Box:
    """Side by side: on one baseline, or aligned by their tops (0), middles (0.5) or feet (1)."""
    anchors = [one.baseline if align is None else one.height * align for one in boxes]
    level, parts, x = max(anchors, default=0), [], 0.0
    for one, anchor in zip(boxes, anchors, strict=True):
        parts.append((complex(x, level - anchor), one))
        x += one.width + gap
    height = max((at.imag + one.height for at, one in parts), default=0)
    baseline = parts[0][0].imag + boxes[0].baseline if parts else 0
    return Box(max(0, x - gap), height, tuple(parts), baseline)


def spread(left: Box, right: Box, width: float, align: float | None = None) -> Box:
    return beside([left, right], width - left.width - right.width, align)


def rows_of(
    boxes: Iterable[Box], width: float, gap: float, align: float | None = None
) -> list[Box]:
    """As many to a row as fit."""
    rows: list[list[Box]] = []
    for one in (each.within(width) for each in boxes):
        if not rows or sum(other.width + gap for other in rows[-1]) + one.width > width + 1e-6:
            rows.append([])
        rows[-1].append(one)
    return [beside(row, gap, align) for row in rows]

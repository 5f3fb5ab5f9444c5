"""A figure on squared paper, with the lines that may be its axes around it like spokes."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Path, Spot, around, box, circle, joined, polygon, polyline, spot
from mathgames.drawing.scene import Extent
from mathgames.exercises.kinds._squares import PLAIN
from mathgames.exercises.kinds.symmetries.figure import Direction, Mosaic, Pattern, Polygon, heading
from mathgames.geometry import Isometry
from mathgames.geometry.cells import Bounds
from mathgames.katamini import art
from mathgames.plane.paper import bare_paper

#: A colour and a sign, which has every symmetry of its square and reads in grey.
_MARKINGS = (
    (palette.YELLOW, circle(0, 0.2)),
    (palette.PINK, box(0, 0.36, 0.36)),
    (palette.BLUE, polygon(0.28, 0.28j, -0.28, -0.28j)),
    (palette.ORANGE, box(0, 0.56, 0.14) + box(0, 0.14, 0.56)),
)


@dataclass(frozen=True)
class Dial:
    subject: Pattern

    @cached_property
    def middle(self) -> Spot:
        return spot(self.subject.pivot)

    @cached_property
    def outline(self) -> Path:
        if isinstance(self.subject, Polygon):
            return polygon(*map(spot, self.subject.corners))
        return around(frozenset(self._signs), 0, 0)

    @cached_property
    def unit(self) -> float:
        """The radius of a knob, which a finger can hit whatever the figure's size."""
        far = max(abs(place - self.middle) for _, spots in self.outline.steps for place in spots)
        return max(far, 2) / 6.6

    @property
    def extent(self) -> Extent:
        reach, x, y = 9.3 * self.unit, self.middle.real, self.middle.imag
        return Extent(x - reach, y - reach, x + reach, y + reach)

    def ground(self) -> Picture:
        left, bottom, right, top = self.extent
        sheet = Bounds(math.floor(left), math.floor(bottom), math.ceil(right), math.ceil(top))
        edge, signs = palette.darker(palette.TEAL, 0.5), self._signs
        tiles = (
            Shape(
                art.squares(frozenset(c for c in signs if signs[c] == sign), 1), colour, edge, 0.02
            )
            for sign, colour in {PLAIN: palette.TEAL, **self._colours}.items()
        )
        return (
            *bare_paper(sheet),
            Shape(self.outline, palette.TEAL, opacity=0.75),
            *tiles,
            Shape(self._markings, palette.INK),
            Shape(self.outline, stroke=edge, width=0.12 * self.unit),
        )

    def ghost(self, move: Isometry) -> Picture:
        outline, width = self.outline.moved(move), 0.1 * self.unit
        marks = Shape(self._markings.moved(move), palette.WHITE, palette.GUIDE, width, opacity=0.85)
        edge = Shape(outline, stroke=palette.GUIDE, width=width)
        return Shape(outline, palette.GUIDE, opacity=0.25), edge, marks

    def knob(self, line: Direction, end: int) -> Spot:
        return self.middle + end * 8.1 * self.unit * heading(line)

    def spoke(self, line: Direction, end: int) -> Path:
        """What can be tapped at one end of a line: its knob, and the line almost to the middle."""
        way = (self.knob(line, end) - self.middle) / 8.1
        strip = box(4.3, 5.4, 0.6) + circle(8.1, 1.1)
        return strip.mapped(way, way * 1j, self.middle)

    def line(self, line: Direction, colour: str | None, dash: float = 0) -> Picture:
        """Faint, until it has a colour."""
        (start, end), unit = (self.knob(line, end) for end in (1, -1)), self.unit
        path = polyline(*(self.middle + (knob - self.middle) * 0.88 for knob in (start, end)))
        if colour:
            return guides.haloed(path, colour, 0.17 * unit, dash * unit)
        return (Shape(path, stroke=palette.SOFT_INK, width=0.06 * unit, dash=0.3 * unit),)

    def knobs(self, line: Direction, name: str, colour: str | None) -> Picture:
        ends, unit = [self.knob(line, end) for end in (1, -1)], self.unit
        discs = joined(circle(end, 0.92 * unit) for end in ends)
        label = Label(name, 0, 0.8 * unit, palette.WHITE if colour else palette.INK, bold=True)
        disc = Shape(discs, colour or palette.WHITE, colour or palette.SOFT_INK, 0.08 * unit)
        return disc, *(replace(label, at=end) for end in ends)

    def dot(self, colour: str | None) -> Picture:
        dot, unit = circle(self.middle, (0.5 if colour else 0.4) * self.unit), self.unit
        return (
            Shape(
                dot, colour or palette.WHITE, palette.WHITE if colour else palette.INK, 0.1 * unit
            ),
        )

    def verdict(self, at: Spot, is_right: bool) -> Picture:
        at, size = at + self.unit * (0.72 + 0.72j), 0.22 * self.unit
        sign = guides.tick(at, size) if is_right else guides.cross(at, size)
        return Shape(circle(at, 2 * size), palette.WHITE, palette.SOFT_INK, size / 5), *sign

    @property
    def _signs(self) -> dict[tuple[int, int], str]:
        return self.subject.signs if isinstance(self.subject, Mosaic) else {}

    @cached_property
    def _styles(self) -> dict[str, tuple[str, Path]]:
        return dict(zip(sorted(set(self._signs.values()) - {PLAIN}), _MARKINGS, strict=False))

    @property
    def _colours(self) -> dict[str, str]:
        return {sign: colour for sign, (colour, _) in self._styles.items()}

    @cached_property
    def _markings(self) -> Path:
        marked = ((cell, sign) for cell, sign in sorted(self._signs.items()) if sign != PLAIN)
        return joined(self._styles[sign][1].mapped(1, 1j, art.middle(at)) for at, sign in marked)

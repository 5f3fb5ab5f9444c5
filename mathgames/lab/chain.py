"""Two or three moves one after the other, and the single move that they make."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Label, Mark, Shape
from mathgames.drawing.path import arc, arrow, arrowhead, circle, polar, polyline, spot
from mathgames.drawing.scene import Sprite
from mathgames.geometry import Isometry, Point, wording
from mathgames.geometry.isometry import IDENTITY
from mathgames.lab import buttons, figure_art
from mathgames.lab.bench import Bench, adjusted
from mathgames.lab.setting import Setting
from mathgames.lab.subject import Subject
from mathgames.lab.tool import Tool
from mathgames.language.catalogue import Phrase, Text
from mathgames.play.screen import Entry, Note, View

MOST_MOVES = 3

#: Where a new tool goes, and which way it lies: the first place that is free.
_PLACES = ((Point(-2, 0), Point(0, 4)), (Point(1, 1), Point(3, 3)), (Point(4, -2), Point(3, 0)))


def product_of(steps: Sequence[Isometry]) -> Isometry:
    return reduce(lambda done, step: step @ done, steps, IDENTITY)


def entries(steps: tuple[Isometry, ...]) -> tuple[Entry, ...]:
    """For the panel: the single move, with the product of the matrices, and then each step."""
    each = (Entry(Phrase("lab.entry.step", rank=rank), step) for rank, step in enumerate(steps, 1))
    single = Entry(Phrase("lab.entry.single"), product_of(steps), factors=steps[::-1])
    return (single, *each) if len(steps) > 1 else tuple(each)


@dataclass(frozen=True)
class Chain:
    tools: tuple[Tool, ...] = tuple(Tool.new("mirror", *place) for place in _PLACES[:2])

    @property
    def move(self) -> Isometry:
        return product_of(self.steps)

    @property
    def swapped(self) -> "Chain":
        return Chain(self.tools[::-1])

    @property
    def steps(self) -> tuple[Isometry, ...]:
        return tuple(tool.move for tool in self.tools)

    def play(self, words: Sequence[str], subject: Subject) -> "Chain":
        match words:
            case ["add", kind]:
                taken = {tool.handles["whole"] for tool in self.tools}
                fresh = (Tool.new(kind, *place) for place in _PLACES)
                return Chain(
                    (*self.tools, min(fresh, key=lambda one: one.handles["whole"] in taken))
                )
            case ["remove"]:
                return Chain(self.tools[:-1])
            case ["swap"]:
                return self.swapped
        return Chain(adjusted(self.tools, words))

    def view(self, setting: Setting) -> View:
        bench, count = Bench(self.tools, setting), len(self.tools)
        findings = (*self._single_move(bench), *self._other_order(bench)) if count > 1 else ()
        return View(
            bench.scene(Sprite(findings)),
            self._note(bench),
            (
                *buttons.additions(setting.voice, enabled=count < MOST_MOVES),
                buttons.action("remove", "Delete", enabled=count > 0),
                buttons.action("swap", "s", enabled=count > 1),
                buttons.aside("construction", "c", setting.construction),
                buttons.aside("zoom", "z", setting.sees_all),
                buttons.aside("gallery", "f"),
            ),
            Phrase("lab.chain.help"),
            entries(self.steps),
        )

    def _note(self, bench: Bench) -> Note:
        setting = bench.setting
        if len(self.tools) < 2:
            return Note(Phrase("lab.chain.second" if self.tools else "lab.chain.first"))
        if setting.last == "swap":
            commutes = self.move == self.swapped.move
            return Note(Phrase("lab.chain.commutes" if commutes else "lab.chain.differs"))
        if bench.overflows:
            return Note(Phrase("lab.note.overflow"))
        if not setting.last:
            return Note(Phrase("lab.chain.start"))
        single = wording.describe(self.move, setting.voice)
        return Note(self._law() or Phrase("lab.chain.single", move=single))

    def _law(self) -> Text | None:
        """What holds of any two tools like these."""
        kinds, move = [tool.kind for tool in self.tools], self.move
        if move.kind == "identity":
            return Phrase("lab.chain.cancels")
        if kinds == ["half", "half"]:
            return Phrase("lab.chain.half_turns")
        if kinds != ["mirror", "mirror"]:
            return None
        if move.vector:
            return Phrase("lab.chain.parallel")
        half = Fraction(round(math.degrees(math.acos(move.east.x)) * 5), 10)
        # Of rational turns, only quarter turns and half-turns have whole degrees.
        key = "lab.chain.crossing_about" if move.east.x * move.east.y else "lab.chain.crossing"
        return Phrase(key, angle=half, twice=2 * half)

    def _single_move(self, bench: Bench) -> Iterator[Mark]:
        """In green: what it is made about, and the way that it takes the point A."""
        move, unit = self.move, bench.window.unit
        point = bench.setting.subject.points["A"]
        start, end = spot(point), spot(move(point))
        if move.centre:
            centre = spot(move.centre)
            yield Shape(circle(centre, 0.5 * unit), stroke=palette.GOOD, width=0.1 * unit)
            if start != end:
                degrees = math.degrees(math.atan2(move.east.y, move.east.x))
                sweep = arc(0, 1, 0, degrees).mapped(start - centre, (start - centre) * 1j, centre)
                head = arrowhead(
                    end, (end - centre) * polar(1, math.copysign(90, degrees)), unit / 2
                )
                yield Shape(sweep + head, stroke=palette.GOOD, width=0.08 * unit)
        elif start != end:
            yield Shape(arrow(start, end, unit / 2), stroke=palette.GOOD, width=0.08 * unit)
        if move.axis:
            ends = bench.window.chord(spot(move.axis.point), spot(move.axis.direction))
            yield from guides.haloed(polyline(*ends), palette.GOOD, 0.08 * unit, 0.3 * unit)

    def _other_order(self, bench: Bench) -> Iterator[Mark]:
        subject, other, unit = bench.setting.subject, self.swapped.move, bench.window.unit
        if bench.setting.last == "swap" and other != self.move:
            path = figure_art.outline(subject).moved(other)
            yield Shape(path, stroke=palette.SOFT_INK, width=0.06 * unit, dash=0.16 * unit)
            top = max(other(corner).y for corner in subject.corners) + 0.5 * unit
            at = complex(other(subject.middle).x, top)
            yield Label(Phrase("lab.chain.before"), at, 0.42 * unit, palette.SOFT_INK, bold=True)

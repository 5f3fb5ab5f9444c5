"""Two or three moves one after the other, and the single move that they make."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from mathgames.drawing.marks import Mark
from mathgames.drawing.scene import Sprite
from mathgames.geometry import Isometry, Point, wording
from mathgames.geometry.isometry import composed
from mathgames.lab import buttons, chain_art
from mathgames.lab.bench import Bench, adjusted
from mathgames.lab.setting import Setting
from mathgames.lab.subject import Subject
from mathgames.lab.tool import Tool
from mathgames.language.catalogue import Phrase, Text
from mathgames.play.screen import Entry, Note, View

MOST_MOVES = 3

#: Where a new tool goes, and which way it lies: the first place that is free.
_PLACES = ((Point(-2, 0), Point(0, 4)), (Point(2, 2), Point(3, 3)), (Point(4, -2), Point(3, 0)))


def entries(steps: tuple[Isometry, ...]) -> tuple[Entry, ...]:
    """For the panel: the single move, with the product of the matrices, and then each step."""
    each = (Entry(Phrase("lab.entry.step", rank=rank), step) for rank, step in enumerate(steps, 1))
    single = Entry(Phrase("lab.entry.single"), composed(steps), factors=steps[::-1])
    return (single, *each) if len(steps) > 1 else tuple(each)


@dataclass(frozen=True)
class Chain:
    tools: tuple[Tool, ...] = tuple(Tool.new("mirror", *place) for place in _PLACES[:2])

    @property
    def move(self) -> Isometry:
        return composed(self.steps)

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
        return View(
            bench.scene(Sprite(tuple(self._findings(bench)))),
            self._note(bench),
            (
                *buttons.additions(setting.voice, enabled=count < MOST_MOVES),
                buttons.action("remove", "Delete", enabled=count > 0),
                buttons.action("swap", "s", enabled=count > 1),
                buttons.aside("construction", "c", setting.construction),
                buttons.zoom(setting, overflows=bench.overflows),
                buttons.aside("gallery", "f"),
            ),
            Phrase("lab.chain.help"),
            entries(self.steps),
        )

    def _findings(self, bench: Bench) -> Iterator[Mark]:
        subject, other = bench.setting.subject, self.swapped.move
        if len(self.tools) > 1:
            yield from chain_art.single_move(self.move, subject, bench.window)
        if bench.setting.last == "swap" and other != self.move:
            yield from chain_art.other_order(other, subject, bench.window)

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

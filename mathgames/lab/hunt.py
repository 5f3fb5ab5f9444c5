"""Looking for a figure's own axes and centre: where does it cover its image?"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from mathgames.drawing import palette
from mathgames.drawing.confetti import confetti
from mathgames.drawing.marks import Mark, Shape
from mathgames.drawing.path import box, circle, polyline, spot
from mathgames.drawing.scene import Scene
from mathgames.geometry import Isometry, Point
from mathgames.lab import buttons, figure_art
from mathgames.lab.bench import adjusted
from mathgames.lab.figure_art import Drawn
from mathgames.lab.setting import Setting
from mathgames.lab.subject import Subject
from mathgames.lab.tool import KINDS, Tool
from mathgames.lab.tool_art import HALF, Rigged
from mathgames.lab.window import FARTHEST, Window
from mathgames.language.catalogue import Joined, Phrase
from mathgames.play.screen import Entry, Note, View

SOUGHT = ("mirror", "half", "turn")  # on a grid, no figure has any other symmetry


def kind_of(move: Isometry) -> str:
    return "mirror" if move.flips else "half" if move.is_half_turn else "turn"


@dataclass(frozen=True)
class Hunt:
    tool: Tool
    found: frozenset[Isometry] = frozenset()

    @classmethod
    def of(cls, subject: Subject, kind: str = "mirror") -> "Hunt":
        """The tool starts at the figure's side, where it is no answer."""
        (_, bottom), (right, top) = subject.box
        low, high = (min(max(y, -FARTHEST), FARTHEST) for y in (math.floor(bottom), math.ceil(top)))
        at = Point(math.ceil(right), HALF * (low + high))
        return cls(Tool.new(kind, at, Point(0, HALF * (high - low))))

    @property
    def move(self) -> Isometry:
        return self.tool.move

    @property
    def steps(self) -> tuple[Isometry, ...]:
        return (self.move,)

    def play(self, words: Sequence[str], subject: Subject) -> "Hunt":
        match words:
            case ["pick", kind]:
                same = kind == self.tool.kind
                return self if same else replace(self, tool=Hunt.of(subject, kind).tool)
            case ["reveal"]:
                return replace(self, found=frozenset(_proper(subject)))
        (tool,) = adjusted((self.tool,), words)
        move = tool.move
        # A quarter turn brings its half-turn and its opposite with it.
        powers = {move, move @ move, move.inverse()} if move in subject.symmetries else set()
        return Hunt(tool, self.found | powers.intersection(_proper(subject)))

    def view(self, setting: Setting) -> View:
        kinds = [
            kind
            for kind in SOUGHT
            if setting.voice.has_reached(KINDS[kind]) or kind == self.tool.kind
        ]
        sought = [move for move in _proper(setting.subject) if kind_of(move) in kinds]
        found = [move for move in sought if move in self.found]
        missing = [kind_of(move) for move in sought if move not in self.found]
        entries = (Entry(Phrase("lab.entry.found"), move) for move in found if move != self.move)
        title = Phrase("lab.entry.found" if self.move in found else "lab.entry.trial")
        return View(
            self._scene(setting, found, celebrates=setting.last == "check" and not missing),
            self._note(setting, _tally(found, kinds), missing),
            (
                *buttons.picks(setting.voice, self.tool.kind, SOUGHT),
                buttons.action("watch", "w"),
                buttons.action("check", "o"),
                buttons.action("reveal"),
                buttons.aside("next", "n"),
                buttons.aside("gallery", "f"),
            ),
            "",
            (Entry(title, self.move), *entries),
        )

    def _note(self, setting: Setting, tally: Phrase | Joined, missing: list[str]) -> Note:
        kind = self.tool.kind
        if setting.last == "check" and missing:
            return Note(Phrase(f"lab.hunt.missing.{min(missing, key=SOUGHT.index)}"), "bad")
        if setting.last == "check":
            return Note(Phrase("lab.hunt.complete", tally=tally), "good")
        if setting.last == "reveal":
            return Note(Phrase("lab.hunt.revealed", tally=tally))
        if self.move in setting.subject.symmetries:
            covers = Phrase(f"lab.note.covers.{kind}")
            return Note(Joined((covers, Phrase("lab.hunt.more"))), "good")
        if setting.last == "drag" and _halves(self.tool, setting.subject):
            return Note(Phrase("lab.hunt.halves"))
        return Note(Phrase(f"lab.hunt.start.{'mirror' if kind == 'mirror' else 'centre'}"))

    def _scene(self, setting: Setting, found: list[Isometry], *, celebrates: bool) -> Scene:
        subject, margin = setting.subject, Point(1, 1)
        shown = (subject.box[0] - margin, subject.box[1] + margin, self.tool.start, self.tool.end)
        window = Window.around(shown, subject.middle)
        unit, rigged, drawn = window.unit, Rigged(self.tool, window), Drawn.fixed(subject)
        followers = (
            *drawn.moved(rigged.frame).body(unit, rigged.colours.tint, 0.55),
            *rigged.lines(),
            *rigged.grips(),
        )
        traced = [self.move] if setting.last in ("pick", "watch") else []
        stars = confetti(window.middle, window.size) if celebrates else ()
        return Scene(
            Phrase("lab.scene", figure=subject.title),
            window.extent,
            (*setting.paper(window), *figure_art.still(subject, unit), *_marks(found, window)),
            tuple(rigged.targets(fine=True)),
            (*figure_art.tracings(subject, traced, unit), *stars),
            followers=followers,
        )


def in_order(symmetries: Iterable[Isometry]) -> list[Isometry]:
    """The identity, the turns from the least to the greatest, and the reflections."""
    return sorted(
        symmetries, key=lambda move: (move.flips, cmath.phase(spot(move.east)) % math.tau)
    )


def _proper(subject: Subject) -> list[Isometry]:
    return in_order(subject.symmetries)[1:]


def _halves(tool: Tool, subject: Subject) -> bool:
    """Whether a mirror cuts the figure into two equal halves, as any line through its centre."""
    centres = (move.centre for move in subject.symmetries if move.is_half_turn)
    return tool.has_axis and any(centre and tool.move(centre) == centre for centre in centres)


def _tally(found: list[Isometry], sought: list[str]) -> Joined:
    kinds = list(map(kind_of, found))
    axes = kinds.count("mirror")
    parts = [Phrase("lab.hunt.axes", count=axes) if axes else Phrase("lab.hunt.no_axis")]
    if "half" in sought:
        parts.append(Phrase("lab.hunt.centre" if "half" in kinds else "lab.hunt.no_centre"))
    if "turn" in kinds:
        parts.append(Phrase("lab.hunt.quarter"))
    return Joined(tuple(parts), ", ")


def _marks(found: Iterable[Isometry], window: Window) -> Iterator[Mark]:
    unit = window.unit
    for move in found:
        if move.axis:
            ends = window.chord(spot(move.axis.point), spot(move.axis.direction))
            yield Shape(polyline(*ends), stroke=palette.GOOD, width=0.1 * unit, dash=0.3 * unit)
        elif move.centre and move.is_half_turn:
            yield Shape(
                circle(spot(move.centre), 0.2 * unit), palette.GOOD, palette.WHITE, unit / 16
            )
        elif move.centre:
            yield Shape(box(spot(move.centre), unit, unit), stroke=palette.GOOD, width=0.08 * unit)

"""Looking for a figure's own axes and centre: where does it cover its image?"""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from mathgames.drawing.path import spot
from mathgames.geometry import Isometry, Point
from mathgames.lab import buttons, hunt_art
from mathgames.lab.bench import adjusted
from mathgames.lab.setting import Setting
from mathgames.lab.subject import Subject
from mathgames.lab.tool import KINDS, Tool
from mathgames.lab.tool_art import HALF
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.window import FARTHEST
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
        (left, bottom), (right, top) = subject.box
        arm = math.ceil(max(right - left, top - bottom) / 2)
        low, high = (
            min(max(round(subject.middle.y) + y, -FARTHEST), FARTHEST) for y in (-arm, arm)
        )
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
            kind for kind in SOUGHT if setting.voice.knows(KINDS[kind]) or kind == self.tool.kind
        ]
        sought = [move for move in _proper(setting.subject) if kind_of(move) in kinds]
        found = [move for move in sought if move in self.found]
        missing = [kind_of(move) for move in sought if move not in self.found]
        entries = (Entry(Phrase("lab.entry.found"), move) for move in found if move != self.move)
        title = Phrase("lab.entry.found" if self.move in found else "lab.entry.trial")
        is_done = setting.last == "check" and not missing
        return View(
            hunt_art.scene(self.tool, setting, found, celebrates=is_done),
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

    def _note(self, setting: Setting, tally: Text, missing: list[str]) -> Note:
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


def _tally(found: list[Isometry], sought: list[str]) -> Text:
    kinds = list(map(kind_of, found))
    count = kinds.count("mirror")
    axes = Phrase("lab.hunt.axes", count=count) if count else Phrase("lab.hunt.no_axis")
    if "half" not in sought:
        return axes
    centre = "quarter" if "turn" in kinds else "centre" if "half" in kinds else "no_centre"
    return Phrase(f"lab.hunt.{centre}", axes=axes)

"""All that undo restores: the figure, and where each activity stands."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mathgames.geometry import Isometry
from mathgames.geometry.affine import Affine
from mathgames.lab.chain import Chain
from mathgames.lab.hunt import Hunt
from mathgames.lab.matrix import Matrix
from mathgames.lab.one_move import OneMove
from mathgames.lab.setting import Activity, points_in
from mathgames.lab.square import Square
from mathgames.lab.subject import GALLERY, Subject, polygon_of
from mathgames.lab.tool import Tool

#: The activities, and the notion that puts each in front.
ACTIVITIES = {
    "move": "axis",
    "axes": "axis",
    "chain": "composition",
    "matrix": "matrix",
    "square": "composition",
}


@dataclass(frozen=True)
class Work:
    subject: Subject
    opened: str
    axes: Hunt
    move: OneMove = field(default_factory=OneMove)
    chain: Chain = field(default_factory=Chain)
    matrix: Matrix = field(default_factory=Matrix)
    square: Square = field(default_factory=Square)
    start: "Work | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def opening(cls, subject: Subject, opened: str) -> "Work":
        return cls(subject, opened, Hunt.of(subject))

    @property
    def activity(self) -> Activity:
        activity: Activity = getattr(self, self.opened)
        return activity

    def begun(self) -> "Work":
        """This work as the one that "start again" comes back to."""
        return replace(self, start=self)

    def restarted(self) -> "Work":
        """The open activity as it began; a hunt starts again on the figure that it is at."""
        if self.opened == "axes":
            return self._with(Hunt.of(self.subject))
        start = self.start or self
        work = self if self.opened == "square" else self._on(start.subject)
        return work._with(getattr(start, self.opened))

    def play(self, move: str) -> "Work":
        words = move.split()
        if subject := self._subject_after(words):
            return self._on(subject)
        match words:
            case ["open", name]:
                return replace(self, opened=name)
            case ["entries", *numbers]:
                return replace(self, opened="matrix", matrix=Matrix(Affine(*points_in(numbers))))
            case ["tools", *numbers]:
                return self._with_tools(numbers)
        return self._with(self.activity.play(words, self.subject))

    def _on(self, subject: Subject) -> "Work":
        if subject == self.subject:
            return self
        return replace(self, subject=subject, axes=Hunt.of(subject))

    def _with(self, activity: Activity) -> "Work":
        change: dict[str, Any] = {self.opened: activity}
        return replace(self, **change)

    def _with_tools(self, numbers: Sequence[str]) -> "Work":
        """Six numbers for each move: the columns of its matrix."""
        columns = points_in(numbers)
        tools = [Tool.of(Isometry(*columns[at : at + 3])) for at in range(0, len(columns), 3)]
        if len(tools) == 1 and self.opened != "chain":
            return replace(self, opened="move", move=OneMove(*tools))
        return replace(self, opened="chain", chain=Chain(tuple(tools)))

    def _subject_after(self, words: Sequence[str]) -> Subject | None:
        subject = self.subject
        match words:
            case ["figure", name]:
                return Subject.named(name)
            case ["next"]:
                rank = GALLERY.index(subject.name) + 1 if subject.name in GALLERY else 0
                return Subject.named(GALLERY[rank % len(GALLERY)])
            case ["polygon", *numbers]:
                return Subject.own(polygon_of(points_in(numbers)))
            case ["drag", "figure", *place]:
                return subject.shifted(points_in(place)[0] - subject.middle)
            case ["drag", handle, *place] if handle.startswith("corner."):
                return subject.with_corner(int(handle.removeprefix("corner.")), *points_in(place))
        return None

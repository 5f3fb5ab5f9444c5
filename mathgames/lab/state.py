"""All that undo restores: the figure, and where each activity stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any

from mathgames.geometry.affine import Affine
from mathgames.lab.activity import Activity, points_in
from mathgames.lab.axes import AxisSearch
from mathgames.lab.chain import SeveralMoves
from mathgames.lab.figure import CARP, DIAGRAM, GALLERY, REGULAR, LabFigure, polygon_of
from mathgames.lab.matrix import MatrixMove
from mathgames.lab.one_move import OneMove
from mathgames.lab.square import SquareTable
from mathgames.lab.tool import tools_for
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import InputError, UnreadableError, one_of
from mathgames.plane.diagram_text import read_diagram
from mathgames.plane.paper import PLAIN, SQUARED, TRIANGULAR

#: The activities, and the notion that puts each in front.
ACTIVITIES = {
    "move": "axis",
    "axes": "axis",
    "chain": "composition",
    "matrix": "matrix",
    "square": "composition",
}
PAPERS = (SQUARED, TRIANGULAR, PLAIN)


@dataclass(frozen=True)
class LabState:
    subject: LabFigure
    opened: str
    axes: AxisSearch
    move: OneMove = field(default_factory=OneMove)
    chain: SeveralMoves = field(default_factory=SeveralMoves)
    matrix: MatrixMove = field(default_factory=MatrixMove)
    square: SquareTable = field(default_factory=SquareTable)
    ruling: str = SQUARED
    start: "LabState | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def after(cls, opening: Iterable[str]) -> "LabState":
        """The state that some moves set up, and that "start again" comes back to."""
        carp = LabFigure.named(CARP)
        state = reduce(cls.play, opening, cls(carp, "move", AxisSearch.of(carp)))
        return replace(state, start=state)

    @property
    def activity(self) -> Activity:
        activity: Activity = getattr(self, self.opened)
        return activity

    def restarted(self) -> "LabState":
        """The open activity as it began; a search starts again on the figure that it is at."""
        if self.opened == "axes":
            return self._with(AxisSearch.of(self.subject))
        start = self.start or self
        state = self if self.opened == "square" else self._on(start.subject)
        return state._with(getattr(start, self.opened))

    def play(self, move: str) -> "LabState":
        try:
            return self._play(move.split())
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, ZeroDivisionError) as error:
            # Only a damaged save holds a move with a word too many, too few or unknown.
            raise UnreadableError(Phrase("lab.error.unknown")) from error

    def _play(self, words: Sequence[str]) -> "LabState":
        if subject := self._subject_after(words):
            return self._on(subject)
        match words:
            case ["open", name]:
                return replace(self, opened=one_of("activity", name, ACTIVITIES))
            case ["paper", ruling]:
                return replace(self, ruling=one_of("paper", ruling, PAPERS))
            case ["entries", *numbers]:
                return replace(
                    self, opened="matrix", matrix=MatrixMove(Affine(*points_in(numbers)))
                )
            case ["tools", *numbers]:
                return self._with_tools(numbers)
        return self._with(self.activity.play(words, self.subject))

    def _on(self, subject: LabFigure) -> "LabState":
        if subject == self.subject:
            return self
        return replace(self, subject=subject, axes=AxisSearch.of(subject))

    def _with(self, activity: Activity) -> "LabState":
        change: dict[str, Any] = {self.opened: activity}
        return replace(self, **change)

    def _with_tools(self, numbers: Sequence[str]) -> "LabState":
        """Six numbers for each move: the columns of its matrix."""
        columns = points_in(numbers)
        moves = (Affine(*columns[at : at + 3]) for at in range(0, len(columns), 3))
        tools = [tool for move in moves for tool in tools_for(move, self.subject.diagram.names)]
        if len(tools) == 1 and self.opened != "chain":
            return replace(self, opened="move", move=OneMove(*tools))
        return replace(self, opened="chain", chain=SeveralMoves(tuple(tools)))

    def _subject_after(self, words: Sequence[str]) -> LabFigure | None:
        subject = self.subject
        match words:
            case ["figure", name]:
                return LabFigure.named(name)
            case ["next"]:
                names = REGULAR if subject.diagram and subject.name != DIAGRAM else GALLERY
                rank = names.index(subject.name) + 1 if subject.name in names else 0
                return LabFigure.named(names[rank % len(names)])
            case ["diagram", *text]:
                return LabFigure.showing(read_diagram(" ".join(text)))
            case ["of", *text]:
                return subject.moving(" ".join(text))
            case ["lettered", names, *numbers]:
                return LabFigure.own(polygon_of(points_in(numbers)), tuple(names.split(",")))
            case ["polygon", *numbers]:
                return LabFigure.own(polygon_of(points_in(numbers)))
            case ["drag", "figure", *place]:
                return subject.shifted(points_in(place)[0] - subject.middle)
            case ["drag", handle, *place] if handle.startswith("corner."):
                return subject.with_corner(int(handle.removeprefix("corner.")), *points_in(place))
        return None

"""What every activity is told, and what it offers in return."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, Self

from mathgames.drawing.marks import Picture
from mathgames.drawing.path import Spot, spot
from mathgames.geometry import Point, Similarity
from mathgames.geometry.affine import Affine
from mathgames.geometry.numbers import Exact
from mathgames.lab.figure import LabFigure
from mathgames.lab.tool import Tool
from mathgames.language.voice import Voice
from mathgames.notation import read_number
from mathgames.notation.numbers import modest, worked_out
from mathgames.notation.text import in_signs
from mathgames.plane.paper import SQUARED
from mathgames.plane.window import Window
from mathgames.play.screen import View


@dataclass(frozen=True)
class Context:
    subject: LabFigure
    ruling: str
    voice: Voice  # its level says what is in front
    construction: bool
    sees_all: bool
    last: str  # the first word of the move that led here, if it was just played

    def window(self, handles: Iterable[Point], images: Iterable[Spot]) -> Window:
        shown = (
            *map(spot, (*self.subject.landmarks, *handles)),
            *(images if self.sees_all else ()),
        )
        return Window.around(shown, least=Window().size, ruling=self.ruling)

    @property
    def has_coordinates(self) -> bool:
        return self.ruling == SQUARED and self.voice.knows("coordinates")

    def paper(self, window: Window) -> Picture:
        return window.paper(graduated=self.has_coordinates)


class Activity(Protocol):
    @property
    def move(self) -> Affine:
        """What it does to the figure."""
        ...

    @property
    def steps(self) -> tuple[Similarity, ...]:
        """The moves that make that one, in order."""
        ...

    @property
    def tools(self) -> tuple[Tool, ...]: ...

    def play(self, words: Sequence[str], subject: LabFigure) -> Self: ...

    def view(self, context: Context) -> View: ...


def spell(points: Iterable[Point]) -> str:
    """Points as the words of a move, exactly."""
    return " ".join(str(modest(part)) for point in points for part in point)


def number_in(word: str) -> Exact:
    return read_number(word, "en") if word.isascii() else worked_out(in_signs(word))


def points_in(words: Sequence[str]) -> tuple[Point, ...]:
    numbers = list(map(number_in, words))
    return tuple(map(Point, numbers[::2], numbers[1::2]))

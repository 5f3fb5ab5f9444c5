"""What every activity is told, and what it offers in return."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol, Self

from mathgames.drawing.marks import Picture
from mathgames.geometry import Isometry, Point
from mathgames.geometry.affine import Affine
from mathgames.geometry.numbers import rational
from mathgames.lab.figure import LabFigure
from mathgames.language.voice import Voice
from mathgames.notation.rationals import modest
from mathgames.plane.window import Window
from mathgames.play.screen import View


@dataclass(frozen=True)
class Context:
    subject: LabFigure
    voice: Voice  # its level says what is in front
    construction: bool
    sees_all: bool
    last: str  # the first word of the move that led here, if it was just played

    def window(self, handles: Iterable[Point], images: Iterable[Point]) -> Window:
        shown = (*self.subject.corners, *handles, *(images if self.sees_all else ()))
        return Window.around(shown, least=Window().size)

    def paper(self, window: Window) -> Picture:
        return window.paper(graduated=self.voice.knows("coordinates"))


class Activity(Protocol):
    @property
    def move(self) -> Affine:
        """What it does to the figure."""
        ...

    @property
    def steps(self) -> tuple[Isometry, ...]:
        """The isometries that make that move, in order."""
        ...

    def play(self, words: Sequence[str], subject: LabFigure) -> Self: ...

    def view(self, context: Context) -> View: ...


def spell(points: Iterable[Point]) -> str:
    """Points as the words of a move, which hold only fractions."""
    return " ".join(str(modest(rational(part))) for point in points for part in point)


def points_in(words: Sequence[str]) -> tuple[Point, ...]:
    numbers = list(map(Fraction, words))
    return tuple(map(Point, numbers[::2], numbers[1::2]))

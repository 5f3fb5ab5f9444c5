"""What every activity is told, what it offers in return, and how it words a move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Protocol, Self

from mathgames.drawing.marks import Picture
from mathgames.drawing.path import Spot, spot
from mathgames.geometry import Point, Similarity, wording
from mathgames.geometry.affine import Affine
from mathgames.geometry.numbers import Exact, rounded
from mathgames.geometry.wording import LinearExpression
from mathgames.lab.figure import LabFigure
from mathgames.lab.tool import Tool
from mathgames.lab.window import Window
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.voice import Voice
from mathgames.notation import read_number
from mathgames.notation.numbers import modest, worked_out
from mathgames.notation.text import in_signs
from mathgames.plane.paper import SQUARED
from mathgames.play.screen import Entry, View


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


@dataclass(frozen=True)
class WithOneTool:
    tool: Tool

    @property
    def move(self) -> Similarity:
        return self.tool.move

    @property
    def steps(self) -> tuple[Similarity, ...]:
        return (self.move,)

    @property
    def tools(self) -> tuple[Tool, ...]:
        return (self.tool,)


def spell(points: Iterable[Point]) -> str:
    """Points as the words of a move, exactly."""
    return " ".join(str(modest(part)) for point in points for part in point)


def number_in(word: str) -> Exact:
    return read_number(word, "en") if word.isascii() else worked_out(in_signs(word))


def points_in(words: Sequence[str]) -> tuple[Point, ...]:
    numbers = list(map(number_in, words))
    return tuple(map(Point, numbers[::2], numbers[1::2]))


def entry(title: Text, move: Similarity, context: Context, *remarks: Text) -> Entry:
    """A rule needs axes on the paper, and cosines are no help before matrices are taught."""
    has_rule = context.ruling == SQUARED and (move.is_rational or context.voice.knows("matrix"))
    return Entry(title, move, remarks=remarks, words=in_terms(move, context), has_rule=has_rule)


def in_terms(move: Similarity, context: Context) -> Phrase | None:
    """None where the usual words will do: those by coordinates, on paper that has them."""
    diagram, centre, axis = context.subject.diagram, move.centre, move.axis
    voice, is_bare = context.voice, context.ruling != SQUARED
    name = diagram.names.get(centre, "") if centre else ""
    line = diagram.name_of_line(axis) if axis else ""
    # Where a point or a line has a name, any level can be told it.
    teller = Voice(voice.lang, "lycee" if name or line else "6e")
    if centre and move.kind == "rotation" and (name or is_bare):
        return wording.turn_about(name, move.east, teller)
    if move.kind == "homothety" and move.ratio and (name or is_bare):
        key = "geometry.homothety" if name else "lab.told.homothety"
        return Phrase(key, centre=name, ratio=move.ratio)
    if axis and move.kind == "reflection" and (line or is_bare):
        told = Phrase("geometry.axis.equation", line=line) if line else axis.described(teller)
        return Phrase("geometry.reflection", axis=told)
    if move.kind == "translation" and voice.knows("vector"):
        for start, point in diagram.points:
            if end := diagram.names.get(move(point)):
                return Phrase("lab.told.takes", start=start, end=end)
        return Phrase("lab.told.arrow") if is_bare else None
    return None if voice.knows("matrix") else _roughly(move, voice)


def _roughly(move: Similarity, voice: Voice) -> Phrase | None:
    """With a rounded centre or axis, since 1 + tan(80°) cannot be read off the paper."""
    centre, axis = move.centre, move.axis
    if move.kind == "rotation" and centre and not centre.is_rational:
        return wording.turn_about(Joined(("≈", to_hundredths(centre)), ""), move.east, voice)
    if move.kind == "reflection" and axis and axis.direction.x and not move.is_rational:
        slope, height = to_hundredths(Point(axis.direction.y, axis.point.y))
        line = Joined(("y", "≈", LinearExpression(slope, Fraction(0), height)), "\u00a0")
        told = Phrase("geometry.axis.equation", line=line)
        return Phrase("geometry.reflection", axis=told) if voice.knows("coordinates") else None
    return None


def to_hundredths(point: Point) -> Point:
    return Point(rounded(point.x, 2), rounded(point.y, 2))


def sizes(steps: Iterable[Similarity]) -> Phrase:
    """What some moves do, in a row, to lengths and areas."""
    factor = prod(abs(step.ratio or 1) for step in steps)
    if factor == 1:
        return Phrase("lab.remark.rigid")
    return Phrase("lab.remark.resized", lengths=factor, areas=factor * factor)

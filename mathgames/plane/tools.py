"""Showing a move on the paper: a tool, and the one or two pins that it takes."""

from collections.abc import Sequence
from dataclasses import dataclass

from mathgames.drawing import icons
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import arrow, polyline
from mathgames.geometry import Isometry, Line, Point, glide_reflection, reflection, translation
from mathgames.geometry.moves import about
from mathgames.language.catalogue import Phrase
from mathgames.plane.moves import HALF_TURN, LEFT_TURN, RIGHT_TURN, linear_part
from mathgames.plane.paper import Paper
from mathgames.play.screen import Button

_SLIDE = (Shape(arrow(-0.8 - 0.4j, 0.8 + 0.4j, 0.55), stroke="currentColor", width=0.17),)
_GLIDE = (
    Shape(arrow(-0.9, 0.9, 0.4), stroke="currentColor", width=0.14),
    Shape(polyline(-0.8 + 0.3j, -0.8 + 0.9j, -0.1 + 0.3j), fill="currentColor"),
    Shape(polyline(-0.1 - 0.3j, -0.1 - 0.9j, 0.6 - 0.3j), fill="currentColor"),
)
_TURNS = {"centre": HALF_TURN, "left": LEFT_TURN, "right": RIGHT_TURN}

#: Each tool's kind of move, and its picture.
TOOLS: dict[str, tuple[str, Picture]] = {
    "axis": ("axis", icons.FLIP_SIDEWAYS),
    "centre": ("centre", icons.HALF_TURN),
    "vector": ("vector", _SLIDE),
    "left": ("rotation", icons.TURN_LEFT),
    "right": ("rotation", icons.TURN_RIGHT),
    "glide": ("glide", _GLIDE),
}


def tool_button(tool: str, *, is_chosen: bool) -> Button:
    return Button(tool, Phrase(f"identify.tool.{tool}"), TOOLS[tool][1], pressed=is_chosen)


def pins_for(tool: str) -> int:
    return 1 if tool in _TURNS else 2


@dataclass(frozen=True)
class Pick:
    tool: str
    points: tuple[Point, ...]

    @classmethod
    def of(cls, move: Isometry, paper: Paper, corners: Sequence[Point]) -> "Pick | None":
        """How a move is shown on some paper, if it can be; an arrow starts at a corner."""
        axis, centre, vector = move.axis, move.centre, move.vector
        if centre:
            tools = [tool for tool, turn in _TURNS.items() if turn == linear_part(move)]
            return cls(tools[0], (centre,)) if tools and paper.has_node(centre) else None
        if vector:
            starts = paper.nodes_on(axis) if axis else filter(paper.has_node, corners)
            ends = ((start, start + vector) for start in starts if paper.has_node(start + vector))
            return next((cls("glide" if axis else "vector", pair) for pair in ends), None)
        nodes = paper.nodes_on(axis) if axis else []
        inner = nodes[1:-1] if len(nodes) > 3 else nodes
        return cls("axis", (inner[0], inner[-1])) if len(inner) > 1 else None

    @property
    def move(self) -> Isometry | None:
        """None until there are enough different points."""
        if not self.tool or len(set(self.points)) < pins_for(self.tool):
            return None
        if self.tool in _TURNS:
            return about(self.points[0], _TURNS[self.tool])
        return move_between(self.tool, *self.points)


def move_between(family: str, start: Point, end: Point) -> Isometry:
    """The move that two points show: its "axis", its "vector", or both for a "glide"."""
    if family == "vector":
        return translation(end - start)
    axis = Line(start, end)
    return reflection(axis) if family == "axis" else glide_reflection(axis, end - start)

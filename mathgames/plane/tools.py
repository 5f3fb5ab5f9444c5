"""Showing a move on the paper: a tool, the one or two pins that it takes, and any numbers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from mathgames.drawing import icons
from mathgames.drawing.icons import INK, stroked
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import arc, arrow, polar, polygon, polyline
from mathgames.geometry import (
    Affine,
    Isometry,
    Line,
    Point,
    glide_reflection,
    reflection,
    translation,
)
from mathgames.geometry.moves import about, similarity
from mathgames.language.catalogue import Phrase, say
from mathgames.notation import read_number
from mathgames.notation.words import read_angle
from mathgames.plane.moves import HALF_TURN, LEFT_TURN, RIGHT_TURN, has_plain_centre, linear_part
from mathgames.plane.paper import Paper
from mathgames.play.screen import Button

_SLIDE = (stroked(arrow(-0.8 - 0.4j, 0.8 + 0.4j, 0.55)),)
_GLIDE = (
    stroked(arrow(-0.9, 0.9, 0.4), 0.14),
    Shape(polyline(-0.8 + 0.3j, -0.8 + 0.9j, -0.1 + 0.3j), INK),
    Shape(polyline(-0.1 - 0.3j, -0.1 - 0.9j, 0.6 - 0.3j), INK),
)
_ARMS = polyline(0.9 - 0.6j, -0.8 - 0.6j, polar(1.7, 55) - 0.8 - 0.6j)
_ANGLE = (stroked(_ARMS + arc(-0.8 - 0.6j, 1, 0, 55), 0.15),)
_LARGER = stroked(polygon(-0.8 - 0.7j, 0.9 - 0.7j, -0.8 + 0.9j), 0.14)
_RESIZE = (_LARGER, Shape(polygon(-0.8 - 0.7j, 0.05 - 0.7j, -0.8 + 0.1j), INK))
_SPIRAL = (_LARGER, Shape(polygon(0.9 + 0.9j, 0.2 + 0.9j, 0.9 + 0.2j), INK))
_TURNS = {"centre": HALF_TURN, "left": LEFT_TURN, "right": RIGHT_TURN}

#: Each tool's kind of move, and its picture.
TOOLS: dict[str, tuple[str, Picture]] = {
    "axis": ("axis", icons.FLIP_SIDEWAYS),
    "centre": ("centre", icons.HALF_TURN),
    "vector": ("vector", _SLIDE),
    "left": ("rotation", icons.TURN_LEFT),
    "right": ("rotation", icons.TURN_RIGHT),
    "turn": ("rotation", _ANGLE),
    "glide": ("glide", _GLIDE),
    "homothety": ("homothety", _RESIZE),
    "similarity": ("similarity", _SPIRAL),
}
#: The numbers that are typed beside a tool's centre.
SIZES = {"turn": ("angle",), "homothety": ("ratio",), "similarity": ("ratio", "angle")}


def tool_button(tool: str, *, is_chosen: bool) -> Button:
    return Button(tool, Phrase(f"identify.tool.{tool}"), TOOLS[tool][1], pressed=is_chosen)


def pins_for(tool: str) -> int:
    return 1 if tool in _TURNS or tool in SIZES else 2


@dataclass(frozen=True)
class Pick:
    tool: str
    points: tuple[Point, ...]
    sizes: tuple[str, ...] = ()  # as they are typed, one for each of the tool's SIZES

    @classmethod
    def of(
        cls, move: Affine, paper: Paper, corners: Sequence[Point], marked: Collection[Point] = ()
    ) -> "Pick | None":
        """A move on nodes or `marked` points, if it can be shown. An arrow starts at a corner."""

        def is_offered(point: Point) -> bool:
            return point in marked or paper.has_node(point)

        axis, centre, vector = move.axis, move.centre, move.vector
        if centre and is_offered(centre) and has_plain_centre(move):
            tools = [tool for tool, turn in _TURNS.items() if turn == linear_part(move)]
            return cls(tools[0], (centre,)) if tools else cls.with_sizes(move, centre, "en")
        if centre or not isinstance(move, Isometry):
            return None
        nodes = ([one for one in marked if one in axis] if axis else [])[:2]
        nodes = paper.nodes_on(axis) if axis and len(nodes) < 2 else nodes
        if vector:
            starts = nodes if axis else filter(is_offered, corners)
            ends = ((start, start + vector) for start in starts if is_offered(start + vector))
            return next((cls("glide" if axis else "vector", pair) for pair in ends), None)
        inner = nodes[1:-1] if len(nodes) > 3 else nodes
        return cls("axis", (inner[0], inner[-1])) if len(inner) > 1 else None

    @classmethod
    def with_sizes(cls, move: Affine, centre: Point, lang: str) -> "Pick":
        tool = "similarity" if move.degrees else "homothety"
        tool = "turn" if isinstance(move, Isometry) else tool
        sizes = {"angle": move.degrees, "ratio": move.ratio}
        return cls(tool, (centre,), tuple(say(sizes[one] or 0, lang) for one in SIZES[tool]))

    @property
    def is_finished(self) -> bool:
        has_points = len(set(self.points)) == pins_for(self.tool)
        return bool(self.tool) and has_points and all(map(str.strip, self.sizes))

    def move(self, lang: str) -> Affine:
        """That of a finished one; an InputError if its numbers cannot be read."""
        if self.tool in _TURNS:
            return about(self.points[0], _TURNS[self.tool])
        if self.tool not in SIZES:
            return move_between(self.tool, *self.points)
        typed = dict(zip(SIZES[self.tool], self.sizes, strict=True))
        ratio = read_number(typed["ratio"], lang) if "ratio" in typed else 1
        degrees = read_angle(typed["angle"], lang) if "angle" in typed else 0
        return similarity(self.points[0], ratio, degrees)


def move_between(family: str, start: Point, end: Point) -> Isometry:
    """The move that two points show: its "axis", its "vector", or both for a "glide"."""
    if family == "vector":
        return translation(end - start)
    axis = Line(start, end)
    return reflection(axis) if family == "axis" else glide_reflection(axis, end - start)

"""Showing a move on the paper: a tool, the pins that it takes, and any numbers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from mathgames.drawing import icons
from mathgames.drawing.icons import INK, stroked
from mathgames.drawing.marks import Picture, Shape
from mathgames.drawing.path import arc, arrow, box, polar, polygon, polyline
from mathgames.geometry import (
    Affine,
    Isometry,
    Line,
    Point,
    glide_reflection,
    reflection,
    translation,
)
from mathgames.geometry.moves import about, affinity, similarity
from mathgames.language.catalogue import Phrase, say
from mathgames.language.errors import IllegalError
from mathgames.notation import read_number
from mathgames.notation.sentences import AFFINITIES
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
_FLOOR = polyline(-0.95 - 0.7j, 0.95 - 0.7j)
_STRETCH = (stroked(_FLOOR + box(0.1j, 0.8, 1.6) + polyline(-0.4, 0.4), 0.14),)
_SHEAR = (stroked(_FLOOR + polygon(-0.8 - 0.7j, 0.2 - 0.7j, 0.9 + 0.5j, -0.1 + 0.5j), 0.14),)
_PROJECTION = (stroked(_FLOOR + arrow(0.9j, -0.5j, 0.5), 0.14),)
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
    "stretch": ("stretch", _STRETCH),
    "shear": ("shear", _SHEAR),
    "projection": ("projection", _PROJECTION),
}
#: The numbers that are typed beside a tool's centre.
SIZES = {"turn": ("angle",), "homothety": ("ratio",), "similarity": ("ratio", "angle")}


def tool_button(tool: str, *, is_chosen: bool) -> Button:
    return Button(tool, Phrase(f"identify.tool.{tool}"), TOOLS[tool][1], pressed=is_chosen)


def pins_for(tool: str) -> int:
    """Those of AFFINITIES take two for their axis, and then a point and its image."""
    return 1 if tool in _TURNS or tool in SIZES else 4 if tool in AFFINITIES else 2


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
        if centre or not (isinstance(move, Isometry) or move.kind in AFFINITIES):
            return None
        nodes = ([one for one in marked if one in axis] if axis else [])[:2]
        nodes = paper.nodes_on(axis) if axis and len(nodes) < 2 else nodes
        if vector:
            starts = nodes if axis else filter(is_offered, corners)
            ends = ((start, start + vector) for start in starts if is_offered(start + vector))
            return next((cls("glide" if axis else "vector", pair) for pair in ends), None)
        inner = nodes[1:-1] if len(nodes) > 3 else nodes
        if len(inner) < 2:
            return None
        if not move.keeps_angles:
            moved = (at for at in (*corners, *paper.nodes) if move(at) != at)
            trips = ((at, move(at)) for at in moved if is_offered(move(at)))
            return next((cls(move.kind, (inner[0], inner[-1], *trip)) for trip in trips), None)
        return cls("axis", (inner[0], inner[-1]))

    @classmethod
    def with_sizes(cls, move: Affine, centre: Point, lang: str) -> "Pick":
        tool = "similarity" if move.degrees else "homothety"
        tool = "turn" if isinstance(move, Isometry) else tool
        sizes = {"angle": move.degrees, "ratio": move.ratio}
        return cls(tool, (centre,), tuple(say(sizes[one] or 0, lang) for one in SIZES[tool]))

    @property
    def is_finished(self) -> bool:
        has_points = len(self.points) == pins_for(self.tool) and self.points[:1] != self.points[1:2]
        return bool(self.tool) and has_points and all(map(str.strip, self.sizes))

    def move(self, lang: str) -> Affine:
        """That of a finished one; an InputError if its numbers or its points make none."""
        if self.tool in _TURNS:
            return about(self.points[0], _TURNS[self.tool])
        if self.tool in AFFINITIES:
            axis, (start, end) = Line(*self.points[:2]), self.points[2:]
            if start in axis or (move := affinity(axis, start, end)).kind != self.tool:
                raise IllegalError(Phrase(f"identify.not.{self.tool}"))
            return move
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

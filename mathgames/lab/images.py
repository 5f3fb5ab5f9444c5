"""The figure, some tools that work one after the other, and how each builds its image."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from mathgames.drawing import followers
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.path import Path, Spot, arrowhead, joined, polyline
from mathgames.drawing.scene import Scene, Sprite
from mathgames.geometry import Similarity
from mathgames.lab.activity import Context, number_in, points_in
from mathgames.lab.figure import MOST_LETTERS
from mathgames.lab.figure_art import DrawnFigure, figure_targets, tracings
from mathgames.lab.tool import Tool
from mathgames.lab.tool_art import DrawnTool, sweep
from mathgames.lab.window import Window
from mathgames.language.catalogue import Phrase

#: After these, a tracing shows how the figure gets to its image.
_SHOWN_AFTER = ("pick", "add", "swap", "reverse", "watch", "tools")


def adjusted(tools: tuple[Tool, ...], words: Sequence[str]) -> tuple[Tool, ...]:
    """The tools after "drag tool.0.end 3 2", "set tool.0.amount 40" or "reverse tool.0.whole"."""
    verb, handle, *place = words
    _, rank, part = handle.split(".")
    tool = tools[int(rank)]
    if verb == "set":
        changed = tool.set_to(*map(number_in, place))
    else:
        changed = tool.dragged(part, *points_in(place)) if verb == "drag" else tool.reversed()
    return (*tools[: int(rank)], changed, *tools[int(rank) + 1 :])


@dataclass(frozen=True)
class Images:
    tools: tuple[Tool, ...]
    context: Context

    @cached_property
    def moves(self) -> list[Similarity]:
        """From the figure to each image."""
        steps = (tool.move for tool in self.tools)
        return list(accumulate(steps, lambda done, step: step @ done))

    @cached_property
    def corners(self) -> list[Spot]:
        return [at for move in self.moves for at in self.context.subject.image_spots(move)]

    @cached_property
    def window(self) -> Window:
        ends = (end for tool in self.tools for end in (tool.start, tool.end))
        return self.context.window(ends, self.corners)

    @property
    def overflows(self) -> bool:
        return not self.window.holds(self.corners)

    def scene(self, *findings: Sprite) -> Scene:
        context, window = self.context, self.window
        several, subject = len(self.tools) > 1, context.subject
        magnets = subject.pivots if subject.diagram else subject.corners
        tools = [
            DrawnTool(tool, window, rank, several, magnets) for rank, tool in enumerate(self.tools)
        ]
        targets = (
            *figure_targets(context.subject, window),
            *(target for tool in tools for target in tool.targets()),
        )
        shown = [tool.move for tool in self.tools if context.last in _SHOWN_AFTER]
        return Scene(
            Phrase("lab.scene", figure=context.subject.title),
            window.extent,
            context.paper(window),
            targets,
            (*findings, *tracings(context.subject, shown, window.unit)),
            followers=tuple(self._followers(tools)),
        )

    def _followers(self, tools: list[DrawnTool]) -> list[Follower]:
        unit, drawn = self.window.unit, DrawnFigure.held(self.context.subject)
        bodies, lines = drawn.body(unit), drawn.scenery(unit)
        letters, grips = drawn.letters(unit), drawn.grips(unit)
        most = 1 if len(tools) > 1 else None  # a chain follows one point, or it is all lines
        for tool in tools:
            is_last, (ink, tint) = tool is tools[-1], tool.colours
            followed = drawn.points[: most or MOST_LETTERS] if self.context.construction else []
            for rank, point in enumerate(followed):
                lines += _ConstructionLines(tool).construct(point, 1 + rank + tool.rank)
            drawn = drawn.moved(tool.frame)
            bodies += drawn.body(unit, tint, 0.9 if is_last else 0.35)
            letters += drawn.letters(unit, ink, None if is_last else most)
            lines += tool.lines()
            grips += tool.grips()
        return [*bodies, *lines, *letters, *grips]


class _ConstructionLines:
    """Draws how one tool builds an image. Equal lengths carry the same number of ticks."""

    def __init__(self, drawn: DrawnTool) -> None:
        self._drawn, self._unit = drawn, drawn.window.unit

    def construct(self, point: Live, ticks: int) -> list[Follower]:
        drawn, kind = self._drawn, self._drawn.tool.kind
        image = drawn.frame(point)
        if kind == "homothety":
            return [self._line(0.03, drawn.ends[0], point, image)]
        if kind == "half":
            return self._arms(drawn.ends[0], point, image, ticks)
        if kind == "turn":
            return self._turn(point, image, ticks)
        if kind == "slide":
            equal = (*self._ticks(point, image), *self._ticks(*drawn.ends))
            return [*self._arrow(point, image), *equal]
        folded = drawn.fold(point)
        slide = self._arrow(folded, image) if kind == "glide" else []
        return [*self._fold(point, folded, ticks), *slide]

    def _fold(self, point: Live, image: Live, ticks: int) -> list[Follower]:
        foot = (point + image) * 0.5
        square = self._right_angle(foot, (point - foot).unit())
        return [*self._arms(foot, point, image, ticks), *square]

    def _turn(self, point: Live, image: Live, ticks: int) -> list[Follower]:
        centre, turn = self._drawn.ends[0], self._drawn.frame.east
        marks = self._arms(centre, point, image, ticks)
        marks.append(self._line(0.03, *sweep(centre, point - centre, turn)))
        if not self._drawn.tool.east.x and ticks == 1:
            side = (point - centre).unit() * (0.55 * self._unit)
            square = (centre + side, centre + side * (turn + 1), centre + side * turn)
            marks.append(self._line(0.05, *square))
        return marks

    def _arms(self, middle: Live, point: Live, image: Live, ticks: int) -> list[Follower]:
        both = (*self._ticks(middle, point, ticks), *self._ticks(middle, image, ticks))
        return [self._line(0.04, point, middle, image, dash=0.14), *both]

    def _arrow(self, start: Live, tip: Live) -> list[Follower]:
        head = self._drawn.stroke(arrowhead(0, 1, 0.4 * self._unit), 0.05)
        frame = Frame.at(tip, (tip - start).unit())
        return [self._line(0.04, start, tip, dash=0.14), *followers.carried([head], frame)]

    def _line(self, width: float, *spots: Live, dash: float = 0) -> Follower:
        return followers.strung(self._drawn.stroke(Path(), width, dash), polyline, *spots)

    def _ticks(self, start: Live, end: Live, count: int = 1) -> list[Follower]:
        places = ((rank - (count - 1) / 2) * 0.14 * self._unit for rank in range(count))
        slant = (0.06 + 0.19j) * self._unit
        strokes = self._drawn.stroke(
            joined(polyline(at - slant, at + slant) for at in places), 0.055
        )
        return followers.carried([strokes], Frame.at((start + end) * 0.5, (end - start).unit()))

    def _right_angle(self, corner: Live, heading: Live) -> list[Follower]:
        side = 0.36 * self._unit
        square = self._drawn.stroke(polyline(side, side * (1 + 1j), side * 1j), 0.05)
        return followers.carried([square], Frame.at(corner, heading))

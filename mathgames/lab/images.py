"""The figure, some tools that work one after the other, and the image that each makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from mathgames.drawing.followers import Follower
from mathgames.drawing.path import Spot
from mathgames.drawing.scene import Scene, Sprite
from mathgames.geometry import Similarity
from mathgames.lab.construction import LabConstruction
from mathgames.lab.context import Context, number_in, points_in
from mathgames.lab.figure import MOST_LETTERS
from mathgames.lab.figure_art import DrawnFigure, figure_targets, tracings
from mathgames.lab.tool import Tool
from mathgames.lab.tool_art import DrawnTool
from mathgames.language.catalogue import Phrase
from mathgames.plane.window import Window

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
            for rank, point in enumerate(
                drawn.points[: most or MOST_LETTERS] * self.context.construction
            ):
                lines += LabConstruction(tool).construct(point, 1 + rank + tool.rank)
            drawn = drawn.moved(tool.frame)
            bodies += drawn.body(unit, tint, 0.9 if is_last else 0.35)
            letters += drawn.letters(unit, ink, None if is_last else most)
            lines += tool.lines()
            grips += tool.grips()
        return [*bodies, *lines, *letters, *grips]

"""The figure, some tools that work one after the other, and the image that each makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from mathgames.drawing.followers import Follower
from mathgames.drawing.scene import Scene, Sprite
from mathgames.geometry import Isometry, Point
from mathgames.lab import figure_art
from mathgames.lab.construction import Pencil
from mathgames.lab.figure_art import Drawn
from mathgames.lab.setting import Setting, points_in
from mathgames.lab.tool import Tool
from mathgames.lab.tool_art import Rigged
from mathgames.language.catalogue import Phrase
from mathgames.plane.window import Window

#: After these, a tracing shows how the figure gets to its image.
_SHOWN_AFTER = ("pick", "add", "swap", "reverse", "watch", "tools")


def adjusted(tools: tuple[Tool, ...], words: Sequence[str]) -> tuple[Tool, ...]:
    """The tools after "drag tool.0.end 3 2", or "reverse tool.0.whole"."""
    verb, handle, *place = words
    _, rank, part = handle.split(".")
    tool = tools[int(rank)]
    changed = tool.dragged(part, *points_in(place)) if verb == "drag" else tool.reversed()
    return (*tools[: int(rank)], changed, *tools[int(rank) + 1 :])


@dataclass(frozen=True)
class Bench:
    tools: tuple[Tool, ...]
    setting: Setting

    @cached_property
    def moves(self) -> list[Isometry]:
        """From the figure to each image."""
        steps = (tool.move for tool in self.tools)
        return list(accumulate(steps, lambda done, step: step @ done))

    @cached_property
    def images(self) -> list[Point]:
        return [move(corner) for move in self.moves for corner in self.setting.subject.corners]

    @cached_property
    def window(self) -> Window:
        ends = (end for tool in self.tools for end in (tool.start, tool.end))
        return self.setting.window(ends, self.images)

    @property
    def overflows(self) -> bool:
        return not self.window.holds(self.images)

    def scene(self, *findings: Sprite) -> Scene:
        setting, window = self.setting, self.window
        several = len(self.tools) > 1
        rigs = [Rigged(tool, window, rank, several) for rank, tool in enumerate(self.tools)]
        targets = (
            *figure_art.figure_targets(setting.subject, window),
            *(target for rigged in rigs for target in rigged.targets()),
        )
        shown = [tool.move for tool in self.tools if setting.last in _SHOWN_AFTER]
        return Scene(
            Phrase("lab.scene", figure=setting.subject.title),
            window.extent,
            setting.paper(window),
            targets,
            (*findings, *figure_art.tracings(setting.subject, shown, window.unit)),
            followers=tuple(self._followers(rigs)),
        )

    def _followers(self, rigs: list[Rigged]) -> list[Follower]:
        unit, drawn = self.window.unit, Drawn.held(self.setting.subject)
        bodies, lines = drawn.body(unit), []
        letters, grips = drawn.letters(unit), drawn.grips(unit)
        most = 1 if len(rigs) > 1 else None  # a chain follows one point, or it is all lines
        for rigged in rigs:
            is_last, (ink, tint) = rigged is rigs[-1], rigged.colours
            for rank, point in enumerate(drawn.points[:most] if self.setting.construction else ()):
                lines += Pencil(rigged).construct(point, 1 + rank + rigged.rank)
            drawn = drawn.moved(rigged.frame)
            bodies += drawn.body(unit, tint, 0.9 if is_last else 0.35)
            letters += drawn.letters(unit, ink, None if is_last else most)
            lines += rigged.lines()
            grips += rigged.grips()
        return [*bodies, *lines, *letters, *grips]

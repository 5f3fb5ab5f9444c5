"""Construction lines from a point to its image, with right angles and equal lengths marked."""

from mathgames.drawing import followers
from mathgames.drawing.followers import Follower, Frame, Live
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import Path, arrowhead, joined, polyline
from mathgames.lab.gauges import sweep
from mathgames.lab.tool_art import DrawnTool


class LabConstruction:
    """Draws how one tool builds an image. Equal lengths carry the same number of ticks."""

    def __init__(self, drawn: DrawnTool) -> None:
        self._drawn, self._unit = drawn, drawn.window.unit

    def construct(self, point: Live, ticks: int) -> list[Follower]:
        drawn, kind = self._drawn, self._drawn.tool.kind
        image = drawn.frame(point)
        if kind == "homothety":
            return [
                followers.strung(self._stroke(Path(), 0.03), polyline, drawn.ends[0], point, image)
            ]
        if kind == "half":
            return self._arms(drawn.ends[0], point, image, ticks)
        if kind == "turn":
            return self._turn(point, image, ticks)
        if kind == "slide":
            start, end = drawn.ends
            return [
                *self._arrow(point, image),
                *self._ticks(point, image),
                *self._ticks(start, end),
            ]
        folded = drawn.fold(point)
        slide = self._arrow(folded, image) if kind == "glide" else []
        return [*self._fold(point, folded, ticks), *slide]

    def _fold(self, point: Live, image: Live, ticks: int) -> list[Follower]:
        foot = (point + image) * 0.5
        square = self._right_angle(foot, (point - foot).unit())
        return [*self._arms(foot, point, image, ticks), *square]

    def _turn(self, point: Live, image: Live, ticks: int) -> list[Follower]:
        centre, turn = self._drawn.ends[0], self._drawn.frame.east
        bow = sweep(centre, point - centre, turn)
        marks = self._arms(centre, point, image, ticks)
        marks.append(followers.strung(self._stroke(Path(), 0.03), polyline, *bow))
        if not self._drawn.tool.east.x and ticks == 1:
            side = (point - centre).unit() * (0.55 * self._unit)
            square = (centre + side, centre + side * (turn + 1), centre + side * turn)
            marks.append(followers.strung(self._stroke(Path(), 0.05), polyline, *square))
        return marks

    def _arms(self, middle: Live, point: Live, image: Live, ticks: int) -> list[Follower]:
        both = (*self._ticks(middle, point, ticks), *self._ticks(middle, image, ticks))
        return [self._dashes(point, middle, image), *both]

    def _arrow(self, start: Live, tip: Live) -> list[Follower]:
        head = self._stroke(arrowhead(0, 1, 0.4 * self._unit), 0.05)
        return [
            self._dashes(start, tip),
            *followers.carried([head], Frame.at(tip, (tip - start).unit())),
        ]

    def _dashes(self, *spots: Live) -> Follower:
        return followers.strung(self._stroke(Path(), 0.04, dash=0.14), polyline, *spots)

    def _ticks(self, start: Live, end: Live, count: int = 1) -> list[Follower]:
        places = ((rank - (count - 1) / 2) * 0.14 * self._unit for rank in range(count))
        slant = (0.06 + 0.19j) * self._unit
        strokes = self._stroke(joined(polyline(at - slant, at + slant) for at in places), 0.055)
        return followers.carried([strokes], Frame.at((start + end) * 0.5, (end - start).unit()))

    def _right_angle(self, corner: Live, heading: Live) -> list[Follower]:
        side = 0.36 * self._unit
        square = self._stroke(polyline(side, side * (1 + 1j), side * 1j), 0.05)
        return followers.carried([square], Frame.at(corner, heading))

    def _stroke(self, path: Path, width: float, dash: float = 0) -> Shape:
        ink = self._drawn.colours.ink
        return Shape(path, stroke=ink, width=width * self._unit, dash=dash * self._unit)

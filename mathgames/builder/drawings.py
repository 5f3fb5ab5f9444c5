"""The values that can be pointed at. Each is read from a key, takes gestures, and is written."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Any, Self

from mathgames.drawing import palette
from mathgames.drawing.followers import Follower, Frame, Live, carried, pinned, strung
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Spot, arrowhead, circle, polygon, polyline, spot, unit_vector
from mathgames.exercises.squares import PLAIN, named_squares, read_signs
from mathgames.geometry import Figure, Line, Point
from mathgames.geometry.cells import Cell, bounds, middle
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.katamini.grid import write_grid
from mathgames.language.errors import InputError
from mathgames.notation import write_line, write_point
from mathgames.notation.objects import line_of, point_of, vector_of
from mathgames.plane.diagram import BRACKETS, NO_DIAGRAM, Diagram, unprimed
from mathgames.plane.diagram_text import points_on, read_diagram
from mathgames.plane.paper import HALF, Paper, to_steps
from mathgames.plane.pencil import GIVEN, Pencil, outwards
from mathgames.plane.shapes import QUESTION_SHAPES, regular_shape
from mathgames.plane.sketch import Sketch
from mathgames.plane.subject import named_points

#: The name in "(Δ): x = 1" or "K(1, 1)", which stays when the value is dragged.
_NAME = re.compile(r"\s*(?:\([^\W\d][^()]{,2}\)\s*:\s*|[^\W\d_]\d?'?(?=\s*\(\s*[-−+\d]))")
_DASH = 0.2
_FAR = 100  # past the edge of any paper


@dataclass(frozen=True)
class DrawnValue:
    points: tuple[Point, ...] = ()  # its handles
    name: str = ""

    @classmethod
    def read(cls, value: Any, paper: Paper, origin: Point) -> Self:
        """Or an InputError. `origin` is where the keys' (0, 0) lies on the paper."""
        raise NotImplementedError

    @classmethod
    def first(cls, paper: Paper) -> Self:
        """What its tool puts down as soon as it is chosen."""
        return cls()

    @property
    def landmarks(self) -> Sequence[Point]:
        return self.points

    def written(self, origin: Point) -> str | None:
        raise NotImplementedError

    def tapped(self, point: Point) -> Self:
        raise NotImplementedError

    def dragged(self, index: int, point: Point) -> Self:
        points = (*self.points[:index], point, *self.points[index + 1 :])
        return replace(self, points=points) if len(set(points)) == len(points) else self

    def still(self, pencil: Pencil) -> Picture:
        return ()

    def followers(self, pencil: Pencil, handles: Sequence[Live]) -> list[Follower]:
        return []

    def image(self, pencil: Pencil, handles: Sequence[Live], move: Frame) -> list[Follower]:
        """Of a figure."""
        return []

    def move(self, handles: Sequence[Live], turn: Spot) -> Frame | None:
        """That it states. About a centre, the plane is multiplied by `turn`."""
        return None


def _name_in(value: object) -> str:
    found = _NAME.match(value) if isinstance(value, str) else None
    return found[0] if found else ""


def _stroke(pencil: Pencil) -> Shape:
    return Shape(polyline(), stroke=pencil.colour, width=0.08 * pencil.paper.unit)


@dataclass(frozen=True)
class Corners(DrawnValue):
    """A point, a segment or a polygon."""

    names: tuple[str, ...] = ()

    @classmethod
    def read(cls, value: Any, paper: Paper, origin: Point) -> Self:
        shape = regular_shape(value) or QUESTION_SHAPES.get(str(value).strip().lower())
        corners = shape.corners if isinstance(shape, Figure) else shape
        names, points = zip(*named_points(corners or value, None), strict=True)
        return cls(tuple(one + origin for one in points), names=names if all(names) else ())

    def written(self, origin: Point) -> str | None:
        named = zip(self.names or [""] * len(self.points), self.points, strict=True)
        return " ".join(unprimed(name) + write_point(at - origin) for name, at in named) or None

    def tapped(self, point: Point) -> Self:
        """A corner goes, or a new one comes: last, unless two sides would then cross."""
        points, names = list(self.points), list(self.names)
        if point in points:
            at = points.index(point)
            del points[at], names[at : at + 1]
        else:
            places = range(len(points), 0, -1)
            sound = (at for at in places if _is_polygon([*points[:at], point, *points[at:]]))
            points.insert(at := next(sound, len(points)), point)
            spare = [letter for letter in ascii_uppercase if letter not in names]
            names[at:at] = spare[:1] if names else []
        is_named = len(names) == len(points)
        return replace(self, points=tuple(points), names=tuple(names) if is_named else ())

    def followers(self, pencil: Pencil, handles: Sequence[Live]) -> list[Follower]:
        fill = replace(_stroke(pencil), fill=pencil.colour, stroke=None, opacity=0.2)
        sides = [strung(one, polygon, *handles) for one in (fill, _stroke(pencil)) if handles[1:]]
        unit, named = pencil.paper.unit, zip(self.names, self.points, handles, strict=False)
        for name, point, handle in named:
            side = unit_vector(outwards(point, self.points)) * 0.65 * unit
            sides.append(pinned(Label(name, side, 0.5 * unit, pencil.colour, bold=True), handle))
        return sides

    def image(self, pencil: Pencil, handles: Sequence[Live], move: Frame) -> list[Follower]:
        images = [move(one) for one in handles]
        marks = pencil.figure(self.points, _DASH)
        dot = Shape(circle(0, 0.12 * pencil.paper.unit), pencil.colour)
        sides = (strung(one, polygon, *images) for one in marks if isinstance(one, Shape))
        return [*sides, *(Follower(dot, Frame.at(one)) for one in images)]


def _is_polygon(corners: Sequence[Point]) -> bool:
    with suppress(InputError):
        return bool(Figure(*corners).corners)
    return False


@dataclass(frozen=True)
class Squares(DrawnValue):
    """A tap names a square by its bottom left corner. It is written from its own `corner`."""

    signs: tuple[tuple[Cell, str], ...] = ()

    @classmethod
    def read(cls, value: Any, paper: Paper, origin: Point) -> Self:
        cells = named_squares(value)
        signs = dict.fromkeys(cells, PLAIN) if cells else read_signs("figure", value)
        return cls(signs=tuple(signs.items())).shifted(origin)

    def shifted(self, by: Point) -> Self:
        right, up = map(int, by)
        return replace(self, signs=tuple(((x + right, y + up), one) for (x, y), one in self.signs))

    @property
    def corner(self) -> Point:
        box = bounds(dict(self.signs) or [(0, 0)])
        return Point(box.left, box.bottom)

    @property
    def landmarks(self) -> Sequence[Point]:
        return [Point(*cell) + side for cell, _ in self.signs for side in (ORIGIN, EAST + NORTH)]

    def written(self, origin: Point) -> str | None:
        rows = write_grid(dict(self.shifted(-self.corner).signs))
        return rows.replace("\n", "/") if self.signs else None

    def tapped(self, point: Point) -> Self:
        signs, cell = dict(self.signs), (int(point.x), int(point.y))
        if not signs.pop(cell, None):
            signs[cell] = PLAIN
        return replace(self, signs=tuple(signs.items()))

    def still(self, pencil: Pencil) -> Picture:
        marked = (Label(x, spot(middle(cell)), 0.6) for cell, x in self.signs if x != PLAIN)
        return (*pencil.squares(middle(cell) for cell, _ in self.signs), *marked)

    def image(self, pencil: Pencil, handles: Sequence[Live], move: Frame) -> list[Follower]:
        return carried(pencil.squares((middle(cell) for cell, _ in self.signs), _DASH), move)


@dataclass(frozen=True)
class Axis(DrawnValue):
    """Its two ends turn it, and its middle slides it."""

    @classmethod
    def read(cls, value: Any, paper: Paper, origin: Point) -> Self:
        line = Line(*(one + origin for one in points_on(line_of(value))))
        nodes = paper.nodes_on(line) or replace(paper, step=HALF).nodes_on(line)
        inner = nodes[1:-1] if len(nodes) > 3 else nodes
        ends = (inner[0], inner[-1]) if inner[1:] else points_on(line)
        return cls(name=_name_in(value))._through(*ends)

    @classmethod
    def first(cls, paper: Paper) -> Self:
        centre = Point(*map(round, paper.bounds.middle))
        return cls()._through(centre - NORTH * 4, centre + NORTH * 4)

    def _through(self, start: Point, end: Point) -> Self:
        return self if start == end else replace(self, points=(start, end, (start + end) / 2))

    def written(self, origin: Point) -> str | None:
        return self.name + write_line(Line(self.points[0] - origin, self.points[1] - origin))

    def tapped(self, point: Point) -> Self:
        return self.dragged(2, point)

    def dragged(self, index: int, point: Point) -> Self:
        start, end, grip = self.points
        if index == 2:
            return self._through(start + point - grip, end + point - grip)
        return self._through(*((point, end), (start, point))[index])

    def followers(self, pencil: Pencil, handles: Sequence[Live]) -> list[Follower]:
        start, end, grip = handles
        through, way = start + (grip - grip.spot), (end - start).unit() * _FAR
        return [strung(_stroke(pencil), polyline, through - way, through + way)]

    def move(self, handles: Sequence[Live], turn: Spot) -> Frame | None:
        start, end, grip = handles
        through, way = start + (grip - grip.spot), (end - start).unit()
        return Frame(way * way, way * way * -1j, through - way * way * through.conjugate())


@dataclass(frozen=True)
class Centre(DrawnValue):
    @classmethod
    def read(cls, value: Any, paper: Paper, origin: Point) -> Self:
        return cls((point_of(value) + origin,), _name_in(value))

    @classmethod
    def first(cls, paper: Paper) -> Self:
        return cls((Point(*map(round, paper.bounds.middle)),))

    def written(self, origin: Point) -> str | None:
        return self.name + write_point(self.points[0] - origin)

    def tapped(self, point: Point) -> Self:
        return self.dragged(0, point)

    def move(self, handles: Sequence[Live], turn: Spot) -> Frame | None:
        return Frame.at(handles[0] * (1 - turn), turn)


@dataclass(frozen=True)
class Arrow(DrawnValue):
    @classmethod
    def read(cls, value: Any, paper: Paper, origin: Point) -> Self:
        vector, (left, _, _, top) = vector_of(value), paper.bounds
        start = Point(left + 1 - round(min(vector.x, 0)), top - 1 - round(max(vector.y, 0)))
        return cls((start, start + vector), _name_in(value))

    @classmethod
    def first(cls, paper: Paper) -> Self:
        return cls.read((4, -2), paper, ORIGIN)

    def written(self, origin: Point) -> str | None:
        return self.name + write_point(self.points[1] - self.points[0])

    def tapped(self, point: Point) -> Self:
        return self.dragged(1, point)

    def followers(self, pencil: Pencil, handles: Sequence[Live]) -> list[Follower]:
        start, tip = handles
        head = replace(_stroke(pencil), path=arrowhead(0, 1, 0.7 * pencil.paper.unit))
        shaft = strung(_stroke(pencil), polyline, start, tip)
        return [shaft, *carried((head,), Frame.at(tip, (tip - start).unit()))]

    def move(self, handles: Sequence[Live], turn: Spot) -> Frame | None:
        return Frame.at(handles[1] - handles[0])


@dataclass(frozen=True)
class OwnFigure(DrawnValue):
    """Its text is only added to or mended, so a midpoint stays one when an end is dragged."""

    text: str = ""
    ruling: str = ""
    diagram: Diagram = NO_DIAGRAM
    part: str = "point"  # that the next taps draw
    begun: tuple[str, ...] = ()  # the names of the points tapped for it
    letters: str = ascii_uppercase

    @classmethod
    def read(cls, value: Any, paper: Paper, origin: Point) -> Self:
        return cls.first(paper)._with_text(value)

    @classmethod
    def first(cls, paper: Paper) -> Self:
        return cls(ruling=paper.ruling)

    def _with_text(self, text: str) -> Self:
        diagram = read_diagram(text, self.ruling)
        free = tuple(point for name, point in diagram.points if _placing(name).search(text))
        return replace(self, text=text, diagram=diagram, points=free)

    def _with_item(self, item: str) -> Self:
        return self._with_text(", ".join(filter(None, (self.text.rstrip(", \n"), item))))

    @property
    def landmarks(self) -> Sequence[Point]:
        return self.diagram.landmarks

    def written(self, origin: Point) -> str | None:
        return self.text or None

    def tapped(self, point: Point) -> Self:
        if point not in self.diagram.names:
            (letter,) = self.diagram.spare_letters(1, self.letters)
            return self._with_item(self._placed(letter, point)).tapped(point)
        name = unprimed(self.diagram.names[point])
        if self.part == "point":
            return self
        if name in self.begun:
            is_closed = self.begun[2:] and name == self.begun[0]
            return replace(self._with_item("".join(self.begun)) if is_closed else self, begun=())
        if self.part == "polygon" or not self.begun:
            return replace(self, begun=(*self.begun, name))
        ends = BRACKETS.get(self.part)
        item = (self.begun[0] + name).join(ends) if ends else f"circle {self.begun[0]} {name}"
        return replace(self._with_item(item), begun=())

    def dragged(self, index: int, point: Point) -> Self:
        name = self.diagram.names[self.points[index]]
        return self._with_text(_placing(name).sub(self._placed(name, point), self.text, 1))

    def _placed(self, name: str, point: Point) -> str:
        return unprimed(name) + write_point(to_steps(point, self.ruling))

    def still(self, pencil: Pencil) -> Picture:
        if not self.diagram:
            return ()
        begun, active = list(map(self.diagram.point, self.begun)), Pencil(pencil.paper, GIVEN)
        trail = active.stroke(polyline(*map(spot, begun)), dash=0.2)
        rings = (mark for point in begun for mark in active.ring(point))
        return (*Sketch(self.diagram, pencil.paper).picture, *trail, *rings)


def _placing(name: str) -> re.Pattern[str]:
    """Where a figure's text gives a point its coordinates."""
    letters = unprimed(name).replace("'", "['′’]")
    return re.compile(rf"(?<![\w'′]){letters} ?\([^()]*[,;][^()]*\)")


def colour_of(drawing: DrawnValue) -> str:
    """A figure's, as the pupil sees it; or that of an axis, a centre or a vector."""
    return GIVEN if isinstance(drawing, Corners | Squares | OwnFigure) else palette.GUIDE

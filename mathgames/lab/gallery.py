"""Two ways to get a figure: the gallery, and a sketch of one's own."""

from dataclasses import dataclass, replace
from functools import cache

from mathgames.drawing import palette
from mathgames.drawing.marks import Label, Mark, Shape
from mathgames.drawing.menu import MenuItem, menu
from mathgames.drawing.path import circle, polygon, polyline, spot
from mathgames.drawing.scene import Extent, Scene, Target
from mathgames.geometry import Point
from mathgames.geometry.cells import Bounds
from mathgames.lab import controls
from mathgames.lab.controls import CORNERS, Drafts, line_form
from mathgames.lab.figure import GALLERY, MOST_LOOSE_CORNERS, REGULAR, LabFigure
from mathgames.lab.figure_art import still
from mathgames.lab.window import Window
from mathgames.language.catalogue import Joined, Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.paper import SQUARED, TRIANGULAR, Paper, to_steps
from mathgames.play.screen import Note, View

SKETCH = "sketch"
_FRAME = 2.6  # half the side of a miniature, so that all have the same scale


def gallery(figure: str, ruling: str, *, has_sketch: bool) -> View:
    """With a mark on the figure in use, and on a sketch that was left unfinished."""
    options = [
        MenuItem(SKETCH, Phrase("lab.sketch.name"), _pencil(), in_progress=has_sketch),
        *(replace(_option(name), in_progress=name == figure) for name in (*GALLERY, *REGULAR)),
    ]
    return View(
        menu(Phrase("lab.gallery.scene"), options, columns=8),
        Note(Phrase("lab.gallery.note")),
        (*controls.papers(ruling), controls.aside("back", "Escape")),
        Phrase("lab.gallery.help"),
        focus=SKETCH,
    )


@cache
def _option(name: str) -> MenuItem:
    subject = LabFigure.named(name)
    x, y = map(float, subject.middle)
    half = _FRAME * (1.25 if name in REGULAR else 1)
    extent = Extent(x - half, y - half, x + half, y + half)
    picture = Scene("", extent, still(subject, 2))
    return MenuItem(f"figure.{subject.name}", subject.title, picture, captioned=False)


def _pencil() -> Scene:
    corners = (-2 - 1.2j, -1.2 + 1.4j, 0.4 + 0.3j, 2 + 1.2j, 1.2 - 1.2j)
    marks = (
        Shape(polyline(*corners), stroke=palette.GUIDE, width=0.22),
        *(Shape(circle(corner, 0.35), palette.GUIDE) for corner in corners),
    )
    return Scene("", Extent(-2.5, -1.7, 2.5, 1.9), marks)


@dataclass(frozen=True)
class OpenPolygon:
    corners: tuple[Point, ...] = ()

    def closes_at(self, point: Point) -> bool:
        return len(self.corners) > 2 and point == self.corners[0]

    def reaching(self, point: Point) -> "OpenPolygon":
        """One corner more; the last one, tapped again, is rubbed out."""
        if point in self.corners[-1:]:
            return self.rubbed()
        if point in self.corners:
            raise IllegalError(Phrase("lab.error.same_corner"))
        if len(self.corners) == MOST_LOOSE_CORNERS:
            raise IllegalError(Phrase("lab.error.many_corners", most=MOST_LOOSE_CORNERS))
        return OpenPolygon((*self.corners, point))

    def rubbed(self) -> "OpenPolygon":
        return OpenPolygon(self.corners[:-1])

    def view(self, drafts: Drafts, ruling: str, *, graduated: bool) -> View:
        window = Window(ruling=TRIANGULAR if ruling == TRIANGULAR else SQUARED)
        count = len(self.corners)
        scene = Scene(
            Phrase("lab.sketch.name"),
            window.extent,
            (*window.paper(graduated=graduated), *self._marks()),
            _crossings(window),
        )
        advice = Phrase("lab.sketch.help")
        last = to_steps(self.corners[-1], ruling) if self.corners else Point(-4, 2)
        return View(
            scene,
            Note(Phrase("lab.sketch.close" if count > 2 else "lab.sketch.start")),
            (
                controls.action("finish", "o", enabled=count > 2 or bool(drafts.get(CORNERS))),
                replace(controls.action("rub", "Delete", enabled=count > 0), repeats=True),
                controls.aside("back", "Escape"),
            ),
            Joined((advice, Phrase("lab.sketch.named")), "\n") if graduated else advice,
            focus=f"point.{last.x}.{last.y}",
            forms=(line_form(CORNERS, drafts, "lab.finish"),) if graduated else (),
        )

    def _marks(self) -> list[Mark]:
        spots = list(map(spot, self.corners))
        if not spots:
            return []
        return [
            Shape(polygon(*spots), palette.ORANGE, opacity=0.3),
            Shape(polyline(*spots), stroke=palette.INK, width=0.08),
            Shape(circle(spots[0], 0.42), stroke=palette.GUIDE, width=0.08),
            *(Shape(circle(at, 0.27), palette.INK) for at in spots),
            *(Label(rank + 1, at, 0.33, palette.WHITE, bold=True) for rank, at in enumerate(spots)),
        ]


@cache
def _crossings(window: Window) -> tuple[Target, ...]:
    """From the top row down. Each is known by its steps along the ruled lines."""
    paper = Paper(Bounds(*map(int, window.inner)), ruling=window.ruling)
    nodes = sorted(paper.nodes, key=lambda node: -float(node.y))
    return tuple(
        Target(f"point.{steps.x}.{steps.y}", steps, paper.area_of(node), "crossings")
        for node in nodes
        for steps in [to_steps(node, window.ruling)]
    )

"""The pictures on buttons, drawn between −1 and 1 in the colour of the button's text."""

from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.path import Path, arc, arrow, arrowhead, circle, polar, polygon, polyline

INK = "currentColor"


def stroked(path: Path, width: float = 0.17, dash: float = 0) -> Shape:
    return Shape(path, stroke=INK, width=width, dash=dash)


def _turn(centre: complex, radius: float, start: float, end: float) -> Shape:
    """An arrow along a circle."""
    sense = 1 if end > start else -1
    head = arrowhead(centre + polar(radius, end), polar(sense, end + 90 - sense * 16), 0.45)
    return stroked(arc(centre, radius, start, end) + head)


def _about(centre: complex, radius: float, start: float, end: float) -> tuple[Shape, ...]:
    return _turn(centre, radius, start, end), Shape(circle(centre, 0.19), fill=INK)


TURN_LEFT = _about(-0.55 - 0.7j, 1.3, 0, 92)
TURN_RIGHT = _about(0.55 - 0.7j, 1.3, 180, 88)
HALF_TURN = _about(0.08 - 0.4j, 0.82, 0, 185)
FLIP_SIDEWAYS = (
    Shape(polyline(-0.95j, 0.95j), stroke=INK, width=0.12, dash=0.27),
    Shape(polygon(-0.3 + 0.6j, -0.3 - 0.6j, -0.9 - 0.6j), fill=INK, stroke=INK, width=0.13),
    Shape(polygon(0.3 + 0.6j, 0.3 - 0.6j, 0.9 - 0.6j), stroke=INK, width=0.13),
)
FLIP_UPSIDE_DOWN = placed(FLIP_SIDEWAYS, 0, -1j)
FLIP_RISING = placed(FLIP_SIDEWAYS, 0, polar(0.9, -45))
FLIP_FALLING = placed(FLIP_SIDEWAYS, 0, polar(0.9, 45))
NEITHER = (stroked(circle(0, 0.75) + polyline(polar(0.75, 45), polar(0.75, 225))),)
PUT_AWAY = (
    stroked(
        polyline(-0.8 - 0.1j, -0.8 - 0.75j, 0.8 - 0.75j, 0.8 - 0.1j) + arrow(0.8j, -0.25j, 0.5)
    ),
)
UNDO = (stroked(arrow(0.25 + 0.4j, -0.8 + 0.4j, 0.5) + arc(0.25 - 0.15j, 0.55, 90, -110)),)
REDO = (stroked(UNDO[0].path.mapped(-1, 1j, 0)),)
RESTART = (
    stroked(polyline(-0.75 - 0.65j, -0.75 + 0.65j) + polygon(-0.4, 0.7 + 0.65j, 0.7 - 0.65j)),
)
NEW = (stroked(polyline(-0.7, 0.7) + polyline(-0.7j, 0.7j)),)
GO = (Shape(polygon(-0.55 - 0.7j, 0.7, -0.55 + 0.7j), INK, INK, 0.17),)
BACK = placed(GO, 0, -1)
GLOBE = (
    Shape(
        circle(0, 0.88) + circle(0, 0.88).mapped(0.45, 1j, 0) + polyline(-0.88, 0.88),
        stroke=INK,
        width=0.14,
    ),
)
CHECK = (Shape(polyline(-0.75, -0.25 - 0.55j, 0.8 + 0.65j), stroke=INK, width=0.25),)


def turn_about(letter: str) -> Picture:
    return _turn(0, 0.92, -50, 235), Label(letter, 0.1j, 1.15, INK, bold=True)

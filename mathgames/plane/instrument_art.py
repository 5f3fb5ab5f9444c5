"""The pictures of the instruments. They measure in centimetres, whatever the paper's size."""

from collections.abc import Iterable
from functools import cache

from mathgames.drawing import palette
from mathgames.drawing.followers import Follower, Frame, Live, carried, gauge, pinned, strung
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.path import Path, Spot, arc, box, circle, joined, polar, polygon, polyline
from mathgames.language.catalogue import Joined, Text
from mathgames.plane.pencil import DRAWN

PROTRACTOR_RADIUS = 3.2
_RULER_LENGTH, _RULER_WIDTH = 15, 1.25
_FAR = 60  # past the edge of any paper
_EDGE, _METAL = "#44566a", "#7d8b99"


def _icon(path: Path) -> Picture:
    return (Shape(path, stroke="currentColor", width=0.14),)


_NOTCHES = joined(polyline(x + 0.33j, x) for x in (-0.6, -0.2, 0.2, 0.6))
RULER_ICON = placed(_icon(box(0, 2, 0.66) + _NOTCHES), 0, polar(1, 35))
SQUARE_ICON = _icon(
    polygon(-0.7 - 0.9j, 0.8 - 0.9j, -0.7 + 0.95j) + polyline(-0.7 - 0.4j, -0.2 - 0.4j, -0.2 - 0.9j)
)
PARALLEL_ICON = _icon(polyline(-0.9 - 0.2j, 0.6 + 0.85j) + polyline(-0.6 - 0.85j, 0.9 + 0.2j))
COMPASS_ICON = _icon(polyline(-0.65 - 0.95j, 0.45j, 0.65 - 0.95j) + circle(0.7j, 0.24))
PROTRACTOR_ICON = _icon(arc(-0.5j, 1, 0, 180) + polyline(-1 - 0.5j, 1 - 0.5j, -0.5j, 0.45 + 0.1j))
DRAW_ICON = placed(
    _icon(polygon(-1, -0.5 + 0.27j, 1 + 0.27j, 1 - 0.27j, -0.5 - 0.27j)), 0, 0.7 + 0.7j
)


def ruler(zero: Live, pencil: Live, unit: float) -> list[Follower]:
    frame = Frame.at(zero, (pencil - zero).unit())
    numbers = ((cm, cm - 0.72j) for cm in range(_RULER_LENGTH + 1))
    return [
        *carried((*_ruler(), _next_stroke(polyline(-_FAR, _FAR), unit)), frame),
        *_numbers(numbers, frame),
        *_reading((pencil - zero).length(), " cm", pencil + frame.north * 0.85 * unit, unit),
    ]


def compass(needle: Live, pencil: Live, unit: float) -> list[Follower]:
    arm = pencil - needle
    up = arm.unit() * _side(arm * 1j)
    hinge = needle + arm * 0.5 + up * 2.6
    collar = pencil + (hinge - pencil).unit()
    return [
        *carried((_next_stroke(circle(0, 1), unit),), Frame.at(needle, arm)),
        strung(Shape(Path(), stroke=_EDGE, width=0.05), polyline, needle, hinge, pencil),
        strung(
            Shape(Path(), stroke=_METAL, width=0.2),
            polyline,
            needle + (hinge - needle).unit() * 0.6,
            hinge,
            collar,
        ),
        *carried(_LEAD, Frame.at(pencil, collar - pencil)),
        *carried(_HINGE, Frame.at(hinge, up)),
        *_reading(arm.length(), " cm", needle + arm * 0.5 - up * 0.65 * unit, unit),
    ]


def set_square(start: Spot, along: Spot, pencil: Live, unit: float) -> list[Follower]:
    """Its right angle is on a line, and its long side goes through the pencil."""
    place = (pencil - start) * along.conjugate()
    corner = (place + place.conjugate()) * (along / 2) + start
    frame = Frame(Live(complex(along)), _side(place) * along, corner)
    return carried((*_SET_SQUARE, _next_stroke(polyline(-_FAR * 1j, _FAR * 1j), unit)), frame)


def parallel(start: Spot, along: Spot, pencil: Live, unit: float) -> list[Follower]:
    """Its long side goes through the pencil, and its short one has slid up the ruler."""
    away, corner = _side((pencil - start) * along.conjugate()) * along, pencil - along * 1.8
    stroke = _next_stroke(polyline(-_FAR * 1j, _FAR * 1j), unit)
    return [
        *carried(_ruler(), Frame(away, Live(complex(along)), corner - away * 10)),
        *carried((*_SET_SQUARE, stroke), Frame(away, Live(complex(along)), corner)),
    ]


def protractor(centre: Live, aim: Live, pencil: Live, unit: float) -> list[Follower]:
    """It turns over, so as to lie on the side of the pencil."""
    zero, way = (aim - centre).unit(), (pencil - centre).unit()
    turn = way * zero.conjugate()
    frame = Frame(zero, zero * _side(turn), centre)
    numbers = ((degrees, polar(PROTRACTOR_RADIUS - 0.75, degrees)) for degrees in range(0, 181, 30))
    return [
        *carried(_protractor(), frame),
        *_numbers(numbers, frame),
        *carried((_next_stroke(polyline(0, _FAR), unit),), Frame.at(centre, way)),
        *_reading(turn.degrees(), "°", centre + frame.north * 1.2, unit),
    ]


def grip(at: Live, unit: float, *, is_next: bool) -> list[Follower]:
    """What a handle is held by. It is hollow, so that the point under it shows."""
    ring = circle(0, 0.3 * unit)
    halo = Shape(circle(0, 0.46 * unit), fill=palette.GOLD, opacity=0.55)
    rim = (
        Shape(ring, stroke=palette.WHITE, width=0.15 * unit),
        Shape(ring, None, DRAWN, 0.08 * unit),
    )
    return carried((halo, *rim) if is_next else rim, Frame.at(at))


def _side(way: Live) -> Live:
    """Straight up for a way that rises or is level, and else straight down."""
    return (way - way.conjugate() + 1e-6j).unit()


def _next_stroke(path: Path, unit: float) -> Shape:
    return Shape(path, stroke=DRAWN, width=0.045 * unit, dash=0.14 * unit)


def _numbers(numbers: Iterable[tuple[int, Spot]], frame: Frame) -> list[Follower]:
    return [
        pinned(
            Label(text, 0, 0.34, _EDGE), frame.origin + frame.east * z.real + frame.north * z.imag
        )
        for text, z in numbers
    ]


def _reading(value: Live, suffix: str, at: Live, unit: float) -> list[Follower]:
    def label(number: Text) -> Label:
        return Label(Joined((number, suffix), ""), 0, 0.44 * unit, palette.WHITE, bold=True)

    tag = Shape(box(0, (1.1 + 0.25 * len(suffix)) * unit, 0.66 * unit, 0.2 * unit), palette.INK)
    return [*carried((tag,), Frame.at(at)), gauge(label, value, at)]


def _plastic(outline: Path, colour: str, marks: Path) -> Picture:
    return Shape(outline, colour, opacity=0.3), Shape(outline + marks, stroke=_EDGE, width=0.022)


def _notch(rank: int) -> float:
    """The length of a graduation: every fifth is longer, and every tenth longest."""
    return 0.18 + 0.12 * (not rank % 5) + 0.14 * (not rank % 10)


@cache
def _ruler() -> Picture:
    body = box(complex(_RULER_LENGTH, -_RULER_WIDTH) / 2, _RULER_LENGTH + 1, _RULER_WIDTH, 0.12)
    marks = (polyline(mm / 10, mm / 10 - _notch(mm) * 1j) for mm in range(_RULER_LENGTH * 10 + 1))
    return _plastic(body, palette.YELLOW, joined(marks))


@cache
def _protractor() -> Picture:
    radius = PROTRACTOR_RADIUS
    rim = (polar(radius, degrees) for degrees in range(0, 181, 3))
    marks = (polyline(polar(radius, x), polar(radius - _notch(x), x)) for x in range(0, 181, 5))
    lines = polyline(-radius, radius) + arc(0, radius - 1.25, 0, 180)
    body = polygon(*rim, -radius - 0.4j, radius - 0.4j)
    return _plastic(body, palette.GREEN, joined(marks) + lines)


_SET_SQUARE = _plastic(
    polygon(0, 3.5, 6j) + polygon(0.75 + 0.75j, 0.75 + 3.2j, 2.18 + 0.75j),
    palette.LIGHT_BLUE,
    polyline(0.4, 0.4 + 0.4j, 0.4j),
)
_LEAD = (
    Shape(polygon(0, 0.45 + 0.14j, 0.45 - 0.14j), palette.TAN, _EDGE, 0.025),
    Shape(box(0.95, 1, 0.28), palette.ORANGE, _EDGE, 0.025),
)
_HINGE = (
    Shape(polyline(0, 0.65), stroke=_EDGE, width=0.17),
    Shape(circle(0, 0.26), palette.GREY, _EDGE, 0.05),
)

"""Figures drawn at random, with the symmetries of a group that is drawn first."""

from collections.abc import Iterator
from functools import cache
from random import Random

from mathgames.exercises.kinds.symmetries.answer import UPRIGHT, diagnosis, misled
from mathgames.exercises.kinds.symmetries.figure import (
    LineDrawing,
    Mosaic,
    Polygon,
    StudiedFigure,
    Vector,
    read_figure,
)
from mathgames.exercises.squares import PLAIN, grown
from mathgames.geometry import Point, rotation
from mathgames.geometry.cells import Cell, Cells, parts, rectangle
from mathgames.geometry.figure import sides_of
from mathgames.geometry.folds import LINEAR, ROTATIONS, Linear, turned
from mathgames.geometry.point import ORIGIN
from mathgames.plane.diagram import Diagram, Part
from mathgames.play.randomness import any_of

Group = tuple[Linear, ...]

_SAME, _HALF = ROTATIONS[0], ROTATIONS[2]
_UP, _FLAT, _RISING, _FALLING = list(LINEAR.values())[:4]
_ALL = (*ROTATIONS, _UP, _FLAT, _RISING, _FALLING)
#: By whether they have a slanted axis, which is what makes a figure harder.
GROUPS: dict[bool, tuple[Group, ...]] = {
    False: ((_SAME, _UP), (_SAME, _FLAT), (_SAME, _HALF, _UP, _FLAT), (_SAME, _HALF), ROTATIONS),
    True: ((_SAME, _RISING), (_SAME, _FALLING), (_SAME, _HALF, _RISING, _FALLING), _ALL),
}
SIDES = range(3, 8)
#: The corners of one of a rosette's, other than its centre. Half of them have an axis.
_PETALS = (
    ((1, 3), (0, 4), (-1, 3)),
    ((1, 4), (-1, 4)),
    ((1, 2), (0, 4), (-1, 2)),
    ((0, 4), (-1.5, 3)),
    ((1, 2), (0, 4)),
    ((1, 4), (0, 3), (-1, 3)),
)
TRIES = 40  # for one group, which may have no figure of that size


def is_slanted(subject: StudiedFigure) -> bool:
    return not (isinstance(subject, LineDrawing) or subject.axes <= UPRIGHT)


def size(subject: StudiedFigure) -> int:
    """A polygon is no harder for being larger."""
    return min(max(subject.side, SIDES[0]), SIDES[-1]) if isinstance(subject, Mosaic) else 0


def drawn(
    lots: Random, family: str, slanted: bool, side: int, asked: tuple[str, ...]
) -> StudiedFigure:
    if family == "regular":
        return read_figure(f"regular-{any_of((3, 5, 6, 7, 8), lots)}")
    if family == "rosette":
        return _rosette(any_of(_PETALS, lots), any_of((3, 4, 5, 6), lots))
    while True:
        group = any_of(GROUPS[slanted], lots)
        for _ in range(TRIES):
            one = (
                _polygon(lots, group) if family == "polygon" else _mosaic(lots, group, side, family)
            )
            if one and one.family == family and _has(one, group) and _is_telling(one, asked):
                return one


@cache
def _rosette(corners: tuple[tuple[float, float], ...], count: int) -> LineDrawing:
    petal = Part.through((ORIGIN, *(Point(*corner) for corner in corners)))
    turns = (rotation(ORIGIN, angle) for angle in range(0, 360, 360 // count))
    return LineDrawing(Diagram(parts=tuple(map(petal.moved_by, turns))))


def _has(subject: StudiedFigure, group: Group) -> bool:
    return len(subject.axes) + subject.order == len(group)


def _is_telling(subject: StudiedFigure, asked: tuple[str, ...]) -> bool:
    """Whether no two wrong rules give one answer, and the markings matter if there are any."""
    wrong = misled(subject, asked)
    is_clear = all(diagnosis(claim, subject, asked) == rule for rule, claim in wrong.items())
    is_tempting = "markings-ignored" in wrong if subject.family == "markings" else wrong
    return is_clear and bool(is_tempting or "axes" not in asked)


def _mosaic(lots: Random, group: Group, side: int, family: str) -> Mosaic | None:
    larger = [one for one in (*GROUPS[False], *GROUPS[True]) if set(group) < set(one)]
    if family == "markings" and not larger:
        return None
    shape = any_of(larger, lots) if family == "markings" else group
    keeps_sides = all(turn[0] for turn in shape)
    width, height = (
        any_of([(side, side - 1), (side - 1, side)], lots) if keeps_sides else (side, side)
    )
    room = rectangle(width, height)

    def orbit(cell: Cell, turns: Group = shape) -> set[Cell]:
        images = (turned((2 * cell[0] + 1 - width, 2 * cell[1] + 1 - height), t) for t in turns)
        return {((x + width) // 2, (y + height) // 2) for x, y in images}

    share = 0.85 if family == "markings" else 0.45 + 0.2 * lots.random()
    cells: Cells = grown(lots, room, int(len(room) * share), orbit)
    signs = dict.fromkeys(cells, PLAIN)
    for _ in range(side // 2 if family == "markings" else 0):
        signs |= dict.fromkeys(orbit(any_of(sorted(cells), lots), group), "o")
    mosaic = Mosaic(signs)
    return mosaic if mosaic.side == side and len(list(parts(cells))) == 1 else None


def _polygon(lots: Random, group: Group) -> Polygon | None:
    """The convex hull of a few nodes and their images, if it is plump and has few corners."""
    nodes = [(any_of(range(-4, 5), lots), any_of(range(-3, 4), lots)) for _ in range(3)]
    images = sorted(
        {turned(node, turn) for node in nodes[: 2 + (len(group) == 2)] for turn in group}
    )
    corners = [*_chain(images), *_chain(images[::-1])]
    sides = sides_of(corners) if corners else []
    is_plump = sum(x * v - y * u for (x, y), (u, v) in sides) >= 28
    is_plain = len(corners) <= 6 and all(abs(x - u) + abs(y - v) > 1 for (x, y), (u, v) in sides)
    return Polygon(Point(*corner) for corner in corners) if is_plump and is_plain else None


def _chain(nodes: list[Vector]) -> Iterator[Vector]:
    """One side of the hull of sorted nodes, without its last corner."""
    chain: list[Vector] = []
    for x, y in nodes:
        while len(chain) > 1:
            (a, b), (c, d) = chain[-2:]
            if (c - a) * (y - b) > (d - b) * (x - a):
                break
            chain.pop()
        chain.append((x, y))
    return iter(chain[:-1])

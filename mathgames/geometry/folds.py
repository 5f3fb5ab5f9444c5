"""The reflections and half-turns that keep the grid, in whole numbers so that marking is quick."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from mathgames.geometry import Isometry, Line, Point
from mathgames.geometry.cells import Cell, Cells, bounds

VERTICAL, HORIZONTAL, RISING, FALLING = AXES = ("vertical", "horizontal", "rising", "falling")
CENTRE = "central"
#: What a teacher can ask for, and the ways of each.
WAYS = {"axial": AXES, CENTRE: (CENTRE,), **{way: (way,) for way in AXES}}

Linear = tuple[int, int, int, int]  # a 2×2 matrix, row by row

LINEAR: dict[str, Linear] = {
    VERTICAL: (-1, 0, 0, 1),
    HORIZONTAL: (1, 0, 0, -1),
    RISING: (0, 1, 1, 0),
    FALLING: (0, -1, -1, 0),
    CENTRE: (-1, 0, 0, -1),
}
ROTATIONS: tuple[Linear, ...] = ((1, 0, 0, 1), (0, -1, 1, 0), LINEAR[CENTRE], (0, 1, -1, 0))
TURNS = (*ROTATIONS, *(LINEAR[way] for way in AXES))
DIRECTIONS = {VERTICAL: (0, 1), HORIZONTAL: (1, 0), RISING: (1, 1), FALLING: (1, -1)}


def turned(cell: Cell, turn: Linear) -> Cell:
    a, b, c, d = turn
    return a * cell[0] + b * cell[1], c * cell[0] + d * cell[1]


def all_turned(cells: Cells, turn: Linear) -> Cells:
    a, b, c, d = turn
    return frozenset((a * x + b * y, c * x + d * y) for x, y in cells)


def way_after(way: str, turn: Linear) -> str:
    """What an axis of that direction is called once the whole picture is turned."""
    if way not in DIRECTIONS:
        return way
    x, y = turned(DIRECTIONS[way], turn)
    return next(name for name, step in DIRECTIONS.items() if step in ((x, y), (-x, -y)))


def slant(way: str) -> str:
    """What a way has in common with those that are as hard to see."""
    return {HORIZONTAL: VERTICAL, FALLING: RISING}.get(way, way)


class Fold(NamedTuple):
    """Takes a cell through the matrix of its way, then shifts it. A half-turn is one too."""

    way: str
    dx: int
    dy: int

    @classmethod
    def about(cls, place: Line | Point) -> "Fold | None":
        """The fold in an axis or about a centre, if it takes squares to squares."""
        if isinstance(place, Point):
            point, way = place, CENTRE
        else:
            named = {Point(*step): name for name, step in DIRECTIONS.items()}
            point, way = place.point, named.get(place.direction, "")
        if not way:
            return None
        a, b, c, d = LINEAR[way]
        x, y = point.x - Fraction(1, 2), point.y - Fraction(1, 2)
        dx, dy = x - a * x - b * y, y - c * x - d * y
        return cls(way, int(dx), int(dy)) if dx % 1 == dy % 1 == 0 else None

    def __call__(self, cell: Cell) -> Cell:
        x, y = turned(cell, LINEAR[self.way])
        return x + self.dx, y + self.dy

    def image(self, cells: Cells) -> Cells:
        (a, b, c, d), dx, dy = LINEAR[self.way], self.dx, self.dy
        return frozenset((a * x + b * y + dx, c * x + d * y + dy) for x, y in cells)

    def after(self, turn: Linear, dx: int, dy: int) -> "Fold":
        """The same fold, once every cell is turned and then shifted."""
        way = way_after(self.way, turn)
        (x, y), (u, v) = turned((self.dx, self.dy), turn), turned((dx, dy), LINEAR[way])
        return Fold(way, x + dx - u, y + dy - v)

    @property
    def place(self) -> Line | Point:
        """The axis or the centre."""
        point = Point(Fraction(self.dx + 1, 2), Fraction(self.dy + 1, 2))
        return point if self.way == CENTRE else Line(point, point + Point(*DIRECTIONS[self.way]))

    @property
    def move(self) -> Isometry:
        a, b, c, d = LINEAR[self.way]
        origin = Point(self.dx + (1 - a - b) // 2, self.dy + (1 - c - d) // 2)
        return Isometry(Point(a, c), Point(b, d), origin)


def folds_of(cells: Cells, ways: tuple[str, ...] = tuple(LINEAR)) -> Iterator[Fold]:
    """Those that take some squares onto themselves."""
    box = bounds(cells)
    for way in ways:
        image = bounds(all_turned(cells, LINEAR[way]))
        fold = Fold(way, box.left - image.left, box.bottom - image.bottom)
        if fold.image(cells) == cells:
            yield fold


def overlaps(cells: Cells, ways: tuple[str, ...]) -> dict[Fold, int]:
    """Every fold that takes any of the squares onto one of them, and how many it so takes."""
    found: dict[Fold, int] = {}
    for way in ways:
        images = all_turned(cells, LINEAR[way])
        shifts = Counter([(x - u, y - v) for x, y in cells for u, v in images])
        a, b, c, d = LINEAR[way]
        for (dx, dy), count in shifts.items():
            if a * dx + b * dy == -dx and c * dx + d * dy == -dy:  # or it would be a glide
                found[Fold(way, dx, dy)] = count
    return found


def nearest_folds(cells: Cells, ways: tuple[str, ...]) -> list[Fold]:
    """All those that leave the fewest squares without a partner."""
    counts = overlaps(cells, ways)
    most = max(counts.values())
    return sorted(fold for fold, count in counts.items() if count == most)

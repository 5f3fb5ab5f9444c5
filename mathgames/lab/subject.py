"""The figure that is moved: a carp, a piece, a usual shape or a polygon of one's own."""

import math
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations

from mathgames.drawing import palette
from mathgames.geometry import Figure, Isometry, Point, translation
from mathgames.geometry.cells import outlines
from mathgames.geometry.symmetry import own_symmetries
from mathgames.katamini.pieces import PIECES
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.shapes import SHAPES
from mathgames.plane.window import check_near

CARP = "carp"
OWN = "own"
MOST_LETTERS = 6
MOST_LOOSE_CORNERS = 12

_HOME = Point(-4, 3)
# A carp is known by its nose, a fin and its tail: like it, they have no symmetry.
_SHAPES = {CARP: ((0, 0), (-1, -2), (2, -4)), **SHAPES}
NAMES = (*_SHAPES, *PIECES)
#: A triangle or a trapezium with a longer name would only repeat one that is there.
GALLERY = tuple(name for name in NAMES if "-" not in name)


@dataclass(frozen=True)
class Subject:
    name: str
    corners: tuple[Point, ...]

    @staticmethod
    @cache
    def named(name: str) -> "Subject":
        corners = _SHAPES.get(name) or next(outlines(PIECES[name].cells))
        subject = Subject(name, tuple(Point(*corner) for corner in corners))
        return subject.shifted(Point(*map(math.floor, _HOME - subject.middle)))

    @classmethod
    def own(cls, figure: Figure) -> "Subject":
        check_near(figure.corners)
        return cls(OWN, figure.corners)

    @cached_property
    def figure(self) -> Figure:
        return Figure(*self.corners)

    @property
    def title(self) -> Phrase:
        if self.name in PIECES:
            return Phrase("lab.piece", code=self.name)
        return Phrase(f"lab.figure.{self.name}")

    @property
    def colour(self) -> str:
        return PIECES[self.name].colour if self.name in PIECES else palette.ORANGE

    @cached_property
    def box(self) -> tuple[Point, Point]:
        """The bottom left and the top right of the smallest upright rectangle around it."""
        xs, ys = zip(*self.corners, strict=True)
        return Point(min(xs), min(ys)), Point(max(xs), max(ys))

    @property
    def middle(self) -> Point:
        return (self.box[0] + self.box[1]) / 2

    @property
    def is_loose(self) -> bool:
        """Whether its corners can be dragged one by one."""
        return self.name not in (CARP, *PIECES) and len(self.corners) <= MOST_LOOSE_CORNERS

    @cached_property
    def lettered(self) -> tuple[int, ...]:
        """The corners that are called A, B, C…: all of a few, or three far apart among many."""
        count = len(self.corners)
        if count <= MOST_LETTERS and self.name not in PIECES:
            return tuple(range(count))
        sample = range(0, count, math.ceil(count / MOST_LOOSE_CORNERS))
        return max(combinations(sample, 3), key=self._spread)

    def _spread(self, indices: tuple[int, ...]) -> float:
        first, second, third = (self.corners[index] for index in indices)
        return float(abs((second - first).cross(third - first)))

    @property
    def points(self) -> dict[str, Point]:
        return {chr(ord("A") + rank): self.corners[at] for rank, at in enumerate(self.lettered)}

    @property
    def symmetries(self) -> frozenset[Isometry]:
        return own_symmetries(self.figure)

    def shifted(self, vector: Point) -> "Subject":
        corners = tuple(map(translation(vector), self.corners))
        check_near(corners)
        return replace(self, corners=corners)

    def with_corner(self, index: int, at: Point) -> "Subject":
        corners = (*self.corners[:index], at, *self.corners[index + 1 :])
        if len(set(corners)) < len(corners):
            raise IllegalError(Phrase("lab.error.same_corner"))
        return self if corners == self.corners else Subject.own(polygon_of(corners))


def polygon_of(corners: tuple[Point, ...]) -> Figure:
    """The polygon that a pupil makes by hand, refused in words that speak of hands."""
    try:
        return Figure(*corners)
    except IllegalError:
        raise IllegalError(Phrase("lab.error.crossing")) from None

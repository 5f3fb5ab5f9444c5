"""Polygons."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

from mathgames.geometry.numbers import MOST_SIDES, Exact
from mathgames.geometry.point import NORTH, ORIGIN, Point, PointLike
from mathgames.geometry.symbolic import is_sympy
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote

if TYPE_CHECKING:
    import sympy
    from matplotlib.axes import Axes

Side: TypeAlias = tuple[Point, Point]
T = TypeVar("T")

MOST_CORNERS = 100


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Figure:
    """A polygon that does not cross itself; equal figures cover the same points.

    Give its 3 to 100 corners in order, or one sympy Polygon.

    >>> Figure((0, 0), (4, 0), (0, 3)).area
    Fraction(6, 1)
    """

    corners: tuple[Point, ...]

    def __init__(self, *corners: "PointLike | sympy.Polygon") -> None:
        if len(corners) == 1 and is_sympy(corners[0], "Polygon"):
            corners = cast("sympy.Polygon", corners[0]).vertices
        if not 3 <= len(corners) <= MOST_CORNERS:
            raise IllegalError(Phrase("error.corners", found=len(corners), most=MOST_CORNERS))
        object.__setattr__(self, "corners", tuple(map(Point.of, corners)))
        if not self.area or _crosses_itself(sides_of(self.corners)):
            raise IllegalError(Phrase("error.crossing"))

    @classmethod
    def from_sympy(cls, polygon: "sympy.Polygon") -> "Figure":
        """The figure of a sympy Polygon or Triangle."""
        if not is_sympy(polygon, "Polygon"):
            raise UnreadableError(Phrase("error.polygon", value=quote(polygon)))
        return cls(polygon)

    def to_sympy(self) -> "sympy.Polygon":
        """The same polygon in sympy.geometry."""
        import sympy

        return sympy.Polygon(*(corner.to_sympy() for corner in self.corners))

    _sympy_ = to_sympy  # for sympify

    def plot(self, ax: "Axes | None" = None, **style: Any) -> "Axes":
        """Fill it on matplotlib's axes `ax`, or on new ones, at equal scales; return the axes.

        The keywords are those of `Axes.fill`, as in `figure.plot(ax, color="red", label="F")`.
        """
        if ax is None:
            from matplotlib import pyplot

            ax = pyplot.figure().add_subplot()
        xs, ys = zip(*(map(float, corner) for corner in self.corners), strict=True)
        ax.fill(xs, ys, **{"alpha": 0.6, **style})  # a figure shows through its image
        ax.set_aspect("equal")
        return ax

    @property
    def area(self) -> Exact:
        """The exact area, in unit squares."""
        return abs(sum((start.cross(end) for start, end in sides_of(self.corners)), Fraction())) / 2

    @cached_property
    def _outline(self) -> frozenset[frozenset[Point]]:
        return outline(bends(self.corners))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Figure) and self._outline == other._outline

    def __hash__(self) -> int:
        return hash(self._outline)

    def __repr__(self) -> str:
        return f"Figure{self.corners!r}"


def regular_polygon(
    sides: int, centre: PointLike = ORIGIN, corner: PointLike | None = None
) -> Figure:
    """Anticlockwise from a corner, which is 1 above the centre unless it is given.

    >>> regular_polygon(3, (0, 0), (2, 0))
    Figure(Point(2, 0), Point(-1, √3), Point(-1, -√3))
    """
    if not (isinstance(sides, Integral) and 3 <= sides <= MOST_SIDES):
        raise IllegalError(Phrase("error.sides", value=quote(sides), most=MOST_SIDES))
    middle = Point.of(centre)
    radius = NORTH if corner is None else Point.of(corner) - middle
    ways = (Point.towards(Fraction(360 * rank, int(sides))) for rank in range(sides))
    return Figure(*(middle + radius * way.x + radius.turned() * way.y for way in ways))


def sides_of(corners: Sequence[T]) -> list[tuple[T, T]]:
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def outline(corners: Sequence[Point]) -> frozenset[frozenset[Point]]:
    """What a figure is, whichever corner it starts from and whichever way it goes round."""
    return frozenset(map(frozenset, sides_of(corners)))


def bends(corners: Sequence[Point]) -> tuple[Point, ...]:
    """The corners, without those in the middle of a straight run."""
    return tuple(
        corner
        for at, (corner, after) in enumerate(sides_of(corners))
        if (corner - corners[at - 1]).cross(after - corner)
    )


def standard_corners(corners: Sequence[Point]) -> tuple[Point, ...]:
    """One spelling of a figure: its bends, anticlockwise from the least."""
    if len(corners) < 3:
        return tuple(sorted(corners))
    kept, least = bends(corners), min(corners)
    others = kept[kept.index(least) + 1 :] + kept[: kept.index(least)]
    return least, *others[:: 1 if (others[0] - least).cross(others[-1] - least) > 0 else -1]


def _crosses_itself(sides: Sequence[Side]) -> bool:
    """Whether two sides meet although they do not follow one another."""
    return any(
        _meet(sides[first], sides[second])
        for first, second in combinations(range(len(sides)), 2)
        if 1 < second - first < len(sides) - 1
    )


def _meet(one: Side, other: Side) -> bool:
    overlap = max(min(one), min(other)) <= min(max(one), max(other))
    return overlap and _straddles(one, other) and _straddles(other, one)


def _straddles(side: Side, line: Side) -> bool:
    start, end = line
    first, second = ((end - start).cross(point - start) for point in side)
    return first * second <= 0

"""The moves of the plane: any affine map, those that keep shapes, and those that keep lengths."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from html import escape
from numbers import Integral
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    Protocol,
    Self,
    TypeAlias,
    TypeVar,
    get_args,
    overload,
)

from mathgames.geometry import matrices, symbolic, wording
from mathgames.geometry.figure import Figure
from mathgames.geometry.line import Line
from mathgames.geometry.numbers import MOST_POWER, Exact, Number, combined, exact, sqrt, to_sympy
from mathgames.geometry.point import EAST, NORTH, ORIGIN, Point, PointLike
from mathgames.geometry.wording import LinearExpression
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.voice import Voice

if TYPE_CHECKING:
    import sympy

Kind: TypeAlias = Literal[
    "identity",
    "translation",
    "rotation",
    "reflection",
    "glide reflection",
    "homothety",
    "spiral similarity",
    "opposite similarity",
    "stretch",
    "shear",
    "projection",
    "affine",
]


class Movable(Protocol):
    """What knows its own image, such as a tiling."""

    def moved_by(self, move: "Affine") -> Self: ...


M = TypeVar("M", bound=Movable)


@dataclass(frozen=True, repr=False)
class Affine:
    """The move of any matrix: call it to apply it, compose with `@`, repeat with `**`.

    However it is made, one that keeps shapes is a Similarity, and lengths too an Isometry.

    >>> shear = Affine.from_matrix([[1, 2], [0, 1]])
    >>> shear.kind, shear((1, 2)), shear @ shear.inverse()
    ('shear', Point(5, 2), <Isometry (x, y) ↦ (x, y)>)
    """

    east: Point = EAST  # what the vector (1, 0) becomes
    north: Point = NORTH  # what the vector (0, 1) becomes
    origin: Point = ORIGIN  # where (0, 0) goes

    def __new__(cls, east: Point = EAST, north: Point = NORTH, origin: Point = ORIGIN) -> Self:
        """Isometry trusts its columns, since the games make thousands."""
        kind: Any = cls
        if cls is not Isometry and east != ORIGIN and north in (east.turned(), -east.turned()):
            kind = Isometry if east.dot(east) == 1 else Similarity
        move: Self = object.__new__(kind)
        return move

    def __getnewargs__(self) -> tuple[Point, Point, Point]:
        return self.columns

    @classmethod
    def from_matrix(cls, matrix: "sympy.Matrix | Iterable[Iterable[Number]]") -> Self:
        """The move of a 2×2 or 3×3 matrix, given by sympy or row by row.

        >>> Isometry.from_matrix([[0, 1], [1, 0]]).kind
        'reflection'
        """
        move = Affine(*matrices.read_columns(matrix))
        if not isinstance(move, cls):
            raise IllegalError(Phrase(f"error.not_{cls.__name__.lower()}"))
        return move

    @overload
    def __call__(self, shape: Line) -> Line: ...
    @overload
    def __call__(self, shape: Figure) -> Figure: ...
    @overload
    def __call__(self, shape: PointLike) -> Point: ...
    @overload
    def __call__(self, shape: M) -> M: ...
    def __call__(self, shape: Any) -> Any:
        """The image of a point, a line, a figure or a tiling.

        A pair of sympy expressions, or a shape of sympy.geometry, has its image in sympy.
        """
        if isinstance(shape, Point):
            return self.on_vector(shape) + self.origin
        if isinstance(shape, Line) and self.on_vector(shape.direction) != ORIGIN:
            return Line(self(shape.point), self(shape.point + shape.direction))
        if isinstance(shape, Figure) and self.determinant:
            return Figure(*(self(corner) for corner in shape.corners))
        if isinstance(shape, Line | Figure):
            raise IllegalError(Phrase("error.flattened"))
        if hasattr(shape, "moved_by"):
            return shape.moved_by(self)
        if symbolic.is_shape(shape):
            return symbolic.shape_image(self.matrix, shape, keeps_circles=self.keeps_angles)
        return self._pair_image(shape)

    def _pair_image(self, pair: Any) -> "Point | sympy.Tuple":
        try:
            x, y = pair
        except (TypeError, ValueError):
            raise UnreadableError(Phrase("error.movable", value=quote(pair))) from None
        if symbolic.is_symbolic(x) or symbolic.is_symbolic(y):
            parts = (part if symbolic.is_symbolic(part) else exact(part) for part in (x, y))
            return symbolic.pair_image(self.matrix, parts)
        return self(Point(x, y))

    def on_vector(self, vector: Point) -> Point:
        east, north, x, y = self.east, self.north, vector.x, vector.y
        return Point(combined(east.x, x, north.x, y), combined(east.y, x, north.y, y))

    @overload
    def __matmul__(self, first: Self) -> Self: ...
    @overload
    def __matmul__(self, first: Any) -> "Affine": ...
    def __matmul__(self, first: "Affine") -> "Affine":
        """The move that does `first` and then this one, as with matrices."""
        if not isinstance(first, Affine):
            return NotImplemented
        kind = Isometry if type(self) is type(first) is Isometry else Affine
        return kind(self.on_vector(first.east), self.on_vector(first.north), self(first.origin))

    def __pow__(self, times: int) -> Self:
        """The move done so many times; a negative power undoes it."""
        if not isinstance(times, Integral):
            raise UnreadableError(Phrase("error.power", value=quote(times)))
        if abs(times) > MOST_POWER and not self._comes_round:
            raise IllegalError(Phrase("exact.power", most=MOST_POWER))
        step, power = self.inverse() if times < 0 else self, type(self)()
        for bit in f"{abs(int(times)):b}":
            power = power @ power @ step if bit == "1" else power @ power
        return power

    @property
    def _comes_round(self) -> bool:
        """Whether some power of it is a translation, so that its numbers stay short."""
        return isinstance(self, Isometry) and (self.flips or self.east.degrees is not None)

    def inverse(self) -> Self:
        """The move that undoes this one."""
        if not (determinant := self.determinant):
            raise IllegalError(Phrase("error.no_inverse"))
        (a, c), (b, d), (x, y) = self.columns
        east, north = Point(d, -c) / determinant, Point(-b, a) / determinant
        return type(self)(east, north, -(east * x + north * y))

    # What it keeps

    @property
    def determinant(self) -> Exact:
        return self.east.cross(self.north)

    @property
    def flips(self) -> bool:
        """Whether it turns a figure over, as a mirror does."""
        return self.determinant < 0

    @property
    def keeps_angles(self) -> bool:
        return isinstance(self, Similarity)

    @property
    def keeps_areas(self) -> bool:
        return abs(self.determinant) == 1

    @property
    def keeps_grid(self) -> bool:
        """Whether it takes each square of the grid to another."""
        return isinstance(self, Isometry) and self.east.is_whole and self.origin.is_whole

    @property
    def is_rational(self) -> bool:
        return all(column.is_rational for column in self.columns)

    @property
    def is_half_turn(self) -> bool:
        return self.east == -EAST and self.north == -NORTH

    # What it is

    @cached_property
    def kind(self) -> Kind:
        """Its name, such as "rotation", "homothety" or "shear"; "affine" if it has none."""
        if not self.axis:
            return "affine"
        return "shear" if self.determinant == 1 else "stretch" if self.determinant else "projection"

    @cached_property
    def axis(self) -> Line | None:
        """The line that it reflects in; or whose points a stretch, shear or projection keeps."""
        across, up = self.east - EAST, self.north - NORTH
        way = self.direction
        if way is None or way.cross(self.origin):
            return None
        # Each point moves along that way, by an amount that is zero on the axis.
        normal = Point(across.dot(way), up.dot(way))
        point = normal * (-self.origin.dot(way) / normal.dot(normal))
        return Line(point, point + normal.turned())

    @property
    def direction(self) -> Point | None:
        """That in which it moves all vectors, as a stretch, a shear and a projection do."""
        across, up = self.east - EAST, self.north - NORTH
        if across.cross(up) or across == up == ORIGIN:
            return None
        return Line(ORIGIN, up if across == ORIGIN else across).direction

    @cached_property
    def centre(self) -> Point | None:
        """The point that stays in place, if just one does, as in a rotation or a homothety."""
        if self.kind in ("identity", "translation", "reflection", "glide reflection"):
            return None
        across, up = EAST - self.east, NORTH - self.north
        area = across.cross(up)
        return Point(self.origin.cross(up), across.cross(self.origin)) / area if area else None

    @property
    def vector(self) -> Point | None:
        """The vector of a translation, or the slide of a glide reflection."""
        if self.kind not in ("translation", "glide reflection"):
            return None
        return self(self.origin) / 2  # done twice, either move is its slide done twice

    @cached_property
    def ratio(self) -> Exact | None:
        """That of a stretch or a similarity. A homothety's has a sign, and a half-turn's is −1."""
        return self.determinant if self.kind == "stretch" else None

    @property
    def degrees(self) -> Fraction | None:
        """The angle as a fraction, with no need of sympy; None too if no fraction is that angle."""
        return self.east.degrees if self._turns else None

    @property
    def told_degrees(self) -> Fraction | None:
        """The angle as a question tells it."""
        return self.degrees

    @property
    def angle(self) -> "sympy.Expr | None":
        """The exact angle of a rotation or a spiral similarity: above −180 degrees, up to 180."""
        if (degrees := self.degrees) is not None:
            return to_sympy(degrees)
        return matrices.degrees(self.east) if self._turns else None

    @property
    def _turns(self) -> bool:
        return self.kind in ("rotation", "spiral similarity")

    # As a matrix, and in words

    @property
    def columns(self) -> tuple[Point, Point, Point]:
        return self.east, self.north, self.origin

    @property
    def rows(self) -> matrices.Rows:
        return matrices.rows(*self.columns)

    @property
    def matrix(self) -> "sympy.Matrix":
        """The 3×3 matrix that takes the column (x, y, 1) to its image."""
        return matrices.to_sympy(self.rows)

    @property
    def linear(self) -> "sympy.Matrix":
        """The 2×2 matrix in `linear * (x, y) + shift`."""
        return self.matrix[:2, :2]

    @property
    def shift(self) -> "sympy.Matrix":
        """The column in `linear * (x, y) + shift`."""
        return self.matrix[:2, 2]

    def words(self, lang: str | None = None, level: str | None = None) -> str:
        """The move in a sentence, with only the notions that the level knows."""
        voice = Voice.choose(lang, level)
        return self.described(voice).say(voice.lang)

    def is_taught(self, voice: Voice) -> bool:
        """Whether pupils of this level have a name for it."""
        return self.kind == "reflection" or self.is_half_turn or voice.knows(_NOTIONS[self.kind])

    def described(self, voice: Voice) -> Phrase:
        """By its name if the level knows it, else in everyday words."""
        if not self.is_taught(voice):
            return Phrase("geometry.distorted" if self.determinant else "geometry.flattened")
        if not (self.axis and self.direction):
            return self._unnamed()
        if self.kind == "shear":
            start = self.axis.point + (EAST if self.axis.direction == NORTH else NORTH)
            return Phrase("geometry.shear", axis=self.axis, start=start, end=self(start))
        slant = "slanted" if self.direction.dot(self.axis.direction) else "square"
        values: dict[str, Text] = {"axis": self.axis, "way": self.direction}
        return Phrase(f"geometry.{self.kind}.{slant}", ratio=self.determinant, **values)

    def _unnamed(self) -> Phrase:
        east, north, origin = self.columns
        if east == north == ORIGIN:
            return Phrase("geometry.onto_point", point=origin)
        if not self.determinant:
            line = Line(origin, origin + (north if east == ORIGIN else east))
            return Phrase("geometry.onto_line", line=line)
        if self.centre and not east.y and not north.x:
            return Phrase("geometry.two_stretches", centre=self.centre, x=east.x, y=north.y)
        images = (Joined((point, self(point)), " ↦ ") for point in (ORIGIN, EAST, NORTH))
        key = "geometry.affine.flipped" if self.flips else "geometry.affine.unflipped"
        return Phrase(key, images=Joined(tuple(images), ", "), factor=abs(self.determinant))

    def rule(self, lang: str | None = None) -> str:
        """The move as a rule, such as (x, y) ↦ (4 − x, y)."""
        return rule_of(self).say(Voice.choose(lang).lang)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.rule('en')}>"

    def _repr_latex_(self) -> str:
        return f"${matrices.to_tex(self.rows)}$"

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.words())}<br>{escape(self.rule())}</p><p>{self._repr_latex_()}</p>"


class Similarity(Affine):
    """A move that keeps shapes. Make one with `homothety`, `similarity` or `from_matrix`.

    >>> spiral = Similarity.from_matrix([[1, -1], [1, 1]])
    >>> spiral.kind, spiral.centre, spiral.ratio, spiral.angle
    ('spiral similarity', Point(0, 0), Irrational(√2), 45)
    """

    @cached_property
    def kind(self) -> Kind:
        if self.flips:
            return "opposite similarity"
        return "spiral similarity" if self.east.y else "homothety"

    @cached_property
    def ratio(self) -> Exact | None:
        if not (self.east.y or self.flips):
            return self.east.x
        with suppress(IllegalError):  # a root that cannot be kept exactly
            return sqrt(abs(self.determinant))
        return None

    @cached_property
    def axis(self) -> Line | None:
        if not (self.flips and self.ratio):
            return None
        # With no centre, the axis holds the midpoint of any point and its image.
        point, halfway = self.centre or self.origin / 2, self.east + EAST * self.ratio
        return Line(point, point + (NORTH if halfway == ORIGIN else halfway))

    def described(self, voice: Voice) -> Phrase:
        if not voice.knows("homothety"):
            return wording.resizing(abs(self.determinant))
        if not (self.centre and self.ratio):
            return self._unnamed()
        values: dict[str, Text] = {"centre": self.centre, "ratio": self.ratio}
        if self.axis:
            return Phrase("geometry.opposite", axis=self.axis, **values)
        if self.kind == "homothety":
            return Phrase("geometry.homothety", **values)
        angle, way = wording.angle_of(self.east), wording.way_of(self.east)
        return voice.worded(Phrase("geometry.spiral", angle=angle, way=way, **values))


class Isometry(Similarity):
    """A move that keeps lengths.

    Make one with `translation`, `rotation`, `reflection`, `glide_reflection` or `from_matrix`.

    >>> turn = Isometry.from_matrix([[0, -1], [1, 0]])
    >>> turn((3, 1)), (turn**-1)((3, 1))
    (Point(-1, 3), Point(1, -3))
    """

    @cached_property
    def kind(self) -> Kind:
        if self.flips:
            return "reflection" if self(self.origin) == ORIGIN else "glide reflection"
        if self.east != EAST:
            return "rotation"
        return "identity" if self.origin == ORIGIN else "translation"

    def described(self, voice: Voice) -> Phrase:
        axis, centre, vector = self.axis, self.centre, self.vector
        named = self.is_taught(voice)
        if axis and vector:
            glide = Phrase("geometry.glide", axis=axis, vector=vector)
            return glide if named else voice.worded(Phrase("geometry.flip_and_slide"))
        if axis:
            return Phrase("geometry.reflection", axis=axis.described(voice))
        if centre:
            return wording.turn_about(centre, self.east, voice)
        if vector:
            slide = Phrase("geometry.slide", steps=wording.steps_of(vector))
            return Phrase("geometry.translation", vector=vector) if named else slide
        return Phrase("geometry.identity")


class LongSpiral(Similarity):
    """One whose angle is told the long way round, as 210° is. It equals that of −150°."""

    def __new__(cls, east: Point = EAST, north: Point = NORTH, origin: Point = ORIGIN) -> Self:
        return object.__new__(cls)

    @property
    def told_degrees(self) -> Fraction | None:
        return self.degrees and self.degrees + (360 if self.degrees < 0 else -360)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Affine) and self.columns == other.columns

    __hash__ = Affine.__hash__


class LongTurn(LongSpiral, Isometry):
    """The same for a rotation."""


_NOTIONS: dict[Kind, str] = {
    **dict.fromkeys(get_args(Kind), "matrix"),
    "identity": "rotation",
    "translation": "vector",
    "rotation": "rotation",
    "glide reflection": "glide",
    "homothety": "homothety",
}


def rule_of(move: Affine) -> Phrase:
    x, y = (LinearExpression(*row) for row in zip(*move.columns, strict=True))
    return Phrase("geometry.rule", x=x, y=y)

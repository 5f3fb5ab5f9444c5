"""The tiles, and the square pond that they are laid in."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from mathgames.drawing import guides, svg
from mathgames.drawing.marks import Label, Picture, Shape, placed
from mathgames.drawing.path import Spot, box, spot
from mathgames.drawing.plot import plot
from mathgames.drawing.scene import Extent, Scene
from mathgames.geometry import Isometry, Point, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.koi import art
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Square: TypeAlias = str  # from "a1" at the bottom left

SIDE = 4
SIDES = range(2, 7)
LONGEST_TEXT = 2000
POSES = dict(zip(("r0", "r1", "r2", "r3", "m0", "m1", "m2", "m3"), SQUARE_SYMMETRIES, strict=True))
FLOWERS = ("p", "w")

T = TypeVar("T")


class PondTile(NamedTuple):
    pose: str
    flower: str

    def __str__(self) -> str:
        return self.pose + self.flower


TILES = tuple(PondTile(pose, flower) for pose, flower in product(POSES, FLOWERS))


@cache
def column_and_row(square: Square) -> tuple[int, int]:
    return ascii_lowercase.index(square[0]), int(square[1]) - 1


def distance(first: Square, second: Square) -> tuple[int, int]:
    """How many columns and rows lie from one square to the other."""
    (x, y), (other_x, other_y) = column_and_row(first), column_and_row(second)
    return abs(other_x - x), abs(other_y - y)


@cache
def squares(side: int) -> tuple[Square, ...]:
    """The squares in reading order."""
    return tuple(
        f"{letter}{row}" for row in range(side, 0, -1) for letter in ascii_lowercase[:side]
    )


@cache
def neighbours(side: int) -> tuple[tuple[Square, Square], ...]:
    """The pairs of squares that are side by side or diagonal, each sorted."""
    pairs = combinations(sorted(squares(side)), 2)
    return tuple(pair for pair in pairs if max(distance(*pair)) == 1)


@dataclass(frozen=True, repr=False)
class Pond:
    """Rows of tiles, top row first. The origin is its centre, and a tile is 2 wide.

    Make one with `Pond.parse` or `deal`.

    >>> pond = Pond.parse("r0p m0p/r2w r0w")
    >>> str(pond["a1"]), pond.relation("a2", "b2").kind
    ('r2w', 'reflection')
    """

    rows: tuple[tuple[PondTile, ...], ...]

    @classmethod
    def parse(cls, text: str) -> "Pond":
        """Read lines of tiles such as "r1p": a pose, then a flower.

        rK is the carp after K quarter turns, and mK is mirrored first; p is pink and w white.
        The 2 to 6 rows come top row first, and end with a line break or a slash.
        """
        lines = re.split(r"[\r\n/]", short_text("pond", text, LONGEST_TEXT).lstrip("\ufeff"))
        rows = [words for line in lines if (words := re.findall(r"[^\s,;]+", line))]
        if len(rows) == 1 and len(rows[0]) in (side * side for side in SIDES):
            rows = list(map(list, _in_rows(rows[0])))
        if len(rows) not in SIDES or any(len(row) != len(rows) for row in rows):
            found = " + ".join(str(len(row)) for row in rows[:8]) or "0"
            raise IllegalError(Phrase("error.pond_size", found=found))
        return cls(tuple(tuple(_read_row(row, number)) for number, row in enumerate(rows, 1)))

    @classmethod
    def laid(cls, tiles: Sequence[PondTile]) -> "Pond":
        """The pond that has these tiles in reading order."""
        return cls(_in_rows(tiles))

    @classmethod
    def of(cls, pond: "Pond | str") -> "Pond":
        return pond if isinstance(pond, Pond) else cls.parse(pond)

    @property
    def side(self) -> int:
        """How many tiles a row has."""
        return len(self.rows)

    def square(self, name: object) -> Square:
        """Check the name of a square, in any case."""
        square, known = str(name).strip().lower(), squares(self.side)
        if square not in known:
            raise UnreadableError(Phrase("error.square", value=quote(name), last=max(known)))
        return square

    def __getitem__(self, square: Square) -> PondTile:
        column, row = column_and_row(square)
        return self.rows[-1 - row][column]

    def centre(self, square: Square) -> Point:
        """The middle of a square such as "a1"."""
        column, row = column_and_row(square)
        return Point(2 * column + 1 - self.side, 2 * row + 1 - self.side)

    def carp(self, square: Square) -> Isometry:
        """The move that takes the carp r0, drawn around the origin, to the carp of a square."""
        return _carp(self.centre(square), self[square].pose)

    def relation(self, first: Square, second: Square) -> Isometry:
        """The one move that takes the carp of one square, such as "a2", to that of another."""
        return self.carp(self.square(second)) @ self.carp(self.square(first)).inverse()

    @property
    def extent(self) -> Extent:
        return Extent(-self.side - 0.7, -self.side - 0.65, self.side + 0.6, self.side + 0.6)

    @property
    def picture(self) -> Picture:
        return _water(self)

    def scene(self, tokens: Picture = ()) -> Scene:
        return Scene(Phrase("koi.pond"), self.extent, (*self.picture, *tokens))

    def to_svg(self, tokens: Picture = ()) -> str:
        return svg.document(self.scene(tokens))

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the pond on matplotlib's axes `ax`, or on new ones; return the axes."""
        return plot(self.scene(), ax)

    def __str__(self) -> str:
        return "\n".join(" ".join(map(str, row)) for row in self.rows)

    def __repr__(self) -> str:
        return f"Pond.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        return self.to_svg()


@lru_cache(maxsize=16)
def _water(pond: Pond) -> Picture:
    """The tiles in their axes."""
    side = pond.side
    marks, size = range(-side, side + 1, 2), 0.11 + 0.04 * side
    return (
        *guides.axes(Extent(0, 0, side + 0.5, side + 0.45), size),
        Shape(box(0, 2 * side + 0.16, 2 * side + 0.16, 0.2), art.DEEP_WATER),
        *(mark for square in squares(side) for mark in _tile(pond, square)),
        *guides.graduations(marks, marks, complex(-side - 0.38, -side - 0.35), size),
    )


def _tile(pond: Pond, square: Square) -> Picture:
    ground = _tile_ground(square, spot(pond.centre(square)), pond.side, pond[square].flower)
    return *ground, *art.posed(art.CARP, pond.carp(square))


@cache
def _tile_ground(square: Square, centre: Spot, side: int, flower: str) -> Picture:
    return (
        Shape(art.tile_outline(centre), art.WATER),
        Label(square, centre + 0.7 - 0.79j, max(0.22, 0.046 * side), "#1f5c6b"),
        *placed(art.FLOWERS[flower], centre + art.FLOWER_CORNER, 0.2),
    )


@cache
def _carp(centre: Point, pose: str) -> Isometry:
    return translation(centre) @ POSES[pose]


def read_tiles(tiles: object) -> tuple[PondTile, ...]:
    """Read a list of tiles, or its text, such as "r0p r2w m1p"."""
    text = " ".join(map(str, tiles)) if isinstance(tiles, list | tuple) else tiles
    words = re.findall(r"[^\s,;/]+", short_text("tiles", text, LONGEST_TEXT))
    if not words:
        raise IllegalError(Phrase("error.no_tiles"))
    return tuple(_read_row(words, 1))


def _in_rows(items: Sequence[T]) -> tuple[tuple[T, ...], ...]:
    side = math.isqrt(len(items))
    return tuple(tuple(items[start : start + side]) for start in range(0, len(items), side))


def _read_row(words: list[str], row: int) -> Iterator[PondTile]:
    for place, word in enumerate(words, 1):
        tile = PondTile(word[:2].lower(), word[2:].lower())
        if tile not in TILES:
            raise UnreadableError(Phrase("error.tile", value=quote(word), row=row, place=place))
        yield tile

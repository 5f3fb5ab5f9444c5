"""The tiles, and the square pond that they are laid in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from string import ascii_lowercase
from typing import NamedTuple, TypeAlias

from mathgames.geometry import Isometry, Point, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text

Square: TypeAlias = str  # from "a1" at the bottom left

SIDE = 4
LONGEST_TEXT = 2000
POSES = dict(zip(("r0", "r1", "r2", "r3", "m0", "m1", "m2", "m3"), SQUARE_SYMMETRIES, strict=True))
FLOWERS = ("p", "w")


class Tile(NamedTuple):
    pose: str
    flower: str

    def __str__(self) -> str:
        return self.pose + self.flower


TILES = tuple(Tile(pose, flower) for pose, flower in product(POSES, FLOWERS))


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
    """Rows of tiles, top row first. The origin is its centre, and a tile is 2 wide."""

    rows: tuple[tuple[Tile, ...], ...]

    @classmethod
    def parse(cls, text: str) -> "Pond":
        """Read lines of tiles such as "r1p": a pose, then a flower."""
        lines = re.split(r"[\r\n/]", short_text("pond", text, LONGEST_TEXT).lstrip("\ufeff"))
        rows = [words for line in lines if (words := re.findall(r"[^\s,;]+", line))]
        if len(rows) == 1 and len(rows[0]) == SIDE * SIDE:
            rows = [rows[0][start : start + SIDE] for start in range(0, SIDE * SIDE, SIDE)]
        if [len(row) for row in rows] != [SIDE] * SIDE:
            found = " + ".join(str(len(row)) for row in rows[:8]) or "0"
            raise IllegalError(Phrase("error.pond_size", found=found))
        return cls(tuple(tuple(_read_row(row, number)) for number, row in enumerate(rows, 1)))

    @classmethod
    def of(cls, pond: "Pond | str") -> "Pond":
        return pond if isinstance(pond, Pond) else cls.parse(pond)

    @property
    def side(self) -> int:
        return len(self.rows)

    def square(self, name: object) -> Square:
        """Check the name of a square, in any case."""
        square, known = str(name).strip().lower(), squares(self.side)
        if square not in known:
            raise UnreadableError(Phrase("error.square", value=quote(name), last=max(known)))
        return square

    def __getitem__(self, square: Square) -> Tile:
        column, row = column_and_row(square)
        return self.rows[-1 - row][column]

    def centre(self, square: Square) -> Point:
        column, row = column_and_row(square)
        return Point(2 * column + 1 - self.side, 2 * row + 1 - self.side)

    def carp(self, square: Square) -> Isometry:
        """The move that takes the carp r0, drawn around the origin, to the carp of a square."""
        return translation(self.centre(square)) @ POSES[self[square].pose]

    def relation(self, first: Square, second: Square) -> Isometry:
        """The one move that takes the first carp to the second."""
        return self.carp(self.square(second)) @ self.carp(self.square(first)).inverse()

    def __str__(self) -> str:
        return "\n".join(" ".join(map(str, row)) for row in self.rows)

    def __repr__(self) -> str:
        return f"Pond.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        from mathgames.koi.scene import still_svg  # which is built on ponds

        return still_svg(self)


def _read_row(words: list[str], row: int) -> Iterator[Tile]:
    for place, word in enumerate(words, 1):
        tile = Tile(word[:2].lower(), word[2:].lower())
        if tile not in TILES:
            raise UnreadableError(Phrase("error.tile", value=quote(word), row=row, place=place))
        yield tile

"""The part of a tiling that is shown: its numbered tiles, and the moves between them."""

import math
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from mathgames.drawing.path import Spot, spot
from mathgames.drawing.scene import Extent
from mathgames.exercises.keys import Key
from mathgames.exercises.kinds.tiling.patterns import (
    FLIPPED,
    MOTIFS,
    SHAPES,
    Pattern,
    Tile,
    pattern_of,
)
from mathgames.exercises.question import Keys
from mathgames.geometry import Figure, Isometry, Point
from mathgames.geometry.cells import Bounds
from mathgames.geometry.moves import IDENTITY
from mathgames.katamini.pieces import PIECES
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.plane.moves import FAMILIES, family, linear_part
from mathgames.plane.paper import PLAIN, Paper

SMALLEST = 2
CORNER, SIDE, MIDDLE = range(3)

_TAUGHT = ("identity", *FAMILIES)


def _read_size(size: object) -> tuple[int, int]:
    found = re.fullmatch(r"[ (\[]*([0-9]{1,4}) ?[x×X*,] ?([0-9]{1,4})[ )\]]*", str(size)[:40])
    if not found:
        raise UnreadableError(Phrase("tiling.fault.size", value=quote(size)))
    return int(found[1]), int(found[2])


#: Those of a question and of a picture alike. The figure is read later, since it cites the tiles.
PATCH_KEYS = (
    Key.one_of("tiles", (*SHAPES, *PIECES)),
    Key("size", "word", _read_size),
    Key.one_of("motif", MOTIFS),
    Key("figure", "diagram"),
)


@dataclass(frozen=True)
class Patch:
    """Make one with `patch_of`, so that a class shares what it works out."""

    shape: str
    size: tuple[int, int]
    motif: str

    @property
    def pattern(self) -> Pattern:
        return pattern_of(self.shape, self.motif == FLIPPED)

    @property
    def keys(self) -> Keys:
        keys = {"tiles": self.shape, "size": "{}x{}".format(*self.size), "motif": self.motif}
        return {key: value for key, value in keys.items() if value}

    @cached_property
    def tiles(self) -> dict[int, Tile]:
        return dict(enumerate(self.pattern.laid(*self.size), 1))

    @cached_property
    def figures(self) -> dict[int, Figure]:
        return {number: Figure(*tile.corners) for number, tile in self.tiles.items()}

    def checked(self, number: int) -> int:
        if number not in self.tiles:
            phrase = Phrase("tiling.fault.no_such_tile", value=quote(number), last=len(self.tiles))
            raise IllegalError(phrase)
        return number

    # Moves

    def covered(self, move: Isometry, start: int) -> int | None:
        """The tile on which a move lays another exactly, whatever becomes of its motif."""
        return self._numbers.get(frozenset(map(move, self.tiles[start].corners)))

    def takes(self, move: Isometry, start: int, end: int) -> bool:
        """Whether it covers that one. The centres alone rule out most."""
        is_near = move(self.tiles[start].centre) == self.tiles[end].centre
        return is_near and self.covered(move, start) == end

    def moves_between(self, start: int, end: int) -> list[Isometry]:
        """All that take a tile onto another, and its motif too. The first taught come first."""
        one, other = self.tiles[start], self.tiles[end]
        own = (IDENTITY,) if self.motif else self.pattern.symmetries
        ways = _ways(own, linear_part(one.pose), linear_part(other.pose))
        moves = (Isometry(way.east, way.north, other.centre - way(one.centre)) for way in ways)
        return sorted(moves, key=lambda move: _TAUGHT.index(family(move)))

    def image(self, move: Isometry, start: int) -> int:
        """The tile that a teacher's move leads to, or an IllegalError that says why none."""
        end = self.covered(move, start)
        if end is None:
            images = map(move, self.tiles[start].corners)
            fault = "between" if all(map(self.paper.holds, images)) else "off"
            raise IllegalError(Phrase(f"tiling.fault.{fault}", start=start))
        if move not in self.moves_between(start, end):
            raise IllegalError(Phrase("tiling.fault.motif", start=start, end=end))
        return end

    @cached_property
    def _numbers(self) -> dict[frozenset[Point], int]:
        return {frozenset(tile.corners): number for number, tile in self.tiles.items()}

    # Places

    @cached_property
    def nodes(self) -> dict[Point, int]:
        """The points that the kit may give a letter, each a CORNER, on a SIDE or a MIDDLE."""
        tiles = self.tiles.values()
        return (
            {tile.middle: MIDDLE for tile in tiles}
            | {point: SIDE for tile in tiles for point in tile.rim}
            | {point: CORNER for tile in tiles for point in tile.corners}
        )

    @cached_property
    def spots(self) -> dict[Point, Spot]:
        return {node: spot(node) for node in self.nodes}

    @cached_property
    def extent(self) -> Extent:
        xs, ys = zip(*((at.real, at.imag) for at in self.spots.values()), strict=True)
        return Extent(min(xs), min(ys), max(xs), max(ys))

    @cached_property
    def paper(self) -> Paper:
        """It is never drawn, but gives a pencil its scale."""
        left, bottom, right, top = self.extent
        bounds = Bounds(math.floor(left), math.floor(bottom), math.ceil(right), math.ceil(top))
        return Paper(bounds, ruling=PLAIN)


@lru_cache(maxsize=32)
def patch_of(tiles: str = SHAPES[0], size: tuple[int, int] | None = None, motif: str = "") -> Patch:
    if motif == FLIPPED and tiles not in SHAPES[:2]:
        raise IllegalError(Phrase("tiling.fault.flipped"))
    pattern = pattern_of(tiles, False)
    (columns, rows), (widest, tallest) = size or pattern.usual, pattern.largest
    if not (SMALLEST <= columns <= widest and SMALLEST <= rows <= tallest):
        limits = {"least": SMALLEST, "columns": widest, "rows": tallest}
        raise IllegalError(Phrase("tiling.fault.limits", **limits))
    return Patch(tiles, (columns, rows), motif)


def patch_in(values: Keys) -> Patch:
    """From the values of PATCH_KEYS."""
    return patch_of(values.get("tiles", SHAPES[0]), values.get("size"), values.get("motif", ""))


@lru_cache(maxsize=512)
def _ways(symmetries: tuple[Isometry, ...], start: Isometry, end: Isometry) -> list[Isometry]:
    """The turns and flips from one pose to another, in an order that no machine changes."""
    back = start.inverse()
    ways = (end @ symmetry @ back for symmetry in symmetries)
    return sorted(ways, key=lambda way: (way.flips, way.east))

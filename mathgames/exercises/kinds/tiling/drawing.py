"""Drawing a tiling, its lettered points, and the moves that are made on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from mathgames.drawing import palette
from mathgames.drawing.guides import haloed
from mathgames.drawing.marks import Label, Picture, Shape
from mathgames.drawing.path import Path, Spot, arrow, circle, joined, polar, polygon, polyline, spot
from mathgames.drawing.scene import Extent, Scene, Sprite, Target
from mathgames.exercises.faults import Faults
from mathgames.exercises.keys import values_in
from mathgames.exercises.kinds.tiling.patch import PATCH_KEYS, Patch, patch_in
from mathgames.exercises.kinds.tiling.patterns import Tile
from mathgames.exercises.kinds.tiling.reading import NamedMove, read_figure
from mathgames.exercises.question import Keys
from mathgames.geometry import Isometry, Line, Point
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.plane.diagram import NO_DIAGRAM, Diagram
from mathgames.plane.pencil import DRAWN, Pencil
from mathgames.plane.sketch import Sketch

#: For tiles that lie different ways. They are pale, so that no pupil looks for a colour's image.
_TINTS = (palette.WHITE, "#fdf2d2", "#ece8f5")
#: A flag that lies in the unit circle, and leaves its middle to the number.
_FLAG = polygon(-0.7 - 0.46j, -0.7 - 0.6j, 0.68 - 0.6j, 0.74 + 0.42j, 0.2 - 0.46j)
_SIDES = tuple(polar(1, degrees) for degrees in (45, 135, -45, -135, 90, 0, 180, -90))
_SECONDS = 1  # of one move


@dataclass(frozen=True)
class TilingDrawing:
    patch: Patch
    figure: Diagram

    def scene(
        self,
        colours: Iterable[tuple[int, str]] = (),
        strokes: Iterable[Picture] = (),
        targets: tuple[Target, ...] = (),
        sprites: Iterable[Sprite] = (),
    ) -> Scene:
        """With some tiles coloured, and strokes that pass beneath the numbers and the letters."""
        tiles, flags, names = _still(self)
        fills = (self.coloured(number, colour) for number, colour in colours)
        layers = (tiles, *fills, flags, *strokes, names)
        ground = tuple(mark for layer in layers for mark in layer)
        return Scene(self._description, self._extent, ground, targets, tuple(sprites))

    def pencil(self, colour: str) -> Pencil:
        return Pencil(self.patch.paper, colour)

    def coloured(self, number: int, colour: str) -> Picture:
        """On white, or the tile's own tint would change the colour."""
        tile = self.patch.tiles[number]
        return (Shape(_outline(tile), palette.WHITE), *self.pencil(colour).figure(tile.corners))

    # Moves

    def element(self, named: NamedMove, colour: str) -> Picture:
        """Its axis, its centre or its arrow."""
        (move, names), unit = named, self.patch.paper.unit
        path = circle(spot(move.centre), 0.24 * unit) if move.centre else Path()
        if axis := move.axis:
            path += polyline(*self._extent.chord(spot(axis.point), spot(axis.direction)))
        if move.vector and names.takes:
            tiles = [self.patch.tiles[number].marker for number in named.tiles]
            start = tiles[0] if tiles else self.figure.point(names.takes[0])
            path += arrow(spot(start), spot(start + move.vector), 0.42 * unit)
        return haloed(path, colour, 0.08 * unit) if path.steps else ()

    def way(self, move: Isometry, start: int, colour: str) -> Picture:
        """How a point of a tile gets to its image. An angle's size would pass for a number."""
        marker, pencil = self.patch.tiles[start].marker, self.pencil(colour)
        marks = (*pencil.journeys((move,), marker), *pencil.dot(marker))
        return tuple(mark for mark in marks if not isinstance(mark, Label))

    def first_half(self, move: Isometry, start: int) -> Picture:
        """Of that way, as a hint."""
        marker, pencil = self.patch.tiles[start].marker, self.pencil(palette.INK)
        pivot = move.axis.foot(marker) if move.axis else move.centre or marker + move.origin / 2
        return (
            *pencil.stroke(polyline(spot(marker), spot(pivot)), 0.06, 0.14),
            *pencil.dot(marker),
        )

    def ghost(self, move: Isometry, start: int, colour: str, rank: int = 0) -> Sprite:
        """A tile that makes the move, after those before it. A red one stays where it lands."""
        tile, is_wrong = self.patch.tiles[start].moved_by(move), colour == palette.BAD
        flag = (Shape(self._flag(tile), colour, opacity=0.7),) if self.patch.motif else ()
        picture = (*self.pencil(colour).figure(tile.corners, 0.16 * is_wrong), *flag)
        stay = None if is_wrong else 0.3
        return Sprite(picture, move, rank * _SECONDS, _SECONDS, bool(rank), stay)

    # Targets

    def tile_target(self, id_: str, number: int, *, chosen: bool) -> Target:
        name, outline = Phrase("tiling.tile", number=number), _outline(self.patch.tiles[number])
        preview = (Shape(outline, stroke=DRAWN, width=0.14 * self.patch.paper.unit),)
        return Target(id_, name, outline, "tiles", chosen=chosen, preview=preview)

    def point_target(self, id_: str, name: str, *, chosen: bool) -> Target:
        """As large as the nearest other point allows."""
        point = self.figure.point(name)
        gaps = (abs(spot(other) - spot(point)) for other in self.figure.names if other != point)
        outline = circle(spot(point), min((self.patch.paper.unit, *(gap / 2 for gap in gaps))))
        preview = self.pencil(DRAWN).ring(point)
        return Target(
            id_, self._told(name, point), outline, "points", chosen=chosen, preview=preview
        )

    # What never changes

    @property
    def _extent(self) -> Extent:
        (left, bottom, right, top), edge = self.patch.extent, 0.7 * self.patch.paper.unit
        return Extent(left - edge, bottom - edge, right + edge, top + edge)

    @property
    def _description(self) -> Text:
        patch = self.patch
        shape = "piece" if patch.pattern.is_of_pieces else patch.shape
        shapes = Phrase(f"tiling.shapes.{shape}", code=patch.shape)
        whole = Phrase("tiling.scene", total=len(patch.tiles), shapes=shapes)
        return Joined((whole, *(self._told(*named) for named in self.figure.points)), ". ")

    def _told(self, name: str, point: Point) -> Text:
        tiles = self.patch.tiles.items()
        touched = tuple(number for number, tile in tiles if point in (*tile.rim, tile.middle))
        if not touched:
            return Phrase("diagram.sort.point", name=name)
        return Phrase("tiling.point", name=name, count=len(touched), tiles=Joined(touched, ", "))

    def tiles(self) -> Picture:
        by_look: dict[frozenset[Point], list[Path]] = {}
        for tile in self.patch.tiles.values():
            look = frozenset(corner - tile.centre for corner in tile.corners)
            by_look.setdefault(look, []).append(_outline(tile))
        width, tinted = 0.04 * self.patch.paper.unit, zip(by_look.values(), _TINTS, strict=False)
        return tuple(Shape(joined(all_), tint, palette.SOFT_INK, width) for all_, tint in tinted)

    def flags(self) -> Picture:
        tiles = self.patch.tiles.values()
        return (Shape(joined(map(self._flag, tiles)), palette.BROWN),) if self.patch.motif else ()

    def _flag(self, tile: Tile) -> Path:
        """Along the first side of a shape, or in a square of a piece."""
        first = self.patch.pattern.unit[0]
        if self.patch.pattern.is_of_pieces:
            at, scale = spot(first.marker if first.rim[8:] else first.middle), 0.5 + 0j
        else:
            foot = Line(*first.corners[:2]).foot(first.middle)
            at, scale = spot(first.middle), spot(foot - first.middle) * 1j
        return _FLAG.mapped(scale, scale * 1j, at).moved(tile.pose)

    def names(self) -> Picture:
        """The numbers, which give way to a point, and the figure."""
        size, unit = 0.56 if self.patch.pattern.is_of_pieces else 0.62, self.patch.paper.unit
        places = {
            number: spot(tile.marker if tile.middle in self.figure.names else tile.middle)
            for number, tile in self.patch.tiles.items()
        }
        marks = Sketch(Diagram((), self.figure.parts), self.patch.paper).picture
        marks += _written([(Label(number, at, size)) for number, at in places.items()], 0.62)
        taken = [*places.values(), *map(spot, self.figure.names)]
        for name, point in self.figure.points:
            at = _clearest(spot(point), 0.46 * unit, taken)
            taken.append(at)
            marks += _written([Label(name, at, 0.54 * unit, palette.GUIDE, bold=True)], 0.56)
            marks += self.pencil(palette.GUIDE).dot(point)
        return marks


def picture_of(keys: Keys) -> Scene:
    """A tiling that is only looked at, from PATCH_KEYS as they are written."""
    faults, figure, values = Faults(), NO_DIAGRAM, values_in(PATCH_KEYS, keys)
    patch = patch_in(values)
    with faults.at("figure"):
        figure = read_figure(values.get("figure"), patch)
    faults.raise_any()
    return TilingDrawing(patch, figure).scene()


@lru_cache(maxsize=32)
def _still(drawing: TilingDrawing) -> tuple[Picture, Picture, Picture]:
    return drawing.tiles(), drawing.flags(), drawing.names()


def _outline(tile: Tile) -> Path:
    return polygon(*map(spot, tile.corners))


def _written(labels: Sequence[Label], share: float) -> Picture:
    """Each on a disc of that share of its size, so that no stroke runs through it."""
    discs = joined(circle(label.at, share * label.size) for label in labels)
    return (Shape(discs, palette.WHITE, opacity=0.8), *labels)


def _clearest(point: Spot, offset: float, taken: Sequence[Spot]) -> Spot:
    """The first place for a letter that has room enough, or else the one with most."""
    others = [at for at in taken if at != point]
    places = (point + side * offset for side in _SIDES)
    return max(places, key=lambda at: round(min(2 * offset, *(abs(at - x) for x in others)), 3))

"""The figure that is moved: a carp, a piece, a polygon, or a figure of one's own."""

import math
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations
from string import ascii_uppercase

from mathgames.drawing import palette
from mathgames.drawing.path import Spot, image_spot, spot
from mathgames.geometry import Affine, Figure, Isometry, Point, regular_polygon, translation
from mathgames.geometry.cells import outlines
from mathgames.geometry.figure import bends, sides_of
from mathgames.geometry.point import centroid
from mathgames.geometry.symmetry import own_symmetries
from mathgames.katamini.pieces import PIECES
from mathgames.lab.window import check_near
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, quote
from mathgames.plane.diagram import MOST_CORNERS, NO_DIAGRAM, Diagram, Part
from mathgames.plane.diagram_text import read_parts
from mathgames.plane.shapes import SHAPES, regular_sides
from mathgames.plane.symmetry import anchors, keeps, symmetries_of_parts

CARP, OWN, DIAGRAM = "carp", "own", "diagram"
MOST_LETTERS = 6
MOST_LOOSE_CORNERS = 12

_HOME, _CENTRE, _RADIUS = Point(-4, 3), Point(-4, 2), Point(0, 3)
# A carp is known by its nose, a fin and its tail: like it, they have no symmetry.
_SHAPES = {CARP: ((0, 0), (-1, -2), (2, -4)), **SHAPES}
NAMES = (*_SHAPES, *PIECES)
#: A triangle or a trapezium with a longer name would only repeat one that is there.
GALLERY = tuple(name for name in NAMES if "-" not in name)
REGULAR = tuple(f"regular-{sides}" for sides in (3, 5, 6, 8, 9, 12))


@dataclass(frozen=True)
class LabFigure:
    name: str
    corners: tuple[Point, ...]  # all the points that get an image
    names: tuple[str, ...] = ()  # of a polygon's corners, if it came with them
    diagram: Diagram = NO_DIAGRAM
    of: tuple[Part, ...] = ()  # the parts of a diagram that get an image, unless all do

    @staticmethod
    @cache
    def named(name: str) -> "LabFigure":
        if (sides := regular_sides(name)) is not None:
            return replace(_regular(sides), name=name)
        corners = _SHAPES.get(name) or next(outlines(PIECES[name].cells))
        subject = LabFigure(name, tuple(Point(*corner) for corner in corners))
        return subject.shifted(Point(*map(math.floor, _HOME - subject.middle)))

    @classmethod
    def own(cls, figure: Figure, names: tuple[str, ...] = ()) -> "LabFigure":
        check_near(figure.corners)
        return cls(OWN, figure.corners, names)

    @classmethod
    def showing(cls, diagram: Diagram, of: tuple[Part, ...] = ()) -> "LabFigure":
        check_near(diagram.landmarks)
        points = (point for part in of or diagram.whole for point in part.points)
        return cls(DIAGRAM, tuple(dict.fromkeys(points)), diagram=diagram, of=of)

    def moving(self, parts: str) -> "LabFigure":
        """With an image of these parts alone; or of all, if none is named."""
        if not parts:
            return self.showing(self.diagram) if self.diagram else self
        selection = read_parts(parts, self.terms)
        return self.showing(selection.diagram, selection.parts)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """Those that get an image."""
        return self.of or self.diagram.whole or (Part("polygon", bends(self.corners)),)

    @cached_property
    def scenery(self) -> "LabFigure | None":
        """The rest of a diagram, which gets none."""
        named = tuple(one for one in self.diagram.points if one[1] not in self.corners)
        parts = tuple(part for part in self.diagram.parts if part not in self.parts)
        return self.showing(Diagram(named, parts)) if named or parts else None

    @cached_property
    def figure(self) -> Figure | Diagram:
        return self.diagram if self.name == DIAGRAM else Figure(*self.corners)

    def image(self, move: Affine) -> Figure | Diagram | None:
        """None if it is flattened, or if a circle becomes an ellipse."""
        parts = tuple(
            part for part in self.parts if part.sort != "point" or not self.terms.has_name(part)
        )
        named = tuple(one for one in self.diagram.points if one[1] in self.corners)
        try:
            image = move(Diagram(named, parts) if self.name == DIAGRAM else self.figure)
        except IllegalError:
            return None
        return image if move.determinant else None

    @property
    def title(self) -> Phrase:
        if self.name in PIECES:
            return Phrase("lab.piece", code=self.name)
        if sides := regular_sides(self.name):
            return Phrase("lab.regular", sides=sides)
        return Phrase(f"lab.figure.{self.name}")

    @property
    def colour(self) -> str:
        return PIECES[self.name].colour if self.name in PIECES else palette.ORANGE

    # Where it is

    @cached_property
    def landmarks(self) -> tuple[Point, ...]:
        """The points that a window must hold, to show all of it."""
        return (*self.corners, *self.diagram.landmarks)

    def image_spots(self, move: Affine) -> list[Spot]:
        """The same for an image, as the eye sees it."""
        return [image_spot(move, spot(at)) for part in self.parts for at in part.landmarks]

    @cached_property
    def box(self) -> tuple[Point, Point]:
        """The bottom left and the top right of the smallest upright rectangle around it."""
        xs, ys = zip(*self.landmarks, strict=True)
        return Point(min(xs), min(ys)), Point(max(xs), max(ys))

    @cached_property
    def middle(self) -> Point:
        return (self.box[0] + self.box[1]) / 2

    @cached_property
    def pivots(self) -> tuple[Point, ...]:
        """Where a tool is likely to be wanted: its points, and the middles of sides and of all."""
        segments = (part.points for part in self.parts if part.sort in ("segment", "polygon"))
        middles = (centroid(side) for points in segments for side in sides_of(points))
        centre = centroid(anchors(self.parts) or self.corners)
        return tuple(dict.fromkeys((*self.corners, *self.diagram.names, *middles, centre)))

    # Its letters

    @cached_property
    def points(self) -> dict[str, Point]:
        """Those that are lettered, and get an image."""
        if self.diagram:
            return {name: at for name, at in self.diagram.points if at in self.corners}
        corners = self.corners if self.names else self._lettered()
        return dict(zip(self.names or ascii_uppercase, corners, strict=False))

    def _lettered(self) -> tuple[Point, ...]:
        """All of a few corners, or three far apart among many."""
        count = len(self.corners)
        if count <= MOST_LETTERS and self.name not in PIECES:
            return self.corners
        sample = self.corners[:: math.ceil(count / MOST_LOOSE_CORNERS)]
        return max(combinations(sample, 3), key=_spread)

    @property
    def example(self) -> tuple[str, Point]:
        """The point that sentences speak of."""
        return next(iter(self.points.items()), (self.diagram.spare_letters(1)[0], self.corners[0]))

    @cached_property
    def terms(self) -> Diagram:
        """What a move can cite."""
        return self.diagram or Diagram(tuple(self.points.items()))

    # Its symmetries

    @property
    def symmetries(self) -> frozenset[Isometry]:
        if not self.diagram and isinstance(self.figure, Figure):
            return own_symmetries(self.figure)
        if found := symmetries_of_parts(self.parts):
            return found
        raise IllegalError(Phrase("lab.error.no_search"))

    def is_kept_by(self, move: Affine) -> bool:
        return keeps(move, self.parts)

    # By hand

    @property
    def is_loose(self) -> bool:
        """Whether its corners can be dragged one by one."""
        is_rigid = self.diagram or self.name in (CARP, *PIECES)
        return not is_rigid and len(self.corners) <= MOST_LOOSE_CORNERS

    def shifted(self, vector: Point) -> "LabFigure":
        slide = translation(vector)
        corners, of = tuple(map(slide, self.corners)), tuple(map(slide, self.of))
        check_near(map(slide, self.landmarks))
        return replace(self, corners=corners, diagram=slide(self.diagram), of=of)

    def with_corner(self, index: int, at: Point) -> "LabFigure":
        corners = (*self.corners[:index], at, *self.corners[index + 1 :])
        if len(set(corners)) < len(corners):
            raise IllegalError(Phrase("lab.error.same_corner"))
        return self if corners == self.corners else self.own(polygon_of(corners), self.names)


def _regular(sides: int) -> LabFigure:
    """Lettered all round, about its centre O."""
    if not 3 <= sides <= MOST_CORNERS:
        raise IllegalError(Phrase("error.sides", value=quote(sides), most=MOST_CORNERS))
    corners = regular_polygon(sides, _CENTRE, _CENTRE + _RADIUS).corners
    named = zip(ascii_uppercase.replace("O", ""), corners, strict=False)
    parts = (Part("polygon", corners),)
    return LabFigure.showing(Diagram((*named, ("O", _CENTRE)), parts), parts)


def _spread(corners: tuple[Point, ...]) -> float:
    first, second, third = corners
    return float(abs((second - first).cross(third - first)))


def polygon_of(corners: tuple[Point, ...]) -> Figure:
    """The polygon that a pupil makes by hand, refused in words that speak of hands."""
    try:
        return Figure(*corners)
    except IllegalError:
        raise IllegalError(Phrase("lab.error.crossing")) from None

"""Two figures, and every move that takes the first onto the second."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from mathgames.exercises.given import shape_of
from mathgames.geometry import Affine, Isometry, Line, Point, reflection
from mathgames.geometry.figure import outline, standard_corners
from mathgames.geometry.moves import IDENTITY, about, layings
from mathgames.geometry.numbers import exact
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.voice import Voice
from mathgames.notation import Matrix
from mathgames.notation.sentences import AFFINITIES
from mathgames.plane.diagram import NO_DIAGRAM, Diagram
from mathgames.plane.moves import HALF_TURN, LEFT_TURN, RIGHT_TURN, family, has_plain_centre
from mathgames.plane.naming import names_in
from mathgames.plane.paper import HALF, SQUARED, USUAL, Paper
from mathgames.plane.subject import Subject
from mathgames.plane.tools import Pick

Points = tuple[Point, ...]

KINDS = ("axis", "centre", "vector", "rotation", "glide")
RESIZINGS = ("homothety", "similarity")

#: What `find` stands for, where one kind is a case of another.
_WITH_CASES = {
    "rotation": ("rotation", "centre"),
    "homothety": ("homothety", "centre"),
    "similarity": ("similarity", "homothety", "rotation", "centre"),
}
_EASIEST_FIRST = ("axis", "slanted", *KINDS[1:], "homothety", "spiral similarity")
_ABOUT_THE_ORIGIN = ("axis", "centre", "rotation", *RESIZINGS, *AFFINITIES)
#: A sequence makes these in two moves, so it needs no tool for them.
_SECOND_OF = {"glide": "vector", "similarity": "homothety"}
#: On which a matrix is seen at work.
_TRIANGLE = Subject((EAST, Point(2, 1), NORTH), ("I", "K", "J"))


def kind_of(move: Affine) -> str:
    """One of KINDS or RESIZINGS; or else the move's own, such as "identity" or "shear"."""
    return family(move).replace("slanted", "axis").removeprefix("spiral ")


def has_name(move: Affine) -> bool:
    """Whether a sentence tells it exactly, with no rule and no matrix."""
    if move.centre:
        return has_plain_centre(move)
    return isinstance(move, Isometry) or move.kind in AFFINITIES


@dataclass(frozen=True)
class Pairing:
    source: Subject
    target: tuple[Point, ...]  # in the order of the source's corners, if these have names
    find: str | None = None  # the one of KINDS or RESIZINGS that is asked for
    coordinates: bool | None = None
    figure: Diagram = NO_DIAGRAM  # of which both are parts
    ruling: str = SQUARED
    matrix: Affine | None = None  # which is then given in place of the second figure
    sequence: bool = False  # whether several moves, one after the other, are an answer

    @classmethod
    def of_matrix(cls, move: Affine) -> "Pairing":
        if move == IDENTITY or not has_name(move):
            raise IllegalError(Phrase("identify.key.no_name"))
        return cls(_TRIANGLE, _TRIANGLE.moved(move).points, None, True, matrix=move).checked()

    def checked(self) -> "Pairing":
        """The same in its one spelling; an IllegalError if it has no answer, or is off the grid."""
        source, target = self.source, self.target
        if len(target) == 1 and not self.figure:
            source = replace(source, names=source.names or ("A",))
        if not source.names:  # so that neither a straight corner nor their order tells anything
            source = replace(source, points=standard_corners(source.points))
            target = standard_corners(target)
        pairing = replace(self, source=source, target=target)
        if source.points == target:
            raise IllegalError(Phrase("identify.same"))
        if len(target) != len(source.points) or not pairing.moves:
            raise IllegalError(Phrase("identify.none" if self.find else "identify.unequal"))
        has_numbers = pairing.sheet.ruling == SQUARED
        if not (has_numbers or any(names_in(self.figure, pairing.key)) or pairing.is_drawable):
            raise IllegalError(Phrase("identify.key.unnamed"))
        return pairing

    def moved_by(self, whole: Isometry) -> "Pairing":
        """The same question, elsewhere on its paper."""
        if self.matrix:
            return self.of_matrix(whole @ self.matrix @ whole.inverse())
        source, target = self.source.moved(whole), tuple(map(whole, self.target))
        return replace(self, source=source, target=target, figure=whole(self.figure)).checked()

    @property
    def shapes(self) -> dict[str, object]:
        """For a pupil's program."""
        target = replace(self.source, points=self.target)
        return {"of": shape_of(self.source), "to": shape_of(target)}

    @property
    def rows(self) -> Matrix:
        """Those of its matrix, which is 2×2 if that will do."""
        rows = tuple(tuple(map(exact, row)) for row in self.key.rows)
        return tuple(row[:2] for row in rows[:2]) if self.key.origin == ORIGIN else rows

    @property
    def names(self) -> dict[Point, str]:
        """Those that are shown of the first figure, or of the whole."""
        return self.figure.names or dict(zip(self.source.points, self.source.names, strict=False))

    @property
    def spare_letter(self) -> str:
        """For a centre that has no name."""
        named = Diagram(tuple((name, point) for point, name in self.names.items()))
        return named.spare_letters(1, "OIKΩ")[0]

    @property
    def is_rational(self) -> bool:
        return all(point.is_rational for point in (*self.source.points, *self.target))

    @property
    def keeps_lengths(self) -> bool:
        return isinstance(self.key, Isometry)

    def fits(self, move: Affine, *, backwards: bool = False) -> bool:
        start, end = (self.source.points, self.target)[:: -1 if backwards else 1]
        is_named = bool(self.source.names)
        return move(start[0]) in end and _covers(tuple(map(move, start)), end, is_named)

    def accepts(self, move: Affine) -> bool:
        is_asked = self.find is None or kind_of(move) in self._asked
        return move in self.moves or (is_asked and self.fits(move))

    @property
    def _asked(self) -> tuple[str, ...]:
        return _WITH_CASES.get(self.find or "", (self.find or "",))

    @cached_property
    def moves(self) -> tuple[Affine, ...]:
        """Those that are accepted, the first taught first. Of a point's many, a few are listed."""
        found = list(self.fitting)
        if self.find:
            of_each_kind = ([one for one in found if kind_of(one) == kind] for kind in self._asked)
            found = next(filter(None, of_each_kind), [])
        return tuple(sorted(found, key=self._difficulty) if found[1:] else found)

    @cached_property
    def fitting(self) -> tuple[Affine, ...]:
        """Those of any kind, whichever is asked for."""
        return (self.matrix,) if self.matrix else tuple(self._fitting())

    @property
    def key(self) -> Affine:
        return self.moves[0]

    @cached_property
    def sheet(self) -> Paper:
        """Its paper, or an IllegalError if it is off the grid."""
        if self.ruling != SQUARED:
            return Paper.fitting(self._landmarks, self.ruling)
        return Paper.around(self._landmarks, (8, 6) if self.matrix else USUAL)

    @property
    def _landmarks(self) -> tuple[Point, ...]:
        centre = self.key.centre or self.target[0]
        return (*self.source.points, *self.target, centre, *self.figure.landmarks)

    def corners_moved_by(self, move: Affine) -> list[Point]:
        """Up to three, well apart, on which to show a construction."""
        moved = [corner for corner in self.source.points if move(corner) != corner]
        return moved[:: max(1, len(moved) // 3)][:3]

    @cached_property
    def _pickable(self) -> Paper | None:
        """The paper with the widest nodes on which every right move can be shown, or else one."""
        papers = [self.sheet, replace(self.sheet, step=HALF)][: 1 + (self.ruling == SQUARED)]
        for moves in (self.moves, (self.key,)):
            for paper in papers:
                if all(self.pick_of(move, paper) for move in moves):
                    return paper
        return None

    def pick_of(self, move: Affine, paper: Paper) -> Pick | None:
        return Pick.of(move, paper, self.source.points, self.figure.names)

    @property
    def is_drawable(self) -> bool:
        return self._pickable is not None

    def wants_numbers(self, voice: Voice) -> bool:
        if self.coordinates is None:
            return voice.knows("coordinates") and not self.figure
        return self.coordinates and self.ruling == SQUARED

    def paper(self, voice: Voice) -> Paper:
        if self.ruling != SQUARED:
            return self.sheet
        if self._pickable and not self.wants_numbers(voice):
            return Paper.unnumbered(self._landmarks, self._pickable.step)
        return replace(self._pickable or self.sheet, numbered=True)

    def kinds(self, voice: Voice) -> tuple[str, ...]:
        """The kinds of move on offer: those of the level, and as many more as the key needs."""
        if self.find:
            return (self.find,) if self.find in RESIZINGS else self._asked
        if self.matrix:
            shifts = ("vector", "glide") if len(self.rows) > 2 else ()
            return (*_ABOUT_THE_ORIGIN, *shifts)
        taught, kind = sum(map(voice.knows, KINDS)), kind_of(self.key)
        kind = _SECOND_OF.get(kind, kind) if self.sequence else kind
        if kind in RESIZINGS:
            return (*KINDS[: max(2, taught)], *RESIZINGS[: RESIZINGS.index(kind) + 1])
        return KINDS[: max(2, taught, KINDS.index(kind) + 1)]

    @property
    def has_any_angle(self) -> bool:
        """Whether a turn is given by its angle, and not as a quarter turn either way."""
        return bool(self.figure or self.matrix) or not (self.is_rational and self.keeps_lengths)

    def _fitting(self) -> Iterator[Affine]:
        first, target = self.source.points[0], self.target
        if len(target) == 1:
            yield from dict.fromkeys(_between_points(first, target[0], self.figure))
            return
        shapes = (tuple(one - all_[0] for one in all_) for all_ in (self.source.points, target))
        for linear, corner in _ways(*shapes, bool(self.source.names)):
            yield _sending(linear, first, target[corner])

    def _difficulty(self, move: Affine) -> tuple[object, ...]:
        is_named, is_on_grid = any(names_in(self.figure, move)), not all(move.east)
        rank = _EASIEST_FIRST.index(family(move))
        return not is_named, not (is_on_grid or is_named), rank, move.east, move.origin


def _between_points(start: Point, end: Point, figure: Diagram) -> Iterator[Affine]:
    yield reflection(Line.bisector(start, end))
    for linear in (HALF_TURN, IDENTITY, LEFT_TURN, RIGHT_TURN):
        yield _sending(linear, start, end)
    for centre in (point for point in figure.names if point not in (start, end)):
        move = about(centre, layings(start - centre, end - centre)[0])
        if kind_of(move) != "similarity" and has_plain_centre(move):
            yield move


def _covers(image: Points, target: Points, is_named: bool) -> bool:
    return image == target if is_named else outline(image) == outline(target)


@lru_cache(maxsize=256)  # the variants of a question share a few pairs of shapes
def _ways(source: Points, target: Points, is_named: bool) -> tuple[tuple[Affine, int], ...]:
    """How a shape with its first corner at the origin fits another, and where that corner goes."""
    side = source[1]
    ways = [
        (corner, end - start)
        for corner, start in enumerate(target)
        for end in {target[corner - 1], target[(corner + 1) % len(target)]}
    ]

    def fitting(ways: Iterable[tuple[int, Point]]) -> Iterator[tuple[Affine, int]]:
        for corner, way in ways:
            for linear in layings(side, way):
                image = tuple(linear(one) + target[corner] for one in source)
                if _covers(image, target, is_named):
                    yield linear, corner

    isometries = tuple(fitting(one for one in ways if one[1].dot(one[1]) == side.dot(side)))
    return isometries or tuple(one for one in fitting(ways) if has_plain_centre(one[0]))


def _sending(linear: Affine, start: Point, end: Point) -> Affine:
    return replace(linear, origin=end - linear(start))

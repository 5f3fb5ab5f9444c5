"""Two figures, and every move that takes the first onto the second."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from mathgames.geometry import Isometry, Line, Point, reflection
from mathgames.geometry.figure import outline, standard_corners
from mathgames.geometry.moves import IDENTITY
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.language.voice import Voice
from mathgames.plane.moves import (
    FAMILIES,
    HALF_TURN,
    LEFT_TURN,
    RIGHT_TURN,
    family,
)
from mathgames.plane.paper import HALF, Paper
from mathgames.plane.subject import Subject
from mathgames.plane.tools import Pick

Points = tuple[Point, ...]

KINDS = ("axis", "centre", "vector", "rotation", "glide")


def kind_of(move: Isometry) -> str:
    """One of KINDS, or "identity"."""
    return family(move).replace("slanted", "axis")


@dataclass(frozen=True)
class Pairing:
    source: Subject
    target: tuple[Point, ...]  # in the order of the source's corners, if these have names
    find: str | None = None  # the one of KINDS that is asked for
    coordinates: bool | None = None

    @classmethod
    def of(
        cls, source: Subject, target: tuple[Point, ...], find: str | None, coordinates: bool | None
    ) -> "Pairing":
        """A pairing that has an answer and fits on paper, or else an IllegalError."""
        if len(target) == 1:
            source = replace(source, names=source.names or ("A",))
        if not source.names:  # so that neither a straight corner nor their order tells anything
            source, target = (
                replace(source, points=standard_corners(source.points)),
                standard_corners(target),
            )
        pairing = cls(source, target, find, coordinates)
        if source.points == target:
            raise IllegalError(Phrase("identify.same"))
        if len(target) != len(source.points) or not pairing.moves:
            raise IllegalError(Phrase("identify.none" if find else "identify.unequal"))
        Paper.around(pairing._landmarks)  # which refuses what is off the grid
        return pairing

    def fits(self, move: Isometry, *, backwards: bool = False) -> bool:
        start, end = (self.source.points, self.target)[:: -1 if backwards else 1]
        is_named = bool(self.source.names)
        return move(start[0]) in end and _covers(tuple(map(move, start)), end, is_named)

    def accepts(self, move: Isometry) -> bool:
        is_asked = self.find is None or kind_of(move) in self._asked
        return move in self.moves or (is_asked and self.fits(move))

    @property
    def _asked(self) -> tuple[str, ...]:
        """The kinds that `find` stands for: a half-turn is a rotation too."""
        return ("rotation", "centre") if self.find == "rotation" else (self.find or "",)

    @cached_property
    def moves(self) -> tuple[Isometry, ...]:
        """Those that are accepted, the first taught first. Of a point's many, five are listed."""
        found = list(self.fitting)
        if self.find:
            of_each_kind = ([one for one in found if kind_of(one) == kind] for kind in self._asked)
            found = next(filter(None, of_each_kind), [])
        return tuple(sorted(found, key=_difficulty) if found[1:] else found)

    @cached_property
    def fitting(self) -> tuple[Isometry, ...]:
        """Those of any kind, whichever is asked for."""
        return tuple(self._fitting())

    @property
    def key(self) -> Isometry:
        return self.moves[0]

    @cached_property
    def exercise(self) -> Paper:
        return Paper.around(self._landmarks)

    @property
    def _landmarks(self) -> tuple[Point, ...]:
        return (*self.source.points, *self.target, self.key.centre or self.target[0])

    def corners_moved_by(self, move: Isometry) -> list[Point]:
        """Up to three, well apart, on which to show a construction."""
        moved = [corner for corner in self.source.points if move(corner) != corner]
        return moved[:: max(1, len(moved) // 3)][:3]

    @cached_property
    def _pickable(self) -> Paper | None:
        """The paper with the widest nodes on which every right move can be shown, or else one."""
        papers = (self.exercise, replace(self.exercise, step=HALF))
        for moves in (self.moves, (self.key,)):
            for paper in papers:
                if all(Pick.of(move, paper, self.source.points) for move in moves):
                    return paper
        return None

    @property
    def is_drawable(self) -> bool:
        return self._pickable is not None

    def wants_numbers(self, voice: Voice) -> bool:
        return voice.knows("coordinates") if self.coordinates is None else self.coordinates

    def paper(self, voice: Voice) -> Paper:
        if self._pickable and not self.wants_numbers(voice):
            return Paper.plain(self._landmarks, self._pickable.step)
        return replace(self._pickable or self.exercise, numbered=True)

    def kinds(self, voice: Voice) -> tuple[str, ...]:
        """The kinds of move on offer: those of the level, and as many more as the key needs."""
        if self.find:
            return self._asked
        taught = sum(voice.knows(kind) for kind in KINDS)
        return KINDS[: max(2, taught, KINDS.index(kind_of(self.key)) + 1)]

    def _fitting(self) -> Iterator[Isometry]:
        first, target = self.source.points[0], self.target
        if len(target) == 1:
            yield reflection(Line.bisector(first, target[0]))
            for linear in (HALF_TURN, IDENTITY, LEFT_TURN, RIGHT_TURN):
                yield _sending(linear, first, target[0])
            return
        shapes = (tuple(one - all_[0] for one in all_) for all_ in (self.source.points, target))
        for linear, corner in _ways(*shapes, bool(self.source.names)):
            yield _sending(linear, first, target[corner])


def _covers(image: Points, target: Points, is_named: bool) -> bool:
    return image == target if is_named else outline(image) == outline(target)


@lru_cache(maxsize=256)  # the variants of a question share a few pairs of shapes
def _ways(source: Points, target: Points, is_named: bool) -> tuple[tuple[Isometry, int], ...]:
    """How a shape with its first corner at the origin fits another, and where that corner goes."""
    found, side = [], source[1]
    for corner, start in enumerate(target):
        for end in {target[corner - 1], target[(corner + 1) % len(target)]}:
            way = end - start
            for linear in _laying(side, way) if way.dot(way) == side.dot(side) else ():
                if _covers(tuple(linear(one) + start for one in source), target, is_named):
                    found.append((linear, corner))
    return tuple(found)


def _laying(side: Point, way: Point) -> tuple[Isometry, Isometry]:
    """The turn and the flip that make one vector into another of the same length."""
    length = side.dot(side)
    turned = Point(side.dot(way), side.cross(way)) / length
    flipped = Point(side.x * way.x - side.y * way.y, side.x * way.y + side.y * way.x) / length
    return Isometry(turned, turned.turned()), Isometry(flipped, -flipped.turned())


def _sending(linear: Isometry, start: Point, end: Point) -> Isometry:
    return Isometry(linear.east, linear.north, end - linear(start))


def _difficulty(move: Isometry) -> tuple[object, ...]:
    is_on_grid = not (move.east.x and move.east.y)
    return not is_on_grid, list(FAMILIES).index(family(move)), move.east, move.origin

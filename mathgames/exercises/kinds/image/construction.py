"""A subject and its moves, and the text of the points that answer them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from operator import sub
from string import ascii_uppercase
from typing import TypeAlias

from mathgames.geometry import Figure, Isometry, Line, Point
from mathgames.geometry.affine import Affine
from mathgames.geometry.cells import middle
from mathgames.geometry.figure import outline
from mathgames.geometry.moves import composed
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import AmbiguousError, IllegalError, UnreadableError, quote
from mathgames.language.voice import Voice
from mathgames.notation import write_point, write_points
from mathgames.notation.computed import is_sympy
from mathgames.notation.functions import images_under, is_function
from mathgames.notation.objects import (
    items_of,
    point_of,
)
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves, family
from mathgames.plane.paper import HALF, Paper
from mathgames.plane.pencil import PRIME
from mathgames.plane.subject import MOST_SQUARES, TO_MIDDLE, Named, Subject, named_points

#: The image of each corner, or None where it is missing; for a piece, the middles of squares.
Places: TypeAlias = tuple[Point | None, ...]

MOST_COLOURED = MOST_SQUARES + 12  # so that an answer stays short enough to be read
_SPARE_LETTERS = "MNPQRSTUVWXYZ" + ascii_uppercase[:12] + "ΓΘΛΞΠΣΦΨ"


@dataclass(frozen=True)
class Construction:
    subject: Subject
    steps: Moves
    coordinates: bool | None = None  # None leaves it to the level
    names: tuple[Names, ...] = ()  # that the teacher gave, for each step

    @classmethod
    def of(cls, subject: Subject, steps: Moves, coordinates: bool | None) -> "Construction":
        if subject.is_piece:
            return cls(subject, steps, bool(coordinates))
        names = subject.names or tuple(ascii_uppercase[: len(subject.points)])
        return cls(replace(subject, names=names), steps, coordinates)

    def require_sense(self) -> None:
        """Raise an IllegalError if it is off the grid, or if squares do not land on squares."""
        paper, move = self.exercise, self.move
        corners = (move.origin, move(EAST)) if self.subject.is_piece else ()
        if any(number % paper.step for corner in corners for number in corner):
            raise IllegalError(Phrase("image.between_squares"))

    @cached_property
    def move(self) -> Isometry:
        return composed(self.steps)

    @cached_property
    def family(self) -> str:
        return family(self.move) if len(self.steps) == 1 else "composition"

    @cached_property
    def mirror(self) -> Line | None:
        """The axis, if the move is one reflection."""
        return self.move.axis if self.family in ("axis", "slanted") else None

    @cached_property
    def centre(self) -> Point | None:
        return self.move.centre

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """What the pupil calls the points: M, N, P… if a centre or an axis has taken a letter."""
        subject, taken = self.subject, set[str]()
        for step, names in zip(self.steps, self.names, strict=False):
            staying = (
                x for x, at in zip(subject.names, subject.points, strict=False) if step(at) == at
            )
            through = names.axis[1:-1] if len(names.axis) == len("(AB)") else ""
            taken |= {names.centre, *through} - set(staying)
        if taken.isdisjoint(subject.names):
            return subject.names
        free = (one for one in _SPARE_LETTERS if one not in taken and one not in subject.names)
        return tuple(islice(free, len(subject.names)))

    @cached_property
    def image(self) -> tuple[Point, ...]:
        return tuple(map(self.move, self.subject.points))

    @cached_property
    def lengths(self) -> tuple[Fraction, ...]:
        """The square of how far each point goes."""
        return tuple(way.dot(way) for way in map(sub, self.image, self.subject.points))

    @cached_property
    def example(self) -> int:
        """The point on which the construction is shown: the first that moves."""
        return next((at for at, length in enumerate(self.lengths) if length), 0)

    @cached_property
    def exercise(self) -> Paper:
        return Paper.around(self._landmarks)

    @cached_property
    def _landmarks(self) -> tuple[Point, ...]:
        """The subject, each of its images, and every centre."""
        points = shown = self.subject.points
        for step in self.steps[:-1]:
            points = tuple(map(step, points))
            shown += points
        return (*shown, *self.image, *filter(None, (step.centre for step in self.steps)))

    @cached_property
    def _pickable(self) -> Paper | None:
        """The paper with the widest nodes that hold the image."""
        papers = (self.exercise, replace(self.exercise, step=HALF))
        return next((one for one in papers if all(map(one.has_node, self.image))), None)

    @property
    def is_drawable(self) -> bool:
        return self.subject.is_piece or self._pickable is not None

    def is_numbered(self, voice: Voice) -> bool:
        """Some questions cannot be put without coordinates, whatever the level."""
        wanted = voice.knows("coordinates") if self.coordinates is None else self.coordinates
        is_plain = self.family in ("axis", "slanted", "centre", "vector", "rotation")
        is_quarter = self.family != "rotation" or not self.move.east.x
        return wanted or not (is_plain and is_quarter and self.is_drawable)

    def paper(self, voice: Voice) -> Paper:
        return self._numbered if self.is_numbered(voice) else self._plain

    @cached_property
    def _numbered(self) -> Paper:
        paper = self.exercise if self.subject.is_piece else self._pickable or self.exercise
        return replace(paper, numbered=True)

    @cached_property
    def _plain(self) -> Paper:
        return Paper.plain(self._landmarks, self._numbered.step)

    def is_same(self, one: Places, other: Places) -> bool:
        return set(one) == set(other) if self.subject.is_piece else one == other

    def places(self, answer: object, lang: str | None) -> Places:
        if isinstance(answer, Affine):
            return self._landed(list(map(answer, self.subject.points)))
        if is_function(answer):
            return self._landed(images_under(answer, self.subject.points))
        if self.subject.is_piece and isinstance(answer, list | tuple | set | frozenset | Iterator):
            answer = list(map(_corner_of, items_of(answer)))
        named = named_points(answer, lang, len(self.subject.points))
        return self._squares(named) if self.subject.is_piece else self._corners(named)

    def written(self, places: Places) -> str:
        if self.subject.is_piece:
            return write_points(sorted(place - TO_MIDDLE for place in places if place))
        named = zip(self.subject.names, places, strict=True)
        return " ".join(f"{name}'{write_point(place)}" for name, place in named if place)

    def shown(self, places: Places) -> Text:
        if self.subject.is_piece:
            return Joined(tuple(place - TO_MIDDLE for place in places if place), ", ")
        named = zip(self.letters, places, strict=True)
        return Joined(tuple(Joined((name, PRIME, at), "") for name, at in named if at), ", ")

    def _landed(self, images: list[Point]) -> Places:
        """Where a move takes the subject: each corner keeps its name."""
        if not self.subject.is_piece:
            return tuple(images)
        return self._squares(tuple(("", image - TO_MIDDLE) for image in images))

    def _squares(self, named: Named) -> Places:
        if not all(point.is_whole for _, point in named):
            raise UnreadableError(Phrase("image.not_squares"))
        cells = sorted({(int(x), int(y)) for _, (x, y) in named})
        if len(cells) > MOST_COLOURED:
            raise IllegalError(Phrase("image.too_many_squares"))
        return tuple(map(middle, cells))

    def _corners(self, named: Named) -> Places:
        names, points = self.subject.names, tuple(point for _, point in named)
        if len(names) == len(named) == 1:
            return points
        if not any(name for name, _ in named):
            if len(points) != len(names):
                raise AmbiguousError(Phrase("image.how_many", count=len(names)))
            return self.image if outline(points) == outline(self.image) else points
        kept = dict(zip(self.letters, names, strict=True))
        given = {kept.get(name, name): point for name, point in named}
        if len(given) < len(named) or "" in given:
            raise AmbiguousError(Phrase("image.name_each"))
        if strange := given.keys() - set(names):
            raise UnreadableError(Phrase("image.no_such_point", name=quote(min(strange))))
        return tuple(map(given.get, names))


def _corner_of(square: object) -> object:
    """A square that is given as a polygon is named by its bottom left corner."""
    if not (isinstance(square, Figure) or is_sympy(square, "Polygon")):
        return square
    corners = sorted(map(point_of, items_of(square)))
    if [at - corners[0] for at in corners] != [ORIGIN, NORTH, EAST, EAST + NORTH]:
        raise UnreadableError(Phrase("image.not_squares"))
    return corners[0]

"""A figure of one's own: named points, and the segments, lines, circles and polygons they make."""

import math
import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Literal, TypeAlias

from mathgames.geometry import Affine, Figure, Line, Point
from mathgames.geometry.figure import bends, outline, sides_of
from mathgames.geometry.point import EAST
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError, UnreadableError, quote

Sort: TypeAlias = Literal["point", "segment", "ray", "line", "circle", "angle", "polygon"]
Named: TypeAlias = tuple[tuple[str, Point], ...]

MOST_NAMES, MOST_PARTS, MOST_CORNERS = 40, 60, 24
PRIME = "\N{PRIME}"
#: As they are typed, in tidy text: A, B2 or C' for a point, and (d) or (C) for a line or a circle.
POINT_NAME = r"[A-ZΓΘΛΞΠΣΦΨΩ]\d?'{0,2}"
PART_NAME = r"\([^\W\d_]\d?'{0,2}\)"
BRACKETS = {"segment": "[]", "ray": "[)", "line": "()"}
SPARE_LETTERS = "MNPQRSTUVWXYZABCDEFGHIJKLΓΘΛΞΠΣΦΨ"

_FREE = {"ray": (1,), "line": (0, 1), "circle": (1,), "angle": (0, 2)}


class UnknownNameError(UnreadableError):
    """A name that a figure lacks."""


@dataclass(frozen=True)
class Part:
    """A ray starts at its first point, which is a circle's centre; an angle is at its second."""

    sort: Sort
    points: tuple[Point, ...]
    name: str = ""  # such as "(d)", where its points do not name it

    @classmethod
    def through(cls, points: tuple[Point, ...]) -> "Part":
        """A point, a segment or a polygon."""
        return cls("polygon" if points[2:] else "segment" if points[1:] else "point", points)

    def checked(self) -> "Part":
        """Itself, or an IllegalError if its points make no such thing."""
        if len(self.points) > MOST_CORNERS:
            raise IllegalError(Phrase("plane.too_many_points", most=MOST_CORNERS))
        if len(set(self.points)) < len(self.points):
            raise IllegalError(Phrase("plane.same_point"))
        if self.sort == "polygon":
            Figure(*self.points)
        return self

    def moved_by(self, move: Affine) -> "Part":
        """Its image; an IllegalError for a circle whose image is an ellipse."""
        if self.sort == "circle" and not move.keeps_angles:
            raise IllegalError(Phrase("diagram.ellipse"))
        return replace(self, points=tuple(map(move, self.points)))

    @cached_property
    def shape(self) -> Hashable:
        """Equal for parts that cover the same points, as [AB] and [BA] do."""
        points = self.points
        if len(set(points)) < len(points) or self.sort in ("point", "segment"):
            return self.sort, frozenset(points)
        if self.sort == "polygon":
            return self.sort, outline(bends(points) or points)
        if self.sort == "angle":
            return self.sort, frozenset(arm.shape for arm in self.sides)
        start, way = points[0], points[1] - points[0]
        if self.sort == "circle":
            return self.sort, start, way.dot(way)
        return self.sort, Line(*points), self.sort == "ray" and (start, start < points[1])

    @property
    def free(self) -> tuple[int, ...]:
        """The ranks of the points that could slide along it and leave it the same."""
        return _FREE.get(self.sort, ())

    @property
    def sides(self) -> tuple["Part", ...]:
        """Those of a polygon, or the arms of an angle."""
        if self.sort == "angle":
            return tuple(Part("ray", (self.points[1], end)) for end in self.points[::2])
        return tuple(map(Part.through, sides_of(self.points))) if self.sort == "polygon" else ()

    @property
    def landmarks(self) -> tuple[Point, ...]:
        """The points that a paper must hold, to show it."""
        if self.sort != "circle":
            return self.points
        centre, rim = self.points
        reach = Point(1, 1) * round(math.dist(centre, rim), 3)
        return centre - reach, centre + reach

    def with_point(self, rank: int, point: Point) -> "Part":
        return replace(self, points=(*self.points[:rank], point, *self.points[rank + 1 :]))


@dataclass(frozen=True)
class Diagram:
    """`diagram_text` reads and writes one, and `sketch` draws it."""

    points: Named = ()
    parts: tuple[Part, ...] = ()  # a point is one only if it has no name

    def __bool__(self) -> bool:
        return bool(self.points or self.parts)

    @cached_property
    def names(self) -> dict[Point, str]:
        return {point: name for name, point in self.points}

    @property
    def whole(self) -> tuple[Part, ...]:
        """Each named point, and then each part."""
        return (*(Part("point", (point,)) for _, point in self.points), *self.parts)

    @property
    def landmarks(self) -> tuple[Point, ...]:
        return tuple(point for part in self.whole for point in part.landmarks)

    def moved_by(self, move: Affine) -> "Diagram":
        """Its image, with the same names."""
        points = tuple((name, move(point)) for name, point in self.points)
        return Diagram(points, tuple(self.image_of(part, move) for part in self.parts))

    def image_of(self, part: Part, move: Affine) -> Part:
        """A circle that is given by its radius stays so."""
        image, radius = part.moved_by(move), self.radius_of(part)
        if not (radius and move.ratio):
            return image
        return image.with_point(1, image.points[0] + EAST * (radius * abs(move.ratio)))

    # Growing

    def with_point(self, name: str, point: Point) -> "Diagram":
        if (name, point) in self.points:
            return self
        if name in dict(self.points):
            raise IllegalError(Phrase("diagram.name_twice", name=name))
        if point in self.names:
            raise IllegalError(Phrase("diagram.same_place", name=name, other=self.names[point]))
        if len(self.points) == MOST_NAMES:
            raise IllegalError(Phrase("diagram.too_many_names", most=MOST_NAMES))
        parts = tuple(part for part in self.parts if part.points != (point,))
        return Diagram((*self.points, (name, point)), parts)

    def with_part(self, part: Part) -> "Diagram":
        if part in self.parts or (part.sort == "point" and part.points[0] in self.names):
            return self
        if part.name and any(part.name == other.name for other in self.parts):
            raise IllegalError(Phrase("diagram.name_twice", name=part.name))
        if len(self.parts) == MOST_PARTS:
            raise IllegalError(Phrase("diagram.too_many_parts", most=MOST_PARTS))
        return Diagram(self.points, (*self.parts, part))

    def spare_letters(self, count: int, preferred: str = "") -> tuple[str, ...]:
        """Names that no point has, with or without a prime."""
        taken = {name.rstrip(PRIME) for name, _ in self.points}
        numbered = (f"{letter}{rank}" for rank in (1, 2) for letter in SPARE_LETTERS)
        names = dict.fromkeys((*preferred, *SPARE_LETTERS, *numbered))
        return tuple(islice((name for name in names if name not in taken), count))

    # Naming

    def point(self, name: str) -> Point:
        """The point of that name, or an error that lists those that there are."""
        points = dict(self.points)
        if (name := primed(name)) not in points:
            raise _lacking("point", name, list(points))
        return points[name]

    def points_in(self, names: str) -> tuple[Point, ...]:
        """Those of a word such as AB'C."""
        return tuple(map(self.point, re.findall(POINT_NAME, unprimed(names))))

    def part(self, name: str) -> Part:
        """The line or the circle that is called (d), or an error as for a point."""
        parts = {part.name: part for part in self.parts if part.name}
        if (name := primed(name)) not in parts:
            raise _lacking("part", name, list(parts))
        return parts[name]

    def letters_of(self, part: Part) -> str:
        """Such as "AB"; or nothing, if one of its points has no name."""
        names = [self.names.get(point, "") for point in part.points]
        return "".join(names) if all(names) else ""

    def called(self, part: Part) -> Text:
        """Such as [AB), or "with centre O through A"; by coordinates, for want of names."""
        if part.name:
            return part.name
        places = tuple(self.names.get(point, point) for point in part.points)
        if radius := self.radius_of(part):
            return Phrase("diagram.circle.radius", centre=places[0], radius=radius)
        if part.sort == "circle":
            return Phrase("diagram.circle.through", centre=places[0], point=places[1])
        start, end = (BRACKETS.get(part.sort, "")[at : at + 1] for at in (0, 1))
        return Joined((start, Joined(places, "" if self.letters_of(part) else " "), end), "")

    def told(self, part: Part) -> Text:
        """With its sort, such as "ray [AB)"."""
        return Phrase(f"diagram.sort.{part.sort}", name=self.called(part))

    def name_of_line(self, line: Line) -> str:
        """Its own, such as (d); else (AB), by two points on it; else nothing."""
        named = (part for part in self.parts if part.name and part.sort in BRACKETS)
        own = next((part.name for part in named if Line(*part.points) == line), "")
        on_it = [name for name, point in self.points if point in line]
        return own or (f"({on_it[0]}{on_it[1]})" if on_it[1:] else "")

    def radius_of(self, part: Part) -> Fraction | None:
        """That of a circle which is given by it: its other point has no name, and lies due east."""
        if part.sort != "circle" or part.points[1] in self.names:
            return None
        radius, rise = part.points[1] - part.points[0]
        return radius if isinstance(radius, Fraction) and radius > 0 and not rise else None

    def naming(self, part: Part) -> Part | None:
        """The same part, by a name of its own or by named points, if the figure has those."""
        return next(filter(self.has_name, self._spellings(part)), None)

    def has_name(self, part: Part) -> bool:
        has_radius = part.points[0] in self.names and self.radius_of(part)
        return bool(part.name or self.letters_of(part) or has_radius)

    def _spellings(self, part: Part) -> Iterator[Part]:
        twins = [one for one in self.parts if one.sort == part.sort and one.shape == part.shape]
        yield from (one for one in twins if one.name)
        yield (found := replace(part, name=""))
        for rank in (rank for rank in part.free if part.points[rank] not in self.names):
            others = (found.with_point(rank, point) for point in self.names)
            found = next((one for one in others if one.shape == part.shape), found)
        yield from (found, *twins)


NO_DIAGRAM = Diagram()


def primed(name: str) -> str:
    """A name as it is shown."""
    return name.replace("'", PRIME)


def in_capitals(text: str, most: int = 12) -> str:
    """With the names that a tablet types small: in brackets, after "point", or `most` alone."""
    letter = r"(?:[a-z]\d?'*)"
    names = (
        rf"(?<=[\[(]){letter}{{2}}(?=[\])])|^{letter}{{1,{most}}}$"
        rf"|(?:(?<=point )|(?<=centre )|(?<=about )|(?<=autour de )){letter}(?![\w'])"
        rf"|(?:(?<=segment )|(?<=angle )|(?<=vector )|(?<=vecteur )){letter}{{2,3}}$"
    )
    return re.sub(names, lambda found: found[0].upper(), text)


def unprimed(name: str) -> str:
    """A name as it is typed."""
    return name.replace(PRIME, "'")


def _lacking(what: str, name: str, names: list[str]) -> UnknownNameError:
    lack = Phrase(f"diagram.lacks.{what}", name=quote(name))
    has = Phrase("diagram.has", names=", ".join(names)) if names else Phrase("diagram.has_none")
    return UnknownNameError(Phrase("notation.at_fault", fault=lack, rest=has))

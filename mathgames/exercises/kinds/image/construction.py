"""What an image question is about: a subject, its moves, its figure and its paper."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from operator import eq, sub
from string import ascii_uppercase
from typing import TypeAlias

from mathgames.drawing.path import spot
from mathgames.exercises.rounding import agrees
from mathgames.geometry import Affine, Isometry, Line, Point
from mathgames.geometry.moves import composed
from mathgames.geometry.numbers import Exact, rounded
from mathgames.language.voice import Voice
from mathgames.plane.diagram import NO_DIAGRAM, PRIME, SPARE_LETTERS, Diagram, Part
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves, family, has_plain_centre
from mathgames.plane.paper import HALF, NO_PAPER, PLAIN, SQUARED, TRIANGULAR, WHOLE, Paper
from mathgames.plane.strokes import Stroke
from mathgames.plane.subject import Subject

#: The image of each corner, or None where it is missing; for a piece, the middles of squares.
Places: TypeAlias = tuple[Point | None, ...]

USUAL_TOLERANCE = 2  # in mm
_REACH = Point(3, 3)  # of a protractor, in cm


@dataclass(frozen=True)
class Construction:
    """What is called its image is the point or the figure to find, even if that is a pre-image."""

    subject: Subject
    steps: Moves  # as they are stated
    coordinates: bool | None = None  # None leaves it to the level
    names: tuple[Names, ...] = ()  # that the teacher gave, for each step
    figure: Diagram = NO_DIAGRAM
    asked: tuple[Part, ...] = ()  # in that figure, if there is one; the subject has their points
    ruling: str = SQUARED
    is_backwards: bool = False  # the pre-image is asked for
    is_naming: bool = False  # the answer is a name in the figure
    decimals: int | None = None  # to which the answer is rounded
    within: int = USUAL_TOLERANCE  # for instruments
    known: tuple[str, ...] = ()  # the points whose images are drawn, in place of the move

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Each mark looks it up, and fractions hash slowly."""
        return hash((self.subject.points, self.steps))

    @classmethod
    def of(cls, subject: Subject, steps: Moves, coordinates: bool | None) -> "Construction":
        if subject.is_piece:
            return cls(subject, steps, bool(coordinates))
        names = subject.names or tuple(ascii_uppercase[: len(subject.points)])
        return cls(replace(subject, names=names), steps, coordinates)

    def asking(self, figure: Diagram, asked: tuple[Part, ...]) -> "Construction":
        known = list(map(figure.point, self.known))
        points = tuple(dict.fromkeys(at for part in asked for at in part.points if at not in known))
        subject = Subject(points, tuple(figure.names.get(point, "") for point in points))
        return replace(self, subject=subject, figure=figure, asked=asked)

    # Its moves

    @cached_property
    def route(self) -> Moves:
        """The moves that lead from the subject to the answer."""
        return tuple(x.inverse() for x in self.steps[::-1]) if self.is_backwards else self.steps

    @cached_property
    def move(self) -> Affine:
        return composed(self.route)

    @cached_property
    def family(self) -> str:
        if len(self.steps) > 1:
            return "composition"
        is_named = isinstance(self.move, Isometry) or self.move.kind == "homothety"
        return family(self.move) if is_named else "matrix"

    @cached_property
    def mirror(self) -> Line | None:
        """The axis, if the move is one reflection."""
        return self.move.axis if self.family in ("axis", "slanted") else None

    @cached_property
    def centre(self) -> Point | None:
        """That of one rotation or one homothety."""
        return self.move.centre if self.family in ("centre", "rotation", "homothety") else None

    @property
    def is_turn(self) -> bool:
        """Whether it is a rotation by a known angle that is no multiple of 90°."""
        return self.family == "rotation" and bool(self.move.east.x) and has_plain_centre(self.move)

    def arrows(self, paper: Paper) -> tuple[tuple[Point, ...], ...]:
        """For each step, the ends of the arrow that is drawn for it, if any."""
        if self.known:
            return ((),)
        if self.family == "vector" and not (self.figure and self.names[0].takes):
            return (self._free_arrow(self.steps[0].origin, paper),)
        cited = (
            x.takes if step.vector else () for step, x in zip(self.steps, self.names, strict=True)
        )
        return tuple(tuple(map(self.figure.point, ends)) for ends in cited)

    def _free_arrow(self, vector: Point, paper: Paper) -> tuple[Point, Point]:
        """In the corner of the paper that is furthest from the figure."""
        left, bottom, right, top = paper.bounds
        across, up = (round(part) for part in vector)
        xs = (left + 1 + max(0, -across), right - 1 - max(0, across))
        ys = (bottom + 1 + max(0, -up), top - 1 - max(0, up))
        shown = (*self.subject.points, *self.image, *self.figure.names)
        busy = [spot(point - vector / 2) for point in shown]
        start = max(
            (Point(x, y) for x in xs for y in ys),
            key=lambda corner: min(abs(spot(corner) - place) for place in busy),
        )
        return start, start + vector

    # Its points

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return self.asked or (Part.through(self.subject.points),)

    @cached_property
    def free(self) -> dict[int, Part]:
        """The points that only show where a line or a circle goes, by rank, and that part."""
        uses = [point for part in self.asked for point in part.points]
        sliding = ((part.points[rank], part) for part in self.asked for rank in part.free)
        return {self.subject.points.index(at): part for at, part in sliding if uses.count(at) == 1}

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """What the pupil calls the points: M, N, P… if a centre or an axis has taken a letter."""
        subject, taken = self.subject, set[str]()
        for step, names in zip(self.steps, () if self.figure else self.names, strict=False):
            staying = (
                x for x, at in zip(subject.names, subject.points, strict=False) if step(at) == at
            )
            through = names.axis[1:-1] if len(names.axis) == len("(AB)") else ""
            taken |= {names.centre, *through} - set(staying)
        if taken.isdisjoint(subject.names):
            return subject.names
        free = (one for one in SPARE_LETTERS if one not in taken and one not in subject.names)
        return tuple(islice(free, len(subject.names)))

    @cached_property
    def ends(self) -> tuple[str, ...]:
        """What the pupil calls the answers: A′ for A, or A for A′, if the figure allows that."""
        fixed = [
            x for at, x in enumerate(self.letters) if at not in self.free and not self.is_naming
        ]
        ends = [x.removesuffix(PRIME) if self.is_backwards else x + PRIME for x in fixed]
        is_clear = len({end.rstrip(PRIME) for end in ends}) == len(ends)
        if not (is_clear and set(ends).isdisjoint(self.figure.names.values())):
            ends = list(self.figure.spare_letters(len(ends)))
        given = dict(zip(fixed, ends, strict=True))
        return tuple(given.get(letter, "") for letter in self.letters)

    @cached_property
    def image(self) -> tuple[Point, ...]:
        return tuple(map(self.move, self.subject.points))

    @cached_property
    def stems(self) -> tuple[str, ...]:
        """The names of the answer's points, without their primes."""
        return tuple(end.rstrip(PRIME) for end in self.ends)

    @cached_property
    def key(self) -> tuple[Point, ...]:
        """The image, rounded if that is asked for, or as finely as a pencil can mark it."""
        if (decimals := 2 if self.has_instruments else self.decimals) is None:
            return self.image
        return tuple(Point(rounded(x, decimals), rounded(y, decimals)) for x, y in self.image)

    @cached_property
    def lengths(self) -> tuple[Exact, ...]:
        """The square of how far each point goes."""
        return tuple(way.dot(way) for way in map(sub, self.image, self.subject.points))

    @cached_property
    def example(self) -> int:
        """The point on which the construction is shown: the first that moves."""
        return next((at for at, length in enumerate(self.lengths) if length), 0)

    def parts_at(self, places: Places) -> dict[Part, Part]:
        """What each part has become, if all of its points have a place."""
        down = {x: at for x, at in zip(self.subject.points, places, strict=True) if at}
        down |= self.known_images
        whole = (part for part in self.parts if down.keys() >= set(part.points))
        return {part: Part(part.sort, tuple(map(down.__getitem__, part.points))) for part in whole}

    def matches(self, places: Places, image: tuple[Point, ...]) -> list[bool]:
        """Whether each place will do for that of an image."""
        if not self.is_loose:
            return list(map(eq, places, image))
        found = [bool(at and self._agree(at, end)) for at, end in zip(places, image, strict=True)]
        mine, theirs = map(self.parts_at, (places, image)) if self.free else ({}, {})
        for rank, part in self.free.items():
            found[rank] = part in mine and self._is_alike(mine[part], theirs[part])
        return found

    def is_same(self, places: Places, image: tuple[Point, ...]) -> bool:
        if self.subject.is_piece:
            return set(places) == set(image)
        return places == image or (self.is_loose and all(self.matches(places, image)))

    @cached_property
    def is_loose(self) -> bool:
        """Whether other points than the image will do."""
        return self.decimals is not None or bool(self.free) or self.has_instruments

    def _is_alike(self, mine: Part, theirs: Part) -> bool:
        """By hand, each stroke must lie along the right one, and be long enough to show that."""
        if not self.has_instruments:
            return mine.shape == theirs.shape
        drawn, right = Stroke.all_of(mine), Stroke.all_of(theirs)
        return any(
            all(map(partial(_lies_along, near=self.tolerance), order, right))
            for order in (drawn, drawn[::-1])
        )

    def _agree(self, given: Point, exact: Point) -> bool:
        if self.has_instruments:
            return abs(spot(given) - spot(exact)) <= self.tolerance
        return all(map(agrees, given, exact, [self.decimals] * 2))

    # What is drawn of a move that is hidden

    @cached_property
    def known_images(self) -> dict[Point, Point]:
        return {at: self.move(at) for at in map(self.figure.point, self.known)}

    @cached_property
    def known_names(self) -> tuple[tuple[str, str], ...]:
        """Each of those points, and its image."""
        images = map(self.seen.names.__getitem__, self.known_images.values())
        return tuple(zip(self.known, images, strict=True))

    @cached_property
    def known_parts(self) -> tuple[Part, ...]:
        """The images of the sides between them."""
        sides = (side for part in self.asked for side in part.sides or (part,))
        between = (side for side in sides if self.known_images.keys() >= set(side.points))
        return tuple(side.moved_by(self.move) for side in between)

    @cached_property
    def seen(self) -> Diagram:
        """The figure as it is drawn."""
        if not self.known:
            return self.figure
        kept = (*self.known_images, *self.subject.points)
        seen = without_elements(self.figure, self.steps, self.names, kept)
        for name, image in zip(self.known, self.known_images.values(), strict=True):
            seen = seen if image in seen.names else seen.with_point(name + PRIME, image)
        return seen

    # Its paper

    @cached_property
    def has_instruments(self) -> bool:
        """Whether the answer is constructed: on plain paper, unless it is about numbers."""
        is_typed = self.is_naming or self.coordinates or self.decimals is not None
        return self.ruling == PLAIN and not is_typed and self._is_told

    @property
    def tolerance(self) -> float:
        """In cm, with room for the noise of floats."""
        return self.within / 10 + 1e-9

    @cached_property
    def sheet(self) -> Paper:
        """The paper that holds it all; an IllegalError if there is none."""
        if self.ruling == NO_PAPER:
            return replace(Paper.around(()), ruling=NO_PAPER)
        if self.is_naming and not self.needs_numbers and not self.coordinates:
            return Paper.fitting(self._landmarks, self.ruling)
        if self.ruling == TRIANGULAR or self.has_instruments:
            paper = Paper.unnumbered((*self._landmarks, *self._room), WHOLE, self.ruling)
            return replace(paper, is_measured=self.has_instruments).checked()
        return replace(Paper.around(self._landmarks), ruling=self.ruling)

    @cached_property
    def _landmarks(self) -> tuple[Point, ...]:
        """The figure, the subject, each of its images, and every centre that is drawn."""
        points = shown = self.subject.points
        for step in self.route[:-1]:
            points = tuple(map(step, points))
            shown += points
        drawn = (x.centre for x in self.steps if isinstance(x, Isometry) or has_plain_centre(x))
        rims = (*self.asked, *(part.moved_by(self.move) for part in self.asked))
        more = (at for part in rims if part.sort == "circle" for at in part.landmarks)
        return (*shown, *self.image, *filter(None, drawn), *self.seen.landmarks, *more)

    @property
    def _room(self) -> tuple[Point, ...]:
        """What a protractor covers, whichever way it lies."""
        is_laid = self.has_instruments and self.family == "rotation" and not self.known
        return (self.centre - _REACH, self.centre + _REACH) if is_laid and self.centre else ()

    @cached_property
    def _pickable(self) -> Paper | None:
        """The paper with the widest nodes that hold the image."""
        finer = [replace(self.sheet, step=HALF)] if self.ruling == SQUARED else []
        papers = (self.sheet, *finer)
        return next((one for one in papers if all(map(one.has_node, self.image))), None)

    @property
    def is_drawable(self) -> bool:
        if self.subject.is_piece or self.has_instruments:
            return True
        return self.decimals is None and self._pickable is not None

    @property
    def _is_told(self) -> bool:
        """Whether a drawing and names can say what the moves are."""
        is_plain = self.family in ("axis", "slanted", "centre", "vector", "homothety")
        is_plain |= self.family == "rotation" and not self.move.east.x
        return is_plain or bool(self.figure and all(map(_tells, self.steps, self.names)))

    @cached_property
    def needs_numbers(self) -> bool:
        """Whether it cannot be put without coordinates."""
        is_seen = self._is_told and self.ruling != NO_PAPER
        return not (is_seen and (self.is_naming or self.is_drawable))

    def is_numbered(self, voice: Voice) -> bool:
        wanted = voice.knows("coordinates") if self.coordinates is None else self.coordinates
        return wanted or self.needs_numbers

    def paper(self, voice: Voice) -> Paper:
        return self._numbered if self.is_numbered(voice) else self._unnumbered

    @cached_property
    def _numbered(self) -> Paper:
        paper = self.sheet if self.subject.is_piece else self._pickable or self.sheet
        return replace(paper, numbered=True)

    @cached_property
    def _unnumbered(self) -> Paper:
        if self.is_naming or self.ruling != SQUARED:
            return self.sheet
        return Paper.unnumbered(self._landmarks, self._numbered.step)


def without_elements(
    figure: Diagram, steps: Moves, names: tuple[Names, ...], kept: tuple[Point, ...] = ()
) -> Diagram:
    """A figure, less what is only there to state the moves."""
    axes = [step.axis for step in steps]
    parts = tuple(x for x in figure.parts if not (x.sort == "line" and Line(*x.points) in axes))
    idle = {name for one in names for name in one.cited}
    used = {*kept, *(point for part in parts for point in part.points)}
    return Diagram(tuple((x, at) for x, at in figure.points if at in used or x not in idle), parts)


def _lies_along(mine: Stroke, right: Stroke, near: float) -> bool:
    start = right.gap(mine.start) if right.sort == "line" else abs(mine.start - right.start)
    is_long = abs(mine.arm) >= min(1, abs(right.arm) / 2)
    return is_long and max(start, right.gap(mine.start + mine.arm)) <= near


def _tells(move: Affine, names: Names) -> bool:
    """Whether a figure's names are enough to say what a move is."""
    return bool(names.takes if move.vector else names.axis or names.centre)

"""What a frieze or a rosette repeats: Koi's carp, a piece or a polygon."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import around, polar, polygon, spot
from mathgames.exercises.faults import NearestWord
from mathgames.exercises.squares import read_subject, subject_keys
from mathgames.geometry import Figure
from mathgames.geometry.cells import parts
from mathgames.geometry.figure import bends
from mathgames.geometry.point import centroid
from mathgames.geometry.symmetry import own_symmetries, symmetries
from mathgames.katamini.art import seams
from mathgames.koi import art
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.french import english
from mathgames.plane.shapes import QUESTION_SHAPES
from mathgames.plane.subject import Subject

#: Copies are 2 apart, so none touches another, and every symmetry takes copies to copies.
_RADIUS = 0.92
#: The carp swims at a slant, so that each of its flips and turns heads another way.
_SLANT = polar(1.08, -65)
_NAMES = ("carp", *QUESTION_SHAPES)


class Pose(NamedTuple):
    """The motif is flipped sideways or not, and then turned clockwise."""

    turn: Fraction  # a share of a full one, from 0 and below 1
    flipped: bool = False

    def turned(self, by: Fraction) -> "Pose":
        return Pose((self.turn + by) % 1, self.flipped)

    def sideways(self) -> "Pose":
        """Its own left and right change places."""
        return Pose(self.turn, not self.flipped)


@dataclass(frozen=True)
class Motif:
    subject: Subject | None = None  # the carp has none

    @property
    def text(self) -> str:
        return subject_keys(self.subject)["of"] if self.subject else "carp"

    def looks_alike(self, one: Pose, other: Pose) -> bool:
        turn = other.turn - one.turn if other.flipped else one.turn - other.turn
        return Pose(turn % 1, one.flipped != other.flipped) in self._unseen

    @cached_property
    def picture(self) -> tuple[Shape, ...]:
        """Around the origin, which its own symmetries leave in place."""
        if not self.subject:
            return tuple(shape.placed(0, _SLANT) for shape in art.CARP)
        return self._painted(palette.ORANGE, art.CARP_EDGE, 1)

    def ghost(self, colour: str) -> tuple[Shape, ...]:
        if self.subject:
            return self._painted(palette.WHITE, colour, 0.75)
        *_, outline, spots = (shape.placed(0, _SLANT).path for shape in art.GHOST)
        return Shape(outline, palette.WHITE, colour, 0.06, opacity=0.75), Shape(spots, colour)

    @cached_property
    def _unseen(self) -> frozenset[Pose]:
        """The poses in which it looks as it was given."""
        if not (subject := self.subject):
            return frozenset({Pose(Fraction(0))})
        is_piece = subject.is_piece
        moves = symmetries(subject.cells) if is_piece else own_symmetries(Figure(*subject.points))
        headings = ((move.north.degrees, move.flips) for move in moves)
        return frozenset(
            Pose((90 - degrees) / 360 % 1, flips)
            for degrees, flips in headings
            if degrees is not None
        )

    def _painted(self, fill: str, edge: str, opacity: float) -> tuple[Shape, ...]:
        assert self.subject
        corners = self.subject.corners if self.subject.is_piece else bends(self.subject.points)
        middle = centroid(corners)
        spots = [spot(corner - middle) for corner in corners]
        scale = _RADIUS / max(map(abs, spots))
        if not self.subject.is_piece:
            return (Shape(polygon(*(one * scale for one in spots)), fill, edge, opacity=opacity),)
        cells, columns = self.subject.cells, (scale, scale * 1j, -spot(middle) * scale)
        return (
            Shape(around(cells, 0.08, 0).mapped(*columns), fill, edge, opacity=opacity),
            Shape(seams(cells).mapped(*columns), stroke=edge, width=0.02, opacity=0.5),
        )


CARP = Motif()


def read_motif(value: object) -> Motif:
    name = english(value, _NAMES)
    if isinstance(name, str) and name.replace("-", "").isalpha():
        if name not in _NAMES:
            raise UnreadableError(
                Phrase("fault.value", value=quote(name), cure=NearestWord(name, _NAMES))
            )
        return CARP if name == "carp" else Motif(Subject.through(QUESTION_SHAPES[name]))
    subject = read_subject(value)
    is_whole = len(list(parts(subject.cells))) == 1 if subject.is_piece else subject.points[2:]
    if not is_whole:
        raise IllegalError(Phrase("pattern.fault.motif"))
    return Motif(subject.unnamed())

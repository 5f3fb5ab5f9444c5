"""What a matrix keeps and what it does not, with a witness for each loss."""

import math
from collections.abc import Iterator
from fractions import Fraction

from mathgames.geometry.affine import Affine
from mathgames.geometry.point import EAST, NORTH, Point
from mathgames.language.catalogue import Phrase, Text

#: A matrix that keeps these three lengths keeps them all.
_WITNESSES = (EAST, NORTH, EAST + NORTH)


def remarks(move: Affine) -> Iterator[Text]:
    if move.isometry:
        yield Phrase("lab.remark.rigid")
    else:
        yield _lengths(move)
        yield Phrase("lab.keeps.angles") if move.keeps_angles else _angles(move)
        factor = abs(move.determinant)
        yield Phrase("lab.keeps.areas") if factor == 1 else Phrase("lab.loses.areas", factor=factor)
        yield Phrase("lab.keeps.lines")
    way = "flipped" if move.determinant < 0 else "unflipped"
    yield Phrase("lab.remark.determinant", value=move.determinant, way=Phrase(f"lab.remark.{way}"))


def _lengths(move: Affine) -> Phrase:
    pairs = ((vector, move.on_vector(vector)) for vector in _WITNESSES)
    vector, image = next(pair for pair in pairs if pair[0].dot(pair[0]) != pair[1].dot(pair[1]))
    return Phrase("lab.loses.lengths", vector=vector, before=_length(vector), after=_length(image))


def _length(vector: Point) -> Text:
    square = vector.dot(vector)
    root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
    if root**2 == square:
        return root
    return Phrase("lab.root" if square.denominator == 1 else "lab.root_of", square=square)


def _angles(move: Affine) -> Phrase:
    """A matrix that keeps the right angle of the axes and that of the diagonals keeps all."""
    first = EAST if move.east.dot(move.north) else EAST + NORTH
    one, other = move.on_vector(first), move.on_vector(first.turned())
    sine, cosine = abs(one.cross(other)), one.dot(other)
    degrees = Fraction(round(math.degrees(math.atan2(sine, cosine)) * 10), 10)
    angle = Phrase("lab.degrees" if sine == abs(cosine) else "lab.about_degrees", degrees=degrees)
    return Phrase("lab.loses.angles", first=first, second=first.turned(), angle=angle)

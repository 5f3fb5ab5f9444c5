"""A length, an angle or an area, what a move makes of it, and the usual ways to get that wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from mathgames.exercises.feedback import Slip, likeliest
from mathgames.exercises.rounding import agrees, is_close
from mathgames.geometry import Affine
from mathgames.geometry.moves import composed
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError
from mathgames.plane.diagram import PRIME, Diagram, Part
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves

IMAGE, PRE_IMAGE, RATIO = "image", "pre-image", "ratio"
#: What is measured of each sort of part, and the power of the ratio by which that is multiplied.
MEASURES = {"segment": "length", "polygon": "area", "angle": "angle"}
POWERS = {"angle": 0, "length": 1, "area": 2}
MOST_RATIO = 10  # past which a figure and its image cannot both be seen


@dataclass(frozen=True)
class Problem:
    figure: Diagram
    part: Part
    steps: Moves
    names: tuple[Names, ...]
    value: Exact  # of the part; or of its image, where the pre-image is asked for
    find: str = IMAGE
    unit: str = ""
    decimals: int | None = None

    def checked(self) -> "Problem":
        if not (self.move.keeps_angles and self.move.ratio):
            raise IllegalError(Phrase("measure.key.distorted"))
        if not Fraction(1, MOST_RATIO) <= self.size <= MOST_RATIO:
            raise IllegalError(Phrase("measure.key.ratio", most=MOST_RATIO))
        if self.measure == "angle" and self.value >= 180:
            raise IllegalError(Phrase("measure.key.angle"))
        if not self.whole.letters_of(self.part):
            raise IllegalError(Phrase("measure.key.part"))
        return self

    @cached_property
    def move(self) -> Affine:
        return composed(self.steps)

    @property
    def measure(self) -> str:
        return MEASURES[self.part.sort]

    @property
    def ratio(self) -> Exact:
        return self.move.ratio or Fraction(1)

    @property
    def size(self) -> Exact:
        return abs(self.ratio)

    @property
    def factor(self) -> Exact:
        """By which the move multiplies this measure."""
        return self.size ** POWERS[self.measure]

    @property
    def other(self) -> Exact:
        """The measure at the other end of the move."""
        return self.value / self.factor if self.find == PRE_IMAGE else self.value * self.factor

    @property
    def right(self) -> Exact:
        return self.ratio if self.find == RATIO else self.other

    @cached_property
    def image(self) -> Part:
        return self.part.moved_by(self.move)

    @cached_property
    def holder(self) -> Part:
        """The polygon that the part belongs to, whose image is drawn too; or else the part."""
        polygons = (part for part in self.figure.parts if part.sort == "polygon")
        return next((x for x in polygons if set(self.part.points) <= set(x.points)), self.part)

    @cached_property
    def whole(self) -> Diagram:
        """The figure, with a name for each image that has none."""
        whole = self.figure
        for point in self.holder.points:
            name = self.figure.names.get(point, "")
            if name and self.move(point) not in whole.names:
                is_free = name + PRIME not in dict(whole.points)
                name = name + PRIME if is_free else whole.spare_letters(1)[0]
                whole = whole.with_point(name, self.move(point))
        return whole

    def accepts(self, number: Exact) -> bool:
        return agrees(number, self.right, self.decimals)

    def mistake_in(self, number: Exact) -> str | None:
        rules = self._of_ratio() if self.find == RATIO else self._of_measure()
        found = (Slip(code, 0) for code, wrong in rules if agrees(number, wrong, self.decimals))
        if slip := likeliest(found):
            return slip.code
        if is_close(number, self.right, self.decimals):
            return "rounding"
        return "not-kept" if self.size == 1 and self.find != RATIO else None

    def _of_measure(self) -> Iterator[tuple[str, Exact]]:
        value, is_back = self.value, self.find == PRE_IMAGE
        ratio = 1 / self.ratio if is_back else self.ratio
        if self.size == 1:
            return
        if ratio < 0:
            yield "negative", -self.right
        if self.measure == "angle":
            yield "angle-scaled", value * abs(ratio)
            return
        yield "unchanged", value
        yield "ratio-inverted", value * value / self.right
        if self.measure == "area":
            yield from (("area-by-ratio", value * one) for one in (ratio, abs(ratio)))
        else:
            yield "length-squared", value * ratio * ratio

    def _of_ratio(self) -> Iterator[tuple[str, Exact]]:
        yield "sign-lost" if self.ratio < 0 else "sign-added", -self.ratio
        yield "ratio-inverted", 1 / self.ratio
        yield "difference", self.other - self.value
        if self.measure == "area":
            yield "area-by-ratio", self.ratio * self.size

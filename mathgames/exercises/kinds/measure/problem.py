"""A length, an angle or an area, what a move makes of it, and the usual ways to get that wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from mathgames.exercises.feedback import Slip, likeliest
from mathgames.exercises.rounding import agrees, as_asked, how_to_round, is_close
from mathgames.geometry import Affine
from mathgames.geometry.moves import composed
from mathgames.geometry.numbers import Exact
from mathgames.language.catalogue import Joined, Phrase, Text
from mathgames.language.errors import IllegalError
from mathgames.plane.diagram import PRIME, Diagram, Part
from mathgames.plane.given_names import Names
from mathgames.plane.moves import Moves
from mathgames.plane.naming import named_moves

IMAGE, PRE_IMAGE, RATIO = "image", "pre-image", "ratio"
#: What is measured of each sort of part, and the power of the ratio by which that is multiplied.
MEASURES = {"segment": "length", "polygon": "area", "angle": "angle"}
POWERS = {"angle": 0, "length": 1, "area": 2}
MOST_RATIO = 10  # past which a figure and its image cannot both be seen


@dataclass(frozen=True)
class Measurement:
    figure: Diagram
    part: Part
    steps: Moves
    names: tuple[Names, ...]
    value: Exact  # of the part; or of its image, where the pre-image is asked for
    find: str = IMAGE
    unit: str = ""
    decimals: int | None = None

    def checked(self) -> "Measurement":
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

    # In words

    @property
    def symbol(self) -> str:
        """That of the unit, if there is one."""
        if self.measure == "angle":
            return "°"
        return self.unit and self.unit + "²" * (self.measure == "area")

    def with_unit(self, number: Exact) -> Text:
        gap = "\u00a0" * bool(self.unit)
        return Joined((number, gap + self.symbol), "")

    def labels(self, *, is_solved: bool) -> tuple[Text, ...]:
        """What is written on the part, and on its image."""
        other = self.other if self.find == RATIO else as_asked(self.other, self.decimals)
        second = self.with_unit(other) if is_solved or self.find == RATIO else "?"
        return (self.with_unit(self.value), second)[:: -1 if self.find == PRE_IMAGE else 1]

    @property
    def prompt(self) -> Text:
        start, end = map(self.whole.called, (self.part, self.image))
        if self.find == RATIO:
            move: Text = Phrase("measure.homothety", centre=self.names[0].centre)
        else:
            move = named_moves(self.steps, self.names, by_name=True)
        told = Phrase(f"measure.image.{self.measure}", start=start, end=end, move=move)
        rounding = () if self.decimals is None else (how_to_round(self.decimals),)
        return Joined((told, self.request, *rounding))

    @property
    def request(self) -> Text:
        """What is known, and what is asked."""
        names = [self.whole.letters_of(part) for part in (self.part, self.image)]
        first, second = names[:: -1 if self.find == PRE_IMAGE else 1]
        key = f"measure.known.{self.measure}"
        known = Phrase(key, name=first, value=self.with_unit(self.value))
        if self.find != RATIO:
            return Joined((known, Phrase(f"measure.ask.{self.measure}", name=second)))
        other = Phrase(key, name=second, value=self.with_unit(self.other))
        side = Phrase("measure.between" if self.ratio < 0 else "measure.aside")
        return Joined((known, other, side, Phrase("measure.ask.ratio")))

    @property
    def idea(self) -> Phrase:
        """The property to use, with none of this question's numbers."""
        if self.size == 1 and self.find != RATIO:
            return Phrase("measure.idea.kept")
        return Phrase(f"measure.idea.{self.measure}")

    @property
    def rule(self) -> Phrase:
        if self.find == RATIO:
            return Phrase("measure.rule.ratio", after=self.other, before=self.value)
        if self.factor == 1:
            return Phrase("measure.rule.kept")
        way = "back" if self.find == PRE_IMAGE else "forth"
        return Phrase(f"measure.rule.{way}", factor=self.factor)

    def fault(self, mistake: str | None) -> Phrase:
        if mistake == "ratio-inverted":
            return Phrase(f"measure.why.inverted.{self.find}")
        if mistake == "rounding":
            is_exact = self.decimals is None
            return Phrase("matrix.why.not_exact" if is_exact else "matrix.why.rounding")
        return Phrase(f"measure.why.{mistake}") if mistake else self.idea

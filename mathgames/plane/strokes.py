"""What a pencil leaves on plain paper, where it crosses, and how it is stored.

A unit is a centimetre. As on real paper nothing is exact, so floats will do.
"""

import cmath
import math
import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from mathgames.drawing.path import Path, Spot, circle, polar, polyline, spot, unit_vector
from mathgames.geometry import Point
from mathgames.plane.diagram import Part
from mathgames.plane.paper import Paper

MOST_STROKES = 60
#: Spots that are nearer than this are one, to a pencil.
SAME = 0.03

_GRAIN = 1000  # stored steps in a centimetre, and in ten degrees
_LETTERS: dict[str, "Sort"] = {"L": "line", "R": "ray", "C": "circle", "P": "point"}
_ONE = r"(?:[LRC]\d{1,6}@|P)-?\d{1,6},-?\d{1,6}"
_STORED = re.compile(rf"{_ONE}(?: {_ONE}){{0,{MOST_STROKES - 1}}}")
_APART = " | "

Sort = Literal["point", "segment", "ray", "line", "circle"]


class Stroke(NamedTuple):
    sort: Sort
    start: Spot  # or centre
    arm: Spot = 0  # from there to another of its spots

    @classmethod
    def all_of(cls, part: Part) -> tuple["Stroke", ...]:
        if part.sort == "angle" or part.sort == "polygon":
            return tuple(stroke for side in part.sides for stroke in cls.all_of(side))
        start, end = spot(part.points[0]), spot(part.points[-1])
        return (cls(part.sort, start, end - start),)

    @property
    def is_straight(self) -> bool:
        return self.sort not in ("point", "circle")

    def nearest(self, at: Spot) -> Spot:
        if self.sort == "circle":
            return self.start + (unit_vector(at - self.start) or 1) * abs(self.arm)
        share = ((at - self.start) / self.arm).real if self.arm else 0
        share = share if self.sort == "line" else max(share, 0)
        return self.start + self.arm * (min(share, 1) if self.sort == "segment" else share)

    def gap(self, at: Spot) -> float:
        return abs(self.nearest(at) - at)

    def covers(self, other: "Stroke") -> bool:
        """Whether the other would add nothing to it."""
        if self.sort != other.sort:
            return False
        if self.sort == "circle":
            return max(abs(self.start - other.start), self.gap(other.start + other.arm)) < SAME / 3
        ends = (other.start, other.start + 10 * unit_vector(other.arm))
        return max(map(self.gap, ends)) < SAME / 3

    def ends(self, paper: Paper) -> tuple[Spot, ...]:
        """Those of a straight one, as far as the paper shows it."""
        if self.sort == "segment":
            return self.start, self.start + self.arm
        return paper.chord(self.start, self.arm, is_ray=self.sort == "ray")

    def path(self, paper: Paper) -> Path:
        if self.sort == "point":
            arms = (polar(0.13 * paper.unit, turn) for turn in (45, 135))
            return sum((polyline(self.start - arm, self.start + arm) for arm in arms), Path())
        return (
            polyline(*self.ends(paper)) if self.is_straight else circle(self.start, abs(self.arm))
        )

    def stored(self) -> "Stroke":
        """As it will be read back."""
        return _read(_write(self))


def point_at(at: Spot) -> Point:
    """To a tenth of a millimetre."""
    return Point(Fraction(round(at.real * 100), 100), Fraction(round(at.imag * 100), 100))


def crossings(one: Stroke, other: Stroke) -> list[Spot]:
    if not (one.arm and other.arm):
        return []
    if one.is_straight and other.is_straight:
        slant = (other.arm / one.arm).imag
        is_parallel = abs(slant) * abs(one.arm) < abs(other.arm) / _GRAIN
        rise = ((one.start - other.start) / one.arm).imag
        found = [] if is_parallel else [other.start + other.arm * rise / slant]
    else:
        found = _on_circle(*((other, one) if one.is_straight else (one, other)))
    return [at for at in found if max(one.gap(at), other.gap(at)) < SAME]


def _on_circle(ring: Stroke, other: Stroke) -> list[Spot]:
    """The ends of the chord that another stroke cuts; or the spot where it may touch."""
    radius, apart = abs(ring.arm), other.start - ring.start
    if other.is_straight:
        middle, way = other._replace(sort="line").nearest(ring.start), unit_vector(other.arm)
    elif abs(apart) > SAME:
        share = 0.5 + (radius**2 - abs(other.arm) ** 2) / (2 * abs(apart) ** 2)
        middle, way = ring.start + apart * share, unit_vector(apart) * 1j
    else:
        return []
    if (depth := abs(middle - ring.start)) > radius - 2 / _GRAIN:
        return [middle]
    half = way * math.sqrt(radius**2 - depth**2)
    return [middle + half, middle - half]


def with_strokes(text: str, strokes: Iterable[Stroke], longest: float = math.inf) -> str:
    """A draft or an answer, followed by as many of the last strokes as fit."""
    words = list(map(_write, strokes))
    while words and len(text + _APART + " ".join(words)) > longest:
        del words[0]
    return text + _APART + " ".join(words) if words else text


def without_strokes(text: str) -> tuple[str, tuple[Stroke, ...]]:
    """Undoes `with_strokes`. Any other text has none."""
    start, sign, end = text.rpartition(_APART)
    is_stored = sign and _STORED.fullmatch(end)
    return (start, tuple(map(_read, end.split()))) if is_stored else (text, ())


def _write(stroke: Stroke) -> str:
    """Such as L4500@1000,-2000: the line at 45° through (1, −2)."""
    letter = next(letter for letter, sort in _LETTERS.items() if sort == stroke.sort)
    heading = round(math.degrees(cmath.phase(stroke.arm)) * _GRAIN / 10) % (36 * _GRAIN)
    size = heading if stroke.is_straight else round(abs(stroke.arm) * _GRAIN)
    place = f"{round(stroke.start.real * _GRAIN)},{round(stroke.start.imag * _GRAIN)}"
    return letter + place if stroke.sort == "point" else f"{letter}{size}@{place}"


def _read(word: str) -> Stroke:
    sort, (*size, x, y) = _LETTERS[word[0]], (int(x) / _GRAIN for x in re.split("[@,]", word[1:]))
    arm = sum(size) if sort in ("point", "circle") else polar(1, size[0] * 10)
    return Stroke(sort, complex(x, y), arm)

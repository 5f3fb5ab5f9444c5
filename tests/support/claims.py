"""Holding each sentence of a mark to what it claims, by a geometry that is not the kit's.

A point is a complex number, and a move is z ↦ az + b, after a conjugation if it flips.
"""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from mathgames.drawing.marks import Shape
from mathgames.exercises.question import Reveal
from mathgames.language.catalogue import Joined, Phrase, catalogue, say
from mathgames.language.voice import Voice

VOICE = Voice("en", "lycee")
QUARTERS = (1, 1j, -1, -1j)
_WAYS = {"right": 1, "left": -1, "up": 1j, "down": -1j}


class Claims:
    """The check of each sentence, by its key. A sentence that has none fails the test."""

    def __init__(self, *prefixes):
        self.prefixes, self.checks = prefixes, {}

    def of(self, *keys):
        def keep(check):
            self.checks |= dict.fromkeys(keys, check)
            return check

        return keep

    def hold(self, cases):
        """Every sentence of every case is true, and each that the catalogue has was said."""
        heard = set()
        for case in cases:
            assert say(case.mark.reason, "fr")
            for phrase in sentences(case.mark.reason):
                heard.add(phrase.key)
                is_true = self.checks[phrase.key](case, **dict(phrase.values))
                assert is_true, f"{say(phrase, 'en')} {case}"
        keys = (key.removesuffix(".one").removesuffix(".other") for key in catalogue("en"))
        written = {key for key in keys if key.startswith(self.prefixes)}
        assert (written | self.checks.keys()) - heard == set()


class Marked:
    """A `question`, and the `text` of an answer to it."""

    @cached_property
    def mark(self):
        return self.question.mark(self.question.read(self.text, "en"), VOICE)

    @cached_property
    def scene(self):
        editor = self.question.pose(self.question.read(self.text, "en"), VOICE)
        return editor.view(Reveal(marked=True)).scene

    def is_drawn(self, colour, point):
        shapes = drawn_in(colour, self.scene)
        return any(abs(point - z) < 0.4 for shape in shapes for z in spots_of(shape))


def sentences(text):
    if isinstance(text, Joined):
        for part in text.parts:
            yield from sentences(part)
    else:
        yield text
        inner = (value for name, value in text.values if name in ("reason", "cause"))
        yield from (phrase for value in inner for phrase in sentences(value))


def offset_of(phrase: Phrase):
    """What "1 square too high and…" means."""
    values = dict(phrase.values)
    if phrase.key == "plane.and":
        return offset_of(values["first"]) + offset_of(values["second"])
    assert values["count"] > 0
    return _WAYS[phrase.key.removeprefix("plane.too.")] * float(values["count"])


def snap(z):
    """So that points which are equal but for rounding are equal."""
    return complex(round(z.real, 6), round(z.imag, 6))


def dot(one, other):
    return snap(one * other.conjugate()).real


def cross(one, other):
    return snap(other * one.conjugate()).imag


def numbers(z):
    return tuple(Fraction(part).limit_denominator(1000) for part in (z.real, z.imag))


def typed(z):
    return "({}; {})".format(*numbers(z))


def any_point(lots, reach=4):
    return complex(lots.randint(-reach, reach), lots.randint(-reach, reach))


class Move(NamedTuple):
    a: complex = 1
    b: complex = 0
    flips: bool = False

    @classmethod
    def about(cls, point, a, flips=False):
        return cls(a, point - cls(a, 0, flips)(point), flips)

    @classmethod
    def fold(cls, point, way):
        return cls.about(point, way / way.conjugate(), flips=True)

    def __call__(self, z):
        return snap(self.a * (z.conjugate() if self.flips else z) + self.b)

    def then(self, other):
        a = other.a * (self.a.conjugate() if other.flips else self.a)
        return Move(snap(a), other(self.b), self.flips != other.flips)

    def slid(self, vector):
        return self._replace(b=self.b + vector)

    @property
    def back(self):
        a = self.a if self.flips else 1 / self.a
        return Move(a, -Move(a, 0, self.flips)(self.b), self.flips)

    @property
    def kind(self):
        if self.flips:
            return "glide" if self(self.b) else "axis"
        return {1: "vector" if self.b else "identity", -1: "centre"}.get(self.a, "rotation")

    @property
    def centre(self):
        return snap(self.b / (1 - self.a))

    @property
    def rule(self):
        """As a pupil could type it."""
        (a, c), (b, d), (e, f) = map(numbers, (self(1) - self.b, self(1j) - self.b, self.b))
        return f"[{a} {b} {e}; {c} {d} {f}; 0 0 1]"


SQUARE = tuple(Move(a, 0, flips) for flips in (False, True) for a in QUARTERS)


def any_move(lots, kind=None):
    """One that takes the squares of the paper onto squares."""
    kind = kind or lots.choice(["axis", "axis", "centre", "vector", "rotation", "glide"])
    point, way = any_point(lots, 2), lots.choice([1, 1j, 1 + 1j, 1 - 1j])
    return {
        "axis": Move.fold(point, way),
        "glide": Move.fold(point, way).slid(way * lots.choice([-2, -1, 1, 3])),
        "centre": Move.about(point, -1),
        "rotation": Move.about(point, lots.choice([1j, -1j])),
        "vector": Move(1, any_point(lots) or 2),
    }[kind]


def drawn_in(colour, scene):
    """The shapes of one colour, once all is at rest."""
    shapes = (mark for mark in scene.at_rest() if isinstance(mark, Shape))
    return [shape for shape in shapes if colour in (shape.stroke, shape.fill) and shape.path.steps]


def spots_of(shape):
    return [snap(spots[-1]) for _, spots in shape.path.steps if spots]


def middle_of(shape):
    xs, ys = zip(*((z.real, z.imag) for z in spots_of(shape)), strict=True)
    return snap(complex(min(xs) + max(xs), min(ys) + max(ys)) / 2)


def turns_drawn(colour, scene, a=-1):
    """The turn about each dot of that colour."""
    dots = (shape for shape in drawn_in(colour, scene) if shape.fill == colour)
    return [Move.about(middle_of(shape), a) for shape in dots]


def folds_drawn(colour, scene):
    """The fold along each straight line of that colour."""
    lines = (spots_of(shape) for shape in drawn_in(colour, scene) if shape.opacity == 1)
    pairs = (ends for ends in lines if len(ends) == len(set(ends)) == 2)
    return [Move.fold(start, end - start) for start, end in pairs]

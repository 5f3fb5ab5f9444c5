"""The kind whose answer is a length, an angle, an area or a ratio."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from operator import eq, gt, lt

from mathgames.drawing import palette
from mathgames.exercises.kinds.measure.question import MeasureQuestion
from mathgames.language.catalogue import say
from mathgames.plane.pencil import GIVEN, GOAL
from tests.support.claims import Claims, Marked, drawn_in, spots_of

MEASURE, SORT = Claims("measure.why."), Claims("measure.sort.why.")
POWERS = {"angle ABC": 0, "[AB]": 1, "ABC": 2}
VALUE = Fraction(12)


@dataclass
class Measuring(Marked):
    of: str
    k: Fraction
    find: str
    text: Fraction

    def __post_init__(self):
        self.power, keys = POWERS[self.of], {"of": self.of, "value": VALUE}
        self.after = VALUE * abs(self.k) ** self.power
        if self.find == "ratio":
            keys |= {"to": self.after, "negative": self.k < 0}
        else:
            keys |= {"ratio": self.k, "find": self.find}
        self.question = MeasureQuestion.from_keys(keys)

    def is_scaled(self, power):
        """Whether the value was multiplied by that power of the ratio, on the way asked for."""
        way = -1 if self.find == "pre-image" else 1
        return abs(self.text) == VALUE * abs(self.k) ** (way * power)


def measurings():
    ratios = map(Fraction, ("3", "-3", "-1/2", "-1"))
    for of, k, find in product(POWERS, ratios, ("image", "pre-image", "ratio")):
        if find != "ratio":
            answers = {sign * VALUE * k**power for sign in (1, -1) for power in range(-2, 3)}
        else:
            after = VALUE * abs(k) ** POWERS[of]
            answers = {-k, 1 / k, k * abs(k), after - VALUE, 7} if POWERS[of] else set()
        cases = (Measuring(of, k, find, Fraction(one)) for one in sorted(answers))
        yield from (case for case in cases if not case.mark.correct)


@MEASURE.of("measure.wrong")
def _(case, answer):
    return case.question.read(say(answer, "en"), "en") == str(case.text)


_RULES = {
    "idea.length": lambda x: x.power == 1,
    "idea.area": lambda x: x.power == 2,
    "idea.angle": lambda x: x.power == 0 and abs(x.k) != 1,
    "why.not-kept": lambda x: abs(x.k) == 1 and x.text != VALUE,
    "why.negative": lambda x: x.text < 0 and x.k < 0 and x.find != "ratio",
    "why.unchanged": lambda x: x.text == VALUE != x.after,
    "why.angle-scaled": lambda x: x.power == 0 and x.is_scaled(1),
    "why.area-by-ratio": lambda x: x.power == 2 and (x.is_scaled(1) or abs(x.text) == x.k**2),
    "why.length-squared": lambda x: x.power == 1 and x.is_scaled(2),
    "why.inverted.image": lambda x: x.find == "image" and x.is_scaled(-x.power),
    "why.inverted.pre-image": lambda x: x.find == "pre-image" and x.text == x.after,
    "why.inverted.ratio": lambda x: abs(x.text) ** x.power == VALUE / x.after,
    "why.sign-lost": lambda x: x.text == -x.k > 0,
    "why.sign-added": lambda x: x.text == -x.k < 0,
    "why.difference": lambda x: x.text == x.after - VALUE,
}
MEASURE.checks |= {f"measure.{key}": check for key, check in _RULES.items()}


def test_every_sentence_about_a_measure_is_true():
    MEASURE.hold(measurings())


def width_in(colour, scene):
    xs = [z.real for z in spots_of(drawn_in(colour, scene)[0])]
    return max(xs) - min(xs)


def test_a_wrong_area_is_drawn_to_scale():
    scene = Measuring("ABC", Fraction(3), "image", VALUE * 4).scene
    assert round(width_in(palette.BAD, scene) / width_in(GIVEN, scene), 3) == 2


@dataclass
class Sorting(Marked):
    text: list
    question = MeasureQuestion.from_keys({"ratios": [2, -3, -0.5, -1]})


@SORT.of("measure.sort.why.missed")
def _(case):
    return not {2, -3} <= set(case.text)


for _effect, _holds in (("enlargement", gt), ("reduction", lt), ("same", eq)):

    @SORT.of(f"measure.sort.why.{_effect}")
    def _(case, ratio, size, holds=_holds):
        drawn = round(width_in(GOAL, case.scene) / width_in(GIVEN, case.scene), 3)
        return drawn == size == abs(ratio) and holds(drawn, 1)


def test_every_sentence_about_sorted_ratios_is_true():
    SORT.hold(map(Sorting, ([2], [2, -0.5], [-1])))

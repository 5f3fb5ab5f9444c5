"""What is said of a wrong construction is true, to within its tolerance."""

import cmath
from dataclasses import dataclass
from itertools import product
from random import Random

from mathgames.drawing import palette
from mathgames.exercises.kinds.image.question import ImageQuestion
from tests.support.claims import QUARTERS, Claims, Marked, Move, any_point, typed

NEAR = 0.21  # the tolerance, and the rounding of a stored point
CLAIMS = Claims("instruments.why.", "instruments.off")


def turn(degrees):
    return cmath.rect(1, degrees * cmath.pi / 180)


@dataclass
class Case(Marked):
    question: ImageQuestion
    move: Move
    points: dict  # those to construct, by name
    known: list
    answer: list

    @property
    def text(self):
        return "".join(
            typed(complex(round(z.real, 2), round(z.imag, 2))) + "\n" for z in self.answer
        )

    @property
    def trips(self):
        """Each point that went astray, its image, and where it was put."""
        trios = zip(self.points.values(), self.answer, strict=True)
        return [(z, self.move(z), put) for z, put in trios if abs(self.move(z) - put) > NEAR]

    def is_given_by(self, move):
        pairs = zip(self.points.values(), self.answer, strict=True)
        return all(abs(move(z) - put) <= NEAR for z, put in pairs)

    def is_about_the_centre(self, *factors, flips=False):
        return any(self.is_given_by(Move.about(self.move.centre, a, flips)) for a in factors)

    def each(self, is_true):
        return all(is_true(*trip) for trip in self.trips)


def off_line(z, start, other):
    return abs(((z - start) / (other - start)).imag * (other - start))


def same(one, other):
    return abs(abs(one) - abs(other)) <= NEAR


def any_question(lots, family, names, known=""):
    at, way = any_point(lots, 1), lots.choice([1 + 2j, 3 - 1j, 2 + 3j])
    angle, ratio = lots.choice([40, -110, 90]), lots.choice([2, -2, 0.5])
    keys, move = {
        "axis": ({"axis": f"{typed(at)} {typed(at + way)}"}, Move.fold(at, way)),
        "centre": ({"centre": typed(at)}, Move.about(at, -1)),
        "vector": ({"vector": typed(way)}, Move(1, way)),
        "rotation": ({"centre": typed(at), "angle": angle}, Move.about(at, turn(angle))),
        "homothety": ({"centre": typed(at), "ratio": ratio}, Move.about(at, ratio)),
    }[family]
    corners = dict(zip("ABC", (-4 + 0.5j, -2.5 + 3j, -3 - 2.5j), strict=True))
    keys |= {"paper": "plain", "of": " ".join(x + typed(corners[x]) for x in names)}
    question = ImageQuestion.from_keys(keys | ({"known": known} if known else {}))
    asked = {x: corners[x] for x in names if x not in known}
    return question, move, asked, [corners[x] for x in known]


def wrong_answers(lots, move, points, known):
    image = list(map(move, points))
    pivot = (points[0] + image[0]) / 2 if move.flips else points[0] if move.a == 1 else move.centre
    for factor in (1.4, 0.6, -0.5, turn(25), turn(-30)):
        yield [pivot + (z - pivot) * factor for z in image]
    for nudge in (0.3, 0.35j, 1.2j * (image[0] - pivot) / abs(image[0] - pivot), any_point(lots)):
        yield [image[0] + nudge, *image[1:]]
    yield from (points, image[::-1], list(map(move.back, points)))
    yield [z + image[0] - points[0] for z in points]
    if move.flips:
        gap = min(((z - move(z)) / 2 for z in points), key=abs)
        yield [z + gap for z in image]
    elif move.a != 1:
        for factor, flips in product((-move.a, move.a + 1, -1, 1j), (False, True)):
            yield list(map(Move.about(move.centre, factor, flips), points))
        yield [Move.about(z, move.a)(move.centre) for z in points]
    if known:
        yield list(map(Move.fold(move(known[0]), move(known[1]) - move(known[0])), image))


def cases():
    lots = Random(0)
    families = ("axis", "centre", "vector", "rotation", "homothety")
    sorts = (*product(families, ("A", "C", "ABC")), *product(families[:4], ["ABC"], ["AB"]))
    for sort in sorts * 3:
        question, move, points, known = any_question(lots, *sort)
        for answer in wrong_answers(lots, move, list(points.values()), known):
            case = Case(question, move, points, known, answer)
            if not case.mark.correct:
                yield case


@CLAIMS.of("instruments.off")
def _(case, name, length):
    gap = case.answer[list(case.points).index(name[0])] - case.move(case.points[name[0]])
    return length > 2 and abs(abs(gap) * 10 - length) < 1.1


@CLAIMS.of("image.wrong_points")
def _(case, names):
    astray = [z for z, *_ in case.trips]
    return names == ", ".join(x + "′" for x, z in case.points.items() if z in astray)


@CLAIMS.of("image.follow", "image.asked")
def _(case):
    return any(case.is_drawn(palette.GOOD, end) for _, end, _ in case.trips)


@CLAIMS.of("instruments.why.imprecise")
def _(case, within, **_):
    return within == 2 and case.each(lambda _, end, put: abs(put - end) < 0.51)


@CLAIMS.of("instruments.why.wrong-distance-axis")
def _(case, **_):
    return case.move.flips and case.each(lambda z, end, put: off_line(put, z, end) <= NEAR)


@CLAIMS.of("image.why.not-perpendicular")
def _(case, **_):
    return case.move.flips and case.each(
        lambda z, end, put: (
            same((z - end) / 2, (put - case.move(put)) / 2) and off_line(put, z, end) > NEAR
        )
    )


@CLAIMS.of("image.why.same-side.axis", "image.why.same-side.centre")
def _(case, **_):
    return case.each(lambda z, end, put: abs(put - z) < abs(put - end))


@CLAIMS.of("instruments.why.wrong-distance-centre", "instruments.why.wrong-distance-ratio")
def _(case, size, **_):
    centre = case.move.centre
    return (case.move.a.imag or size == abs(case.move.a)) and case.each(
        lambda z, end, put: (
            off_line(put, centre, end) <= NEAR
            and ((put - centre) / (end - centre)).real > 0
            and not same(put - centre, (z - centre) * abs(case.move.a))
        )
    )


@CLAIMS.of("instruments.why.not-aligned")
def _(case, **_):
    centre = case.move.centre
    return not case.move.a.imag and case.each(
        lambda z, end, put: same(put - centre, end - centre) and off_line(put, centre, z) > NEAR
    )


@CLAIMS.of("image.why.wrong-angle")
def _(case, **_):
    centre = case.move.centre
    return case.move.a.imag and case.each(lambda z, _, put: same(put - centre, z - centre))


@CLAIMS.of("instruments.why.wrong-length")
def _(case, **_):
    return case.move.kind == "vector" and case.each(
        lambda z, end, put: off_line(put, z, end) <= NEAR and not same(put - z, end - z)
    )


@CLAIMS.of("instruments.why.not-parallel")
def _(case, **_):
    return case.move.kind == "vector" and case.each(
        lambda z, end, put: off_line(put, z, end) > NEAR and same(put - z, end - z)
    )


def keeps_lengths(case):
    return case.each(lambda z, _, put: all(same(put - case.move(x), z - x) for x in case.known))


@CLAIMS.of("instruments.why.length-changed")
def _(case, **_):
    return not keeps_lengths(case)


@CLAIMS.of("instruments.why.other-crossing")
def _(case, **_):
    return case.known and keeps_lengths(case)


@CLAIMS.of("image.why.centre-moved")
def _(case, **_):
    centre, factor = case.move.centre, case.move.a
    return case.each(lambda z, _, put: abs(Move.about(z, factor)(centre) - put) <= NEAR)


@CLAIMS.of("image.why.upright")
def _(case, **_):
    def is_straight_across(z, _, put):
        middle, way = (z + put) / 2, put - z
        return same(case.move(middle) - middle, 0) and min(abs(way.real), abs(way.imag)) <= NEAR

    return case.each(is_straight_across)


@CLAIMS.of("image.why.reflected")
def _(case, **_):
    return case.is_about_the_centre(*QUARTERS, flips=True)


@CLAIMS.of("image.why.half-turn")
def _(case, **_):
    return case.is_about_the_centre(-1)


@CLAIMS.of("image.why.quarter-turn")
def _(case, **_):
    return case.is_about_the_centre(1j, -1j)


@CLAIMS.of("image.why.touching")
def _(case, count, **_):
    touches = any(abs(case.move(put) - put) <= 2 * NEAR for put in case.answer)
    return touches and (count == 1) == (len(case.answer) == 1)


@CLAIMS.of("image.why.sign-lost", "image.why.crossed-centre")
def _(case, **_):
    return case.is_about_the_centre(-case.move.a)


@CLAIMS.of("image.why.from-the-point")
def _(case, **_):
    return case.is_about_the_centre(case.move.a + 1)


@CLAIMS.of("image.why.unmoved")
def _(case, **_):
    return case.is_given_by(Move())


@CLAIMS.of("image.why.not_flipped", "image.why.not_turned")
def _(case, **_):
    slide = case.answer[0] - case.points["A"]
    return case.move.kind != "vector" and case.is_given_by(Move(1, slide))


@CLAIMS.of("image.why.names-mixed")
def _(case, **_):
    return case.each(lambda _, end, __: any(abs(put - end) <= NEAR for put in case.answer))


@CLAIMS.of("image.why.backwards", "image.why.wrong-way", "image.why.ratio-inverted")
def _(case, **_):
    return case.is_given_by(case.move.back)


def test_every_sentence_about_a_construction_is_true():
    CLAIMS.hold(cases())

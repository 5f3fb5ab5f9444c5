import cmath
import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from itertools import chain
from random import Random

import pytest

from mathgames import Exercise
from mathgames.drawing import palette
from mathgames.exercises.kinds.image.question import ImageQuestion
from mathgames.language.catalogue import say
from mathgames.language.errors import InputError
from tests.support.claims import (
    QUARTERS,
    SQUARE,
    Claims,
    Marked,
    Move,
    any_move,
    any_point,
    cross,
    dot,
    drawn_in,
    folds_drawn,
    offset_of,
    snap,
    turns_drawn,
    typed,
)

MIDDLE = 0.5 + 0.5j
PIECES = ("#", "##", "###/#..", "##/##", ".#./###", "##./.##", "###/##.")
CLAIMS = Claims("image.why.", "image.off.", "image.wrong_", "image.missing_")


@cache
def question_of(keys):
    return ImageQuestion.from_keys(json.loads(keys))


@dataclass
class Case(Marked):
    keys: dict
    steps: list
    points: list  # the corners, or the middles of the squares
    answer: list  # None for a corner that is missing

    def __post_init__(self):
        self.question = question_of(json.dumps(self.keys))
        self.is_piece, self.move = "at" in self.keys, reduce(Move.then, self.steps)
        self.image = list(map(self.move, self.points))

    @cached_property
    def text(self):
        if self.is_piece:
            return self.question.read(" ".join(typed(z - MIDDLE) for z in self.answer), "en")
        fields = "".join(("" if z is None else typed(z)) + "\n" for z in self.answer)
        return self.question.read(fields, "en")

    def is_given_by(self, move):
        order = set if self.is_piece else list
        return order(snap(move(z)) for z in self.points) == order(self.answer)

    def fitting(self, linears):
        """The moves that give the answer, and that turn or flip as one of these does."""
        moves = (one.slid(end - one(self.points[0])) for one in linears for end in self.answer)
        return [move for move in moves if self.is_given_by(move)]

    @property
    def faces_right(self):
        return bool(self.fitting([self.move]))

    @property
    def trips(self):
        """Each point that went astray, its image, and where it was put."""
        if self.is_piece:
            shift = self.fitting([self.move])[0]
            return [(z, self.move(z), shift(z)) for z in self.points]
        trios = zip(self.points, self.image, self.answer, strict=True)
        return [trio for trio in trios if trio[2] not in (None, trio[1])]

    @property
    def arms(self):
        """From the axis or the centre, to each point and to where it was put."""
        return [((z - end) / 2, put - (z + end) / 2) for z, end, put in self.trips]

    def named(self, is_meant):
        pairs = zip("ABCD", self.answer, self.image, strict=False)
        return ", ".join(
            name + "′" * ("find" not in self.keys) for name, put, end in pairs if is_meant(put, end)
        )

    def rank_of(self, name):
        return "ABCD".index(name[0])

    def is_only(self, *kinds):
        return len(self.steps) == 1 and self.move.kind in kinds


def any_question(lots):
    steps = [any_move(lots) for _ in range(lots.choice([1, 1, 1, 1, 1, 2]))]
    keys = {"move": [step.rule for step in steps]}
    if lots.random() < 0.3:
        rows, at = lots.choice(PIECES).split("/"), any_point(lots, 3)
        signs = ((x, y, sign) for y, row in enumerate(rows[::-1]) for x, sign in enumerate(row))
        points = [at + complex(x, y) + MIDDLE for x, y, sign in signs if sign == "#"]
        return keys | {"of": "/".join(rows), "at": typed(at)}, steps, points
    if lots.random() < 0.1:  # off the grid's own angles
        steps = [lots.choice([Move.fold(1j, 2 + 1j), Move.about(1, 0.6 + 0.8j)])]
    points = [any_point(lots, 3) for _ in range(lots.choice([1, 1, 2, 3, 3, 4]))]
    if steps[0].kind == "centre" and lots.random() < 0.2:
        points[0] = steps[0].centre
    return {"move": [step.rule for step in steps], "of": list(map(typed, points))}, steps, points


def wrong_answers(lots, steps, points, is_piece):
    """By wrong rules, by near misses and by chance."""
    move = reduce(Move.then, steps)
    image, nudge = list(map(move, points)), lots.choice([*QUARTERS, 1 + 1j, 1 - 1j, 2, -3j])
    pivot = snap((points[0] + image[0]) / 2) if move.kind != "rotation" else move.centre
    moves = [
        *(Move(), move.back, move.slid(nudge), reduce(Move.then, steps[::-1]), *steps),
        *(Move.about(at, one.a, one.flips) for at in (0, pivot) for one in lots.sample(SQUARE, 2)),
        lots.choice(SQUARE).slid(any_point(lots)),
        move.slid(-move(move.b) / 2),
        move.slid(lots.choice([-1, -0.5, 0.5]) * (image[0] - points[0])),
        Move(1, lots.choice([move.b.conjugate(), 1j * move.b.conjugate()])),
        Move(1, (pivot - points[0]) * move.a),
    ]
    yield from (list(map(one, points)) for one in moves)
    at = lots.randrange(len(points))
    for stray in (image[at] + nudge, 2 * points[at] - image[at], 2 * image[at] - points[at], None):
        yield [*image[:at], stray, *image[at + 1 :]]
    yield [z + any_point(lots, 1) for z in image]
    yield [*image, image[0] + nudge] if is_piece else image[::-1]
    if not is_piece:
        yield [snap(pivot + 2 * (z - pivot)) for z in image]


def cases(count):
    lots = Random(0)
    for _ in range(count):
        keys, steps, points = any_question(lots)
        for answer in wrong_answers(lots, steps, points, "at" in keys):
            places = [None if z is None else snap(z) for z in answer]
            squares = sorted(set(places) - {None}, key=str)
            try:
                case = Case(keys, steps, points, squares if "at" in keys else places)
                is_wrong = not case.mark.correct
            except InputError:
                continue
            if is_wrong:
                yield case


@CLAIMS.of("image.echo")
def _(case, answer):
    if case.keys.get("name"):
        return case.question.read(say(answer, "en"), "en") == case.text
    return len(case.answer) == 1 and case.question.read(answer.say("en"), "en") == case.text


@CLAIMS.of("image.off.point")
def _(case, name, offset):
    at = case.rank_of(name)
    return case.answer[at] == snap(case.image[at] + offset_of(offset))


@CLAIMS.of("image.off.figure")
def _(case, offset):
    return len(case.points) > 1 and case.is_given_by(case.move.slid(offset_of(offset)))


@CLAIMS.of("image.off.square")
def _(case, offset):
    (stray,), (lacking,) = set(case.answer) - set(case.image), set(case.image) - set(case.answer)
    return stray - lacking == offset_of(offset)


@CLAIMS.of("image.wrong_points")
def _(case, names):
    return names == case.named(lambda put, end: put not in (None, end))


@CLAIMS.of("image.missing_points")
def _(case, names, count):
    return (names, count) == (case.named(lambda put, _: put is None), case.answer.count(None))


@CLAIMS.of("image.wrong_squares")
def _(case, count):
    return count == len(set(case.answer) - set(case.image))


@CLAIMS.of("image.missing_squares")
def _(case, count):
    return set(case.answer) < set(case.image) and count == len(case.image) - len(case.answer)


@CLAIMS.of("image.follow", "image.asked")
def shows_the_way(case):
    """To an image that the pupil has not found."""
    missed = set(case.image) - set(case.answer) if case.is_piece else (x[1] for x in case.trips)
    return any(case.is_drawn(palette.GOOD, end) for end in missed)


@CLAIMS.of("image.why.unmoved")
def _(case, **_):
    return "find" not in case.keys and case.is_given_by(Move())


@CLAIMS.of("image.why.not_flipped")
def _(case, **_):
    return case.move.flips and case.fitting([Move()]) and not case.faces_right


@CLAIMS.of("image.why.not_turned")
def _(case, **_):
    return not case.move.flips and case.fitting([Move()]) and not case.faces_right


@CLAIMS.of("image.why.half-turn")
def _(case, **_):
    red = turns_drawn(palette.BAD, case.scene)
    return any(map(case.is_given_by, red)) and case.move.kind != "centre"


@CLAIMS.of("image.why.wrong-centre", "image.why.other_source")
def _(case, **_):
    red = turns_drawn(palette.BAD, case.scene, case.move.a)
    return case.is_only("centre", "rotation") and any(map(case.is_given_by, red))


@CLAIMS.of("image.why.other-axis")
def _(case, **_):
    red = folds_drawn(palette.BAD, case.scene)
    return case.is_only("axis", "glide") and any(map(case.is_given_by, red))


@CLAIMS.of("image.why.quarter-turn")
def _(case, **_):
    return case.fitting(Move(a) for a in (1j, -1j) if case.move.flips or a != case.move.a)


@CLAIMS.of("image.why.wrong-way")
def _(case, **_):
    return case.move.kind == "rotation" and case.fitting([case.move.back])


@CLAIMS.of("image.why.reflected")
def _(case, **_):
    return not case.move.flips and case.fitting(SQUARE[4:])


@CLAIMS.of("image.why.wrong-flip")
def _(case, **_):
    flips = case.fitting([*SQUARE[4:], Move(-case.move.a, 0, True)])
    return case.move.flips and flips and not case.faces_right


@CLAIMS.of("image.why.upright")
def _(case, **_):
    is_slanted = case.is_only("axis", "glide") and case.move.a.imag
    return is_slanted and case.fitting(Move(a, 0, True) for a in (1, -1))


@CLAIMS.of("image.why.not-perpendicular", "image.why.drifted")
def _(case, **_):
    """What is as far from the axis as the image, and on its side, is off it along the axis."""
    slips = [snap(put - end) for _, end, put in case.trips]
    return case.is_only("axis") and all(case.move._replace(b=0)(slip) == slip for slip in slips)


def _is_in_line(case, kind, is_on_that_side):
    return case.is_only(kind) and all(
        start and not cross(start, put) and is_on_that_side(dot(start, put))
        for start, put in case.arms
    )


for _kind in ("axis", "centre"):

    @CLAIMS.of(f"image.why.wrong-distance.{_kind}")
    def _(case, kind=_kind, **_):
        return _is_in_line(case, kind, lambda side: side <= 0)

    @CLAIMS.of(f"image.why.same-side.{_kind}")
    def _(case, kind=_kind, **_):
        return _is_in_line(case, kind, lambda side: side > 0)

    @CLAIMS.of(f"image.why.moved-fixed-point.{_kind}")
    def _(case, kind=_kind, **_):
        is_that = case.is_only("axis") if kind == "axis" else case.is_only("centre", "rotation")
        return is_that and all(start == end for start, end, _ in case.trips)


@CLAIMS.of("image.why.touching")
def _(case, count, **_):
    corners = [z + MIDDLE * a for z in case.answer for a in QUARTERS * case.is_piece] or case.answer
    touches = any(case.move(z) == z for z in corners)
    return touches and case.faces_right and (count == 1) == (len(corners) == 1)


@CLAIMS.of("image.why.misplaced")
def _(case, **_):
    return len(case.points) > 1 and case.faces_right


@CLAIMS.of("image.why.names-mixed")
def _(case, **_):
    return set(case.answer) == set(case.image)


@CLAIMS.of("image.why.centre-moved")
def _(case, **_):
    (point,), (put,) = case.points, case.answer
    return abs(put - Move.about(point, case.move.a)(case.move.centre)) < 0.08


@CLAIMS.of("image.why.resized")
def _(case, **_):
    """Every length has changed in one ratio, and not through one stray corner."""
    pairs = list(zip(case.points, case.answer, strict=True))
    ratios = {round(abs(u - v) / abs(y - z), 4) for y, u in pairs for z, v in pairs if y != z}
    return len(ratios) == 1 and ratios != {1} and len(case.trips) > 1


def _slides_by(case, *vectors):
    return case.is_only("vector") and any(case.is_given_by(Move(1, one)) for one in vectors)


@CLAIMS.of("image.why.backwards")
def _(case, **_):
    return _slides_by(case, -case.move.b)


@CLAIMS.of("image.why.swapped")
def _(case, **_):
    return _slides_by(case, complex(case.move.b.imag, case.move.b.real))


@CLAIMS.of("image.why.one-sign")
def _(case, **_):
    vector = case.move.b
    return vector.real and vector.imag and _slides_by(case, vector.conjugate(), -vector.conjugate())


@CLAIMS.of("image.why.wrong-vector")
def _(case, **_):
    return case.is_only("vector") and case.faces_right


@CLAIMS.of("image.why.no-slide")
def _(case, **_):
    return case.is_only("glide") and any(one.kind == "axis" for one in case.fitting([case.move]))


@CLAIMS.of("image.why.order-swapped")
def _(case, **_):
    return case.is_given_by(reduce(Move.then, case.steps[::-1]))


@CLAIMS.of("image.why.one-move")
def _(case, **_):
    return len(case.steps) > 1 and any(map(case.is_given_by, case.steps))


# Enlargements, any angle, matrices, pre-images, lines and names

SIXTH = cmath.rect(1, cmath.pi / 3)
GRID = {
    complex(at % 5 - 2, at // 5 - 2): name for at, name in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXY")
}
FORMS = {
    "point": "{}",
    "segment": "[{} {}]",
    "ray": "[{} {})",
    "line": "({} {})",
    "circle": "circle {} {}",
    "angle": "angle {1} {0} {2}",
}


def shape(sort, points):
    """An angle's vertex comes first here."""
    start, *others = points
    ways = [snap((z - start) / abs(z - start)) for z in others]
    if sort == "line":
        return snap(ways[0] ** 2), snap(start - ways[0] * dot(start, ways[0]))
    if sort == "circle":
        return start, round(abs(others[0] - start), 4)
    return (start, frozenset(ways)) if sort in ("ray", "angle") else frozenset(points)


def steps_to(z):
    """On triangular paper."""
    rows = round(z.imag / SIXTH.imag)
    return round(z.real - rows / 2), rows


@dataclass
class WiderCase(Case):
    sort: str = ""  # of the one part that is asked about, if it is no mere list of points
    given_sort: str = ""

    def __post_init__(self):
        super().__post_init__()
        self.answer = list(map(self.kept, self.answer))
        if self.keys.get("angle") != 45:  # which no decimals give exactly
            self.image = list(map(self.kept, self.image))

    def kept(self, z):
        if self.keys.get("paper") == "triangular":
            across, rows = steps_to(z)
            return snap(across + rows * SIXTH)
        places = self.keys.get("round", 3)
        return complex(round(z.real, places), round(z.imag, places))

    @cached_property
    def text(self):
        if self.keys.get("name"):
            text = FORMS[self.given_sort].format(*(GRID.get(z, "Z") for z in self.answer))
        elif self.keys.get("paper") == "triangular":
            text = "".join(f"({2 * x + y}/2; {y}√3/2)\n" for x, y in map(steps_to, self.answer))
        else:
            answer = [self.answer[at] for at in (1, 0, 2)] if self.sort == "angle" else self.answer
            text = "".join(typed(z) + "\n" for z in answer)
        return self.question.read(text, "en")

    def is_given_by(self, move):
        image = list(map(move, self.points))
        if self.sort:
            return shape(self.sort, image) == shape(self.given_sort, self.answer)
        near = 0.12 if "round" in self.keys else 0.002
        return all(abs(end - put) < near for end, put in zip(image, self.answer, strict=True))

    def rank_of(self, name):
        return 0 if self.sort else super().rank_of(name)

    def is_about_the_centre(self, *factors):
        return any(self.is_given_by(Move.about(self.move.centre, a)) for a in factors)


def any_wider_question(lots, family):
    """Its keys, its move, its points, and the sort of its part."""
    centre, count = any_point(lots, 2), lots.choice([1, 2, 3])
    points = [any_point(lots, 2) for _ in range(count)]
    keys, sort = {"of": " ".join(map(typed, points)), "centre": typed(centre)}, ""
    if family == "homothety":
        ratio = lots.choice([2, 3, -2, 0.5, -0.5])
        keys |= {"ratio": ratio, "paper": lots.choice(["squared"] * 3 + ["none"])}
        move = Move.about(centre, ratio)
    elif family == "triangular":
        sixths = lots.choice([1, 2, -1, -2])
        named = " ".join(map(str.__add__, "ABC", map(typed, points)))
        keys = {"figure": "O(0, 0)", "of": named, "paper": family, "centre": "O"}
        points, move = [snap(z.real + z.imag * SIXTH) for z in points], Move(SIXTH**sixths)
        return keys | {"angle": 60 * sixths}, move, points, sort
    elif family == "rounded":
        keys |= {"angle": 45} if lots.random() < 0.3 else {"angle": 40, "round": 1}
        move = Move.about(centre, cmath.rect(1, keys["angle"] * cmath.pi / 180))
    else:
        sort = lots.choice(list(FORMS)[0 if family == "name" else 2 :])
        points = lots.sample(list(GRID), FORMS[sort].count("{"))
        move = any_move(lots) if family == "part" else lots.choice(SQUARE[1:])
        figure = " ".join(name + typed(z) for z, name in GRID.items())
        of = FORMS[sort].format(*map(GRID.get, points))
        keys = {"figure": figure, "of": of, "move": move.rule, "name": family == "name"}
    if lots.random() < 0.3:
        return keys | {"find": "pre-image"}, move.back, points, sort
    return keys, move, points, sort


def wider_answers(lots, move, points):
    centre = move.centre if move.kind in ("centre", "rotation") else 0
    factors = (1, -move.a, 1 / move.a, move.a + 1, move.a**2, -1, 1j)
    moves = [
        *(Move.about(centre, a) for a in factors if a),
        *(move.back, Move(move.a), move.slid(1), Move(1, 2), Move.about(centre, 1, flips=True)),
    ]
    yield from (list(map(one, points)) for one in moves)
    image = list(map(move, points))
    for nudge in (1, 0.1, 0.01j):
        yield [image[0] + nudge, *image[1:]]
    yield image[1:] + image[:1]


def wider_cases(count):
    lots = Random(0)
    for family in (
        "homothety",
        "homothety",
        "triangular",
        "rounded",
        "part",
        "name",
        "name",
    ) * count:
        keys, move, points, sort = any_wider_question(lots, family)
        answers = [(answer, sort) for answer in wider_answers(lots, move, points)]
        if family == "name":
            answers.append((lots.sample(list(GRID), 2), "segment"))
        for answer, given_sort in answers:
            with suppress(InputError):
                case = WiderCase(keys, [move], points, answer, sort, given_sort)
                if not case.mark.correct:
                    yield case
    yield WiderCase({"of": "(1, 2)", "move": "[1 2; 0 1]"}, [Move(1, 4)], [1 + 2j], [1 + 4j])


@CLAIMS.of("image.why.transposed")
def _(case, **_):
    (a, b), (c, d) = (map(int, row.split()) for row in case.keys["move"][1:-1].split(";"))
    return case.answer == [complex(a, b) * z.real + complex(c, d) * z.imag for z in case.points]


@CLAIMS.of("image.off.somewhere")
def _(case, name):
    at = case.rank_of(name)
    return case.answer[at] != case.image[at]


@CLAIMS.of("image.off.part", "image.off.name")
def _(case, **_):
    return not case.is_given_by(case.move)


@CLAIMS.of("image.why.unmoved_back")
def _(case, **_):
    return "find" in case.keys and case.is_given_by(Move())


@CLAIMS.of("image.why.forwards")
def _(case, **_):
    return "find" in case.keys and case.is_given_by(case.move.back)


@CLAIMS.of("image.why.wrong-angle")
def _(case, **_):
    centre, pairs = case.move.centre, zip(case.points, case.answer, strict=True)
    turns = (
        cmath.rect(1, cmath.phase((y - centre) / (x - centre))) for x, y in pairs if x != centre
    )
    return "angle" in case.keys and case.is_about_the_centre(*turns)


@CLAIMS.of("image.why.sign-lost")
def _(case, **_):
    return case.keys["ratio"] < 0 and case.is_about_the_centre(-case.move.a)


@CLAIMS.of("image.why.crossed-centre")
def _(case, **_):
    return case.keys["ratio"] > 0 and case.is_about_the_centre(-case.move.a)


@CLAIMS.of("image.why.ratio-inverted")
def _(case, **_):
    return "find" not in case.keys and case.is_about_the_centre(1 / case.keys["ratio"])


@CLAIMS.of("image.why.from-the-point")
def _(case, **_):
    return case.answer == [z + case.keys["ratio"] * (z - case.move.centre) for z in case.points]


@CLAIMS.of("image.why.wrong-ratio")
def _(case, used, ratio, **_):
    factor = float(1 / used if "find" in case.keys else used)
    return used != ratio == case.keys["ratio"] and case.is_about_the_centre(factor)


@CLAIMS.of("image.why.same-size")
def _(case, size, **_):
    return size == abs(case.move.a) != 1 and case.points[1:] and case.fitting([Move(), Move(-1)])


@CLAIMS.of("image.why.rounding", "image.why.not_exact")
def _(case, **_):
    near = 0.15 if "round" in case.keys else 0.08
    gaps = (abs(case.move(z) - put) for z, put in zip(case.points, case.answer, strict=True))
    return max(gaps) < near


@CLAIMS.of("image.why.other-sort")
def _(case, given, asked):
    return [one.key.split(".")[-1] for one in (given, asked)] == [case.given_sort, case.sort]


@CLAIMS.of("image.why.wrong-order.ray", "image.why.wrong-order.angle")
def _(case):
    turns = (case.answer[at:] + case.answer[:at] for at in (1, 2))
    return shape(case.sort, case.image) in (shape(case.sort, points) for points in turns)


def test_every_sentence_about_an_image_is_true():
    CLAIMS.hold(chain(cases(130), wider_cases(8)))


@pytest.mark.parametrize(
    ("keys", "answer", "said"),
    [
        ({"of": "(3, 2)", "axis": "x = 1"}, "(7, 2)", "You did not cross (d)."),
        ({"of": "(3, 2)", "axis": "x = 1"}, "(-2, 2)", "A′ is 1 square too far to the left."),
        ({"of": "(1, 1)", "vector": "(4, 2)"}, "(5, 4)", "A′ is 1 square too high. The green"),
        (
            {"of": "(1, 1) (4, 1) (2, 3)", "centre": "(0, 0)"},
            "(-1, -1) (-4, -1) (-4, -6)",
            "C′ is 2 squares too far to the left and 3 squares too low.",
        ),
        (
            {"of": "(1, 1) (4, 1)", "centre": "(0, 0)"},
            "(-1, -1) (-5, -1)",
            "B′ is 1 square too far to the left.",
        ),
    ],
)
def test_a_stray_point_is_told_how_it_is_off(keys, answer, said):
    assert said in Exercise(kind="image", **keys).answer(answer).message


def test_an_upside_down_piece_gets_no_mirror_that_does_not_give_it():
    keys = {"of": "L4", "at": "(3, 3)", "move": "axis x = 7"}
    points = [complex(*point) for point in ImageQuestion.from_keys(keys).problem.subject.points]
    answer = [Move.fold(4.5j, 1)(z) + 6 for z in points]
    case = Case(keys, [Move.fold(7, 1j)], points, answer)
    assert case.mark.mistake == "wrong-flip"
    assert not [line for line in drawn_in(palette.BAD, case.scene) if line.dash]
    assert shows_the_way(case)

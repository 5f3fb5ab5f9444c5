"""Each sentence about a wrong answer on a tiling is true of the tiling that is drawn."""

import cmath
from dataclasses import dataclass
from itertools import permutations
from random import Random

from mathgames.drawing import palette
from mathgames.drawing.path import spot
from tests.support.claims import Claims, Marked, Move, cross, dot, drawn_in, spots_of
from tests.support.tilings import SQUARES, TILING, in_floats, is_zero, kind_of, mean, seen, tiling

TILES = Claims("tiling.why.tile.", "tiling.why.step", "tiling.why.follow")
MOVES = Claims("tiling.why.move.", "tiling.why.lands", "tiling.why.astray")


@dataclass
class Case(Marked):
    """Only the last leg is answered wrongly."""

    question: object
    text: str

    def __post_init__(self):
        self.problem = self.question.problem
        self.seen = seen(self.problem.patch)
        self.start, self.end = self.problem.stops[-2:]
        self.right = in_floats(self.problem.moves[-1])

    @property
    def given(self):
        return int(self.text.split()[-1])

    @property
    def trip(self):
        return [mean(self.seen.tiles[number]) for number in (self.start, self.given)]

    @property
    def axis(self):
        """A point of it, and its direction."""
        return self.right.b / 2, cmath.sqrt(self.right.a)

    @property
    def sides(self):
        point, way = self.axis
        return [round(cross(way, at - point), 4) for at in self.trip]

    def leads_there(self, *moves):
        return any(self.seen.covered(move, self.start) == self.given for move in moves)

    @property
    def move(self):
        return in_floats(self.question.value_of(self.question.read(self.text, "en")))

    @property
    def fitting(self):
        return list(self.seen.fitting(self.start, self.end))

    @property
    def in_green(self):
        """The right moves that the drawing shows."""
        marker = spot(self.problem.patch.tiles[self.start].marker)
        rights = self.fitting if self.problem.find == "move" else [self.right]
        ways = {right: (marker, right(marker)) for right in rights}
        return [x for x in ways if all(self.is_drawn(palette.GOOD, at) for at in ways[x])]

    def fits(self, move):
        return self.seen.fits(move, self.start, self.end)


# A wrong tile


@TILES.of("tiling.why.tile.other")
def _(case, **_):
    return not case.leads_there(case.right)


@TILES.of("tiling.why.step")
def _(case, rank):
    return rank == len(case.problem.moves) > 1


@TILES.of("tiling.why.follow")
@MOVES.of("tiling.why.follow")
def _(case):
    return case.in_green


@TILES.of("tiling.why.tile.unmoved")
def _(case, **_):
    return case.given == case.start


@TILES.of("tiling.why.tile.forwards")
def _(case, **_):
    return case.problem.is_backwards and case.leads_there(case.right.back)


@TILES.of("tiling.why.tile.backwards")
def _(case, **_):
    return kind_of(case.right) in ("vector", "glide") and case.leads_there(case.right.back)


@TILES.of("tiling.why.tile.wrong-way")
def _(case, **_):
    return kind_of(case.right) == "rotation" and case.leads_there(case.right.back)


@TILES.of("tiling.why.tile.arrow-end")
def _(case, **_):
    reach = max(abs(corner - case.trip[1]) for corner in case.seen.tiles[case.given])
    spots = (at for shape in drawn_in(palette.GUIDE, case.scene) for at in spots_of(shape))
    return case.problem.steps[-1].tiles[1] == case.given and any(
        abs(at - case.trip[1]) < reach for at in spots
    )


@TILES.of("tiling.why.tile.same-side")
def _(case, **_):
    return case.sides[0] * case.sides[1] > 0


@TILES.of("tiling.why.tile.upright")
def _(case, **_):
    here, there = case.trip
    return is_zero(((there - here) ** 2).imag) and not is_zero(case.right.a.imag)


@TILES.of("tiling.why.tile.not-perpendicular")
def _(case, **_):
    here, there = case.trip
    return is_zero(sum(case.sides)) and not is_zero(dot(there - here, case.axis[1]))


@TILES.of("tiling.why.tile.wrong-distance")
def _(case, **_):
    here, there = case.trip
    ratio = (there - here) / (case.right(here) - here)
    return is_zero(ratio.imag) and ratio.real > 0 and not is_zero(ratio - 1)


@TILES.of("tiling.why.tile.reflected")
def _(case, **_):
    folds = (Move.fold(case.right.centre, way) for way in (1, 1j))
    return kind_of(case.right) == "centre" and case.leads_there(*folds)


@TILES.of("tiling.why.tile.wrong-angle")
def _(case, **_):
    turns = (Move.about(case.right.centre, 1j ** (third / 3)) for third in range(1, 12))
    return case.leads_there(*turns) and not case.leads_there(case.right)


def wrong_tiles():
    themes = ("axis", "centre", "vector", "rotation", "pre-image")
    questions = [TILING.drawn(Random(seed), "3e", theme) for theme in themes for seed in range(4)]
    questions += [
        tiling(figure=SQUARES, of=11, axis="(AB)", vector="AB"),
        tiling(figure=SQUARES, of=9, move="axis (AB) then centre C"),
        *(tiling(figure=SQUARES, of=start, axis="(AD)") for start in (11, 17)),
        tiling(figure=SQUARES, of=9, axis="(AB)"),
    ]
    for question in questions:
        *before, end = question.problem.stops[1:]
        others = question.problem.patch.tiles.keys() - {end}
        cases = (Case(question, " ".join(map(str, (*before, other)))) for other in others)
        yield from {case.mark.mistake: case for case in cases}.values()


def test_what_is_said_of_a_wrong_tile_is_true():
    TILES.hold(wrong_tiles())


# A wrong move


@MOVES.of("tiling.why.lands")
def _(case, start, end):
    return (start, end) == (case.start, case.seen.covered(case.move, start))


@MOVES.of("tiling.why.astray")
def _(case, start, **_):
    return start == case.start and case.seen.covered(case.move, start) is None


@MOVES.of("tiling.why.move.not-asked")
def _(case):
    kinds = case.problem.kinds
    return kinds and kind_of(case.move) not in (*kinds, *["centre"] * ("rotation" in kinds))


@MOVES.of("tiling.why.move.motif")
def _(case):
    return case.seen.covered(case.move, case.start) == case.end and not case.fits(case.move)


@MOVES.of("tiling.why.move.backwards")
def _(case):
    return kind_of(case.move) == "vector" and case.fits(case.move.back)


@MOVES.of("tiling.why.move.wrong-way")
def _(case):
    return kind_of(case.move) == "rotation" and case.fits(case.move.back)


@MOVES.of("tiling.why.move.wrong-angle")
def _(case):
    centre = case.move.centre
    return any(not move.flips and is_zero(move(centre) - centre) for move in case.in_green)


@MOVES.of("tiling.why.move.wrong-axis")
def _(case):
    return kind_of(case.move) == "axis" and "axis" in map(kind_of, case.in_green)


@MOVES.of("tiling.why.move.wrong-vector")
def _(case):
    return kind_of(case.move) == "vector" and "vector" in map(kind_of, case.in_green)


@MOVES.of("tiling.why.move.wrong-centre")
def _(case):
    return any(not move.flips and is_zero(move.a - case.move.a) for move in case.in_green)


@MOVES.of("tiling.why.move.wrong-kind")
def _(case):
    return kind_of(case.move) not in map(kind_of, case.fitting)


def moves_on(question, lots):
    names = [name for name, _ in question.problem.figure.points]
    pairs = ["".join(two) for two in permutations(names, 2)]
    angles = (*question.problem.patch.pattern.angles, 180)
    moves = [f"rotation {angle} {name}" for name in names for angle in angles]
    moves += (f"{kind} {pair}" for kind in ("axis", "vector") for pair in pairs)
    return moves if len(names) < 5 else lots.sample(moves, 40)


def test_a_move_is_right_if_it_fits_and_what_is_said_of_another_is_true():
    questions = [
        tiling(figure=SQUARES, of=12, to=26),
        tiling(figure=SQUARES, of=10, to=31, by="vector"),
        tiling(figure=SQUARES, of=9, to=12, motif="flipped"),
        tiling(of=3, to=4, motif="turned"),
        tiling(tiles="rhombus", of=18, to=21, by="rotation"),
        tiling(tiles="triangle", of=20, to=15),
        tiling(tiles="L4", find="move", by="centre"),
    ]
    cases = [Case(one, text) for one in questions for text in moves_on(one, Random(0))]
    for case in cases:
        kinds = case.problem.kinds
        is_asked = not kinds or kind_of(case.move) in (*kinds, *["centre"] * ("rotation" in kinds))
        assert case.mark.correct == (is_asked and case.fits(case.move)), case
    MOVES.hold(case for case in cases if not case.mark.correct)

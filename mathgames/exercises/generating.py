"""Generating figures and moves at random, and varying those of a teacher."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import TypeVar

from mathgames.exercises.squares import read_subject
from mathgames.geometry import Affine, Isometry, Line, Point, translation
from mathgames.geometry.cells import SQUARE_SYMMETRIES
from mathgames.geometry.moves import about, affinity, carried, stretch
from mathgames.geometry.point import EAST, NORTH, ORIGIN
from mathgames.language.errors import InputError
from mathgames.plane import moves
from mathgames.plane.subject import Subject
from mathgames.play.randomness import any_of

T = TypeVar("T")

# No shape here has a symmetry, which would let a wrong rule pass for the right one.
TRIANGLES = ("(0;0) (3;0) (0;2)", "(0;0) (3;0) (1;2)", "(0;0) (3;1) (0;3)", "(0;0) (2;0) (3;2)")
SMALL_TRIANGLES = ("(0;0) (2;0) (0;1)", "(0;0) (2;0) (2;1)", "(0;0) (2;1) (0;2)")
PIECES = ("L5", "Y5", "N5", "P5", "F5")
POLYGONS = ("ABCDE", "ABCDEF", "ABCDEFGH")  # the corners of regular ones
PLAIN_MIDDLE = Point(6, 4)  # of paper on which no coordinate is negative
RATIOS = tuple(map(Fraction, ("2", "3", "-2", "1/2", "-1/2")))
VARIANT_TRIES = 120


def any_point(lots: Random, across: int, up: int) -> Point:
    return Point(any_of(range(-across, across + 1), lots), any_of(range(-up, up + 1), lots))


def any_subject(lots: Random, shapes: Sequence[str], middle: Point) -> Subject:
    place = translation(middle + any_point(lots, 5, 3))
    return read_subject(any_of(shapes, lots)).moved(place @ any_of(SQUARE_SYMMETRIES, lots))


def any_move(lots: Random, family: str, middle: Point) -> Isometry:
    """A move of one of FAMILIES, whose axis or centre passes near the middle of the paper."""
    if family == "vector":
        across, up = any_of((3, 4, 5, 6), lots), any_of((1, 2), lots)
        return translation((across * any_of((1, -1), lots), up * any_of((1, -1), lots)))
    linears = {
        "slanted": (moves.RISING, moves.FALLING),
        "centre": (moves.HALF_TURN,),
        "rotation": (moves.LEFT_TURN, moves.RIGHT_TURN),
    }.get(family, (moves.SIDEWAYS, moves.UPSIDE_DOWN))
    move = about(middle + any_point(lots, 2, 1), any_of(linears, lots))
    if family == "glide" and move.axis:
        return translation(move.axis.direction * any_of((-4, -3, -2, 2, 3, 4), lots)) @ move
    return move


def any_distortion(lots: Random) -> Affine:
    """A stretch, a shear or a projection that keeps the origin."""
    way, size = any_of((EAST, NORTH), lots), Fraction(any_of((2, 3, -2), lots))
    slanted = Line(ORIGIN, any_of((way, EAST + NORTH, EAST - NORTH), lots))
    distortions = (
        stretch(Line(ORIGIN, way), size),
        affinity(Line(ORIGIN, way), way.turned(), way.turned() + way * size),
        stretch(slanted, Fraction(0)),
    )
    return any_of(distortions, lots)


def repositioned(lots: Random, subject: Subject, steps: moves.Moves) -> tuple[Subject, moves.Moves]:
    """The same shape and moves, turned or flipped together, then each shifted a little."""
    pivot = Point(*map(round, subject.points[0])) if lots.random() < 0.5 else ORIGIN
    whole = about(pivot, any_of(SQUARE_SYMMETRIES, lots))
    if lots.random() < 0.7:  # else an axis or a centre at the origin stays there
        whole = translation(any_point(lots, 2, 2)) @ whole
    nudge = translation(any_point(lots, 2, 2))
    return subject.moved(nudge @ whole), tuple(carried(step, whole) for step in steps)


def first_fit(make: Callable[[], T], fits: Callable[[T], bool], tries: int) -> T | None:
    for _ in range(tries):
        with suppress(InputError):  # such as a figure that is off the grid
            if fits(made := make()):
                return made
    return None


def until_fit(make: Callable[[], T], fits: Callable[[T], bool]) -> T:
    while (made := first_fit(make, fits, VARIANT_TRIES)) is None:
        pass
    return made

"""The symmetries of a frieze or a rosette, by trying moves on the outlines that are drawn."""

import cmath
import math
from functools import cached_property

from mathgames.exercises.kinds.pattern.layout import OrnamentLayout
from tests.support.claims import Move, spots_of


def are_alike(one, other):
    return all(any(abs(z - w) < 1e-3 for w in other) for z in one)


def middle(points):
    return sum(points) / len(points)


def turn(degrees):
    """Clockwise."""
    return Move(cmath.rect(1, -math.radians(degrees)))


class Seen:
    def __init__(self, ornament):
        self.layout, self.is_round = OrnamentLayout(ornament), bool(ornament.repeats)
        self.copies = {at: self.outline(at, pose) for at, pose in ornament.copies.items()}
        self.length = 2 * ornament.columns

    def outline(self, place, pose):
        return spots_of(self.layout.drawn({place: pose})[0])

    def landing(self, place, move):
        """The copy that one lands on. What is shown of a frieze goes on at both ends."""
        image = list(map(move, self.copies[place]))
        laps = 0 if self.is_round else middle(image).real // self.length
        image = [z - laps * self.length for z in image]
        return next((at for at, copy in self.copies.items() if are_alike(image, copy)), None)

    def keeps(self, move):
        return all(self.landing(place, move) for place in self.copies)

    @cached_property
    def moves(self):
        """By sort. Of a frieze, those along its first four columns."""
        if self.is_round:
            count = 2 * len(self.copies)
            turns = [turn(360 * step / count) for step in range(1, count + 1)]
            folds = [Move(one.a, 0, flips=True) for one in turns]
            tried = {
                "shift": turns,
                "axes": [x._replace(a=-x.a) for x in folds],
                "centre": [Move(-1)],
            }
        else:
            steps = range(1, 9)
            tried = {
                "shift": [Move(1, step) for step in steps],
                "vertical": [Move.fold(step / 2, 1j) for step in steps],
                "horizontal": [Move.fold(0, 1)],
                "centre": [Move.about(step / 2, -1) for step in steps],
                "glide": [Move.fold(0, 1).slid(step) for step in steps],
            }
        return {sort: list(filter(self.keeps, moves)) for sort, moves in tried.items()}

    @cached_property
    def truth(self):
        moves = self.moves
        if self.is_round:
            order = len(moves["shift"])
            found = {"order": order, "angle": 360 / order, "axes": len(moves["axes"])}
        else:
            found = {"translation": moves["shift"][0].b / 2}
        return {sort: bool(some) for sort, some in moves.items()} | found

    def orbit(self, place, *, by_any):
        moves = [x for sort, some in self.moves.items() if by_any or sort == "shift" for x in some]
        found, new = set(), {place}
        while new:
            found |= new
            new = {self.landing(at, move) for at in new for move in moves} - found
        return frozenset(found)

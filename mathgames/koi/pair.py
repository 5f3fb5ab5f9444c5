"""Two neighbouring carps: which symmetry joins them, and what a wrong answer missed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from mathgames.drawing import guides, palette
from mathgames.drawing.marks import Picture, placed
from mathgames.drawing.path import circle, joined, polyline, spot
from mathgames.geometry import Isometry, Line, Point, reflection, rotation, translation
from mathgames.koi import art
from mathgames.koi.pond import POSES, Pond, Square, column_and_row, distance, neighbours
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text

AXIAL, CENTRAL, NEITHER = SYMMETRIES = ("axial", "central", "neither")


@dataclass(frozen=True)
class Pair:
    pond: Pond
    first: Square
    second: Square

    @classmethod
    def read(cls, pond: Pond, squares: str | Iterable[str]) -> "Pair":
        """The neighbours named in a text such as "a2 b2"."""
        text = " ".join(map(str, squares)) if isinstance(squares, list | tuple) else squares
        names = re.findall(r"[^\s,;-]+", short_text("squares", text, 100))
        if len(names) != 2:
            raise UnreadableError(Phrase("error.two_squares", value=quote(text)))
        first, second = map(pond.square, names)
        if max(distance(first, second)) != 1:
            raise IllegalError(Phrase("koi.not_neighbours", first=first, second=second))
        return cls(pond, first, second)

    @property
    def squares(self) -> tuple[Square, Square]:
        """Both squares, sorted."""
        return min(self.first, self.second), max(self.first, self.second)

    @property
    def is_diagonal(self) -> bool:
        return distance(self.first, self.second) == (1, 1)

    @property
    def spot(self) -> Point:
        """Where a token goes: the middle of the side, or the corner, that the tiles share."""
        return (self.pond.centre(self.first) + self.pond.centre(self.second)) / 2

    @property
    def relation(self) -> Isometry:
        return self.pond.relation(self.first, self.second)

    @property
    def symmetry(self) -> str:
        (x, y), (other_x, other_y) = column_and_row(self.first), column_and_row(self.second)
        poses = self.pond[self.first].pose, self.pond[self.second].pose
        return _symmetry(*poses, other_x - x, other_y - y)

    def trial(self, symmetry: str) -> Isometry:
        """The only fold, or the only half-turn, that takes the first tile to the second."""
        if symmetry == CENTRAL:
            return rotation(self.spot, 180)
        return reflection(Line.bisector(*map(self.pond.centre, (self.first, self.second))))

    def mistake(self, answer: str) -> str | None:
        """The code of the wrong rule that would give this answer, if there is one."""
        if answer in (self.symmetry, NEITHER):
            return None
        if self.symmetry != NEITHER:
            return "swapped"
        kind = self.relation.kind
        if kind == "translation":
            return "same-pose"
        wrong_rules = {
            (AXIAL, "glide reflection"): "also-slides",
            (CENTRAL, "rotation"): "quarter-turn",
        }
        return wrong_rules.get((answer, kind))

    def token(self, symmetry: str) -> Picture:
        """A lily or a wall; diagonal mirror images, which get no wall, get a short axis."""
        at = spot(self.spot)
        towards = spot(self.pond.centre(self.second)) - at
        towards /= abs(towards)
        ends = (at - towards * 0.38, at + towards * 0.38)
        # Stalks tell which two tiles a token joins, where four meet at its corner.
        stalks = polyline(*ends) + joined(circle(end, 0.035) for end in ends)
        if symmetry == CENTRAL:
            return (*guides.haloed(stalks, palette.darker(art.LEAF), 0.06), *placed(art.LILY, at))
        if self.is_diagonal:
            return guides.haloed(
                polyline(at - towards * 0.6j, at + towards * 0.6j), palette.INK, 0.07
            )
        return placed(art.WALL, at, towards * 0.9)


def symmetric_pairs(pond: Pond) -> Iterator[Pair]:
    pairs = (Pair(pond, *squares) for squares in neighbours(pond.side))
    return (pair for pair in pairs if pair.symmetry != NEITHER)


@cache
def _symmetry(pose: str, other_pose: str, columns: int, rows: int) -> str:
    relation = translation((columns, rows)) @ POSES[other_pose] @ POSES[pose].inverse()
    if relation.kind == "reflection":
        return AXIAL
    return CENTRAL if relation.is_half_turn else NEITHER


# Picking two neighbours with two taps.

Picked: TypeAlias = tuple[Square, ...]


def pick(picked: Picked, square: Square) -> Picked:
    """A tap lets go of a lone tile, pairs it with a neighbour, or else starts a new pair."""
    if picked == (square,):
        return ()
    return (*picked, square) if len(picked) == 1 and not too_far(picked, square) else (square,)


def too_far(picked: Picked, square: Square) -> bool:
    return len(picked) == 1 and max(distance(picked[0], square)) > 1

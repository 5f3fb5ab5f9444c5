"""A frieze or a rosette, and its true symmetries. A rosette is a frieze bent round a circle.

Each copy is written as the letter that b becomes: d if it is flipped sideways, p if it is flipped
upside down, and q after a half-turn. In a rosette, up is away from the centre.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

from mathgames.drawing import palette
from mathgames.drawing.marks import Shape
from mathgames.drawing.path import around, polar, polygon, spot
from mathgames.exercises.faults import NearestWord
from mathgames.exercises.squares import read_subject, subject_keys
from mathgames.geometry import Figure
from mathgames.geometry.cells import parts
from mathgames.geometry.figure import bends
from mathgames.geometry.point import centroid
from mathgames.geometry.symmetry import own_symmetries, symmetries
from mathgames.katamini.art import seams
from mathgames.koi import art
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote
from mathgames.language.french import english
from mathgames.plane.shapes import QUESTION_SHAPES
from mathgames.plane.subject import Subject

#: Copies are 2 apart, so none touches another, and every symmetry takes copies to copies.
_RADIUS = 0.92
#: The carp swims at a slant, so that each of its flips and turns heads another way.
_SLANT = polar(1.08, -65)
_NAMES = ("carp", *QUESTION_SHAPES)


class Pose(NamedTuple):
    """The motif is flipped sideways or not, and then turned clockwise."""

    turn: Fraction  # a share of a full one, from 0 and below 1
    flipped: bool = False

    def turned(self, by: Fraction) -> "Pose":
        return Pose((self.turn + by) % 1, self.flipped)

    def sideways(self) -> "Pose":
        """Its own left and right change places."""
        return Pose(self.turn, not self.flipped)


@dataclass(frozen=True)
class Motif:
    """What is repeated: Koi's carp, a piece or a polygon."""

    subject: Subject | None = None  # the carp has none

    @property
    def text(self) -> str:
        return subject_keys(self.subject)["of"] if self.subject else "carp"

    def looks_alike(self, one: Pose, other: Pose) -> bool:
        turn = other.turn - one.turn if other.flipped else one.turn - other.turn
        return Pose(turn % 1, one.flipped != other.flipped) in self._unseen

    @cached_property
    def picture(self) -> tuple[Shape, ...]:
        """Around the origin, which its own symmetries leave in place."""
        if not self.subject:
            return tuple(shape.placed(0, _SLANT) for shape in art.CARP)
        return self._painted(palette.ORANGE, art.CARP_EDGE, 1)

    def ghost(self, colour: str) -> tuple[Shape, ...]:
        if self.subject:
            return self._painted(palette.WHITE, colour, 0.75)
        *_, outline, spots = (shape.placed(0, _SLANT).path for shape in art.GHOST)
        return Shape(outline, palette.WHITE, colour, 0.06, opacity=0.75), Shape(spots, colour)

    @cached_property
    def _unseen(self) -> frozenset[Pose]:
        """The poses in which it looks as it was given."""
        if not (subject := self.subject):
            return frozenset({Pose(Fraction(0))})
        is_piece = subject.is_piece
        moves = symmetries(subject.cells) if is_piece else own_symmetries(Figure(*subject.points))
        headings = ((move.north.degrees, move.flips) for move in moves)
        return frozenset(
            Pose((90 - degrees) / 360 % 1, flips)
            for degrees, flips in headings
            if degrees is not None
        )

    def _painted(self, fill: str, edge: str, opacity: float) -> tuple[Shape, ...]:
        assert self.subject
        corners = self.subject.corners if self.subject.is_piece else bends(self.subject.points)
        middle = centroid(corners)
        spots = [spot(corner - middle) for corner in corners]
        scale = _RADIUS / max(map(abs, spots))
        if not self.subject.is_piece:
            return (Shape(polygon(*(one * scale for one in spots)), fill, edge, opacity=opacity),)
        cells, columns = self.subject.cells, (scale, scale * 1j, -spot(middle) * scale)
        return (
            Shape(around(cells, 0.08, 0).mapped(*columns), fill, edge, opacity=opacity),
            Shape(seams(cells).mapped(*columns), stroke=edge, width=0.02, opacity=0.5),
        )


CARP = Motif()


def read_motif(value: object) -> Motif:
    name = english(value, _NAMES)
    if isinstance(name, str) and name.replace("-", "").isalpha():
        if name not in _NAMES:
            raise UnreadableError(
                Phrase("fault.value", value=quote(name), cure=NearestWord(name, _NAMES))
            )
        return CARP if name == "carp" else Motif(Subject.through(QUESTION_SHAPES[name]))
    subject = read_subject(value)
    is_whole = len(list(parts(subject.cells))) == 1 if subject.is_piece else subject.points[2:]
    if not is_whole:
        raise IllegalError(Phrase("pattern.fault.motif"))
    return Motif(subject.unnamed())


LETTERS, EMPTY = "bdpq", "."
HALF = Fraction(1, 2)
POSES = {
    "b": Pose(Fraction(0)),
    "d": Pose(Fraction(0), flipped=True),
    "p": Pose(HALF, flipped=True),
    "q": Pose(HALF),
}
#: The seven friezes, by their crystallographic names.
SEVEN = {
    "p1": ("b",),
    "p1m1": ("bd",),
    "p11m": ("b", "p"),
    "p2": ("bq",),
    "p11g": ("b.", ".p"),
    "p2mg": ("bd..", "..pq"),
    "p2mm": ("bd", "pq"),
}
#: What a frieze may have beside its translations, and whether each flips sideways and upside down.
SORTS = {
    "vertical": (True, False),
    "horizontal": (False, True),
    "centre": (True, True),
    "glide": (False, True),
}
ORDERS = range(2, 13)
WIDEST_BLOCK, MOST_ROUND = 4, 2 * ORDERS[-1]


class Place(NamedTuple):
    column: int  # from the left, or clockwise from the top
    row: int = 0  # from the top


class BandMove(NamedTuple):
    """A move to try. Flipped sideways, column 0 stays in place; then all is shifted by columns."""

    shift: int
    sideways: bool = False
    upside_down: bool = False

    def letter(self, letter: str) -> str:
        flips = self.sideways + 2 * self.upside_down
        return letter if letter == EMPTY else LETTERS[LETTERS.index(letter) ^ flips]


@dataclass(frozen=True)
class Ornament:
    block: tuple[str, ...]  # the rows of letters that repeat
    repeats: int = 0  # how many times round a rosette; 0 for a frieze
    motif: Motif = CARP

    @property
    def sort(self) -> str:
        return "rosette" if self.repeats else "frieze"

    @property
    def width(self) -> int:
        return len(self.block[0])

    @property
    def columns(self) -> int:
        """Those that are shown: of a frieze, three blocks at least."""
        return self.width * (self.repeats or max(3, 8 // self.width))

    @property
    def text(self) -> str:
        """All that is shown, so that it tells no more than the picture does."""
        return "/".join(row * (self.columns // self.width) for row in self.block)

    @property
    def step(self) -> Fraction:
        """The share of a turn by which a copy can be turned."""
        return Fraction(1, self.columns) if self.repeats else HALF

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return tuple(Place(*at) for at in product(range(self.columns), range(len(self.block))))

    @cached_property
    def copies(self) -> dict[Place, Pose]:
        letters = ((place, self._letter(place)) for place in self.places)
        return {at: self.pose(letter, at.column) for at, letter in letters if letter != EMPTY}

    def pose(self, letter: str, column: int) -> Pose:
        return POSES[letter].turned(column * self.step) if self.repeats else POSES[letter]

    # Its symmetries

    def image(self, place: Place, move: BandMove) -> Place:
        column = move.shift + (-place.column if move.sideways else place.column)
        row = len(self.block) - 1 - place.row if move.upside_down else place.row
        return Place(column % self.columns if self.repeats else column, row)

    def keeps(self, move: BandMove) -> bool:
        return move._replace(shift=move.shift % self.width) in self._symmetries

    def carrying(self, start: Place, end: Place) -> list[BandMove]:
        """Those that take one place to another, any translation or rotation first."""
        moves = (
            BandMove(end.column + (start.column if sideways else -start.column), sideways, over)
            for sideways, over in product((False, True), repeat=2)
        )
        return [move for move in moves if self.keeps(move) and self.image(start, move) == end]

    @cached_property
    def period(self) -> int:
        """The shortest translation, or the smallest rotation, in columns."""
        return next(shift for shift in range(1, self.width + 1) if self.keeps(BandMove(shift)))

    @property
    def order(self) -> int:
        return self.columns // self.period

    @property
    def angle(self) -> Fraction:
        return Fraction(360, self.order)

    @property
    def axes(self) -> int:
        """Those of a rosette."""
        return self.order if self.of_sort("vertical") else 0

    @cached_property
    def sorts(self) -> frozenset[str]:
        if self.repeats:
            return frozenset(["centre"] * (self.order % 2 == 0))
        return frozenset(filter(self.of_sort, SORTS))

    def of_sort(self, sort: str) -> list[BandMove]:
        return list(filter(self.keeps, self.candidates(sort)))

    def candidates(self, sort: str) -> list[BandMove]:
        """The moves of a sort that take places to places, from the middle of a frieze outwards."""
        if sort == "horizontal":
            shifts = [0]
        elif sort == "glide":
            shifts = list(range(1, self.width + 1))
        elif self.repeats:
            shifts = list(range(self.columns))
        else:
            shifts = sorted(range(2 * self.columns - 1), key=lambda x: abs(x + 1 - self.columns))
        return [BandMove(shift, *SORTS[sort]) for shift in shifts]

    @cached_property
    def _symmetries(self) -> frozenset[BandMove]:
        """All the others differ from these by whole blocks."""
        overs = (False,) if self.repeats else (False, True)
        moves = (BandMove(*one) for one in product(range(self.width), (False, True), overs))
        block = self.places[: self.width * len(self.block)]
        return frozenset(move for move in moves if all(self._lands(at, move) for at in block))

    def _lands(self, place: Place, move: BandMove) -> bool:
        moved, there = move.letter(self._letter(place)), self._letter(self.image(place, move))
        if EMPTY in (moved, there):
            return moved == there
        return self.motif.looks_alike(POSES[moved], POSES[there])

    def _letter(self, place: Place) -> str:
        return self.block[place.row][place.column % self.width]


def shortest(rows: tuple[str, ...]) -> tuple[str, ...]:
    """The block that these rows repeat."""
    length = len(rows[0])
    blocks = (tuple(row[:width] for row in rows) for width in range(1, length + 1))
    return next(x for x in blocks if tuple(row * (length // len(row)) for row in x) == rows)


def read_frieze(value: object) -> tuple[str, ...]:
    text = value.strip().lower() if isinstance(value, str) and len(value) <= 200 else ""
    rows = SEVEN.get(text) or tuple(re.split(r"[/\n]", text.replace(" ", "")))
    are_sound = all(re.fullmatch(r"\.*[bdpq][bdpq.]*", row) for row in rows)
    if not are_sound or len(rows) > 2 or len(rows[0]) != len(rows[-1]):
        names = ", ".join(SEVEN)
        raise UnreadableError(Phrase("pattern.fault.frieze", value=quote(value), names=names))
    if len((block := shortest(rows))[0]) > WIDEST_BLOCK:
        raise IllegalError(Phrase("pattern.fault.wide", most=WIDEST_BLOCK))
    return block


def read_rosette(value: object) -> int | str:
    """An order, or the letters all round."""
    if isinstance(value, int | str) and value in (*ORDERS, *map(str, ORDERS)):
        return int(value)
    if isinstance(value, str) and len(value) <= MOST_ROUND and re.fullmatch(r"([bd]+)\1+", value):
        return value
    limits = {"least": ORDERS[0], "most": ORDERS[-1], "letters": MOST_ROUND}
    raise UnreadableError(Phrase("pattern.fault.rosette", value=quote(value), **limits))


def rosette_of(letters: str, motif: Motif = CARP) -> Ornament:
    block = shortest((letters,))
    return Ornament(block, len(letters) // len(block[0]), motif)

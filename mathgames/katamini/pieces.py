"""The pieces, known by their competition codes: a letter and an area."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TypeAlias

from mathgames.drawing import palette
from mathgames.geometry.cells import SQUARE_SYMMETRIES, Cell, Cells, cornered, moved
from mathgames.katamini.grid import LONGEST_TEXT, read_region
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text

ROWS = 5  # of the board, and so of every Penta
MOST_PIECES = 450


@dataclass(frozen=True, order=True, repr=False)
class Piece:
    code: str
    cells: Cells = field(compare=False)
    colour: str = field(compare=False)

    @property
    def area(self) -> int:
        return len(self.cells)

    @cached_property
    def anchor(self) -> Cell:
        """The most central square, which carries the code and by which the piece is held."""
        centre = sum(complex(*cell) for cell in self.cells) / self.area
        return min(sorted(self.cells), key=lambda cell: round(abs(complex(*cell) - centre), 6))

    @cached_property
    def shapes(self) -> tuple[Cells, ...]:
        """Its different looks when turned and flipped, each pushed against the axes."""
        return tuple(dict.fromkeys(cornered(moved(self.cells, way)) for way in SQUARE_SYMMETRIES))

    def __str__(self) -> str:
        return self.code

    __repr__ = __str__


Hand: TypeAlias = tuple[Piece, ...]
HandLike: TypeAlias = str | Iterable[Piece | str]

PIECES = {
    code: Piece(code, read_region(shape), colour)
    for code, shape, colour in (
        ("I1", "#", palette.RED),
        ("I2", "##", palette.TAN),
        ("I3", "###", palette.ORANGE),
        ("L3", "##/#.", palette.BROWN),
        ("I4", "####", palette.PINK),
        ("L4", "###/#..", palette.GREEN),
        ("T4", "###/.#.", palette.LIGHT_BLUE),
        ("S4", "##./.##", palette.YELLOW),
        ("O4", "##/##", palette.VIOLET),
        ("L5", "####/#...", palette.ORANGE),
        ("Y5", "####/.#..", palette.BROWN),
        ("N5", "###./..##", palette.VIOLET),
        ("V5", "#../#../###", palette.BLUE),
        ("P5", "##/##/#.", palette.PINK),
        ("U5", "#.#/###", palette.YELLOW),
        ("F5", ".##/##./.#.", palette.GREY),
        ("I5", "#####", palette.TEAL),
        ("T5", "###/.#./.#.", palette.GREEN),
        ("W5", "#../##./.##", palette.LIME),
        ("X5", ".#./###/.#.", palette.RED),
        ("Z5", "##./.#./.##", palette.LIGHT_BLUE),
    )
}


def read_hand(pieces: HandLike) -> Hand:
    """The pieces named in a text such as "I2 L3", or in a list."""
    if isinstance(pieces, str) or not isinstance(pieces, Iterable):
        pieces = re.findall(r"[^\s,;]+", short_text("pieces", pieces, LONGEST_TEXT))
    hand = tuple(map(_read_piece, islice(pieces, MOST_PIECES + 1)))
    if len(hand) > MOST_PIECES:
        raise IllegalError(Phrase("error.hand_size", most=MOST_PIECES))
    return hand


def _read_piece(code: object) -> Piece:
    if piece := PIECES.get(str(code).upper()):
        return piece
    raise UnreadableError(Phrase("error.piece", value=quote(code), allowed=" ".join(PIECES)))


def names(hand: Hand) -> Iterator[str]:
    """What moves call each piece: its code, then ".2", ".3"… for further copies."""
    copies = Counter[Piece]()
    for piece in hand:
        copies[piece] += 1
        yield piece.code if copies[piece] == 1 else f"{piece.code}.{copies[piece]}"


def area(hand: Iterable[Piece]) -> int:
    return sum(piece.area for piece in hand)


PENTAMINIS = read_hand("I1 I1 I2 I3 L3 I4 L4 T4 S4 O4")
BOX_PENTOMINOES = read_hand("L5 Y5 N5 V5 P5 U5")
BOX = PENTAMINIS + BOX_PENTOMINOES

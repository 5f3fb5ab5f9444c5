"""The pieces, known by their competition codes: a letter and an area; or drawn by a user."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from string import ascii_uppercase, digits
from typing import Any, TypeAlias

from mathgames.drawing import palette
from mathgames.geometry.cells import Cell, Cells, bounds, cornered, parts
from mathgames.geometry.folds import ROTATIONS, all_turned
from mathgames.geometry.point import Point, PointLike
from mathgames.katamini.grid import LONGEST_TEXT, marked, read_region, split_rows, write_grid
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import (
    AmbiguousError,
    IllegalError,
    UnreadableError,
    quote,
    short_text,
)

ROWS = 5  # of the board, and so of every Penta
MOST_PIECES = 450
LONGEST_PIECE = 10  # in squares, each way
LONGEST_HAND = 60_000  # in characters: room for the most pieces, all of the largest


@dataclass(frozen=True, order=True, repr=False)
class Piece:
    code: str
    cells: Cells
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
    def turns(self) -> tuple[Cells, ...]:
        """Its different looks when turned but not flipped, each pushed against the axes."""
        return _turns(self.cells)

    @cached_property
    def shapes(self) -> tuple[Cells, ...]:
        """Its different looks when turned and flipped, each pushed against the axes."""
        flipped = frozenset((-x, y) for x, y in self.cells)
        return tuple(dict.fromkeys((*self.turns, *_turns(flipped))))

    @property
    def is_own(self) -> bool:
        """Whether a user drew it."""
        return self.code not in PIECES

    def __str__(self) -> str:
        """As a hand is written, in a cell or in a save."""
        if not self.is_own:
            return self.code
        return f"{self.code}=" + write_grid(dict.fromkeys(self.cells, "#")).replace("\n", "/")

    __repr__ = __str__


def _turns(cells: Cells) -> tuple[Cells, ...]:
    return tuple(dict.fromkeys(cornered(all_turned(cells, turn)) for turn in ROTATIONS))


Hand: TypeAlias = tuple[Piece, ...]
HandLike: TypeAlias = str | Iterable[Piece | str | Iterable[PointLike]]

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
_COLOURS = tuple(dict.fromkeys(piece.colour for piece in PIECES.values()))


def read_hand(pieces: HandLike) -> Hand:
    """The pieces of a text such as "I2 L3 ###/#.#/###", or of a list, which may also hold cells.

    A drawing may follow a name, as in "R=###/#.#/###"; else the piece is given one.
    """
    given = [_read_piece(one) for one in _listed(pieces)]
    named = {piece.code: piece for piece in given if isinstance(piece, Piece)}
    known = {shape: piece for piece in PIECES.values() for shape in piece.turns}
    hand = []
    for one in given:
        if not isinstance(one, Piece) and one not in known:
            piece = _own(_free_code(len(one), named), one)
            named[piece.code] = piece
            known |= dict.fromkeys(piece.turns, piece)
        hand.append(one if isinstance(one, Piece) else known[one])
    if clash := next((one for one in hand if named.get(one.code, one) != one), None):
        raise IllegalError(Phrase("error.piece_name", name=quote(clash.code)))
    return tuple(hand)


def read_codes(pieces: HandLike) -> Hand:
    """The same, where only the kit's pieces will do."""
    return tuple(map(_coded, _listed(pieces)))


def _listed(pieces: HandLike) -> list[object]:
    if isinstance(pieces, str) or not isinstance(pieces, Iterable):
        text = short_text("pieces", pieces, LONGEST_HAND)
        if re.search(r"^[ \t]*(\w+=)?[#.]+[ \t\r]*\n[ \t]*[#.]+[ \t\r]*$", text, re.MULTILINE):
            raise AmbiguousError(Phrase("error.piece_rows"))
        pieces = re.findall(r"[^\s,;]+", text)
    listed: list[object] = list(islice(pieces, MOST_PIECES + 1))
    if len(listed) > MOST_PIECES:
        raise IllegalError(Phrase("error.hand_size", most=MOST_PIECES))
    return listed


def _coded(code: object) -> Piece:
    if piece := PIECES.get(str(code).upper()):
        return piece
    raise UnreadableError(Phrase("error.piece", value=quote(code), allowed=" ".join(PIECES)))


def _read_piece(given: object) -> Piece | Cells:
    """A piece, or the shape of one that has no name yet."""
    if isinstance(given, Piece):
        return given
    if not isinstance(given, str) and isinstance(given, Iterable):
        return _shape(_read_cells(given), given)
    if not isinstance(given, str) or "#" not in given:
        return _coded(given)
    name, is_named, drawing = given.rpartition("=")
    shape, code = _shape(_read_drawing(drawing), drawing), name.strip().upper()
    if is_named and (code in PIECES or not re.fullmatch(r"[A-Z][A-Z0-9]{0,4}", code)):
        raise IllegalError(Phrase("error.piece_name", name=quote(name)))
    return _own(code, shape) if is_named else shape


def _read_drawing(drawing: str) -> Cells:
    if re.search(r"[^#./\s]", drawing):
        raise UnreadableError(Phrase("error.piece_form", value=quote(drawing)))
    return marked(split_rows("pieces", drawing))


def _read_cells(given: Iterable[Any]) -> Cells:
    try:
        points = [Point.of(cell) for cell in islice(given, LONGEST_TEXT)]
    except UnreadableError:
        points = []
    if not points or not all(point.is_whole for point in points):
        raise UnreadableError(Phrase("error.piece_form", value=quote(given)))
    return frozenset((int(x), int(y)) for x, y in points)


def _shape(cells: Cells, given: object) -> Cells:
    if not cells:
        raise UnreadableError(Phrase("error.piece_form", value=quote(given)))
    box = bounds(cells)
    if max(box.width, box.height) > LONGEST_PIECE:
        raise IllegalError(Phrase("error.piece_size", value=quote(given), most=LONGEST_PIECE))
    if next(parts(cells)) != cells:
        raise IllegalError(Phrase("error.piece_apart", value=quote(given)))
    return cornered(cells)


def _free_code(squares: int, taken: Container[str]) -> str:
    """A6, B6, and so on; after Z6 comes AA6."""
    letters = (first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase)
    codes = (f"{letter}{squares}" for letter in letters)
    return next(code for code in codes if code not in taken and code not in PIECES)


def _own(code: str, cells: Cells) -> Piece:
    """Its colour follows from its name, so a save need not hold it."""
    letters = code.rstrip(digits)
    return Piece(code, cells, _COLOURS[(sum(letters.encode()) + 5 * len(cells)) % len(_COLOURS)])


def names(hand: Hand) -> Iterator[str]:
    """What moves call each piece: its code, then ".2", ".3"… for further copies."""
    copies = Counter[Piece]()
    for piece in hand:
        copies[piece] += 1
        yield piece.code if copies[piece] == 1 else f"{piece.code}.{copies[piece]}"


def area(hand: Iterable[Piece]) -> int:
    return sum(piece.area for piece in hand)


PENTAMINIS = read_codes("I1 I1 I2 I3 L3 I4 L4 T4 S4 O4")
BOX_PENTOMINOES = read_codes("L5 Y5 N5 V5 P5 U5")
BOX = PENTAMINIS + BOX_PENTOMINOES

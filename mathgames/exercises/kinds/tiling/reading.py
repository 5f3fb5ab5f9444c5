"""What people write of a tiling: "tile 7", "B = 3 4 10 11", "takes tile 3 to tile 8"."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from numbers import Integral
from typing import Any, NamedTuple

from mathgames.exercises.faults import Faults
from mathgames.exercises.kinds.tiling.patch import Patch
from mathgames.exercises.question import LONGEST_ANSWER, Keys
from mathgames.geometry import Affine, Isometry
from mathgames.geometry.point import EAST, NORTH, ORIGIN, centroid
from mathgames.language.catalogue import Phrase, Text
from mathgames.language.errors import (
    AmbiguousError,
    IllegalError,
    UnreadableError,
    quote,
    short_text,
)
from mathgames.notation import write_move, write_point
from mathgames.notation.moves import MOST_MOVES, steps_in
from mathgames.notation.text import plain
from mathgames.notation.vocabulary import LINK, NUMBER, Vocabulary
from mathgames.plane.diagram import (
    NO_DIAGRAM,
    POINT_NAME,
    Diagram,
    UnknownNameError,
    in_capitals,
)
from mathgames.plane.diagram_text import LONGEST, read_diagram
from mathgames.plane.given_names import Names
from mathgames.plane.moves import is_move, move_of
from mathgames.plane.naming import named_moves, names_in
from mathgames.plane.paper import to_steps
from mathgames.plane.terms import read_in_terms, stated_in_terms, write_in_terms

_VOCABULARY = Vocabulary("tiling.words.{meaning}")
_WAYS = {"top": NORTH, "bottom": -NORTH, "left": -EAST, "right": EAST}
_PLACED = re.compile(
    rf"({POINT_NAME}) ?= ?([a-zà-ÿ' °-]*+)([0-9]++(?:(?: ?, ?| and | et | )[0-9]++)*+)(?![\w./])"
)
_DIGITS = "[0-9]{1,9}"

# Tiles


def read_numbers(value: object) -> tuple[int, ...]:
    """Those of "tile 7", of "7, 12 then 3", or of a list."""
    if isinstance(value, list | tuple):
        return tuple(map(read_number, value[: MOST_MOVES + 2]))
    if isinstance(value, Integral) and not isinstance(value, bool):
        return (int(value),)
    refusal = UnreadableError(Phrase("tiling.fault.number", value=quote(value)))
    if not isinstance(value, str):
        raise refusal
    text = re.sub("->|[,;]", " ", plain(short_text("answer", value, LONGEST_ANSWER)))
    words = [word.text for word in _VOCABULARY.scan(text) if word.meaning not in (LINK, "tile")]
    if not (words and all(re.fullmatch(_DIGITS, word) for word in words)):
        raise refusal
    return tuple(map(int, words))


def read_number(value: object) -> int:
    numbers = () if isinstance(value, list | tuple) else read_numbers(value)
    if len(numbers) != 1:
        raise UnreadableError(Phrase("tiling.fault.number", value=quote(value)))
    return numbers[0]


# Points


def read_figure(text: object, patch: Patch) -> Diagram:
    """A figure of one's own, in which a point may also be placed by the tiles that it touches."""
    if text is None:
        return NO_DIAGRAM
    placed = _PLACED.sub(partial(_by_steps, patch), plain(short_text("figure", text, LONGEST)))
    figure = read_diagram(placed, patch.pattern.ruling)
    drawn = (point for part in figure.parts if part.sort != "line" for point in part.points)
    if not all(map(patch.paper.holds, (*figure.names, *drawn))):
        raise IllegalError(Phrase("tiling.fault.figure_off"))
    return figure


def _by_steps(patch: Patch, found: re.Match[str]) -> str:
    meanings = {word.meaning for word in _VOCABULARY.scan(found[2])} - {LINK, "tile"}
    tiles = [patch.tiles[patch.checked(number)] for number in read_numbers(found[3])]
    way = sum((_WAYS[meaning] for meaning in meanings & _WAYS.keys()), ORIGIN)
    shared = set(tiles[0].rim).intersection(*(tile.rim for tile in tiles))
    if way != ORIGIN and shared:
        furthest = max(map(way.dot, shared))
        shared = {point for point in shared if way.dot(point) == furthest}
    elif not tiles[1:]:
        shared = {tiles[0].middle}
    point = centroid(list(shared)) if shared else None
    is_corner = any(point in tile.corners for tile in tiles)
    if point is None or point not in shared or meanings - {*_WAYS, *["corner"] * is_corner}:
        raise UnreadableError(Phrase("tiling.fault.point", text=quote(found[0])))
    return found[1] + write_point(to_steps(point, patch.pattern.ruling))


# Moves


class NamedMove(NamedTuple):
    """Its names are those of the figure; `takes` may hold the numbers of two tiles instead."""

    move: Isometry
    names: Names

    @classmethod
    def of(cls, move: Isometry, figure: Diagram) -> "NamedMove":
        """By the first names that will do, or by none if the figure lacks some."""
        return cls(move, names_in(figure, move))

    @property
    def is_named(self) -> bool:
        return self.move.kind != "identity" and self.written != write_move(self.move)

    @property
    def tiles(self) -> tuple[int, ...]:
        return tuple(int(name) for name in self.names.takes if name.isdigit())

    @property
    def written(self) -> str:
        if not self.tiles:
            return write_in_terms(self.move, self.names)
        kind = f"rotation centre {self.names.centre}" if self.names.centre else "translation"
        return "{} takes tile {} to tile {}".format(kind, *self.tiles)

    @property
    def said(self) -> Text:
        if self.tiles:
            kind, (start, end) = "rotation" if self.names.centre else "vector", self.tiles
            return Phrase(f"tiling.takes.{kind}", centre=self.names.centre, start=start, end=end)
        if not self.is_named:
            return self.written
        return named_moves((self.move,), (self.names,), by_name=True)


def read_stated(keys: Keys, patch: Patch, figure: Diagram) -> tuple[NamedMove, ...]:
    """The moves of a teacher's `move`, or of `axis`, `centre`, `angle` and `vector`."""
    faults, cited = Faults(), {}
    for key, value in keys.items():
        with faults.at(key):
            if keys.keys() == {"move"}:
                return tuple(_stated(text, patch, figure) for text in move_texts(value))
            cited[key] = read_in_terms(key, value, figure)
    faults.raise_any()
    (move,), names = stated_in_terms(cited, only_cited=True)
    return (_checked(move, names, " ".join(map(str, keys.values()))),)


def move_texts(value: Any) -> list[Any]:
    """Each move of a list or of a text with "then", yet to be read."""
    listed = value if isinstance(value, list | tuple) and value and not is_move(value) else [value]
    if len(listed) > MOST_MOVES:
        raise IllegalError(Phrase("notation.too_many_moves", most=MOST_MOVES))
    if not all(isinstance(one, str) for one in listed):
        return list(listed)
    return steps_in(" then ".join(short_text("move", one, LONGEST) for one in listed))


def read_answer(value: object, figure: Diagram, kind: str | None) -> NamedMove:
    """A pupil's move, by the figure's points. If its kind is given, those alone will do."""
    if not isinstance(value, str):
        return NamedMove.of(_isometry(move_of(value)), figure)
    text = in_capitals(plain(short_text("answer", value, LONGEST_ANSWER)), most=2)
    if kind and re.fullmatch(rf"[(\[]?(?:{POINT_NAME}){{1,2}}[)\]]?", text):
        text = f"{kind} {text}"
    move, names = _read(text, figure, value)
    if move.kind != "identity" and text == write_move(move):  # as one from Python is stored
        return NamedMove.of(_isometry(move), figure)
    return _checked(move, names, value)


def _stated(value: object, patch: Patch, figure: Diagram) -> NamedMove:
    """Two tiles that it cites are read as points: their centres, under letters that are free."""
    text = plain(short_text("move", value, LONGEST_ANSWER))
    words = (word for word in _VOCABULARY.scan(text) if word.meaning != LINK)
    cited = [two for two in pairwise(words) if (two[0].meaning, two[1].meaning) == ("tile", NUMBER)]
    if len(cited) != 2:
        return _checked(*_read(text, figure, value), value)
    start, end = (patch.checked(read_number(number.text)) for _, number in cited)
    spare = tuple(name for name in figure.spare_letters(40) if name not in text)[:2]
    for letter, (word, number) in zip(spare[::-1], cited[::-1], strict=True):
        text = f"{text[: word.start]} {letter} {text[number.end :]}"
    centres = zip(spare, (patch.tiles[start].centre, patch.tiles[end].centre), strict=True)
    refusal = IllegalError(Phrase("tiling.fault.takes", text=quote(value), start=start, end=end))
    try:
        move, names = _checked(*_read(text, Diagram((*figure.points, *centres)), value), value)
    except IllegalError:
        raise refusal from None
    if names.takes != spare or move not in patch.moves_between(start, end) or move.flips:
        raise refusal
    return NamedMove(move, names._replace(takes=(str(start), str(end))))


def _read(text: str, figure: Diagram, value: object) -> tuple[Affine, tuple[Names, ...]]:
    """The usual errors would give examples with coordinates, which a tiling has not."""
    try:
        moves, names, _ = read_in_terms("move", text, figure)
    except UnknownNameError:
        raise
    except (UnreadableError, AmbiguousError) as error:
        if error.phrase.key in ("notation.which.way", "notation.which.sign"):
            raise
        raise _no_move(value) from None
    if moves[1:]:
        raise _no_move(value)
    return moves[0], names


def _checked(move: Affine, names: Sequence[Names], value: object) -> NamedMove:
    named = NamedMove(_isometry(move), names[0] if names else Names())
    if not named.is_named:
        raise _no_move(value)
    return named


def _isometry(move: Affine) -> Isometry:
    if not isinstance(move, Isometry):
        raise IllegalError(Phrase("tiling.fault.resized"))
    return move


def _no_move(value: object) -> UnreadableError:
    return UnreadableError(Phrase("tiling.fault.move", text=quote(value)))

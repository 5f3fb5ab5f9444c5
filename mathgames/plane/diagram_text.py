"""A figure as a teacher types it, in French or English: "A(0, 0) B(4, 1), [AB), circle A B".

On triangular paper, its coordinates count the steps along two of the ruled lines.
"""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, cast

from mathgames.geometry import Line, Point, rotation
from mathgames.geometry.point import EAST, ORIGIN, centroid
from mathgames.language.catalogue import Phrase
from mathgames.language.errors import IllegalError, UnreadableError, quote, short_text
from mathgames.notation import read_line, read_number, read_point, write_line, write_point
from mathgames.notation.text import plain
from mathgames.notation.vocabulary import LINK, Vocabulary
from mathgames.plane.diagram import (
    BRACKETS,
    MOST_CORNERS,
    NO_DIAGRAM,
    PART_NAME,
    POINT_NAME,
    Diagram,
    Part,
    Sort,
    primed,
    unprimed,
)
from mathgames.plane.paper import SQUARED, from_steps, to_steps
from mathgames.plane.terms import moves_in

LONGEST = 4000

_NESTED = r"\((?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+\)"
_TOKENS = {
    "pair": rf"\((?:[^()\[\],;]|{_NESTED})++[,;](?:[^()\[\]]|{_NESTED})++\)",
    "label": PART_NAME,
    "names": rf"(?:{POINT_NAME})++(?![^\W\d_])",
    "word": r"[^\W\d_]+(?:-[^\W\d_]{2,})*'?",
    "number": r"[0-9√][0-9√./]*",
    "stop": r"[,;\n]",
    "sign": r"\S",
}
_TOKEN = re.compile("|".join(f"(?P<{sort}>{pattern})" for sort, pattern in _TOKENS.items()))
_VOCABULARY = Vocabulary("diagram.words.{meaning}")
_SIGNS = {":": "=", "∠": "angle", "∩": "intersection"}
_SORTS = ("segment", "ray", "line", "circle", "angle", "polygon")


def read_diagram(text: object, ruling: str = SQUARED) -> Diagram:
    reader = _Reader(text, NO_DIAGRAM, ruling)
    for part in reader.parts():
        reader.diagram = reader.diagram.with_part(part)
    return reader.diagram


class Selection(NamedTuple):
    """Parts in the terms of a figure, and that figure with any point that they add to it."""

    parts: tuple[Part, ...]
    diagram: Diagram


def read_parts(text: object, diagram: Diagram, ruling: str = SQUARED) -> Selection:
    reader = _Reader(text, diagram, ruling)
    return Selection(tuple(dict.fromkeys(reader.parts())), reader.diagram)


def write_diagram(diagram: Diagram, ruling: str = SQUARED) -> str:
    """The one text of a figure, which reads the same in every language."""
    points = (unprimed(name) + _pair(point, ruling) for name, point in diagram.points)
    parts = (_defined(part, diagram, ruling) for part in diagram.parts)
    return ", ".join(filter(None, (" ".join(points), *parts)))


def write_parts(parts: Sequence[Part], diagram: Diagram, ruling: str = SQUARED) -> str:
    cited = (unprimed(part.name) if part in diagram.parts else "" for part in parts)
    pairs = zip(cited, parts, strict=True)
    return ", ".join(name or _defined(part, diagram, ruling) for name, part in pairs)


def _defined(part: Part, diagram: Diagram, ruling: str) -> str:
    places = [diagram.names.get(point) or _pair(point, ruling) for point in part.points]
    letters = diagram.letters_of(part)
    if radius := diagram.radius_of(part):
        text = f"circle {places[0]} radius {radius}"
    elif part.sort == "circle":
        text = f"circle {' '.join(places)}"
    elif part.name and part.sort == "line" and not letters and _is_by_equation(part, ruling):
        text = write_line(Line(*part.points))
    elif part.sort in BRACKETS:
        text = (letters or " ".join(places)).join(BRACKETS[part.sort])
    else:
        is_told = part.sort == "angle" or (part.sort == "polygon" and not letters)
        text = f"{part.sort} " * is_told + (letters or " ".join(places))
    return unprimed(f"{part.name}: {text}" if part.name else text)


def _pair(point: Point, ruling: str) -> str:
    return write_point(to_steps(point, ruling))


def _is_by_equation(line: Part, ruling: str) -> bool:
    return ruling == SQUARED and line.points == points_on(Line(*line.points))


def points_on(line: Line) -> tuple[Point, Point]:
    """Two that are near the origin, and whole if that can be."""
    middle = round(line.foot(ORIGIN).x if line.direction.x else 0)
    walks = sorted(range(middle - 8, middle + 9), key=lambda walk: abs(walk - middle))
    points = (line.point + line.direction * walk for walk in walks)
    first, second, *_ = sorted(points, key=lambda point: point != tuple(map(round, point)))
    return min(first, second), max(first, second)


class _Token(NamedTuple):
    sort: str  # one of _TOKENS, the meaning of a word, or a sign itself
    text: str
    start: int


def _tokens(text: str) -> Iterator[_Token]:
    for found in _TOKEN.finditer(text):
        sort = found.lastgroup or ""
        if sort == "word":
            sort = _VOCABULARY.scan(found[0])[-1].meaning
        elif sort == "sign":
            sort = _SIGNS.get(found[0], found[0])
        if sort != LINK:
            yield _Token(sort, found[0], found.start())


class _Reader:
    """Takes tokens from the front. Its diagram gains each point as soon as that is named."""

    def __init__(self, text: object, diagram: Diagram, ruling: str) -> None:
        self.diagram, self._ruling = diagram, ruling
        self._text = plain(short_text("figure", text, LONGEST))
        self._tokens = deque(_tokens(self._text))
        self._start = 0  # of the item that is being read

    def parts(self) -> Iterator[Part]:
        if not self._tokens:
            raise self._refusal() if self._text else UnreadableError(Phrase("notation.empty"))
        while self._tokens:
            if self._takes("stop"):
                continue
            self._start = self._tokens[0].start
            if self._is_next("names", "="):
                yield from (Part("point", (point,)) for point in self._constructed())
            else:
                yield self._part().checked()

    # Parts

    def _part(self) -> Part:
        words = self._words()
        if not self._is_next("label"):
            return self._unlabelled(words)
        name = primed(self._take("label").text)
        if not (self._takes("=") or self._is_next("centre") or self._is_next("bisector")):
            return self.diagram.part(name)
        if self._is_next("pair", "pair"):
            words.add("line")
        part = self._unlabelled(words | self._words(), may_be_equation=True)
        if part.sort == "point":
            raise self._refusal()
        return replace(part, name=name)

    def _words(self) -> set[str]:
        words = set()
        while word := self._takes(*_SORTS, "regular"):
            words.add(word.sort)
        return words

    def _unlabelled(self, words: set[str], may_be_equation: bool = False) -> Part:
        if self._is_next("[") or self._is_next("(", "names") or self._is_next("(", "pair"):
            return self._bracketed()
        if self._takes("bisector"):
            start, end = self._ends()
            middle = (start + end) / 2
            return Part("line", (middle, middle + (end - start).turned()))
        if "regular" in words or self._is_next("names", "regular"):
            return self._regular()
        if "circle" in words or self._is_next("centre"):
            return self._circle()
        if not (self._is_next("names") or self._is_next("pair")):
            if not (may_be_equation or "line" in words):
                raise self._refusal()
            ends = points_on(read_line(self._rest("label", "names", "[", *_SORTS)))
            return Part("line", tuple(from_steps(end, self._ruling) for end in ends))
        if "polygon" in words:
            return Part("polygon", self._corners())
        if words:
            return Part(cast(Sort, min(words)), self._points(3 if "angle" in words else 2))
        return Part.through(self._run())

    def _bracketed(self) -> Part:
        start, points, end = self._take("[", "("), self._points(2), self._take("]", ")")
        if (brackets := start.text + end.text) == "(]":
            return Part("ray", points[::-1])
        return Part(next(cast(Sort, x) for x in BRACKETS if BRACKETS[x] == brackets), points)

    def _circle(self) -> Part:
        self._takes("centre")
        (centre,) = self._points(1)
        if not (self._takes("radius") or self._is_next("number")):
            return Part("circle", (centre, *self._points(1)))
        return Part("circle", (centre, centre + EAST * read_number(self._take("number").text)))

    def _regular(self) -> Part:
        """Anticlockwise, from its centre and its first corner, or else from its first side."""
        names = _names_in(self._take("names").text)
        self._words()
        if not 3 <= len(names) <= MOST_CORNERS:
            raise IllegalError(Phrase("diagram.regular", most=MOST_CORNERS))
        turn = rotation(ORIGIN, Fraction(360, len(names)))
        corners, has_centre = [self.diagram.point(names[0])], self._takes("centre")
        if has_centre and (names[1] not in dict(self.diagram.points) or not self._is_new_name()):
            (centre,) = self._points(1)
            corners.append(centre + turn(corners[0] - centre))
            has_centre = None
        else:
            corners.append(self.diagram.point(names[1]))
        while len(corners) < len(names):
            corners.append(corners[-1] + turn(corners[-1] - corners[-2]))
        self._name(names, corners)
        if has_centre:
            self._name(_names_in(self._take("names").text), [centroid(corners)])
        return Part("polygon", tuple(corners))

    # Points

    def _constructed(self) -> Sequence[Point]:
        names = _names_in(self._take("names").text)
        self._take("=")
        if self._takes("midpoint"):
            points: Sequence[Point] = [centroid(self._ends())]
        elif self._takes("intersection"):
            points = [self._crossing()]
        elif self._takes("image"):
            self._words()
            points = self._points(len(names))
            for move in moves_in(self._rest(), self.diagram):
                points = list(map(move, points))
        else:
            points = self._points(1)
        self._name(names, points)
        return points

    def _crossing(self) -> Point:
        """Segments and rays are taken for their whole lines."""
        one, other = parts = self._part().checked(), self._part().checked()
        if any(part.sort not in BRACKETS for part in parts):
            raise self._refusal()
        (start, end), line = one.points, Line(*other.points)
        if not (gap := line.side(start) - line.side(end)):
            names = dict(zip(("first", "second"), map(self.diagram.called, parts), strict=True))
            raise IllegalError(Phrase("diagram.parallel", **names))
        return start + (end - start) * (line.side(start) / gap)

    def _ends(self) -> tuple[Point, ...]:
        self._words()
        return (self._bracketed() if self._is_next("[") else Part.through(self._points(2))).points

    def _corners(self) -> tuple[Point, ...]:
        """In one word, or else one by one."""
        corners = self._run()
        if len(corners) == 1:
            while self._is_next("pair") or self._is_next("names"):
                corners += self._run()
        return corners

    def _points(self, count: int) -> tuple[Point, ...]:
        points = self._run()
        while len(points) < count:
            points += self._run()
        if len(points) > count:
            raise self._refusal()
        return points

    def _run(self) -> tuple[Point, ...]:
        """The points of one word: ABC, (1, 2), or A(1, 2), which names it."""
        is_new, token = self._is_new_name(), self._take("names", "pair")
        if token.sort == "pair":
            return (from_steps(read_point(token.text), self._ruling),)
        if self._is_next("pair") and (is_new or self._text[self._tokens[0].start - 1] != " "):
            self._name(_names_in(token.text), self._run())
        return self.diagram.points_in(token.text)

    def _name(self, names: Sequence[str], points: Sequence[Point]) -> None:
        if len(names) != len(points):
            raise self._refusal()
        for name, point in zip(names, points, strict=True):
            self.diagram = self.diagram.with_point(name, point)

    def _is_new_name(self) -> bool:
        names = _names_in(self._tokens[0].text) if self._is_next("names") else []
        return len(names) == 1 and names[0] not in dict(self.diagram.points)

    # Tokens

    def _is_next(self, *sorts: str) -> bool:
        found = (token.sort for token, _ in zip(self._tokens, sorts, strict=False))
        return tuple(found) == sorts

    def _takes(self, *sorts: str) -> _Token | None:
        """The next token, if it is of one of these sorts."""
        return self._tokens.popleft() if any(map(self._is_next, sorts)) else None

    def _take(self, *sorts: str) -> _Token:
        if token := self._takes(*sorts):
            return token
        raise self._refusal()

    def _rest(self, *ends: str) -> str:
        """The text up to the next stop, for another reader."""
        start = self._position
        while self._tokens and self._tokens[0].sort not in ("stop", *ends):
            self._tokens.popleft()
        return self._text[start : self._position]

    @property
    def _position(self) -> int:
        return self._tokens[0].start if self._tokens else len(self._text)

    def _refusal(self) -> UnreadableError:
        self._rest()
        item = self._text[self._start : self._position].strip()
        return UnreadableError(Phrase("diagram.unreadable", text=quote(item)))


def _names_in(word: str) -> list[str]:
    return list(map(primed, re.findall(POINT_NAME, word)))

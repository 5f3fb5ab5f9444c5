"""Points, alone or in a list, with or without their names."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from mathgames.geometry.point import ORIGIN, Point
from mathgames.notation.numbers import number, row, write_number
from mathgames.notation.text import NotUnderstoodError, Value, folded, nested, reader, unwrapped
from mathgames.notation.vocabulary import brief, first_stranger, in_digits, without_links

#: A pair in brackets, whose numbers may have brackets of their own.
BRACKETED = rf"[(\[](?:[^()\[\]]|{nested('[^()]')})*[)\]]"

_ORIGIN = "origine?|o"
_NAME = r"(?:(?P<name>Point|[^\W\d_](?:[0-9](?=['(]))?)['\"]* ?[=:]? ?)?"
_NAMED = re.compile(rf"{_NAME}(?P<pair>[^a-zA-Z].*)", re.DOTALL)
_LISTED = re.compile(rf"{_NAME}(?P<pair>{BRACKETED})(?:[\s,;]|\b(?:and|et)\b)*")
_BY_LETTER = re.compile(r"([xy])'? ?[=:] ?(.+?) ?(?:[,;]|and|et)? ?([xy])'? ?[=:] ?(.+)")


@reader("notation.not_a.point")
def read_point(text: str, lang: str | None) -> Point:
    """A point or a vector, such as (3, −2), A'(1,5 ; 4) or x = 3, y = 2."""
    return _among_words(named_point, text, lang)[1]


@reader("notation.not_a.points")
def read_named_points(text: str, lang: str | None) -> tuple[tuple[str, Point], ...]:
    """One point or more, each with its name in capitals and without primes, or else ""."""
    return _among_words(named_points, text, lang)


@reader("notation.not_a.points")
def read_points(text: str, lang: str | None) -> tuple[Point, ...]:
    """One point or more, each in brackets or on its own line."""
    return tuple(point for _, point in _among_words(named_points, text, lang))


def write_point(point: Point) -> str:
    return f"({write_number(point.x)}; {write_number(point.y)})"


def write_points(points: Iterable[Point]) -> str:
    return " ".join(map(write_point, points))


def _among_words(read: Callable[[str, str | None], Value], text: str, lang: str | None) -> Value:
    """Read a text as it is or, failing that, without the words of "its image is at (3, 2)"."""
    with suppress(NotUnderstoodError):
        return read(text, lang)
    bare = without_links(in_digits(brief(text)))
    if bare != text:
        with suppress(NotUnderstoodError):
            return read(bare, lang)
    raise NotUnderstoodError(first_stranger(bare))


def named_point(text: str, lang: str | None) -> tuple[str, Point]:
    words = folded(unwrapped(text))
    if re.fullmatch(_ORIGIN, words):
        return "", ORIGIN
    if (given := _BY_LETTER.fullmatch(words)) and given[1] != given[3]:
        values = {given[1]: given[2], given[3]: given[4]}
        return "", Point(number(values["x"], lang), number(values["y"], lang))
    if not (found := _NAMED.fullmatch(unwrapped(text))):
        raise NotUnderstoodError
    return _named(found, lang)


def named_points(text: str, lang: str | None) -> tuple[tuple[str, Point], ...]:
    rest, listed = unwrapped(text), []
    while found := _LISTED.match(rest):
        listed.append(found)
        rest = rest[found.end() :]
    if listed and not rest:
        return tuple(_named(found, lang) for found in listed)
    return tuple(named_point(line, lang) for line in text.split("\n"))


def _named(found: re.Match[str], lang: str | None) -> tuple[str, Point]:
    name = (found["name"] or "").removeprefix("Point").upper()
    pair = unwrapped(found["pair"].rstrip(" ,;")).rstrip(" ,;")
    if pair.count("(") != pair.count(")"):  # a bracket that was forgotten leaves no doubt
        pair = (
            pair.removeprefix("(") if pair.count("(") > pair.count(")") else pair.removesuffix(")")
        )
    return name, Point(*row(re.sub(" (?:and|et) ", ";", pair), lang, count=2))
